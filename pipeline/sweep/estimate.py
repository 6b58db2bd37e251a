"""Estimate how long the missing work will take, by timing a little of it on this machine."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from math import inf
from random import Random
from statistics import fmean
from time import perf_counter

from pipeline.arguments import MOST_TRIALS
from pipeline.engines.exact import ExactOdds
from pipeline.engines.policy import Pilot, Policy
from pipeline.engines.simulate import warm_up
from pipeline.progress import stop_if_cancelled
from pipeline.sweep.cells import CellRange
from pipeline.sweep.config import Cluster
from pipeline.sweep.driver import cores, is_command
from pipeline.sweep.jobs import SweepJob, count_solves, twins_to_solve, twins_to_train
from pipeline.sweep.pilots import Training, play_rounds
from pipeline.sweep.tasks import DealInputs, deal, solve_scenarios

MOST_SAMPLES = 24
SAMPLING_SECONDS = 3.0
DEAL_SECONDS = 0.03
BRIEF_EFFORT = 0.05
# What a cell costs besides its games, all of it in Python.
CELL_SECONDS = 15e-6
# Python's part in the smallest solve and in setting up to deal, and how much of it repays the start of processes.
SOLVE_SECONDS, SCENARIO_SECONDS = 2e-3, 1e-3
SECONDS_FOR_PROCESSES = 6.0
PILOT_SECONDS = 1.5  # Python's part in the tasks that train one pilot and play its games


@dataclass(frozen=True)
class Estimate:
    """The seconds that the work takes on one core."""

    solving: float
    dealing: float  # with the training of pilots

    def seconds(self, cores: int, *, processes: bool) -> float:
        """Return the time on several cores. Threads take turns at the exact engine, which holds the GIL."""
        return self.dealing / cores + self.solving / (cores if processes else 1)


def with_processes_chosen(cluster: Cluster, jobs: Sequence[SweepJob]) -> Cluster:
    """Choose between threads and processes, if the user did not. Threads take turns at all that is done in Python."""
    if cluster.kind == "remote" or cluster.processes is not None:
        return cluster
    dealing = sum(SCENARIO_SECONDS + CELL_SECONDS * int(job.missing.sum()) for job in jobs if job.games)
    in_python = dealing + SOLVE_SECONDS * count_solves(jobs) + PILOT_SECONDS * sum(job.needs_training for job in jobs)
    is_long = in_python > SECONDS_FOR_PROCESSES
    return cluster.model_copy(update={"processes": is_long and cores(cluster.workers) > 1 and is_command()})


def estimate(jobs: Sequence[SweepJob]) -> Estimate:
    """Time the scenarios that play cards or train apart, since a sample of all might miss the few slow ones."""
    sorts = defaultdict[tuple[bool, bool], list[SweepJob]](list)
    for job in jobs:
        sorts[job.plays, bool(job.scenario.auto and job.needs_policy)].append(job)
    parts = list(map(_estimate, sorts.values()))
    return Estimate(sum(part.solving for part in parts), sum(part.dealing for part in parts))


def _estimate(jobs: Sequence[SweepJob]) -> Estimate:
    timed: dict[SweepJob, tuple[Policy | Pilot | None, float]] = {}

    def policy_of(job: SweepJob) -> tuple[Policy | Pilot | None, float]:
        if job not in timed:
            timed[job] = _policy_and_training_seconds(job)
        return timed[job]

    to_solve, to_deal = [job for job, *_ in twins_to_solve(jobs)], [job for job in jobs if job.games]
    to_train = [job for job, *_ in twins_to_train(job for job in jobs if job.scenario.auto and job.needs_policy)]
    solving = len(to_solve) * _mean(to_solve, lambda job: _solve(job)[1])
    training = len(to_train) * _mean(to_train, lambda job: policy_of(job)[1])
    games, cells = sum(job.games for job in to_deal), sum(int(job.missing.sum()) for job in to_deal)
    sample = list(timed) or to_deal  # so that no pilot is trained only to time its games
    dealing = games * _mean(sample, lambda job: _seconds_a_game(job, policy_of(job)[0])) + cells * CELL_SECONDS
    return Estimate(solving, training + dealing)


def _mean(jobs: list[SweepJob], seconds: Callable[[SweepJob], float]) -> float:
    timings: list[float] = []
    deadline = None
    for job in Random(0).sample(jobs, min(len(jobs), MOST_SAMPLES)):
        stop_if_cancelled()
        timings.append(seconds(job))
        deadline = deadline or perf_counter() + SAMPLING_SECONDS  # the first may have had the kernel to load
        if perf_counter() > deadline:
            break
    return fmean(timings or [0])


def _solve(job: SweepJob) -> tuple[ExactOdds | None, float]:
    solved = solve_scenarios([(job.scenario, job.needs_policy)], 0)
    return job.accept(solved.answers[0]), solved.seconds


def _policy_and_training_seconds(job: SweepJob) -> tuple[Policy | Pilot | None, float]:
    """Return who makes the job's choices. A pilot is trained only briefly, and its time is scaled up to the whole."""
    if not job.needs_policy:
        return job.pilot, 0
    if job.needs_solving and (odds := _solve(job)[0]):
        return odds.policy, 0
    auto = job.scenario.auto
    assert auto
    warm_up([job.scenario])
    start, brief = perf_counter(), min(auto.effort, BRIEF_EFFORT)
    pilot = play_rounds(replace(job.scenario, auto=replace(auto, effort=brief)), Training(), inf).pilot
    return pilot, (perf_counter() - start) * auto.effort / brief


def _seconds_a_game(job: SweepJob, policy: Policy | Pilot | None) -> float:
    warm_up([job.scenario])
    game, piece = (
        DealInputs(job.scenario, policy, str(job.names)),
        CellRange.whole(MOST_TRIALS, range(1, 2), job.block_games),
    )
    dealt = deal(game, [piece], perf_counter() + DEAL_SECONDS)
    return dealt.seconds / dealt.begun[0].dealt
