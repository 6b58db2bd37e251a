"""The work that is still to be handed out, cut into tasks of about the same length."""

from collections import deque
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from pipeline.engines.exact import ExactOdds
from pipeline.engines.policy import Pilot, Policy
from pipeline.engines.simulate import BLOCK_GAMES
from pipeline.sweep.cells import PILOTED_BLOCK_GAMES, CellRange, take_piece
from pipeline.sweep.jobs import SweepJob, Twins, twins_to_solve, twins_to_train
from pipeline.sweep.parcels import Parcel
from pipeline.sweep.pilots import Training
from pipeline.sweep.tasks import DealInputs, Dealt, Share, Solved

SCENARIO_EFFORT = 50_000  # what it costs to start on a scenario, in games of a fast one

MOST_ROWS = 200_000  # in a task's answer
MOST_SOLVES = 1_000
# Solving comes first, as it can refuse a scenario. It pauses while this many policies wait in memory for their games.
MOST_POLICIES = 50
# Tasks are short until one has told the rate. A large cluster would spend more on such tasks than they deal.
MOST_GUESSES = 32

_SECONDS_TO_TELL_A_RATE = 0.05
# The effort that one thread gets through in a second, by whether cards are played and by the games in a block.
_FIRST_RATES = {(False, BLOCK_GAMES): 3e6, (True, BLOCK_GAMES): 1e5, (True, PILOTED_BLOCK_GAMES): 2e3}


class PendingCells:
    """One scenario's cells that no worker has in hand."""

    def __init__(self, job: SweepJob, policy: Policy | Pilot | None) -> None:
        self.job, self.policy = job, policy
        self.pace = job.plays, job.block_games  # scenarios of one pace are taken to be about as fast
        self.start_effort = SCENARIO_EFFORT * job.block_games // BLOCK_GAMES
        self.rate: float | None = None

    @cached_property
    def pieces(self) -> deque[CellRange]:
        return deque(self.job.pieces())

    @cached_property
    def parcel(self) -> Parcel[DealInputs]:
        return Parcel(DealInputs(replace(self.job.scenario, definition=""), self.policy, str(self.job.names)))


class Handout(NamedTuple):
    """One task that deals games."""

    worker: str
    sources: list[PendingCells]
    shares: list[Share]  # one of each source


class Trainee(NamedTuple):
    """A pilot that is still to be trained, and the jobs that wait for it."""

    jobs: Twins
    so_far: Training


