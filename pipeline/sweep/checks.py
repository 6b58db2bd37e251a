"""Check many decks on a dask cluster. A deck is one task to deal its lines, one for each pilot, and one to play."""

from collections import deque
from collections.abc import Generator, Iterator, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, field
from typing import Any
from uuid import uuid4

from distributed import Client

from pipeline.answers.check import CheckRequest, Findings
from pipeline.answers.piloting.pilots import pilot_for
from pipeline.engines.policy import Pilot
from pipeline.engines.simulate import warm_up
from pipeline.notes import Note
from pipeline.progress import Watch, stop_if_cancelled
from pipeline.store.checks import CheckFolder
from pipeline.sweep.check_tasks import WATCHES, DealtDeck, Failed, PlayedDeck, deal_deck, play_deck, run_task
from pipeline.sweep.cluster import local_client
from pipeline.sweep.driver import LOCAL_START_SECONDS, is_command, leave_if_starting_worker
from pipeline.sweep.pool import TaskPool
from pipeline.sweep.release import pack_call
from pipeline.sweep.remote import NO_WORKERS, connected
from pipeline.sweep.workers import WorkerCount


@dataclass(eq=False)
class DeckJob:
    place: int  # among the requests
    request: CheckRequest
    notes: list[Note] = field(default_factory=list)
    found: Findings | None = None
    pilots: dict[str, Pilot | None] = field(default_factory=dict)  # by key; None until it is trained
    has_failed: bool = False


_Work = DeckJob | str  # a deck's dealing or playing, or the key of a pilot to train


def run_checks(
    requests: Sequence[CheckRequest], folder: CheckFolder, workers: int | None, scheduler: str | Client | None
) -> Generator[tuple[DeckJob, PlayedDeck | Failed], None, None]:
    """Yield each deck's outcome as it is finished. Pilots are read from the folder, and stored as they come."""
    leave_if_starting_worker()
    with ExitStack() as stack:
        if scheduler is None:
            warm_up(play=any(request.play for request in requests))  # once, and not in every worker
            # Much of a check is Python, which threads would take turns at. A user's script may not be safe to rerun.
            client = stack.enter_context(local_client(workers, processes=is_command()))
            count = WorkerCount(client, LOCAL_START_SECONDS)
            count.wait_for_a_worker(NO_WORKERS)
        else:
            client, count = connected(scheduler, stack)
        yield from _Driver(TaskPool(client, count), folder, requests).run()


class _Driver:
    """Hands out the tasks. It finishes the decks that are begun before it begins others, so a stop loses little."""

    def __init__(self, pool: TaskPool[_Work], folder: CheckFolder, requests: Sequence[CheckRequest]) -> None:
        self._pool, self._folder, self._run = pool, folder, uuid4().hex
        # Large decks are the slow ones, and should not be left for the end, when other workers are idle.
        jobs = [DeckJob(place, request) for place, request in enumerate(requests)]
        self._new = deque(sorted(jobs, key=lambda job: -len(job.request.deck.cards)))
        self._ready = deque[tuple[_Work, bytes]]()
        self._waiting: dict[str, list[DeckJob]] = {}  # for each pilot that is in training

    def run(self) -> Iterator[tuple[DeckJob, PlayedDeck | Failed]]:
        WATCHES[self._run] = watch = Watch()
        try:
            while self._top_up():
                stop_if_cancelled()
                for work, (outcome, notes) in self._pool.finished():
                    if isinstance(work, str):
                        yield from self._note_trained(work, outcome)
                        continue
                    work.notes += notes
                    if isinstance(outcome, DealtDeck):
                        self._note_dealt(work, outcome)
                    else:
                        yield work, outcome
                        work.found, work.pilots = None, {}
        finally:
            watch.cancel()
            self._pool.cancel()
            del WATCHES[self._run]

    def _top_up(self) -> bool:
        """Give every worker its tasks, and return whether any is left to wait for."""
        self._pool.count_threads()
        while (self._ready or self._new) and self._pool.free_worker() is not None:
            if not self._ready:
                job = self._new.popleft()
                self._ready.append((job, self._call(deal_deck, job.request)))
            self._pool.submit(*self._ready.popleft())
        return self._pool.is_busy

    def _note_dealt(self, job: DeckJob, dealt: DealtDeck) -> None:
        job.found = dealt.found
        job.pilots = {key: self._folder.read_pilot(key, job.request.ruleset.name) for key in dealt.to_train}
        for key in (key for key, pilot in job.pilots.items() if pilot is None):
            if key not in self._waiting:
                self._ready.append((key, self._call(pilot_for, dealt.to_train[key])))
            self._waiting.setdefault(key, []).append(job)
        self._play_if_ready(job)

    def _note_trained(self, key: str, outcome: Pilot | Failed) -> Iterator[tuple[DeckJob, Failed]]:
        for job in self._waiting.pop(key):
            if isinstance(outcome, Pilot):
                self._folder.write_pilot(key, job.request.ruleset.name, outcome)
                job.pilots[key] = outcome
                self._play_if_ready(job)
            elif not job.has_failed:
                job.has_failed = True
                yield job, outcome

    def _play_if_ready(self, job: DeckJob) -> None:
        if all(job.pilots.values()):
            self._ready.appendleft((job, self._call(play_deck, job.found, job.pilots, job.request.play)))

    def _call(self, *task: Any) -> bytes:
        return pack_call(run_task, self._run, *task)
