"""The work that is still to hand out, cut into tasks of about the same length."""

from collections import deque
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from pipeline.engines.policy import Pilot, Policy
from pipeline.sweep.cells import Piece, take_piece
from pipeline.sweep.jobs import Job, Twins, policy_of, twins_to_solve
from pipeline.sweep.parcels import Parcel
from pipeline.sweep.tasks import Dealt, Game, Share, Solved

SCENARIO_EFFORT = 50_000  # what it costs to start on a scenario, in games of a fast one

MOST_ROWS = 200_000  # in a task's answer
MOST_SOLVES = 1_000
# Solving comes first, as it can refuse a scenario. It pauses while this many policies wait in memory for their games.
MOST_POLICIES = 50
# Tasks are short until one has told the rate. A large cluster would spend more on such tasks than they deal.
MOST_GUESSES = 32

_SECONDS_TO_TELL_A_RATE = 0.05


class Waiting:
    """One scenario's cells that no worker has in hand."""

    def __init__(self, job: Job, policy: Policy | Pilot | None) -> None:
        self.job, self.policy = job, policy
        self.rate: float | None = None

    @cached_property
    def pieces(self) -> deque[Piece]:
        return deque(self.job.pieces())

    @cached_property
    def parcel(self) -> Parcel[Game]:
        return Parcel(Game(replace(self.job.scenario, definition=""), self.policy, str(self.job.names)))


class Handout(NamedTuple):
    """A task of dealing."""

    worker: str
    sources: list[Waiting]
    shares: list[Share]  # one of each source


class TaskQueue:
    """A worker stays with its scenario, and joins in another's only when none is untouched. So few need each parcel."""

    def __init__(self, jobs: Sequence[Job]) -> None:
        self._to_solve = deque(twins_to_solve(jobs))
        ready = sorted((job for job in jobs if job.games and not job.needs_policy), key=lambda job: job.plays)
        self._untouched = deque(Waiting(job, job.pilot) for job in ready)
        self._begun: dict[Waiting, None] = {}  # first the one that has gone longest without a further worker
        self._last_of: dict[str, Waiting] = {}  # by worker
        self._policies = 0  # in memory, of those that this run has found
        self._guesses: int | None = 0  # tasks in hand, until a rate is known
        # For each second of one thread. They start low, and follow the latest task.
        self._solve_rate = 1.0
        self._effort_rates = {False: 3e6, True: 1e5}  # by whether cards are played, which is far slower

    def take_solves(self, seconds: float) -> list[Twins]:
        """A task ends at the policy that would pass the limit."""
        taken, room = list[Twins](), MOST_POLICIES - self._policies
        while self._to_solve and room > 0 and len(taken) < min(max(1, int(self._solve_rate * seconds)), MOST_SOLVES):
            taken.append(self._to_solve.popleft())
            room -= taken[-1][0].needs_policy
        return taken

    def take_shares(self, worker: str, seconds: float) -> Handout | None:
        """Either all of them play cards or none does, so that the task's time tells of one rate."""
        if self._guesses == MOST_GUESSES:
            return None
        handout, rows = Handout(worker, [], []), MOST_ROWS
        while (waiting := self._next_for(worker)) and (not handout.shares or (seconds > 0 and rows > 0)):
            if handout.sources and waiting.job.plays != handout.sources[0].job.plays:
                break
            rate = waiting.rate or self._effort_rates[waiting.job.plays]
            pieces = _take_pieces(waiting.pieces, rate * seconds, rows // waiting.job.most_rows_each)
            seconds -= (SCENARIO_EFFORT + sum(piece.effort for piece in pieces)) / rate
            rows -= waiting.job.most_rows_each * sum(len(piece.iterations) for piece in pieces)
            handout.sources.append(waiting)
            handout.shares.append(Share(waiting.parcel.send_to(worker), pieces))
            self._note_taken(worker, waiting)
            if waiting.pieces:
                break
        if handout.shares and self._guesses is not None:
            self._guesses += 1
        return handout if handout.shares else None

    def _next_for(self, worker: str) -> Waiting | None:
        if (last := self._last_of.get(worker)) in self._begun:
            return last
        self._last_of.pop(worker, None)
        return next(iter(self._untouched or self._begun), None)

    def _note_taken(self, worker: str, waiting: Waiting) -> None:
        if waiting in self._begun:
            del self._begun[waiting]
        else:
            self._untouched.popleft()
        if waiting.pieces:
            self._begun[waiting], self._last_of[worker] = None, waiting
        else:
            self._policies -= waiting.job.needs_policy

    def note_solved(self, asked: Sequence[Twins], solved: Solved) -> None:
        self._solve_rate = len(solved.answers) / max(solved.seconds, 1e-4)
        self._to_solve.extendleft(reversed(asked[len(solved.answers) :]))
        for (job, *_), answer in zip(asked, solved.answers, strict=False):
            if job.needs_policy and (policy := policy_of(answer)):
                self._untouched.append(Waiting(job, policy))
                self._policies += 1

    def note_dealt(self, handout: Handout, outcomes: Sequence[Dealt]) -> None:
        if reached := [dealt for dealt in outcomes if dealt.effort]:
            self._effort_rates[handout.sources[0].job.plays] = _rate(reached)
        self._guesses = None if reached or self._guesses is None else self._guesses - 1
        for waiting, dealt in zip(reversed(handout.sources), reversed(outcomes), strict=True):
            if dealt.seconds > _SECONDS_TO_TELL_A_RATE:
                waiting.rate = _rate([dealt])
            if dealt.lacked_game:
                waiting.parcel.note_lacking(handout.worker)
            # To the front, so that cells that are begun finish soonest and an interruption loses least.
            if dealt.left and not waiting.pieces:
                self._untouched.appendleft(waiting)
                self._policies += waiting.job.needs_policy
            waiting.pieces.extendleft(reversed(dealt.left))


def _take_pieces(pieces: deque[Piece], effort: float, cells: int) -> list[Piece]:
    """Only a cell that is too large for a task by itself is cut."""
    taken = [take_piece(pieces, effort, cells)]
    while pieces:
        effort, cells = effort - taken[-1].effort, cells - len(taken[-1].iterations)
        if cells <= 0 or pieces[0].games_each > effort:
            break
        taken.append(take_piece(pieces, effort, cells))
    return taken


def _rate(outcomes: Sequence[Dealt]) -> float:
    return sum(SCENARIO_EFFORT + dealt.effort for dealt in outcomes) / max(sum(d.seconds for d in outcomes), 1e-4)
