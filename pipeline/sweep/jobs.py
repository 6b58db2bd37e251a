"""What each scenario of the grid still lacks, going by the data files alone."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from pipeline.engines.exact import ExactOdds, OutOfReach
from pipeline.errors import InputError
from pipeline.rules.scenario import Scenario
from pipeline.store.done import Done
from pipeline.sweep.grid import Entry, Names
from pipeline.sweep.tasks import Piece


@dataclass(frozen=True, eq=False)
class Job:
    scenario: Scenario
    names: Names  # of its first row in the grid
    trials: Sequence[int]
    missing: NDArray[np.bool_]  # by trial count and iteration
    lacks_exact: bool

    @cached_property
    def games(self) -> int:
        return int(self.missing.sum(axis=1) @ np.array(self.trials, dtype=np.int64))

    @property
    def plays(self) -> bool:
        return self.scenario.play is not None

    @property
    def needs_policy(self) -> bool:
        return self.scenario.wants_best and self.games > 0

    @property
    def needs_solving(self) -> bool:
        return self.lacks_exact or self.needs_policy

    def pieces(self) -> Iterator[Piece]:
        for trials, iterations in zip(self.trials, self.missing, strict=True):
            for index in np.flatnonzero(iterations):
                yield Piece.whole(trials, int(index) + 1)

    def accept(self, answer: ExactOdds | InputError) -> ExactOdds | None:
        """None where the sweep goes on without the exact odds. A refusal that it cannot get past is raised."""
        if isinstance(answer, ExactOdds):
            return answer
        if isinstance(answer, OutOfReach) and not self.scenario.wants_best:
            return None
        raise answer.within(str(self.names))


def list_jobs(entries: Sequence[Entry], trials: Sequence[int], done: Done) -> list[Job]:
    """One job for each distinct scenario, finished or not."""
    jobs: dict[str, Job] = {}
    for entry in entries:
        if (key := entry.scenario.id) not in jobs:
            lacks_exact = key not in done.solved and key not in done.unsolved
            jobs[key] = Job(entry.scenario, entry.names, trials, ~done.cells[key], lacks_exact)
    return list(jobs.values())
