"""A list's score with the luck of its games, and the sums that it is made from."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from pipeline.answers.figures import Mean
from pipeline.engines.simulate import Dealer

BATCHES = 64  # games are dealt round into this many batches; their spread gives the error of any comparison
T95 = 1.9984  # Student's t, for the batches' 63 degrees of freedom
TIE = 1e-12  # what rounding can leave between equal scores


@dataclass(frozen=True)
class Score:
    """A mean score. `luck` is how far each batch of games lies from it."""

    value: float
    games: int = 0  # the games of each part, or 0 if the score is exact
    luck: NDArray[np.float64] = field(default_factory=lambda: np.zeros(BATCHES), compare=False)

    def __sub__(self, other: "Score") -> "Score":
        """Subtract a score from the same games, so that the luck which they share cancels."""
        return Score(self.value - other.value, self.games, self.luck - other.luck)

    @property
    def error(self) -> float:
        """The standard error. Games that all agree prove no certainty, so it allows for a few that differ by 1."""
        return max(float(self.luck.std(ddof=1)) / BATCHES**0.5, T95 / self.games) if self.games else 0.0


def batch_sums(dealer: Dealer, stream: str, first: int, end: int) -> NDArray[np.float64]:
    """Play these games of the stream, and return each batch's total, then each batch's games that count."""
    score, counted = dealer.scores(stream, range(first, end))
    batch = np.arange(first, end) % BATCHES
    return np.concatenate([np.bincount(batch, part, BATCHES) for part in (score * counted, counted)])


def scores_from(sums: NDArray[np.float64]) -> list[Score]:
    """Return a score for each of several concatenated batch sums, or no scores if one has no game that counts."""
    totals, counted = sums.reshape(-1, 2, BATCHES).transpose(1, 0, 2)
    if not (games := counted.sum(axis=1)).all():
        return []
    means = totals.sum(axis=1) / games
    luck = (totals - means[:, None] * counted) / counted.mean(axis=1, keepdims=True)
    return [Score(float(mean), int(played), own) for mean, played, own in zip(means, games, luck, strict=True)]


def as_mean(score: Score) -> Mean:
    """Return a score, or a gap between two, with its 95% interval unless it is exact."""
    if not score.games:
        return Mean(score.value if abs(score.value) > TIE else 0.0)
    return Mean(score.value, score.value - T95 * score.error, score.value + T95 * score.error)


def weighted(scores: Sequence[Score], weights: Sequence[float]) -> Score:
    """Return a sum of scores from the same games, each times its weight."""
    value = sum(weight * score.value for weight, score in zip(weights, scores, strict=True))
    return Score(value, min(score.games for score in scores), np.array(weights) @ [score.luck for score in scores])
