"""How much of a deck's text is read."""

from math import floor
from typing import NamedTuple

from pipeline.cards.deck import Card, Deck
from pipeline.cards.text import as_read


class ShareRead(NamedTuple):
    """Counts of the cards that can be drawn, the commanders and the leaders. The sideboard is left out."""

    copies: int  # that are read whole, are plain, or are described by the user
    of: int

    @property
    def share(self) -> float:
        return self.copies / self.of

    def __str__(self) -> str:
        return f"Text read in full: {self.copies} of {self.of} cards, {floor(100 * self.copies / self.of)}%."


def share_read(deck: Deck) -> ShareRead | None:
    """Count the cards that are read. Return None for a deck that the user wrote out or that has no card data."""
    deck = as_read(deck)
    cards = deck.in_game
    if not cards or all(card.reading == "unknown" or card.own_keys - {"provides"} for card in cards):
        return None
    return ShareRead(sum(card.count for card in cards if is_read(card)), sum(card.count for card in cards))


def is_read(card: Card) -> bool:
    return card.reading in ("whole", "plain") or (card.reading == "unknown" and not card.lacks)
