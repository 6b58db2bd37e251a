"""Score several lists towards one question: exactly where that is quick, and else on the same games."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from math import ceil
from typing import Literal

from pipeline.answers.compare.changes import are_near
from pipeline.answers.compare.common_words import with_shared_names
from pipeline.answers.compare.games import Seating, play_seatings
from pipeline.answers.compare.intervals import ScoreGrid, less, mean_of
from pipeline.answers.compare.lineup import Lineup
from pipeline.answers.evaluate import Engine
from pipeline.answers.figures import Mean
from pipeline.answers.paired.scenarios import slots_of, without_names
from pipeline.answers.paired.scores import BATCHES, Score
from pipeline.answers.paired.solving import exact_score
from pipeline.answers.paired.tasks import Runner, drop_scorer, in_process
from pipeline.answers.piloting.pilots import CHEAP_STATES, pilots_for
from pipeline.cards.deck import Deck
from pipeline.engines.exact import QUICK_STATES
from pipeline.engines.policy import Pilot
from pipeline.engines.simulate import warm_up
from pipeline.errors import InputError
from pipeline.progress import report_progress
from pipeline.rules.question import Question
from pipeline.rules.ruleset import Ruleset, Seat
from pipeline.rules.scenario import Scenario

# The pilots over all the seats that it takes to tell a gap from the luck of training. On real lists that luck moves a
# gap several times as far as the luck of the games does, even where the lists share their pilots.
_SHARED_PILOTS, _OWN_PILOTS = 6, 4

# The games of each list in each seat. Their number is fixed before any is dealt, so the intervals keep their 95%.
_TRIALS, _PLAYED_TRIALS, _FEWEST_PILOTED = 1_048_576, 262_144, 9_600
_PILOTED_POSITIONS = 2_000_000
_QUICK_SOLVES = 16  # with more solves than this, each must be quicker still
_SEEDS_APART = 1_009  # so that the pilots of neighbouring seeds have nothing in common

_ScenarioTable = list[list[Scenario]]  # by list, then by seat


@dataclass(frozen=True)
class ListScore:
    """One list's score and gap. Each has an interval unless it is exact."""

    score: Mean
    gap: Mean  # its score less the first list's
    by_seat: Mapping[Seat, "ListScore"] = field(default_factory=dict)


@dataclass(frozen=True)
class Paired:
    """The scores of several lists, and how they were found."""

    lists: tuple[ListScore, ...]  # the mean of the seats, in the order given
    trials: int  # the games of each list in each seat; 0 if the scores are exact
    piloting: Literal["shared", "own"] | None  # None where nothing was learned
    scenarios: tuple[Mapping[Seat, Scenario], ...] = field(repr=False)
    pilots: tuple[Mapping[Seat, Pilot], ...] = field(default=(), repr=False)  # one of each list's, for further games
    pilot_count: int = 0  # the pilots that played each list, over all the seats

    @property
    def must_last(self) -> bool:
        return any(each.query.must_last for by_seat in self.scenarios for each in by_seat.values())


