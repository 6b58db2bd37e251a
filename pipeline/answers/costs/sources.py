"""How many cards can give each colour, and how soon."""

from collections import Counter
from collections.abc import Sequence

from pipeline.answers.costs.wanted import Wanted, rank
from pipeline.cards.cost import ANY_COLOUR
from pipeline.cards.deck import Card, Deck
from pipeline.rules.casting import DEPLETED, POWER
from pipeline.rules.paying import COLOURS, pays
from pipeline.rules.ruleset import Payment

LAND, SOMETIMES_DEPLETED = "land", "sometimes depleted"
ALL = "all"

Sources = dict[str, dict[str, int]]  # by colour, then by sort of card; both have an entry for all


def count_sources(deck: Deck, wanted: Sequence[Wanted], payment: Payment) -> Sources:
    """A card counts once for each colour that it can give, whatever the amount, and whether or not by choice."""
    gives = {card: card.provides.symbols for card in deck.cards if card.count and card.provides}
    provided = {letter for symbols in gives.values() for symbol in symbols for letter in symbol}
    asked = {letter for each in wanted for symbol in each.cost.symbols for letter in symbol}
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
