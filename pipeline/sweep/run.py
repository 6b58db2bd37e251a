"""Run a sweep: do what the folder lacks, and nothing else."""

import ctypes
import gc
import sys
from collections.abc import Callable, Mapping, Sequence
from contextlib import nullcontext
from dataclasses import dataclass
from pathlib import Path
from time import monotonic
from typing import TYPE_CHECKING

from pipeline.answers.figures import counted
from pipeline.engines.simulate import warm_up
from pipeline.errors import InputError
from pipeline.notes import inform, warn
from pipeline.store import Writer
from pipeline.sweep.config import Cluster
from pipeline.sweep.driver import LOCAL_START_SECONDS, is_open_client, leave_if_starting_worker
from pipeline.sweep.grid import SLOW_TO_CHECK
from pipeline.sweep.jobs import SweepJob, list_jobs
from pipeline.sweep.plan import Place, Plan, plan_sweep
from pipeline.sweep.recorder import Recorder
from pipeline.sweep.task_queue import TaskQueue

# dask is imported only where there is work for it, which keeps bad input and finished sweeps quick.
if TYPE_CHECKING:
    from distributed import Client


@dataclass(frozen=True)
class Sweep:
    """A finished sweep, and this run's part in it."""

    folder: Path
    scenarios: int  # rows of the grid
    games: int  # dealt by this run
    games_before: int  # of the grid, and on disk already
    solves: int  # given to the exact engine by this run
    seconds: float
    pilots: int  # trained by this run
    left_out: tuple[dict[str, str], ...]


def run_sweep(
    overrides: Sequence[str] = (),
    *,
    config_dir: Place = None,
    out: Place = None,
    cards: Place = None,
    client: "Client | None" = None,
    before_change: Callable[[Path], object] | None = None,
) -> Sweep:
    """Run a sweep with Hydra's `overrides`. A `client` stands in for the `cluster` settings, and is left open."""
    start = monotonic()
    sweep = _run(plan_sweep(overrides, config_dir, out, cards), client, before_change, start)
    if sweep.scenarios >= SLOW_TO_CHECK:
        _give_back_memory()
    return sweep


def _give_back_memory() -> None:
    """Return freed memory to the system, since polars, which writes the report next, cannot use Python's."""
    gc.collect()
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)


def _run(plan: Plan, client: "Client | None", before_change: Callable[[Path], object] | None, start: float) -> Sweep:
    _check_cluster(plan.config.cluster, client)
    with Writer(plan.folder, before_change) as writer:
        plan.warn_of_changes()
        done = plan.find_done(writer.set_aside)
        jobs = list_jobs(plan.entries, plan.config.trials, done)
        recorder = Recorder(jobs, done, writer)
        if recorder.games or recorder.solves:
            _work(plan, jobs, writer, recorder, client)
        else:
            plan.record(writer)
            recorder.note_refusals(jobs)
            recorder.save()
    _note_unsolved(plan, done.unsolved | recorder.unsolved)
    return Sweep(
        plan.folder,
        len(plan.entries),
        games=recorder.games_done,
        games_before=len(done.cells) * plan.games_each - recorder.games,
        solves=recorder.solves_done,
        seconds=monotonic() - start,
        pilots=recorder.pilots_done,
        left_out=plan.left_out,
    )


def _work(plan: Plan, jobs: list[SweepJob], writer: Writer, recorder: Recorder, own_client: "Client | None") -> None:
    from pipeline.sweep.cluster import client_of
    from pipeline.sweep.dispatch import dispatch
    from pipeline.sweep.estimate import with_processes_chosen
    from pipeline.sweep.pool import TaskPool
    from pipeline.sweep.workers import WorkerCount, check_workers

    cluster = plan.config.cluster
    is_ours = cluster.kind == "local" and own_client is None
    if is_ours and recorder.games:
        warm_up(job.scenario for job in jobs if job.games)  # once and with its note, not silently in every worker
    with client_of(with_processes_chosen(cluster, jobs)) if own_client is None else nullcontext(own_client) as client:
        workers = WorkerCount(client, LOCAL_START_SECONDS if is_ours else cluster.wait)
        workers.wait_for_a_worker("Start some with dask worker, or wait longer for them with cluster.wait=SECONDS.")
        if not is_ours:
            check_workers(client)
        # The grid is recorded only now, so that a wrong address leaves the folder's as it was.
        plan.record(writer)
        recorder.note_refusals(jobs)
        dispatch(TaskPool(client, workers), TaskQueue(jobs), recorder)


def _check_cluster(cluster: Cluster, client: "Client | None") -> None:
    leave_if_starting_worker()
    if client is None:
        return
    if cluster.workers or cluster.processes or cluster.address or cluster.scheduler_file:
        raise InputError("Both a client and cluster settings are given.", "Keep one.", field="client")
    if not is_open_client(client):
        cause = "The client must be an open, blocking distributed.Client."
        raise InputError(cause, "Make one with Client(address).", field="client")


def _note_unsolved(plan: Plan, reasons: Mapping[str, str]) -> None:
    """Name the scenarios without exact odds. That is no news of one with auto, as long as it is simulated."""
    unsolved = (entry for entry in plan.entries if entry.scenario.id in reasons)
    if entries := [entry for entry in unsolved if not (entry.scenario.auto and plan.config.trials)]:
        outcome = "simulated odds only" if plan.config.trials else "no odds at all until you give trials"
        (inform if plan.config.trials else warn)(
            f"The exact engine cannot answer {counted(len(entries), 'scenario')}, which will have {outcome}. "
            f"The first is {entries[0].names}: {reasons[entries[0].scenario.id]}"
        )
