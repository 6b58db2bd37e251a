"""Judge a ratio of two speeds by measuring them in turns, so that a change in the host's speed falls on both.

The figure is the median of the rounds' ratios. Its interval is the sign test's, which assumes nothing about the shape
of the noise. A row misses only if that whole interval is under the target.
"""

from collections.abc import Callable, Sequence
from math import comb, inf
from statistics import median
from time import process_time
from typing import NamedTuple

from benchmarks.table import Row

Speed = Callable[[], float]  # does one round of work, and returns how much of it was done in a second


class Rounds(NamedTuple):
    fewest: int
    most: int
    risk: float  # the chance that the true median lies beyond one given end of the interval


SHORT = Rounds(10, 80, 1 / 1024)  # for rounds of a fraction of a second
LONG = Rounds(3, 9, 1 / 32)  # for whole commands, of which five must agree on a miss
VERY_LONG = Rounds(2, 5, 1 / 32)  # for commands of about a minute


class Comparison(NamedTuple):
    speeds: Sequence[float]
    baseline_speeds: Sequence[float]
    target: float | None
    risk: float

    @property
    def ratios(self) -> list[float]:
        return [ours / theirs for ours, theirs in zip(self.speeds, self.baseline_speeds, strict=True)]

    @property
    def ratio(self) -> float:
        return median(self.ratios)

    @property
    def speed(self) -> float:
        return median(self.speeds)

    @property
    def baseline_speed(self) -> float:
        return median(self.baseline_speeds)

    @property
    def is_settled(self) -> bool:
        """Return whether further rounds are needless."""
        low, high = median_interval(self.ratios, self.risk)
        return self.target is None or max(low, min(self.ratios)) >= self.target or high < self.target

    @property
    def met(self) -> bool | None:
        """Return None if there is no target, or if the median is under it by no more than noise may explain."""
        if self.target is None:
            return None
        if median_interval(self.ratios, self.risk)[1] < self.target:
            return False
        return True if self.ratio >= self.target else None

    def row(self, name: str, measured: str, target: str = "") -> Row:
        low, high = median_interval(self.ratios, self.risk)
        low, high = max(low, min(self.ratios)), min(high, max(self.ratios))
        doubt = "in doubt: " if self.target is not None and self.met is None else ""
        return Row(name, measured, target, self.met, f"{doubt}{low:.3g} to {high:.3g} in {len(self.speeds)} rounds")


def alternate(ours: Speed, baseline: Speed, target: float | None = None, rounds: Rounds = SHORT) -> Comparison:
    """Measure both speeds in each round, until it is clear whether ours is `target` times the baseline's.

    They take turns at going first, so that a steady drift favours neither.
    """
    speeds: list[float] = []
    baseline_speeds: list[float] = []
    comparison = Comparison(speeds, baseline_speeds, target, rounds.risk)
    for number in range(1, rounds.most + 1):
        sides = [(ours, speeds), (baseline, baseline_speeds)]
        for measure, found in sides if number % 2 else reversed(sides):
            found.append(measure())
        if number >= rounds.fewest and comparison.is_settled:
            break
    return comparison


def median_interval(values: Sequence[float], risk: float) -> tuple[float, float]:
    """Return the sign test's bounds on the median. They are infinite if there are too few values for this risk."""
    ordered, count = sorted(values), len(values)
    bounds, chance = (-inf, inf), 0.0
    for outside in range((count + 1) // 2):
        chance += comb(count, outside) / 2**count
        if chance > risk:
            break
        bounds = ordered[outside], ordered[-1 - outside]
    return bounds


def cpu_speed(work: Callable[[int], object], count: int) -> Speed:
    """Return a measure of the items that `work` does in a CPU second. It is run once here, to compile and warm it."""

    def measure() -> float:
        start = process_time()
        work(count)
        return count / (process_time() - start)

    work(count)
    return measure
