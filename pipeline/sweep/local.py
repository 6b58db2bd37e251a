"""A dask cluster on this machine, with every listener on loopback."""

import logging
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager

import dask
from dask.system import CPU_COUNT
from distributed import Client, LocalCluster, Security

from pipeline.errors import RunError
from pipeline.sweep.quiet import leave_ctrl_c_to_the_driver, without_dask_logs

LOOPBACK = "127.0.0.1"

# dask watches itself for a dashboard that we do not show, on the cores that should be dealing.
_LEAN = {
    "distributed.admin.tick.interval": "500ms",
    "distributed.admin.system-monitor.interval": "5s",
    "distributed.admin.system-monitor.gil.enabled": False,
    "distributed.scheduler.active-memory-manager.start": False,
    "distributed.worker.profile.enabled": False,
}


def cores(workers: int | None) -> int:
    return workers or int(CPU_COUNT)


@contextmanager
def local_cluster(workers: int | None = None, *, processes: bool = False, port: int = 0) -> Iterator[LocalCluster]:
    """Threads start in a blink and share the kernel, which frees the GIL. Processes also share out the exact solves."""
    with without_dask_logs(), dask.config.set(_LEAN), ExitStack() as stack:
        # On its own thread, so that an interruption waits for a whole cluster, which can be closed.
        with ThreadPoolExecutor(1, initializer=leave_ctrl_c_to_the_driver if processes else None) as thread:
            cluster = thread.submit(lambda: stack.enter_context(_start(workers, processes, port))).result()
        yield cluster


@contextmanager
def local_client(workers: int | None, *, processes: bool) -> Iterator[Client]:
    with local_cluster(workers, processes=processes) as cluster, Client(cluster, set_as_default=False) as client:
        yield client


def _start(workers: int | None, processes: bool, port: int) -> LocalCluster:
    try:
        return LocalCluster(
            n_workers=cores(workers) if processes else 1,
            threads_per_worker=1 if processes else cores(workers),
            processes=processes,
            # Without each of these, dask listens on some other interface too.
            host=LOOPBACK,
            protocol="tcp://",
            dashboard_address=f"{LOOPBACK}:0",
            scheduler_kwargs={"dashboard": False},
            scheduler_port=port,
            security=Security(require_encryption=False),  # the user's TLS settings are for their remote cluster
            memory_limit=0,  # tasks leave nothing to spill, so a worker that paused for memory would never go on
            silence_logs=logging.CRITICAL if processes else False,
        )
    except (RuntimeError, OSError) as error:
        remedy = "Choose another port with --port." if port else "Check the free memory and the temporary folder."
        raise RunError(f"The local dask cluster did not start ({error.__cause__ or error}). {remedy}") from None
