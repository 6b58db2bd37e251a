"""Workers' answers on their way to the store: pieces add up to cells, and only whole cells are written."""

from collections.abc import Sequence
from time import monotonic
from typing import Any

from pipeline.engines.exact import ExactOdds
from pipeline.engines.simulate import Counts
from pipeline.progress import report_progress
from pipeline.rules.scenario import Scenario
from pipeline.store import Writer
from pipeline.store.layout import EXACT, MEASURE_EXACT, MEASURE_TRIALS, TRIALS, UNSOLVED, Dataset
from pipeline.sweep.jobs import Job
from pipeline.sweep.tasks import Dealt, Piece, Share, Solved
from pipeline.version import VERSION

# Leaves room for a task and a write within the ten seconds in which a finished cell must reach the disk.
SAVE_SECONDS = 4.0
MOST_UNSAVED_ROWS = 250_000

Rows = list[tuple[Any, ...]]


class Recorder:
    """Its counts are of this run's work. What earlier runs did is in none of them."""

    def __init__(self, jobs: Sequence[Job], writer: Writer) -> None:
        self.games, self.solves = sum(job.games for job in jobs), sum(job.needs_solving for job in jobs)
        self.games_done = self.solves_done = self.cores = 0
        self.unsolved: dict[str, str] = {}
        self._writer = writer
        self._rulesets = {job.scenario.id: job.names.ruleset for job in jobs}
        self._begun: dict[tuple[str, int, int], tuple[int, Counts]] = {}  # by cell: the games dealt, and their counts
        self._unsaved_games = 0
        self._saved_at = monotonic()
        self._dealing_since: float | None = None

    def report_progress(self) -> None:
        report_progress("exact answers", self.solves_done, self.solves)
        report_progress("games", self.games_done, self.games)

    def note_solved(self, jobs: Sequence[Job], solved: Solved) -> None:
        for job, answer in zip(jobs, solved.answers, strict=False):
            if not (odds := job.accept(answer)):
                self.unsolved[job.scenario.id] = str(answer)
                self._writer.add(UNSOLVED, job.names.ruleset, [(job.scenario.id, VERSION, str(answer))])
            elif job.lacks_exact:
                dataset, rows = _exact_rows(job.scenario, odds)
                self._writer.add(dataset, job.names.ruleset, rows)
            self.solves_done += 1

    def note_dealt(self, shares: Sequence[Share], dealt: Dealt) -> None:
        self._dealing_since = self._dealing_since or monotonic() - dealt.seconds
        for share, pieces in zip(shares, dealt.counts, strict=True):
            for piece, counts in pieces:
                self.games_done += piece.games
                self._add(share.scenario, piece, counts)

    def _add(self, scenario: Scenario, piece: Piece, counts: Counts) -> None:
        cell, dealt = (scenario.id, piece.trials, piece.iteration), piece.games
        if before := self._begun.pop(cell, None):
            dealt, counts = dealt + before[0], counts + before[1]
        if dealt < piece.trials:
            self._begun[cell] = dealt, counts
            return
        dataset, rows = _cell_rows(scenario, cell, counts)
        self._writer.add(dataset, self._rulesets[scenario.id], rows, counts.cut_short)
        self._unsaved_games += piece.trials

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


def _cell_rows(scenario: Scenario, cell: tuple[str, int, int], counts: Counts) -> tuple[Dataset, Rows]:
    if not scenario.query.measures:
        turns = zip(scenario.turns, counts.hits, strict=True)
        return TRIALS, [(*cell, turn, counts.games, hits) for turn, hits in turns]
    # A cell in which no game satisfied `given` has rows too, or it would never count as done.
    return MEASURE_TRIALS, [
        (*cell, turn, value, counts.games, hits, float(counts.squares))
        for turn, values in zip(scenario.turns, counts.values, strict=True)
        for value, hits in sorted(each for each in values.items() if each[1]) or [(0, 0)]
    ]
