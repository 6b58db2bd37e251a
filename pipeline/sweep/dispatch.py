"""Keep every worker busy until the queue is empty. This thread never waits long, so saving is never late."""

import pickle
from collections.abc import Callable
from concurrent.futures import FIRST_COMPLETED, CancelledError, Future, wait
from typing import Any
from uuid import uuid4

from distributed import Client, KilledWorker

from pipeline.errors import InputError, RunError
from pipeline.sweep.recorder import Recorder
from pipeline.sweep.release import pack_call, wrong_release
from pipeline.sweep.task_queue import TaskQueue
from pipeline.sweep.tasks import Solved, deal_shares, solve_scenarios
from pipeline.sweep.workers import RESUME, WorkerCount, ask, check_workers

TASK_SECONDS = 0.5
LONGEST_TASK_SECONDS = 2.0
# A large cluster gets longer tasks, so that the scheduler and the driver see no more than about this many.
TASKS_A_SECOND = 100
TICK_SECONDS = 0.25

_LOST = "The connection to the dask scheduler was lost."


class Dispatcher:
    def __init__(self, client: Client, workers: WorkerCount, queue: TaskQueue, recorder: Recorder) -> None:
        self._client, self._workers, self._queue, self._recorder = client, workers, queue, recorder
        self._running: dict[Future[Any], list[Any]] = {}

    def run(self) -> None:
        try:
            while self._top_up():
                self._recorder.report_progress()
                for future in wait(self._running, TICK_SECONDS, FIRST_COMPLETED).done:
                    self._collect(future)
                self._recorder.save_if_due()
            self._recorder.report_progress()
        finally:
            self._recorder.save()
            for future in self._running:
                future.cancel()

    def _top_up(self) -> bool:
        """Each thread has one task running and one waiting. False when there is nothing left to wait for."""
        threads = max(1, self._workers.threads())
        self._recorder.cores = max(self._recorder.cores, threads)
        seconds = min(max(TASK_SECONDS, threads / TASKS_A_SECOND), LONGEST_TASK_SECONDS)
        while len(self._running) < 2 * threads:
            if jobs := self._queue.take_solves(seconds):
                scenarios = [(job.scenario, job.needs_policy) for job in jobs]
                self._submit(jobs, pack_call(solve_scenarios, scenarios, 2 * seconds))
            elif shares := self._queue.take_shares(seconds):
                self._submit(shares, pack_call(deal_shares, shares, 2 * seconds))
            else:
                break
        return bool(self._running)

    def _submit(self, work: list[Any], call: bytes) -> None:
        self._running[submit(self._client, call)] = work

    def _collect(self, future: Future[Any]) -> None:
        work, outcome = self._running.pop(future), outcome_of(self._client, future, self._recorder.save)
        for keeper in (self._recorder, self._queue):
            if isinstance(outcome, Solved):
                keeper.note_solved(work, outcome)
            else:
                keeper.note_dealt(work, outcome)


def submit(client: Client, call: bytes) -> Future[Any]:
    if client.status != "running":
        raise RunError(_LOST, RESUME)
    task = client.submit(pickle.loads, call, key=f"deckodds-{uuid4().hex}")
    return ask(client, lambda: task)  # dask forgets a task when nothing refers to it


def outcome_of(client: Client, future: Future[Any], before_waiting: Callable[[], object] = object) -> Any:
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
        check_workers(client)  # to name the worker, if it is still there
        raise wrong_release("A worker", error) from None
    except Exception as error:
        raise RunError(f"A task failed on a worker ({type(error).__name__}: {error}).", RESUME) from error
