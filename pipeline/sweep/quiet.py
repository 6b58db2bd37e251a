"""Keep dask's own noise out of a sweep's output. Whatever matters reaches the user as one of our messages."""

import logging
import signal
from collections.abc import Iterator
from contextlib import contextmanager
from multiprocessing import resource_tracker


@contextmanager
def without_dask_logs() -> Iterator[None]:
    levels = {logger: logger.level for logger in map(logging.getLogger, ["distributed", "distributed.client"])}
    for logger in levels:
        logger.setLevel(logging.CRITICAL)
    try:
        yield
    finally:
        for logger, level in levels.items():
            logger.setLevel(level)


def leave_ctrl_c_to_the_driver() -> None:
    """Ctrl-C reaches every process of a terminal. Those that this thread starts from now on do not hear it."""
    if hasattr(signal, "pthread_sigmask"):
        resource_tracker.ensure_running()  # starting it later would unblock the signal
        signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
