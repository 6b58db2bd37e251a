"""A kernel's arguments are dataclasses, packed into one block of words that compiled code reads by address.

So a step's arguments stand beside the step, and no reference count or shape is carried through its calls. A field is
an int, a bool, a Variable, an array, another record (or None), or a Sequence of those. Nothing is bounds-checked.
"""

from collections.abc import Callable, Sequence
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
        self._block[self._links] = self._block[self._links] * 8 + self._block.ctypes.data
        self.address: int = self._block.ctypes.data + 8 * start

    def variable(self, record: Any, name: str) -> int:
        """As the kernel left it."""
        return int(self._block[self._starts[id(record)] + list(vars(record)).index(name)])

    def _pack(self, value: Any) -> int:
        """A record is its fields, and a sequence its length and then its items. Gives where they start."""
        if id(value) not in self._starts:
            parts = [len(value), *value] if isinstance(value, Sequence) else [*vars(value).values()]
            start = self._starts[id(value)] = len(self._words)
            self._words += parts
            for at, part in enumerate(parts, start):
                if not isinstance(part, int):
                    self._words[at] = self._word(part, at)
        return self._starts[id(value)]

    def _word(self, part: Any, at: int) -> int:
        if part is None:
            return 0
        if isinstance(part, np.ndarray):
            return part.ctypes.data
        self._links.append(at)
        return self._pack(part)


def numbers(count: int, dtype: DTypeLike = np.int64) -> Numbers:
    """Zeros on a 64-byte boundary, so that no vector straddles two cache lines."""
    size = count * np.dtype(dtype).itemsize
    room = np.zeros(size + 64, np.uint8)
    start = -room.ctypes.data % 64
    return room[start : start + size].view(dtype)


def record_at(record: type) -> Callable[[int], Any]:
    def read(address: int) -> Any:
        """In compiled code, the record that was packed here."""

    RECORD_READERS[read] = record
    return read
