"""What the program knows of one game's card database: where it is, and how its cards are read and found."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Protocol

from pipeline.cards.data.index import Index
from pipeline.cards.data.record import Listing, Record, joined
from pipeline.cards.deck import Card
from pipeline.cards.entry import Entry
from pipeline.language.names import fold


class AskJson(Protocol):
    def __call__(self, url: str, query: str | None = None) -> Any: ...


# A caution for the user, and the cards that it is about.
Caution = tuple[str, list[Card]]


def by_id_or_name(index: Index, entry: Entry) -> Record | None:
    return (index.by_id(entry.id) if entry.id else None) or index.by_name(entry.name)


@dataclass(frozen=True)
class Database:
    """The address of one game's card data, and the functions that read and search it."""

    source: str  # who publishes it
    address: str
    marks: tuple[str, ...]  # a card that has any of these keys is from this database
    tags: tuple[str, ...]  # the types, which are tags of the data even where no card in it has them
    read_card: Callable[[dict[str, Any]], Listing | None]
    # It returns the cards themselves, or the address of their file. Without it the address is the file's.
    download: Callable[[AskJson, str], list[Any] | str] | None = None
    # It returns the cards of a file, with what they need from each other and from the files beside it.
    complete: Callable[[Iterator[Any], Path], Iterator[Any]] | None = None
    find: Callable[[Index, Entry], Record | None] = by_id_or_name
    plain_name: Callable[[str], str] = str  # one spelling for the names that are one card, with or without data
    short_names: Callable[[str], list[str]] = lambda name: []  # other names that a rule may use for a card
    import_name: Callable[[str, Record], str] = lambda name, record: ""  # how the game's client spells a listed name
    next_ids: Callable[[str], tuple[str, ...]] = lambda card_id: ()  # likely other artworks of the same card
    subtypes: Callable[[Record], Iterable[str] | None] = lambda record: ()  # None where the record does not tell
    family_word: str = ""  # follows a family's tag where that is also a card's name
    # It is given all the drawn cards, and the records of those whose provides is the data's.
    cautions: Callable[[Sequence[Card], Mapping[str, Record]], list[Caution]] = lambda cards, records: []

    def index(self, listings: Iterable[Listing], game: str) -> Index:
        every = _with_families(list(listings), self) if self.family_word else listings
        return Index.of(every, game, self.tags)


def _with_families(listings: list[Listing], database: Database) -> list[Listing]:
    """Add each card's families to its tags, with the database's word after any that is also a name or a type.

    Without that word, has("Dark Magician") would count that card's whole archetype.
    """
    names = [each.record.name for each in listings]
    types = {*database.tags, *(tag for each in listings for tag in (each.record.tags or "").split(","))}
    taken = types | {fold(word) for name in names for word in (name, *database.short_names(name))}

    def tagged(listing: Listing) -> Listing:
        families = {fold(family.replace(",", "")) for family in listing.families}
        tags = {f"{tag} {database.family_word}" if tag in taken else tag for tag in families}
        tags.update((listing.record.tags or "").split(","))
        return listing._replace(record=listing.record._replace(tags=joined(tags)))

    return [tagged(each) if each.families else each for each in listings]
