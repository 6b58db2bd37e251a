"""What cards do, read from their rules text. Each game has a reader that turns a Record into a CardText."""

from collections.abc import Callable
from copy import copy
from dataclasses import replace
from functools import lru_cache

from pipeline.cards.blanks import with_blanks
from pipeline.cards.deck import Card, Deck
from pipeline.cards.reading import CardText
from pipeline.cards.text.locks import STOPS_DRAWS, locked
from pipeline.language.abilities import Mode
from pipeline.language.cost import Cost
from pipeline.language.names import fold


def as_read(deck: Deck) -> Deck:
    """Return the deck with each card read in view of the others, and with the tokens that they create."""
    done = _as_read(_SameCards(deck))
    return replace(deck, cards=done.cards, side=done.side, commanders=done.commanders)


def as_played(deck: Deck) -> Deck:
    """Return the deck as it is read, with what its cards forbid others, and a few cards without data as blanks.

    Only a question with play uses this deck, so no other question needs a reader.
    """
    raise_any_fault(deck)
    deck = with_blanks(as_read(deck))
    has_lock = deck.game == "yugioh" and any(STOPS_DRAWS in card.tags for card in (*deck.cards, *deck.side))
    return with_cards(deck, locked) if has_lock else deck


def raise_any_fault(deck: Deck) -> None:
    """Raise the first error in the text of an effect. Loading the deck stores such errors and goes on."""
    for fault in filter(None, (card.fault for card in (*deck.cards, *deck.side))):
        raise copy(fault)


class _SameCards:
    """A cache key for decks that hold the very same card objects.

    Equality would not do, since equal cards may differ in fields that are not compared.
    """

    def __init__(self, deck: Deck) -> None:
        self.deck = deck
        self._key = id(deck.cards), id(deck.side), id(deck.commanders), deck.size, deck.multiplayer

    def __hash__(self) -> int:
        return hash(self._key)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _SameCards) and self._key == other._key


@lru_cache(maxsize=8)
def _as_read(same: _SameCards) -> Deck:
    """Read the deck's cards together. The result is cached, since a check asks a hundred questions of one deck."""
    deck = same.deck
    for fit in dict.fromkeys(card.text.fit for card in (*deck.cards, *deck.side) if card.text.fit):
        deck = fit(deck)
    loaded = {(card.name, card.zone): card.text for card in (*same.deck.cards, *same.deck.side)}
    deck = with_cards(deck, lambda card: _as_loaded(card, loaded.get((card.name, card.zone), card.text)))
    every = (*deck.cards, *deck.side)
    named = {fold(card.name) for card in deck.cards}
    tokens = {fold(token.name): token for card in every for token in card.text.tokens}
    created = [_token(token) for name, token in sorted(tokens.items()) if name not in named]
    return with_cards(replace(deck, cards=(*deck.cards, *created)), _played)


def seated(deck: Deck, *, first_draws: bool) -> Deck:
    """Return the deck marked as multiplayer or not. In Magic, only a game of two has the first player skip a draw."""
    return replace(deck, multiplayer=first_draws)


def with_cards(deck: Deck, change: Callable[[Card], Card]) -> Deck:
    cards, side, commanders = (tuple(map(change, each)) for each in (deck.cards, deck.side, deck.commanders))
    return replace(deck, cards=cards, side=side, commanders=commanders)


def taken_for_granted(deck: Deck) -> list[str]:
    """Return the sentences that the readings of this deck's cards assume, each once."""
    deck = as_read(deck)
    return sorted({each for card in deck.in_game for each in card.text.assumes})


def _as_loaded(card: Card, loaded: CardText) -> Card:
    """Return the card with its record and its number of copies, which are lost when it is read again."""
    if card.text is loaded:
        return card
    return replace(card, text=replace(card.text, in_data=loaded.in_data, copies=loaded.copies))


def _played(card: Card) -> Card:
    text = card.text
    if text.fit:
        card = replace(card, text=replace(text, fit=None))
    if text.provides is not None:
        card = replace(card, provides=None if text.provides == Cost() else text.provides)
    return replace(card, tags=card.tags | text.tags) if text.tags else card


def _token(token: Mode) -> Card:
    return Card(token.name, 0, token.cost, token.provides, token.tags, effects=token.effects, reading="whole")
