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
    """Inlined once for each vector of a group, so that what it holds in between takes one register, not four.

    It takes numbers, and Lanes and Rows of 16 bits. It gives a tuple of Lanes.
    """
    BY_VECTOR.add(function)
    return inlined(function)


def empty_rows(count: int, dtype: DTypeLike = np.int16) -> Rows:
    return numbers(count * LANES, dtype).reshape(count, LANES)


def group_size() -> Any:
    """A divisor of LANES."""


@inlined
def groups() -> range:
    """The first lane of each."""
    return range(0, LANES, group_size())


def group_at(record: Record, first_lane: int) -> Record:  # type: ignore[empty-body]
    """The same record, but all the rows that it reaches are those of this group, whose lanes count from 0."""


def first_lane(record: Any) -> Any:
    """As `group_at` was told."""


def rows_at(addresses: Sequence[int], index: int) -> Rows:
    """The group's part of the rows that start at addresses[index]."""


def every(number: int) -> Lanes:
    """This number in every lane."""


def where(condition: Lanes, yes: Lanes, no: Lanes) -> Lanes:
    """yes if condition else no"""


def within(number: Lanes, bound: Lanes) -> Lanes:
    """0 <= number < bound, in one comparison."""


def less(number: Lanes, other: Lanes) -> Lanes:
    """The difference of two counts, but never below 0."""


def anywhere(condition: Lanes) -> Any:
    """Whether this is true in some lane."""


def sum_of(lanes: Lanes) -> Any:
    """Over all the lanes."""


def as_32_bits(lanes: Lanes) -> Lanes:
    """The same numbers, with room for larger ones."""


def as_64_bits(lanes: Lanes) -> Lanes:
    """The same numbers, with room for hashes."""
