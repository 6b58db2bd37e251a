"""States are counted before they are made, so a question that is too large costs little time and memory."""

from collections.abc import Iterator
from contextlib import contextmanager

from pipeline.errors import InputError
from pipeline.progress import stop_if_cancelled

MOST_STATES = 12_000_000
QUICK_STATES = 2_500_000
MOST_BYTES = 1_200_000_000  # for the whole process

_NUMBERS_PER_STATE = 32
# Measured: what Python and its libraries take, and what a table takes at its peak, while it is made and merged.
_BYTES_AT_START = 150_000_000
_BYTES_PER_STATE = 100
_BYTES_PER_NUMBER = 5

_SHRINK = "To shrink it, tell fewer kinds of card apart (one tag in place of several names), or ask about fewer turns."


class OutOfReach(InputError):  # noqa: N818
    """The exact engine cannot answer this; the simulator may."""


class Budget:
    def __init__(self, states: int) -> None:
        self._states = states
        self._spent = 0.0
        self._bytes = _BYTES_AT_START

    def spend(self, states: int, numbers: int) -> None:
        self.foresee(states, numbers)
        self._spent += _cost(states, numbers)

    def foresee(self, states: int, numbers: int) -> None:
        """Refuse now what `spend` would refuse later."""
        self.foresee_work(states, numbers)
        self.make_room(states, numbers)

    def foresee_work(self, states: int, numbers: int) -> None:
        """The same, for states that do not all exist at once."""
        stop_if_cancelled()
        if self._spent + _cost(states, numbers) > self._states:
            raise OutOfReach(f"This question is past the exact engine's limit of {self._states:,} states.", _SHRINK)

    def spend_on_rule(self, states: int, terms: int) -> None:
        self._spent += states * terms / _NUMBERS_PER_STATE
        self.foresee_work(0, 0)

    def make_room(self, states: int, numbers: int) -> None:
        """Refuse a table that would not fit beside all that is kept."""
        if self._bytes + states * (_BYTES_PER_STATE + numbers * _BYTES_PER_NUMBER) > MOST_BYTES:
            raise OutOfReach(f"This question is past the exact engine's limit of {MOST_BYTES / 1e9} GB.", _SHRINK)

    def keep(self, size: int) -> None:
        """Count bytes that stay in use until the answer is given."""
        self._bytes += size
        self.make_room(0, 0)


@contextmanager
def within_memory() -> Iterator[None]:
    """A machine may have less to give than the budget allows."""
    try:
        yield
    except MemoryError:
        raise OutOfReach("The exact engine came to the limit of this machine's free memory.", _SHRINK) from None


def _cost(states: int, numbers: int) -> float:
    """A state of many numbers counts as several."""
    return states * max(1.0, numbers / _NUMBERS_PER_STATE)
