"""The 95% intervals of scores and gaps, from the luck of the games and the spread between pilots."""

from collections.abc import Sequence
from statistics import fmean, variance

import numpy as np

from pipeline.answers.figures import Mean
from pipeline.answers.paired.scores import T95, Score, as_mean

# A list's scores by seat, and in each seat by pilot. Each has games of its own, which it shares with other lists.
ScoreGrid = Sequence[Sequence[Score]]

_FREEDOM = (1, 2, 3, 4, 5, 6, 8, 12, 20, 63)
_STUDENT = (12.706, 4.303, 3.182, 2.776, 2.571, 2.447, 2.306, 2.179, 2.086, T95)


def less(grid: ScoreGrid, other: ScoreGrid) -> ScoreGrid:
    """Subtract one grid of scores from another."""
    return [[_less(*pair) for pair in zip(*rows, strict=True)] for rows in zip(grid, other, strict=True)]


def mean_of(grid: ScoreGrid, seats: Sequence[int], trained: Sequence[ScoreGrid]) -> Mean:
    """Return the mean over these seats and their pilots.

    Pilots that differ only in their seed do not score alike. `trained` are the grids whose pilots were trained apart,
    and the interval covers their spread by Welch's rule. It is never narrower than the luck of the games alone.
    """
    scores = [score for seat in seats for score in grid[seat]]
    luck = np.mean([score.luck for score in scores], axis=0)
    joined = Score(fmean(score.value for score in scores), sum(score.games for score in scores), luck)
    if not joined.games:
        return as_mean(joined)
    reach, freedom = T95 * joined.error, len(grid) * (len(grid[0]) - 1)
    if freedom and any(spreads := [_spread(each) / len(scores) for each in trained]):
        welch = freedom * sum(spreads) ** 2 / sum(each**2 for each in spreads)
        reach = max(reach, float(np.interp(welch, _FREEDOM, _STUDENT)) * sum(spreads) ** 0.5)
    return Mean(joined.value, joined.value - reach, joined.value + reach)


def _less(score: Score, other: Score) -> Score:
    """Subtract two scores. Lists that are the same game share one score, and their gap is exactly 0."""
    if score is other:
        return Score(0.0)
    return Score(score.value - other.value, min(score.games, other.games), score.luck - other.luck)


def _spread(grid: ScoreGrid) -> float:
    """Return the variance of one pilot's score, pooled over the seats."""
    return fmean(variance([score.value for score in row]) for row in grid)
