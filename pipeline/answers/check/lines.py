"""A line of a check is an ordinary question, read on one turn."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from pipeline.answers.evaluate import Engine, Evaluation, evaluate, evaluate_all
from pipeline.answers.figures import SIMULATED, Figure, Mean
from pipeline.answers.measures import measured
from pipeline.answers.prepare import prepare
from pipeline.answers.seats import only_card_data_tells, seats_that_differ
from pipeline.cards.deck import Deck
from pipeline.language.cost import Cost
from pipeline.notes import warn
from pipeline.rules.question import Question
from pipeline.rules.ruleset import Ruleset, Seat
from pipeline.rules.scenario import Scenario
from pipeline.rules.thresholds import MOST_ACTIONS

Value = Figure | Mean


@dataclass(frozen=True)
class SeatValues:
    """One seat's answer to a line's question."""

    by_turn: Mapping[int, Value]
    distribution: Mapping[int, float]  # of a measure, on the last turn


@dataclass(frozen=True)
class Line:
    section: str
    label: str
    question: Question
    turn: int
    cards: tuple[str, ...] = ()  # those that it is about, where the label does not name them
    brief: bool = True  # it belongs on the one screen
    curve: str = ""  # what a chart calls its odds by turn, where those are worth drawing
    cost: Cost | None = None
    seats: Mapping[Seat, SeatValues] = field(default_factory=dict, hash=False)  # empty until it is answered
    command: str = ""
    is_either_seat: bool = False  # the second plays the very same game

    @property
    def played(self) -> bool:
        return self.question.play is not None

    @property
    def engine(self) -> Engine:
        """A real deck's play is seldom within the exact engine's reach, and each try would take a second."""
        return "simulate" if self.played else "auto"

    @property
    def values(self) -> dict[Seat, Value]:
        return {seat: each.by_turn[self.turn] for seat, each in self.seats.items()}

    @property
    def figure(self) -> Figure:
        """Of a goal, in the first seat."""
        value = self.values["first"]
        assert isinstance(value, Figure)
        return value


def is_simulated(value: Value) -> bool:
    return bool(value.interval) if isinstance(value, Figure) else value.low is not None


def shown(value: Value) -> str:
    return str(value) if isinstance(value, Figure) else SIMULATED * is_simulated(value) + str(value)


def takes_a_mulligan(line: Line) -> bool:
    return line.question.mulligan is not None


def seat_headings(line: Line) -> dict[Seat, str]:
    return {seat: "either seat" if line.is_either_seat else f"going {seat}" for seat in line.seats}


class Answerer:
    """Answers as `odds` would, and no question twice."""

    def __init__(self, deck: Deck, ruleset: Ruleset, trials: int, seed: int) -> None:
        self._deck, self._ruleset, self._trials, self._seed = deck, ruleset, trials, seed
        self._known: dict[tuple[Question, Seat], SeatValues] = {}

    def answer_ahead(self, lines: Sequence[Line]) -> None:
        """Answer the played lines that have auto, on all cores."""
        games = dict.fromkeys((line.question, seat) for line in lines if line.played for seat in self._seats(line))
        scenarios = [self._prepared(*game) for game in games]
        for game, scenario, found in zip(
            games, scenarios, evaluate_all(scenarios, "simulate", self._trials), strict=True
        ):
            self._known[game] = _values(scenario, found)

    def answered(self, line: Line) -> Line:
        for seat in (seats := self._seats(line)):
            if (line.question, seat) not in self._known:
                scenario = self._prepared(line.question, seat)
                self._known[line.question, seat] = _values(scenario, evaluate(scenario, line.engine, self._trials))
        is_either_seat = len(seats_that_differ(self._deck, self._ruleset, line.question)) == 1
        return replace(
            line, seats={seat: self._known[line.question, seat] for seat in seats}, is_either_seat=is_either_seat
        )

    def _seats(self, line: Line) -> tuple[Seat, ...]:
        seats = seats_that_differ(self._deck, self._ruleset, line.question)
        # Where only the card data tells the seats apart, the second is not worth twice the wait.
        return seats[:1] if only_card_data_tells(self._deck, self._ruleset, line.question) else seats

    def _prepared(self, question: Question, seat: Seat) -> Scenario:
        return prepare(self._deck, self._ruleset, question, seat, self._seed)


def _values(scenario: Scenario, found: Evaluation) -> SeatValues:
    if found.cut_short:
        warn(f"In some played games a turn was stopped at {MOST_ACTIONS} actions.")
    if not scenario.query.measures:
        return SeatValues(dict(zip(found.turns, found.figures, strict=True)), {})
    figures = measured(found, [scenario])
    return SeatValues(dict(zip(found.turns, figures.means, strict=True)), figures.distributions[-1])
