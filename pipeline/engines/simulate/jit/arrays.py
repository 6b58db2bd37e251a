"""Two operations on arrays of numbers. Their LLVM instructions are in compiler/arrays.py."""

from pipeline.engines.simulate.jit.records import Numbers


def onward(array: Numbers, start: int) -> Numbers:
    """Return array[start:]."""


def add_square(sums: Numbers, place: int, number: int) -> None:
    """Add a number's square to the 128 bits at this place. No number of games that can be asked for overflows them."""
