"""Train pilots on a dask cluster: each learner's round is a task, and the driver averages their networks."""

from collections import deque
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from threading import Lock
from typing import TYPE_CHECKING

from pipeline.answers.piloting.pilots import key_of, play_round, rounds_played_by
from pipeline.engines.policy import Pilot
from pipeline.progress import stop_if_cancelled
from pipeline.rules.scenario import Scenario
from pipeline.sweep.release import pack_call

if TYPE_CHECKING:
    from distributed import Client

    from pipeline.sweep.workers import WorkerCount


@contextmanager
def training_on(scheduler: "str | Client | None") -> Iterator[None]:
    """Send all training inside to this scheduler. With none, it stays on this machine's cores."""
    with ExitStack() as stack:
        if scheduler is not None:
            from pipeline.sweep.remote import connected

            stack.enter_context(rounds_played_by(partial(_play_round, *connected(scheduler, stack), Lock())))
        yield


def _play_round(
    client: "Client", workers: "WorkerCount", lock: Lock, scenario: Scenario, pilot: Pilot | None, number: int
) -> list[Pilot]:
    from pipeline.engines.simulate.training import learners
    from pipeline.sweep.pool import TaskPool

    key, waiting, done = key_of(scenario), deque(range(learners(scenario))), dict[int, Pilot]()
    pool = TaskPool[int](client, workers)
    try:
        while waiting or pool.is_busy:
            stop_if_cancelled()
            with lock:  # the seats are trained side by side, and share the count of workers
                pool.count_threads()
            while waiting and pool.free_worker() is not None:
                learner = waiting.popleft()
                pool.submit(learner, pack_call(play_round, key, scenario, pilot, number, learner))
            done.update(pool.finished())
    finally:
        pool.cancel()
    return [done[learner] for learner in sorted(done)]
