"""The answer to one question for one seat."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class TurnOdds:
    """The chance that the goal was met by this turn. Simulated odds also have counts and a 95% Wilson interval."""

    turn: int
    probability: float
    first_met: float  # on this very turn
    hits: int | None = None
    games: int | None = None
    low: float | None = None
    high: float | None = None


@dataclass(frozen=True)
class Odds:
    seat: str
    engine: Literal["exact", "simulate"]
    turns: tuple[TurnOdds, ...]
    given_probability: float
    assumptions: tuple[str, ...]

    @property
    def probability(self) -> float:
        """By the last turn."""
        return self.turns[-1].probability
