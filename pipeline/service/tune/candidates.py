"""The lists that a search reports, each as a change to the current list."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from pipeline.answers.paired.scores import T95, TIE, Score
from pipeline.answers.tune.space import Point, Space
from pipeline.service.result import without_none


@dataclass(frozen=True)
class Candidate:
    """A list with its score. If it was simulated, each margin is half the width of a 95% interval."""

    counts: Mapping[str, int]  # by each name that varies or gives way
    cards: Mapping[str, int]  # by each card that can change
    changes: Mapping[str, int]  # from the current list, by card; blanks have the empty name
    score: float
    behind: float  # the best list's score less this one's
    margin: float | None = None
    behind_margin: float | None = None
    is_measure: bool = False  # True if the score is a total or a turn, and not a chance.

    @classmethod
    def of(cls, space: Space, point: Point, score: Score, best: Score, is_measure: bool) -> "Candidate":
        cards, now, behind = space.cards(point), space.cards(space.current), best - score
        changes = {name: count - now[name] for name, count in cards.items() if count != now[name]}
        margin = T95 * score.error if score.games else None
        behind_margin = T95 * behind.error * (score is not best) if score.games else None
        named = {name: count for name, count in cards.items() if name}
        gap = behind.value if abs(behind.value) > TIE * max(1, abs(best.value)) else 0.0
        return cls(space.counts(point), named, changes, score.value, gap, margin, behind_margin, is_measure)

    @property
    def change(self) -> str:
        return changes_in_words(self.changes)

    @property
    def tied(self) -> bool:
        """True if it cannot be told apart from the best list."""
        return abs(self.behind) <= (self.behind_margin or 0)

    def to_dict(self) -> dict[str, Any]:
        said = {"counts": dict(self.counts), "cards": dict(self.cards), "change": self.change, "score": self.score}
        ends = {} if self.margin is None else {"low": self.score - self.margin, "high": self.score + self.margin}
        ends = ends if self.is_measure else {key: min(max(end, 0.0), 1.0) for key, end in ends.items()}
        return said | ends | without_none(behind=self.behind, behind_margin=self.behind_margin, tied=self.tied)


@dataclass(frozen=True)
class Leader:
    """The best list so far in a search that goes on. It has no score yet that could be trusted."""

    counts: Mapping[str, int]
    cards: Mapping[str, int]
    change: str

    @classmethod
    def of(cls, space: Space, point: Point) -> "Leader":
        each = Candidate.of(space, point, Score(0.0), Score(0.0), is_measure=False)
        return cls(each.counts, each.cards, each.change)

    def to_dict(self) -> dict[str, Any]:
        return {"counts": dict(self.counts), "cards": dict(self.cards), "change": self.change}


class Neighbour(NamedTuple):
    """The best list with more or fewer copies of one name."""

    name: str
    copies: int
    to: Candidate


def changes_in_words(changes: Mapping[str, int]) -> str:
    ordered = sorted((each for each in changes.items() if each[1]), key=lambda each: (each[1] < 0, -abs(each[1])))
    said = (f"{change:+} {name or ('blank' if abs(change) == 1 else 'blanks')}" for name, change in ordered)
    return ", ".join(said) or "no change"
