"""How long the missing work will take, from timing a little of it on this machine."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random
from statistics import fmean
from time import perf_counter

from pipeline.arguments import MOST_TRIALS
from pipeline.engines.policy import Policy
from pipeline.progress import stop_if_cancelled
from pipeline.sweep.jobs import Job
from pipeline.sweep.tasks import Piece, Share, deal_shares, solve_scenarios

MOST_SAMPLES = 24
SAMPLING_SECONDS = 3.0
DEAL_SECONDS = 0.03
# What a cell costs besides its games, in the worker and the driver together.
CELL_SECONDS = 50e-6


@dataclass(frozen=True)
class Estimate:
    """Seconds on one core."""

    solving: float
    dealing: float

    def seconds(self, cores: int, *, processes: bool) -> float:
        """Threads take turns at the exact engine, which holds the GIL."""
        return self.dealing / cores + self.solving / (cores if processes else 1)


def estimate(jobs: Sequence[Job]) -> Estimate:
    """Scenarios that play cards are timed apart, as a sample of all might miss the few that take the time."""
    plain, played = (_estimate([job for job in jobs if job.plays == plays]) for plays in (False, True))
    return Estimate(plain.solving + played.solving, plain.dealing + played.dealing)


def _estimate(jobs: Sequence[Job]) -> Estimate:
    to_solve, to_deal = [job for job in jobs if job.needs_solving], [job for job in jobs if job.games]
    solving = len(to_solve) * _mean(to_solve, lambda job: _solve(job)[1])
    games, cells = sum(job.games for job in to_deal), sum(int(job.missing.sum()) for job in to_deal)
    return Estimate(solving, games * _mean(to_deal, _seconds_a_game) + cells * CELL_SECONDS)


def _mean(jobs: list[Job], seconds: Callable[[Job], float]) -> float:
    timings: list[float] = []
    deadline = None
    for job in Random(0).sample(jobs, min(len(jobs), MOST_SAMPLES)):
        stop_if_cancelled()
        timings.append(seconds(job))
        deadline = deadline or perf_counter() + SAMPLING_SECONDS  # the first may have had the kernel to load
        if perf_counter() > deadline:
            break
    return fmean(timings or [0])


def _solve(job: Job) -> tuple[Policy | None, float]:
    solved = solve_scenarios([(job.scenario, job.needs_policy)], 0)
    odds = job.accept(solved.answers[0])
    return odds.policy if odds else None, solved.seconds


def _seconds_a_game(job: Job) -> float:
    policy = _solve(job)[0] if job.needs_policy else None
    share = Share(job.scenario, policy, [Piece.whole(MOST_TRIALS, 1)], str(job.names))
    dealt = deal_shares([share], DEAL_SECONDS)
    return dealt.seconds / sum(piece.games for piece, _ in dealt.counts[0])
