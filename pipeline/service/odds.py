"""The odds of a goal, or the distribution of a measure, turn by turn."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from itertools import pairwise, product, zip_longest
from math import prod
from typing import TYPE_CHECKING, Any, Literal, Unpack

from pipeline.answers.assumptions import assumptions, play_in_words
from pipeline.answers.best_play import commonest_spots
from pipeline.answers.caveats import caveats, warn_of_question, warn_of_size
from pipeline.answers.evaluate import ENGINES, Engine, Evaluation, evaluate, evaluate_all, points_within, random_seat
from pipeline.answers.figures import Figure, difference, interval, percent
from pipeline.answers.measures import measured
from pipeline.answers.piloting.pilots import left_to_a_pilot
from pipeline.answers.piloting.summary import NOT_PROVED, STANDS_IN, summary_of
from pipeline.answers.prepare import prepare
from pipeline.answers.sample_games import MOST_GAMES, Setting, tell_games
from pipeline.answers.tune.ranges import checked_ranges, copies_in
from pipeline.answers.unread import unread_of
from pipeline.answers.variants import variants
from pipeline.answers.winning import asks_about_winning, winning_of
from pipeline.arguments import any_seed, one_of, texts, trial_count, whole_number, wrong_type
from pipeline.cards.deck import Deck
from pipeline.engines.exact import NeverGiven, OutOfReach
from pipeline.engines.policy import Pilot
from pipeline.errors import InputError
from pipeline.notes import inform, warn
from pipeline.progress import Watch, report_progress
from pipeline.rules.lapsing import as_scored, can_lapse
from pipeline.rules.question import BEST, Question
from pipeline.rules.ruleset import SEATS, Ruleset, Seat
from pipeline.rules.scenario import Scenario
from pipeline.rules.thresholds import MOST_ACTIONS
from pipeline.service.aims import Aim, questions_or_aim
from pipeline.service.inputs import Place, QuestionOptions, deck_and_ruleset, merged_questions, request
from pipeline.service.odds_result import Answer, Measure, Odds, SeatAnswer, TurnMeasure, TurnOdds
from pipeline.sweep.driver import checked_scheduler
from pipeline.sweep.training import training_on

if TYPE_CHECKING:
    from distributed import Client

__all__ = ["ENGINES", "Answer", "Measure", "Odds", "odds"]

MOST_LISTS = 200

_RIVAL_WINNING_TRIALS = 2_500  # whole games are slow, and so many are within 2 points

_SEATINGS: dict[str, list[tuple[Seat, ...]]] = {
    "first": [("first",)],
    "second": [("second",)],
    "both": [("first",), ("second",)],
    "random": [SEATS],
}


def odds(
    deck: Deck | Place,
    ruleset: Place | None = None,
    question: Place | None = None,
    *,
    seat: Literal["first", "second", "both", "random"] = "both",
    engine: Engine = "auto",
    trials: int | None = None,
    within: float | None = None,
    seed: int = 0,
    vary: Mapping[str, Iterable[int]] | None = None,
    fill: str | None = None,
    explain: int | None = None,
    compare: bool = True,
    ceiling: bool = False,
    scheduler: "str | Client | None" = None,
    watch: Watch | None = None,
    **options: Unpack[QuestionOptions],
) -> Answer:
    """Give a saved question, its keys, both, or neither for the deck's aim. `goal` or `measure` may be a list.

    `vary` gives the copies to try of some cards, and `fill` the card that gives way. `explain` asks for so many sample
    games. With `compare`, a single question is also answered with no mulligan, and best play is set against any
    play rules that are given beside it. A simulated answer takes `trials` games, or enough to be `within` some points.
    Under `play: auto`, `ceiling` adds what no play can beat. Auto trains on a dask `scheduler`, if one is given.
    """
    with request(deck, watch, options, QuestionOptions) as notes, training_on(checked_scheduler(scheduler)):
        seatings = _SEATINGS[one_of(seat, "seat", _SEATINGS)]
        how = _How.of(engine, trials, within, seed)
        games = 0 if explain is None else whole_number(explain, "explain", 1, MOST_GAMES)
        cards, rules = deck_and_ruleset(deck, ruleset, options)
        questions, own_play, aim = _questions(cards, rules, question, options)
        lists = _lists(cards, rules, vary, fill)
        alone = len(questions) == 1 and not vary
        if games and (not alone or seat == "random"):
            raise InputError(
                "Sample games tell of one goal and one list, in a known seat.", "Ask for one.", field="explain"
            )
        if ceiling is not False:
            _check_ceiling(ceiling, questions[0])
        cases = []
        for seats, (copies, each), asked in product(seatings, lists, questions):
            with _naming(copies):  # every case is compiled, and so checked, before any is answered
                cases.append(_Case(each, rules, asked, seats, how, copies))
        for first, second in zip(cases, cases[len(lists) * len(questions) :], strict=False):
            second.too_slow = first.too_slow
        _evaluate_autos(cases)
        results = []
        for case in cases:
            with _naming(case.copies):
                case.tells_damage = alone and how.engine != "exact"
                results.append(case.answer(games, compare and alone, own_play, ceiling))
            report_progress("answers", len(results), len(cases))
        warn_of_size(cards, rules)
        for asked in questions:
            warn_of_question(cards, rules, asked)
        lasting = {case.question.asked for case in cases if case.must_last}
        assumed = _assumed(cards, rules, questions, [each for seating in seatings for each in seating], lasting)
        assumed += _of_seat_and_copies(seat, list(lists[0][0]), fill)
        if any(result.lower_bound for result in results):
            warn(NOT_PROVED)
            assumed.append(STANDS_IN)
        assumed += (
            [" ".join(play_in_words(own_play, "Your rules, to compare with"))] if own_play and compare and alone else []
        )
        unread = None if questions[0].play is None else unread_of(_with_most_copies(cards, lists), rules, questions)
        noted = tuple(replace(result, notes=tuple(notes)) for result in results)
        return Answer(noted, tuple(assumed), tuple(notes), unread, aim)


def _with_most_copies(deck: Deck, lists: Sequence[tuple[Mapping[str, int], Deck]]) -> Deck:
    """Return a deck that holds every card which some varied list does."""
    if not lists[0][0]:
        return deck
    every = sorted((card for _, each in lists for card in each.cards), key=lambda card: card.count)
    return replace(deck, cards=tuple({card.name: card for card in every}.values()))


def _check_ceiling(ceiling: Any, question: Question) -> None:
    if ceiling is not True:
        raise wrong_type(ceiling, "ceiling", "True or False")
    faults = {
        "The ceiling is for play: auto.": (not question.plays_auto, "Set play to auto.", "play"),
        "A ceiling is a chance, and a measure has none.": (question.measure is not None, "Ask for a goal.", "goal"),
        "A ceiling is for all games, so it takes no given.": (
            question.given is not None,
            "Put it into the goal.",
            "given",
        ),
    }
    for cause, (applies, remedy, option) in faults.items():
        if applies:
            raise InputError(cause, remedy, field="ceiling", options=["ceiling", option])


def _evaluate_autos(cases: Sequence["_Case"]) -> None:
    """Evaluate the cases that have auto side by side, one on each core. A fault waits for its case's turn."""
    waiting = [case for case in cases if all(scenario.auto for scenario in case.scenarios)]
    if waiting:
        how = waiting[0].how
        with suppress(InputError):
            scenarios = [scenario for case in waiting for scenario in case.scenarios]
            found = iter(evaluate_all(scenarios, how.engine, how.trials, how.within))
            for case in waiting:
                case.found = [next(found) for _ in case.scenarios]


