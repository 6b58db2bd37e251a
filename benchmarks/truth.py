"""Compare 10**10 simulated games with the exact odds, and their variance with the binomial's."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from math import sqrt

import numpy as np

from benchmarks import scenarios
from benchmarks.options import Options
from benchmarks.table import Row
from pipeline.engines.exact import solve
from pipeline.engines.simulate import Dealer
from pipeline.rules.scenario import Scenario

_ITERATIONS, _TRIALS = 10_000, 1_000_000
_SIGMAS = 4


def measure(_: Options) -> Iterator[Row]:
    yield from _check("Coronet", scenarios.coronet())
    yield from _check("Hearthstone", scenarios.one_pair())
    yield from _check("Commander", scenarios.commander())


def _check(name: str, scenario: Scenario) -> Iterator[Row]:
    with ThreadPoolExecutor() as pool:
        hits = np.array([*pool.map(lambda number: Dealer(scenario).deal(_TRIALS, number + 1).hits, range(_ITERATIONS))])
    exact = np.array(solve(scenario).probabilities)
    z = (hits - _TRIALS * exact) / np.sqrt(_TRIALS * exact * (1 - exact))
    pooled = z.sum(axis=0) / sqrt(_ITERATIONS)
    worst = np.abs(pooled).max()
    measured = f"{hits[:, -1].mean() / _TRIALS:.7f} for {exact[-1]:.7f}; worst turn {worst:.2f}"
    yield Row(f"{name}: 10^10 games, sigmas from exact", measured, f"within {_SIGMAS}", worst < _SIGMAS)
    # Lanes or streams that moved together would widen or narrow the spread.
    ratio, sigma = z[:, -1].var(ddof=1), sqrt(2 / (_ITERATIONS - 1))
    name = f"  variance of {_ITERATIONS:,} iterations over the binomial's"
    yield Row(name, f"{ratio:.3f}", f"1 +- {_SIGMAS * sigma:.3f}", abs(ratio - 1) < _SIGMAS * sigma)
