"""One figure from several pilots that were trained with different seeds, each of which played its own games.

The figure is what a newly trained pilot scores on average. Its error has two parts: the luck of the games, which more
games shrink, and the luck of the training, which only more pilots shrink.
"""

from collections.abc import Sequence
from math import sqrt
from statistics import fmean, variance
from typing import NamedTuple

from scipy.special import stdtrit

from pipeline.answers.figures import Z95, wilson
from pipeline.answers.ranking import DeckFigure

# What the other decks say of the spread between seeds counts for this many degrees of freedom at most.
_MOST_BORROWED = 3


class PilotScore(NamedTuple):
    """What one pilot scored. A share has no variance of its own, as its mean gives it."""

    games: int
    mean: float
    variance: float | None = None  # of one game's score

    @classmethod
    def of_hits(cls, games: int, hits: int) -> "PilotScore":
        return cls(games, hits / max(games, 1))

    @classmethod
    def of_totals(cls, games: int, total: float, squares: float) -> "PilotScore":
        mean = total / max(games, 1)
        return cls(games, mean, max(squares - total * mean, 0) / max(games - 1, 1))


class Pooled(NamedTuple):
    figure: DeckFigure
    pilots: int
    games: int  # of all the pilots
    game_sd: float  # of one game's score
    seed_sd: float | None  # between the pilots' true scores; None where no deck has two pilots
    floor: float | None  # the 95% margin that would be left if these pilots played without end


class _Spread(NamedTuple):
    games: int
    mean: float
    game_variance: float
    excess: float  # the variance between seeds, as a multiple of that between games; luck can make it negative
    freedom: int


def pool_pilots(decks: Sequence[Sequence[PilotScore]]) -> list[Pooled | None]:
    """Return each deck's figure for one question, or None if none of its pilots has a game.

    Two or three pilots say little of their own spread, so each deck's is averaged with that of the other decks, and
    Student's t allows for what is still unknown. Give decks together only if they were trained and asked alike.

    With three pilots or several decks, about 95% of the intervals hold the truth. One deck with two pilots gets 90%.
    """
    played = [[score for score in scores if score.games] for scores in decks]
    spreads = [_spread_of(scores) if scores else None for scores in played]
    freedom = sum(spread.freedom for spread in spreads if spread)
    excess = sum(spread.freedom * spread.excess for spread in spreads if spread)
    return [
        own and _pooled(scores, own, freedom - own.freedom, excess - own.freedom * own.excess)
        for scores, own in zip(played, spreads, strict=True)
    ]


def _spread_of(scores: Sequence[PilotScore]) -> _Spread:
    weights = [score.games for score in scores]
    mean, games = fmean([score.mean for score in scores], weights), sum(weights)
    is_share = scores[0].variance is None
    of_games = mean * (1 - mean) if is_share else fmean(score.variance or 0 for score in scores)
    of_pilots = variance(score.mean for score in scores) if scores[1:] else 0.0
    if len(scores) == 1 or not (of_games or of_pilots):
        return _Spread(games, mean, of_games, 0.0, 0)
    of_games = of_games or 1 / games  # as if one game had differed by 1
    excess = of_pilots / of_games - fmean(1 / weight for weight in weights)
    return _Spread(games, mean, of_games, excess, len(scores) - 1)


def _pooled(scores: Sequence[PilotScore], own: _Spread, others_freedom: int, others_excess: float) -> Pooled:
    borrowed = min(others_freedom, _MOST_BORROWED)
    freedom = own.freedom + borrowed
    usual = max(others_excess / max(others_freedom, 1), 0)
    # A deck whose own pilots differ widely keeps at least half of that variance, however calm the others are.
    excess = max((own.freedom * own.excess + borrowed * usual) / max(freedom, 1), own.excess / 2, 0)
    student = float(stdtrit(freedom, 0.975)) if freedom else Z95
    of_seeds = student**2 * excess * sum((score.games / own.games) ** 2 for score in scores)
    # This many independent games would give an interval of the same width.
    worth = 1 / (1 / own.games + of_seeds / Z95**2)
    if scores[0].variance is None:
        low, high = wilson(own.mean * worth, worth)
        low, high = min(max(low, 0.0), own.mean), max(min(high, 1.0), own.mean)
    else:
        margin = max(Z95 * sqrt(own.game_variance / worth), Z95**2 / own.games)
        low, high = own.mean - margin, own.mean + margin
    is_known = bool(freedom) or len(scores) > 1
    return Pooled(
        DeckFigure(own.mean, low, high),
        len(scores),
        own.games,
        sqrt(own.game_variance),
        sqrt(excess * own.game_variance) if is_known else None,
        sqrt(of_seeds * own.game_variance) if is_known else None,
    )
