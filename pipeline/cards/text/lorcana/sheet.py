"""A Lorcana card's reading in progress, and the topics by which a deck's cards bear on each other."""

import re

from pipeline.cards.data.record import Record
from pipeline.cards.text.lorcana.printed import kind_of
from pipeline.cards.text.phrase_reader.sheet import Sheet

# These topics say what some card of the deck does.
SHIFTS, EXERTS, READIES, HURTS_OWN, TUCKS = "shifts", "exerts", "readies", "hurts", "tucks"
HURTS_OTHERS, SPARES_DAMAGE, HOLDS_CARDS = "hurts others", "removes or resists damage", "holds cards"
# These say what some card of the deck asks about or triggers on.
INKING, SINGING, TUCKING, CARDS_UNDER, QUESTING, EXERTED = "inking", "singing", "tucking", "under", "quests", "exerted"
DISCARD_PILE, INKWELL, TUCKED_NOW = "discard", "inkwell", "under this turn"

_DRAWBACKS = re.compile(
    r"\b(?:discards?|banish|put|return|can't|instead|otherwise|unless|exert|shuffle)\b", re.IGNORECASE
)


class LorcanaSheet(Sheet):
    def __init__(self, record: Record, topics: frozenset[str]) -> None:
        super().__init__(topics, _DRAWBACKS)
        self.record, self.kind = record, kind_of(record)
        self.subject = "this"  # the pointer to the card that "them" and "that card" mean

    @property
    def own_exerting(self) -> str:
        """Return the topic that some text asks whether this very card is exerted."""
        return f"{EXERTED} {self.record.name}"

    @property
    def is_dry(self) -> str:
        """Return the rule that a character is dry. One that is shifted onto a dry one is given haste."""
        return 'not just_entered or keyword("haste")' if self.matters(SHIFTS) else "not just_entered"
