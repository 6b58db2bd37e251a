"""The yardsticks: how draws are usually simulated, in NumPy and in a script, and the bare random generator."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from time import process_time

import numpy as np
from numba import njit

from pipeline.engines.simulate.constants import LANES
from pipeline.engines.simulate.jit.functions import compiled
from pipeline.engines.simulate.jit.records import Packed, Variable, record_at
from pipeline.engines.simulate.jit.vectors import anywhere, every, group_at, groups
from pipeline.engines.simulate.lanes.rng import Random, below, seed
from pipeline.engines.simulate.loading import Kernel, compile_afresh

_DECKS_AT_ONCE = 10_000

SPAN = 5.0  # seconds, for a figure that is set beside one taken at another time


def rate(work: Callable[[int], object], count: int, repeats: int = 5, span: float = 0.0) -> float:
    """Items a CPU second, at best. A shared host has slow spells, so the repeats go on for `span` seconds or more."""
    times: list[float] = []
    while len(times) < repeats or sum(times) < span:
        start = process_time()
        work(count)
        times.append(process_time() - start)
    return count / min(times)


@njit
def article_like(games: int) -> int:
    """The method of the Gods Unchained article's script: a list for each game, filtered after each of three swaps."""
    whole, hits = [card // 2 for card in range(30)], 0
    for _ in range(games):
        deck, found = whole.copy(), False
        for seen in range(7):
            if seen == 6:
                deck = whole.copy()
            card = deck.pop(np.random.randint(len(deck)))
            if card < 2:
                found = True
                break
            if 3 <= seen < 6:
                deck = [other for other in deck if other != card]
        hits += found
    return hits


def shuffle_and_slice(size: int, copies: int, seen: int, games: int) -> int:
    """Shuffle whole decks and look for one of `copies` cards among the first `seen`. No mulligan, no rules."""
    random = np.random.default_rng(0)
    decks = np.tile(np.arange(size) < copies, (_DECKS_AT_ONCE, 1))
    rounds = range(games // _DECKS_AT_ONCE)
    return sum(int(random.permuted(decks, axis=1)[:, :seen].any(axis=1).sum()) for _ in rounds)


def bounded_numbers(numbers: int) -> int:
    """Make this many random numbers below 30, as the kernel does for each card, and count the groups with a zero."""
    packed = Packed(generator := _Generator(Random()))
    _generator_kernel().run(packed.address, 1, 2, 0, numbers)
    return packed.variable(generator, "zeros")


@dataclass
class _Generator:
    random: Random
    zeros: Variable = 0


_generator_at = record_at(_Generator)


@cache
def _generator_kernel() -> Kernel:
    return compile_afresh(count_zeros)


@compiled
def count_zeros(address: int, key: int, other_key: int, first: int, end: int) -> None:
    generator = _generator_at(address)
    seed(generator.random, key, other_key, 0)
    for _ in range(first, end, LANES):
        for lane in groups():
            generator.zeros += anywhere(below(group_at(generator.random, lane), every(30)) == 0)
