"""Long work says how far it has come, and stops when it is asked to."""

import os
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import contextmanager
from contextvars import ContextVar, copy_context
from dataclasses import astuple, dataclass
from threading import Event
from typing import TypeVar

from pipeline.errors import RunError

_TICK_SECONDS = 0.05

T = TypeVar("T")

_watched: ContextVar["Watch | None"] = ContextVar("watch", default=None)
_has_one_core = ContextVar("has one core", default=False)


@dataclass(frozen=True)
class Progress:
    unit: str  # what is counted, such as "games"
    done: int
    total: int | None
    so_far: str = ""  # an early answer, in a sentence


class Cancelled(RunError):  # noqa: N818
    def __init__(self) -> None:
        super().__init__("The work was cancelled.")


class Watch:
    """A progress callback, which is called on the working thread, with a cancel flag that any thread may set."""

    def __init__(self, on_progress: Callable[[Progress], None] | None = None) -> None:
        self.on_progress = on_progress
        self._cancelled = Event()

    def cancel(self) -> None:
        self._cancelled.set()

    @property
    def cancelled(self) -> bool:
        return self._cancelled.is_set()


@contextmanager
def watching(watch: Watch | None) -> Iterator[None]:
    """Report the block's progress to this watch, or to the enclosing one if this is None."""
    token = _watched.set(watch or _watched.get())
    try:
        stop_if_cancelled()
        yield
    finally:
        _watched.reset(token)


def stop_if_cancelled() -> None:
    if (watch := _watched.get()) and watch.cancelled:
        raise Cancelled


def is_watched() -> bool:
    return bool((watch := _watched.get()) and watch.on_progress)


def report_progress(unit: str, done: int, total: int | None, so_far: str = "") -> None:
    if (watch := _watched.get()) and watch.on_progress:
        watch.on_progress(Progress(unit, done, total, so_far))
    stop_if_cancelled()


@contextmanager
def on_one_core() -> Iterator[None]:
    """Make `in_threads` run its jobs one after the other, as a worker's task must."""
    token = _has_one_core.set(True)
    try:
        yield
    finally:
        _has_one_core.reset(token)


def in_threads(jobs: Sequence[Callable[[], T]]) -> list[T]:
    """Run jobs that release the GIL on all cores, and return their results in order.

    The watcher still hears of them on this thread, and whatever stops this thread stops them.
    """
    if len(jobs) < 2 or _has_one_core.get():
        return [job() for job in jobs]
    news = deque[Progress]()
    inner = Watch(news.append if is_watched() else None)

    def run(job: Callable[[], T]) -> T:
        with watching(inner):
            return job()

    with ThreadPoolExecutor(os.cpu_count()) as threads:
        try:
            results = []
            for future in [threads.submit(copy_context().run, run, job) for job in jobs]:
                while wait([future], _TICK_SECONDS).not_done or news:
                    stop_if_cancelled()
                    while news:
                        report_progress(*astuple(news.popleft()))
                results.append(future.result())
            return results
        finally:
            inner.cancel()
