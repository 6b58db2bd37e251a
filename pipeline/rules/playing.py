"""Compile the cards' effects, the ruleset's limits and the player's rules into a Play."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from string import ascii_uppercase

from pipeline.cards.deck import COMMANDER
from pipeline.cards.missing import require
from pipeline.errors import InputError
from pipeline.language.abilities import Permit
from pipeline.language.names import fold
from pipeline.language.nodes import Node, Written
from pipeline.language.steps import VERBS
from pipeline.language.words import TALLIES
from pipeline.rules.bench.lowering import ENERGY
from pipeline.rules.bench.relevance import RETREAT
from pipeline.rules.effects import CardCompiler
from pipeline.rules.face_rules import PlayLimit, Shared
from pipeline.rules.faces import can_be_played, has_tag, is_described
from pipeline.rules.instructions import added
from pipeline.rules.paying import Colours, Purpose, Restricted, as_symbols
from pipeline.rules.piles import needs_bodies
from pipeline.rules.play import MOST_COLOURS, MOST_SORTS, Action, Active, Ink, InPlay, Listener, Play
from pipeline.rules.preferences import Ranking, RuleList, by_rule
from pipeline.rules.scope import Current, Scope
from pipeline.rules.thresholds import NEVER


def compile_play(scope: Scope, letters: str = ascii_uppercase) -> Play:
    """Compile how the cards are played, with each card still a kind of its own. Only `letters` get a colour bit."""
    game, ruleset, question, reach = scope.game, scope.ruleset, scope.question, scope.reach
    _require_provides(scope)
    has_no_rules = question.plays_best or question.plays_auto
    rules, take, discard = (
        RuleList(key, () if question.plays_best or (key == "play" and has_no_rules) else getattr(question, key), scope)
        for key in ("play", "take", "discard")
    )
    colours, limits, income = _colours(scope, letters), list(_limits(scope)), ruleset.play.income
    shared = Shared(scope, colours, limits, take, discard)
    cards = {position: CardCompiler(shared, position) for position in sorted(reach.present)}
    in_play = {
        n: card.in_play()
        for n, card in cards.items()
        if n in reach.in_play or _gives_as_it_leaves(n, scope) or scope.matters.bodies or _works_outside_play(n, scope)
    }
    ranked = [each for position, card in cards.items() for each in _actions(card, position, rules, scope)]
    # The rules of these three may add to the casts.
    listeners, ink, active = _listeners(cards, scope), _ink(scope, discard), _active(scope, rules)
    bench = Active(scope.pokemon, take.among(scope.pokemon)) if game.has_bench else None
    play = Play(
        payment=ruleset.payment,
        colours=len(colours.names),
        letters=colours.names,
        counter_names=scope.matters.counters,
        restricted=colours.restricted_bits,
        cards=tuple(in_play.get(position) or InPlay(game.home(position)) for position in range(len(game.cards))),
        actions=tuple(action for action, _ in ranked),
        prefers=by_rule({number: ranking for number, (_, ranking) in enumerate(ranked)}),
        listeners=listeners,
        best=has_no_rules,
        casts=tuple(colours.price(cost, None if card is None else Purpose(card)) for cost, card in scope.casts),
        limits=tuple(limit.by_turn for limit in limits),
        income=income.by_turn(scope.seat, question.turns) if income else (),
        most_at_refill=income.most if income else None,
        ink=ink,
        active=active,
        bench=bench,
        life=scope.life,
        opponents=(ruleset.play.life,) * ruleset.play.opponents if ruleset.play.life else (),
        commanders=tuple(game.commanders),
        side=tuple(position for position in game.side if position in reach.present),
        coin=(game.coin,) if game.coin is not None and scope.seat == "second" and not game.start else (),
        probes=tuple(scope.probes),
        tallies=tuple(name for name in TALLIES if name in scope.matters.events),
        combat=scope.matters.combat,
        counts_life=scope.matters.life,
        loses_on_empty_deck=ruleset.play.empty_deck_loses and not all(map(is_described, game.cards[: game.dealt])),
        commander_tax=(ruleset.play.commander_tax or 0) * _may_lose_commander(scope),
        commander_damage=ruleset.play.commander_damage or 0,
        deadly_poison=ruleset.play.poison or 0,
    )
    if not needs_bodies(play):
        return _with_plain_taps(play)
    are_commanders = (card.zone == COMMANDER for card in game.cards)
    return replace(
        play, cards=tuple(replace(c, is_commander=s) for c, s in zip(play.cards, are_commanders, strict=True))
    )


def _require_provides(scope: Scope) -> None:
    """Raise if it is unknown what a playable card provides, so that it is not taken to give nothing."""
    if scope.ruleset.pays_with_sources:
        played = tuple(card for card in scope.selectors.deck.cards if can_be_played(card, scope.ruleset))
        require(replace(scope.game.deck, cards=played), "provides", "play")


def _may_lose_commander(scope: Scope) -> bool:
    """Return whether a commander can get to the graveyard or to exile. The first compile does not know, and says no."""
    away = scope.reach.at("graveyard") | scope.reach.at("exile")
    return scope.is_checked and any(COMMANDER in scope.game.cards[position].tags for position in away)


def _works_outside_play(position: int, scope: Scope) -> bool:
    effects = scope.game.cards[position].effects
    return bool(effects.dredge) or any(isinstance(each, Permit) and each.is_own for each in effects.statics)


def _gives_as_it_leaves(position: int, scope: Scope) -> bool:
    return position in scope.reach.played and scope.game.cards[position].effects.leaves


def _colours(scope: Scope, letters: str) -> Colours:
    restricted = [
        Restricted(purposes, symbol, scope.is_snow(position))
        for position in sorted(scope.reach.present if scope.ruleset.payment == "mana" else ())
        for step in scope.game.cards[position].effects.steps()
        if step.record.text == "mana" and step.text and step.selector
        if (purposes := scope.paid_for(step.selector, "for_uses" in step.flags))
        for symbol in as_symbols(added(step.text)).symbols
    ]
    colours = Colours(letters, scope.ruleset.payment, tuple(dict.fromkeys(restricted)))
    limits = {
        "colours": (len(letters), MOST_COLOURS),
        "sorts of restricted mana": (len(colours.restricted), MOST_SORTS),
    }
    for what, (count, most) in limits.items():
        if scope.is_checked and count > most:
            raise InputError(f"The costs use {count} {what}, past the limit of {most}.", "Use fewer.", field="deck")
    return colours


def _actions(card: CardCompiler, position: int, rules: RuleList, scope: Scope) -> Iterator[tuple[Action, Ranking]]:
    """Yield a face's actions that are possible and that some rule can choose, each with its ranking."""
    actions = card.actions.playing() if position in scope.reach.played else []
    may_be_free = scope.game.casts_for_free and bool(scope.game.cards[position].name)
    if position != scope.game.coin and not (may_be_free or can_be_played(scope.game.cards[position], scope.ruleset)):
        actions = []  # they were compiled only for their faults
    for action in (*actions, *card.actions.uses()):
        if (action.price or (may_be_free and action.is_cast)) and action.when != NEVER:
            using = action.using and not action.by_rule  # so an attack or a retreat waits for a rule that names it
            ranking = rules.ranking(Current(action.kind, using, action.mode), using and action.leaves)
            if ranking or scope.question.plays_best or scope.question.plays_auto:
                yield action, ranking


