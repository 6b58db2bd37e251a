"""Short arrays of numbers, a vector at a time. LLVM's own loops spend longer on getting ready than these take.

The functions without a body are written in LLVM instructions, in compiler/arrays.py.
"""

from typing import Any

from pipeline.engines.simulate.jit.records import Numbers

STEP = 4  # numbers to a vector: these functions may touch up to the next multiple of it


def padded(count: int) -> int:
    return -(-count // STEP) * STEP


def add_all(target: Numbers, count: int, source: Numbers, times: int) -> None:
    """target[:count] += source[:count] * times"""


def copy_all(target: Numbers, count: int, source: Numbers) -> None:
    """target[:count] = source[:count]"""


def fill_all(target: Numbers, count: int, number: int) -> None:
    """target[:count] = number"""


def mark_all(target: Numbers, count: int, masks: Numbers, bits: int) -> None:
    """Where the masks are set, the target takes these bits."""


def onward(array: Numbers, start: int) -> Numbers:
    """array[start:]"""


def lowest_bit(bits: int) -> Any:
    """Its place, or 64 if there is none."""


def vector_at(array: Numbers, start: int) -> Any:
    """array[start : start + STEP], with &, | and ~."""


def set_vector(array: Numbers, start: int, bits: Any) -> None:
    """array[start : start + STEP] = bits"""


def add_square(sums: Numbers, place: int, number: int) -> None:
    """In the 128 bits at this place, which hold the largest total's square more often than games can be asked for."""
