"""The tasks that a cluster has in hand, for a sweep or a search. Each thread has one running and one waiting."""

import pickle
from collections import Counter, deque
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import CancelledError, Future
from contextlib import suppress
from queue import Empty, SimpleQueue
from typing import Any, Generic, NamedTuple, TypeVar
from uuid import uuid4

from distributed import Client, KilledWorker
from distributed import Future as Task

from pipeline.errors import InputError, RunError
from pipeline.sweep.release import wrong_release
from pipeline.sweep.workers import RESUME, WorkerCount, ask, check_workers

TICK_SECONDS = 0.25

_ANYONE = ""
_LOST = "The connection to the dask scheduler was lost."

_Work = TypeVar("_Work")


class _Running(NamedTuple, Generic[_Work]):
    worker: str
    work: _Work
    call: bytes
    task: Task[Any]


class TaskPool(Generic[_Work]):
    """Each task is meant for one worker, so that the driver knows what that worker has been sent.

    That is only a wish: dask moves the task if the worker leaves, or if another is idle.
    """

    def __init__(self, client: Client, workers: WorkerCount) -> None:
        self._client, self._workers = client, workers
        self._threads: Mapping[str, int] = {}  # by worker
        self._free: deque[str] = deque()  # a worker for each task that it has room for
        self._running: dict[Future[Any], _Running[_Work]] = {}
        self._done: SimpleQueue[Future[Any]] = SimpleQueue()

    @property
    def is_busy(self) -> bool:
        return bool(self._running)

    def count_threads(self) -> int:
        """Return the cluster's threads, and note who has joined or left. With no workers, tasks wait for the first."""
        if (threads := self._workers.threads() or {_ANYONE: 1}) != self._threads:
            self._open_to_anyone(threads)
            load = Counter(running.worker for running in self._running.values())
            room = [(n / count, worker) for worker, count in threads.items() for n in range(load[worker], 2 * count)]
            self._threads, self._free = threads, deque(worker for _, worker in sorted(room))
        return sum(threads.values())

    def free_worker(self) -> str | None:
        """Return the worker that `submit` sends to next, or None if all are full."""
        return self._free[0] if self._free else None

    def submit(self, work: _Work, call: bytes) -> None:
        self._send(self._free.popleft(), work, call)

    def _send(self, worker: str, work: _Work, call: bytes) -> None:
        if self._client.status != "running":
            raise RunError(_LOST, RESUME)
        wish: dict[str, Any] = {"workers": [worker], "allow_other_workers": True} if worker else {}
        task = self._client.submit(pickle.loads, call, key=f"deckodds-{uuid4().hex}", **wish)
        future = ask(self._client, lambda: task)
        self._running[future] = _Running(worker, work, call, task)
        future.add_done_callback(self._done.put)

    def _open_to_anyone(self, present: Mapping[str, int]) -> None:
        """Resubmit the tasks of workers that left. After a spell with no workers, dask gives those to no newcomer."""
        for future, running in list(self._running.items()):
            if running.worker and running.worker not in present and not future.done():
                self._drop(future)
                self._send(_ANYONE, running.work, running.call)

    def _drop(self, future: Future[Any]) -> _Running[_Work]:
        """Release a task. Cancelling its future would cancel the fetching of other results, and break the client."""
        running = self._running.pop(future)
        running.task.release()
        return running

    def finished(self, before_waiting: Callable[[], object] = object) -> Iterator[tuple[_Work, Any]]:
        """Yield the work and the outcome of each task that has ended, after waiting a tick at most for the first."""
        futures = []
        with suppress(Empty):
            futures.append(self._done.get(timeout=TICK_SECONDS))
        futures += [self._done.get() for _ in range(self._done.qsize())]
        for future in filter(self._running.__contains__, futures):
            worker, work, *_ = self._drop(future)
            if worker in self._threads:
                self._free.append(worker)
            yield work, self._outcome(future, before_waiting)

    def cancel(self) -> None:
        for future in list(self._running):
            self._drop(future)

    def _outcome(self, future: Future[Any], before_waiting: Callable[[], object]) -> Any:
        try:
            return future.result()
        except (InputError, RunError):
            raise
        except CancelledError:
            raise RunError(_LOST, RESUME) from None
        except KilledWorker:
            cause = "Several workers died on the same task, perhaps for want of memory; see their logs."
            raise RunError(cause, RESUME) from None
        except ImportError as error:
            before_waiting()
            check_workers(self._client)  # to name the worker, if it is still there
            raise wrong_release("A worker", error) from None
        except Exception as error:
            raise RunError(f"A task failed on a worker ({type(error).__name__}: {error}).", RESUME) from error
