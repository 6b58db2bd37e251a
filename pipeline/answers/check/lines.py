"""A line of a check is an ordinary question, read on one turn."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from pipeline.answers.auto import with_auto_rules
from pipeline.answers.evaluate import Engine, evaluate
from pipeline.answers.figures import SIMULATED, Figure, Mean
from pipeline.answers.measures import measured
from pipeline.answers.prepare import prepare
from pipeline.answers.seats import only_card_data_tells, seats_that_differ
from pipeline.cards.deck import Deck
from pipeline.language.cost import Cost
from pipeline.notes import warn
from pipeline.rules.question import Question
from pipeline.rules.ruleset import Ruleset, Seat
from pipeline.rules.thresholds import MOST_ACTIONS
from pipeline.rules.words import words_used

Value = Figure | Mean

_SMALL_DECK = 20  # different cards


@dataclass(frozen=True)
class SeatValues:
    """One seat's answer to a line's question."""

    by_turn: Mapping[int, Value]
    question: Question  # with rules in place of auto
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
    return any(each.question.mulligan not in (None, "False") for each in line.seats.values())


def seat_headings(line: Line) -> dict[Seat, str]:
    return {seat: "either seat" if line.is_either_seat else f"going {seat}" for seat in line.seats}


class Answerer:
    """Answers as `odds` would, and no question twice."""

    def __init__(self, deck: Deck, ruleset: Ruleset, trials: int, seed: int) -> None:
        self._deck, self._ruleset, self._trials, self._seed = deck, ruleset, trials, seed
        self._known: dict[Question, dict[Seat, SeatValues]] = {}

    def answered(self, line: Line) -> Line:
        seats = seats_that_differ(self._deck, self._ruleset, line.question)
        is_either_seat = len(seats) == 1
        if only_card_data_tells(self._deck, self._ruleset, line.question):  # not worth twice the wait
            seats = seats[:1]
        line = replace(self._with_quick_rules(line), is_either_seat=is_either_seat)
        if line.question not in self._known:
            self._known[line.question] = {seat: self._of_seat(line, seat) for seat in seats}
        return replace(line, seats=self._known[line.question])

    def _with_quick_rules(self, line: Line) -> Line:
        """On a small deck, auto plays trial games for a second a question. Its rules without them are as ordinary."""
        if "can_cast" not in words_used(line.question.goal) or len(self._deck.cards) > _SMALL_DECK:
            return line
        written = with_auto_rules(self._deck, self._ruleset, line.question, "first", self._seed, improve=False)
        return replace(line, question=written)

    def _of_seat(self, line: Line, seat: Seat) -> SeatValues:
        written = with_auto_rules(self._deck, self._ruleset, line.question, seat, self._seed)
        scenario = prepare(self._deck, self._ruleset, written, seat, self._seed)
        found = evaluate(scenario, line.engine, self._trials)
        if found.cut_short:
            warn(f"In some played games a turn was stopped at {MOST_ACTIONS} actions.")
        if written.measure is None:
            return SeatValues(dict(zip(found.turns, found.figures, strict=True)), written, {})
        figures = measured(found, [scenario])
        return SeatValues(dict(zip(found.turns, figures.means, strict=True)), written, figures.distributions[-1])
