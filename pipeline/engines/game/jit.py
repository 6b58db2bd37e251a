"""The tools that let the game's code run as plain Python and also compile by numba.

A record is a C struct. Python sees it through ctypes, which checks every index, and numba as a NumPy record.
Importing this does not import numba: only `compiler` does.
"""

import ctypes
import mmap
from collections.abc import Callable
from functools import cache
from typing import Annotated, Any, TypeAlias, TypeVar, get_args

import numpy as np

Function = TypeVar("Function", bound=Callable[..., Any])
Struct = TypeVar("Struct", bound=ctypes.Structure)

# An index is unsigned, which spares compiled code a test for a negative one.
U8: TypeAlias = Annotated[int, ctypes.c_uint8]
U16: TypeAlias = Annotated[int, ctypes.c_uint16]
U32: TypeAlias = Annotated[int, ctypes.c_uint32]
U64: TypeAlias = Annotated[int, ctypes.c_uint64]
I16: TypeAlias = Annotated[int, ctypes.c_int16]
I32: TypeAlias = Annotated[int, ctypes.c_int32]
I64: TypeAlias = Annotated[int, ctypes.c_int64]
F32: TypeAlias = Annotated[float, ctypes.c_float]
F64: TypeAlias = Annotated[float, ctypes.c_double]

BLOCK = 8  # 32-bit numbers, which one vector instruction adds or compares
BLOCK_BYTES = 4 * BLOCK
ALL_BITS = 2**64 - 1
UNITS = 32  # floats in a row of a network's weights
LEAK = 0.05  # the slope of a unit that is below 0

Callback = ctypes.CFUNCTYPE(None, ctypes.c_int64)

JITTED: dict[Callable[..., Any], tuple[str, ...]] = {}  # each function of the kernel, with its LLVM attributes


def jitted(function: Function) -> Function:
    """Mark a function as part of the kernel. Its annotations are its compiled signature."""
    JITTED[function] = ("noinline",)
    return function


def inlined(function: Function) -> Function:
    """Mark a function as part of the kernel, to be inlined into its callers."""
    JITTED[function] = ("alwaysinline",)
    return function


def rare(function: Function) -> Function:
    """Mark a function of the kernel that few games call, so that its callers lose no register to it."""
    JITTED[function] = ("noinline", "cold")
    return function


def record(struct: type[Struct]) -> type[Struct]:
    """Give a structure the fields that its annotations name."""
    struct._fields_ = [(name, c_type(hint)) for name, hint in struct.__annotations__.items()]
    return struct


def c_type(hint: Any) -> Any:
    return get_args(hint)[1] if get_args(hint) else hint


@cache
def array(item: Any, length: int) -> Any:
    """Return the type of an array field. Unlike a plain ctypes array, it refuses a negative index."""

    class Checked(c_type(item) * length):  # type: ignore[misc]
        def __getitem__(self, index: int | slice) -> Any:
            return super().__getitem__(_checked(index))

        def __setitem__(self, index: int | slice, value: Any) -> None:
            super().__setitem__(_checked(index), value)

    return Checked


def _checked(index: int | slice) -> int | slice:
    if isinstance(index, int) and index < 0:
        raise IndexError(f"negative index {index}")
    return index


def allocate(struct: type[Struct]) -> Struct:
    """Return a record of zeros. Its arrays are sized for the limits, but only the pages that are used take memory."""
    return struct.from_buffer(mmap.mmap(-1, ctypes.sizeof(struct), access=mmap.ACCESS_COPY))


def in_blocks(count: int) -> int:
    """Round a length up to whole blocks."""
    return -(-count // BLOCK) * BLOCK


# `primitives` gives each of these its compiled form.


def unsigned(index: int) -> int:
    """Promise that an index is not negative."""
    return index


def signed(number: int) -> int:
    """Make a number a signed one, since numba takes a mix of signed and unsigned ones for a float."""
    return number


def int16s(address: int, length: int) -> Any:
    """Return the array that lies at this address."""
    return array(I16, length).from_address(address)


def int32s(address: int, length: int) -> Any:
    return array(I32, length).from_address(address)


def int64s(address: int, length: int) -> Any:
    return array(I64, length).from_address(address)


def float32s(address: int, length: int) -> Any:
    return array(F32, length).from_address(address)


def call_back(address: int, number: int) -> None:
    """Call the function of the type `Callback` that lies at this address."""
    Callback(address)(number)


def eight_bytes(source: Any, at: int) -> int:
    """Return the word that begins at this byte of a record."""
    return ctypes.c_uint64.from_buffer(source, at).value


def copy_bytes(target: Any, target_at: int, source: Any, source_at: int, length: int) -> None:
    """Copy a part of one record into another, or to another place in the same."""
    part = array(U8, length).from_buffer  # it refuses a part that reaches outside the record
    ctypes.memmove(part(target, target_at), part(source, source_at), length)


def add_block(target: list[int], at: int, source: list[int], source_at: int, times: int) -> None:
    """Add a block of one array, multiplied by `times`, to a block of another."""
    for lane in range(BLOCK):
        target[at + lane] += times * source[source_at + lane]


def copy_block(target: list[int], at: int, source: list[int], source_at: int) -> None:
    for lane in range(BLOCK):
        target[at + lane] = source[source_at + lane]


def any_below(numbers: list[int], at: int, bounds: list[int], bounds_at: int) -> bool:
    """Say whether any number of a block is below the one at the same place in another."""
    return any(numbers[at + lane] < bounds[bounds_at + lane] for lane in range(BLOCK))


def equal_bytes(numbers: list[int], at: int, value: int) -> int:
    """Return a bit for each of the next BLOCK_BYTES numbers, which is set if that number has this value."""
    return sum((numbers[at + lane] == value) << lane for lane in range(BLOCK_BYTES))


def lowest_bit(bits: int) -> int:
    """Return the place of the lowest bit that is set. There must be one."""
    return (bits & -bits).bit_length() - 1


# Each of these rounds every float in the same order on any processor, so a seed gives the same network everywhere.


def sum_rows(target: list[float], weights: list[float], rows: list[int], first: int, end: int) -> None:
    """Fill the target with the sum of the rows of weights that `rows[first:end]` name."""
    _row(target, 0)[:] = sum((_row(weights, rows[each]) for each in range(first, end)), np.zeros(UNITS, np.float32))


def add_row(target: list[float], row: int, source: list[float], source_row: int, times: float) -> None:
    _row(target, row)[:] += np.float32(times) * _row(source, source_row)


def leak_row(target: list[float], source: list[float], signs: list[float]) -> None:
    """Copy a row, with each number scaled by LEAK where that of `signs` is not above 0."""
    _row(target, 0)[:] = np.where(_row(signs, 0) > 0, _row(source, 0), np.float32(LEAK) * _row(source, 0))


def dot_rows(first: list[float], row: int, second: list[float], second_row: int) -> float:
    products = _row(first, row) * _row(second, second_row)
    while len(products) > 1:
        products = products[: len(products) // 2] + products[len(products) // 2 :]
    return float(products[0])


def _row(numbers: Any, row: int) -> Any:
    return np.frombuffer(numbers, np.float32, UNITS, 4 * UNITS * row)
