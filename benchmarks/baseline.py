"""The two yardsticks: how NumPy is usually asked to simulate draws, and the bare random generator."""

import numpy as np
from numba import njit

from pipeline.engines.simulate import Dealer
from pipeline.engines.simulate.kernel.chance import below, seed
from pipeline.engines.simulate.kernel.lanes import every, how_many
from pipeline.engines.simulate.kernel.memory import table_at
from pipeline.engines.simulate.layout import LANES
from pipeline.rules.scenario import Scenario

_DECKS_AT_ONCE = 10_000


def shuffle_and_slice(size: int, copies: int, seen: int, games: int) -> int:
    """Shuffle whole decks and look for one of `copies` cards among the first `seen`. No mulligan, no rules."""
    random = np.random.default_rng(0)
    decks = np.tile(np.arange(size) < copies, (_DECKS_AT_ONCE, 1))
    rounds = range(games // _DECKS_AT_ONCE)
    return sum(int(random.permuted(decks, axis=1)[:, :seen].any(axis=1).sum()) for _ in rounds)


def bounded_numbers(scenario: Scenario, numbers: int) -> int:
    """Make this many random numbers below 30, as the kernel does for each card, and count the zeros."""
    table = Dealer(scenario).table
    words = table.words()
    return int(_count_zeros(words.ctypes.data, numbers // LANES))


@njit
def _count_zeros(address: int, rounds: int) -> int:
    table, zeros = table_at(address), 0
    seed(table, 1, 2, 0)
    for _ in range(rounds):
        zeros += how_many(below(table.random, every(table.size)) == 0)
    return zeros
