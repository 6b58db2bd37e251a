"""How a call travels to a worker: as bytes, under a check of the worker's release.

A dask scheduler unpickles the tasks that it is sent. These hold only `pickle.loads` and bytes, so the scheduler needs
no deckodds. Other releases open our envelopes too: keep the name and the arguments of `open_envelope` as they are.
"""

import pickle
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from pipeline.version import ENGINE_VERSION, VERSION

RELEASE = f"deckodds {VERSION} (engine {ENGINE_VERSION})"


def seal(function: Callable[..., Any], *arguments: Any) -> bytes:
    """Bytes for which `pickle.loads` gives function(*arguments), or raises ImportError in another release."""
    return pickle.dumps(_Envelope(pickle.dumps((function, arguments))))


def open_envelope(release: str, call: bytes) -> Any:
    if release != RELEASE:
        raise ImportError(f"it has {RELEASE}")
    function, arguments = pickle.loads(call)
    return function(*arguments)


@dataclass(frozen=True)
class _Envelope:
    call: bytes

    def __reduce__(self) -> tuple[Any, ...]:
        return open_envelope, (RELEASE, self.call)
