"""What each scenario of the grid still lacks, going by the data files alone."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from pipeline.answers.evaluate import with_way_out
from pipeline.answers.paired.scenarios import without_names
from pipeline.answers.piloting.cache import from_bytes
from pipeline.engines.exact import ExactOdds, OutOfReach
from pipeline.engines.policy import Pilot, Policy
from pipeline.rules.scenario import Scenario
from pipeline.store.done import Done
from pipeline.sweep.cells import Piece
from pipeline.sweep.grid import Entry, Names, most_rows
from pipeline.sweep.tasks import Answer


@dataclass(frozen=True, eq=False)
class Job:
    scenario: Scenario
    names: Names  # of its first row in the grid
    trials: Sequence[int]
    missing: NDArray[np.bool_]  # by trial count and iteration
    lacks_exact: bool
    pilot: Pilot | None = None  # as an earlier run stored it

    @cached_property
    def games(self) -> int:
        return int(self.missing.sum(axis=1) @ np.array(self.trials, dtype=np.int64))

    @property
    def most_rows_each(self) -> int:
        return most_rows(self.scenario, max(self.trials))

    @property
    def plays(self) -> bool:
        return self.scenario.play is not None

    @property
    def needs_policy(self) -> bool:
        return self.scenario.wants_best and self.games > 0 and self.pilot is None

    @property
    def needs_solving(self) -> bool:
        return self.lacks_exact or self.needs_policy

    def pieces(self) -> Iterator[Piece]:
        """One for each unbroken run of iterations."""
        for trials, lacking in zip(self.trials, self.missing, strict=True):
            if lacking.all():
                yield Piece.whole(trials, range(1, len(lacking) + 1))
                continue
            edges = np.flatnonzero(np.diff(lacking, prepend=False, append=False)) + 1
            yield from (Piece.whole(trials, range(*run)) for run in edges.reshape(-1, 2).tolist())

    def accept(self, answer: Answer) -> ExactOdds | None:
        """None where the sweep goes on without the exact odds. A refusal that it cannot get past is raised."""
        if isinstance(answer, ExactOdds):
            return answer
        if isinstance(answer, Pilot):
            return None
        if isinstance(answer, OutOfReach):
            if self.scenario.auto or not self.scenario.wants_best:
                return None
            answer = with_way_out(answer, self.scenario)
            answer.options = ()  # a sweep has no flag for them
        raise answer.within(str(self.names))


Twins = list[Job]  # one game to the exact engine, so the answer to the first is the answer to all


def twins_to_solve(jobs: Sequence[Job]) -> list[Twins]:
    """Decks that differ only where no rule looks are twins, as are seats that are dealt alike."""
    games: dict[Scenario | str, Twins] = {}
    for job in jobs:
        if job.needs_solving:
            games.setdefault(job.scenario.id if job.scenario.wants_best else without_names(job.scenario), []).append(
                job
            )
    return list(games.values())


def list_jobs(entries: Sequence[Entry], trials: Sequence[int], done: Done) -> list[Job]:
    """One job for each distinct scenario, finished or not."""
    jobs: dict[str, Job] = {}
    for entry in entries:
        if (key := entry.scenario.id) not in jobs:
            dealt, solved = done.cells[key], key in done.solved
            if entry.scenario.query.must_last:
                dealt, solved = dealt & done.on_turn_cells[key], solved and key in done.on_turn_solved
            pilot = from_bytes(done.pilots[key]) if key in done.pilots else None
            jobs[key] = Job(entry.scenario, entry.names, trials, ~dealt, not solved and key not in done.unsolved, pilot)
    return list(jobs.values())


def policy_of(answer: Answer) -> Policy | Pilot | None:
    return answer.policy if isinstance(answer, ExactOdds) else answer if isinstance(answer, Pilot) else None
