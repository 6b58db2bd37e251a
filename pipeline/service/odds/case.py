"""Answer one list and one question in one seat, with the rivals that it is compared with."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise, zip_longest
from typing import Any

from pipeline.answers.assumptions import assumptions
from pipeline.answers.best_play import commonest_spots
from pipeline.answers.caveats import caveats
from pipeline.answers.evaluate import ENGINES, Engine, Evaluation, evaluate, points_within, random_seat
from pipeline.answers.figures import Figure, difference, interval, percent
from pipeline.answers.measures import measured
from pipeline.answers.piloting.pilots import left_to_a_pilot
from pipeline.answers.piloting.summary import STANDS_IN, summary_of
from pipeline.answers.prepare import prepare
from pipeline.answers.sample_games import NarrationContext, tell_games
from pipeline.answers.unread import unread_of
from pipeline.answers.winning import asks_about_winning, winning_of
from pipeline.arguments import checked_seed, one_of, trial_count
from pipeline.cards.deck import Deck
from pipeline.engines.exact import NeverGiven, OutOfReach
from pipeline.engines.policy import Pilot
from pipeline.errors import InputError
from pipeline.notes import inform, warn
from pipeline.rules.lasting_goals import as_scored, can_stop_holding
from pipeline.rules.question import Question
from pipeline.rules.ruleset import Ruleset, Seat
from pipeline.rules.scenario import Scenario
from pipeline.rules.thresholds import MOST_ACTIONS
from pipeline.service.odds.seat_answer import Measure, Odds, SeatAnswer, TurnMeasure, TurnOdds

_RIVAL_WINNING_TRIALS = 2_500  # Whole games are slow, and this many give an interval within 2 points.


@dataclass(frozen=True)
class Sampling:
    """The engine to use, and the number of games and the seed if it simulates."""

    engine: Engine
    trials: int | None
    within: float | None
    seed: int

    @classmethod
    def of(cls, engine: Any, trials: Any, within: Any, seed: Any) -> "Sampling":
        if trials is not None and within is not None:
            cause = "Both a number of trials and a precision are given."
            raise InputError(cause, "Keep one.", field="within", options=["trials", "within"])
        games, points = (
            None if trials is None else trial_count(trials),
            None if within is None else points_within(within),
        )
        return cls(one_of(engine, "engine", ENGINES), games, points, checked_seed(seed))


@dataclass
class Case:
    """One list and question, in one seat or in either at random."""

    deck: Deck
    ruleset: Ruleset
    question: Question
    seats: tuple[Seat, ...]
    how: Sampling
    copies: Mapping[str, int]
    rival: str = ""  # for notes: how this differs from the case that was asked
    lower_bound: bool = False  # a learned mulligan stands in for the best
    beside_best: bool = False  # it is compared with the best choices, so it is asked on the same turns as those
    too_slow: set[str] = field(default_factory=set)  # the rivals whose played games an earlier seat had to simulate
    pilots: Sequence[Pilot | None] = ()  # for each seat, one that has learned the play already
    tells_damage: bool = False  # if the goal is about winning, further games show where the damage came from
    found: Sequence[Evaluation] = field(default=(), init=False)  # for each seat, if it was evaluated ahead

    def __post_init__(self) -> None:
        if self.seats[1:] and self.question.coin and self.question.measure is not None:
            remedy = "Ask for both seats, or remove coin."
            raise InputError("With coin the seats are measured on other turns.", remedy, field="seat", options=["seat"])
        scenarios = [self._prepared(self.question, seat) for seat in self.seats]
        if self.lower_bound:
            scenarios = [left_to_a_pilot(each, self.question.effort, self.how.seed) for each in scenarios]
        self.scenarios = _with_on_turn([*map(as_scored, scenarios)] if self.beside_best else scenarios)
        self.must_last = any(scenario.query.must_last for scenario in scenarios)

    def _prepared(self, question: Question, seat: Seat) -> Scenario:
        try:
            return prepare(self.deck, self.ruleset, question, seat, self.how.seed)
        except NeverGiven as error:
            raise error.within(f"{seat} seat") from None  # the other may see a card more

    def answer(
        self, games: int = 0, compare: bool = False, own_play: Question | None = None, ceiling: bool = False
    ) -> SeatAnswer[Any]:
        try:
            return self._answer(games, compare, own_play, ceiling)
        except OutOfReach as error:
            if error.field != "mulligan" or self.how.engine == "exact":
                raise
        return replace(self, lower_bound=True)._answer(games, compare, own_play, ceiling)

    def _evaluated(self) -> Evaluation:
        is_slow = self.rival in self.too_slow and not self.scenarios[0].uses_policy
        asked = "simulate" if is_slow else self.how.engine, self.how.trials, self.how.within
        parts = self.found or [
            evaluate(each, *asked, pilot) for each, pilot in zip_longest(self.scenarios, self.pilots)
        ]
        return random_seat(self.scenarios, parts) if parts[1:] else parts[0]

    def _answer(self, games: int, compare: bool, own_play: Question | None, ceiling: bool) -> SeatAnswer[Any]:
        (first, *others), found = self.scenarios, self._evaluated()
        seat, has_auto = "random" if others else first.seat, all(each.auto for each in self.scenarios)
        auto = summary_of(self.deck, self.ruleset, self.scenarios, found, ceiling) if has_auto else None
        lower_bound = bool(auto and auto.habits and not auto.proved and self.question.mulligans_best)
        if found.counts and self.how.engine == "auto" and not auto:
            if first.play:  # the second seat has at least as many cards, so its solve would fail too
                self.too_slow.add(self.rival)
            reason = "can_cast has no exact engine" if first.query.casts else "the exact answer would be slow"
            inform(f"Simulating the {seat} seat{self.rival}, as {reason}.")
        if share := found.cut_short:
            games_of = f"the {seat} seat's games{self.rival}"
            warn(f"In {percent(share)} of {games_of} a turn was stopped at {MOST_ACTIONS} actions.")
        lasting = [self.question.asked] * self.must_last
        assumed = assumptions(self.deck, self.ruleset, self.question, *self.seats, must_last=lasting)
        result = replace(
            _as_measure(found, seat, self.scenarios) if first.query.measures else _as_odds(found, seat, self.must_last),
            assumptions=(*assumed, *seat_and_copy_assumptions(seat, (), None), *[STANDS_IN] * lower_bound),
            lower_bound=lower_bound,
            rule=self.question.asked.strip(),
            copies=self.copies,
            trials=found.trials or None,
            conditional=self.question.given is not None,
            auto=auto,
            more_tables=(commonest_spots(first, found.exact.spots),)
            if found.exact and self.question.plays_best and not others
            else (),
            caveats=tuple(caveats(self.deck, self.ruleset, self.question, first)),
        )
        if self.question.play is not None and not self.rival:
            result = replace(result, unread=unread_of(self.deck, self.ruleset, [self.question]))
        if isinstance(result, Odds) and asks_about_winning(self.question) and not self.rival:
            result = replace(result, about_winning=not self.must_last)
            if self.tells_damage:
                winning = winning_of(self.question, self.scenarios, found, has_commander=bool(self.deck.commanders))
                result = replace(result, winning=winning)
        told: list[list[str]] = []
        if games:
            setting = NarrationContext.of(self.deck, self.ruleset, self.question)
            until_met = replace(first, query=replace(first.query, on_turn=False))  # else play goes on after a win
            told = tell_games(as_scored(until_met), games, found.policy, setting)
        rivals = {"no_mulligan": self._without_mulligan(result, found)} if compare else {}
        if compare and own_play:
            own = Case(
                self.deck,
                self.ruleset,
                own_play,
                self.seats,
                self.how,
                {},
                rival=" with your rules",
                beside_best=True,
            )
            rivals["your_rules"] = own.answer()
        return replace(result, sample_games=tuple(map(tuple, told)), rivals=rivals)

    def _without_mulligan(self, answer: SeatAnswer[Any], found: Evaluation) -> SeatAnswer[Any] | None:
        if not any(scenario.mulligan for scenario in self.scenarios):
            return answer
        try:
            # A pilot that has learned the play stays, so that only the mulligan differs.
            pilots = [part.pilot for part in found.parts or [found]] if self.question.plays_auto else []
            question, best = self.question.changed(mulligan=None), any(each.uses_policy for each in self.scenarios)
            plain = replace(self, question=question, lower_bound=False, beside_best=best, pilots=pilots)
            plain.rival = " with no mulligan"
            if any(pilots) and asks_about_winning(question) and not (self.how.trials or self.how.within):
                plain.how = replace(self.how, trials=min(found.trials, _RIVAL_WINNING_TRIALS))
            return plain.answer()
        except NeverGiven:
            return None  # the condition needs a mulligan, as mulligans == 1 does


def _with_on_turn(seats: list[Scenario]) -> list[Scenario]:
    """Ask also for the chance on each very turn, if the goal can stop holding. Best play stops once it is met."""
    lapses = any(seat.query.goals and not (seat.play and seat.play.best) and can_stop_holding(seat) for seat in seats)
    return [replace(seat, query=replace(seat.query, on_turn=True)) for seat in seats] if lapses else seats


def _as_odds(found: Evaluation, seat: str, must_last: bool) -> SeatAnswer[Any]:
    """Return an evaluation as `Odds`. If a goal that must last was asked on one turn, its two chances are equal."""
    steps = list(zip(found.turns, pairwise([Figure(0), *found.figures]), strict=True))
    turns = [
        TurnOdds(turn, by.probability, difference(by.probability, before.probability)) for turn, (before, by) in steps
    ]
    if not (counts := found.counts):
        assert found.exact
        for row, chance in enumerate(found.exact.on_turn or found.exact.probabilities * must_last):
            turns[row] = replace(turns[row], on_turn=chance)
        return Odds(seat, "exact", tuple(turns), found.exact.given_probability, (), must_last=must_last)
    games = counts.games
    for row, (before, hits) in enumerate(pairwise([0, *counts.hits])):
        low, high = interval(hits, games)
        turns[row] = replace(turns[row], first_met=(hits - before) / games, hits=hits, games=games, low=low, high=high)
    for row, held in enumerate(counts.on_turn or counts.hits * must_last):
        low, high = interval(held, games)
        turns[row] = replace(turns[row], on_turn=held / games, on_turn_low=low, on_turn_high=high)
    return Odds(seat, "simulate", tuple(turns), games / found.trials, (), must_last=must_last)


def _as_measure(found: Evaluation, seat: str, scenarios: Sequence[Scenario]) -> SeatAnswer[Any]:
    figures, games = measured(found, scenarios), found.counts.games if found.counts else None
    turns = tuple(
        TurnMeasure(turn, mean.mean, distribution, games, mean.low, mean.high)
        for turn, mean, distribution in zip(found.turns, figures.means, figures.distributions, strict=True)
    )
    if games:
        return Measure(seat, "simulate", turns, games / found.trials, (), total=figures.total)
    assert found.exact
    return Measure(seat, "exact", turns, found.exact.given_probability, (), total=figures.total)


def seat_and_copy_assumptions(seat: str, varied: Sequence[str], fill: str | None) -> list[str]:
    givers = "blanks" if fill is None else f"copies of {fill}"
    random = ["Seat: first in half of the games and second in the others, known before the mulligan."]
    copies = [f"Copies: the counts above are the list's own. In each row, more or fewer {givers} make up the size."]
    if "size" in varied:
        copies = [f"Size: the counts above are the list's own. In each row, {givers} make up that row's size."]
    return random * (seat == "random") + copies * bool(varied)
