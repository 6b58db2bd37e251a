"""Write a question's scores in the unit that a player thinks in."""

from dataclasses import dataclass
from typing import Literal

from pipeline.answers.figures import SIMULATED, Figure, Mean
from pipeline.language.nodes import Written
from pipeline.language.parser import parse
from pipeline.rules.question import Question

_TEMPO = "tempo score"


@dataclass(frozen=True)
class Scale:
    """The unit of a question's scores. A higher score is always better, though it is shown as an earlier turn."""

    unit: Literal["chance", "total", "turn"]
    last_turn: int
    heading: str  # for a column of scores

    def value(self, score: float) -> float:
        """Return the figure that is shown for a score: a mean turn, or the score itself."""
        return self.last_turn + 1 - score if self.unit == "turn" else score

    def shown(self, score: Mean) -> str:
        """Return a score with its interval, if it has one."""
        ends = None if score.low is None or score.high is None else (score.low, score.high)
        if self.unit == "chance":
            return str(Figure(score.mean, ends))
        digits = 2 if self.unit == "turn" or abs(score.mean) < 10 else 1
        middle, *around = (
            f"{each:.{digits}f}" for each in (self.value(score.mean), *sorted(map(self.value, ends or ())))
        )
        return f"{SIMULATED}{middle} ({' to '.join(around)})" if around else middle

    @property
    def is_tempo(self) -> bool:
        return self.heading == _TEMPO

    @property
    def explained(self) -> tuple[str, ...]:
        """The sentence that says what the figures are, where the heading cannot."""
        if self.unit == "turn":
            return (
                f"In the mean turn, a game that is not there by turn {self.last_turn} counts as {self.last_turn + 1}.",
            )
        early = (
            f"The {_TEMPO} adds up, for each turn, the cost of all that was played by then, so an early card counts "
            "more."
        )
        return (early,) * self.is_tempo


def scale_of(question: Question, must_last: bool = False) -> Scale:
    """Return the question's scale.

    `must_last` is the scenario's, since such a goal is scored on its last turn alone.
    """
    last = question.turns
    if question.measure is not None:
        node = parse(Written(question.measure, "measure"))
        return Scale("total", last, _TEMPO if (node.shape, node.value) == ("call", "played_cost") else "total")
    if question.soonest and question.has_auto and question.first_turn < last and not must_last:
        return Scale("turn", last, "mean turn")
    return Scale("chance", last, f"{'on' if must_last else 'by'} turn {last}")
