"""Card data from a file: tell whose it is, and index it."""

import gzip
import io
import json
import zlib
from collections.abc import Iterable, Iterator
from itertools import chain
from pathlib import Path
from typing import Any

from pipeline.cards.data import eternal, gods_unchained, hearthstone, scryfall
from pipeline.cards.data.index import Index
from pipeline.cards.data.own_table import read_own_table
from pipeline.cards.data.record import Listing
from pipeline.errors import InputError
from pipeline.files.text import decode

# Each database by a key that only its cards have.
_READERS = {
    "eternal": ("SetNumber", eternal.read_card, eternal.TAGS),
    "magic": ("layout", scryfall.read_card, scryfall.TAGS),
    "hearthstone": ("dbfId", hearthstone.read_card, hearthstone.TAGS),
    "gods_unchained": ("god", gods_unchained.read_card, gods_unchained.TAGS),
}
_MOST_BYTES = 1_000_000_000
_LONGEST_CARD = 1_000_000


def type_tags(game: str | None) -> tuple[str, ...]:
    """The tags that the game's card data would give."""
    return _READERS[game][2] if game in _READERS else ()


def read_card_data(path: Path, place: str | None = None) -> Index:
    """JSON, JSON Lines or CSV, gzipped or not."""
    place = place or str(path)
    try:
        with path.expanduser().open("rb") as file:
            stream = gzip.GzipFile(fileobj=file) if file.peek(2).startswith(b"\x1f\x8b") else file
            return _read(stream, place)
    except (gzip.BadGzipFile, EOFError, zlib.error, json.JSONDecodeError, UnicodeDecodeError, RecursionError) as error:
        raise InputError(f"{place}: is cut short or damaged ({error}). Download it again.") from None
    except OSError as error:
        raise InputError(f"{place}: cannot be read ({error.strerror}). Check the path.") from None


def index_cards(cards: Iterable[Any], place: str) -> Index:
    cards = iter(cards)
    first = next(cards, None)
    for game, (key, _, tags) in _READERS.items():
        if isinstance(first, dict) and key in first:
            return Index.of(_listings(chain([first], cards), game, place), game, tags)
    if isinstance(first, dict) and first.get("object") == "bulk_data":
        raise InputError(f"{place}: is Scryfall's list of downloads, not its cards. Give the oracle_cards file.")
    raise InputError(
        f"{place}: holds no cards from Eternal Warcry, Scryfall, HearthstoneJSON or the Gods Unchained API. "
        "Give one of those, or a CSV of your own."
    )


def _read(stream: io.BufferedIOBase, place: str) -> Index:
    start = stream.readline(_LONGEST_CARD)
    if first := _whole_card(start):
        # JSON Lines: a card at a time, since Scryfall's file unpacks to hundreds of megabytes.
        return index_cards(chain([first], (json.loads(line) for line in stream if line.strip())), place)
    raw = start + stream.read(_MOST_BYTES)
    if len(raw) > _MOST_BYTES:
        raise InputError(f"{place}: is past the limit of {_MOST_BYTES:,} bytes. Give a smaller file, or JSON Lines.")
    text = decode(raw, place).lstrip()
    return (
        index_cards(_cards_in(text), place)
        if text.startswith(("[", "{"))
        else read_own_table(decode(raw, place), place)
    )


def _whole_card(line: bytes) -> dict[str, Any] | None:
    try:
        content = json.loads(line) if line.removeprefix(b"\xef\xbb\xbf").startswith(b"{") else None
    except ValueError:
        return None
    return content if content and not content.keys() & {"records", "data"} else None


def _cards_in(text: str) -> Iterator[Any]:
    """The cards of one JSON value or several: arrays, the pages of an API, or single cards."""
    decoder, position = json.JSONDecoder(), 0
    while position < len(text):
        if text[position].isspace():
            position += 1
            continue
        content, position = decoder.raw_decode(text, position)
        if isinstance(content, dict):
            content = content.get("records", content.get("data", [content])) or []
        yield from content if isinstance(content, list) else [content]


def _listings(cards: Iterable[Any], game: str, place: str) -> Iterator[Listing]:
    for number, card in enumerate(cards, start=1):
        try:
            listing = _READERS[game][1](card)
            if listing and not isinstance(listing.record.name, str):
                raise TypeError("its name is not text")
        except (KeyError, TypeError, ValueError, AttributeError) as error:
            cause = f"it lacks {error}" if isinstance(error, KeyError) else error
            raise InputError(
                f"{place}: card {number} cannot be read ({cause}). Get a fresh copy of the data."
            ) from None
        if listing:
            yield listing
