"""Take a few cards that the card data lacks for blanks, so that they do not stop a whole page."""

from dataclasses import replace

from pipeline.cards.deck import Card, Deck

NO_DATA = "There is no card data for it, so it is taken for a blank."

_MOST_BLANKS = 0.15  # a share of the deck; with more, an answer would say little about the real deck


def with_blanks(deck: Deck, most: float = _MOST_BLANKS) -> Deck:
    """Return the deck with the cards that its card data lacks taken for blanks, up to the share `most` of it."""
    unknown = sum(card.count for card in deck.cards if _has_no_data(card))
    if not deck.data_tags or unknown > most * deck.size:
        return deck
    if not any(_has_no_data(card) and not is_blank(card) for card in (*deck.cards, *deck.side)):
        return deck
    cards, side, commanders = (tuple(map(_as_blank, each)) for each in (deck.cards, deck.side, deck.commanders))
    return replace(deck, cards=cards, side=side, commanders=commanders)


def is_blank(card: Card) -> bool:
    """Return whether `with_blanks` took this card for a blank. No rule is refused for what such a card lacks."""
    return NO_DATA in card.text.unread


def _has_no_data(card: Card) -> bool:
    return card.reading == "unknown" and "tags" in card.lacks


def _as_blank(card: Card) -> Card:
    return replace(card, text=replace(card.text, unread=(NO_DATA,))) if _has_no_data(card) else card