class TaskQueue:
    """A worker stays with its scenario, and joins another only when none is untouched, so few need each parcel."""

    def __init__(self, jobs: Sequence[SweepJob]) -> None:
        self._to_solve = deque(twins_to_solve(jobs))
        self._to_train = deque(twins_to_train(job for job in jobs if job.needs_training))
        self._in_training = deque[Trainee]()  # between two of their tasks
        ready = (PendingCells(job, job.pilot) for job in jobs if job.games and not job.needs_policy)
        self._untouched = deque(sorted(ready, key=lambda waiting: waiting.pace))
        self._begun: dict[PendingCells, None] = {}  # first the one that has gone longest without a further worker
        self._last_of: dict[str, PendingCells] = {}  # by worker
        self._policies = 0  # in memory, of those that this run has found
        self._guesses: int | None = 0  # tasks in hand, until a rate is known
        # These rates are for one thread. They start low, and follow the latest task.
        self._solve_rate = 1.0
        self._effort_rates = dict(_FIRST_RATES)

    def take_solves(self, seconds: float) -> list[Twins]:
        """Take the solves of one task, stopping short of a policy that would pass the limit in memory."""
        taken, room = list[Twins](), MOST_POLICIES - self._policies
        while self._to_solve and room > 0 and len(taken) < min(max(1, int(self._solve_rate * seconds)), MOST_SOLVES):
            taken.append(self._to_solve.popleft())
            room -= sum(job.needs_policy for job in taken[-1])
        return taken

    def take_begun_training(self) -> Trainee | None:
        return self._in_training.popleft() if self._in_training else None

    def take_new_training(self) -> Trainee | None:
        return Trainee(self._to_train.popleft(), Training()) if self._to_train else None

    def take_shares(self, worker: str, seconds: float) -> Handout | None:
        """Take the shares of one task. All have the same pace, so that the task's time tells of one rate."""
        if self._guesses == MOST_GUESSES:
            return None
        handout, rows = Handout(worker, [], []), MOST_ROWS
        while (waiting := self._next_for(worker)) and (not handout.shares or (seconds > 0 and rows > 0)):
            if handout.sources and waiting.pace != handout.sources[0].pace:
                break
            rate = waiting.rate or self._effort_rates[waiting.pace]
            pieces = _take_pieces(waiting.pieces, rate * seconds, rows // waiting.job.most_rows_each)
            seconds -= (waiting.start_effort + sum(piece.effort for piece in pieces)) / rate
            rows -= waiting.job.most_rows_each * sum(len(piece.iterations) for piece in pieces)
            handout.sources.append(waiting)
            handout.shares.append(Share(waiting.parcel.send_to(worker), pieces))
            self._note_taken(worker, waiting)
            if waiting.pieces:
                break
        if handout.shares and self._guesses is not None:
            self._guesses += 1
        return handout if handout.shares else None

    def _next_for(self, worker: str) -> PendingCells | None:
        if (last := self._last_of.get(worker)) in self._begun:
            return last
        self._last_of.pop(worker, None)
        return next(iter(self._untouched or self._begun), None)

    def _note_taken(self, worker: str, waiting: PendingCells) -> None:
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
        for twins, answer in zip(asked, solved.answers, strict=False):
            waiting = [job for job in twins if job.needs_policy]
            if isinstance(answer, ExactOdds):
                self._add(waiting, answer.policy)
            else:
                self._to_train.extend(twins_to_train(waiting))

    def note_trained(self, trainee: Trainee, training: Training) -> None:
        if training.is_done:
            self._add(trainee.jobs, training.pilot)
        else:
            self._in_training.append(Trainee(trainee.jobs, training))

    def _add(self, jobs: Sequence[SweepJob], policy: Policy | Pilot | None) -> None:
        self._untouched.extend(PendingCells(job, policy) for job in jobs)
        self._policies += len(jobs)

    def note_dealt(self, handout: Handout, outcomes: Sequence[Dealt]) -> None:
        if reached := [dealt for dealt in outcomes if dealt.effort]:
            self._effort_rates[handout.sources[0].pace] = _rate(reached, handout.sources[0].start_effort)
        self._guesses = None if reached or self._guesses is None else self._guesses - 1
        for waiting, dealt in zip(reversed(handout.sources), reversed(outcomes), strict=True):
            if dealt.seconds > _SECONDS_TO_TELL_A_RATE:
                waiting.rate = _rate([dealt], waiting.start_effort)
            if dealt.lacked_game:
                waiting.parcel.note_lacking(handout.worker)
            # What is handed back goes to the front, so that an interruption loses the fewest begun cells.
            if dealt.left and not waiting.pieces:
                self._untouched.appendleft(waiting)
                self._policies += waiting.job.needs_policy
            waiting.pieces.extendleft(reversed(dealt.left))


def _take_pieces(pieces: deque[CellRange], effort: float, cells: int) -> list[CellRange]:
    """Take pieces up to this effort and number of cells. A cell is cut only if it is too large for a task."""
    taken = [take_piece(pieces, effort, cells)]
    while pieces:
        effort, cells = effort - taken[-1].effort, cells - len(taken[-1].iterations)
        if cells <= 0 or pieces[0].games_each > effort:
            break
        taken.append(take_piece(pieces, effort, cells))
    return taken


def _rate(outcomes: Sequence[Dealt], start_effort: int) -> float:
    return sum(start_effort + dealt.effort for dealt in outcomes) / max(sum(d.seconds for d in outcomes), 1e-4)
