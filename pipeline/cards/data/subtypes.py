"""The words by which a rule selects a card's printed subtypes."""

from pipeline.cards.data.database import Database
from pipeline.cards.data.index import Index
from pipeline.cards.data.record import Record
from pipeline.cards.deck import OF_TYPE
from pipeline.language.names import fold


def subtype_words(record: Record, index: Index, database: Database) -> frozenset[str] | None:
    """Return the words for a card's subtypes, such as "vampire type" and "vampire", or None if they are unknown.

    The bare word is left out where the data gives it another meaning: has("Island") must not count dual lands, even in
    a deck that has no Island.
    """
    if (printed := database.subtypes(record)) is None:
        return None
    subtypes = {fold(subtype.replace(",", "")) for subtype in printed}

    def is_taken(word: str) -> bool:
        return word in index.tags or f"{word} {database.family_word}" in index.tags or bool(index.by_name(word))

    return frozenset({word + OF_TYPE for word in subtypes} | {word for word in subtypes if not is_taken(word)})
