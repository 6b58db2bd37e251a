"""What cards do, read from their rules text. Each game has a reader that turns a Record into a CardText."""

from dataclasses import replace

from pipeline.cards.cost import Cost
from pipeline.cards.deck import Card, Deck
from pipeline.cards.effects import Mode
from pipeline.cards.names import fold


def as_played(deck: Deck) -> Deck:
    """The deck with all that its cards' text adds. Only play sees this, so no other answer hangs on a reader."""
    named = {fold(card.name) for card in deck.cards}
    tokens = {fold(token.name): token for card in (*deck.cards, *deck.side) for token in card.text.tokens}
    created = [_token(token) for name, token in sorted(tokens.items()) if name not in named]
    return replace(
        deck,
        cards=(*map(_played, deck.cards), *created),
        side=tuple(map(_played, deck.side)),
        commanders=tuple(map(_played, deck.commanders)),
    )


def taken_for_granted(deck: Deck) -> list[str]:
    """What the readings of this deck's cards assume, each thing once."""
    return sorted({each for card in (*deck.commanders, *deck.cards) if card.count for each in card.text.assumes})


def _played(card: Card) -> Card:
    text = card.text
    if text.provides is not None:
        card = replace(card, provides=None if text.provides == Cost() else text.provides)
    return replace(card, tags=card.tags | text.tags) if text.tags else card


def _token(token: Mode) -> Card:
    effects = replace(token.effects, from_data=True)
    return Card(token.name, 0, token.cost, token.provides, token.tags, effects=effects, reading="whole")
