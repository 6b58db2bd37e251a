"""Download a game's card data, politely and patiently. Nothing else in deckodds touches the internet."""

import json
import time
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import requests
from requests.adapters import HTTPAdapter
from urllib3 import BaseHTTPResponse, Retry
from urllib3.exceptions import InvalidHeader

from pipeline.arguments import one_of
from pipeline.cards.data.database import Database
from pipeline.cards.data.index import Index, index_path
from pipeline.cards.data.read import index_cards, read_card_data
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
    index.save(path := index_path(game))
    return Updated(game, database.source, index.size, path)


def _download(database: Database, web: "Web") -> Index:
    try:
        found = database.download(web.json, database.address) if database.download else database.address
    except (KeyError, TypeError, AttributeError, StopIteration, ValueError):
        raise RunError("the answer is not of the expected form.") from None
    if isinstance(found, str):
        return read_card_data(web.fetch(found), found)
    return index_cards(found, database.address)


def _sleep(seconds: float) -> None:
    until = time.monotonic() + seconds
    while (left := until - time.monotonic()) > 0:
        stop_if_cancelled()
        time.sleep(min(left, 0.1))


class _Retry(Retry):
    def sleep(self, response: BaseHTTPResponse | None = None) -> None:
        """Wait in a way that the user hears of and can cancel, unless the server asks for too long a wait."""
        wait = self.get_backoff_time()
        cause = f"the server answered {response.status} {response.reason}" if response else "there was no answer"
        if response:
            wait = max(wait, _WAIT_AFTER_TOO_MANY * (response.status == _TOO_MANY))
            with suppress(InvalidHeader):
                wait = max(wait, self.get_retry_after(response) or 0)
        if wait > _LONGEST_WAIT:
            raise RunError(f"{cause}, and asks for a wait of {wait:.0f} s.")
        inform(f"Trying again in {wait:.0f} s, as {cause}.")
        _sleep(wait)


# The only POST is a GraphQL query, so every method is safe to repeat.
_RETRY = _Retry(3, backoff_factor=2, status_forcelist=_WORTH_RETRYING, allowed_methods=None, raise_on_status=False)


@dataclass(frozen=True)
class Web:
    scratch: Path  # each reply is written here
    timeout: float = 30  # seconds of silence
    pause: float = 0.25  # before each request: the lowest limit among the sources is 5 a second

    def json(self, url: str, query: str | None = None) -> Any:
        """Fetch a URL and parse its JSON. `query` is GraphQL, and is sent by POST."""
        return json.loads(self.fetch(url, query).read_bytes())

    def fetch(self, url: str, query: str | None = None) -> Path:
        _sleep(self.pause)
        try:
            with requests.Session() as session:
                for scheme in ("http://", "https://"):
                    session.mount(scheme, HTTPAdapter(max_retries=_RETRY))
                return self._stream(session, url, query)
        except requests.RequestException as error:
            raise RunError(f"{_cause(error)}.", place=url) from None

    def _stream(self, session: requests.Session, url: str, query: str | None) -> Path:
        method, body = ("POST", {"query": query}) if query else ("GET", None)
        asked = session.request(method, url, json=body, headers=_HEADERS, timeout=self.timeout, stream=True)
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
