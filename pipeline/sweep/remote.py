"""Attach to a running dask scheduler, or say within seconds why not."""

import asyncio
import json
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from pathlib import Path

from distributed import Client, Security
from distributed.comm.addressing import get_address_host_port, parse_address
from distributed.comm.core import connect

from pipeline.errors import InputError, RunError
from pipeline.files.text import read_text
from pipeline.sweep.config import Cluster

CONNECT_SECONDS = 4
CLIENT_SECONDS = 10

_EXAMPLE = "tcp://127.0.0.1:8786"


def scheduler_address(cluster: Cluster) -> str:
    if cluster.scheduler_file:
        return _checked(_address_in(Path(cluster.scheduler_file)), cluster.scheduler_file)
    if cluster.address:
        return _checked(cluster.address, "cluster.address")
    raise InputError(
        f"cluster=remote needs a scheduler. Add cluster.address={_EXAMPLE} or cluster.scheduler_file=FILE."
    )


@contextmanager
def remote_client(address: str) -> Iterator[Client]:
    try:
        security = Security()  # from dask's own configuration, so that no key passes through ours
        with ThreadPoolExecutor(1) as thread:  # a notebook already runs an event loop on this thread
            thread.submit(asyncio.run, _probe(address, security)).result()
        client = Client(address, security=security, timeout=CLIENT_SECONDS, set_as_default=False)
    except Exception as error:  # each transport has errors of its own
        raise RunError(_no_scheduler(address, error)) from None
    try:
        yield client
    finally:
        with suppress(OSError):  # a scheduler that has stopped answering cannot be told goodbye
            client.close(timeout=2)


async def _probe(address: str, security: Security) -> None:
    """Client() waits for ever on a port that accepts but is no scheduler's, such as the dashboard's."""

    async def identify() -> None:
        comm = await connect(address, timeout=CONNECT_SECONDS - 1, **security.get_connection_args("client"))
        try:
            await comm.write({"op": "identity", "reply": True})
            if (kind := (await comm.read()).get("type")) != "Scheduler":
                raise OSError(f"a dask {kind} listens there")
        finally:
            comm.abort()

    await asyncio.wait_for(identify(), CONNECT_SECONDS)


def _no_scheduler(address: str, error: BaseException) -> str:
    cause = str(error.__cause__ or error).rpartition(">: ")[2].rstrip(".") or f"no answer in {CONNECT_SECONDS} s"
    return (
        f"Cannot reach a dask scheduler at {address} ({cause}). Check that it is running, that this is its own port "
        "(8786 as a rule) and not its dashboard's (8787), and that tcp:// or tls:// and dask's TLS settings match it."
    )


def _address_in(path: Path) -> str:
    text = read_text(path.expanduser())
    try:
        return str(json.loads(text)["address"])
    except (ValueError, KeyError, TypeError):
        raise InputError(
            f"{path}: holds no address. Name the file that dask scheduler --scheduler-file wrote."
        ) from None


def _checked(address: str, place: str) -> str:
    with suppress(ValueError, ImportError):
        host, port = get_address_host_port(address)
        if parse_address(address)[0] != "inproc" and host and 0 < port < 2**16:
            return address
    raise InputError(
        f'{place}: "{address}" is not a scheduler\'s address. Write it as {_EXAMPLE}, or with tls://. '
        "An http:// address is the dashboard's."
    )
