"""The work that is still to hand out, cut into tasks of about the same length."""

from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice

from pipeline.engines.exact import ExactOdds
from pipeline.engines.policy import Policy
from pipeline.engines.simulate import BLOCK_GAMES
from pipeline.sweep.jobs import Job
from pipeline.sweep.tasks import Dealt, Piece, Share, Solved, take_piece

# What it costs to start on a scenario and on a cell, in games of a fast scenario.
SCENARIO_EFFORT = 50_000
CELL_EFFORT = 3_000

MOST_PIECES = 10_000
MOST_SOLVES = 200
# Solving comes first, as it can refuse a scenario. It pauses while this many policies wait in memory for their games.
MOST_POLICIES = 50


@dataclass
class _Waiting:
    """One scenario's pieces, made only as they are needed."""

    job: Job
    policy: Policy | None
    later: Iterator[Piece]
    next: deque[Piece] = field(default_factory=deque)

    def has_more(self) -> bool:
        if not self.next:
            self.next.extend(islice(self.later, 100))
        return bool(self.next)


class TaskQueue:
    def __init__(self, jobs: Sequence[Job]) -> None:
        self._jobs = {job.scenario.id: job for job in jobs}
        self._to_solve = deque(job for job in jobs if job.needs_solving)
        self._to_deal: deque[_Waiting] = deque()
        self._policies = 0
        # For each second of one thread. They start low, and follow the latest task.
        self._solve_rate = 1.0
        self._effort_rates = {False: 3e6, True: 1e5}  # by whether cards are played, which is far slower
        for job in sorted(jobs, key=lambda job: job.plays):
            if job.games and not job.needs_policy:
                self._to_deal.append(_Waiting(job, None, job.pieces()))

    def take_solves(self, seconds: float) -> list[Job]:
        if self._policies >= MOST_POLICIES:
            return []
        count = min(max(1, int(self._solve_rate * seconds)), MOST_SOLVES, len(self._to_solve))
        return [self._to_solve.popleft() for _ in range(count)]

    def take_shares(self, seconds: float) -> list[Share]:
        """Either all of them play cards or none does, so that the task's time tells of one rate."""
        shares: list[Share] = []
        plays = bool(self._to_deal) and self._to_deal[0].job.plays
        budget, room = max(1.0, self._effort_rates[plays] * seconds), MOST_PIECES
        while self._to_deal and self._to_deal[0].job.plays == plays and budget > 0 and room:
            waiting, pieces = self._to_deal[0], []
            while budget > 0 and room and waiting.has_more():
                pieces.append(take_piece(waiting.next, max(1, int(budget / BLOCK_GAMES))))
                budget, room = budget - _effort(pieces[-1:]), room - 1
            shares.append(Share(waiting.job.scenario, waiting.policy, pieces, str(waiting.job.names)))
            budget -= SCENARIO_EFFORT
            if not waiting.has_more():
                self._policies -= self._to_deal.popleft().policy is not None
        return shares

    def note_solved(self, jobs: Sequence[Job], solved: Solved) -> None:
        self._solve_rate = len(solved.answers) / max(solved.seconds, 1e-4)
        self._to_solve.extendleft(reversed(jobs[len(solved.answers) :]))
        for job, answer in zip(jobs, solved.answers, strict=False):
            if job.needs_policy and isinstance(answer, ExactOdds):
                self._to_deal.append(_Waiting(job, answer.policy, job.pieces()))
                self._policies += answer.policy is not None

    def note_dealt(self, shares: Sequence[Share], dealt: Dealt) -> None:
        effort = sum(SCENARIO_EFFORT + _effort(piece for piece, _ in counts) for counts in dealt.counts if counts)
        self._effort_rates[self._jobs[shares[0].scenario.id].plays] = effort / max(dealt.seconds, 1e-4)
        # To the front, so that cells that are begun finish soonest and an interruption loses least.
        for share, left in reversed(list(zip(shares, dealt.left, strict=True))):
            if left:
                self._to_deal.appendleft(_Waiting(self._jobs[share.scenario.id], share.policy, iter(left)))
                self._policies += share.policy is not None


def _effort(pieces: Iterable[Piece]) -> int:
    return sum(piece.games + CELL_EFFORT for piece in pieces)
