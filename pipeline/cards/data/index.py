"""Card data by name and by id, and its file in the user's cache."""

import json
import os
import sqlite3
import weakref
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from pipeline.cards.data.record import Database, Face, Listing, Record, joined
from pipeline.cards.names import fold, name_key
from pipeline.errors import InputError
from pipeline.files.cache import cache_folder

_VERSION = 2
_TABLES = """
    PRAGMA journal_mode = OFF;
    CREATE TABLE about (content TEXT);
    CREATE TABLE records (number INTEGER PRIMARY KEY, content TEXT);
    CREATE TABLE keys (key TEXT PRIMARY KEY, number INTEGER) WITHOUT ROWID;
"""
_NAME, _ID = "n:", "i:"  # the two kinds of key


@dataclass(frozen=True)
class Index:
    game: str | None  # None for the user's own CSV
    tags: list[str]
    size: int
    look_up: Callable[[str], Record | None] = field(repr=False, compare=False)
    records: dict[str, Record] = field(default_factory=dict, repr=False, compare=False)  # unless they stay on disk
    outdated: bool = False  # saved by release 0.1.0, which kept no rules text

    @classmethod
    def of(cls, listings: Iterable[Listing], game: str | None, database: Database | None = None) -> "Index":
        every = _with_families(list(listings), database) if database and database.family_word else list(listings)
        tags = database.tags if database else ()
        records = _by_name(every) | {_ID + _id_key(key): each.record for each in every for key in each.ids}
        known = {tag for each in every for tag in (each.record.tags or "").split(",")}
        return cls(game, sorted({*tags, *known} - {""}), len(every), records.get, records)

    def by_name(self, name: str) -> Record | None:
        return self.look_up(_NAME + name_key(name))

    def by_id(self, card_id: str) -> Record | None:
        return self.look_up(_ID + _id_key(card_id))

    def save(self, path: Path) -> None:
        """By rename, so that the old index stays whole until the new one is."""
        path.parent.mkdir(parents=True, exist_ok=True)
        draft = path.with_name(f".{path.name}.{os.getpid()}")
        try:
            draft.unlink(missing_ok=True)
            self._write(draft)
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)

    def _write(self, path: Path) -> None:
        """SQLite, so that a deck reads its own cards and not the text of all the others."""
        distinct = {id(record): record for record in self.records.values()}
        numbers = {key: number for number, key in enumerate(distinct)}
        about = {"version": _VERSION, "game": self.game, "tags": self.tags, "size": self.size}
        keys = sorted((_storable(key), numbers[id(record)]) for key, record in self.records.items())
        with closing(sqlite3.connect(path)) as file, file:
            file.executescript(_TABLES)
            file.execute("INSERT INTO about VALUES (?)", [_json(about)])
            file.executemany("INSERT INTO records VALUES (?, ?)", enumerate(map(_json, distinct.values())))
            file.executemany("INSERT OR IGNORE INTO keys VALUES (?, ?)", keys)


def index_path(game: str) -> Path:
    return cache_folder() / "cards" / f"{game}.sqlite"


def downloaded(game: str) -> Index | None:
    path = index_path(game)
    for file, opener in ((path, _open), (path.with_suffix(".json"), _open_outdated)):
        if file.is_file():
            with _unless_damaged(file):
                return opener(file)
    return None


def _id_key(card_id: str) -> str:
    return fold(card_id).lstrip("0")


def _with_families(listings: list[Listing], database: Database) -> list[Listing]:
    """has("Dark Magician") must not count that card's whole archetype."""
    names = [each.record.name for each in listings]
    types = {*database.tags, *(tag for each in listings for tag in (each.record.tags or "").split(","))}
    taken = types | {fold(word) for name in names for word in (name, *database.short_names(name))}

    def tagged(listing: Listing) -> Listing:
        families = {fold(family.replace(",", "")) for family in listing.families}
        tags = {f"{tag} {database.family_word}" if tag in taken else tag for tag in families}
        tags.update((listing.record.tags or "").split(","))
        return listing._replace(record=listing.record._replace(tags=joined(tags)))

    return [tagged(each) if each.families else each for each in listings]


def _by_name(listings: Sequence[Listing]) -> dict[str, Record]:
    """Of the cards that answer to a name, those of the best rank."""
    ranks: list[dict[str, Record]] = [{}, {}, {}, {}]
    for each in (each for each in listings if each.by_name):
        for position, name in enumerate((each.record.name, *each.other_names)):
            records, key = ranks[2 * each.minor + bool(position)], _NAME + name_key(name)
            records[key] = _agreed(records[key], each.record) if key in records else each.record
    return ranks[3] | ranks[2] | ranks[1] | ranks[0]


def _agreed(first: Record, other: Record) -> Record:
    """Where cards of one name disagree, the name alone does not tell, and that fact is unknown."""
    unknown: dict[str, Any] = {"cost": None, "provides": None, "tags": None, "faces": (), "identity": "", "zone": ""}
    differing = {key: value for key, value in unknown.items() if getattr(first, key) != getattr(other, key)}
    return first._replace(**differing, id="") if differing else first


def _open(path: Path) -> Index:
    file = sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro&immutable=1", uri=True, check_same_thread=False)

    def look_up(key: str) -> Record | None:
        with _unless_damaged(path):
            query = "SELECT content FROM keys JOIN records USING (number) WHERE key = ?"
            if not (row := file.execute(query, [_storable(key)]).fetchone()):
                return None
            record = Record(*json.loads(row[0]))
            return record._replace(faces=tuple(Face(*face) for face in record.faces))

    weakref.finalize(look_up, file.close)
    about = json.loads(file.execute("SELECT content FROM about").fetchone()[0])
    if about.pop("version") != _VERSION:
        raise ValueError
    return Index(**about, look_up=look_up)


def _open_outdated(path: Path) -> Index:
    content = json.loads(path.read_bytes())
    if content["version"] != 1:
        raise ValueError
    rows = {_NAME: content["names"], _ID: content["ids"]}

    def look_up(key: str) -> Record | None:
        with _unless_damaged(path):
            return Record(*row) if (row := rows[key[:2]].get(key[2:])) else None

    return Index(content["game"], content["tags"], content["size"], look_up, outdated=True)


@contextmanager
def _unless_damaged(path: Path) -> Iterator[None]:
    try:
        yield
    except (sqlite3.Error, OSError, ValueError, KeyError, TypeError, AttributeError):
        remedy = f'Run "deckodds cards update {path.stem}", or delete it.'
        raise InputError("is damaged or from another version.", remedy, place=str(path)) from None


def _storable(key: str) -> str:
    return key.encode(errors="replace").decode()  # SQLite takes no lone surrogate


def _json(content: Any) -> str:
    return json.dumps(content, separators=(",", ":"))
