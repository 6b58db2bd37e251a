"""Find the equal rows of a table."""

import numpy as np
from numpy.typing import NDArray

Rows = NDArray[np.intp]

_ROOM = 2**62


def equal_rows(table: NDArray[np.integer]) -> tuple[Rows, Rows]:
    """One row to stand for each distinct row, and for each row the number of the one that stands for it."""
    key = np.zeros(len(table), np.int64)
    used = 1
    for column in np.ascontiguousarray(table.T):
        low = int(column.min())
        values = int(column.max()) - low + 1
        if values == 1:
            continue
        if used * values > _ROOM:
            distinct, key = np.unique(key, return_inverse=True)
            used = len(distinct)
        key *= values
        key += column
        key -= low
        used *= values
    distinct, numbers = np.unique(key, return_inverse=True)
    standing = np.empty(len(distinct), np.intp)
    standing[numbers] = np.arange(len(table))
    return standing, numbers
