"""The tasks that solve and deal on a worker. Each stops when its time is up, and hands back the rest.

Workers import this file, so it must lead to no import of pyarrow, polars, Altair or Hydra.
"""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import reduce
from operator import add
from time import perf_counter
from typing import NamedTuple

from pipeline.answers.piloting.pilots import best_if_cheap
from pipeline.engines.exact import ExactOdds, NeverGiven, OutOfReach, solve
from pipeline.engines.policy import Pilot, Policy
from pipeline.engines.simulate import BLOCK_GAMES, Counts, Dealer, warm_up
from pipeline.errors import InputError
from pipeline.rules.scenario import Scenario
from pipeline.sweep.cells import BegunCells, Cell, CellRange, CellRows, rows_of, take_piece
from pipeline.sweep.parcels import Sent

# Dealing comes in steps of up to about twice this, between which the clock is read.
STEP_SECONDS = 0.02
_CELLS_IN_A_STEP = 1_000
NOT_CHEAP = "auto is a learned pilot here, as the best choices are not quick to find."

Answer = ExactOdds | OutOfReach | NeverGiven


class DealInputs(NamedTuple):
    """All that it takes to deal a scenario."""

    scenario: Scenario
    policy: Policy | Pilot | None
    label: str  # for a message


class Share(NamedTuple):
    """One scenario's part of a task."""

    game: Sent[DealInputs]
    pieces: Sequence[CellRange]


class Dealt(NamedTuple):
    """The outcome of a share."""

    left: Sequence[CellRange]  # not reached
    rows: CellRows | None = None
    begun: Sequence[Cell] = ()
    effort: int = 0
    seconds: float = 0.0
    lacked_game: bool = False


@dataclass(frozen=True)
class Solved:
    """The answers to as many of the scenarios as were reached, in order."""

    answers: list[Answer]
    seconds: float


def deal_shares(shares: Sequence[Share], seconds: float) -> list[Dealt]:
    games = [share.game.unpack() for share in shares]
    warm_up(game.scenario for game in games if game)  # off the clock, which is to measure the dealing
    deadline, dealt = perf_counter() + seconds, list[Dealt]()
    for game, share in zip(games, shares, strict=True):
        if game is None or (dealt and perf_counter() >= deadline):
            dealt.append(Dealt(share.pieces, lacked_game=game is None))
        else:
            dealt.append(deal(game, share.pieces, deadline))
    return dealt


def deal(game: DealInputs, pieces: Sequence[CellRange], deadline: float) -> Dealt:
    """Deal pieces until the deadline. At least one step is taken, so that every task makes headway."""
    start, dealer = perf_counter(), Dealer(game.scenario, game.policy)
    left, begun, whole = deque(pieces), BegunCells(), list[Cell]()
    step, effort, now = pieces[0].block_games, 0, perf_counter()
    while left and (now < deadline or not effort):
        piece = take_piece(left, step, _CELLS_IN_A_STEP)
        try:
            whole += filter(None, map(begun.add, _cells(dealer, piece)))
        except InputError as error:
            raise error.within(game.label) from None
        effort, before, now = effort + piece.effort, now, perf_counter()
        if 2 * piece.effort > step and now - before < STEP_SECONDS:
            step *= 2
    rows = rows_of(game.scenario, whole) if whole else None
    return Dealt(list(left), rows, list(begun.cells.values()), effort, perf_counter() - start)


def _cells(dealer: Dealer, piece: CellRange) -> list[Cell]:
    trials, games = piece.trials, piece.games_each
    return [Cell(trials, each, games, _counts(dealer, piece, each)) for each in piece.iterations]


def _counts(dealer: Dealer, piece: CellRange, iteration: int) -> Counts:
    trials, size = piece.trials, piece.block_games
    if size == BLOCK_GAMES:
        return dealer.deal(trials, iteration, piece.blocks)
    cell = f"{dealer.scenario.id} {trials} {iteration}"
    return reduce(add, (dealer.run(f"{cell} {block}", 0, min(size, trials - block * size)) for block in piece.blocks))


def solve_scenarios(scenarios: Sequence[tuple[Scenario, bool]], seconds: float) -> Solved:
    """Solve scenarios until the time is up. Each comes with whether its policy is wanted, as that can be large."""
    start = perf_counter()
    answers: list[Answer] = []
    for scenario, wants_policy in scenarios:
        try:
            if odds := best_if_cheap(scenario) if scenario.auto else solve(scenario):
                answers.append(odds if wants_policy else replace(odds, policy=None))
            else:
                answers.append(OutOfReach(NOT_CHEAP))
        except (OutOfReach, NeverGiven) as refusal:
            answers.append(refusal.with_traceback(None))  # the traceback would keep the engine's states alive
        if perf_counter() >= start + seconds:
            break
    return Solved(answers, perf_counter() - start)
