"""Download a game's card data, politely and patiently. Nothing else in deckodds touches the internet."""

import json
import sqlite3
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import requests

from pipeline.arguments import one_of
from pipeline.cards.data.index import Index, index_path
from pipeline.cards.data.read import index_cards, read_card_data
from pipeline.cards.data.record import Database
from pipeline.cards.games import GAMES
from pipeline.errors import InputError, RunError
from pipeline.notes import inform
from pipeline.progress import Cancelled, report_progress, stop_if_cancelled
from pipeline.version import VERSION

_HEADERS = {"User-Agent": f"deckodds/{VERSION}", "Accept": "*/*"}
_TOO_MANY = 429
_WORTH_RETRYING = (408, _TOO_MANY, 500, 502, 503, 504)
_WAIT_AFTER_TOO_MANY = 30  # Scryfall shuts a client out for this long
_LONGEST_WAIT = 120
_MOST_BYTES = 1_000_000_000


@dataclass(frozen=True)
class Updated:
    game: str
    source: str
    cards: int
    path: Path


def update_cards(game: str) -> Updated:
    """Replace the game's index in the user's cache. If that fails, the old one stays whole."""
    database = GAMES[one_of(game, "game", GAMES)].data
    inform(f"Downloading from {database.source}.")
    try:
        with TemporaryDirectory(prefix="deckodds-") as folder:
            index = _download(database, Web(Path(folder) / "download"))
        if index.game != game or not index.size:
            raise RunError("holds no cards of this game.")
    except Cancelled:
        raise
    except (RunError, InputError) as error:
        remedy = "The card data is as it was. Try again later, or give a file of card data."
        raise RunError(error.cause, remedy, place=error.place or database.address, options=["cards"]) from None
    return Updated(game, database.source, index.size, _save(index, index_path(game)))


def _download(database: Database, web: "Web") -> Index:
    try:
        found = database.download(web.json, database.address) if database.download else database.address
    except (KeyError, TypeError, AttributeError, StopIteration, ValueError):
        raise RunError("the answer is not of the expected form.") from None
    if isinstance(found, str):
        return read_card_data(web.fetch(found), found)
    return index_cards(found, database.address)


def _save(index: Index, path: Path) -> Path:
    try:
        index.save(path)
    except (OSError, sqlite3.Error) as error:
        remedy = "Free some space there, or set DECKODDS_CACHE to another folder."
        raise RunError(f"cannot be written ({error}).", remedy, place=str(path)) from None
    return path


def _sleep(seconds: float) -> None:
    until = time.monotonic() + seconds
    while (left := until - time.monotonic()) > 0:
        stop_if_cancelled()
        time.sleep(min(left, 0.1))


@dataclass(frozen=True)
class Web:
    scratch: Path  # each reply is written here
    timeout: float = 30  # seconds of silence
    waits: tuple[float, ...] = (1, 3, 9)  # before each retry
    pause: float = 0.25  # before each request: the lowest limit among the sources is 5 a second
    sleep: Callable[[float], None] = _sleep

    def json(self, url: str, query: str | None = None) -> Any:
        """`query` is GraphQL."""
        return json.loads(self.fetch(url, query).read_bytes())

    def fetch(self, url: str, query: str | None = None) -> Path:
        self.sleep(self.pause)
        waits = list(self.waits)
        while True:
            try:
                return self._fetch_once(url, query)
            except requests.RequestException as error:
                reply = error.response if isinstance(error, requests.HTTPError) else None
                hopeless = reply is not None and reply.status_code not in _WORTH_RETRYING
                if hopeless or not waits or (wait := max(waits.pop(0), _asked_wait(reply))) > _LONGEST_WAIT:
                    raise RunError(f"{_cause(error)}.", place=url) from None
                inform(f"{url}: {_cause(error)}; trying again in {wait:g} s.")
                self.sleep(wait)

    def _fetch_once(self, url: str, query: str | None) -> Path:
        method, body = ("POST", {"query": query}) if query else ("GET", None)
        asked = requests.request(method, url, json=body, headers=_HEADERS, timeout=self.timeout, stream=True)
        with asked as reply, self.scratch.open("wb") as file:
            reply.raise_for_status()
            length = reply.headers.get("Content-Length", "")
            total = int(length) if length.isdecimal() and "Content-Encoding" not in reply.headers else None
            for chunk in reply.iter_content(1 << 16):
                file.write(chunk)
                if file.tell() > _MOST_BYTES:
                    raise RunError(f"is past the limit of {_MOST_BYTES:,} bytes.", place=url)
                report_progress("bytes", file.tell(), total)
        return self.scratch


def _asked_wait(reply: requests.Response | None) -> int:
    if reply is None:
        return 0
    seconds = reply.headers.get("Retry-After", "")
    return max(int(seconds) if seconds.isdecimal() else 0, _WAIT_AFTER_TOO_MANY * (reply.status_code == _TOO_MANY))


def _cause(error: requests.RequestException) -> str:
    if isinstance(error, requests.HTTPError) and error.response is not None:
        return f"the server answered {error.response.status_code} {error.response.reason}"
    if isinstance(error, requests.Timeout) or "timed out" in str(error):
        return "the server did not answer in time"
    if isinstance(error, requests.exceptions.SSLError):
        return "no secure connection could be made"
    if isinstance(error, requests.ConnectionError):
        return "the server cannot be reached"
    return f"the download broke off ({type(error).__name__})"
