"""Work out what each scenario of the grid still lacks, from the data files alone."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from pipeline.answers.paired.scenarios import without_names
from pipeline.answers.piloting.cache import from_bytes
from pipeline.answers.piloting.pilots import key_of
from pipeline.answers.reach import plain_refusal
from pipeline.engines.exact import ExactOdds, OutOfReach
from pipeline.engines.policy import Pilot
from pipeline.rules.scenario import Scenario
from pipeline.store.done import Done
from pipeline.sweep.cells import CellRange, block_games_of
from pipeline.sweep.grid import most_rows
from pipeline.sweep.grid_rows import GridRow, Names, needs_exact_engine
from pipeline.sweep.pilots import for_pilot
from pipeline.sweep.tasks import NOT_CHEAP, Answer


@dataclass(frozen=True, eq=False)
class SweepJob:
    """The work that a scenario lacks. One with auto has a job for each pilot, which holds that pilot's iterations."""

    scenario: Scenario
    names: Names  # of its first row in the grid
    trials: Sequence[int]
    missing: NDArray[np.bool_]  # by trial count and iteration
    lacks_exact: bool  # the folder has neither the exact odds nor a refusal; only the first pilot's job says so
    refusal: str = ""  # why the exact engine cannot answer, if that is known without trying
    pilot: Pilot | None = None  # as an earlier run stored it
    number: int = 0  # of its pilot
    pilots: int = 1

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
    def block_games(self) -> int:
        return block_games_of(self.scenario)

    @property
    def needs_policy(self) -> bool:
        return self.scenario.uses_policy and self.games > 0 and self.pilot is None

    @property
    def needs_solving(self) -> bool:
        return (self.lacks_exact or self.needs_policy) and not self.refusal

    @property
    def needs_training(self) -> bool:
        """Whether it is known to need a pilot. One whose solve is still to be tried may turn out to."""
        return self.needs_policy and bool(self.refusal)

    def pieces(self) -> Iterator[CellRange]:
        """Yield a piece for each unbroken run of this job's missing iterations."""
        own = range(self.number + 1, self.missing.shape[1] + 1, self.pilots)
        for trials, lacking in zip(self.trials, self.missing[:, self.number :: self.pilots], strict=True):
            if lacking.all():
                runs = [[0, len(own)]] if own else []
            else:
                runs = np.flatnonzero(np.diff(lacking, prepend=False, append=False)).reshape(-1, 2).tolist()
            yield from (CellRange.whole(trials, own[first:end], self.block_games) for first, end in runs)

    def accept(self, answer: Answer) -> ExactOdds | None:
        """Return the exact odds, or None if the sweep can go on without them. Raise if it cannot."""
        if isinstance(answer, ExactOdds):
            return answer
        if not isinstance(answer, OutOfReach):
            raise answer.within(str(self.names))
        if self.scenario.uses_policy and not self.scenario.auto:
            raise needs_exact_engine(answer, self.scenario).within(str(self.names))
        return None


Twins = list[SweepJob]  # jobs that share one solve, or one training


def twins_to_solve(jobs: Iterable[SweepJob]) -> list[Twins]:
    """Group the jobs by their solve. Decks that differ only where no rule looks share one, as do like seats."""
    games: dict[Scenario | str, Twins] = {}
    for job in jobs:
        if job.needs_solving:
            game = job.scenario.id if job.scenario.uses_policy else without_names(job.scenario)
            games.setdefault(game, []).append(job)
    return list(games.values())


def twins_to_train(jobs: Iterable[SweepJob]) -> list[Twins]:
    """Group these jobs by the pilot that they would train. Seats that play alike share one."""
    pilots: dict[str, Twins] = {}
    for job in jobs:
        pilots.setdefault(key_of(job.scenario), []).append(job)
    return list(pilots.values())


def count_solves(jobs: Iterable[SweepJob]) -> int:
    return len({job.scenario.id for job in jobs if job.needs_solving})


def list_jobs(rows: Sequence[GridRow], trials: Sequence[int], done: Done) -> list[SweepJob]:
    """Return the jobs of each distinct scenario, finished or not."""
    first_rows: dict[str, GridRow] = {}
    for row in rows:
        first_rows.setdefault(row.scenario.id, row)
    return [job for row in first_rows.values() for job in _jobs_of(row, trials, done)]


def _jobs_of(row: GridRow, trials: Sequence[int], done: Done) -> Iterator[SweepJob]:
    scenario, key, pilots = row.scenario, row.scenario.id, max(row.pilots, 1)
    dealt, solved = done.cells[key], key in done.solved
    if scenario.query.must_last:
        dealt, solved = dealt & done.on_turn_cells[key], solved and key in done.on_turn_solved
    lacks_exact, refusal = not solved and key not in done.unsolved, done.unsolved.get(key, "")
    if lacks_exact and (plain := plain_refusal(scenario)):
        refusal = NOT_CHEAP if scenario.auto else str(plain)
    for number in range(pilots):
        missing = ~dealt if pilots == 1 else ~dealt & (np.arange(dealt.shape[1]) % pilots == number)
        pilot = from_bytes(done.pilots[key, number]) if (key, number) in done.pilots and missing.any() else None
        own = for_pilot(scenario, number)
        yield SweepJob(own, row.names, trials, missing, lacks_exact and not number, refusal, pilot, number, pilots)
