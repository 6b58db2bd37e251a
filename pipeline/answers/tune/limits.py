"""How many copies of a card a deck may hold, by the ruleset and by what the card data tells."""

import re

from pipeline.cards.deck import Card, Deck
from pipeline.cards.games import GAMES
from pipeline.language.names import fold
from pipeline.rules.ruleset import Ruleset

ONE_OF_ALL = ("ace spec", "radiant")  # a Pokemon deck holds one card with each of these marks, whatever its name

_ANY_NUMBER = re.compile(
    r"deck can have any number of cards named|have any number of this card in your deck"
    r"|have as many of this card in your deck as you like"
)
_UP_TO = re.compile(r"deck can have (?:up to|only) (\w+) cards? named")
_NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")


def most_copies(card: Card, deck: Deck, ruleset: Ruleset) -> int | None:
    """Return the most copies of a card that the deck may hold, or None if there is no limit.

    A card that is past its limit already stands for several, or is an exception, and so has none.
    """
    limit, game = ruleset.copies, GAMES.get(deck.game or ruleset.game or "")
    by_name = card.provides and game and game.telltale and game.telltale.search(card.name)  # a basic without its tag
    text = card.text.printed_text.lower()
    if limit is None or by_name or _ANY_NUMBER.search(text) or not card.tags.isdisjoint(map(fold, limit.exempt)):
        return None
    most = limit.most
    if (printed := _UP_TO.search(text)) and printed[1] in _NUMBERS:
        most = _NUMBERS.index(printed[1]) + 1
    elif marks_of(card) or (card.text.in_data and card.text.in_data.details.get("one_in_a_deck")):
        most = 1
    return most if card.count <= most else None


def marks_of(card: Card) -> set[str]:
    """Return the card's marks, such as ACE SPEC, of which a deck may hold one card in all."""
    return {mark for mark in ONE_OF_ALL if {mark, f"{mark} type"} & {*card.tags, *(card.subtypes or ())}}
