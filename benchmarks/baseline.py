"""The baselines: how draws are usually simulated, in NumPy and in a script, and the bare random generator."""

from dataclasses import dataclass
from functools import cache

import numpy as np
from numba import njit

from benchmarks.alternation import Speed, cpu_speed
from pipeline.engines.simulate.constants import LANES
from pipeline.engines.simulate.jit.functions import compiled
from pipeline.engines.simulate.jit.records import Packed, Variable, record_at
from pipeline.engines.simulate.jit.vectors import anywhere, every, group_at, groups
from pipeline.engines.simulate.lanes.rng import Random, below, seed
from pipeline.engines.simulate.loading import Kernel, compile_afresh

_DECKS_AT_ONCE = 10_000
_ARTICLE_GAMES = 100_000  # in one round
_ROUNDS_FOR_THE_BEST = 80


@cache
def article_speed(of_the_script: float | None) -> Speed:
    """Return a measure of the games a second of the article's method.

    The script itself is not ours to ship, so it cannot take turns with the kernel. If its speed is given, the compiled
    method stands in for it, scaled so that its best round has that speed.
    """
    measure = cpu_speed(article_method, _ARTICLE_GAMES)
    if not of_the_script:
        return measure
    scale = of_the_script / max(measure() for _ in range(_ROUNDS_FOR_THE_BEST))
    return lambda: scale * measure()


@njit
def article_method(games: int) -> int:
    """Deal as the Gods Unchained article's script does: a list for each game, filtered after each of three swaps."""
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
    """Shuffle whole decks and look for one of `copies` cards among the first `seen`, with no mulligan."""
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
