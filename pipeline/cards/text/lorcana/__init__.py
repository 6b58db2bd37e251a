"""What Lorcana cards do with no opposition: singing, Shift, ink, draws, looks and discounts."""

from pipeline.cards.data.record import Record
from pipeline.cards.deck import Deck
from pipeline.cards.reading import CardText
from pipeline.cards.text.lorcana import free_plays, moves  # noqa: F401  (they fill the table of effects)
from pipeline.cards.text.lorcana.abilities import read_card
from pipeline.cards.text.lorcana.printed import has_trait
from pipeline.cards.text.lorcana.sheet import LorcanaSheet
from pipeline.cards.text.phrase_reader.decks import RecordText, as_record_text, read_in_deck, read_together


def read_effects(record: Record) -> CardText:
    """Read a card by itself. It is read again once its deck is known."""
    return read_together([record], _read)[0] if record.faces else CardText()


def _read(record: Record, topics: frozenset[str]) -> RecordText:
    sheet = LorcanaSheet(record, topics)
    read_card(sheet)
    return as_record_text(sheet, record, _fit)


def _fit(deck: Deck) -> Deck:
    return read_in_deck(deck, _read, has_trait)
