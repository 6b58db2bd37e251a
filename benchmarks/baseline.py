"""The two yardsticks: how NumPy is usually asked to simulate draws, and the bare random generator."""

from dataclasses import dataclass

import numpy as np
from numba import njit

from pipeline.engines.simulate.constants import LANES
from pipeline.engines.simulate.jit.records import Packed, record_at
from pipeline.engines.simulate.jit.vectors import Rows64, empty_rows, every, how_many
from pipeline.engines.simulate.lanes.rng import below, seed

_DECKS_AT_ONCE = 10_000


def shuffle_and_slice(size: int, copies: int, seen: int, games: int) -> int:
    """Shuffle whole decks and look for one of `copies` cards among the first `seen`. No mulligan, no rules."""
    random = np.random.default_rng(0)
    decks = np.tile(np.arange(size) < copies, (_DECKS_AT_ONCE, 1))
    rounds = range(games // _DECKS_AT_ONCE)
    return sum(int(random.permuted(decks, axis=1)[:, :seen].any(axis=1).sum()) for _ in rounds)


def bounded_numbers(numbers: int) -> int:
    """Make this many random numbers below 30, as the kernel does for each card, and count the zeros."""
    packed = Packed(_Generator(empty_rows(2, np.int64)))
    return int(_count_zeros(packed.address, numbers // LANES))


@dataclass
class _Generator:
    random: Rows64


_generator_at = record_at(_Generator)


@njit
def _count_zeros(address: int, rounds: int) -> int:
    random, zeros = _generator_at(address).random, 0
    seed(random, 1, 2, 0)
    for _ in range(rounds):
        zeros += how_many(below(random, every(30)) == 0)
    return zeros
