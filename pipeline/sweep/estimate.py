"""How long the missing work will take, from timing a little of it on this machine."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from random import Random
from statistics import fmean
from time import perf_counter

from pipeline.answers.evaluate import policy_for
from pipeline.answers.piloting.pilots import trained
from pipeline.arguments import MOST_TRIALS
from pipeline.engines.policy import Pilot, Policy
from pipeline.engines.simulate import warm_up
from pipeline.progress import stop_if_cancelled
from pipeline.sweep.cells import Piece
from pipeline.sweep.config import Cluster
from pipeline.sweep.driver import cores, is_command
from pipeline.sweep.jobs import Job, policy_of, twins_to_solve
from pipeline.sweep.tasks import Game, deal, solve_scenarios

MOST_SAMPLES = 24
SAMPLING_SECONDS = 3.0
DEAL_SECONDS = 0.03
BRIEF_EFFORT = 0.05
# What a cell costs besides its games, all of it in Python.
CELL_SECONDS = 15e-6
# Python's part in the smallest solve and in setting up to deal, and how much of it repays the start of processes.
SOLVE_SECONDS, SCENARIO_SECONDS = 2e-3, 1e-3
SECONDS_FOR_PROCESSES = 6.0


@dataclass(frozen=True)
class Estimate:
    """Seconds on one core."""

    solving: float
    dealing: float

    def seconds(self, cores: int, *, processes: bool) -> float:
        """Threads take turns at the exact engine, which holds the GIL."""
        return self.dealing / cores + self.solving / (cores if processes else 1)


def settled(cluster: Cluster, jobs: Sequence[Job]) -> Cluster:
    """With `processes` chosen, if that was left open: threads must take turns at all that is done in Python."""
    if cluster.kind == "remote" or cluster.processes is not None:
        return cluster
    dealing = sum(SCENARIO_SECONDS + CELL_SECONDS * int(job.missing.sum()) for job in jobs if job.games)
    is_long = dealing + SOLVE_SECONDS * sum(job.needs_solving for job in jobs) > SECONDS_FOR_PROCESSES
    return cluster.model_copy(update={"processes": is_long and cores(cluster.workers) > 1 and is_command()})


def estimate(jobs: Sequence[Job]) -> Estimate:
    """Scenarios that play cards are timed apart, as a sample of all might miss the few that take the time."""
    plain, played = (_estimate([job for job in jobs if job.plays == plays]) for plays in (False, True))
    return Estimate(plain.solving + played.solving, plain.dealing + played.dealing)


def _estimate(jobs: Sequence[Job]) -> Estimate:
    to_solve, to_deal = [job for job, *_ in twins_to_solve(jobs)], [job for job in jobs if job.games]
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


def _solve(job: Job) -> tuple[Policy | Pilot | None, float]:
    """A pilot is trained only briefly, and its time is scaled up to the whole."""
    scenario, auto = job.scenario, job.scenario.auto
    solved = solve_scenarios([(scenario, job.needs_policy and not auto)], 0)
    if job.accept(solved.answers[0]) or not (auto and job.needs_policy):
        return (policy_for(scenario) if auto and job.needs_policy else policy_of(solved.answers[0])), solved.seconds
    warm_up([scenario])
    start, brief = perf_counter(), min(auto.effort, BRIEF_EFFORT)
    pilot = trained(replace(scenario, auto=replace(auto, effort=brief)))
    return pilot, solved.seconds + (perf_counter() - start) * auto.effort / brief


def _seconds_a_game(job: Job) -> float:
    policy = _solve(job)[0] if job.needs_policy else job.pilot
    warm_up([job.scenario])
    game = Game(job.scenario, policy, str(job.names))
    dealt = deal(game, [Piece.whole(MOST_TRIALS, range(1, 2))], perf_counter() + DEAL_SECONDS)
    return dealt.seconds / dealt.begun[0].dealt
