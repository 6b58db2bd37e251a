"""Fetching a file politely and patiently. Nothing else in deckodds touches the internet."""

import logging
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import requests

from pipeline.errors import RunError
from pipeline.version import VERSION

log = logging.getLogger(__name__)

# Bytes so far, and in all where the server says.
Progress = Callable[[int, int | None], None]

_HEADERS = {"User-Agent": f"deckodds/{VERSION}", "Accept": "*/*"}
_WORTH_RETRYING = (408, 429, 500, 502, 503, 504)
_LONGEST_WAIT = 60
_MOST_BYTES = 1_000_000_000


@dataclass(frozen=True)
class Web:
    progress: Progress | None = None
    timeout: float = 30  # seconds of silence
    waits: tuple[float, ...] = (1, 3, 9)  # before each retry
    pause: float = 0.25  # before each request: under Scryfall's limit of 10 a second, and Gods Unchained's of 5
    sleep: Callable[[float], None] = time.sleep

    def fetch(self, url: str, path: Path) -> None:
        self.sleep(self.pause)
        for wait in (*self.waits, None):
            try:
                return self._fetch_once(url, path)
            except requests.RequestException as error:
                reply = error.response if isinstance(error, requests.HTTPError) else None
                if wait is None or (reply is not None and reply.status_code not in _WORTH_RETRYING):
                    raise RunError(f"{url}: {_cause(error)}.") from None
                wait = max(wait, _asked_wait(reply))
                log.info(f"{url}: {_cause(error)}; trying again in {wait:g} s.")
                self.sleep(wait)
        return None

    def _fetch_once(self, url: str, path: Path) -> None:
        with requests.get(url, headers=_HEADERS, timeout=self.timeout, stream=True) as reply, path.open("wb") as file:
            reply.raise_for_status()
            length = reply.headers.get("Content-Length", "")
            total = int(length) if length.isdecimal() and "Content-Encoding" not in reply.headers else None
            for chunk in reply.iter_content(1 << 16):
                file.write(chunk)
                if file.tell() > _MOST_BYTES:
                    raise RunError(f"{url}: is past the limit of {_MOST_BYTES:,} bytes.")
                if self.progress:
                    self.progress(file.tell(), total)


def _asked_wait(reply: requests.Response | None) -> int:
    seconds = "" if reply is None else reply.headers.get("Retry-After", "")
    return min(int(seconds), _LONGEST_WAIT) if seconds.isdecimal() else 0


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
