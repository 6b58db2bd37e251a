"""Which cards a selector means."""

import operator
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from itertools import pairwise
from math import prod

from pipeline.cards.deck import COMMANDER, OF_TYPE, Card
from pipeline.cards.games import type_tags
from pipeline.cards.missing import how_to_tag, require, require_tag
from pipeline.cards.roles import role_words
from pipeline.errors import InputError, nearest, suggest
from pipeline.language.abilities import AddsTag
from pipeline.language.cost import Cost
from pipeline.language.names import fold, names_with_words
from pipeline.language.nodes import Node
from pipeline.language.steps import ALL
from pipeline.notes import warn
from pipeline.rules.faces import faces
from pipeline.rules.game_cards import GameCards
from pipeline.rules.ruleset import Payment

EMBLEM = "emblem"
COMPARISONS = {
    "<": operator.lt,
    "<=": operator.le,
    "==": operator.eq,
    "!=": operator.ne,
    ">=": operator.ge,
    ">": operator.gt,
}


class NoSuchCardError(InputError):
    """A rule quotes a name or tag that no card to draw has."""

    def __init__(self, name: str, cause: str, remedy: str, details: Sequence[str] = ()) -> None:
        super().__init__(cause, remedy, details=details)
        self.name = name


def cost_number(cost: Cost, payment: Payment | None) -> int:
    """Return the number that the word `cost` gives for this cost."""
    return cost.mana_value if payment == "mana" else cost.number


