"""LorcanaJSON's card objects."""

import re
from typing import Any

from pipeline.cards.data.database import Database
from pipeline.cards.data.index import Index
from pipeline.cards.data.record import Face, Listing, Record, joined, printed_number
from pipeline.cards.entry import Entry
from pipeline.language.names import fold, name_key

_INKS = ("amber", "amethyst", "emerald", "ruby", "sapphire", "steel")
_LATEST = "latest "  # with a name, the id of its last printing in the data
VERSION_MARK = re.compile(r" [-–—] ")
_VERSION_COMMA = re.compile(r", ?(?! ?[JS]r\b)", re.IGNORECASE)


def read_card(card: dict[str, Any]) -> Listing:
    name, cost, subtypes = card["fullName"], str(int(card["cost"])), card.get("subtypes") or []
    inks = {*fold(card.get("color") or "").split("-")} - {""}
    tags = {fold(card["type"]), *inks} | ({"inkable"} if card["inkwell"] else set())
    tags |= {"song"} & {*map(fold, subtypes)}
    lines = card.get("fullTextSections") or [card.get("fullText") or ""]
    text = "\n".join(" ".join(line.split()) for line in lines)  # without the breaks of the printed card
    body = (printed_number(card.get(key)) for key in ("strength", "willpower"))
    face = Face(name, " • ".join([card["type"], *subtypes]), cost, text, *body)
    record = Record(name, cost, "", joined(tags), faces=(face,))
    families = tuple(word for word in subtypes if fold(word) != "song")
    # The cards of the co-operative quests have no ink, and borrow names.
    ids = (_LATEST + name,) if inks else ()
    return Listing(record, ids, other_names=(_bare(name),), minor=not inks, families=families)


def _subtypes(record: Record) -> list[str] | None:
    return record.faces[0].types.split(" • ")[1:] if record.faces else None


def plain_name(name: str) -> str:
    """Return a name with a plain dash before its version. Sites use any dash or a comma there."""
    return (VERSION_MARK if VERSION_MARK.search(name) else _VERSION_COMMA).sub(" - ", name, count=1)


def short_names(name: str) -> list[str]:
    """Return the character's name, to which every version answers, and the other spellings of the full name."""
    character, *version = VERSION_MARK.split(name, maxsplit=1)
    return [character, f"{character} - {version[0]}", f"{character}, {version[0]}"] if version else []


def _bare(name: str) -> str:
    """Return a name without dashes and other punctuation, in which sites differ."""
    return " ".join(re.sub(r"[^\w\s]", "", name_key(name)).split())


def _find(index: Index, entry: Entry) -> Record | None:
    """Find a card, with the text of its latest printing, since a reprint is often worded a little differently."""
    record = index.by_name(entry.name) or index.by_name(_bare(entry.name))
    if record and not record.faces and None not in (record.cost, record.tags):
        latest = index.by_id(_LATEST + record.name)
        return record._replace(faces=latest.faces) if latest else record
    return record


DATABASE = Database(
    source="LorcanaJSON",
    address="https://lorcanajson.org/files/current/en/allCards.json",
    marks=("inkwell",),
    tags=("character", "action", "item", "location", "song", "inkable", *_INKS),
    read_card=read_card,
    find=_find,
    subtypes=_subtypes,
    family_word="classification",
    plain_name=plain_name,
    short_names=short_names,
)
