"""Work runs on a thread of its own, tells its progress as lines of JSON, and stops when its reader goes away."""

import asyncio
import logging
from collections import deque
from collections.abc import AsyncIterator, Callable, Iterator
from concurrent.futures import Future
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import astuple
from threading import Semaphore, Thread
from time import monotonic
from typing import Any

from pipeline.app.guard import fault_of
from pipeline.app.messages import Event, Step
from pipeline.service import Cancelled, DeckoddsError, Note, Progress, RunError, Watch, collecting

MOST_AT_ONCE = 3  # of the slow kinds; the others wait for their turn
MOST_WAITING = 64
MOST_SECONDS = 1_800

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
            return Event(partial=self.partials.pop())
        note = self.notes[-1].text if self.notes and self.notes[-1].level == "info" else ""  # may explain a wait
        unit, done, total, _ = astuple(self._progress)
        return Event(progress=Step(unit=unit, done=done, total=total, note=self._so_far or note))

    def _advance(self, progress: Progress) -> None:
        self._progress = progress
        self._so_far = progress.so_far or self._so_far


Work = Callable[[Job], dict[str, Any]]


class Workers:
    def __init__(self) -> None:
        self._turns = Semaphore(MOST_AT_ONCE)
        self.running: set[Job] = set()

    async def stop(self) -> None:
        """Gives a sweep the time to save what it has and to close its cluster."""
        end = monotonic() + _GRACE
        while self.running and monotonic() < end:
            for job in self.running.copy():
                job.cancel()
            await asyncio.sleep(_TICK)

    async def lines(self, work: Work, slow: bool) -> AsyncIterator[str]:
        job, end = Job(), monotonic() + MOST_SECONDS
        done = asyncio.wrap_future(self._start(work, job, slow))
        try:
            while not (await asyncio.wait([done], timeout=_TICK))[0]:
                if job.cancelled:
                    return
                if monotonic() > end:
                    yield _failure(RunError(f"The work passed the limit of {MOST_SECONDS:,} seconds.", "Ask for less."))
                    return
                # Sent even with nothing new, since only a write finds out that the reader has gone.
                yield _line(job.news())
            yield done.result()
        finally:
            job.cancel()

    def _start(self, work: Work, job: Job, slow: bool) -> Future[str]:
        def run() -> None:
            line = _outcome(work, job, self._turn(job) if slow else nullcontext())
            self.running.discard(job)
            last_line.set_result(line)

        last_line: Future[str] = Future()
        self.running.add(job)
        Thread(target=run, daemon=True).start()  # a pool would hold up Ctrl-C until a solve is over
        return last_line

    @contextmanager
    def _turn(self, job: Job) -> Iterator[None]:
        while not self._turns.acquire(timeout=_TICK):
            if job.cancelled:
                raise Cancelled
        try:
            yield
        finally:
            self._turns.release()


def _outcome(work: Work, job: Job, turn: AbstractContextManager[Any]) -> str:
    try:
        with turn, collecting() as job.notes:
            return _line(Event(result=work(job)))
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
