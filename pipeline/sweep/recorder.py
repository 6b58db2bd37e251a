"""Pass the workers' answers to the store. Pieces add up to cells, and only whole cells are written."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from time import monotonic
from typing import Any

from pipeline.answers.piloting.cache import as_bytes
from pipeline.engines.exact import ExactOdds
from pipeline.progress import report_progress
from pipeline.rules.scenario import Scenario
from pipeline.store import Writer
from pipeline.store.done import Done
from pipeline.store.layout import (
    EXACT,
    MEASURE_EXACT,
    MEASURE_TRIALS,
    ON_TURN_EXACT,
    ON_TURN_TRIALS,
    PILOTS,
    TRIALS,
    UNSOLVED,
    Dataset,
)
from pipeline.store.writer import Columns
from pipeline.sweep.cells import BegunCells, CellRows, rows_of
from pipeline.sweep.jobs import SweepJob, Twins, count_solves
from pipeline.sweep.pilots import Training
from pipeline.sweep.tasks import Dealt, Solved
from pipeline.version import VERSION

# Leaves room for a task and a write within the ten seconds in which a finished cell must reach the disk.
SAVE_SECONDS = 4.0
MOST_UNSAVED_ROWS = 1_000_000

Rows = list[tuple[Any, ...]]


class Recorder:
    """It records this run's answers, and counts its work. What earlier runs did is in none of the counts."""

    def __init__(self, jobs: Sequence[SweepJob], done: Done, writer: Writer) -> None:
        self.games, self.solves = sum(job.games for job in jobs), count_solves(jobs)
        self.games_done = self.solves_done = self.pilots_done = self.cores = 0
        self.unsolved: dict[str, str] = {}
        self._done, self._writer = done, writer
        self._begun: dict[SweepJob, BegunCells] = defaultdict(BegunCells)
        self._trained = {job: 0.0 for job in jobs if job.needs_training}  # the share of each training that is done
        self._unsaved_games = 0
        self._saved_at = monotonic()
        self._dealing_since: float | None = None

    def report_progress(self) -> None:
        report_progress("exact answers", self.solves_done, self.solves)
        if self._trained:
            report_progress("training", int(1000 * sum(self._trained.values())), 1000 * len(self._trained))
        report_progress("games", self.games_done, self.games)

    def note_solved(self, asked: Sequence[Twins], solved: Solved) -> None:
        for twins, answer in zip(asked, solved.answers, strict=False):
            for job in twins:
                if not (odds := job.accept(answer)):
                    self._note_unsolved(job, str(answer))
                    if job.needs_policy:
                        self._trained[job] = 0.0
                elif job.lacks_exact:
                    for dataset, rows in _exact_rows(job.scenario, odds, self._done):
                        self._writer.add(dataset, job.names.ruleset, rows)
            self.solves_done += count_solves(twins)

    def note_refusals(self, jobs: Sequence[SweepJob]) -> None:
        """Record the scenarios that the exact engine need not try."""
        for job in jobs:
            if job.refusal:
                self._note_unsolved(job, job.refusal)

    def _note_unsolved(self, job: SweepJob, reason: str) -> None:
        if job.lacks_exact:
            self.unsolved[job.scenario.id] = reason
            self._writer.add(UNSOLVED, job.names.ruleset, [(job.scenario.id, VERSION, reason)])

    def note_trained(self, jobs: Twins, training: Training) -> None:
        self._trained.update(dict.fromkeys(jobs, training.share_done))
        if training.is_done and (pilot := training.pilot):
            self.pilots_done += 1
            for job in jobs:
                self._writer.add(
                    PILOTS, job.names.ruleset, [(job.scenario.id, pilot.games, as_bytes(pilot), job.number)]
                )

    def note_dealt(self, jobs: Sequence[SweepJob], outcomes: Sequence[Dealt]) -> None:
        self._dealing_since = self._dealing_since or monotonic() - sum(dealt.seconds for dealt in outcomes)
        for job, dealt in zip(jobs, outcomes, strict=True):
            if dealt.rows:
                self.games_done += dealt.rows.dealt
                self._add(job, dealt.rows)
            for part in dealt.begun:
                self.games_done += part.dealt
                if cell := self._begun[job].add(part):
                    self._add(job, rows_of(job.scenario, [cell]))

    def _add(self, job: SweepJob, rows: CellRows) -> None:
        for dataset, columns in _cell_rows(job, rows, self._done):
            self._writer.add_cells(dataset, job.names.ruleset, job.scenario.id, columns, rows.cut_short)
        self._unsaved_games += rows.dealt

    def save_if_due(self) -> None:
        if monotonic() - self._saved_at >= SAVE_SECONDS or self._writer.unsaved_rows >= MOST_UNSAVED_ROWS:
            self.save()

    def save(self) -> None:
        self._saved_at = monotonic()
        self._writer.save()
        games, self._unsaved_games = self._unsaved_games, 0
        if games and self._dealing_since:
            self._writer.add_work(games, self._saved_at - self._dealing_since, self.cores)
            self._dealing_since = self._saved_at


def _cell_rows(job: SweepJob, rows: CellRows, done: Done) -> Iterator[tuple[Dataset, Columns]]:
    """Yield the columns for each table. A goal that must last has two, and a cell may be missing from only one."""
    if rows.on_turn is None:
        yield MEASURE_TRIALS if job.scenario.query.measures else TRIALS, rows.columns
        return
    trials, iterations, turns, games, hits = rows.columns
    places = [job.trials.index(each) for each in trials.tolist()], iterations.astype(int) - 1
    for dataset, there, counts in ((TRIALS, done.cells, hits), (ON_TURN_TRIALS, done.on_turn_cells, rows.on_turn)):
        if (new := ~there[job.scenario.id][places]).any():
            yield dataset, [trials[new], iterations[new], turns, games[new], counts[:, new]]


def _exact_rows(scenario: Scenario, odds: ExactOdds, done: Done) -> Iterator[tuple[Dataset, Rows]]:
    key, given = scenario.id, odds.given_probability

    def by_turn(chances: Sequence[float]) -> Rows:
        return [(key, *each, given) for each in zip(scenario.turns, chances, strict=True)]

    if scenario.query.measures:
        turns = zip(scenario.turns, odds.distributions, strict=True)
        yield MEASURE_EXACT, [(key, turn, *each, given) for turn, chances in turns for each in sorted(chances.items())]
    elif key not in done.solved:
        yield EXACT, by_turn(odds.probabilities)
    if scenario.query.must_last and key not in done.on_turn_solved:
        yield ON_TURN_EXACT, by_turn(odds.on_turn or odds.probabilities)
