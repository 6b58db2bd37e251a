"""Work runs on a thread of its own, tells its progress as lines of JSON, and stops when its reader goes away."""

import asyncio
import logging
from collections import deque
from collections.abc import AsyncIterator, Callable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager
from dataclasses import astuple
from threading import Semaphore, Thread, Timer
from time import monotonic, sleep
from typing import Any

from pipeline.app.messages import Event, Step
from pipeline.app.wording import fault_of, in_page_words, reworded
from pipeline.service import Cancelled, DeckoddsError, Note, Progress, RunError, Watch, collecting

MOST_AT_ONCE = 3  # of the slow kinds; the others wait for their turn
TRY_SECONDS = 4  # for which work that has no turn may run all the same, in case it is quick
MOST_WAITING = 64
MOST_SECONDS = 1_800

_TRIES_AT_ONCE = 2
_TICK, _GRACE = 0.15, 10  # seconds


class Job(Watch):
    """Keeps the latest that the work has told, for the thread that writes to the page."""

    def __init__(self) -> None:
        super().__init__(self._advance)
        self._progress = Progress("", 0, None)
        self._so_far = ""
        self.partials = deque[dict[str, Any]](maxlen=1)
        self.notes: list[Note] = []

    def news(self) -> Event:
        if self.partials:
            return Event(partial=reworded(self.partials.pop()))
        note = self.notes[-1].text if self.notes and self.notes[-1].level == "info" else ""  # may explain a wait
        unit, done, total, _ = astuple(self._progress)
        return Event(progress=Step(unit=unit, done=done, total=total, note=in_page_words(self._so_far or note)))

    def _advance(self, progress: Progress) -> None:
        self._progress = progress
        self._so_far = progress.so_far or self._so_far


Work = Callable[[Job], dict[str, Any]]


class Task:
    """A request's work, which may be tried, given up as slow, and begun again as another job."""

    def __init__(self, work: Work) -> None:
        self.work, self.job = work, Job()
        self.is_waiting = self.cancelled = False

    def cancel(self) -> None:
        self.cancelled = True
        self.job.cancel()

    def news(self) -> Event:
        return (
            Event(progress=Step(unit="", done=0, total=None, note="", waiting=True))
            if self.is_waiting
            else self.job.news()
        )

    def run(self) -> str:
        self.is_waiting = False
        return _outcome(self.work, self.job)

    def run_briefly(self) -> str | None:
        """Return the last line, or None if the work takes too long."""
        timer = Timer(TRY_SECONDS, self.job.cancel)
        timer.daemon = True
        timer.start()
        line = self.run()
        timer.cancel()
        if not self.job.cancelled:
            return line
        self.job = Job()
        return None


class Workers:
    def __init__(self) -> None:
        self._turns = Semaphore(MOST_AT_ONCE)
        self._tries = Semaphore(_TRIES_AT_ONCE)
        self.running: set[Task] = set()

    async def stop(self) -> None:
        """Gives a sweep the time to save what it has and to close its cluster."""
        end = monotonic() + _GRACE
        while self.running and monotonic() < end:
            for task in self.running.copy():
                task.cancel()
            await asyncio.sleep(_TICK)

    async def lines(self, work: Work, slow: bool) -> AsyncIterator[str]:
        task, end = Task(work), monotonic() + MOST_SECONDS
        done = asyncio.wrap_future(self._start(task, slow))
        try:
            while not (await asyncio.wait([done], timeout=_TICK))[0]:
                if task.cancelled:
                    return
                if monotonic() > end:
                    yield _failure(RunError(f"The work passed the limit of {MOST_SECONDS:,} seconds.", "Ask for less."))
                    return
                # Sent even with nothing new, since only a write finds out that the reader has gone.
                yield _line(task.news())
            yield done.result()
        finally:
            task.cancel()

    def _start(self, task: Task, slow: bool) -> Future[str]:
        def run() -> None:
            line = self._in_turn(task) if slow else task.run()
            self.running.discard(task)
            last_line.set_result(line)

        last_line: Future[str] = Future()
        self.running.add(task)
        Thread(target=run, daemon=True).start()  # a pool would hold up Ctrl-C until a solve is over
        return last_line

    def _in_turn(self, task: Task) -> str:
        """Only trying tells whether work is quick, so work that has no turn gets one short try while it waits."""
        is_tried = False
        while not task.cancelled:
            if self._turns.acquire(blocking=False):
                with _releasing(self._turns):
                    return task.run()
            if not is_tried and self._tries.acquire(blocking=False):
                is_tried = True
                with _releasing(self._tries):
                    if line := task.run_briefly():
                        return line
            task.is_waiting = True
            sleep(_TICK)
        return _failure(Cancelled())


@contextmanager
def _releasing(semaphore: Semaphore) -> Iterator[None]:
    try:
        yield
    finally:
        semaphore.release()


def _outcome(work: Work, job: Job) -> str:
    try:
        with collecting() as job.notes:
            return _line(Event(result=reworded(work(job))))
    except DeckoddsError as error:
        return _failure(error)
    except (OSError, MemoryError) as error:
        return _failure(RunError(f"The work failed: {str(error) or 'out of memory'}.", "Mend that, or ask for less."))
    except Exception:
        logging.getLogger(__name__).exception("A fault in deckodds:")
        return _failure(RunError("deckodds has a fault.", "Its terminal has the details.", field="internal"))


def _failure(error: DeckoddsError) -> str:
    return _line(Event(error=fault_of(error)))


def _line(event: Event) -> str:
    return event.model_dump_json(exclude_unset=True) + "\n"
