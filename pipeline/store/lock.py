"""Keep a second sweep out of a results folder, on any file system."""

import errno
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from time import monotonic

from filelock import FileLock, SoftFileLease, Timeout

from pipeline.errors import InputError, RunError
from pipeline.notes import inform
from pipeline.progress import stop_if_cancelled
from pipeline.store.layout import LEASE, LOCK

# Every release must use the same duration, or filelock refuses. A holder renews its lease three times in this time.
LEASE_SECONDS = 15.0
WAIT_SECONDS = LEASE_SECONDS + 2

_NO_FLOCK = {errno.ENOSYS, errno.ENOLCK, errno.EOPNOTSUPP, errno.EINVAL}


@contextmanager
def locked(folder: Path) -> Iterator[Callable[[], None]]:
    """Hold the folder, and yield a check to call before each write. It raises if another sweep has taken over.

    The system's lock refuses a second sweep at once. But a shared file system may lack such locks, or keep them to
    one machine without saying so. So there is also a lease: a file that its holder renews.
    """
    lease = SoftFileLease(folder / LEASE, lease_duration=LEASE_SECONDS)

    def check() -> None:
        if lease.compromise:
            cause = f"this sweep has lost its hold on the folder ({LEASE}), and another may be writing to it."
            raise RunError(cause, "Run the same command again to go on.", place=str(folder))

    with ExitStack() as held:
        try:
            folder.mkdir(parents=True, exist_ok=True)
            _take_system_lock(folder, held)
            held.callback(lease.release)
            _wait_for(lease, folder)
        except Timeout:
            cause, remedy = "another sweep is writing to it.", "Wait for that one, or name another folder."
            raise InputError(cause, remedy, field="out", place=str(folder), options=["out"]) from None
        except OSError as error:
            cause, remedy = f"cannot be written ({error.strerror}).", "Name another folder."
            raise InputError(cause, remedy, field="out", place=str(folder), options=["out"]) from None
        yield check


def _take_system_lock(folder: Path, held: ExitStack) -> None:
    try:
        held.enter_context(FileLock(folder / LOCK, timeout=0, fallback_to_soft=False))
    except OSError as error:
        if error.errno not in _NO_FLOCK:
            raise


def _wait_for(lease: SoftFileLease, folder: Path) -> None:
    """Acquire the lease. That of a dead sweep is free at once if it ran on this machine, or else when it runs out."""
    start, told = monotonic(), False
    while not lease.is_locked:
        try:
            lease.acquire(timeout=LEASE_SECONDS / 30)
        except Timeout:
            if monotonic() - start > WAIT_SECONDS:
                raise
            if not told:
                inform(f"Waiting up to {WAIT_SECONDS:g} s to see whether another sweep is still writing to {folder}.")
            told = True
            stop_if_cancelled()
