"""A parcel is a value that many tasks need. It is sent to each worker once, and the worker caches it.

Nothing is scattered or left on the scheduler. A worker that turns out to lack a parcel, because it is new, took over
another's task or has dropped it, hands the task back, and the driver sends the parcel with the next one.
"""

import hashlib
import pickle
from collections import OrderedDict
from dataclasses import dataclass
from threading import Lock
from typing import Generic, TypeVar, cast

MOST_KEPT_BYTES = 8_000_000

_T = TypeVar("_T")

_kept: OrderedDict[bytes, bytes] = OrderedDict()
_kept_bytes = 0
_lock = Lock()


@dataclass(frozen=True)
class Sent(Generic[_T]):
    """A parcel as one task carries it: without its content, if the worker should have that."""

    key: bytes
    content: bytes | None

    def unpack(self) -> _T | None:
        with _lock:
            if content := self.content or _kept.get(self.key):
                _keep(self.key, content)
        return cast(_T, pickle.loads(content)) if content else None


class Parcel(Generic[_T]):
    """The driver's copy of a parcel, which knows the workers that have been sent it."""

    def __init__(self, value: _T) -> None:
        self._content = pickle.dumps(value)
        self._key = hashlib.sha256(self._content).digest()
        self._holders: set[str] = set()

    def send_to(self, worker: str) -> Sent[_T]:
        is_there = worker in self._holders
        self._holders.add(worker)
        return Sent(self._key, None if is_there else self._content)

    def note_lacking(self, worker: str) -> None:
        self._holders.discard(worker)


def _keep(key: bytes, content: bytes) -> None:
    """Cache a parcel. The last two stay whatever their size, as the next task is likely to want one of them."""
    global _kept_bytes
    _kept_bytes += len(content) - len(_kept.pop(key, b""))
    _kept[key] = content
    while _kept_bytes > MOST_KEPT_BYTES and len(_kept) > 2:
        _kept_bytes -= len(_kept.popitem(last=False)[1])
