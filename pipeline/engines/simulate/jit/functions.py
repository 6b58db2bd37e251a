"""The functions that a kernel is made of. Only compiled code can call them."""

from collections.abc import Callable
from typing import Any, TypeVar

import numpy as np

Function = TypeVar("Function", bound=Callable[..., Any])

MARKED: dict[Callable[..., Any], tuple[str, ...]] = {}  # each function, with its LLVM attributes

# Casts.
int64: Any = np.int64
uint64: Any = np.uint64


def compiled(function: Function) -> Function:
    """Mark a function as part of a kernel."""
    MARKED[function] = ()
    return function


def inlined(function: Function) -> Function:
    """Mark a function as part of a kernel, to be inlined into its callers."""
    MARKED[function] = ("alwaysinline",)
    return function


def rare(function: Function) -> Function:
    """Mark a function that few games call, so that its callers lose no register to it."""
    MARKED[function] = ("noinline", "cold")
    return function


def call_kernel(kernel: int, address: int, key: int, other_key: int, first_game: int, end_game: int) -> None:
    """Run the kernel whose machine code is at this address."""
