"""Lanes: one whole number for each game of a group, held as a few LLVM vectors.

Arithmetic on Lanes is SIMD by construction, on any processor, with no guessing by an auto-vectoriser. A comparison
gives 1 or 0 in each lane, and a plain integer stands for itself in every lane. A group is as many of the LANES games
as suit the processor's registers. The functions without a body are written in LLVM instructions, in compiler/.
"""

from collections.abc import Callable, Sequence
from typing import Annotated, Any, NamedTuple, TypeAlias, TypeVar

import numpy as np
from numpy.typing import DTypeLike

from pipeline.engines.simulate.constants import LANES
from pipeline.engines.simulate.jit.functions import Function, inlined
from pipeline.engines.simulate.jit.records import numbers


class RowsOf(NamedTuple):
    bits: int


Record = TypeVar("Record")
Lanes: TypeAlias = Any  # exists only in compiled code

# Each is a NumPy array outside a kernel, and a bare pointer inside: rows[i] is Lanes, and rows[i, lane] one number.
Rows: TypeAlias = Annotated[Any, RowsOf(16)]
Rows32: TypeAlias = Annotated[Any, RowsOf(32)]
Rows64: TypeAlias = Annotated[Any, RowsOf(64)]


BY_VECTOR: set[Callable[..., Any]] = set()


def by_vector(function: Function) -> Function:
    """Mark a function to be inlined once for each vector of a group, so its values take one register, not four.

    It takes numbers, and Lanes and Rows of 16 bits. It returns a tuple of Lanes.
    """
    BY_VECTOR.add(function)
    return inlined(function)


def empty_rows(count: int, dtype: DTypeLike = np.int16) -> Rows:
    return numbers(count * LANES, dtype).reshape(count, LANES)


def group_size() -> Any:
    """Return the number of lanes in a group, which divides LANES."""


@inlined
def groups() -> range:
    """Return the first lane of each group."""
    return range(0, LANES, group_size())


def group_at(record: Record, first_lane: int) -> Record:  # type: ignore[empty-body]
    """Return the record with all its rows narrowed to one group, whose lanes then count from 0."""


def first_lane(record: Any) -> Any:
    """Return the first lane of the group that `group_at` narrowed a record to."""


def rows_at(addresses: Sequence[int], index: int) -> Rows:
    """Return the group's part of the rows that start at addresses[index]."""


def every(number: int) -> Lanes:
    """Return this number in every lane."""


def where(condition: Lanes, yes: Lanes, no: Lanes) -> Lanes:
    """Return `yes` in the lanes where the condition holds, and `no` in the others."""


def within(number: Lanes, bound: Lanes) -> Lanes:
    """Test 0 <= number < bound in each lane, with one comparison."""


def less(number: Lanes, other: Lanes) -> Lanes:
    """Return the difference of two counts, but never below 0."""


def anywhere(condition: Lanes) -> Any:
    """Say whether the condition holds in some lane."""


def sum_of(lanes: Lanes) -> Any:
    """Return the sum of all the lanes."""


def as_32_bits(lanes: Lanes) -> Lanes:
    """Widen the lanes to 32 bits."""


def as_64_bits(lanes: Lanes) -> Lanes:
    """Widen the lanes to 64 bits, which hashes need."""
