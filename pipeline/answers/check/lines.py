"""A line of a check is an ordinary question, read on one turn."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from pipeline.answers.evaluate import Engine, Evaluation, evaluate
from pipeline.answers.figures import SIMULATED, Figure, Mean
from pipeline.answers.prepare import prepare
from pipeline.cards.deck import Deck
from pipeline.rules.question import Question
from pipeline.rules.ruleset import SEATS, Ruleset, Seat

Value = Figure | Mean


@dataclass(frozen=True)
class Line:
    section: str
    label: str
    question: Question
    turn: int
    cards: tuple[str, ...] = ()  # those that it is about, where the label does not name them all
    brief: bool = True  # it belongs on the one screen
    by_turn: Mapping[Seat, Mapping[int, Value]] = field(default_factory=dict, hash=False)  # empty until it is answered
    command: str = ""

    @property
    def played(self) -> bool:
        return self.question.play is not None

    @property
    def engine(self) -> Engine:
        """A real deck's play is seldom within the exact engine's reach, and trying would double the time."""
        return "simulate" if self.played else "auto"

    @property
    def values(self) -> dict[Seat, Value]:
        return {seat: series[self.turn] for seat, series in self.by_turn.items()}

    @property
    def chance(self) -> float:
        """In the first seat."""
        value = self.values["first"]
        assert isinstance(value, Figure)
        return value.probability


def line(section: str, label: str, turns: int, **keys: Any) -> Line:
    return Line(section, label, Question.check({"turns": turns, **keys}, "question"), turns)


def is_simulated(value: Value) -> bool:
    return bool(value.interval) if isinstance(value, Figure) else value.low is not None


def shown(value: Value) -> str:
    return str(value) if isinstance(value, Figure) else SIMULATED * is_simulated(value) + str(value)


def seats_that_differ(ruleset: Ruleset) -> tuple[Seat, ...]:
    """Only the first, where the second is dealt and plays the very same game."""

    def terms(seat: Seat) -> list[object]:
        play = ruleset.play
        each_turn = [each.by_turn(seat, 1) for each in (*play.limits, play.income, play.ink) if each]
        coin = play.coin if seat == "second" else None
        return [ruleset.hand[seat], ruleset.draws_by_turn(seat, 1), ruleset.mulligan.times[seat], each_turn, coin]

    return SEATS[:1] if terms("first") == terms("second") else SEATS


class Answerer:
    """Answers as `odds` would, and no question twice."""

    def __init__(self, deck: Deck, ruleset: Ruleset, trials: int, seed: int) -> None:
        self._deck, self._ruleset, self._trials, self._seed = deck, ruleset, trials, seed
        self.seats = seats_that_differ(ruleset)
        self._known: dict[tuple[Question, Seat], dict[int, Value]] = {}

    def answered(self, asked: Line) -> Line:
        return replace(asked, by_turn={seat: self._series(asked, seat) for seat in self.seats})

    def _series(self, asked: Line, seat: Seat) -> dict[int, Value]:
        if (asked.question, seat) not in self._known:
            scenario = prepare(self._deck, self._ruleset, asked.question, seat, self._seed)
            found = evaluate(scenario, asked.engine, self._trials)
            values = found.figures if asked.question.measure is None else _means(found)
            self._known[asked.question, seat] = dict(zip(found.turns, values, strict=True))
        return self._known[asked.question, seat]


def _means(found: Evaluation) -> list[Mean]:
    def moment(weights: Mapping[int, Any], power: int) -> Any:
        return sum(value**power * weight for value, weight in weights.items())

    if counts := found.counts:
        return [Mean.of_games(counts.games, moment(games, 1), moment(games, 2)) for games in counts.values]
    assert found.exact
    return [Mean(float(moment(chances, 1))) for chances in found.exact.distributions]
