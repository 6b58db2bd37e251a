"""The work of scoring lists, cut into tasks whose results do not depend on where, when or with what they are done."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import partial
from os import cpu_count
from threading import local
from time import perf_counter
from typing import NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

from pipeline.notes import Note, collecting
from pipeline.progress import in_threads, stop_if_cancelled

_STEP_SECONDS = 0.1
_TASKS_IN_STEP = 32
_thread = local()

# An exact outcome is the score, or NaN past the engine's limit. A dealt one has, for each part, each batch's total and
# then each batch's games that count. It is empty if the list cannot be dealt, or if the condition never holds with it.
Outcome = NDArray[np.float64]


class ScoringTask(NamedTuple):
    """A request to play one list's games from `first` to `end` of a stream, or with no games for its exact score."""

    point: tuple[int, ...]  # tells the job which list is meant
    beside: tuple[int, ...] = ()  # the list whose slots it shares
    stream: str = ""
    first: int = 0
    end: int = 0


class ScoringJob(Protocol):
    """What a worker needs to do tasks.

    It is pickled, with the notes that were `said` already so that none is repeated.
    """

    @property
    def id(self) -> str: ...

    @property
    def said(self) -> tuple[Note, ...]: ...

    def scorer(self) -> Callable[[ScoringTask], Outcome]:
        """Return the function that does tasks in one thread.

        The thread keeps it for as long as it works on this job.
        """


def do_tasks(job: ScoringJob, tasks: Sequence[ScoringTask], seconds: float) -> list[Outcome]:
    """Do the first tasks and return their outcomes: at least one, and as many as fit in the time."""
    if getattr(_thread, "id", None) != job.id:
        _thread.scorer, _thread.id = job.scorer(), job.id
    start, outcomes = perf_counter(), []
    with collecting(job.said):
        for task in tasks:
            stop_if_cancelled()
            outcomes.append(_thread.scorer(task))
            if perf_counter() - start > seconds:
                break
    return outcomes


def drop_scorer() -> None:
    """Free what this thread kept for its last job."""
    vars(_thread).clear()


# A runner yields outcomes in any order, some at a time. It may yield none, so that the caller can check the clock.
Runner = Callable[[ScoringJob, Sequence[ScoringTask]], Iterable[Mapping[ScoringTask, Outcome]]]


def in_process(job: ScoringJob, tasks: Sequence[ScoringTask]) -> Iterator[dict[ScoringTask, Outcome]]:
    """Run tasks in the calling thread."""
    done = 0
    while done < len(tasks):
        some = tasks[done : done + 1000]
        outcomes = do_tasks(job, some, _STEP_SECONDS)
        done += len(outcomes)
        yield dict(zip(some, outcomes, strict=False))


def on_all_cores(job: ScoringJob, tasks: Sequence[ScoringTask]) -> Iterator[dict[ScoringTask, Outcome]]:
    """Run tasks in threads of this process, one for each core."""
    threads = cpu_count() or 1
    for first in range(0, len(tasks), threads * _TASKS_IN_STEP):
        some = tasks[first : first + threads * _TASKS_IN_STEP]
        shares = [share for place in range(threads) if (share := some[place::threads])]
        outcomes = in_threads([partial(do_tasks, job, share, np.inf) for share in shares])
        yield {task: each for pair in zip(shares, outcomes, strict=True) for task, each in zip(*pair, strict=True)}
