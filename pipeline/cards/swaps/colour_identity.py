"""The cards that a Magic commander does not allow in its deck."""

from pipeline.cards.deck import Card, Deck


def outside_colour_identity(deck: Deck) -> list[str]:
    """Return the names of the cards outside the commanders' colour identity, or none if the data lacks a commander."""
    if deck.game != "magic" or not deck.commanders or not all(card.text.in_data for card in deck.commanders):
        return []
    allowed = set[str]().union(*map(_identity, deck.commanders))
    return [card.name for card in deck.cards if card.count and _identity(card) - allowed]


def _identity(card: Card) -> set[str]:
    return set(record.details.get("color_identity", ())) if (record := card.text.in_data) else set()
