"""Run a search's tasks and save their outcomes. A cluster is started only once the work proves long."""

from collections import deque
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from math import ceil
from pathlib import Path
from time import monotonic, perf_counter
from typing import TYPE_CHECKING

from pipeline.answers.figures import counted
from pipeline.answers.paired.tasks import Outcome, Runner, ScoringJob, ScoringTask, do_tasks, drop_scorer, in_process
from pipeline.answers.tune.objective import Objective
from pipeline.answers.tune.scores import ListScores
from pipeline.errors import InputError
from pipeline.files.cache import cache_folder
from pipeline.notes import inform, warn
from pipeline.sweep.driver import LOCAL_START_SECONDS, cores, leave_if_starting_worker
from pipeline.sweep.parcels import Parcel, Sent
from pipeline.sweep.release import pack_call

# dask and pyarrow are imported only where there is work for them.
if TYPE_CHECKING:
    from distributed import Client

    from pipeline.sweep.workers import WorkerCount

SAVE_SECONDS = 5.0
TASK_SECONDS = 0.5
# A cluster starts once so much work is done or foreseen. Dealing needs only threads; exact solves need processes.
SECONDS_FOR_THREADS, SECONDS_FOR_PROCESSES = 3.0, 15.0

Outcomes = Mapping[ScoringTask, Outcome]


@dataclass(frozen=True)
class RunOptions:
    workers: int | None = 1  # None: one for each core
    scheduler: "str | Client | None" = None
    out: Path | None = None
    cache: bool = False  # without `out`, save in the cache folder


@contextmanager
def running(where: RunOptions) -> Iterator[Runner]:
    """Run tasks here, or on a cluster once they prove long. Nothing is saved."""
    leave_if_starting_worker()
    with ExitStack() as stack:
        stack.callback(drop_scorer)
        yield _Workers(where, stack).run


@contextmanager
def scoring(objective: Objective, where: RunOptions) -> Iterator[ListScores]:
    """Yield the scores of a search. Whatever ends it, all that was scored is saved."""
    with running(where) as run_somewhere:
        saver = _Saver(objective, where)

        def run(objective: ScoringJob, tasks: Sequence[ScoringTask]) -> Iterator[Outcomes]:
            for outcomes in run_somewhere(objective, tasks):
                saver.add(outcomes)
                yield outcomes

        try:
            yield ListScores(objective, run, saver.read())
        finally:
            saver.save()


class _Saver:
    def __init__(self, objective: Objective, where: RunOptions) -> None:
        self._objective, self._folder = objective, None
        self._unsaved: dict[ScoringTask, Outcome] = {}
        self._saved_at = monotonic()
        if not (root := where.out or (cache_folder() / "tune" if where.cache else None)):
            return
        from pipeline.store.tuning import drop_old_searches, folder_of, make_folder

        try:
            make_folder(folder := folder_of(objective, root), root)
        except InputError as error:
            if where.out:
                raise
            warn(f"The scores are not saved, as {error.place} {error.cause} {error.remedy}", "out")
            return
        self._folder = folder
        if not where.out:
            drop_old_searches(folder)

    def read(self) -> Outcomes:
        if not self._folder:
            return {}
        from pipeline.store.tuning import read_scores

        if known := read_scores(self._folder):
            inform(f"Going on from the saved scores of {counted(len({task.point for task in known}), 'list')}.")
        return known

    def add(self, outcomes: Outcomes) -> None:
        if self._folder:
            self._unsaved.update(outcomes)
            if monotonic() - self._saved_at > SAVE_SECONDS:
                self.save()

    def save(self) -> None:
        if self._folder and self._unsaved:
            from pipeline.store.tuning import write_scores

            write_scores(self._folder, self._objective, self._unsaved)
        self._unsaved, self._saved_at = {}, monotonic()