def _listeners(cards: Mapping[int, CardCompiler], scope: Scope) -> tuple[Listener, ...]:
    game = scope.game
    by_name = sorted(cards, key=lambda position: (fold(game.cards[position].name), fold(game.mode(position))))
    return tuple(listener for position in by_name for listener in cards[position].listeners())


def _with_plain_taps(play: Play) -> Play:
    """Make each use that taps a card which nothing untaps a use of once a turn, which is cheaper to follow."""
    exempt = {action.kind for action in play.actions if action.using and not (action.repeats or action.taps)}
    exempt |= {kind for step in play.steps() if (step.source, step.to) == ("play", None) for kind in step.matches or ()}
    # Having been used settles which copy goes first, and that matters where copies differ in more than age.
    exempt |= {kind for kind, card in enumerate(play.cards) if card.counters}
    exempt |= {listener.kind for listener in play.listeners if listener.once}
    acting = {play.cards[each.kind].home for each in play.abilities if any(VERBS[s.verb].on_itself for s in each.steps)}
    exempt |= {kind for kind, card in enumerate(play.cards) if card.home in acting}
    plain = (replace(each, repeats=False) if each.taps and each.kind not in exempt else each for each in play.actions)
    return replace(play, actions=tuple(plain))


def _limits(scope: Scope) -> Iterator[PlayLimit]:
    """Yield the limits on plays a turn.

    An exemption from the first turn's figure takes a second limit for all cards.
    """
    for limit in scope.ruleset.play.limits:
        by_turn = limit.by_turn(scope.seat, scope.question.turns)
        yield PlayLimit(fold(limit.tag), limit.exempt and fold(limit.exempt), by_turn)
        if limit.exempt is not None:
            yield PlayLimit(fold(limit.tag), None, (0, *(max(plays, limit.per_turn) for plays in by_turn[1:])))
    if (bench := scope.ruleset.play.bench) and (lowered := scope.game.bench):
        allowed = [(ENERGY, bench.energy)] * lowered.has_energy + [(RETREAT, bench.retreats)] * lowered.has_bench
        yield from (PlayLimit(tag, None, (0, *[plays] * scope.question.turns)) for tag, plays in allowed)


def _ink(scope: Scope, discard: RuleList) -> Ink | None:
    ink, start = scope.ruleset.play.ink, scope.question.start
    if ink is None:
        return None
    matches = _tagged(scope, "ink", ink.tag)
    by_turn = ink.by_turn(scope.seat, scope.question.turns)
    already = 0 if start is None else sum(by_turn[: start.turn]) if start.ink is None else start.ink
    return Ink(by_turn, matches, discard.among(matches), already)


def _active(scope: Scope, rules: RuleList) -> Active | None:
    game, tag = scope.game, scope.ruleset.play.active
    if tag is None or (game.start and (game.start.turn or any(has_tag(game.cards[n], tag) for n in game.start.played))):
        return None
    matches = frozenset(n for n in _tagged(scope, "active", tag) if game.cards[n].count)
    return Active(matches, rules.among(matches)) if matches else None


def _tagged(scope: Scope, key: str, tag: str | None) -> frozenset[int]:
    """Return the cards that a tag of the ruleset means. With no tag, that is all of them."""
    written = Written(tag or "", f"ruleset {scope.ruleset.name}, {key}", "ruleset", from_data=True)
    return scope.outside_play & scope.select(Node("text", tag, written=written) if tag else None)
