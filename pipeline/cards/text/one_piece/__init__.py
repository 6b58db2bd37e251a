"""What One Piece cards do with no opposition: searchers, draws, plays from the hand and the trash, and DON!!."""

from functools import partial

from pipeline.cards.data.record import Record
from pipeline.cards.deck import LEADER, OF_TYPE, Deck
from pipeline.cards.reading import CardText
from pipeline.cards.text.one_piece import field, piles  # noqa: F401  (they fill the table of effects)
from pipeline.cards.text.one_piece.abilities import read_card
from pipeline.cards.text.one_piece.printed import has_trait
from pipeline.cards.text.one_piece.sheet import OnePieceSheet
from pipeline.cards.text.phrase_reader.decks import RecordText, as_record_text, read_in_deck, read_together, record_of


def read_effects(record: Record) -> CardText:
    """Read a card by itself. It is read again once its deck, and so its Leader, is known."""
    if not record.faces:
        return CardText()
    return read_together([record], partial(_read, record if record.zone == LEADER else None))[0]


def _read(leader: Record | None, record: Record, topics: frozenset[str]) -> RecordText:
    sheet = OnePieceSheet(record, leader, topics)
    read_card(sheet)
    return as_record_text(sheet, record, _fit)


def _fit(deck: Deck) -> Deck:
    leader = next((record_of(card) for card in deck.side if card.zone == LEADER), None)
    return read_in_deck(deck, partial(_read, leader), _has_trait)


def _has_trait(record: Record, trait: str) -> bool:
    """Return whether the card has a trait other than a type. Loading the deck has tagged it with its types."""
    return not trait.endswith(OF_TYPE) and has_trait(record, trait)
