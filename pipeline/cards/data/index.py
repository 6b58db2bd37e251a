"""Card data by name and by id, and its file in the user's cache.

The file is SQLite, so that a deck reads its own cards and not the text of all the others. It is one table of numbered
rows: a header, the buckets of a hash table from keys to row numbers, and the records. Every row that a lookup asks for
must exist and match its checksum, which covers its number too. So even "no such card" is a verified answer.
"""

import json
import sqlite3
import weakref
import zlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from pipeline.atomic import write_whole
from pipeline.cards.data.record import Face, Listing, Record
from pipeline.errors import InputError, RunError
from pipeline.files.cache import cache_folder
from pipeline.language.names import fold, name_key

_VERSION = 3
_TABLE = "PRAGMA journal_mode = OFF; CREATE TABLE rows (number INTEGER PRIMARY KEY, checksum INTEGER, content BLOB);"
_KEYS_PER_BUCKET = 8
_NAME, _ID = "n:", "i:"  # the two kinds of key


@dataclass(frozen=True)
class Index:
    game: str | None  # None for the user's own CSV
    tags: list[str]
    size: int
    look_up: Callable[[str], Record | None] = field(repr=False, compare=False)
    records: dict[str, Record] = field(default_factory=dict, repr=False, compare=False)  # empty for an index on disk
    keys: Callable[[], Iterable[str]] | None = field(
        default=None, repr=False, compare=False
    )  # only for an index on disk

    @classmethod
    def of(cls, listings: Iterable[Listing], game: str | None, tags: Sequence[str] = ()) -> "Index":
        every = list(listings)
        records = _by_name(every) | {_ID + _id_key(key): each.record for each in every for key in each.ids}
        known = {tag for each in every for tag in (each.record.tags or "").split(",")}
        return cls(game, sorted({*tags, *known} - {""}), len(every), records.get, records)

    def by_name(self, name: str) -> Record | None:
        return self.look_up(_NAME + name_key(name))

    def by_id(self, card_id: str) -> Record | None:
        return self.look_up(_ID + _id_key(card_id))

    def names(self) -> list[str]:
        """Return every name that `by_name` knows, in the form of `name_key`."""
        keys = self.keys() if self.keys else self.records
        return sorted(key.removeprefix(_NAME) for key in keys if key.startswith(_NAME))

    def ids(self) -> list[str]:
        """Return every id that `by_id` knows, folded."""
        keys = self.keys() if self.keys else self.records
        return sorted(key.removeprefix(_ID) for key in keys if key.startswith(_ID))

    def save(self, path: Path) -> None:
        """Replace the file at `path`. The old index stays whole until the new one is."""
        remedy = "Free some space there, or set DECKODDS_CACHE to another folder."
        write_whole(path, self._as_sqlite(), remedy=remedy)
        with suppress(OSError):
            path.with_suffix(".json").unlink()

    def _as_sqlite(self) -> bytes:
        buckets: list[dict[str, int]] = [{} for _ in range(len(self.records) // _KEYS_PER_BUCKET + 1)]
        distinct = {id(record): record for record in self.records.values()}
        numbers = {key: number for number, key in enumerate(distinct, start=1 + len(buckets))}
        for key, record in self.records.items():
            buckets[_bucket(key, len(buckets))][key] = numbers[id(record)]
        header = {"version": _VERSION, "buckets": len(buckets), "game": self.game, "tags": self.tags, "size": self.size}
        contents = (json.dumps(each, separators=(",", ":")).encode() for each in (header, *buckets, *distinct.values()))
        rows = ((number, zlib.crc32(content, number), content) for number, content in enumerate(contents))
        try:
            with TemporaryDirectory(prefix="deckodds-") as folder:
                with closing(sqlite3.connect(path := Path(folder, "index"))) as file, file:
                    file.executescript(_TABLE)
                    file.executemany("INSERT INTO rows VALUES (?, ?, ?)", rows)
                return path.read_bytes()
        except (OSError, sqlite3.Error) as error:
            raise RunError(
                f"The index cannot be built ({error}).", "Free some space in the temporary folder."
            ) from None


def index_path(game: str) -> Path:
    return cache_folder() / "cards" / f"{game}.sqlite"


def downloaded(game: str) -> Index | None:
    """Return the game's index, or None if there is none. One that cannot be used raises, and is never passed over."""
    path = index_path(game)
    if path.is_file():
        with _unless_damaged(path):
            return _open(path)
    if (earlier := path.with_suffix(".json")).is_file():
        raise _unusable(earlier)
    return None


def _id_key(card_id: str) -> str:
    return fold(card_id).lstrip("0")


def _by_name(listings: Sequence[Listing]) -> dict[str, Record]:
    """Return the records by name. Of several cards that answer to a name, those of the best rank win."""
    ranks: list[dict[str, Record]] = [{}, {}, {}, {}]
    for each in (each for each in listings if each.by_name):
        for position, name in enumerate((each.record.name, *each.other_names)):
            records, key = ranks[2 * each.minor + bool(position)], _NAME + name_key(name)
            records[key] = _agreed(records[key], each.record) if key in records else each.record
    return ranks[3] | ranks[2] | ranks[1] | ranks[0]


def _agreed(first: Record, other: Record) -> Record:
    """Merge two records of one name. A fact on which they differ is unknown, since the name alone does not tell."""
    unknown: dict[str, Any] = {"cost": None, "provides": None, "tags": None, "faces": (), "identity": "", "zone": ""}
    differing = {key: value for key, value in unknown.items() if getattr(first, key) != getattr(other, key)}
    return first._replace(**differing, id="") if differing else first


def _bucket(key: str, buckets: int) -> int:
    return zlib.crc32(key.encode(errors="replace")) % buckets


def _open(path: Path) -> Index:
    file = sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro&immutable=1", uri=True, check_same_thread=False)

    def read(number: int) -> Any:
        [(checksum, content)] = file.execute("SELECT checksum, content FROM rows WHERE number = ?", [number])
        if checksum != zlib.crc32(content, number):
            raise ValueError
        return json.loads(content)

    def look_up(key: str) -> Record | None:
        with _unless_damaged(path):
            if (number := read(1 + _bucket(key, header["buckets"])).get(key)) is None:
                return None
            record = Record(*read(number))
            return record._replace(faces=tuple(Face(*face) for face in record.faces))

    def keys() -> list[str]:
        with _unless_damaged(path):
            return [key for bucket in range(header["buckets"]) for key in read(1 + bucket)]

    weakref.finalize(look_up, file.close)
    header = read(0)
    if header["version"] != _VERSION:
        raise ValueError
    return Index(header["game"], header["tags"], header["size"], look_up, keys=keys)


@contextmanager
def _unless_damaged(path: Path) -> Iterator[None]:
    try:
        yield
    except (sqlite3.Error, OSError, ValueError, TypeError, MemoryError):  # SQLite may believe a damaged length
        raise _unusable(path) from None


def _unusable(path: Path) -> InputError:
    remedy = f'Run "deckodds cards update {path.stem}", or delete it.'
    return InputError("is damaged, or from another release.", remedy, place=str(path))
