"""States are counted before they are made, so a question that is too large costs little time and memory."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any
from weakref import finalize

from numpy.typing import NDArray

from pipeline.errors import InputError
from pipeline.progress import stop_if_cancelled

MOST_STATES = 12_000_000
QUICK_STATES = 2_500_000
MOST_BYTES = 1_200_000_000  # for the whole process

_NUMBERS_PER_STATE = 32
_BYTES_UNCOUNTED = 250_000_000  # Python, its libraries, and the passing values of a calculation
_BYTES_TO_BRANCH = 56  # for each state made, beside its numbers
_SMALL_TABLE = 8192  # bytes; a table up to this size is not counted

_SHRINK = "To shrink it, tell fewer kinds of card apart (one tag in place of several names), or ask about fewer turns."


class OutOfReach(InputError):  # noqa: N818
    """The exact engine cannot answer this question, though the simulator may."""


class Budget:
    """The states and the bytes that one solve may still use. Going past either raises OutOfReach."""

    def __init__(self, states: int) -> None:
        self._states = states
        self._spent = 0.0
        self._bytes = _BYTES_UNCOUNTED
        self._held: set[int] = set()

    def spend(self, states: int, numbers: int) -> None:
        self.foresee(states, numbers)
        self._spent += _cost(states, numbers)

    def foresee(self, states: int, numbers: int) -> None:
        """Refuse now what `spend` would refuse later."""
        self._check(_cost(states, numbers))
        self.make_room(states * (_BYTES_TO_BRANCH + 2 * numbers))

    def expect(self, states: int, numbers: int) -> None:
        """Refuse now if these states would pass the limit. They need not all fit in memory at once."""
        self._check(_cost(states, numbers))

    def spend_on_rule(self, states: int, terms: int) -> None:
        self._spent += states * terms / _NUMBERS_PER_STATE
        self._check()

    def make_room(self, size: int) -> None:
        """Refuse work that needs more bytes than are left."""
        if self._bytes + size > MOST_BYTES:
            raise OutOfReach(f"This question is past the exact engine's limit of {MOST_BYTES / 1e9} GB.", _SHRINK)

    def reserve(self, size: int) -> None:
        """Count bytes that are needed until the answer is given."""
        self.make_room(size)
        self._bytes += size

    def hold(self, *tables: NDArray[Any] | None) -> None:
        """Count these tables for as long as they exist. Asking the system would make the limit vary from run to run."""
        for table in tables:
            if table is not None and table.nbytes > _SMALL_TABLE and id(table) not in self._held:
                self.reserve(table.nbytes)
                self._held.add(id(table))
                finalize(table, self._release, id(table), table.nbytes)

    def _release(self, table: int, size: int) -> None:
        self._held.remove(table)
        self._bytes -= size

    def _check(self, more: float = 0) -> None:
        stop_if_cancelled()
        if self._spent + more > self._states:
            raise OutOfReach(f"This question is past the exact engine's limit of {self._states:,} states.", _SHRINK)


@contextmanager
def within_memory() -> Iterator[None]:
    """Turn a MemoryError into OutOfReach, since a machine may have less memory than the budget allows."""
    try:
        yield
    except MemoryError:
        raise OutOfReach("The exact engine came to the limit of this machine's free memory.", _SHRINK) from None


def _cost(states: int, numbers: int) -> float:
    """Return the cost of so many states. A state of many numbers counts as several."""
    return states * max(1.0, numbers / _NUMBERS_PER_STATE)
