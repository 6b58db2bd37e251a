"""Values that do not fit a table of counts, such as an ordered pile of cards, are given numbers that do."""

from collections.abc import Callable, Hashable
from typing import Any, Generic, TypeVar

import numpy as np
from numpy.typing import NDArray

from pipeline.engines.exact.budget import Budget
from pipeline.engines.exact.merging import Rows, equal_rows
from pipeline.engines.exact.states import States

Numbers = NDArray[Any]
Value = TypeVar("Value", bound=Hashable)
Read = TypeVar("Read")

_DIGIT = 15  # bits; a number takes two columns
# A value's size counts its parts, such as cards. Work on one part in Python takes as long as this many states do.
_STATES_PER_PART = 2
_BYTES_PER_PART = 80
_PARTS_PER_VALUE = 6  # beside those of its size


class Numbered(Generic[Value]):
    """The values that one column stands for. A function of them is called once for all states that agree."""

    def __init__(self, column: str, empty: Value, size: Callable[[Value], int], budget: Budget) -> None:
        self.column, self._size, self._budget = column, size, budget
        self._values, self._numbers, self._parts = [empty], {empty: 0}, [_PARTS_PER_VALUE]

    def filled(self, states: States, value: Value) -> States:
        return states.having(**{self.column: self._digits([value]).repeat(len(states), axis=0)})

    def is_empty(self, states: States) -> NDArray[np.bool_]:
        return np.equal(self._of(states), 0)

    def cases(self, states: States, read: Callable[..., Read], *more: Numbers) -> tuple[list[Read], Rows]:
        """Return `read` of each distinct value and further numbers, and for each state which of those it has."""
        if not len(states):
            return [], np.zeros(0, np.intp)
        numbers = self._of(states)
        representatives, which = _distinct(numbers, *more)
        self._budget.spend(_STATES_PER_PART * sum(self._parts[n] for n in numbers[representatives].tolist()), 1)
        rows = zip(*(column[representatives].tolist() for column in (numbers, *more)), strict=True)
        return [read(self._values[number], *rest) for number, *rest in rows], which

    def read(self, states: States, read: Callable[..., object], *more: Numbers) -> Numbers:
        """Return `read` for each state. Without `more`, it must also be able to read the empty value."""
        if not len(states):
            return np.zeros(0, np.int32) if more else np.array([read(self._values[0])])[:0]
        found, which = self.cases(states, read, *more)
        return np.array(found)[which]

    def changed(self, states: States, change: Callable[..., Value], *more: Numbers) -> States:
        found, which = self.cases(states, change, *more)
        return states.having(**{self.column: self._digits(found).take(which, axis=0)})

    def _of(self, states: States) -> NDArray[np.int64]:
        digits = states[self.column]
        return digits[:, 0].astype(np.int64) << _DIGIT | digits[:, 1]

    def _digits(self, values: list[Value]) -> NDArray[np.int16]:
        numbers = []
        for value in values:
            numbers.append(self._numbers.setdefault(value, len(self._values)))
            if numbers[-1] == len(self._values):
                self._parts.append(_PARTS_PER_VALUE + self._size(value))
                self._budget.reserve(_BYTES_PER_PART * self._parts[-1])
                self._values.append(value)
        return np.array([divmod(number, 1 << _DIGIT) for number in numbers], np.int16).reshape(-1, 2)


def _distinct(numbers: NDArray[np.int64], *more: Numbers) -> tuple[Rows, Rows]:
    """Group equal rows as `equal_rows` does, but without sorting where the rows can take few values."""
    key, room = numbers, int(numbers.max()) + 1
    for column in more:
        low, high = int(column.min()), int(column.max())
        key, room = key * (high - low + 1) + (column.astype(np.int64) - low), room * (high - low + 1)
    if room > 8 * len(key) + 4096:
        return equal_rows(numbers, *(column.astype(np.int64) for column in more))
    representatives = np.full(room, -1)
    representatives[key] = np.arange(len(key))
    met = representatives >= 0
    return representatives[met], (np.cumsum(met) - 1)[key]
