"""A deck's distinct costs, each with its cards, its turn on the curve and its parts; and the sources that pay them."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from pipeline.answers.aims.spending import WORD_BY_PAYMENT
from pipeline.cards.deck import Card, Deck
from pipeline.cards.missing import require
from pipeline.errors import InputError
from pipeline.language.cost import ANY_COLOUR, Cost, Symbol
from pipeline.rules.builder import Builder
from pipeline.rules.casting import DEPLETED, POWER
from pipeline.rules.paying import COLOURS, can_pay, pays
from pipeline.rules.ruleset import Payment

LAND, SOMETIMES_DEPLETED = "land", "sometimes depleted"
ALL = "all"

_NEVER_PLAYED = ("maybeboard", "tokens")
_PHYREXIAN, _SNOW = "P", "S"


@dataclass(frozen=True)
class DeckCost:
    """One distinct cost of a deck, with the cards that have it."""

    cost: Cost
    cards: tuple[Card, ...]
    amount: int  # the least power or mana that pays it
    parts: dict[str, Cost]  # by name: "3 power", "FF"

    @property
    def turn(self) -> int:
        """The turn on curve: the first on which one source a turn can pay the cost."""
        return max(1, self.amount)


def playable(deck: Deck) -> list[Card]:
    return [card for card in (*deck.cards, *deck.side) if card.count and card.zone not in _NEVER_PLAYED]


def costs_of(deck: Deck, payment: Payment) -> list[DeckCost]:
    """Return the deck's costs in the order of the curve. Costs that differ only in the order of symbols are one."""
    _check_sources(deck, payment)
    holders: dict[Cost, list[Card]] = defaultdict(list)
    for card in playable(deck):
        if card.cost:
            holders[_in_order(card.cost, payment)].append(card)
    if not holders:
        raise InputError("no card has a cost.", 'Give its spells one, as in "cost: 3".', field="deck", place=deck.name)
    wanted = [_deck_cost(deck, cost, cards, payment) for cost, cards in holders.items()]
    return sorted(wanted, key=lambda each: (each.amount, len(each.cost.symbols), _ranks(each.cost, payment)))


def rank(symbol: Symbol, payment: Payment) -> tuple[int, list[int]]:
    """Return a key that sorts symbols as players do: by colour, with choices last."""
    return len(symbol), [(COLOURS[payment] + letter).index(letter) * 128 + ord(letter) for letter in symbol]


def _ranks(cost: Cost, payment: Payment) -> list[tuple[int, list[int]]]:
    return [rank(symbol, payment) for symbol in cost.symbols]


def _in_order(cost: Cost, payment: Payment) -> Cost:
    symbols = [tuple(sorted(symbol, key=lambda letter: rank((letter,), payment))) for symbol in cost.symbols]
    return Cost(cost.number, tuple(sorted(symbols, key=lambda symbol: rank(symbol, payment))))


def _deck_cost(deck: Deck, in_order: Cost, cards: list[Card], payment: Payment) -> DeckCost:
    cost = (cards[0].cost or in_order) if payment == "mana" else in_order
    try:
        can_pay(Builder(), cost, [card for card in deck.cards if card.count], payment)
    except InputError as error:
        raise error.within(f'{deck.name}, "{cards[0].name}"', "deck") from None
    amount, coloured = cost.number, list(cost.symbols)
    if payment == "mana":
        paid = [symbol for symbol in cost.symbols if symbol != (ANY_COLOUR,) and _PHYREXIAN not in symbol]
        amount, coloured = amount + len(paid), [symbol for symbol in paid if symbol != (_SNOW,)]
    parts = {f"{amount} {WORD_BY_PAYMENT[payment]}": Cost(amount)} if amount else {}
    colours = [Cost(0, (symbol,) * times) for symbol, times in Counter(coloured).items()]
    return DeckCost(cost, tuple(cards), amount, parts | {str(part): part for part in colours})


def _check_sources(deck: Deck, payment: Payment) -> None:
    require(deck, "provides", "the table of costs")
    drawn = [card for card in deck.cards if card.count]
    if not any(card.provides for card in drawn):
        example = "1F" if payment == "influence" else "W"
        remedy = f'Give its sources a key like "provides: {example}".'
        raise InputError("no card provides anything.", remedy, field="deck", place=deck.name)
    try:
        can_pay(Builder(), Cost(), drawn, payment)
    except InputError as error:
        raise error.within(deck.name, "deck") from None


Sources = dict[str, dict[str, int]]  # by colour, then by sort of card; both have an entry for all


def count_sources(deck: Deck, costs: Sequence[Cost], payment: Payment) -> Sources:
    """Count the sources of each colour.

    A card counts once for each colour that it can give, whatever the amount, and whether or not by choice.
    """
    gives = {card: card.provides.symbols for card in deck.cards if card.count and card.provides}
    provided = {letter for symbols in gives.values() for symbol in symbols for letter in symbol}
    asked = {letter for cost in costs for symbol in cost.symbols for letter in symbol}
    colours = (provided - {ANY_COLOUR}) | (asked & set(COLOURS[payment]))
    holders = {
        colour: [card for card in gives if any(pays(given, frozenset(colour), payment) for given in gives[card])]
        for colour in sorted(colours, key=lambda colour: rank((colour,), payment))
    }
    return {colour: _by_sort(cards, payment) for colour, cards in (holders | {ALL: list(gives)}).items()}


def _by_sort(cards: Sequence[Card], payment: Payment) -> dict[str, int]:
    counts: Counter[str] = Counter()
    for card in cards:
        counts[_sort_of(card, payment)] += card.count
    sorts = ["lands"] if payment == "mana" else ["undepleted", SOMETIMES_DEPLETED, DEPLETED]
    return {ALL: counts.total()} | {sort: counts[sort] for sort in [*sorts, "other cards"]}


def _sort_of(card: Card, payment: Payment) -> str:
    if (LAND if payment == "mana" else POWER) not in card.tags:
        return "other cards"
    if payment == "mana":
        return "lands"
    return next((tag for tag in (DEPLETED, SOMETIMES_DEPLETED) if tag in card.tags), "undepleted")
