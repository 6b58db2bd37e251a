"""Card data from a file: tell whose it is, and index it."""

import gzip
import io
import json
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from itertools import chain
from pathlib import Path
from typing import Any

from pipeline.cards.columns import CARD_COLUMNS, empty_facts, row_facts
from pipeline.cards.data.database import Database
from pipeline.cards.data.index import Index
from pipeline.cards.data.record import Listing, Record, joined
from pipeline.cards.games import GAMES
from pipeline.errors import InputError, listing
from pipeline.files.table import Row, read_table
from pipeline.files.text import decode
from pipeline.language.names import name_key
from pipeline.progress import stop_if_cancelled

_MOST_BYTES = 1_000_000_000
_LONGEST_CARD = 1_000_000
_WRAPPERS = ("records", "data", "cards")  # the keys under which a database holds its cards
_OWN_COLUMNS = CARD_COLUMNS | {"id": ("id", "card id", "passcode")}
_DAMAGE = (gzip.BadGzipFile, EOFError, zlib.error, json.JSONDecodeError, UnicodeDecodeError, RecursionError)


_indexed = ContextVar[dict[Path, Index] | None]("card data that is indexed already", default=None)


@contextmanager
def card_data_read_once() -> Iterator[None]:
    """Index each file of card data only once inside the block, however many decks are read with it."""
    token = _indexed.set({})
    try:
        yield
    finally:
        _indexed.reset(token)


def read_card_data(path: Path, place: str | None = None) -> Index:
    """Index a file of JSON, JSON Lines or CSV, gzipped or not, or a folder of JSON files."""
    if (indexed := _indexed.get()) is None:
        indexed = {}
    if path not in indexed:
        indexed[path] = _read_path(path, place or str(path))
    return indexed[path]


def _read_path(path: Path, place: str) -> Index:
    try:
        path = path.expanduser()
        if path.is_dir():
            files = sorted(path.glob("*.json"))
            cards = chain.from_iterable(_cards_in(_text(file.read_bytes(), str(file))) for file in files)
            return index_cards(cards, place, path)
        with path.open("rb") as file:
            stream = gzip.GzipFile(fileobj=file) if file.peek(2).startswith(b"\x1f\x8b") else file
            return _read(stream, place, path.parent)
    except _DAMAGE as error:
        cause = f"is cut short or damaged ({error})."
        raise InputError(cause, "Download it again.", place=place, field="cards") from None
    except OSError as error:
        raise InputError(f"cannot be read ({error.strerror}).", "Check the path.", place=place, field="cards") from None


def index_cards(cards: Iterable[Any], place: str, folder: Path | None = None) -> Index:
    cards = iter(cards)
    first = next(cards, None)
    keys = first.keys() if isinstance(first, dict) else set()
    for game in GAMES.values():
        if keys & {*game.data.marks}:
            cards = chain([first], cards)
            if folder and game.data.complete:
                cards = game.data.complete(cards, folder)
            return game.data.index(_listings(cards, game.data, place), game.key)
    if isinstance(first, dict) and first.get("object") == "bulk_data":
        raise InputError(
            "is a list of downloads, not cards.", "Give the oracle_cards file.", place=place, field="cards"
        )
    raise _not_card_data("holds no cards of a known database.", place)


def _not_card_data(cause: str, place: str) -> InputError:
    details = [
        f"Databases: {listing(game.data.source for game in GAMES.values())}.",
        "A CSV has the column Name, and any of Id, Cost, Provides and Tags.",
    ]
    return InputError(
        cause, "Give a database's file, or a CSV of your own.", place=place, field="cards", details=details
    )


def _read(stream: io.BufferedIOBase, place: str, folder: Path) -> Index:
    start = stream.readline(_LONGEST_CARD)
    if first := _whole_card(start):
        # JSON Lines: a card at a time, since such a file may unpack to hundreds of megabytes.
        return index_cards(chain([first], (json.loads(line) for line in stream if line.strip())), place, folder)
    text = _text(start + stream.read(_MOST_BYTES), place)
    if text.lstrip().startswith(("[", "{")):
        return index_cards(_cards_in(text), place, folder)
    return _read_own_table(text, place)


def _text(raw: bytes, place: str) -> str:
    if len(raw) > _MOST_BYTES:
        cause = f"is past the limit of {_MOST_BYTES:,} bytes."
        raise InputError(cause, "Give a smaller file, or JSON Lines.", place=place, field="cards")
    return decode(raw, place)


def _whole_card(line: bytes) -> dict[str, Any] | None:
    try:
        content = json.loads(line) if line.removeprefix(b"\xef\xbb\xbf").startswith(b"{") else None
    except ValueError:
        return None
    return content if content and _unwrapped(content) == [content] else None


def _cards_in(text: str) -> Iterator[Any]:
    """Yield the cards of one JSON value or several: arrays, the pages of an API, or single cards."""
    decoder, position = json.JSONDecoder(), 0
    while position < len(text):
        if text[position].isspace():
            position += 1
            continue
        content, position = decoder.raw_decode(text, position)
        yield from _unwrapped(content)


def _unwrapped(content: Any) -> list[Any]:
    if not isinstance(content, dict):
        return content if isinstance(content, list) else [content]
    if wrapper := next((key for key in _WRAPPERS if key in content), None):
        return _unwrapped(content[wrapper] or [])
    keyed_by_id = all(isinstance(card, dict) for card in content.values())
    return list(content.values()) if keyed_by_id else [content]


def _listings(cards: Iterable[Any], database: Database, place: str) -> Iterator[Listing]:
    for number, card in enumerate(cards, start=1):
        stop_if_cancelled()
        try:
            found = database.read_card(card)
            if found and not all(isinstance(text, str) for text in _texts(found)):
                raise TypeError("a name or a cost is not text")
        except (KeyError, IndexError, TypeError, ValueError, AttributeError) as error:
            why = f"it lacks {error}" if isinstance(error, KeyError) else error
            cause = f"card {number} cannot be read ({why})."
            raise InputError(cause, "Get a fresh copy of the data.", place=place, field="cards") from None
        if found:
            yield found


def _texts(found: Listing) -> tuple[Any, ...]:
    return (found.record.name, found.record.cost or "", *found.ids, *found.other_names, *found.families)


def _read_own_table(text: str, place: str) -> Index:
    """Index the user's own CSV, which has a name and any of id, cost, provides and tags."""
    rows = read_table(text, place, _OWN_COLUMNS, lambda found: "name" in found and len(found) > 1)
    if rows is None:
        raise _not_card_data("is not card data.", place)
    listings = [_own_listing(row) for row in rows]
    seen: dict[tuple[str, ...], Record] = {}
    for row, (record, ids, *_) in zip(rows, listings, strict=True):
        if seen.setdefault(ids or (name_key(record.name),), record)[1:] != record[1:]:
            raise row.fault(f'"{record.name}" is listed before, with other data.', "Keep one row.")
    return Index.of(listings, None)


def _own_listing(row: Row) -> Listing:
    if not row.cells["name"]:
        raise row.fault("has no name.", "Add the card's name, or remove the row.")
    facts = empty_facts(row) | row_facts(row)
    record = Record(
        " ".join(row.cells["name"].split()),
        str(facts["cost"] or "") if "cost" in facts else None,
        str(facts["provides"] or "") if "provides" in facts else None,
        joined(facts["tags"]) if "tags" in facts else None,
        id=row.cells.get("id", ""),
    )
    return Listing(record, (record.id,) if record.id else ())