def paired_scores(
    decks: Sequence[Deck],
    ruleset: Ruleset,
    question: Question,
    seats: Sequence[Seat],
    *,
    engine: Engine = "auto",
    trials: int | None = None,
    seed: int = 0,
    run: Runner = in_process,
    one_pilot: bool = True,
) -> Paired:
    """Return each list's score, and its gap from the first.

    A card, tag or role that only some lists have counts as none in the others. Under auto, lists that are all near
    the first share their pilots, which are trained on a deck with the cards of them all. With `one_pilot` they share
    only one for each seat, which is quicker, and the intervals hold for that pilot alone. Otherwise, and always where
    lists need pilots of their own, there are several, and the intervals cover their spread. `run` deals the games.
    """
    near = all(are_near(decks[0], deck) for deck in decks[1:])
    lineup = Lineup(with_shared_names(decks, ruleset, question, near), ruleset, question, seed, near)
    table: _ScenarioTable = []
    for place, deck in enumerate(decks):
        with _naming_the_list(deck, decks):
            table.append([lineup.scenario(place, seat) for seat in seats])
    scenarios = tuple(dict(zip(seats, row, strict=True)) for row in table)
    # Seats that are the same game are scored once.
    columns = [[without_names(row[number]) for row in table] for number in range(len(seats))]
    distinct = sorted({columns.index(column) for column in columns})
    places = {seat: distinct.index(columns.index(column)) for seat, column in zip(seats, columns, strict=True)}
    table = [[row[number] for number in distinct] for row in table]
    if grids := _exact_scores(table, decks, engine):
        return Paired(_figures(grids, places, shared=True), 0, None, scenarios)
    warm_up(each for row in table for each in row)
    if not table[0][0].auto:
        trials = trials or (_PLAYED_TRIALS if table[0][0].play else _TRIALS)
        grids = _simulated_scores(table, [[[None]] * len(distinct)] * len(table), trials, seed, run)
        return Paired(_figures(grids, places, shared=True), trials, None, scenarios)
    if near:
        is_one_game = all(list(map(_pilot_key, row)) == list(map(_pilot_key, table[0])) for row in table)
        wanted = 1 if one_pilot or is_one_game else _SHARED_PILOTS // len(distinct)
        pilots = _train_pilots([[lineup.to_learn_on(seats[number]) for number in distinct]], wanted) * len(table)
    else:
        pilots = _train_pilots(table, _OWN_PILOTS // len(distinct))
    times = len(pilots[0][0])
    games = max(ceil((trials or _usual_trials(pilots)) / times), BATCHES)
    figures = _figures(_simulated_scores(table, pilots, games, seed, run), places, shared=near)
    seated = tuple({seat: row[place][0] for seat, place in places.items()} for row in pilots)
    return Paired(figures, games * times, "shared" if near else "own", scenarios, seated, times * len(distinct))


@contextmanager
def _naming_the_list(deck: Deck, decks: Sequence[Deck]) -> Iterator[None]:
    """Name the list in an error about the deck or the condition, which may be that list's alone."""
    try:
        yield
    except InputError as error:
        is_its_own = error.field in ("deck", "given", "start") and deck.name not in error.headline
        raise error.within(deck.name) if is_its_own and len({each.name for each in decks}) > 1 else error from None


def _exact_scores(table: _ScenarioTable, decks: Sequence[Deck], engine: Engine) -> list[ScoreGrid] | None:
    """Return the exact scores, unless games are to be dealt."""
    every = [each for row in table for each in row]
    quick = CHEAP_STATES if every[0].auto and every[0].play else QUICK_STATES
    most = quick * _QUICK_SOLVES // max(len(every), _QUICK_SOLVES)
    known: dict[Scenario, Score] = {}
    for done, (deck, row) in enumerate(zip(decks, table, strict=True), start=1):
        for scenario in (each for each in reversed(row) if without_names(each) not in known):
            with _naming_the_list(deck, decks):
                if (score := exact_score(scenario, engine, most)) is None:
                    return None
            known[without_names(scenario)] = Score(score)
        report_progress("lists", done, len(table))
    return [[[known[without_names(each)]] for each in row] for row in table]


def _train_pilots(table: _ScenarioTable, times: int) -> list[list[list[Pilot]]]:
    """Train `times` pilots for each scenario, with different seeds."""

    def reseeded(scenario: Scenario, number: int) -> Scenario:
        assert scenario.auto
        return replace(scenario, auto=replace(scenario.auto, seed=scenario.auto.seed + number * _SEEDS_APART))

    pilots = iter(pilots_for([reseeded(each, number) for row in table for each in row for number in range(times)]))
    return [[[next(pilots) for _ in range(times)] for _ in row] for row in table]


def _usual_trials(pilots: Sequence[Sequence[Sequence[Pilot]]]) -> int:
    positions = max(pilot.positions / pilot.games for row in pilots for seat in row for pilot in seat)
    return _FEWEST_PILOTED * min(max(round(_PILOTED_POSITIONS / positions / _FEWEST_PILOTED), 1), 10)


def _simulated_scores(
    table: _ScenarioTable, pilots: Sequence[Sequence[Sequence[Pilot | None]]], games: int, seed: int, run: Runner
) -> list[ScoreGrid]:
    """Deal every list's games. A list with the same game and pilot as an earlier one is not dealt again."""
    seatings: list[Seating] = []
    known: dict[object, int] = {}

    def place_of(scenario: Scenario, seat: int, number: int, pilot: Pilot | None) -> int:
        key = _pilot_key(scenario) if pilot else without_names(scenario), seat, number, id(pilot)
        if key not in known:
            known[key] = len(seatings)
            stream = f"compare {seed} {scenario.seat} {number}"
            seatings.append(Seating(scenario, pilot, stream, slots_of(table[0][seat], scenario)))
        return known[key]

    places = [
        [[place_of(each, seat, *pilot) for pilot in enumerate(own[seat])] for seat, each in enumerate(row)]
        for row, own in zip(table, pilots, strict=True)
    ]
    try:
        scores = play_seatings(seatings, games, run)
    finally:
        drop_scorer()
    return [[[scores[place] for place in seat] for seat in row] for row in places]


def _pilot_key(scenario: Scenario) -> object:
    """Return a key of all that decides a pilot's games. A pilot knows the kinds of card by their names."""
    return without_names(scenario), tuple(name for kind in scenario.kinds for name, _ in kind.cards)


def _figures(grids: Sequence[ScoreGrid], places: Mapping[Seat, int], shared: bool) -> tuple[ListScore, ...]:
    def figures(grid: ScoreGrid, seats: Sequence[int]) -> ListScore:
        gaps = less(grid, grids[0])
        return ListScore(mean_of(grid, seats, [grid]), mean_of(gaps, seats, [gaps] if shared else [grid, grids[0]]))

    return tuple(
        replace(figures(grid, range(len(grid))), by_seat={seat: figures(grid, [n]) for seat, n in places.items()})
        for grid in grids
    )
