"""What the driver must know of its own process before it uses a cluster. Only `cores` may import dask."""

import multiprocessing
import sys
from pathlib import Path
from typing import Any

from pipeline.arguments import wrong_type

LOCAL_START_SECONDS = 60


def cores(workers: int | None) -> int:
    """Return the cores to use: as many as were asked for, or all that this process is allowed."""
    if workers:
        return workers
    from dask.system import CPU_COUNT

    return int(CPU_COUNT)


def main_file() -> Path | None:
    name = getattr(sys.modules["__main__"], "__file__", None)
    return Path(name) if name else None


def is_command() -> bool:
    """Return whether worker processes can start without running a user's script again."""
    return bool((script := main_file()) and script.stem in ("deckodds", "__main__"))


def leave_if_starting_worker() -> None:
    """Exit if this is a starting worker that is running a script with no __main__ guard. Its parent says why."""
    if multiprocessing.current_process().name != "MainProcess" and multiprocessing.parent_process() is None:
        raise SystemExit(1)


def is_open_client(client: object) -> bool:
    """Return whether this is an open, blocking distributed.Client."""
    return getattr(client, "status", None) == "running" and not getattr(client, "asynchronous", True)


def checked_scheduler(scheduler: Any) -> Any:
    """Return a scheduler as a user gave it: an address, a client or None."""
    if not (scheduler is None or is_open_client(scheduler) or (scheduler and isinstance(scheduler, str))):
        raise wrong_type(scheduler, "scheduler", "its address, or an open, blocking distributed.Client")
    return scheduler
