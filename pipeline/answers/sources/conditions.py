"""Which cards a source's text selects, and about how often its conditions hold when a spell wants its mana."""

from collections.abc import Mapping, Sequence
from functools import cache
from itertools import pairwise
from math import comb, prod
from typing import NamedTuple

from pipeline.cards.deck import Card
from pipeline.cards.text.magic.tags import EVERY_TYPE, is_creature_type
from pipeline.language.names import fold
from pipeline.language.nodes import Node
from pipeline.language.steps import ALL
from pipeline.rules.selectors import COMPARISONS

_MOST_COUNTED = 12


class CardTraits(NamedTuple):
    """A card as a selector sees it."""

    words: frozenset[str]
    cost: int
    copies: int


def traits_of(card: Card) -> CardTraits:
    """Return what a selector can see of a card."""
    words = card.tags | {fold(card.name)} | (card.subtypes or set())
    return CardTraits(frozenset(words), card.cost.mana_value if card.cost else 0, card.count)


def selects(selector: Node | None, card: CardTraits) -> bool:
    """Return whether a selector matches a card. One that asks about the state of a game matches nothing."""
    if selector is None or selector == ALL:
        return True
    match selector.shape:
        case "text":
            word = fold(selector.value)
            return word in card.words or (EVERY_TYPE in card.words and is_creature_type(word))
        case "not":
            return not selects(selector.parts[0], card)
        case "and" | "or":
            return (all if selector.shape == "and" else any)(selects(part, card) for part in selector.parts)
    return bool(_number(selector, {"cost": card.cost}))


def holds_for_count(rule: Node, count: int) -> bool:
    """Return whether a rule about one count of cards holds for this count. Any other rule is taken to hold."""
    return sum(node.shape == "call" for node in rule.walk()) != 1 or _number(rule, {"count": count}) != 0


def _number(node: Node, words: Mapping[str, int]) -> int | None:
    """Return the value of a rule, or None if it has any word but these."""
    if node.shape == "number":
        return int(node.value)
    if node.shape in ("word", "call", "text"):
        return words.get(node.value)
    parts = [number for part in node.parts if (number := _number(part, words)) is not None]
    if len(parts) < len(node.parts):
        return None
    if node.shape == "compare":
        return all(COMPARISONS[sign](*pair) for sign, pair in zip(node.value.split(), pairwise(parts), strict=True))
    values = {"not": not parts[0], "and": all(parts), "or": any(parts), "minus": -parts[0], "product": prod(parts)}
    return values.get(node.shape, sum(parts))


class Moment:
    """A usual game on one turn, as one source sees it.

    The other lands in play are drawn from `lands`, and `seen` is the share of the deck that has been seen.
    """

    def __init__(self, turn: int, lands: Sequence[CardTraits], spells: Sequence[CardTraits], seen: float) -> None:
        self.turn, self.lands, self.spells, self.seen = turn, lands, spells, seen
        self._in_play = cache(self._cards_in_play)

    def likelihood(self, rule: Node | None, counters: Mapping[str, int], unknown: float = 0.0) -> float:
        """Return about how often the rule holds, taking its parts for independent. `counters` are the card's own."""
        if rule is None:
            return 1.0
        if (fixed := _number(rule, {"turn": self.turn, "player": 1})) is not None:
            return float(fixed > 0)
        if rule.shape == "not":
            return 1 - self.likelihood(rule.parts[0], counters, 1 - unknown)
        if rule.shape in ("and", "or"):
            parts = [self.likelihood(part, counters, unknown) for part in rule.parts]
            return prod(parts) if rule.shape == "and" else 1 - prod(1 - each for each in parts)
        if rule.value == "just_entered":
            return 1 / self.turn
        term, sign, bound = rule, ">=", 1
        if rule.shape == "compare" and len(rule.parts) == 2 and rule.parts[1].shape == "number":
            term, sign, bound = rule.parts[0], rule.value, int(rule.parts[1].value)
        if (chances := self._chances(term, counters)) is None:
            return unknown
        return sum(chance for number, chance in chances.items() if COMPARISONS[sign](number, bound))

    def has_land(self, fits: Sequence[bool]) -> float:
        """Return the chance that another land in play is one of those that fit."""
        return 1 - self._lands_in_play(sum(land.copies for land, fit in zip(self.lands, fits, strict=True) if fit))[0]

    def _chances(self, term: Node, counters: Mapping[str, int]) -> dict[int, float] | None:
        """Return the chance of each value of a term, or None if it cannot be estimated."""
        if term.shape != "call":
            return None
        selector = term.parts[-1] if term.parts else None
        if term.value == "counters" and selector:
            return {counters.get(fold(selector.value), 0): 1.0}
        if term.value == "total" and selector and selector.value == "counters":
            return self._chances(selector, counters)
        if term.value == "this_turn" and selector and selector.value == "land":
            return {0: 0.5, 1: 0.5}  # the player chooses whether to tap it before the land drop
        if term.value == "total" and term.parts[0].value == "attached":  # a card from the hand, as the player chooses
            return self._seen([card for card in self.spells if selects(selector, card)])
        if term.value == "in_hand":
            return self._seen([card for card in (*self.lands, *self.spells) if selects(selector, card)])
        return self._in_play(selector) if term.value == "in_play" else None

    def _cards_in_play(self, selector: Node | None) -> dict[int, float]:
        lands = self._lands_in_play(sum(land.copies for land in self.lands if selects(selector, land)))
        if selector and selector.value == "land":  # the source is one too
            return {number + 1: chance for number, chance in lands.items()}
        cast = self._seen([card for card in self.spells if card.cost < self.turn and selects(selector, card)])
        both = dict.fromkeys(range(len(lands) + len(cast)), 0.0)
        for number, chance in lands.items():
            for more, other in cast.items():
                both[number + more] += chance * other
        return both

    def _lands_in_play(self, copies: int) -> dict[int, float]:
        return _binomial(self.turn - 1, copies / max(sum(land.copies for land in self.lands), 1))

    def _seen(self, cards: Sequence[CardTraits]) -> dict[int, float]:
        copies = sum(card.copies for card in cards)
        tries = min(copies, _MOST_COUNTED)
        return _binomial(tries, min(1.0, self.seen * copies / max(tries, 1)))


def _binomial(tries: int, chance: float) -> dict[int, float]:
    return {hits: comb(tries, hits) * chance**hits * (1 - chance) ** (tries - hits) for hits in range(tries + 1)}
