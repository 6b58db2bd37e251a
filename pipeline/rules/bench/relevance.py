"""Decide whether a question needs the Bench. One that does not stays a game of piles, which can be solved exactly."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from pipeline.cards.deck import Card
from pipeline.errors import InputError
from pipeline.language import build
from pipeline.language.abilities import BENCH_CHANGES, Attack, Change, Effects, EvolvesEarly, Static
from pipeline.language.attacks import only_loses
from pipeline.language.events import BENCH_EVENTS
from pipeline.language.names import fold
from pipeline.language.nodes import Node
from pipeline.language.parser import parse_valid
from pipeline.language.steps import BENCH_VERBS, Step, Steps
from pipeline.language.words import BENCH_WORDS, WORDS
from pipeline.rules.bench.lineage import bases_of
from pipeline.rules.piles import PILE_VERBS
from pipeline.rules.question import Question
from pipeline.rules.ruleset import Ruleset
from pipeline.rules.statics.givers import Select

RETREAT = "retreat"
_WORDS = BENCH_WORDS | {"attached", "is_host"}
_QUIET_VERBS = ("switch", "hurt", "choose", "keep")  # they move no card from one zone to another
_OF_CARDS_IN_PLAY = ("in_play", "played", "since_last_turn", "this_turn", "entered_now", "used")


class BenchNeeds:
    """Tells whether a question's rules, or the cards that they can play, need the Bench."""

    def __init__(self, cards: Sequence[Card], ruleset: Ruleset, question: Question, select: Select) -> None:
        self._cards, self._ruleset, self._question, self._select = cards, ruleset, question, select
        self._play_rules = parse_valid(question.play or ())
        self._rules = [
            *self._play_rules,
            *parse_valid((question.asked, question.given, *question.take, *question.discard)),
        ]

    def by_the_question(self) -> bool:
        """Return whether a rule speaks of the Bench, or waits for a card that only evolving brings into play."""
        calls = [node for rule in self._rules for node in rule.walk() if node.shape in ("call", "word")]
        evolutions = {n for n, card in enumerate(self._cards) if card.effects.evolves_from}
        return any(
            call.value in _WORDS
            or (call.value == "mode" and any(fold(part.value) == RETREAT for part in call.parts))
            or (call.value in _OF_CARDS_IN_PLAY and any(set() < self._selected(p) <= evolutions for p in call.parts))
            for call in calls
        )

    def cards(self) -> list[Card]:
        """Return the faces that the player could have do something which needs the Bench."""
        return [card for position, card in enumerate(self._cards) if any(self._ways_to_act(position))]

    def _ways_to_act(self, position: int) -> Iterator[bool]:
        card = self._cards[position]
        effects, is_played = card.effects, self._may_choose(position, "", is_a_use=False)
        yield is_played and bool(effects.evolves_from and bases_of(card, self._cards, self._ruleset))
        yield is_played and _acts_with_bench((*effects.price, *effects.does), effects.when)
        for way in effects.ways:
            yield self._may_choose(position, way.name, is_a_use=False) and _acts_with_bench(
                (*way.price, *(way.does or ()))
            )
        for use in effects.uses:
            yield self._may_choose(position, use.name, is_a_use=True) and _acts_with_bench(
                (*use.price, *use.does), use.when
            )
        for attack in effects.attacks:
            yield is_worth_using(attack) and self._may_choose(position, attack.name, is_a_use=False)
        can_be_there = is_played or not (effects.evolves_from or effects.energy)
        for trigger in effects.triggers if can_be_there else ():
            event = build.word("is_active") if trigger.event in BENCH_EVENTS else None
            yield _acts_with_bench(trigger.does, trigger.when, trigger.of, event)
        yield any(_is_a_lock(static) and _needs_bench(Effects(statics=(static,))) for static in effects.statics)

    def _may_choose(self, position: int, mode: str, *, is_a_use: bool) -> bool:
        if self._question.plays_auto or self._question.plays_best:
            return True
        rules = [rule for rule in self._play_rules if is_a_use or not mode or "mode" in rule.words()]
        return any(self._verdict(rule, position, mode, is_a_use) is not False for rule in rules)

    def _verdict(self, node: Node, position: int, mode: str, is_a_use: bool) -> bool | None:
        """Return what a play rule says of an action, or None if that depends on the game."""
        if node.shape in ("not", "and", "or"):
            parts = {self._verdict(part, position, mode, is_a_use) for part in node.parts}
            if node.shape == "not":
                return None if None in parts else False in parts
            deciding = node.shape == "or"
            return deciding if deciding in parts else None if None in parts else not deciding
        if node.shape == "call" and node.value == "card":
            name = self._cards[position].name
            return any(self._cards[n].name == name for n in self._selected(node.parts[0]))
        if node.shape == "call" and node.value == "mode":
            return fold(node.parts[0].value) == fold(mode) if node.parts else None
        return is_a_use if (node.shape, node.value) == ("word", "using") else None

    def _selected(self, selector: Node) -> frozenset[int]:
        with suppress(InputError):  # the fault is raised as the rule is compiled
            return self._select(selector)
        return frozenset()


