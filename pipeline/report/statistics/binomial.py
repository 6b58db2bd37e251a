"""The binomial distribution on arrays. Normal approximations fail at few games and at odds near 0 or 1."""

from typing import Any

import numpy as np
import polars as pl
from numpy.typing import NDArray
from scipy import special

from pipeline.answers.figures import Z95

Floats = NDArray[np.float64]
TAIL = 0.025


def floats(table: pl.DataFrame, *columns: str) -> list[Floats]:
    """Return these columns as arrays, with NaN for null."""
    return [table[name].cast(pl.Float64).to_numpy() for name in columns]


def column(name: str, values: Any) -> pl.Series:
    return pl.Series(name, values, dtype=pl.Float64).fill_nan(None)


def at_least(hits: Floats, games: Floats, chance: Floats) -> Floats:
    tail = special.betainc(np.maximum(hits, 1), np.maximum(games - hits + 1, 1), chance)
    return np.where(hits <= 0, 1.0, np.where(hits > games, 0.0, tail))


def at_most(hits: Floats, games: Floats, chance: Floats) -> Floats:
    tail = special.betaincc(np.maximum(hits + 1, 1), np.maximum(games - hits, 1), chance)
    return np.where(hits < 0, 0.0, np.where(hits >= games, 1.0, tail))


def z_of_tail(tail: Floats | float) -> Floats:
    """Return the z-score at which a normal tail of this size starts. It is at most 37, where doubles end."""
    return np.abs(special.ndtri(np.clip(tail, 1e-300, 0.5)))  # type: ignore[no-any-return]


def usual_shares(games: Floats, chance: Floats) -> tuple[Floats, Floats]:
    """Return the range that holds at least 95% of estimates: no more than 2.5% fall below it, or above."""
    return _fewest_usual_hits(games, chance) / games, 1 - _fewest_usual_hits(games, 1 - chance) / games


def _fewest_usual_hits(games: Floats, chance: Floats) -> Floats:
    # The normal figure is within a step or two, so walk from there.
    hits = np.maximum(np.round(games * chance - Z95 * np.sqrt(games * chance * (1 - chance))), 0)
    while (too_low := 1 - at_least(hits + 1, games, chance) < TAIL).any():
        hits += too_low
    while (too_high := 1 - at_least(hits, games, chance) >= TAIL).any():
        hits -= too_high
    return hits


def usual_spread(games: Floats, chance: Floats, iterations: Floats) -> tuple[Floats, Floats]:
    """Return the range that holds about 95% of observed standard deviations, as multiples of the true one."""
    variance = games * chance * (1 - chance)
    with np.errstate(divide="ignore", invalid="ignore"):
        # Chi-square, with its degrees of freedom matched to the binomial's kurtosis. Normal data would give k - 1.
        kurtosis = (1 - 6 * chance * (1 - chance)) / variance
        low, high = chi_range(2 / (2 / (iterations - 1) + kurtosis / iterations))
    low = np.where(_all_alike(games, chance, iterations) >= TAIL, 0.0, low)
    unknown = np.isnan(chance) | ~(iterations > 1)
    return np.where(unknown, np.nan, low), np.where(unknown, np.nan, np.where(variance == 0, 0.0, high))


def chi_range(freedom: Floats) -> tuple[Floats, Floats]:
    """Return the middle 95% of a standard deviation with these degrees of freedom, as multiples of the true one."""
    freedom = np.where(freedom > 0, freedom, np.nan)
    low, high = (np.sqrt(special.chdtri(freedom, tail) / freedom) for tail in (1 - TAIL, TAIL))
    return low, high


def _all_alike(games: Floats, chance: Floats, iterations: Floats) -> Floats:
    """Return the chance that every iteration scores the same. Only counts near the mean can matter."""
    total = np.zeros_like(games)
    few = games * chance * (1 - chance) < 150
    n, p, k = games[few], chance[few], iterations[few]
    for step in range(-25, 26):  # one at a time, as a large grid has no room for all
        hits = np.round(n * p) + step
        possible, hits = (hits >= 0) & (hits <= n), np.clip(hits, 0, n)
        ways = special.gammaln(n + 1) - special.gammaln(hits + 1) - special.gammaln(n - hits + 1)
        total[few] += np.exp(k * (ways + special.xlogy(hits, p) + special.xlog1py(n - hits, -p))) * possible
    return total
