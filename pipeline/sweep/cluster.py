"""The dask cluster of a sweep: one on this machine with every listener on loopback, or one that is running."""

import asyncio
import json
import logging
import re
import warnings
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import dask
from distributed import Client, LocalCluster, Security
from distributed.comm.addressing import get_address_host_port, parse_address
from distributed.comm.core import connect
from distributed.versions import VersionMismatchWarning

from pipeline.errors import InputError, RunError
from pipeline.files.text import read_text
from pipeline.notes import warn
from pipeline.sweep.config import Cluster
from pipeline.sweep.driver import cores, is_command, main_file
from pipeline.sweep.processes import leave_ctrl_c_to_the_driver

LOOPBACK = "127.0.0.1"
CONNECT_SECONDS = 4
CLIENT_SECONDS = 10

_EXAMPLE = "tcp://127.0.0.1:8786"
_GUARD = 'if __name__ == "__main__":'

# dask watches itself for a dashboard that we do not show, on the cores that should be dealing.
_LEAN = {
    "distributed.admin.tick.interval": "500ms",
    "distributed.admin.system-monitor.interval": "5s",
    "distributed.admin.system-monitor.gil.enabled": False,
    "distributed.scheduler.active-memory-manager.start": False,
    "distributed.worker.profile.enabled": False,
}


@contextmanager
def client_of(cluster: Cluster) -> Iterator[Client]:
    if cluster.kind == "remote":
        with _without_dask_logs(), _remote_client(scheduler_address(cluster)) as client:
            yield client
    else:
        with local_client(cluster.workers, processes=bool(cluster.processes)) as client:
            yield client


@contextmanager
def local_cluster(workers: int | None = None, *, processes: bool = False, port: int = 0) -> Iterator[LocalCluster]:
    """Run a cluster on loopback. Threads start at once, but only processes run exact solves side by side."""
    with _without_dask_logs(), dask.config.set(_LEAN), ExitStack() as stack:
        # It starts on its own thread, so that an interruption waits for a whole cluster, which can be closed.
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
        raise _did_not_start(error, processes, port) from None


def _did_not_start(error: Exception, processes: bool, port: int) -> RunError:
    cause = f"The local dask cluster did not start ({error.__cause__ or error})."
    if port:
        return RunError(cause, "Choose another port.", field="port", options=["port"])
    if processes and (script := main_file()) and not is_command():
        return RunError(
            f"The worker processes did not start. Each of them first runs {script.name} again.",
            f"Put the script's work under {_GUARD} or set cluster.processes=false.",
            field="cluster.processes",
            details=["If it is there already, check the free memory and the temporary folder."],
        )
    return RunError(cause, "Check the free memory and the temporary folder.")


@contextmanager
def _without_dask_logs() -> Iterator[None]:
    """Silence dask's logs, since whatever matters reaches the user as one of our messages."""
    levels = {logger: logger.level for logger in map(logging.getLogger, ["distributed", "distributed.client"])}
    for logger in levels:
        logger.setLevel(logging.CRITICAL)
    try:
        yield
    finally:
        for logger, level in levels.items():
            logger.setLevel(level)


def scheduler_address(cluster: Cluster) -> str:
    if cluster.scheduler_file:
        return _checked(_address_in(Path(cluster.scheduler_file)), cluster.scheduler_file)
    if cluster.address:
        return _checked(cluster.address, "cluster.address")
    remedy = f"Add cluster.address={_EXAMPLE} or cluster.scheduler_file=FILE."
    raise InputError("cluster=remote needs a scheduler.", remedy, field="cluster.address")


@contextmanager
def _remote_client(address: str) -> Iterator[Client]:
    try:
        security = Security()  # from dask's own configuration, so that no key passes through ours
        with ThreadPoolExecutor(1) as thread:  # a notebook already runs an event loop on this thread
            thread.submit(asyncio.run, _probe(address, security)).result()
        with warnings.catch_warnings(record=True) as caught:
            warnings.simplefilter("always", VersionMismatchWarning)
            client = Client(address, security=security, timeout=CLIENT_SECONDS, set_as_default=False)
    except Exception as error:  # each transport has errors of its own
        raise _no_scheduler(address, error) from None
    try:
        for warning in caught:
            if warning.category is VersionMismatchWarning:
                warn(_other_versions(str(warning.message)))
        yield client
    finally:
        with suppress(OSError):  # a scheduler that has stopped answering cannot be told goodbye
            client.close(timeout=2)


def _other_versions(table: str) -> str:
    """Put dask's table of the packages whose versions differ into one line."""
    rows = re.findall(r"(?m)^\| *(\S+) *\| *(\S+) *\| *(\S+) *\| *(.*?) *\|$", table)[1:]
    found = "; ".join(
        f"{name} is {here} here, {scheduler} on the scheduler" + f", {workers} on the workers" * (workers != "None")
        for name, here, scheduler, workers in rows
    )
    return f"The dask cluster has other versions ({found}). Install the same ones on every machine."


async def _probe(address: str, security: Security) -> None:
    """Raise unless a scheduler answers. Client() would wait for ever on another open port, such as the dashboard's."""

    async def identify() -> None:
        comm = await connect(address, timeout=CONNECT_SECONDS - 1, **security.get_connection_args("client"))
        try:
            await comm.write({"op": "identity", "reply": True})
            if (kind := (await comm.read()).get("type")) != "Scheduler":
                raise OSError(f"a dask {kind} listens there")
        finally:
            comm.abort()

    await asyncio.wait_for(identify(), CONNECT_SECONDS)


def _no_scheduler(address: str, error: BaseException) -> RunError:
    cause = str(error.__cause__ or error).rpartition(">: ")[2].rstrip(".") or f"no answer in {CONNECT_SECONDS} s"
    return RunError(
        f"Cannot reach a dask scheduler at {address} ({cause}).",
        "Check that it runs, and that this is its own port (8786 as a rule) and not its dashboard's.",
        field="cluster.address",
        details=["tcp:// or tls://, and dask's TLS settings, must match it too."],
    )


def _address_in(path: Path) -> str:
    text = read_text(path.expanduser())
    try:
        return str(json.loads(text)["address"])
    except (ValueError, KeyError, TypeError):
        remedy = "Name the scheduler file that dask scheduler wrote."
        raise InputError("holds no address.", remedy, field="cluster.scheduler_file", place=str(path)) from None


def _checked(address: str, place: str) -> str:
    with suppress(ValueError, ImportError):
        host, port = get_address_host_port(address)
        if parse_address(address)[0] != "inproc" and host and 0 < port < 2**16:
            return address
    remedy = f"Write it as {_EXAMPLE}, or with tls://. An http:// address is the dashboard's."
    raise InputError(f'"{address}" is not a scheduler\'s address.', remedy, field="cluster.address", place=place)
