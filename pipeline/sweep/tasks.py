"""What a worker does. A task stops when its time is up and hands back the rest, so a wrong guess costs little."""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, replace
from time import perf_counter
from typing import NamedTuple

from pipeline.engines.exact import ExactOdds, NeverGiven, OutOfReach, solve
from pipeline.engines.policy import Policy
from pipeline.engines.simulate import BLOCK_GAMES, Counts, Dealer, blocks_of, warm_up
from pipeline.errors import InputError
from pipeline.rules.scenario import Scenario

# Dealing comes in steps of up to about twice this, between which the clock is read.
STEP_SECONDS = 0.02


class Piece(NamedTuple):
    """Some of the blocks of one cell."""

    trials: int
    iteration: int
    blocks: range

    @classmethod
    def whole(cls, trials: int, iteration: int) -> "Piece":
        return cls(trials, iteration, blocks_of(trials))

    @property
    def games(self) -> int:
        return min(self.blocks.stop * BLOCK_GAMES, self.trials) - self.blocks.start * BLOCK_GAMES


def take_piece(pieces: deque[Piece], most_blocks: int) -> Piece:
    """The first piece, or as much of it as is allowed; the rest stays in front."""
    piece = pieces.popleft()
    if len(piece.blocks) <= most_blocks:
        return piece
    pieces.appendleft(piece._replace(blocks=piece.blocks[most_blocks:]))
    return piece._replace(blocks=piece.blocks[:most_blocks])


@dataclass(frozen=True)
class Share:
    """One scenario's part of a task."""

    scenario: Scenario
    policy: Policy | None
    pieces: Sequence[Piece]
    label: str = ""  # for a message


@dataclass(frozen=True)
class Dealt:
    """For each share in turn: the counts of what was dealt, and what was not reached."""

    counts: list[list[tuple[Piece, Counts]]]
    left: list[list[Piece]]
    seconds: float


@dataclass(frozen=True)
class Solved:
    """The answers to as many of the scenarios as were reached, in order."""

    answers: list[ExactOdds | OutOfReach | NeverGiven]
    seconds: float


def deal_shares(shares: Sequence[Share], seconds: float) -> Dealt:
    warm_up(share.scenario for share in shares)  # off the clock, which is to measure the dealing
    start = perf_counter()
    left = [deque(share.pieces) for share in shares]
    counts: list[list[tuple[Piece, Counts]]] = []
    for share, pieces in zip(shares, left, strict=True):
        out_of_time = counts and perf_counter() >= start + seconds
        counts.append([] if out_of_time else _deal(share, pieces, start + seconds))
    return Dealt(counts, [list(pieces) for pieces in left], perf_counter() - start)


def _deal(share: Share, pieces: deque[Piece], deadline: float) -> list[tuple[Piece, Counts]]:
    """Takes at least one step, so that every task makes headway."""
    counts: list[tuple[Piece, Counts]] = []
    dealer, step, now = Dealer(share.scenario, share.policy), 1, perf_counter()
    while pieces and (now < deadline or not counts):
        piece = take_piece(pieces, step)
        try:
            counts.append((piece, dealer.deal(piece.trials, piece.iteration, piece.blocks)))
        except InputError as error:
            raise error.within(share.label) from None
        before, now = now, perf_counter()
        if piece.games == step * BLOCK_GAMES and now - before < STEP_SECONDS:
            step *= 2
    return counts


def solve_scenarios(scenarios: Sequence[tuple[Scenario, bool]], seconds: float) -> Solved:
    """Each scenario comes with whether its policy is wanted: a policy can be large."""
    start = perf_counter()
    answers: list[ExactOdds | OutOfReach | NeverGiven] = []
    for scenario, wants_policy in scenarios:
        try:
            odds = solve(scenario)
            answers.append(odds if wants_policy else replace(odds, policy=None))
        except (OutOfReach, NeverGiven) as refusal:
            answers.append(refusal.with_traceback(None))  # the traceback would keep the engine's states alive
        if perf_counter() >= start + seconds:
            break
    return Solved(answers, perf_counter() - start)
