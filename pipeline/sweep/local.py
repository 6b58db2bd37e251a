"""A dask cluster on this machine, with every listener on loopback."""

import logging
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, nullcontext

from dask.system import CPU_COUNT
from distributed import Client, LocalCluster, Security

from pipeline.errors import RunError
from pipeline.sweep.quiet import children_deaf_to_ctrl_c, without_dask_logs

LOOPBACK = "127.0.0.1"


def cores(workers: int | None) -> int:
    return workers or int(CPU_COUNT)


@contextmanager
def local_cluster(workers: int | None = None, *, processes: bool = False, port: int = 0) -> Iterator[LocalCluster]:
    """Threads start in a blink and share the kernel, which frees the GIL. Processes also share out the exact solves."""
    with without_dask_logs(), ExitStack() as stack:
        with children_deaf_to_ctrl_c() if processes else nullcontext():
            cluster = stack.enter_context(_start(workers, processes, port))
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
