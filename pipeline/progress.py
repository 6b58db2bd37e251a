"""Long work says how far it has come, and stops when it is asked to."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from threading import Event

from pipeline.errors import RunError

_watched: ContextVar["Watch | None"] = ContextVar("watch", default=None)


@dataclass(frozen=True)
class Progress:
    unit: str  # what is counted, such as "games"
    done: int
    total: int | None


class Cancelled(RunError):  # noqa: N818
    def __init__(self) -> None:
        super().__init__("The work was cancelled.")


class Watch:
    """Hears of progress on the working thread. Any thread may cancel."""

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
    """Without a watch of its own, the work inside answers to the one outside."""
    token = _watched.set(watch or _watched.get())
    try:
        stop_if_cancelled()
        yield
    finally:
        _watched.reset(token)


def stop_if_cancelled() -> None:
    if (watch := _watched.get()) and watch.cancelled:
        raise Cancelled


def report_progress(unit: str, done: int, total: int | None) -> None:
    if (watch := _watched.get()) and watch.on_progress:
        watch.on_progress(Progress(unit, done, total))
    stop_if_cancelled()
