"""Run each request on its own thread, stream its progress as JSON lines, and stop it when the page disconnects."""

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

from pipeline.app.messages import AnswerLine, ProgressReport
from pipeline.app.wording import fault_of, in_page_words, reworded
from pipeline.service import Cancelled, DeckoddsError, Note, Progress, RunError, Watch, collecting

MOST_AT_ONCE = 3  # This many slow requests run at once, and further ones wait for a free slot.
TRY_SECONDS = 4  # A waiting request may run for this long, in case it is quick.
MOST_WAITING = 64
MOST_SECONDS = 1_800

_TRIES_AT_ONCE = 2
_TICK, _GRACE = 0.15, 10  # seconds


class RequestWatch(Watch):
    """A `Watch` that keeps the latest progress, notes and partial result for the thread that writes to the page."""

    def __init__(self) -> None:
        super().__init__(self._advance)
        self._progress = Progress("", 0, None)
        self._so_far = ""
        self.partials = deque[dict[str, Any]](maxlen=1)
        self.notes: list[Note] = []

    def news(self) -> AnswerLine:
        if self.partials:
            return AnswerLine(partial=reworded(self.partials.pop()))
        note = self.notes[-1].text if self.notes and self.notes[-1].level == "info" else ""  # may explain a wait
        unit, done, total, _ = astuple(self._progress)
        return AnswerLine(
            progress=ProgressReport(unit=unit, done=done, total=total, note=in_page_words(self._so_far or note))
        )

    def _advance(self, progress: Progress) -> None:
        self._progress = progress
        self._so_far = progress.so_far or self._so_far


Work = Callable[[RequestWatch], dict[str, Any]]


class RequestTask:
    """The work of one request. If a short try at it runs out of time, it starts again with a new watch."""

    def __init__(self, work: Work) -> None:
        self.work, self.watch = work, RequestWatch()
        self.is_waiting = self.cancelled = False

    def cancel(self) -> None:
        self.cancelled = True
        self.watch.cancel()

    def news(self) -> AnswerLine:
        return (
            AnswerLine(progress=ProgressReport(unit="", done=0, total=None, note="", waiting=True))
            if self.is_waiting
            else self.watch.news()
        )

    def run(self) -> str:
        self.is_waiting = False
        return _last_line(self.work, self.watch)

    def run_briefly(self) -> str | None:
        """Return the last line, or None if the work takes too long."""
        timer = Timer(TRY_SECONDS, self.watch.cancel)
        timer.daemon = True
        timer.start()
        line = self.run()
        timer.cancel()
        if not self.watch.cancelled:
            return line
        self.watch = RequestWatch()
        return None


class Workers:
    def __init__(self) -> None:
        self._slots = Semaphore(MOST_AT_ONCE)
        self._tries = Semaphore(_TRIES_AT_ONCE)
        self.running: set[RequestTask] = set()

    async def stop(self) -> None:
        """Cancel all work, and wait a while so that a sweep can save what it has and close its cluster."""
        end = monotonic() + _GRACE
        while self.running and monotonic() < end:
            for task in self.running.copy():
                task.cancel()
            await asyncio.sleep(_TICK)

    async def lines(self, work: Work, slow: bool) -> AsyncIterator[str]:
        task, end = RequestTask(work), monotonic() + MOST_SECONDS
        done = asyncio.wrap_future(self._start(task, slow))
        try:
            while not (await asyncio.wait([done], timeout=_TICK))[0]:
                if task.cancelled:
                    return
                if monotonic() > end:
                    yield _error_line(
                        RunError(f"The work passed the limit of {MOST_SECONDS:,} seconds.", "Ask for less.")
                    )
                    return
                # A line is sent even with nothing new, since only a write finds out that the reader has gone.
                yield _line(task.news())
            yield done.result()
        finally:
            task.cancel()

    def _start(self, task: RequestTask, slow: bool) -> Future[str]:
        def run() -> None:
            line = self._run_when_free(task) if slow else task.run()
            self.running.discard(task)
            last_line.set_result(line)

        last_line: Future[str] = Future()
        self.running.add(task)
        Thread(target=run, daemon=True).start()  # a pool would hold up Ctrl-C until a solve is over
        return last_line

    def _run_when_free(self, task: RequestTask) -> str:
        """Wait for a free slot, run the task, and return its last line.

        Only running tells whether work is quick, so a waiting task gets one short try.
        """
        is_tried = False
        while not task.cancelled:
            if self._slots.acquire(blocking=False):
                with _releasing(self._slots):
                    return task.run()
            if not is_tried and self._tries.acquire(blocking=False):
                is_tried = True
                with _releasing(self._tries):
                    if line := task.run_briefly():
                        return line
            task.is_waiting = True
            sleep(_TICK)
        return _error_line(Cancelled())


@contextmanager
def _releasing(semaphore: Semaphore) -> Iterator[None]:
    try:
        yield
    finally:
        semaphore.release()


def _last_line(work: Work, watch: RequestWatch) -> str:
    try:
        with collecting() as watch.notes:
            return _line(AnswerLine(result=reworded(work(watch))))
    except DeckoddsError as error:
        return _error_line(error)
    except (OSError, MemoryError) as error:
        return _error_line(
            RunError(f"The work failed: {str(error) or 'out of memory'}.", "Mend that, or ask for less.")
        )
    except Exception:
        logging.getLogger(__name__).exception("A fault in deckodds:")
        return _error_line(RunError("deckodds has a fault.", "Its terminal has the details.", field="internal"))


def _error_line(error: DeckoddsError) -> str:
    return _line(AnswerLine(error=fault_of(error)))


def _line(event: AnswerLine) -> str:
    return event.model_dump_json(exclude_unset=True) + "\n"
