"""Which cards a selector means."""

import operator
from collections import defaultdict
from dataclasses import replace
from functools import cached_property
from itertools import pairwise
from math import prod

from pipeline.cards.deck import COMMANDER, Card
from pipeline.cards.games import type_tags
from pipeline.cards.missing import how_to_tag, require, require_tag
from pipeline.errors import InputError, nearest, suggest
from pipeline.language.cost import Cost
from pipeline.language.names import fold
from pipeline.language.nodes import Node, Written
from pipeline.rules.game_cards import GameCards, faces
from pipeline.rules.ruleset import Payment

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
    """Answers with positions among the game's cards."""

    def __init__(self, game: GameCards, payment: Payment | None) -> None:
        self._game, self._cards, self._payment = game, game.cards, payment
        # The deck with its commanders and side cards, since a gap in their data matters as much.
        self.deck = replace(game.deck, cards=(*game.deck.cards, *game.beside))
        self._known = [card for card in (*self.deck.cards, *game.cards) if card.name]
        self._known += [face for card in game.deck.cards if game.playing for _, face in faces(card)]
        self._names = {fold(card.name) for card in self._known}
        self._tags = {tag for card in self._known for tag in card.tags}
        self._matches: dict[str, set[int]] = defaultdict(set)
        self._selected: dict[Node, frozenset[int]] = {}
        for position, card in enumerate(game.cards):
            for word in [fold(card.name), *card.tags]:
                self._matches[word].add(position)

    @cached_property
    def mode_names(self) -> set[str]:
        """Of the cards' modes, and of their named uses."""
        modes = [mode for card in self.deck.cards for mode in card.effects.modes]
        uses = [use for card in self._known for use in card.effects.uses]
        return {mode.name for mode in modes} | {use.name for use in uses if use.name}

    def select(self, node: Node | None, rule: Written) -> frozenset[int]:
        """No selector means any card."""
        if node is None:
            return frozenset(range(len(self._cards)))
        if node not in self._selected:
            self._selected[node] = frozenset(self._select(node, rule))
        return self._selected[node]

    def _select(self, node: Node, rule: Written) -> set[int]:
        match node.shape:
            case "text":
                return self._named(node, rule)
            case "not":
                return set(range(len(self._cards))) - self._select(node.parts[0], rule)
            case "or":
                return set().union(*[self._select(part, rule) for part in node.parts])
            case "and":
                self._refuse_two_names(node, rule)
                return set.intersection(*[self._select(part, rule) for part in node.parts])
            case "compare":
                return self._costing(node, rule)
        raise rule.fault(node.at, "expected a selector.", "Give a quoted name or tag, or a comparison like cost <= 2.")

    def _named(self, node: Node, rule: Written) -> set[int]:
        word = fold(node.value)
        if word in self.deck.data_tags:
            require_tag(self.deck, word, f'{rule.place}: counting "{node.value}"')
        if word in self._names or word in self._tags:
            return self._matches[word]
        if (names := self._game.also_called(word, self._known)) or rule.from_data:
            return {position for position, card in enumerate(self._cards) if fold(card.name) in names}
        raise rule.point(node.at, self._unknown(node.value))

    def _unknown(self, text: str) -> InputError:
        word = fold(text)
        if any(word == fold(card.name) or word == COMMANDER for card in self.deck.commanders):
            return InputError(f'"{text}" is never drawn (commander).', "Ask with play to cast it.", options=["play"])
        if beside := [card for card in self.deck.side if fold(card.name) == word]:
            return InputError(f'"{text}" is never drawn ({beside[0].zone}).', "Move it to the main deck.")
        cause = f'no card of the deck "{self.deck.name}" is named or tagged "{text}".'
        if word in type_tags(self.deck.game):  # "land" is no slip for "Island"
            return InputError(cause, how_to_tag(self.deck, word))
        remedy = suggest(text, [*(card.name for card in self._known), *self._tags])
        is_slip = nearest(text, [*self._names, *self._tags])
        return InputError(cause, remedy, details=[] if is_slip else [how_to_tag(self.deck, word)])

    def _refuse_two_names(self, node: Node, rule: Written) -> None:
        quoted = {fold(part.value): part.value for part in node.parts if part.shape == "text"}
        names = [text for word, text in quoted.items() if word in self._names and word not in self._tags]
        if len(names) > 1 and not rule.from_data:
            both = f'has("{names[0]}") and has("{names[1]}")'
            raise rule.fault(node.at, "no one card has two names.", f"To hold both, write {both}; for either, use or.")

    def _costing(self, node: Node, rule: Written) -> set[int]:
        if not any(part.value == "cost" and part.shape == "word" for part in node.parts):
            raise rule.fault(
                node.at, "only cost is compared in a selector.", 'Compare a count outside: count("A") >= 2.'
            )
        numbers = [None if (part.shape, part.value) == ("word", "cost") else _number(part, rule) for part in node.parts]

        def fits(cost: int) -> bool:
            pairs = pairwise(cost if number is None else number for number in numbers)
            return all(_COMPARE[sign](*pair) for sign, pair in zip(node.value.split(), pairs, strict=True))

        def holds(card: Card) -> bool:
            return any(map(fits, [cost_number(card.cost, self._payment)] if card.cost else card.possible_costs))

        # An unknown cost does no harm where every number that it may be gives the same answer.
        unsettled = tuple(card for card in self.deck.cards if len(set(map(fits, card.possible_costs))) != 1)
        require(replace(self.deck, cards=unsettled), "cost", f"{rule.place}: comparing cost")
        return {position for position, card in enumerate(self._cards) if holds(card)}


def _number(node: Node, rule: Written) -> int:
    if node.shape not in ("number", "minus", "sum", "product"):
        raise rule.fault(node.at, "cost is compared with numbers only.", "Give a whole number.")
    parts = [_number(part, rule) for part in node.parts]
    if node.shape == "number":
        return int(node.value)
    return prod(parts) if node.shape == "product" else sum(parts) * (-1 if node.shape == "minus" else 1)
