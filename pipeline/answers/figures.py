"""A chance or a mean with its interval, and how figures and tables of them are written."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import ceil, floor, inf, log10
from typing import Any, NamedTuple

from pipeline.notes import Note

Z95 = 1.959963984540054
SIMULATED = "~"

_ROUNDING = 1e-13  # what floating point can leave of a difference between chances near 1
_RARE = 0.001


class Table(NamedTuple):
    """A table of text, laid out the same for a terminal, a notebook and a page."""

    title: str
    header: Sequence[str]
    rows: Sequence[Sequence[str]]
    ends_in_words: bool = False  # the last column is prose, which may be wrapped
    left: int = 1  # the first columns hold words, and the rest figures
    footnotes: Sequence[str | Note] = ()

    @classmethod
    def of(cls, title: str, columns: Mapping[str, Sequence[str]], **more: Any) -> "Table":
        return cls(title, list(columns), [list(row) for row in zip(*columns.values(), strict=True)], **more)


@dataclass(frozen=True)
class Figure:
    """A chance, with its interval if it was simulated."""

    probability: float
    interval: tuple[float, float] | None = None  # 95%; only a simulated figure has one
    lower_bound: bool = False  # something less good stood in for what was asked, so the true chance may be higher

    def digits(self, decimals: int) -> list[str]:
        """Return the percentage, then any interval's ends, rounded outwards so that it never looks too narrow."""
        chances, scale = [self.probability], 100 * 10**decimals
        if self.interval:
            chances += [floor(self.interval[0] * scale) / scale, ceil(self.interval[1] * scale) / scale]
        return [percent(chance, decimals).removesuffix("%") for chance in chances]

    def __str__(self) -> str:
        odds, *ends = self.digits(1)
        shown = f"{SIMULATED}{odds}% ({ends[0]} to {ends[1]})" if ends else f"{odds}%"
        return "at least " * self.lower_bound + shown


@dataclass(frozen=True)
class Mean:
    """A mean, with a 95% interval if it was simulated."""

    mean: float
    low: float | None = None
    high: float | None = None

    @classmethod
    def of_games(cls, games: int, total: int, squares: int, least: float = -inf, most: float = inf) -> "Mean":
        """Return the mean of some games, from the sum of their scores and of their squares.

        Games that all agree prove no certainty, so the interval allows for a few that differ by 1. It ends at the
        `least` and the `most` that a game can score.
        """
        mean = total / games
        variance = (games * squares - total * total) / (games * max(games - 1, 1))
        reach = max(Z95 * (variance / games) ** 0.5, Z95**2 / games)
        return cls(mean, float(max(mean - reach, least)), float(min(mean + reach, most)))

    def __str__(self) -> str:
        if self.low is None or self.high is None:
            return f"{self.mean:.3f}" if not 0 < abs(self.mean) < 0.01 else f"{self.mean:.2g}"
        digits = min(max(1 - floor(log10(self.high - self.low or 1)), 0), 8)
        return f"{self.mean:.{digits}f} ({self.low:.{digits}f} to {self.high:.{digits}f})"


def wilson(hits: Any, games: Any) -> tuple[Any, Any]:
    """Return the 95% Wilson interval, for numbers, arrays or polars expressions. Rounding can pass 0 or 1 by 1e-16."""
    share, pull = hits / games, Z95**2 / games
    centre = (share + pull / 2) / (1 + pull)
    reach = (pull * share * (1 - share) + pull * pull / 4) ** 0.5 / (1 + pull)
    return centre - reach, centre + reach


def interval(hits: int, games: int) -> tuple[float, float]:
    """Return the Wilson interval of one count, with an exact end where no game, or every game, was a hit."""
    low, high = wilson(hits, games)
    return (low if hits else 0.0), (high if hits < games else 1.0)


def difference(chance: float, less: float) -> float:
    """Subtract two chances, and return 0 if only rounding is left."""
    return chance - less if chance - less > _ROUNDING * chance else 0.0


def percent(chance: float, digits: int = 2) -> str:
    """Format a chance as a percentage. Only the impossible reads as 0%, and only the certain as 100%.

    A chance near either has two significant digits; where fewer than 2 decimals are asked, for room, it has a bound.
    """
    chance, step = min(max(chance, 0.0), 1.0), 10.0**-digits
    distance = min(chance, difference(1, chance))
    if digits < 2 and 0 < distance < step / 200:
        return f"<{step:.{digits}f}%" if chance < 0.5 else f">{100 - step:.{digits}f}%"
    if digits >= 2 and 0 < distance < _RARE:
        digits = max(digits, 1 - floor(log10(float(f"{100 * distance:.1e}"))))
        if digits > 8:
            return f"{100 * chance:.1e}%" if chance < 0.5 else ">99.9999999%"
    return f"{100 * chance:.{digits}f}%"


def with_interval(hits: int, games: int) -> str:
    """Format a share of games with its interval, in no more decimals than that many games can tell."""
    digits = 2 if games > 1000 else 1 if games > 100 else 0
    low, high = (percent(end, digits).removesuffix("%") for end in interval(hits, games))
    share = percent(hits / games, digits) if 0 < hits < games else f"{100 * hits // games}%"
    return f"{share} ({low if hits else 0} to {high if hits < games else 100})"


def counted(number: int, thing: str) -> str:
    """Return a number with its noun, such as "1 card" or "1,000 games"."""
    return f"{number:,} {thing}{'' if number == 1 else 's'}"
