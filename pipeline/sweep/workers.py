"""Check that a cluster has workers, and that they can run our tasks."""

import asyncio
import pickle
from collections.abc import Callable
from concurrent.futures import Future
from time import monotonic, sleep
from typing import Any

from distributed import Client

from pipeline.errors import RunError
from pipeline.progress import stop_if_cancelled
from pipeline.sweep.release import pack_call, wrong_release

RESUME = "What was finished is saved: run the same command again to go on."

ANSWER_SECONDS = 10
COUNT_SECONDS = 1
# A worker that dies is often started again, so a sweep that has begun waits at least this long for one.
LEAST_PATIENCE = 20


class WorkerCount:
    """The threads of each worker, kept fresh without ever waiting for the scheduler."""

    def __init__(self, client: Client, wait: float) -> None:
        self._client = client
        self._patience = wait
        self._answer = ask(client, client.nthreads)
        self._asked_at = self._looked_at = monotonic()
        self._threads: dict[str, int] = {}
        self._alone = 0.0

    def wait_for_a_worker(self, remedy: str) -> None:
        waiting = self._client.submit(int, pure=False)  # an adaptive cluster starts workers only for a waiting task
        while not self._count():
            if self._alone > self._patience:
                raise RunError(f"The dask scheduler has no workers after {self._patience:g} s.", remedy)
            stop_if_cancelled()
            sleep(0.01)
        waiting.release()
        self._patience = max(self._patience, LEAST_PATIENCE)

    def threads(self) -> dict[str, int]:
        threads = self._count()
        if self._alone > self._patience:
            raise RunError(
                f"The dask cluster has had no workers, or has not answered, for {self._patience:g} s.", RESUME
            )
        return threads

    def _count(self) -> dict[str, int]:
        now = monotonic()
        # Time in which this process stood still, as after Ctrl-Z, is not the cluster's fault.
        self._alone += min(now - self._looked_at, 1)
        self._looked_at = now
        if self._answer.done() and (not self._threads or now - self._asked_at > COUNT_SECONDS):
            failed = self._answer.cancelled() or self._answer.exception()
            self._threads = {} if failed else self._answer.result()
            self._alone = 0 if self._threads else self._alone
            self._answer, self._asked_at = ask(self._client, self._client.nthreads), now
        return self._threads


def check_workers(client: Client) -> None:
    """Raise if a worker lacks this release. One that does not answer passes, since every task checks again."""
    asked = ask(client, lambda: client.run(pickle.loads, pack_call(int), on_error="return"))
    try:
        answers = asked.result(ANSWER_SECONDS)
    except OSError:
        asked.cancel()
        return
    for address, answer in answers.items():
        if isinstance(answer, ImportError | AttributeError):
            raise wrong_release(f"The worker at {address}", answer)


def ask(client: Client, question: Callable[[], Any]) -> Future[Any]:
    """Await something on the client's own event loop, where its methods give coroutines instead of blocking."""

    async def answer() -> Any:
        return await question()

    loop: Any = client.loop
    return asyncio.run_coroutine_threadsafe(answer(), loop.asyncio_loop)
