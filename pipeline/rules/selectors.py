"""Which cards a selector means."""

import operator
from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise
from math import prod

from pipeline.cards.cost import Cost
from pipeline.cards.data.read import type_tags
from pipeline.cards.deck import Card, Deck
from pipeline.cards.gaps import how_to_tag, require
from pipeline.cards.names import fold
from pipeline.errors import suggest
from pipeline.rules.ruleset import Payment
from pipeline.rules.syntax import Node, Written

_COMPARE = {
    "<": operator.lt,
    "<=": operator.le,
    "==": operator.eq,
    "!=": operator.ne,
    ">=": operator.ge,
    ">": operator.gt,
}


def cost_number(cost: Cost, payment: Payment | None) -> int:
    """What a rule calls a card's cost."""
    return cost.mana_value if payment == "mana" else cost.number


class Selectors:
    """Answers with positions in `cards`: the deck's cards that have copies, and its blanks."""

    def __init__(self, deck: Deck, cards: Sequence[Card], payment: Payment | None) -> None:
        self.deck, self.cards, self.payment = deck, cards, payment
        self._names = {fold(card.name) for card in deck.cards}
        self._tags = {tag for card in deck.cards for tag in card.tags}
        self._matches: dict[str, set[int]] = defaultdict(set)
        for position, card in enumerate(cards):
            for word in [fold(card.name), *card.tags]:
                self._matches[word].add(position)

    def select(self, node: Node, rule: Written) -> set[int]:
        match node.shape:
            case "text":
                return self._named(node, rule)
            case "not":
                return set(range(len(self.cards))) - self.select(node.parts[0], rule)
            case "or":
                return set().union(*[self.select(part, rule) for part in node.parts])
            case "and":
                self._refuse_two_names(node, rule)
                return set.intersection(*[self.select(part, rule) for part in node.parts])
            case "compare":
                return self._costing(node, rule)
        raise rule.fault(node.at, "expected a selector: a quoted name or tag, or a comparison such as cost <= 2.")

    def _named(self, node: Node, rule: Written) -> set[int]:
        word = fold(node.value)
        if word in self.deck.data_tags:
            require(self.deck, "tags", f'{rule.place}: counting "{node.value}"')
        if word in self._names or word in self._tags:
            return self._matches[word]
        if beside := [card for card in self.deck.side if fold(card.name) == word]:
            raise rule.fault(node.at, f'"{node.value}" is never drawn ({beside[0].zone}). Move it to the main deck.')
        nearest = suggest(node.value, [*(card.name for card in self.deck.cards), *self._tags])
        remedy = nearest if nearest.startswith("Did") else f"{nearest} {how_to_tag(self.deck, word)}"
        if word in type_tags(self.deck.game):  # "land" is no slip for "Island"
            remedy = how_to_tag(self.deck, word)
        raise rule.fault(node.at, f'no card of the deck "{self.deck.name}" is named or tagged "{node.value}". {remedy}')

    def _refuse_two_names(self, node: Node, rule: Written) -> None:
        quoted = {fold(part.value): part.value for part in node.parts if part.shape == "text"}
        names = [text for word, text in quoted.items() if word in self._names and word not in self._tags]
        if len(names) > 1:
            both = f'has("{names[0]}") and has("{names[1]}")'
            raise rule.fault(node.at, f"no one card has two names. To hold both, write {both}; for either, use or.")

    def _costing(self, node: Node, rule: Written) -> set[int]:
        if not any(part.value == "cost" and part.shape == "word" for part in node.parts):
            raise rule.fault(node.at, 'only cost is compared in a selector. Compare a count outside: count("A") >= 2.')
        require(self.deck, "cost", f"{rule.place}: comparing cost")
        numbers = [None if (part.shape, part.value) == ("word", "cost") else _number(part, rule) for part in node.parts]

        def holds(card: Card) -> bool:
            if card.cost is None:
                return False
            cost = cost_number(card.cost, self.payment)
            pairs = pairwise(cost if number is None else number for number in numbers)
            return all(_COMPARE[sign](*pair) for sign, pair in zip(node.value.split(), pairs, strict=True))

        return {position for position, card in enumerate(self.cards) if holds(card)}


def _number(node: Node, rule: Written) -> int:
    if node.shape not in ("number", "minus", "sum", "product"):
        raise rule.fault(node.at, "expected a whole number: cost is compared with numbers only.")
    parts = [_number(part, rule) for part in node.parts]
    if node.shape == "number":
        return int(node.value)
    return prod(parts) if node.shape == "product" else sum(parts) * (-1 if node.shape == "minus" else 1)
