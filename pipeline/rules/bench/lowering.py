"""Turn the keys of Pokemon, Energy and Tools into the steps and uses that the engines know."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from pipeline.cards.deck import Card
from pipeline.language import build
from pipeline.language.abilities import Attack, Change, Effects, EvolvesEarly, Use
from pipeline.language.names import fold
from pipeline.language.nodes import Node
from pipeline.language.selectors import split
from pipeline.rules.bench.lineage import bases_of, is_pokemon
from pipeline.rules.bench.relevance import RETREAT, BenchNeeds, is_worth_using, without_the_bench
from pipeline.rules.faces import has_tag
from pipeline.rules.play import DIRECTLY
from pipeline.rules.question import Question
from pipeline.rules.ruleset import Bench, Ruleset
from pipeline.rules.statics.givers import Select

ENERGY = "energy"  # the tag of the cards that are attached once a turn
POKEMON = "any pokemon"  # the tag of those that take a place in the Active Spot or on the Bench
_THIS = build.word("is_this")


class BenchCards(NamedTuple):
    """The game's faces once the rules of the Bench are written into them, and what that showed."""

    cards: list[Card]
    has_bench: bool
    has_energy: bool
    more_room: Node | None  # the places for Pokemon beyond those that the ruleset gives
    left_out: tuple[str, ...]  # the names of the cards that `play: best` does not play in full


def lowered_for_bench(cards: Sequence[Card], ruleset: Ruleset, question: Question, select: Select) -> BenchCards:
    """Rewrite the cards for a game with a Bench if the question needs one, and otherwise strip what needs it.

    The exact engine knows no Bench, so `play: best` has one only where the question itself speaks of it.
    """
    bench, needs = ruleset.play.bench, BenchNeeds(cards, ruleset, question, select)
    needing = tuple(dict.fromkeys(card.name for card in needs.cards())) if bench else ()
    has_bench = bench is not None and (needs.by_the_question() or bool(needing and not question.plays_best))
    has_energy = bench is not None and any(card.effects.energy for card in cards)
    if has_bench or any(card.effects.evolves_from or card.effects.hp or card.effects.energy for card in cards):
        cards = [replace(card, tags=card.tags | _own_tags(card, ruleset)) for card in cards]
    if not has_bench:
        cards = [replace(card, effects=without_the_bench(card)) for card in cards]
    more_room = [_more_room(card, static) for card, static in _changes(cards, "room")]
    locks = [(giver, static, select(split(static.of)[0])) for giver, static in _changes(cards, "abilities")]
    cards = [
        _locked(card, [(g, s) for g, s, hit in locks if n in hit and g is not card]) for n, card in enumerate(cards)
    ]
    if has_bench and bench:
        rules = _BenchRules(cards, ruleset, bench, select)
        cards = [replace(card, effects=rules.effects(position)) for position, card in enumerate(cards)]
    faces = [replace(card, effects=_without_lowered_statics(card.effects)) for card in cards]
    return BenchCards(
        faces, has_bench, has_energy, build.total(more_room) if more_room else None, needing * (not has_bench)
    )


