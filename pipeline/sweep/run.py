"""Run a sweep: do what the folder lacks, and nothing else."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from time import monotonic
from typing import TYPE_CHECKING

from pipeline.engines.simulate import warm_up
from pipeline.errors import InputError
from pipeline.store import Writer
from pipeline.sweep.backlog import Backlog
from pipeline.sweep.config import Cluster
from pipeline.sweep.jobs import Job, list_jobs
from pipeline.sweep.ledger import Ledger, Progress
from pipeline.sweep.notes import note_changes, note_unsolved
from pipeline.sweep.plan import Place, Plan, plan_sweep
from pipeline.sweep.quiet import without_dask_logs

# dask is imported only where there is work for it, which keeps bad input and finished sweeps quick.
if TYPE_CHECKING:
    from distributed import Client

LOCAL_START_SECONDS = 60


@dataclass(frozen=True)
class Sweep:
    """A finished sweep, and this run's part in it."""

    folder: Path
    scenarios: int  # rows of the grid
    games: int  # dealt by this run
    games_before: int  # of the grid, and on disk already
    solves: int  # given to the exact engine by this run
    seconds: float


def run_sweep(
    overrides: Sequence[str] = (),
    *,
    config_dir: Place = None,
    out: Place = None,
    cards: Place = None,
    client: "Client | None" = None,
    progress: Callable[[Progress], None] | None = None,
) -> Sweep:
    """`overrides` are Hydra's. A `client` stands in for the `cluster` settings, and is left open."""
    start = monotonic()
    plan = plan_sweep(overrides, config_dir, out, cards)
    _check_cluster(plan.config.cluster, client)
    with Writer(plan.folder) as writer:
        note_changes(plan)
        stock = plan.take_stock(writer.set_aside)
        jobs = list_jobs(plan.entries, plan.config.trials, stock)
        ledger = Ledger(jobs, writer)
        if any(job.games or job.needs_solving for job in jobs):
            _work(plan, jobs, writer, ledger, client, progress or (lambda _: None))
        else:
            plan.record(writer)
    note_unsolved(plan, stock.unsolved | ledger.unsolved)
    done = ledger.progress
    before = len(jobs) * plan.games_each - done.games
    return Sweep(plan.folder, len(plan.entries), done.games_done, before, done.solves_done, monotonic() - start)


def _work(
    plan: Plan,
    jobs: list[Job],
    writer: Writer,
    ledger: Ledger,
    own_client: "Client | None",
    progress: Callable[[Progress], None],
) -> None:
    from pipeline.sweep.dispatch import Dispatcher
    from pipeline.sweep.workers import Census, check_workers

    cluster = plan.config.cluster
    is_ours = cluster.kind == "local" and own_client is None
    if is_ours and ledger.progress.games:
        warm_up()  # once and with its note, rather than silently in every worker
    with _connect(cluster, own_client) as client:
        census = Census(client, LOCAL_START_SECONDS if is_ours else cluster.wait)
        census.wait_for_a_worker()
        if not is_ours:
            check_workers(client)
        # Only now, so that a wrong address leaves the folder's grid as it was.
        plan.record(writer)
        Dispatcher(client, census, Backlog(jobs), ledger).run(progress)


@contextmanager
def _connect(cluster: Cluster, own_client: "Client | None") -> Iterator["Client"]:
    from pipeline.sweep.local import local_client
    from pipeline.sweep.remote import remote_client, scheduler_address

    if own_client is not None:
        yield own_client
    elif cluster.kind == "remote":
        with without_dask_logs(), remote_client(scheduler_address(cluster)) as client:
            yield client
    else:
        with local_client(cluster.workers, processes=cluster.processes) as client:
            yield client


def _check_cluster(cluster: Cluster, client: "Client | None") -> None:
    if client is None:
        return
    if cluster.workers or cluster.processes or cluster.address or cluster.scheduler_file:
        raise InputError("Both a client and cluster settings are given. Keep one.")
    if getattr(client, "status", None) != "running" or client.asynchronous:
        raise InputError("The client must be an open, blocking distributed.Client. Make one with Client(address).")
