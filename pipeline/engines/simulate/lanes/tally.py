"""Hold the outcomes of LANES games, and add them to the counts."""

import sys
from dataclasses import dataclass
from typing import Any

import numpy as np

from pipeline.engines.simulate.constants import BLOCK_GAMES
from pipeline.engines.simulate.jit.arrays import add_square
from pipeline.engines.simulate.jit.functions import compiled, inlined
from pipeline.engines.simulate.jit.records import Numbers, numbers
from pipeline.engines.simulate.jit.vectors import (
    Lanes,
    Rows,
    Rows32,
    empty_rows,
    first_lane,
    group_at,
    group_size,
    groups,
    sum_of,
    where,
)
from pipeline.engines.simulate.lanes.piles import Games, list_lanes
from pipeline.rules.scenario import Scenario

NO_HIT = 32_767  # as the turn of a game's hit

# The places in GameTally.sums. The squares take two words; then come the hits by turn, and those on each turn.
_GAMES, _CUT_SHORT, _LOWEST, _HIGHEST, _SQUARES, _HITS = 0, 1, 2, 3, 4, 6


@dataclass
class Outcomes:
    first_turn: int
    turns: int
    measures: bool
    on_turn: bool
    hit: Rows  # the turn on which the goal was first met
    by_turn: Rows32  # a measure's value; or, if on_turn, whether the goal held
    given: Rows
    cut_short: Rows


@dataclass
class GameTally:
    sums: Numbers
    by_lane: Rows  # what is not yet in `sums`, at the same places
    least: int
    histogram: Numbers  # the games with each value from `least`, by turn; _LOWEST and _HIGHEST bound its used rows
    keeps_scores: bool
    scores_turns: bool  # a game scores each turn by which it has met the goal, and not the last alone
    scores: Numbers  # of each game of the block
    counted: Numbers

    def clear(self) -> None:
        if len(self.histogram):
            self.histogram[self.sums[_LOWEST] : self.sums[_HIGHEST] + 1] = 0
        self.sums.fill(0)
        self.sums[_LOWEST] = len(self.histogram)

    def read(self, outcomes: Outcomes) -> tuple[Any, ...]:
        """Return the fields of a `Counts`, in order."""
        games, cut_short, lowest, highest, _, _, *by_turn = self.sums.tolist()
        if not outcomes.measures:
            hits, on_turn = by_turn[: outcomes.turns], by_turn[outcomes.turns :] if outcomes.on_turn else ()
            return games, tuple(hits), tuple(on_turn), (), 0, cut_short
        values = tuple(
            {self.least + lowest + row: int(turn[row]) for row in np.flatnonzero(turn).tolist()}
            for turn in self.histogram[lowest : highest + 1].T
        )
        return games, (), (), values, int.from_bytes(self.sums[_SQUARES:_HITS].tobytes(), sys.byteorder), cut_short


def outcomes_args(scenario: Scenario) -> Outcomes:
    query, turns = scenario.query, len(scenario.turns)
    hit, given, cut_short = empty_rows(3)[:, None]
    given[:] = 1
    by_turn = empty_rows(turns, np.int32)
    return Outcomes(query.turns[0], turns, bool(query.measures), query.on_turn, hit, by_turn, given, cut_short)


def tally_args(scenario: Scenario, keeps_scores: bool) -> GameTally:
    values, turns = scenario.query.values, len(scenario.turns)
    scores, counted = np.zeros((2, BLOCK_GAMES * keeps_scores), np.int64)
    histogram = np.zeros((len(values), turns), np.int64)
    places = _HITS + 2 * turns
    scoring = keeps_scores, scenario.aims_soonest, scores, counted
    return GameTally(numbers(places), empty_rows(places), values.start, histogram, *scoring)


@inlined
def count(games: Games, outcomes: Outcomes, tally: GameTally, first_game: int, end_game: int) -> None:
    """Add a group's outcomes to `by_lane`. A lane counts in 16 bits, so `add_up` must follow once in each block."""
    dealt, by_lane = games.lane[0] < end_game - first_game, tally.by_lane
    by_lane[_CUT_SHORT] += where(dealt, outcomes.cut_short[0], 0)
    counted = where(dealt, outcomes.given[0], 0)
    by_lane[_GAMES] += counted
    if outcomes.measures:
        _count_values(games, outcomes, tally, counted)
    else:
        hit = where(counted, outcomes.hit[0], NO_HIT)
        for turn in range(outcomes.turns):
            by_lane[_HITS + turn] += hit < outcomes.first_turn + turn + 1
        for turn in range(outcomes.turns if outcomes.on_turn else 0):
            by_lane[_HITS + outcomes.turns + turn] += counted & (outcomes.by_turn[turn] > 0)
    if tally.keeps_scores:
        _keep_scores(outcomes, tally, first_game % BLOCK_GAMES + first_lane(games))


@compiled
def add_up(outcomes: Outcomes, tally: GameTally) -> None:
    for place in range(_HITS + outcomes.turns * (1 + outcomes.on_turn)):
        for lane in groups():
            by_lane = group_at(tally, lane).by_lane
            tally.sums[place] += sum_of(by_lane[place])
            by_lane[place] = 0


@compiled
def _count_values(games: Games, outcomes: Outcomes, tally: GameTally, counted: Lanes) -> None:
    lowest, highest = tally.sums[_LOWEST], tally.sums[_HIGHEST]
    for each in range(list_lanes(games, counted)):
        lane, total = games.listed[each], 0
        for turn in range(outcomes.turns):
            value = outcomes.by_turn[turn, lane]
            row = value - tally.least
            tally.histogram[row * outcomes.turns + turn] += 1
            lowest, highest, total = min(lowest, row), max(highest, row), total + value
        add_square(tally.sums, _SQUARES, total)
    tally.sums[_LOWEST], tally.sums[_HIGHEST] = lowest, highest


@compiled
def _keep_scores(outcomes: Outcomes, tally: GameTally, first: int) -> None:
    for lane in range(group_size()):
        score = int(outcomes.hit[0, lane] != NO_HIT)
        if score and tally.scores_turns:
            score = outcomes.first_turn + outcomes.turns - outcomes.hit[0, lane]
        for turn in range(outcomes.turns if outcomes.measures else 0):
            score += outcomes.by_turn[turn, lane]
        tally.scores[first + lane], tally.counted[first + lane] = score, outcomes.given[0, lane]
