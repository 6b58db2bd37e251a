"""Compile each kernel once, and load it from a checked cache ever after. Nothing here imports numba until asked."""

import hashlib
import pickle
import signal
import sys
import threading
import uuid
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cache
from importlib import import_module
from pathlib import Path
from types import FrameType
from typing import Any, Literal

from pipeline.notes import inform, warn

Name = Literal["lanes", "play"]

_ENTRIES = {"lanes": "deal_games", "play": "play_games"}
_WORDS = {"lanes": "the simulator", "play": "the simulator that plays cards"}
_LOCK = threading.Lock()


def kernel(name: Name) -> Any:
    """Its `ctypes` is the function, which releases the GIL, and its `address` is where other compiled code finds it."""
    with _LOCK:
        return _load(name)


@cache
def _load(name: Name) -> Any:
    with _signals_held() as deliver:
        entry = getattr(import_module(f"{__package__}.{name}.game"), _ENTRIES[name])
        return load_or_compile(entry, _WORDS[name], _sources(name), deliver)


def load_or_compile(
    function: Callable[..., None], words: str, sources: bytes, between_passes: Callable[[], None]
) -> Any:
    from numba import types
    from numba.core import event
    from numba.core.ccallback import CFunc

    class Listener(event.Listener):  # type: ignore[misc]
        announced = False

        def on_start(self, _: Any) -> None:
            if not self.announced:
                self.announced = True
                inform(f"Compiling {words}. This happens once, and takes some seconds.")
            between_passes()

        def on_end(self, _: Any) -> None:
            between_passes()

    def entry(address: int, key: int, other_key: int, first_game: int, end_game: int) -> None:
        function(address, key, other_key, first_game, end_game)

    entry.__name__ = entry.__qualname__ = function.__name__  # the kernels' symbols must differ
    compiled: Any = CFunc(entry, ((types.int64,) * 5, types.void), {}, {"error_model": "numpy"})
    try:
        compiled.enable_caching()
        compiled._cache._cache_file = _CheckedFile(Path(compiled._cache.cache_path), function.__name__, sources)
    except RuntimeError:
        _warn_not_kept()
    with event.install_listener("numba:run_pass", Listener()):
        compiled.compile()
    return compiled


class _CheckedFile:
    """Stands in for numba's index and data files, whose damage crashes the process that loads them.

    There is one file for each processor, written whole under another name, so processes need no lock. It starts with a
    digest of the sources and of its content: one that is stale or damaged is never unpickled, only written again.
    """

    def __init__(self, folder: Path, name: str, sources: bytes) -> None:
        self._folder, self._name, self._sources = folder, name, sources

    def load(self, key: Any) -> Any:
        try:
            stored = self._path(key).read_bytes()
        except OSError:
            return None
        return pickle.loads(stored[32:]) if stored[:32] == self._digest(stored[32:]) else None

    def save(self, key: Any, data: Any) -> None:
        from numba.core.serialize import dumps

        content, unfinished = dumps(data), self._folder / f"{uuid.uuid4().hex[:16]}.tmp"
        try:
            unfinished.write_bytes(self._digest(content) + content)
            unfinished.replace(self._path(key))
        except OSError:
            _warn_not_kept()
        finally:
            with suppress(OSError):
                unfinished.unlink()

    def _path(self, key: Any) -> Path:
        _, processor, _ = key
        machine = hashlib.sha256(repr((processor, sys.implementation.cache_tag)).encode()).hexdigest()[:16]
        return self._folder / f"{self._name}-{machine}.kernel"

    def _digest(self, content: bytes) -> bytes:
        return hashlib.sha256(self._sources + content).digest()


def _sources(name: Name) -> bytes:
    """All that a kernel is compiled from. numba itself would notice edits in only one file."""
    import llvmlite
    import numba

    here = Path(__file__).parent
    rules = here.parents[1] / "rules"
    files = [file for folder in sorted({"jit", "lanes", name}) for file in sorted((here / folder).glob("*.py"))]
    files += [here / "constants.py", here / "events.py", here.parent / "policy.py"]
    files += [rules / "play.py", rules / "thresholds.py"]
    return f"{numba.__version__} {llvmlite.__version__}".encode() + b"".join(file.read_bytes() for file in files)


def _warn_not_kept() -> None:
    warn("The compiled simulator cannot be kept. Set NUMBA_CACHE_DIR to a folder that you can write to.")


@contextmanager
def _signals_held() -> Iterator[Callable[[], None]]:
    """Ctrl-C and SIGTERM wait for a call of what this gives, or for the end.

    LLVM calls back into Python, and what a handler raises in such a call is printed and dropped.
    """
    thread = threading.current_thread()
    numbers = (signal.SIGINT, signal.SIGTERM) if thread is threading.main_thread() else ()
    handlers = {number: handler for number in numbers if callable(handler := signal.getsignal(number))}
    heard: list[tuple[Any, FrameType | None]] = []

    def deliver() -> None:
        while heard and threading.current_thread() is thread:
            number, frame = heard.pop(0)
            handlers[number](number, frame)

    for number in handlers:
        signal.signal(number, lambda *both: heard.append(both))
    try:
        yield deliver
    finally:
        for number, handler in handlers.items():
            signal.signal(number, handler)
        deliver()
