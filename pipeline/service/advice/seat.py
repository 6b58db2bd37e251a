"""The base class of the advice for one seat."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from pipeline.answers.aims import Scale
from pipeline.answers.figures import Mean, Table, percent


@dataclass(frozen=True)
class SeatAdvice(ABC):
    """The advice for one seat.

    Each figure is the question's score: a chance, a measure's expected total, or a sum of chances by turn.
    """

    seat: str
    last_turn: int
    scale: Scale
    must_last: bool  # the goal counts only if it holds on the last turn
    advice: Any
    label: str = field(default="", kw_only=True)  # in place of the seat's name, where it stands for both

    @property
    def of_measure(self) -> bool:
        return self.scale.unit == "total"

    @property
    def is_learned(self) -> bool:
        """Whether a learned mulligan stands in for the best."""
        return False

    @property
    @abstractmethod
    def choices(self) -> dict[str, float]:
        """The options for a hand, or the mulligans that a guide compares."""

    @property
    def headline(self) -> str:
        return ""

    @abstractmethod
    def tables(self) -> Iterator[Table]: ...

    def content(self) -> dict[str, Any]:
        about = {"seat": self.seat, "engine": "exact", "last_turn": self.last_turn, "figure": self.scale.unit}
        return about | {"heading": self.scale.heading, "headline": self.headline}

    def rows(self) -> Iterator[dict[str, Any]]:
        return ({"advice": advice, "probability": score} for advice, score in self.choices.items())

    def _title(self, how: str) -> str:
        return f"{self.label or f'{self.seat.capitalize()} seat'} ({how})"

    def _worth(self, score: Mean) -> dict[str, Any]:
        """Return a score as it is shown, in which a lower mean turn is better."""
        ends = [self.scale.value(each) for each in (score.low, score.high) if each is not None]
        figures = {"low": min(ends, default=None), "high": max(ends, default=None)}
        return {"mean": self.scale.value(score.mean), **figures, "shown": self.scale.shown(score)}

    @property
    def _when(self) -> str:
        return f"{'on' if self.must_last else 'by'} turn {self.last_turn}"

    @property
    def _figure(self) -> str:
        return "total" if self.of_measure else "odds"

    def _shown(self, odds: float, digits: int = 2) -> str:
        return str(Mean(odds)) if self.of_measure else percent(odds, digits)

    def _behind(self, best: float, other: float) -> str:
        gap = round(max(best - other, 0), 12) * (100 if self.scale.unit == "chance" else 1)
        return f"{gap:.2g}" if 0 < gap < 0.01 else f"{gap:.2f}"
