"""Fill one of the tables' arrays from its beginning, and refuse a scenario that does not fit."""

from collections.abc import Sequence
from typing import Generic, TypeVar

from pipeline.errors import InputError

Item = TypeVar("Item")


class Filler(Generic[Item]):
    """Appends to an array of fixed size. `what` names its items in the error for too many."""

    def __init__(self, array: list[Item], what: str) -> None:
        self._array, self._what, self._used = array, what, 0

    def add(self, items: Sequence[Item]) -> int:
        """Append the items, and return the place of the first."""
        first, self._used = self._used, within_limit(self._used + len(items), len(self._array), self._what)
        self._array[first : self._used] = items
        return first


def within_limit(count: int, most: int, what: str) -> int:
    if count > most:
        cause = f"This game is past the simulator's limit of {most:,} {what}."
        raise InputError(cause, "Use fewer different effects, or fewer rules.", field="deck")
    return count