class Selectors:
    """Resolves selectors to positions among the game's cards."""

    def __init__(self, game: GameCards, payment: Payment | None) -> None:
        self._game, self._cards, self._payment = game, game.cards, payment
        # The deck with its commanders and side cards, since a gap in their data matters as much.
        self.deck = replace(game.deck, cards=(*game.deck.cards, *game.beside))
        self._known = [card for card in (*self.deck.cards, *game.cards) if card.name]
        self._known += [face for card in game.deck.cards if game.playing for _, face in faces(card)]
        self._names = {fold(card.name) for card in self._known}
        self._tags = {tag for card in self._known for tag in card.tags}
        self._own_tags = {tag for card in self._known for tag in card.own_tags & card.tags}
        self._categories = {tag for card in game.deck.cards for tag in card.own_tags - card.tags}
        statics = (static for card in self._known for static in card.effects.statics)
        self._added_tags = {static.tag for static in statics if isinstance(static, AddsTag)}
        self._matches: dict[str, set[int]] = defaultdict(set)
        self._selected: dict[tuple[Node, tuple[tuple[bool, bool], ...]], frozenset[int]] = {}
        for position, card in enumerate(game.cards):
            for word in [fold(card.name), *card.tags]:
                self._matches[word].add(position)
        made = set(game.tokens.values())
        self._emblems = frozenset(n for n in self._matches.get(EMBLEM, ()) if n in made)

    @cached_property
    def mode_names(self) -> set[str]:
        """Return the names of the cards' modes, ways and uses.

        The attacks of a card that is dealt are among its uses.
        """
        modes = [mode for card in self.deck.cards for mode in card.effects.modes]
        uses = [use for card in self._known for use in card.effects.uses]
        ways = [way for card in self._known for way in card.effects.ways]
        joined = {f"{mode.name}, {way.name}" for mode in modes for way in mode.effects.ways}
        attacks = [attack for card in self._game.undealt for attack in card.effects.attacks if attack.does]
        named = {each.name for each in modes} | {way.name for way in ways} | {use.name for use in uses if use.name}
        return named | joined | {attack.name for attack in attacks}

    def select(self, node: Node | None) -> frozenset[int]:
        """Return the positions that a selector matches, or all cards for None.

        An emblem is no card, so only its name selects it.
        """
        if node is None:
            return frozenset(range(len(self._cards))) - self._emblems
        # Equal nodes may differ in whether an unknown word is a fault.
        key = node, tuple((part.from_data, _is_in_an_ability(part)) for part in node.walk())
        if key not in self._selected:
            named = {fold(part.value) for part in node.walk()}
            unseen = {n for n in self._emblems if fold(self._cards[n].name) not in named}
            self._selected[key] = frozenset(self._select(node) - unseen)
        return self._selected[key]

    def _select(self, node: Node) -> set[int]:
        match node.shape:
            case "text":
                named = self._named(node)
                self._warn_of_hidden_category(node, named)
                return named
            case "word" if node == ALL:
                return set(range(len(self._cards)))
            case "not":
                return set(range(len(self._cards))) - self._select(node.parts[0])
            case "or":
                return set().union(*map(self._select, node.parts))
            case "and":
                self._refuse_two_names(node)
                return set.intersection(*map(self._select, node.parts))
            case "compare":
                return self._costing(node)
        raise node.fault("expected a selector.", "Give a quoted name or tag, or a comparison like cost <= 2.")

    def _named(self, node: Node) -> set[int]:
        word = fold(node.value)
        if word in self.deck.data_tags:
            require_tag(self.deck, word, _purpose(node, f'counting "{node.value}"'))
        # The user's own tag of this spelling wins, while the data's tags for subtypes are only some of the cards.
        is_subtype = word.endswith(OF_TYPE) and (node.from_data or word not in self._own_tags)
        if word in self._names or (word in self._tags and not is_subtype):
            return self._matches[word]
        if word not in self._tags and (names := self._game.also_called(word, self._known)):
            return {position for position, card in enumerate(self._cards) if fold(card.name) in names}
        # A bare word in a card's text may be the name of a card that this deck lacks, so it is no subtype there.
        may_be_subtype = word.endswith(OF_TYPE) or not node.from_data
        if may_be_subtype and (typed := [card for card in self._known if _has_subtype(card, word)]):
            return self._of_subtype(node, typed)
        if word in self._tags or node.from_data or (word in self._added_tags and _is_in_an_ability(node)):
            return self._matches[word]
        if (in_role := self._game.with_role(word)) is not None:
            self._warn_of_hidden_name(node, in_role)
            return {position for position, card in enumerate(self._cards) if fold(card.name) in in_role}
        try:
            return self._matches[self._name_with(node.value)]
        except InputError as error:
            raise node.point(error) from None

    def _warn_of_hidden_category(self, node: Node, named: set[int]) -> None:
        word = fold(node.value)
        if node.from_data or word in self._game.roles or word not in self._categories:
            return
        filed = {card.name for card in self.deck.cards if card.count and word in card.own_tags}
        if filed != {self._cards[position].name for position in named}:
            warn(
                f'"{node.value}" is a name, tag or subtype here, so it does not mean the list\'s category. Rename that.'
            )

    def _warn_of_hidden_name(self, node: Node, in_role: list[str]) -> None:
        names = names_with_words(node.value, (card.name for card in self._game.deck.in_game if card.count))
        if len(names) == 1 and in_role != [fold(names[0])]:
            warn(f'"{node.value}" means a role or category here. For the card "{names[0]}", give its full name.')

    def _name_with(self, text: str) -> str:
        """Return the folded name of which this is a part. A type, or a card that is never drawn, is no such part."""
        is_other = fold(text) in {*type_tags(self._game.name), *(fold(card.name) for card in self.deck.side)}
        if is_other or not (name := self._game.named_in_part(text)):
            raise self._unknown(text)
        return name

    def _of_subtype(self, node: Node, typed: list[Card]) -> set[int]:
        """Return the positions of the cards of a subtype.

        Where a card's faces have the subtype as a tag, the tag tells which face it is.
        """
        word = fold(node.value)
        tag = word.removesuffix(OF_TYPE) + OF_TYPE
        if not node.from_data:
            unknown = [card for card in self.deck.cards if card.subtypes is None or "tags" in card.lacks]
            lacking = tuple(replace(card, lacks=card.lacks | {"tags"}) for card in unknown if card not in typed)
            require_tag(replace(self.deck, cards=lacking), tag, _purpose(node, f'counting "{node.value}"'))
        names = {fold(card.name) for card in typed}
        untagged = names - {fold(card.name) for card in self._known if tag in card.tags}
        if untagged or word != tag:  # the id holds the cards' tags, but not their subtypes
            self._game.aliases[word] = sorted(names)
        ordinary = ((position, card) for position, card in enumerate(self._cards) if position not in self._game.modes)
        return self._matches[tag] | {position for position, card in ordinary if fold(card.name) in untagged}

    def _unknown(self, text: str) -> InputError:
        word = fold(text)
        if any(word == fold(card.name) or word == COMMANDER for card in self.deck.commanders):
            return InputError(f'"{text}" is never drawn (commander).', "Ask with play to cast it.", options=["play"])
        if beside := [card for card in self.deck.side if fold(card.name) == word]:
            return NoSuchCardError(text, f'"{text}" is never drawn ({beside[0].zone}).', "Move it to the main deck.")
        cause = f'no card of the deck "{self.deck.name}" is named or tagged "{text}".'
        if word in type_tags(self.deck.game):  # "land" is no slip for "Island"
            return NoSuchCardError(text, cause, how_to_tag(self.deck, word))
        subtypes = {subtype for card in self._known for subtype in card.subtypes or ()}
        if word + OF_TYPE in subtypes:
            return NoSuchCardError(text, cause, f'For the cards of that subtype, write "{text}{OF_TYPE}".')
        tags = {*self._tags, *self._categories}
        tags |= {role for role in role_words(self.deck) if role != word and nearest(text, [role])}
        remedy = suggest(text, [*(card.name for card in self._known), *tags])
        if nearest(text, [*self._names, *tags]):
            return NoSuchCardError(text, cause, remedy)
        if nearest(text, subtypes):
            return NoSuchCardError(text, cause, suggest(text, subtypes))
        return NoSuchCardError(text, cause, remedy, details=[how_to_tag(self.deck, word)])

    def _refuse_two_names(self, node: Node) -> None:
        quoted = {fold(part.value): part.value for part in node.parts if part.shape == "text"}
        names = [text for word, text in quoted.items() if word in self._names and word not in self._tags]
        if len(names) > 1 and not node.from_data:
            both = f'has("{names[0]}") and has("{names[1]}")'
            raise node.fault("no one card has two names.", f"To hold both, write {both}; for either, use or.")

    def _costing(self, node: Node) -> set[int]:
        if not any(part.value == "cost" and part.shape == "word" for part in node.parts):
            raise node.fault("only cost is compared in a selector.", 'Compare a count outside: count("A") >= 2.')
        numbers = [None if (part.shape, part.value) == ("word", "cost") else _number(part) for part in node.parts]

        def fits(cost: int) -> bool:
            pairs = pairwise(cost if number is None else number for number in numbers)
            return all(COMPARISONS[sign](*pair) for sign, pair in zip(node.value.split(), pairs, strict=True))

        def holds(card: Card) -> bool:
            if card.cost is None and "cost" not in card.lacks and node.from_data and self._payment == "mana":
                return fits(0)  # to another card, one with no mana cost has the mana value 0
            return any(map(fits, [cost_number(card.cost, self._payment)] if card.cost else card.possible_costs))

        # An unknown cost does no harm where every number that it may be gives the same answer.
        unsettled = tuple(card for card in self.deck.cards if len(set(map(fits, card.possible_costs))) != 1)
        if node.from_data:  # a joke card's cost is in the data but is no number, so it matches nothing
            unsettled = tuple(card for card in unsettled if card.reading != "none")
        require(replace(self.deck, cards=unsettled), "cost", _purpose(node, "comparing cost"))
        return {position for position, card in enumerate(self._cards) if holds(card)}


def _has_subtype(card: Card, word: str) -> bool:
    """Return whether a card has a subtype.

    A card with no printed ones, such as one that the user describes, may give them among its tags.
    """
    if card.subtypes:
        return word in card.subtypes
    return word.endswith(OF_TYPE) and word.removesuffix(OF_TYPE) in card.own_tags & card.tags


def _is_in_an_ability(node: Node) -> bool:
    """Return whether the node stands in a card's own abilities, which alone see the tags that other cards add."""
    return node.written is not None and node.written.field == "deck"


def _purpose(node: Node, doing: str) -> str:
    return f"{node.written.place}: {doing}" if node.written else f"{doing} in a card's text"


def _number(node: Node) -> int:
    if node.shape not in ("number", "minus", "sum", "product"):
        raise node.fault("cost is compared with numbers only.", "Give a whole number.")
    parts = list(map(_number, node.parts))
    if node.shape == "number":
        return int(node.value)
    return prod(parts) if node.shape == "product" else sum(parts) * (-1 if node.shape == "minus" else 1)
