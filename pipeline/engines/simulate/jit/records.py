"""A kernel's arguments are dataclasses, packed into one block of words that compiled code reads by address.

So a step's arguments stand beside the step, and no reference count or shape is carried through its calls. A field is
an int, a bool, a Variable, an array, another record (or None), or a Sequence of those. Nothing is bounds-checked.
"""

import ctypes
from collections.abc import Callable
from typing import Annotated, Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import DTypeLike


class NumbersOf(NamedTuple):
    bits: int


RECORD_READERS: dict[Callable[[int], Any], type] = {}

Variable: TypeAlias = Annotated[int, "variable"]  # a field that the kernel may set; all others are constant
# Each is a NumPy array outside a kernel, and a bare pointer inside.
Numbers: TypeAlias = Annotated[Any, NumbersOf(64)]
Numbers32: TypeAlias = Annotated[Any, NumbersOf(32)]


class Packed:
    """A record and all that it reaches, at `address`. Its arrays are shared with the kernel, not copied."""

    def __init__(self, record: Any) -> None:
        self._record = record  # keeps the arrays alive
        self._words: list[int] = []
        self._links: list[int] = []  # the words that point to other words
        self._starts: dict[int, int] = {}
        start = self._pack(record)
        self._block = np.array(self._words, np.int64)
        links, first = np.array(self._links, np.intp), address_of(self._block)
        self._block[links] = self._block[links] * 8 + first
        self.address = first + 8 * start

    def variable(self, record: Any, name: str) -> int:
        """Return the value that the kernel left in a record's Variable."""
        return int(self._block[self._starts[id(record)] + list(vars(record)).index(name)])

    def _pack(self, value: Any) -> int:
        """Append a record's fields, or a sequence's length and items, to the words. Return where they start."""
        if (start := self._starts.get(id(value))) is not None:
            return start
        parts = [*vars(value).values()] if hasattr(value, "__dataclass_fields__") else [len(value), *value]
        words = self._words
        start = self._starts[id(value)] = len(words)
        words += parts
        for at, part in enumerate(parts, start):
            if isinstance(part, int):
                continue
            if part is None:
                words[at] = 0
            elif isinstance(part, np.ndarray):
                words[at] = address_of(part)
            else:
                self._links.append(at)
                words[at] = self._pack(part)
        return start


def address_of(array: Numbers) -> int:
    """Return an array's address. A small scenario asks this fifty times, and `array.ctypes` is four times as slow."""
    try:
        return ctypes.addressof(ctypes.c_char.from_buffer(array))
    except (TypeError, ValueError):  # it is empty or read-only
        return int(array.ctypes.data)


def numbers(count: int, dtype: DTypeLike = np.int64) -> Numbers:
    """Return zeros on a 64-byte boundary, so that no vector straddles two cache lines."""
    room = np.zeros(count + 64, dtype)
    start = -address_of(room) % 64 // room.itemsize
    return room[start : start + count]


def record_at(record: type) -> Callable[[int], Any]:
    def read(address: int) -> Any:
        """Return the record that was packed at this address. Only compiled code can call this."""

    RECORD_READERS[read] = record
    return read
