"""A map over processes of this machine, for checking a large grid before there is any cluster."""

import logging
import multiprocessing
import os
import signal
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor, ThreadPoolExecutor
from multiprocessing import resource_tracker
from threading import Thread
from typing import TypeVar

from pipeline.errors import RunError
from pipeline.notes import Note, collecting, inform, warn

_In = TypeVar("_In")
_Out = TypeVar("_Out")


def map_in_processes(function: Callable[[_In], _Out], items: Iterable[_In], workers: int) -> Iterator[_Out]:
    """Map over processes. Outcomes, errors and notes come in the order of the items. Each call should be short."""
    pool = ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), initializer=_begin)
    running: deque[Future[tuple[_Out, list[Note]]]] = deque()
    try:
        with ThreadPoolExecutor(1, initializer=leave_ctrl_c_to_the_driver) as starter:
            for item in items:
                running.append(starter.submit(pool.submit, _noting, function, item).result())
                if len(running) > 2 * workers:
                    yield _told(*running.popleft().result())
        while running:
            yield _told(*running.popleft().result())
    except BrokenExecutor:
        cause = "A process that was checking the grid died, perhaps for want of memory."
        raise RunError(cause, "Run the sweep again with cluster.processes=false.") from None
    finally:
        pool.shutdown(cancel_futures=True)


def leave_ctrl_c_to_the_driver() -> None:
    """Block Ctrl-C in the processes that this thread starts from now on. A terminal sends it to every process."""
    if hasattr(signal, "pthread_sigmask"):
        resource_tracker.ensure_running()  # starting it later would unblock the signal
        signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])


def _begin() -> None:
    logging.disable()  # the driver says the notes, each once
    Thread(target=_end_with_the_driver, daemon=True).start()


def _end_with_the_driver() -> None:
    """Exit when the driver does, since a driver that is killed cannot stop its processes."""
    if driver := multiprocessing.parent_process():
        driver.join()
        os._exit(1)


def _noting(function: Callable[[_In], _Out], item: _In) -> tuple[_Out, list[Note]]:
    with collecting() as notes:
        return function(item), notes


def _told(outcome: _Out, notes: Iterable[Note]) -> _Out:
    for note in notes:
        (warn if note.level == "warning" else inform)(note.text, *note.options)
    return outcome
