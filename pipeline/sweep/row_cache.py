"""Keep compiled rows in the cache folder, since a real deck that is played takes far longer to compile than to load."""

import pickle
import zlib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from pipeline.atomic import write_whole
from pipeline.errors import RunError
from pipeline.files.cache import cache_folder, trim_cache
from pipeline.notes import collecting_unsaid, inform, warn

_MOST_BYTES = 100_000_000

T = TypeVar("T")


def cached_row(key: str, compile_row: Callable[[], T]) -> T:
    """Return the row with this key, compiling it only if need be. Its notes are said either way."""
    path = _folder() / f"{key}.row"
    row: T
    try:
        row, notes = pickle.loads(zlib.decompress(path.read_bytes()))  # zlib's checksum finds any damage
        path.touch()
    except (OSError, zlib.error):
        with collecting_unsaid() as notes:
            row = compile_row()
        with suppress(OSError, RunError):
            write_whole(path, zlib.compress(pickle.dumps((row, notes)), 1))
    for note in notes:
        (warn if note.level == "warning" else inform)(note.text, *note.options)
    return row


def trim_cached_rows() -> None:
    """Drop the rows that were used longest ago, if the cache is full."""
    trim_cache(_folder(), "*.row", _MOST_BYTES)


def _folder() -> Path:
    return cache_folder() / "scenarios"