class _BenchRules:
    """Adds the ruleset's evolving, attaching, attacking and retreating to each face."""

    def __init__(self, cards: Sequence[Card], ruleset: Ruleset, bench: Bench, select: Select) -> None:
        self._cards, self._ruleset, self._bench, self._select = cards, ruleset, bench, select

    def effects(self, position: int) -> Effects:
        card = self._cards[position]
        effects = card.effects
        if effects.evolves_from:
            effects = self._evolving(position)
        elif effects.energy or has_tag(card, self._bench.tools):
            effects = self._attaching(card)
        uses = [self._attack(attack, card) for attack in effects.attacks if is_worth_using(attack)]
        if effects.retreat is not None:
            enough = build.compare(build.word("energy"), ">=", build.word("retreat_cost"))
            when = build.all_of([enough, build.compare(build.word("in_play", POKEMON), ">=", 2)])
            does = (build.step("pay_retreat"), build.step("switch"))
            uses.append(Use(does=does, when=when, repeats=True, name=RETREAT, by_rule="retreat"))
        attacks = tuple(Attack(attack.name, attack.cost) for attack in effects.attacks)
        return replace(effects, uses=(*effects.uses, *uses), attacks=attacks)

    def _evolving(self, position: int) -> Effects:
        card = self._cards[position]
        if DIRECTLY not in bases_of(card, self._cards, self._ruleset).values():
            return replace(card.effects, played_from=())
        in_time = build.compare(build.word("turn"), ">=", self._bench.first_evolution)
        usual = build.all_of([build.negated(build.word("just_entered")), in_time]) or build.TRUE
        ready = build.any_of([usual, *self._early(position)])
        does = (build.step("evolve", selector=ready, on="this"), *card.effects.does)
        return replace(
            card.effects, does=does, when=build.all_of([build.word("evolves_from", ready), card.effects.when])
        )

    def _early(self, position: int) -> Iterator[Node]:
        """Yield each selector for the Pokemon that need not wait to evolve into this face."""
        for giver in self._cards:
            for static in giver.effects.statics:
                if isinstance(static, EvolvesEarly) and position in self._select(static.into):
                    parts = (
                        [giver.name, static.when]
                        if static.of == _THIS
                        else [static.of, _is_in_effect(giver, static.when)]
                    )
                    yield build.all_of(parts) or build.TRUE

    def _attaching(self, card: Card) -> Effects:
        effects = replace(card.effects, keywords=(*card.effects.keywords, "must be attached"))
        if any(step.verb in ("attach", "attach_to") and step.on == "this" for step in effects.does):
            return effects
        host = None if effects.energy else build.negated(build.word("attached", self._bench.tools))
        when = build.all_of([build.word("in_play", build.all_of([POKEMON, host])), effects.when])
        return replace(effects, does=(build.step("attach_to", selector=host, on="this"), *effects.does), when=when)

    def _attack(self, attack: Attack, card: Card) -> Use:
        """Return an attack as a use.

        The turn ends first, so that a pilot knows it while it makes the attack's choices.
        """
        paid = build.word("covers", str(attack.cost))
        turns = self._bench.first_attack
        in_time = [
            build.all_of([build.compare(build.word("player"), "==", n), build.compare(build.word("turn"), ">=", turn)])
            for n, turn in enumerate((turns.first, turns.second), 1)
        ]
        when = [
            paid if is_pokemon(card, self._ruleset) else build.word("attached_to", paid),
            None if attack.first_turn else build.any_of(filter(None, in_time)),
            attack.when,
        ]
        does = (build.step("end_turn"), *attack.does)
        return Use(does=does, when=build.all_of(when), repeats=True, name=attack.name, by_rule="attack")


def _own_tags(card: Card, ruleset: Ruleset) -> set[str]:
    return {*[POKEMON] * is_pokemon(card, ruleset), *[ENERGY] * bool(card.effects.energy)}


def _changes(cards: Sequence[Card], what: str) -> list[tuple[Card, Change]]:
    statics = ((card, static) for card in cards for static in card.effects.statics)
    return [(card, static) for card, static in statics if isinstance(static, Change) and static.what == what]


def _is_in_effect(giver: Card, when: Node | None) -> Node:
    """Return the rule that a copy of this card is in play, with its ability's condition met."""
    copies = build.word("in_play", giver.name) if when is None else build.call("total", "play", giver.name, when)
    return build.compare(copies, ">=", 1)


def _more_room(giver: Card, static: Change) -> Node:
    return Node("product", parts=(_is_in_effect(giver, static.when), build.number(static.plus)))


def _locked(card: Card, locks: list[tuple[Card, Change]]) -> Card:
    """Make each ability of a face wait until no card that takes it away is at work. A Tool loses its attacks too."""
    bars = []
    for giver, static in locks:
        test = split(static.of)[1]
        bars.append(build.all_of([_is_in_effect(giver, static.when), test and build.call("total", "this", test)]))
    if not bars:
        return card
    is_free, old = build.negated(build.any_of(filter(None, bars))), card.effects

    def waiting(parts: tuple[Any, ...]) -> tuple[Any, ...]:
        return tuple(replace(p, when=build.all_of([p.when, is_free])) if hasattr(p, "when") else p for p in parts)

    is_a_pokemon = fold(POKEMON) in card.tags
    effects = replace(old, uses=waiting(old.uses), triggers=waiting(old.triggers), statics=waiting(old.statics))
    effects = (
        replace(effects, does=waiting(old.does)) if is_a_pokemon else replace(effects, attacks=waiting(old.attacks))
    )
    return replace(card, effects=effects)


def _without_lowered_statics(effects: Effects) -> Effects:
    def is_lowered(static: object) -> bool:
        return isinstance(static, EvolvesEarly) or (isinstance(static, Change) and static.what in ("room", "abilities"))

    return replace(effects, statics=tuple(static for static in effects.statics if not is_lowered(static)))
