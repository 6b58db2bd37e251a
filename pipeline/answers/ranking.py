"""A table of many decks' figures, and the ranks that each deck could have by any of them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from statistics import NormalDist
from typing import Literal, NamedTuple

import numpy as np

from pipeline.answers.figures import Z95

_TIE = 1e-12  # exact figures that differ by less are equal but for rounding


@dataclass(frozen=True)
class Metric:
    """A column of the table."""

    key: str
    heading: str
    group: str  # the heading over neighbouring columns, such as Speed
    unit: Literal["share", "number"]  # a share is a fraction of 1
    better: Literal["higher", "lower", "neither"]
    explanation: str


class DeckFigure(NamedTuple):
    """A figure with its 95% interval. An exact figure has none."""

    value: float
    low: float | None = None
    high: float | None = None


@dataclass(frozen=True)
class DeckRow:
    name: str
    group: str  # decks are ranked only against those of the same group, such as a ruleset
    figures: Mapping[str, DeckFigure]  # by the metric's key; a figure that the deck lacks has no entry
    remark: str = ""


class LeftOut(NamedTuple):
    name: str
    cause: str


class Rank(NamedTuple):
    """The best and the worst place that a deck could have, among `of` decks."""

    best: int
    worst: int
    of: int

    def __str__(self) -> str:
        return str(self.best) if self.best == self.worst else f"{self.best} to {self.worst}"


def ranks_by(metric: Metric, rows: Sequence[DeckRow]) -> list[Rank | None]:
    """Return each row's rank within its group, or None if it lacks the figure.

    Where neither way is better, the highest figure is first.
    """
    groups: dict[str, list[int]] = {}
    for place, row in enumerate(rows):
        if metric.key in row.figures:
            groups.setdefault(row.group, []).append(place)
    ranks: dict[int, Rank] = {}
    for places in groups.values():
        estimates = [rows[place].figures[metric.key] for place in places]
        ranks.update(zip(places, _rank_ranges(estimates, metric.better == "lower"), strict=True))
    return [ranks.get(place) for place in range(len(rows))]


def ranked(metric: Metric, rows: Sequence[DeckRow]) -> list[tuple[DeckRow, Rank | None]]:
    """Return the rows group by group, largest group first. In each, the best leads and those with no figure end."""
    groups = [row.group for row in rows]
    sizes = {group: groups.count(group) for group in set(groups)}
    sign = 1 if metric.better == "lower" else -1

    def order(row: DeckRow) -> tuple[int, str, float, str]:
        figure = row.figures.get(metric.key)
        return -sizes[row.group], row.group, sign * figure.value if figure else np.inf, row.name

    return sorted(zip(rows, ranks_by(metric, rows), strict=True), key=lambda pair: order(pair[0]))


def _rank_ranges(estimates: Sequence[DeckFigure], lowest_first: bool) -> list[Rank]:
    """Return ranges that each hold their deck's true rank at least 95 times in 100.

    A deck's range leaves out one place for each deck that is surely ahead of it or behind it. A difference has
    Newcombe's interval, widened by Bonferroni's correction for the deck's comparisons with all the others.
    """
    decks = len(estimates)
    value, low, high = np.array(estimates, dtype=float).T
    down, up = np.nan_to_num(value - low), np.nan_to_num(high - value)
    widening = NormalDist().inv_cdf(1 - 0.025 / max(decks - 1, 1)) / Z95
    is_above = value[:, None] - value > widening * np.hypot(down[:, None], up) + _TIE
    is_ahead = is_above.T if lowest_first else is_above
    counts = zip(is_ahead.sum(axis=0).tolist(), is_ahead.sum(axis=1).tolist(), strict=True)
    return [Rank(1 + ahead, decks - behind, decks) for ahead, behind in counts]
