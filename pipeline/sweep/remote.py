"""Connect to the dask scheduler that a command was given, for work that is no sweep."""

from contextlib import ExitStack

from distributed import Client

from pipeline.errors import InputError
from pipeline.sweep.cluster import client_of
from pipeline.sweep.config import Cluster
from pipeline.sweep.workers import WorkerCount, check_workers

NO_WORKERS = "Start some with dask worker, and try again when one has joined."


def connected(scheduler: str | Client, stack: ExitStack) -> tuple[Client, WorkerCount]:
    """Return its client once a worker of this release has joined. A client that is given is left open."""
    settings = Cluster(kind="remote", address=scheduler if isinstance(scheduler, str) else None)
    try:
        client = stack.enter_context(client_of(settings)) if isinstance(scheduler, str) else scheduler
    except InputError as error:
        error.field = error.place = "scheduler"
        raise
    workers = WorkerCount(client, settings.wait)
    workers.wait_for_a_worker(NO_WORKERS)
    check_workers(client)
    return client, workers
