"""Lanes: one whole number for each of LANES games, held as a few LLVM vectors.

Arithmetic on Lanes is SIMD by construction, on any processor, with no guessing by an auto-vectoriser. A comparison
gives 1 or 0 in each lane, and a plain integer stands for itself in every lane. The functions without a body are
written in LLVM instructions, in compiler/vectors.py.
"""

from collections.abc import Sequence
from typing import Annotated, Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import DTypeLike

from pipeline.engines.simulate.constants import LANES
from pipeline.engines.simulate.jit.records import numbers


class RowsOf(NamedTuple):
    bits: int


Lanes: TypeAlias = Any  # exists only in compiled code

# Each is a NumPy array outside a kernel, and a bare pointer inside: rows[i] is Lanes, and rows[i, lane] one number.
Rows: TypeAlias = Annotated[Any, RowsOf(16)]
Rows32: TypeAlias = Annotated[Any, RowsOf(32)]
Rows64: TypeAlias = Annotated[Any, RowsOf(64)]


def empty_rows(count: int, dtype: DTypeLike = np.int16) -> Rows:
    return numbers(count * LANES, dtype).reshape(count, LANES)


def rows_at(address: int) -> Rows:
    """The rows that start here."""


def every(number: int) -> Lanes:
    """This number in every lane."""


def where(condition: Lanes, yes: Lanes, no: Lanes) -> Lanes:
    """yes if condition else no"""


def within(number: Lanes, bound: Lanes) -> Lanes:
    """0 <= number < bound, in one comparison."""


def less(number: Lanes, other: Lanes) -> Lanes:
    """The difference of two counts, but never below 0."""


def how_many(condition: Lanes) -> Any:
    """The number of lanes in which this is true."""


def as_32_bits(lanes: Lanes) -> Lanes:
    """The same numbers, with room for larger ones."""


def as_64_bits(lanes: Lanes) -> Lanes:
    """The same numbers, with room for hashes."""


def below(random: Rows64, bound: Lanes) -> Lanes:
    """In each lane, floor(32 random bits * bound / 2**32). No chance is off by more than 2**-32."""


def move_card_at(place: Lanes, source: Rows, kinds: Sequence[int], target: Rows) -> Lanes:
    """Gives its kind."""
