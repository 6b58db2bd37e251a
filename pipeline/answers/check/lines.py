"""A line of a check is an ordinary question, read on one turn."""

from collections.abc import Mapping, Sequence
from contextlib import nullcontext
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any

from pipeline.answers.evaluate import Engine, Evaluation, evaluate
from pipeline.answers.figures import SIMULATED, Figure, Mean, percent
from pipeline.answers.measures import measured
from pipeline.answers.piloting.pilots import key_of, needs_pilot, pilot_for, pilots_at_hand, pilots_for
from pipeline.answers.prepare import prepare
from pipeline.answers.seats import only_card_data_tells, seats_that_differ
from pipeline.cards.deck import Deck
from pipeline.engines.simulate import warm_up
from pipeline.errors import InputError
from pipeline.notes import silenced, warn
from pipeline.progress import in_threads, report_progress
from pipeline.rules.question import Question
from pipeline.rules.ruleset import SEATS, Ruleset, Seat
from pipeline.rules.scenario import Scenario
from pipeline.rules.thresholds import MOST_ACTIONS

TRIALS = 20_000  # for a simulated line, which is then within 0.7 points
# A pilot plays fewer games where they are slow: as many as make it weigh about so many positions.
_POSITIONS, _FEWEST_TRIALS = 1_000_000, 2_000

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
    is_on_curve: bool = False  # it asks for a commander by the turn of its cost
    trials: int = 0  # the games of each seat, if it is simulated

    @property
    def played(self) -> bool:
        return self.question.play is not None

    @property
    def engine(self) -> Engine:
        """Return the engine to ask, which for a played line is the simulator."""
        return "simulate" if self.played else "auto"

    @property
    def values(self) -> dict[Seat, Value]:
        return {seat: each.by_turn[self.turn] for seat, each in self.seats.items()}

    @property
    def figure(self) -> Figure:
        """Return the chance of the line's goal in the first seat."""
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
    """Answers lines as `odds` would, and asks no question twice."""

    def __init__(self, deck: Deck, ruleset: Ruleset, trials: int | None, seed: int) -> None:
        self._deck, self._ruleset, self._trials, self._seed = deck, ruleset, trials, seed
        self.faults: list[InputError] = []  # of the questions that could not be asked
        self._is_either_seat = False

    def scenarios(self, lines: Sequence[Line]) -> dict[Question, dict[Seat, Scenario]]:
        """Compile each question that can be asked of the deck, all for the same seats."""
        deck, ruleset, questions = self._deck, self._ruleset, dict.fromkeys(line.question for line in lines)
        differing = [each for each in questions if seats_that_differ(deck, ruleset, each)[1:]]
        self._is_either_seat = not differing
        # Where only the card data tells the seats apart, the second is not worth twice the wait.
        seats = SEATS[:1] if all(only_card_data_tells(deck, ruleset, each) for each in differing) else SEATS
        of_roles = {line.question for line in lines if line.key in ("role", "tag")}
        return {each: some for each in questions if (some := self._compiled(each, seats, each in of_roles))}

    def games_for(self, first_seat: Scenario) -> int:
        """Return the games that each seat plays of a question that is simulated."""
        if self._trials or not needs_pilot(first_seat):
            return self._trials or TRIALS
        pilot = pilot_for(first_seat)
        return min(max(round(_POSITIONS * pilot.games // pilot.positions, -3), _FEWEST_TRIALS), TRIALS)

    def answered(self, lines: Sequence[Line]) -> list[Line]:
        """Return the lines that can be asked of the deck, with their figures. Played ones are answered side by side."""
        asked = self.scenarios(lines)
        played = [
            (question, each) for question in asked if question.play is not None for each in asked[question].values()
        ]
        warm_up(each for _, each in played)  # here, where Ctrl-C can stop a compile
        piloted = [each for _, each in played if needs_pilot(each)]
        with pilots_at_hand(dict(zip(map(key_of, piloted), pilots_for(piloted), strict=True))):
            games = {question: self.games_for(seats["first"]) for question, seats in asked.items()}
            jobs = [partial(evaluate, each, "simulate", games[question]) for question, each in played]
            evaluated = iter(in_threads(jobs))
        known: dict[Question, dict[Seat, SeatValues]] = {}
        for question, seats in asked.items():
            report_progress("lines", len(known), len(asked))
            known[question] = {
                seat: _values(
                    each, evaluate(each, "auto", games[question]) if question.play is None else next(evaluated)
                )
                for seat, each in seats.items()
            }
        return [
            replace(line, seats=known[line.question], is_either_seat=self._is_either_seat, trials=games[line.question])
            for line in lines
            if line.question in known
        ]

    def _compiled(self, question: Question, seats: Sequence[Seat], is_of_a_role: bool) -> dict[Seat, Scenario]:
        """Compile one question. The check chose a role's word itself, so nobody is warned of its other meanings."""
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
