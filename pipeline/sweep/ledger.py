"""Workers' answers on their way to the store: pieces add up to cells, and only whole cells are written."""

from collections.abc import Sequence
from dataclasses import dataclass
from time import monotonic

from pipeline.store import Writer
from pipeline.store.layout import EXACT, TRIALS, UNSOLVED
from pipeline.sweep.jobs import Job
from pipeline.sweep.tasks import Dealt, Share, Solved
from pipeline.version import VERSION

# Leaves room for a task and a write within the ten seconds in which a finished cell must reach the disk.
SAVE_SECONDS = 4.0
MOST_UNSAVED_ROWS = 250_000


@dataclass(frozen=True)
class Progress:
    """This run's work. What earlier runs did is in neither figure."""

    games_done: int
    games: int
    solves_done: int
    solves: int


class Ledger:
    def __init__(self, jobs: Sequence[Job], writer: Writer) -> None:
        self.unsolved: dict[str, str] = {}
        self.cores = 0
        self._writer = writer
        self._rulesets = {job.scenario.id: job.names.ruleset for job in jobs}
        self._games, self._solves = sum(job.games for job in jobs), sum(job.needs_solving for job in jobs)
        self._games_done = self._solves_done = self._unsaved_games = 0
        # For each cell that is begun: the games dealt, those that satisfied `given`, and the hits by turn.
        self._begun: dict[tuple[str, int, int], list[int]] = {}
        self._saved_at = monotonic()
        self._dealing_since: float | None = None

    @property
    def progress(self) -> Progress:
        return Progress(self._games_done, self._games, self._solves_done, self._solves)

    def note_solved(self, jobs: Sequence[Job], solved: Solved) -> None:
        for job, answer in zip(jobs, solved.answers, strict=False):
            scenario = job.scenario
            if odds := job.accept(answer):
                by_turn = zip(scenario.turns, odds.probabilities, strict=True)
                rows = [(scenario.id, turn, chance, odds.given_probability) for turn, chance in by_turn]
                self._writer.add(EXACT, job.names.ruleset, rows if job.lacks_exact else [])
            else:
                self.unsolved[scenario.id] = str(answer)
                self._writer.add(UNSOLVED, job.names.ruleset, [(scenario.id, VERSION, str(answer))])
            self._solves_done += 1

    def note_dealt(self, shares: Sequence[Share], dealt: Dealt) -> None:
        self._dealing_since = self._dealing_since or monotonic() - dealt.seconds
        for share, counts in zip(shares, dealt.counts, strict=True):
            for piece, count in counts:
                self._games_done += piece.games
                self._add(share, piece.trials, piece.iteration, [piece.games, count.games, *count.hits])

    def _add(self, share: Share, trials: int, iteration: int, sums: list[int]) -> None:
        cell = (share.scenario.id, trials, iteration)
        if before := self._begun.pop(cell, None):
            sums = [old + new for old, new in zip(before, sums, strict=True)]
        dealt, games, *hits = sums
        if dealt < trials:
            self._begun[cell] = sums
            return
        rows = [(*cell, turn, games, count) for turn, count in zip(share.scenario.turns, hits, strict=True)]
        self._writer.add(TRIALS, self._rulesets[share.scenario.id], rows)
        self._unsaved_games += trials

    def save_if_due(self) -> None:
        if monotonic() - self._saved_at >= SAVE_SECONDS or self._writer.unsaved_rows >= MOST_UNSAVED_ROWS:
            self.save()

    def save(self) -> None:
        self._saved_at = monotonic()
        games, self._unsaved_games = self._unsaved_games, 0
        self._writer.save()
        if games and self._dealing_since:
            self._writer.add_work(games, self._saved_at - self._dealing_since, self.cores)
            self._dealing_since = self._saved_at