def is_worth_using(attack: Attack) -> bool:
    """Return whether to offer an attack.

    One from card data that only costs cards or Energy is never offered, which spares a pilot the choice.
    """
    return bool(attack.does) and not (attack.does[0].from_data and only_loses(attack.does))


def parts_limited_by_origin(effects: Effects) -> list[int]:
    """Return the positions of the attacks, steps and words that are treated apart because they are from card data.

    The same text in a deck file is offered, or played without the Bench, so a scenario's id must tell the two apart.
    """
    attacks = (bool(attack.does) and not is_worth_using(attack) for attack in effects.attacks)
    words = (_is_worked_out(node) and node.value not in _WORDS for rule in effects.rules() for node in rule.walk())
    steps = (step.verb not in BENCH_VERBS and _is_data_beyond_piles(step) for step in effects.steps())
    return [position for position, is_limited in enumerate([*attacks, *steps, *words]) if is_limited]


def without_the_bench(card: Card) -> Effects:
    """Return a face's abilities without those that need the Bench. An Energy is still played, onto nothing."""
    old = card.effects
    effects = replace(
        old,
        uses=tuple(use for use in old.uses if not _needs_bench(Effects(uses=(use,)))),
        ways=tuple(way for way in old.ways if not _needs_bench(Effects(ways=(way,)))),
        triggers=tuple(
            each
            for each in old.triggers
            if each.event not in BENCH_EVENTS and not _needs_bench(Effects(triggers=(each,)))
        ),
        statics=tuple(static for static in old.statics if not _static_needs_bench(static)),
        attacks=(),
        energy=(),
        played_from=() if old.evolves_from else old.played_from,
        when=old.when or (build.TRUE if old.energy else None),
    )
    if _needs_bench(Effects(does=old.does, price=old.price, when=old.when)):
        is_barred = old.when is not None and _needs_bench(Effects(when=old.when))
        effects = replace(effects, does=(), price=(), when=build.FALSE if is_barred else old.when or build.TRUE)
    return effects


def _needs_bench(effects: Effects) -> bool:
    """Return whether these abilities need the Bench.

    So does anything else in card data that a game of piles lacks, such as a coin flip.
    """
    return any(map(_is_beyond_piles, effects.rules())) or any(
        step.verb in BENCH_VERBS
        or not {step.on, step.onto}.isdisjoint(("host", "attached"))
        or _is_data_beyond_piles(step)
        for step in effects.steps()
    )


def _is_data_beyond_piles(step: Step) -> bool:
    return step.from_data and (step.verb not in PILE_VERBS or step.on not in (None, "this"))


def _is_beyond_piles(node: Node) -> bool:
    """Return whether a rule has a word that a game of piles lacks.

    The player's own counters are no such word, since they stay 0 unless a step that needs the Bench changes them.
    """
    if node.value == "total" and node.parts and node.parts[0].value == "you":
        return False
    return _is_worked_out(node) or any(map(_is_beyond_piles, node.parts))


def _is_worked_out(node: Node) -> bool:
    word = WORDS.get(node.value) if node.shape in ("call", "word") else None
    return word is not None and (word.name in _WORDS or (node.from_data and word.about is not None))


def _acts_with_bench(steps: Steps, *rules: Node | None) -> bool:
    """Return whether an ability needs the Bench, and changes more than who is Active or damaged."""
    needs_it = _needs_bench(Effects(does=steps, when=build.all_of(rules)))
    return needs_it and any(step.verb not in _QUIET_VERBS for step in steps)


def _is_a_lock(static: Static) -> bool:
    return isinstance(static, Change) and static.what == "abilities"


def _static_needs_bench(static: Static) -> bool:
    is_of_energy = (
        isinstance(static, Change) and static.what in BENCH_CHANGES and static.what not in ("room", "abilities")
    )
    return is_of_energy or isinstance(static, EvolvesEarly) or _needs_bench(Effects(statics=(static,)))
