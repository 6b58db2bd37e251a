"""Merge the cards that nothing in a scenario can tell apart into kinds. The fewer, the more can be solved."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import replace
from typing import Any, TypeVar

from pipeline.language.steps import VERBS
from pipeline.rules.builder import RuleOrNumber
from pipeline.rules.piles import needs_bodies
from pipeline.rules.play import (
    Action,
    Active,
    Body,
    Ink,
    Instruction,
    Instructions,
    Listener,
    Mana,
    Ongoing,
    Play,
    Preferences,
    Probe,
)
from pipeline.rules.preferences import by_candidate
from pipeline.rules.rewrite import group, regrouped
from pipeline.rules.scenario import Start
from pipeline.rules.scope import Scope
from pipeline.rules.thresholds import NEVER, Rule

Choice = TypeVar("Choice", Ink, Active)


class Kinds:
    """The groups of alike positions. Its methods restate anything that was compiled for positions in these kinds."""

    def __init__(self, scope: Scope, rules: Sequence[Rule], traits: Sequence[Hashable], play: Play | None) -> None:
        game = scope.game
        # Answers name these cards, and the engines count on each being a kind of its own.
        apart = {*game.starts_in_hand(), *range(game.dealt, len(game.cards))}.difference(game.modes)
        if play:
            rules = list(dict.fromkeys([*rules, *play.rules()]))
            apart |= set(map(game.home, _copies_differ(play, rules) | _with_own_state(play)))
            # Each of these has a place of its own in the order in which triggers are set off.
            apart |= {listener.kind for listener in play.listeners if listener.of is not None}
            apart |= set(range(len(game.cards))) if needs_bodies(play) else set()
            traits = list(zip(traits, _play_traits(play), strict=True))
        alike = group(rules, [(trait, n if n in apart else None) for n, trait in enumerate(traits)])
        self.groups = _with_their_modes(alike, scope) if play else alike
        self._kind = {position: kind for kind, members in enumerate(self.groups) for position in members}
        self._leaders = {members[0]: kind for kind, members in enumerate(self.groups)}
        self._rules: dict[Rule, Any] = {}

    def of(self, positions: Iterable[int]) -> tuple[int, ...]:
        return tuple(self._kind[position] for position in positions)

    def rule(self, rule: RuleOrNumber) -> RuleOrNumber:
        if rule not in self._rules:
            self._rules[rule] = regrouped(rule, self.groups)
        merged: RuleOrNumber = self._rules[rule]
        return merged

    def start(self, start: Start) -> Start:
        places = (start.hand, start.played, start.graveyard, start.exile, start.top, start.under, start.casts)
        return Start(start.turn, *map(self.of, places))

    def play(self, play: Play) -> Play:
        kept = [number for number, action in enumerate(play.actions) if action.becomes in self._leaders]
        cards = [play.cards[position] for position in self._leaders]
        return replace(
            play,
            cards=tuple(
                replace(
                    card,
                    home=self._kind[card.home],
                    tapped=self.rule(card.tapped),
                    has_room=self.rule(card.has_room),
                    body=card.body and self._body(card.body),
                )
                for card in cards
            ),
            actions=tuple(self._action(play.actions[number]) for number in kept),
            prefers=self._prefers(play.prefers, {old: new for new, old in enumerate(kept)}),
            listeners=tuple(self._listener(each) for each in play.listeners if each.kind in self._leaders),
            ink=play.ink and self._choice(play.ink),
            active=play.active and self._choice(play.active),
            bench=play.bench and self._choice(play.bench),
            commanders=self.of(play.commanders),
            side=self.of(play.side),
            coin=self.of(play.coin),
            probes=tuple(map(self._probe, play.probes)),
        )

    def _present(self, positions: Iterable[int]) -> frozenset[int]:
        return frozenset(self._kind[position] for position in positions if position in self._kind)

    def _probe(self, probe: Probe) -> Probe:
        return probe._replace(
            kinds=self._present(probe.kinds),
            weights=tuple((self._kind[position], weight) for position, weight in probe.weights),
            first=self.rule(probe.first),
            second=probe.second and self.rule(probe.second),
        )

    def _body(self, body: Body) -> Body:
        return replace(
            body,
            power=body.power and self.rule(body.power),
            toughness=body.toughness and self.rule(body.toughness),
            other_type=None if body.other_type is None else self._kind[body.other_type],
            creature_if=body.creature_if and self.rule(body.creature_if),
            counters=tuple((place, self.rule(amount)) for place, amount in body.counters),
            ongoing=tuple(map(self._ongoing, body.ongoing)),
            bases=tuple((self._kind[base], how) for base, how in body.bases),
            gifts=tuple((self.rule(when), types, amount) for when, types, amount in body.gifts),
        )

    def _ongoing(self, each: Ongoing) -> Ongoing:
        first, second = each.first and self.rule(each.first), each.second and self.rule(each.second)
        test, when = self.rule(each.test), self.rule(each.when)
        return replace(each, kinds=self._present(each.kinds), test=test, when=when, first=first, second=second)

    def _action(self, action: Action) -> Action:
        return replace(
            action,
            kind=self._kind[action.kind],
            becomes=self._kind[action.becomes],
            cheaper=action.cheaper and self.rule(action.cheaper),
            dearer=action.dearer and self.rule(action.dearer),
            helpers=action.helpers
            and action.helpers._replace(gives=tuple((self._kind[n], mana) for n, mana in action.helpers.gives)),
            when=self.rule(action.when),
            steps=self._steps(action.steps),
        )

    def _listener(self, listener: Listener) -> Listener:
        return replace(
            listener,
            kind=self._kind[listener.kind],
            of=listener.of and frozenset(self.of(listener.of)),
            when=self.rule(listener.when),
            test=self.rule(listener.test),
            steps=self._steps(listener.steps),
        )

    def _steps(self, steps: Iterable[Instruction]) -> Instructions:
        return tuple(
            replace(
                step,
                n=self.rule(step.n),
                when=self.rule(step.when),
                m=step.m and self.rule(step.m),
                test=step.test and self.rule(step.test),
                matches=step.matches and frozenset(self.of(step.matches)),
                prefers=self._prefers(step.prefers, self._leaders),
                kind=None if step.kind is None else self._kind[step.kind],
            )
            for step in steps
        )

    def _choice(self, choice: Choice) -> Choice:
        prefers = self._prefers(choice.prefers, self._leaders)
        return replace(choice, matches=frozenset(self.of(choice.matches)), prefers=prefers)

    def _prefers(self, preferences: Preferences, new: dict[int, int]) -> Preferences:
        return tuple(tuple((new[old], self.rule(rule)) for old, rule in each if old in new) for each in preferences)


def _play_traits(play: Play) -> list[Hashable]:
    """Return, for each position, all that it does in a game and all that steps do with it, without its own number."""
    traits: list[list[Hashable]] = [[replace(card, home=card.home == n)] for n, card in enumerate(play.cards)]
    rankings = by_candidate(play.prefers)
    for number, action in enumerate(play.actions):
        traits[action.becomes].append((replace(action, kind=0, becomes=0), rankings.get(number)))
    for listener in play.listeners:
        traits[listener.kind].append(replace(listener, kind=0))
    choices = [(each.matches or frozenset(), each.prefers) for each in (play.ink, play.active, *play.steps()) if each]
    choices += [(listener.of, ()) for listener in play.listeners if listener.of]
    for number, (matches, preferences) in enumerate(dict.fromkeys(choices)):
        rankings = by_candidate(preferences)
        for position in matches | rankings.keys():
            traits[position].append((number, position in matches, rankings.get(position)))
    return list(map(tuple, traits))


def _copies_differ(play: Play, rules: Iterable[Rule]) -> set[int]:
    """Return the cards of which it matters what copy is used or leaves play.

    That is settled among the copies of one name.
    """
    aged = {term.which for rule in rules for term in rule.terms() if term.source == "old"}
    uses = [action for action in play.actions if action.using]
    taken = {position for step in play.steps() if step.source == "play" for position in step.matches or ()}
    given_up = {use.kind for use in uses if use.leaves}
    tapping = {use.kind for use in uses if use.taps and play.cards[use.kind].gives != Mana()}
    several = {kind for kind, count in Counter(use.kind for use in uses).items() if count > 1}
    if_untapped = {position for step in play.steps() if "untapped" in step.flags for position in step.matches or ()}
    if_untapped = {position for position in if_untapped if play.cards[position].tapped != NEVER}
    return several | tapping | (taken & {use.kind for use in uses}) | ((taken | given_up) & aged) | if_untapped


def _with_own_state(play: Play) -> set[int]:
    """Return the cards of which each copy has a state of its own, or is spoken of by its own abilities."""
    marked = {kind for kind, card in enumerate(play.cards) if card.counters or card.stays_tapped}
    marked |= {listener.kind for listener in play.listeners if listener.once}
    for ability in play.abilities:
        rules = [ability.when, *(rule for step in ability.steps for rule in (step.n, step.when))]
        if any(VERBS[step.verb].on_itself for step in ability.steps) or any(
            rule.uses("just_entered") for rule in rules
        ):
            marked.add(ability.kind)
    return marked


def _with_their_modes(alike: list[list[int]], scope: Scope) -> list[list[int]]:
    """Split the groups so that cards are alike only if their modes are, and modes only if their cards are.

    A face that never turns up is dropped.
    """
    game, present = scope.game, sorted(scope.reach.present)
    sort = {position: number for number, members in enumerate(alike) for position in members}
    faces = defaultdict(list)
    for position in present:
        faces[game.home(position)].append(position)
    groups = defaultdict(list)
    for position in present:
        family = faces[game.home(position)]
        groups[family.index(position), *(sort[each] for each in family)].append(position)
    return list(groups.values())