class _Workers:
    def __init__(self, where: RunOptions, stack: ExitStack) -> None:
        self._where, self._stack = where, stack
        self._spent = 0.0
        self._cluster = None if where.scheduler is None else _Cluster.remote(where.scheduler, stack)

    def run(self, objective: ScoringJob, tasks: Sequence[ScoringTask]) -> Iterator[Outcomes]:
        done, start, spent = 0, monotonic(), self._spent
        for outcomes in () if self._cluster else in_process(objective, tasks):
            yield outcomes
            done, elapsed = done + len(outcomes), monotonic() - start
            self._spent = spent + elapsed
            in_sight = spent + (elapsed * len(tasks) / done if elapsed > 1 else elapsed)
            exact = not tasks[0].end
            is_long = in_sight > (SECONDS_FOR_PROCESSES if exact else SECONDS_FOR_THREADS)
            if is_long and done < len(tasks) and cores(self._where.workers) > 1:
                self._cluster = _Cluster.local(self._where.workers, exact, self._stack)
                break
        if self._cluster:
            yield from self._cluster.run(objective, tasks[done:])


class _Cluster:
    def __init__(self, client: "Client", workers: "WorkerCount") -> None:
        self._client, self._workers = client, workers
        self._pace = 1 / TASK_SECONDS  # effort a second, on one thread
        self._parcels: dict[str, Parcel[ScoringJob]] = {}

    @classmethod
    def local(cls, workers: int | None, processes: bool, stack: ExitStack) -> "_Cluster":
        from pipeline.sweep.cluster import local_client
        from pipeline.sweep.remote import NO_WORKERS
        from pipeline.sweep.workers import WorkerCount

        client = stack.enter_context(local_client(workers, processes=processes))
        count = WorkerCount(client, LOCAL_START_SECONDS)
        count.wait_for_a_worker(NO_WORKERS)
        return cls(client, count)

    @classmethod
    def remote(cls, scheduler: "str | Client", stack: ExitStack) -> "_Cluster":
        from pipeline.sweep.remote import connected

        return cls(*connected(scheduler, stack))

    def run(self, objective: ScoringJob, tasks: Sequence[ScoringTask]) -> Iterator[Outcomes]:
        from pipeline.sweep.pool import TaskPool

        parcel = self._parcels.setdefault(objective.id, Parcel(objective))
        waiting, pool = deque(tasks), TaskPool[tuple[str, list[ScoringTask]]](self._client, self._workers)
        try:
            while waiting or pool.is_busy:
                most = ceil(len(tasks) / (2 * pool.count_threads()))
                while waiting and (worker := pool.free_worker()) is not None:
                    some = self._take(waiting, most)
                    pool.submit((worker, some), pack_call(timed_work, parcel.send_to(worker), some))
                finished: dict[ScoringTask, Outcome] = {}
                for (worker, some), (outcomes, seconds) in pool.finished():
                    finished.update(zip(some, outcomes, strict=False))
                    waiting.extendleft(reversed(some[len(outcomes) :]))
                    if outcomes:
                        self._pace = sum(map(_effort, some[: len(outcomes)])) / max(seconds, 1e-3)
                    else:
                        parcel.note_lacking(worker)
                yield finished
        finally:
            pool.cancel()

    def _take(self, waiting: deque[ScoringTask], most: int) -> list[ScoringTask]:
        some, effort = list[ScoringTask](), 0.0
        while waiting and len(some) < most and effort < self._pace * TASK_SECONDS:
            some.append(waiting.popleft())
            effort += _effort(some[-1])
        return some


def timed_work(sent: Sent[ScoringJob], tasks: Sequence[ScoringTask]) -> tuple[list[Outcome], float]:
    """Run tasks on a worker, and return their outcomes and time. It has none only if it lacks the objective."""
    start, objective = perf_counter(), sent.unpack()
    return do_tasks(objective, tasks, 2 * TASK_SECONDS) if objective else [], perf_counter() - start


def _effort(task: ScoringTask) -> float:
    """Return a task's work, in units of the set-up, which takes about as long as a few thousand games."""
    return 1 + (task.end - task.first) / 4096
