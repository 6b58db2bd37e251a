"""Keep every worker busy until the backlog is empty. This thread never waits long, so saving is never late."""

import pickle
from collections.abc import Callable
from concurrent.futures import FIRST_COMPLETED, CancelledError, Future, wait
from typing import Any
from uuid import uuid4

from distributed import Client, KilledWorker

from pipeline.errors import InputError, RunError
from pipeline.sweep.backlog import Backlog
from pipeline.sweep.envelope import seal
from pipeline.sweep.ledger import Ledger, Progress
from pipeline.sweep.tasks import Solved, deal_shares, solve_scenarios
from pipeline.sweep.workers import RESUME, Census, ask, check_workers, wrong_release

TASK_SECONDS = 0.5
LONGEST_TASK_SECONDS = 2.0
# A large cluster gets longer tasks, so that the scheduler and the driver see no more than about this many.
TASKS_A_SECOND = 100
TICK_SECONDS = 0.25


class Dispatcher:
    def __init__(self, client: Client, census: Census, backlog: Backlog, ledger: Ledger) -> None:
        self._client, self._census, self._backlog, self._ledger = client, census, backlog, ledger
        self._running: dict[Future[Any], list[Any]] = {}

    def run(self, progress: Callable[[Progress], None]) -> None:
        try:
            while self._top_up():
                progress(self._ledger.progress)
                for future in wait(self._running, TICK_SECONDS, FIRST_COMPLETED).done:
                    self._collect(future)
                self._ledger.save_if_due()
            progress(self._ledger.progress)
        finally:
            self._ledger.save()
            for future in self._running:
                future.cancel()

    def _top_up(self) -> bool:
        """Each thread has one task running and one waiting. False when there is nothing left to wait for."""
        threads = max(1, self._census.threads())
        self._ledger.cores = max(self._ledger.cores, threads)
        seconds = min(max(TASK_SECONDS, threads / TASKS_A_SECOND), LONGEST_TASK_SECONDS)
        while len(self._running) < 2 * threads:
            if jobs := self._backlog.take_solves(seconds):
                self._submit(
                    jobs, seal(solve_scenarios, [(job.scenario, job.needs_policy) for job in jobs], 2 * seconds)
                )
            elif shares := self._backlog.take_shares(seconds):
                self._submit(shares, seal(deal_shares, shares, 2 * seconds))
            else:
                break
        return bool(self._running)

    def _submit(self, work: list[Any], envelope: bytes) -> None:
        if self._client.status != "running":
            raise RunError(_LOST)
        task = self._client.submit(pickle.loads, envelope, key=f"deckodds-{uuid4().hex}")
        self._running[ask(self._client, lambda: task)] = work  # dask forgets a task when nothing refers to it

    def _collect(self, future: Future[Any]) -> None:
        work, outcome = self._running.pop(future), self._outcome(future)
        for keeper in (self._ledger, self._backlog):
            if isinstance(outcome, Solved):
                keeper.note_solved(work, outcome)
            else:
                keeper.note_dealt(work, outcome)

    def _outcome(self, future: Future[Any]) -> Any:
        try:
            return future.result()
        except (InputError, RunError):
            raise
        except CancelledError:
            raise RunError(_LOST) from None
        except KilledWorker:
            raise RunError(
                f"Several workers died on the same task, perhaps for want of memory. See their logs. {RESUME}"
            ) from None
        except ImportError as error:
            self._ledger.save()
            check_workers(self._client)  # to name the worker, if it is still there
            raise wrong_release("A worker", error) from None
        except Exception as error:
            raise RunError(f"A task failed on a worker ({type(error).__name__}: {error}). {RESUME}") from error


_LOST = f"The connection to the dask scheduler was lost. {RESUME}"