@contextmanager
def _naming(copies: Mapping[str, int]) -> Iterator[None]:
    """A fault of the deck or the condition may be that of one varied list alone, so say which."""
    try:
        yield
    except InputError as error:
        if copies and error.field in ("deck", "given", "start") and not error.position:
            raise error.within("with " + ", ".join(f"{count} {name}" for name, count in copies.items())) from None
        raise


@dataclass(frozen=True)
class _How:
    engine: Engine
    trials: int | None
    within: float | None
    seed: int

    @classmethod
    def of(cls, engine: Any, trials: Any, within: Any, seed: Any) -> "_How":
        if trials is not None and within is not None:
            cause = "Both a number of trials and a precision are given."
            raise InputError(cause, "Keep one.", field="within", options=["trials", "within"])
        games, points = (
            None if trials is None else trial_count(trials),
            None if within is None else points_within(within),
        )
        return cls(one_of(engine, "engine", ENGINES), games, points, any_seed(seed))


@dataclass
class _Case:
    """One list and question, in one seat or in either at random."""

    deck: Deck
    ruleset: Ruleset
    question: Question
    seats: tuple[Seat, ...]
    how: _How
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
        is_slow = self.rival in self.too_slow and not self.scenarios[0].wants_best
        asked = "simulate" if is_slow else self.how.engine, self.how.trials, self.how.within
        parts = self.found or [
            evaluate(each, *asked, pilot) for each, pilot in zip_longest(self.scenarios, self.pilots)
        ]
        return random_seat(self.scenarios, parts) if parts[1:] else parts[0]

    def _answer(self, games: int, compare: bool, own_play: Question | None, ceiling: bool) -> SeatAnswer[Any]:
        (first, *others), found = self.scenarios, self._evaluated()
        seat, has_auto = "random" if others else first.seat, all(each.auto for each in self.scenarios)
        auto = summary_of(self.deck, self.ruleset, self.scenarios, found, ceiling) if has_auto else None
        lower_bound = bool(auto and auto.habits and not auto.proved and self.question.wants_best)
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
            _measure(found, seat, self.scenarios) if first.query.measures else _odds(found, seat, self.must_last),
            assumptions=(*assumed, *_of_seat_and_copies(seat, (), None), *[STANDS_IN] * lower_bound),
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
            setting = Setting.of(self.deck, self.ruleset, self.question)
            until_met = replace(first, query=replace(first.query, on_turn=False))  # else play goes on after a win
            told = tell_games(as_scored(until_met), games, found.policy, setting)
        rivals = {"no_mulligan": self._without_mulligan(result, found)} if compare else {}
        if compare and own_play:
            own = _Case(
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
            question, best = self.question.changed(mulligan=None), any(each.wants_best for each in self.scenarios)
            plain = replace(self, question=question, lower_bound=False, beside_best=best, pilots=pilots)
            plain.rival = " with no mulligan"
            if any(pilots) and asks_about_winning(question) and not (self.how.trials or self.how.within):
                plain.how = replace(self.how, trials=min(found.trials, _RIVAL_WINNING_TRIALS))
            return plain.answer()
        except NeverGiven:
            return None  # the condition needs a mulligan, as mulligans == 1 does


def _questions(
    deck: Deck, ruleset: Ruleset, saved: Place | None, options: QuestionOptions
) -> tuple[list[Question], Question | None, Aim | None]:
    """Return the questions, the one with the user's play rules if best play is asked for too, and any aim."""
    play = texts(options.get("play"), "play")
    own = [rule for rule in play if rule.strip().lower() != BEST]
    if len(own) == len(play):
        questions, aim = questions_or_aim(deck, ruleset, saved, options)
        return questions, None, aim
    questions, aim = questions_or_aim(deck, ruleset, saved, options | {"play": BEST, "soonest": None, "effort": None})
    with_rules = (
        aim.question.changed(play=own or None)
        if aim
        else merged_questions(deck, saved, options | {"play": own or None})[0]
    )
    if with_rules.play is None or with_rules.plays_best:
        return questions, None, aim
    return [question.changed(take=(), discard=()) for question in questions], with_rules, aim


def _with_on_turn(seats: list[Scenario]) -> list[Scenario]:
    """Where the goal can stop holding, "by then" is not the chance of holding it then. Best play stops at its hit."""
    lapses = any(seat.query.goals and not (seat.play and seat.play.best) and can_lapse(seat) for seat in seats)
    return [replace(seat, query=replace(seat.query, on_turn=True)) for seat in seats] if lapses else seats


def _odds(found: Evaluation, seat: str, must_last: bool) -> SeatAnswer[Any]:
    """Where a goal that must last was asked on one turn alone, "by then" is also "on that turn"."""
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


def _measure(found: Evaluation, seat: str, scenarios: Sequence[Scenario]) -> SeatAnswer[Any]:
    figures, games = measured(found, scenarios), found.counts.games if found.counts else None
    turns = tuple(
        TurnMeasure(turn, mean.mean, distribution, games, mean.low, mean.high)
        for turn, mean, distribution in zip(found.turns, figures.means, figures.distributions, strict=True)
    )
    if games:
        return Measure(seat, "simulate", turns, games / found.trials, (), total=figures.total)
    assert found.exact
    return Measure(seat, "exact", turns, found.exact.given_probability, (), total=figures.total)


def _lists(deck: Deck, ruleset: Ruleset, vary: Any, fill: Any) -> list[tuple[Mapping[str, int], Deck]]:
    ranges = checked_ranges({} if vary is None else vary)
    if not isinstance(fill, str | None):
        raise wrong_type(fill, "fill", "a card's name")
    if fill is not None and not vary:
        raise InputError("fill has no effect, as nothing varies.", "Vary a card.", field="fill", options=["vary"])
    counts = {name: copies_in(name, each) for name, each in ranges.items()}
    if not 0 < (lists := prod(map(len, counts.values()))) <= MOST_LISTS:
        remedy = f"Give from 1 to the limit of {MOST_LISTS}; a sweep takes more."
        raise InputError(f"vary makes {lists:,} lists.", remedy, field="vary")
    return [(dict(copies), each) for copies, each in variants(deck, ruleset, counts, fill)] if counts else [({}, deck)]


def _assumed(
    deck: Deck, ruleset: Ruleset, questions: Sequence[Question], seats: Sequence[Seat], must_last: set[str]
) -> list[str]:
    first, *others = questions
    solved = first.wants_best or first.plays_best or first.has_auto
    apart = ["Each column has its own choices, so no one player gets them all."] * bool(solved and others)
    return assumptions(deck, ruleset, first, *seats, beside=others, must_last=must_last) + apart


def _of_seat_and_copies(seat: str, varied: Sequence[str], fill: str | None) -> list[str]:
    givers = "blanks" if fill is None else f"copies of {fill}"
    random = ["Seat: first in half of the games and second in the others, known before the mulligan."]
    copies = [f"Copies: the counts above are the list's own. In each row, more or fewer {givers} make up the size."]
    if "size" in varied:
        copies = [f"Size: the counts above are the list's own. In each row, {givers} make up that row's size."]
    return random * (seat == "random") + copies * bool(varied)
