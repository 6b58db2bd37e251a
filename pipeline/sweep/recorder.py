"""Workers' answers on their way to the store: pieces add up to cells, and only whole cells are written."""

from collections import defaultdict
from collections.abc import Sequence
from time import monotonic
from typing import Any

from pipeline.engines.exact import ExactOdds
from pipeline.progress import report_progress
from pipeline.rules.scenario import Scenario
from pipeline.store import Writer
from pipeline.store.layout import EXACT, MEASURE_EXACT, MEASURE_TRIALS, TRIALS, UNSOLVED, Dataset
from pipeline.sweep.cells import BegunCells, CellRows, rows_of
from pipeline.sweep.jobs import Job, Twins
from pipeline.sweep.tasks import Dealt, Solved
from pipeline.version import VERSION

# Leaves room for a task and a write within the ten seconds in which a finished cell must reach the disk.
SAVE_SECONDS = 4.0
MOST_UNSAVED_ROWS = 1_000_000

Rows = list[tuple[Any, ...]]


class Recorder:
    """Its counts are of this run's work. What earlier runs did is in none of them."""

    def __init__(self, jobs: Sequence[Job], writer: Writer) -> None:
        self.games, self.solves = sum(job.games for job in jobs), sum(job.needs_solving for job in jobs)
        self.games_done = self.solves_done = self.cores = 0
        self.unsolved: dict[str, str] = {}
        self._writer = writer
        self._begun: dict[Job, BegunCells] = defaultdict(BegunCells)
        self._unsaved_games = 0
        self._saved_at = monotonic()
        self._dealing_since: float | None = None

    def report_progress(self) -> None:
        report_progress("exact answers", self.solves_done, self.solves)
        report_progress("games", self.games_done, self.games)

    def note_solved(self, asked: Sequence[Twins], solved: Solved) -> None:
        for twins, answer in zip(asked, solved.answers, strict=False):
            for job in twins:
                if not (odds := job.accept(answer)):
                    self.unsolved[job.scenario.id] = str(answer)
                    self._writer.add(UNSOLVED, job.names.ruleset, [(job.scenario.id, VERSION, str(answer))])
                elif job.lacks_exact:
                    dataset, rows = _exact_rows(job.scenario, odds)
                    self._writer.add(dataset, job.names.ruleset, rows)
            self.solves_done += len(twins)

    def note_dealt(self, jobs: Sequence[Job], outcomes: Sequence[Dealt]) -> None:
        self._dealing_since = self._dealing_since or monotonic() - sum(dealt.seconds for dealt in outcomes)
        for job, dealt in zip(jobs, outcomes, strict=True):
            if dealt.rows:
                self.games_done += dealt.rows.dealt
                self._add(job, dealt.rows)
            for part in dealt.begun:
                self.games_done += part.dealt
                if cell := self._begun[job].add(part):
                    self._add(job, rows_of(job.scenario, [cell]))

    def _add(self, job: Job, rows: CellRows) -> None:
        dataset = MEASURE_TRIALS if job.scenario.query.measures else TRIALS
        self._writer.add_cells(dataset, job.names.ruleset, job.scenario.id, rows.columns, rows.cut_short)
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


def _exact_rows(scenario: Scenario, odds: ExactOdds) -> tuple[Dataset, Rows]:
    key, given = scenario.id, odds.given_probability
    if not scenario.query.measures:
        return EXACT, [(key, *by_turn, given) for by_turn in zip(scenario.turns, odds.probabilities, strict=True)]
    turns = zip(scenario.turns, odds.distributions, strict=True)
    return MEASURE_EXACT, [(key, turn, *each, given) for turn, chances in turns for each in sorted(chances.items())]
