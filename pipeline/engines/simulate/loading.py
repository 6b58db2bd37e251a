"""Compile the kernel once, and load it from numba's cache ever after."""

import hashlib
import logging
import pickle
import threading
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, cast

from numba import njit
from numba.core import event

from pipeline.engines.simulate.kernel.game import run
from pipeline.engines.simulate.kernel.memory import table_at

log = logging.getLogger(__name__)

Kernel = Callable[[int, int, int, int, int], None]

_SIGNATURE = "void(int64, int64, int64, int64, int64)"
_LOCK = threading.Lock()


def kernel() -> Kernel:
    with _LOCK:
        return _load()


@cache
def _load() -> Kernel:
    # numba notices edits only in this file, but its cache key also holds what the function closes over.
    sources = _fingerprint()

    def deal(address: int, key: int, other_key: int, first_game: int, end_game: int) -> None:
        if sources:
            run(table_at(address), key, other_key, first_game, end_game)

    class Announce(event.Listener):  # type: ignore[misc]
        def on_start(self, started: Any) -> None:
            if started.data["dispatcher"].py_func is deal:
                log.info("Compiling the simulator. This happens once, and takes some seconds.")

        def on_end(self, _: Any) -> None:
            """Nothing to add."""

    with event.install_listener("numba:compile", Announce()):
        return _compiled(deal)


def _compiled(function: Kernel) -> Kernel:
    try:
        return _cached(function)
    except (RuntimeError, OSError):
        log.warning("The compiled simulator cannot be kept. Set NUMBA_CACHE_DIR to a folder that you can write to.")
        return cast(Kernel, njit(_SIGNATURE, nogil=True)(function))


def _cached(function: Kernel) -> Kernel:
    cached = njit(function, nogil=True, cache=True)
    try:
        cached.compile(_SIGNATURE)
    except (EOFError, pickle.UnpicklingError):
        cached.recompile()  # with nothing compiled yet, this only empties the damaged cache
        cached.compile(_SIGNATURE)
    cached.disable_compile()
    return cast(Kernel, cached)


def _fingerprint() -> int:
    here = Path(__file__).parent
    files = [*sorted((here / "kernel").glob("*.py")), here / "layout.py", here / "table.py", here.parent / "policy.py"]
    return int.from_bytes(hashlib.sha256(b"".join(file.read_bytes() for file in files)).digest()[:7]) + 1
