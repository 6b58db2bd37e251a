"""A line of a check is an ordinary question, read on one turn."""

from collections.abc import Mapping, Sequence
from contextlib import nullcontext
from dataclasses import dataclass, field, replace
from typing import Any

from pipeline.answers.evaluate import Engine, Evaluation, evaluate, evaluate_all
from pipeline.answers.figures import SIMULATED, Figure, Mean, percent
from pipeline.answers.measures import measured
from pipeline.answers.prepare import prepare
from pipeline.answers.seats import only_card_data_tells, seats_that_differ
from pipeline.cards.deck import Deck
from pipeline.errors import InputError
from pipeline.notes import silenced, warn
from pipeline.progress import report_progress
from pipeline.rules.question import Question
from pipeline.rules.ruleset import SEATS, Ruleset, Seat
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
    key: str  # the sort of line, such as "screw", for a program to go by
    label: str
    question: Question
    turn: int
    cards: tuple[str, ...] = ()  # those that it is about, where the label does not name them
    brief: bool = True  # it belongs on the one screen
    curve: str = ""  # what a chart calls its figures by turn, where those are worth drawing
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


def line_of(section: str, key: str, label: str, turns: int, **keys: Any) -> Line:
    """Return a line that is read on its question's last turn."""
    return Line(section, key, label, Question.check({"turns": turns, **keys}, "question"), turns)


def is_simulated(value: Value) -> bool:
    return bool(value.interval) if isinstance(value, Figure) else value.low is not None


def number(value: Value) -> float:
    return value.probability if isinstance(value, Figure) else value.mean


def shown(value: Value) -> str:
    if isinstance(value, Figure):
        return str(value)
    return f"{SIMULATED}{value.mean:.2f} ({value.low:.2f} to {value.high:.2f})" if is_simulated(value) else str(value)


def rounded(value: Value) -> str:
    """Return a figure as a sentence has it."""
    return percent(value.probability, 0) if isinstance(value, Figure) else f"{value.mean:.1f}"


def in_games(line: Line) -> str:
    """Return a goal's figures for a sentence, such as "62% of games going first and 71% going second"."""
    first, *second = map(rounded, line.values.values())
    if second in ([], [first]):
        return f"{first} of games"
    return f"{first} of games going first and {second[0]} going second"


def going_first(line: Line) -> str:
    """Return the words to add where a sentence gives only the first of two seats' figures."""
    return " going first" * (len(line.seats) > 1)


def seat_headings(line: Line) -> dict[Seat, str]:
    return {seat: "either seat" if line.is_either_seat else f"going {seat}" for seat in line.seats}


class Answerer:
    """Answers as `odds` would, and no question twice."""

    def __init__(self, deck: Deck, ruleset: Ruleset, trials: int, seed: int) -> None:
        self._deck, self._ruleset, self._trials, self._seed = deck, ruleset, trials, seed
        self.faults: list[InputError] = []  # of the questions that could not be asked

    def answered(self, lines: Sequence[Line]) -> list[Line]:
        """Return those that can be asked of the deck, all for the same seats. Played ones are answered side by side."""
        deck, ruleset, questions = self._deck, self._ruleset, dict.fromkeys(line.question for line in lines)
        differing = [each for each in questions if seats_that_differ(deck, ruleset, each)[1:]]
        # Where only the card data tells the seats apart, the second is not worth twice the wait.
        seats = SEATS[:1] if all(only_card_data_tells(deck, ruleset, each) for each in differing) else SEATS
        of_roles = {line.question for line in lines if line.key in ("role", "tag")}
        games = {each: some for each in questions if (some := self._scenarios(each, seats, each in of_roles))}
        played = [each for question, some in games.items() if question.play is not None for each in some.values()]
        evaluated = iter(evaluate_all(played, "simulate", self._trials) if played else ())
        known: dict[Question, dict[Seat, SeatValues]] = {}
        for question, some in games.items():
            report_progress("lines", len(known), len(games))
            known[question] = {
                seat: _values(each, evaluate(each, "auto", self._trials) if question.play is None else next(evaluated))
                for seat, each in some.items()
            }
        asked = (line for line in lines if line.question in known)
        return [replace(line, seats=known[line.question], is_either_seat=not differing) for line in asked]

    def _scenarios(self, question: Question, seats: Sequence[Seat], is_of_a_role: bool) -> dict[Seat, Scenario]:
        """A role's word is the check's own choice, so nobody is warned that it could mean something else."""
        try:
            with silenced() if is_of_a_role else nullcontext():
                return {seat: prepare(self._deck, self._ruleset, question, seat, self._seed) for seat in seats}
        except InputError as error:
            self.faults.append(error)
            return {}


def _values(scenario: Scenario, found: Evaluation) -> SeatValues:
    if found.cut_short:
        warn(f"In some played games a turn was stopped at {MOST_ACTIONS} actions.")
    if not scenario.query.measures:
        return SeatValues(dict(zip(found.turns, found.figures, strict=True)), {})
    figures = measured(found, [scenario])
    return SeatValues(dict(zip(found.turns, figures.means, strict=True)), figures.distributions[-1])
