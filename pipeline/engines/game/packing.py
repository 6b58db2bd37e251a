"""Fill the tables from a scenario: its faces, actions, steps, triggers and turns."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from pipeline.engines.game.filling import Filler, within_limit
from pipeline.engines.game.packing_bodies import BodyPacker, terms_of
from pipeline.engines.game.packing_gates import pack_gates
from pipeline.engines.game.packing_mana import ManaPacker
from pipeline.engines.game.packing_rules import RulePacker
from pipeline.engines.game.rules import POINTERS
from pipeline.engines.game.state import HAND, MOST_OPTIONS
from pipeline.engines.game.tables import (
    EVENT_COUNT,
    MOST_KINDS,
    ActionEntry,
    Audience,
    StepEntry,
    Tables,
    TriggerEntry,
)
from pipeline.engines.game.verbs import UNTILS, VERB_NUMBERS
from pipeline.engines.log import ZONES
from pipeline.language.events import EVENTS
from pipeline.language.steps import MOST_MOVED, VERBS, Place
from pipeline.language.words import TALLIES
from pipeline.rules.builder import constant
from pipeline.rules.piles import acts_on_bodies, needs_bodies
from pipeline.rules.play import Action, Instruction, Listener, Play, Preferences
from pipeline.rules.scenario import Scenario
from pipeline.rules.thresholds import ALWAYS, NEVER, Rule, Term, Threshold

_NO_CAP, _MOST_WAYS = 2**31 - 1, 255
# The actions that wait for a permit are listed under the stack, which is empty whenever actions are offered.
_ZONE_NAMES: dict[str | None, str] = {None: "nowhere", "play tapped": "play", "permit": "stack"}
_SHAPING = ("add_counters", "animate", "pump", "grant", "join_attack", "tap")
_TAKING = ("draw", "draw_until", "mill", "search", "look", "discard", "put", "create", "untap", "dig", "choose", "copy")
_POINTING_AT_POKEMON = ("attach_to", "switch")


class Packer:
    """Packs a scenario into tables of zeros when it is made. A pilot may still add rules that `Play.rules` names."""

    def __init__(self, tables: Tables, scenario: Scenario, play: Play, is_logged: bool = False) -> None:
        """With `is_logged`, games keep the ledger from which a sample game works out what paid for what."""
        self.scenario, self.play, self.tables = scenario, play, tables
        self.tables.kind_count = within_limit(len(play.cards), MOST_KINDS, "different cards and modes")
        self.tables.has_bodies, self.tables.loses_on_empty_deck = needs_bodies(play), play.loses_on_empty_deck
        self.numbers = Filler(self.tables.numbers, "numbers in its tables")
        self.numbers.add([0])  # so that no list of them has the place 0
        self.mana = ManaPacker(self.tables, play, self.numbers, keeps_ledger=is_logged or needs_bodies(play))
        asked = [*scenario.query.asked, scenario.query.given, *play.rules(), *map(_can_discard, play.actions)]
        self.rules = RulePacker(self.tables, scenario, asked, self.mana, _zones_looked_through(play), self.numbers)
        self.preferences: dict[int, Preferences] = {}  # by the place of a step that chooses cards
        self._steps = Filler(self.tables.steps, "steps")
        self._steps.add([StepEntry()])  # so that no step has the place 0
        self._step_lists: dict[tuple[tuple[Instruction, ...], int], range] = {}
        self._matches: dict[frozenset[int], dict[str, int]] = {}
        self._batches: dict[Listener, int] = {}  # a trigger's listeners for its own card and for others share one
        self._pack_faces()
        self._pack_actions()
        self._pack_events()
        self._pack_turns()
        if self.tables.has_bodies:
            BodyPacker(tables, scenario, self.rules, self.mana, self.numbers).pack()

    def _pack_faces(self) -> None:
        play = self.play
        self.tables.has_counters = any(any(card.counters) for card in play.cards) or any(
            VERBS[step.verb].text == "counter" for step in play.steps()
        )
        for kind, card in enumerate(play.cards):
            face = self.tables.faces[kind]
            face.home, face.may_give_back = card.home, kind in self.mana.giving_back
            face.gives, face.has_room = self.mana.vector_of(card.gives), self.rules.rule(card.has_room)
            face.may_be_tapped, face.tapped = card.tapped != NEVER, self.rules.rule(card.tapped)
            face.stays_tapped, face.vanishes, face.has_allows = card.stays_tapped, card.vanishes, bool(card.allows)
            face.counters[: len(card.counters)] = card.counters
            for limit, more in card.allows:
                face.allows[limit] += more

    def _pack_actions(self) -> None:
        """Pack the actions in the order in which the play rules first name them, so a pilot can skip later rules."""
        tables, play = self.tables, self.play
        ranks = first_ranks(play)
        labels = sorted(range(len(ranks)), key=ranks.__getitem__)
        ends = {ranks[label]: place for place, label in enumerate(labels, 1)}
        actions = [play.actions[label] for label in labels]
        Filler(tables.actions, "actions").add(list(map(self._action, labels, actions)))
        for place, label in enumerate(labels):
            tables.actions[place].place, tables.actions[place].end_of_group = place, ends[ranks[label]]
        options = sum(self.rules.most_copies[action.kind] if action.using else 1 for action in actions)
        within_limit(1 + (len(actions) if tables.has_bodies else options), MOST_OPTIONS, "actions to choose from")
        pack_gates(tables, actions, [zone_of(action.zone) for action in actions], self.mana)

    def _action(self, label: int, action: Action) -> ActionEntry:
        steps = self._step_list(action.steps, action.price_steps)
        can_discard = _can_discard(action)
        zone = zone_of(action.zone)
        has_conditions = action.using or action.cheaper or action.when != ALWAYS or can_discard != ALWAYS
        helpers = {kind: self.mana.vector_of(mana) for kind, mana in action.helpers.gives} if action.helpers else {}
        plain = (
            each for each in self.play.actions if (each.becomes, each.way, each.using) == (action.becomes, 0, False)
        )
        price = self.mana.price(action.price)
        return ActionEntry(
            label=label,
            count=self.tables.counts_at[zone] + self.tables.sum_count + action.kind,
            limits=sum(1 << limit for limit in action.limits),
            kind=action.kind,
            zone=zone,
            needs=self.tables.costs[price].needs,
            is_plain=len(action.price) == 1 and not has_conditions and not self.tables.has_bodies,
            is_cast=action.is_cast,
            enters=action.enters,
            leaves=action.leaves,
            goes_to=zone_of(action.goes_to),
            taps=action.taps,
            repeats=action.repeats,
            price_steps=action.price_steps or action.first_step_is_price,
            xs=action.xs,
            way=within_limit(action.way, _MOST_WAYS, "names of ways to play a card"),
            has_own_cost=bool(action.way) and all(each.price != action.price for each in plain),
            is_ability=action.is_ability,
            is_by_rule=bool(action.by_rule),
            in_combat=action.in_combat,
            may_be_permitted=action.zone == "permit"
            or (action.zone == "hand" and not action.is_ability and (action.is_cast or action.enters)),
            helping_zone=zone_of(action.helpers and action.helpers.zone),
            helpers=self.rules.by_kind(helpers) if helpers else 0,
            dearer=self.rules.number(action.dearer) if action.dearer else 0,
            becomes=action.becomes,
            price=price,
            cheaper=self.rules.number(action.cheaper) if action.cheaper else 0,
            when=self.rules.rule(action.when),
            can_discard=self.rules.rule(can_discard),
            first_step=steps.start,
            end_step=steps.stop,
        )

    def _step_list(self, steps: tuple[Instruction, ...], price_steps: int = 0) -> range:
        if (key := (steps, price_steps)) not in self._step_lists:
            steps_run = list(self._with_ordering(steps))
            entries = list(map(self._step, steps_run))
            for place, (step, entry) in enumerate(zip(steps_run, entries, strict=True)):
                entry.is_price = place < price_steps
                if step.verb == "evolve" and place:  # the card that the step before brings needs no room of its own
                    entries[place - 1].needs_room = False
                if step.verb == "repeat":
                    entry.which = place + 1 - price_steps  # how far back it goes
            first = self._steps.add(entries)
            self._step_lists[key] = range(first, first + len(steps_run))
            self.preferences |= {place: step.prefers for place, step in enumerate(steps_run, first) if step.prefers}
        return self._step_lists[key]

    def _with_ordering(self, steps: Sequence[Instruction]) -> Iterator[Instruction]:
        """Follow each look whose other cards go back on top with a step that chooses their order."""
        for step in steps:
            yield step
            if step.rest == "top" and step.verb == "look":
                yield Instruction("order", step.n, prefers=step.prefers)

    def _step(self, step: Instruction) -> StepEntry:
        # "May" lets the player stop at any card of a step that takes cards. Any other step, a scry too, asks first.
        takes_cards = step.verb not in VERBS or (VERBS[step.verb].chooser is not None and step.verb != "scry")
        kinds = frozenset(range(len(self.play.cards))) if step.matches is None else step.matches
        enters = step.to in ("play", "play tapped")
        return StepEntry(
            verb=VERB_NUMBERS[step.verb],
            source=zone_of(step.source),
            to=zone_of(step.to),
            rest=zone_of(step.rest),
            enters_tapped=step.to == "play tapped",
            asks="may" in step.flags and not takes_cards,
            may_stop="may" in step.flags or step.verb == "scry",
            spares_owner="other" in step.flags,
            only_untapped="untapped" in step.flags,
            hits_each="each" in step.flags,
            needs_room=enters and any(self.play.cards[kind].has_room != ALWAYS for kind in kinds),
            selects=step.matches is not None,
            n=min(max(-step.n.steps[-1].need, 0), MOST_MOVED),
            n_rule=self.rules.number(step.n) if step.n.size or step.m or step.verb == "remember" else 0,
            when=self.rules.rule(step.when),
            take=MOST_MOVED if step.verb == "scry" else step.take,
            gives=self.mana.vector_of(step.mana),
            price=self.mana.price(step.price) if step.verb == "pay" else 0,
            kind=step.kind or 0,
            which=0 if step.verb == "grant" else step.which,
            keywords=step.which,
            needs_bodies=step.verb in VERBS and acts_on_bodies(step),
            reads_bodies=any(rule and rule.uses("probe") for rule in (step.n, step.m, step.when, step.test)),
            takes_cards=step.verb in (*_TAKING, *_POINTING_AT_POKEMON),
            shapes_arrival=step.verb == "transform" or (step.verb in _SHAPING and step.on == "it"),
            takes_all=step.n == constant(MOST_MOVED),
            sees_names="distinct" in step.flags,
            sees_bottom="bottom" in step.flags,
            is_random="random" in step.flags,
            is_later="later" in step.flags,
            destroys="destroy" in step.flags,
            sets_base="base" in step.flags,
            is_together="together" in step.flags,
            is_apart="apart" in step.flags,
            terms=terms_of(step.flags),
            on=POINTERS.index(step.on or "this"),
            onto=POINTERS.index(step.onto or "this"),
            until=UNTILS.index(step.until or "turn"),
            test=self.rules.rule(step.test or ALWAYS),
            m_rule=self.rules.number(step.m) if step.m else 0,
            **self._matching(kinds),
        )

    def _matching(self, kinds: frozenset[int]) -> dict[str, int]:
        if kinds not in self._matches:
            matches = self.numbers.add([kind in kinds for kind in range(len(self.play.cards))])
            first = self.numbers.add(sorted(kinds))
            self._matches[kinds] = {"matches": matches, "first_kind": first, "end_kind": first + len(kinds)}
        return self._matches[kinds]

    def _pack_events(self) -> None:
        """Tell each kind of card, for each event, which tallies count it and which triggers listen for it."""
        tables, play, kinds = self.tables, self.play, len(self.play.cards)
        Filler(tables.listeners, "triggers").add(list(map(self._listener, play.listeners)))
        tallies, listeners = defaultdict(list), defaultdict(list)
        for name, tally in TALLIES.items():
            for kind in self.rules.kinds_read(name):
                tallies[kind, tally.event].append(self.rules.cells_at[name])
        for number, each in sorted(enumerate(play.listeners), key=lambda pair: self._rank(pair[1])):
            for kind in [each.kind] if each.of is None else each.of if EVENTS[each.event].of_a_card else [kinds]:
                listeners[kind, each.event].append(number)
        for kind, event in sorted({*tallies, *listeners}):
            number, first = list(EVENTS).index(event), self.numbers.add(tallies[kind, event] + listeners[kind, event])
            middle = first + len(tallies[kind, event])
            tables.audiences[kind * EVENT_COUNT + number] = Audience(
                first, middle, middle + len(listeners[kind, event])
            )
            tables.faces[kind].events |= 1 << number

    def _rank(self, listener: Listener) -> int:
        """Return a sort key that puts a card's own triggers first.

        With bodies, one that may take the card out of play waits for the others.
        """
        may_leave = any(step.source == "play" and step.to for step in listener.steps) and listener.when == ALWAYS
        return 1 if listener.of is not None else 2 * bool(may_leave and self.tables.has_bodies)

    def _listener(self, listener: Listener) -> TriggerEntry:
        steps = self._step_list(listener.steps)
        return TriggerEntry(
            kind=listener.kind,
            zone=zone_of(listener.zone),
            is_own=listener.of is None,
            once=listener.once,
            batch=listener.batched and 1 + self._batches.setdefault(replace(listener, of=None), len(self._batches)),
            test=self.rules.rule(listener.test),
            when=self.rules.rule(listener.when),
            first_step=steps.start,
            end_step=steps.stop,
        )

    def _pack_turns(self) -> None:
        tables, play, deal, query = self.tables, self.play, self.scenario.deal, self.scenario.query
        tables.first_turn, tables.last_turn = deal.start.turn if deal.start else 0, self.scenario.last_turn
        tables.ends_at_hit, tables.given = query.given == ALWAYS and not query.on_turn, self.rules.rule(query.given)
        tables.draws_up_to, tables.limit_count = deal.draws_up_to, len(play.limits)
        tables.least_value, tables.most_value = query.values.start, query.values.stop - 1
        tables.opponent_count = len(play.opponents)
        tables.most_at_refill = _NO_CAP if play.most_at_refill is None else play.most_at_refill
        choice = Instruction("ink", constant(1), flags=frozenset({"may"}), source="hand", to="exile")
        if play.ink:
            tables.ink_step = self._step_list((replace(choice, matches=play.ink.matches, prefers=play.ink.prefers),))[0]
        if active := play.active:
            choice = Instruction(
                "make active", constant(1), source="hand", matches=active.matches, prefers=active.prefers
            )
            tables.active_step = self._step_list((choice,))[0]
        if bench := play.bench:
            choice = Instruction("switch", constant(1), source="play", matches=bench.matches, prefers=bench.prefers)
            tables.promoting_step = self._step_list((choice,))[0]
        for number in range(tables.first_turn, tables.last_turn + 1):
            turn = tables.turns[number]
            turn.draws, turn.inks = deal.draws[number], play.ink.by_turn[number] if play.ink else 0
            turn.income = play.income[number] if play.income else 0
            turn.limits[: len(play.limits)] = [by_turn[number] for by_turn in play.limits]
            if number in query.turns:
                asked = self.rules.number(query.asked[number - query.turns[0]])
                turn.has_goal = bool(query.goals) and query.goals[number - query.turns[0]] != NEVER
                turn.goal, turn.measure = (0, asked) if query.measures else (asked, 0)


def first_ranks(play: Play) -> list[int]:
    """Return, for each action, the number of the first play rule that can be true of it."""
    ranks = {label: rank for rank in reversed(range(len(play.prefers))) for label, _ in play.prefers[rank]}
    return [ranks.get(label, len(play.prefers)) for label in range(len(play.actions))]


def zone_of(place: Place | None) -> int:
    return ZONES.index(_ZONE_NAMES.get(place, place))


def _zones_looked_through(play: Play) -> list[int]:
    """Return the zones whose counts the kernel needs, whether or not a rule reads them."""
    taken_from = [step.source for step in play.steps() if step.matches is not None and step.rest is None]
    listening = [listener.zone for listener in play.listeners if listener.of is not None]
    taken_from += ["deck" for step in play.steps() if step.verb == "dig" or "distinct" in step.flags]
    listening += [each.zone for card in play.cards if card.body for each in card.body.ongoing]
    zones = {zone_of(place) for place in (*taken_from, *listening, *(action.zone for action in play.actions))}
    return sorted(zones | {HAND} if play.ink or play.active else zones)


def _can_discard(action: Action) -> Rule:
    """Return the rule that there are enough cards, besides the action's own, for a first step that is a price."""
    if not action.first_step_is_price:
        return ALWAYS
    step = action.steps[0]
    source, kinds = "play" if step.source == "play" else "hand", sorted(step.matches or ())
    is_spared = not action.using or action.leaves or "other" in step.flags
    itself = action.kind in kinds and action.zone == source and is_spared
    return Rule((Threshold(tuple(Term(source, kind, 1) for kind in kinds), itself - step.n.steps[-1].need),))
