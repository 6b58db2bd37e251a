"""A sweep's progress on standard error: a bar in a terminal, plain lines in a log."""

import sys
from shutil import get_terminal_size
from time import monotonic
from typing import Self

from tqdm import tqdm

from pipeline.sweep.ledger import Progress

FIRST_LINE_SECONDS = 2
LONGEST_PAUSE_SECONDS = 60


class ProgressDisplay:
    def __init__(self) -> None:
        self._bar: tqdm | None = None
        self._start = self._dealing_since = self._next_line = 0.0

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._bar is not None:
            self._bar.close()
            self._bar = None

    def __call__(self, progress: Progress) -> None:
        now = monotonic()
        self._start = self._start or now
        if not progress.games_done:
            self._dealing_since = now
        done, total = (
            (progress.games_done, progress.games) if progress.games else (progress.solves_done, progress.solves)
        )
        elapsed = now - (self._dealing_since if progress.games else self._start)
        text = _describe(progress) + (f", {duration(elapsed * (total - done) / done)} left" if 0 < done < total else "")
        finished = done == total and progress.solves_done == progress.solves
        if sys.stderr.isatty():
            self._draw(done, total, text)
        elif now >= self._next_line or finished:
            print(f"{100 * done // total}%: {text}", file=sys.stderr, flush=True)
            # Ever further apart, so that a sweep of hours leaves a short log.
            self._next_line = now + min(max(FIRST_LINE_SECONDS, (now - self._start) / 4), LONGEST_PAUSE_SECONDS)
        if finished:
            self.__exit__()

    def _draw(self, done: int, total: int, text: str) -> None:
        if self._bar is None:
            layout = "{percentage:3.0f}% |{bar}| {desc}"
            # The size is given, as tqdm draws nothing in a terminal that reports none.
            size = {"ncols": min(get_terminal_size().columns, 100) - 1, "nrows": 20}
            self._bar = tqdm(total=total, desc=text, bar_format=layout, leave=False, miniters=0, **size)
        self._bar.set_description_str(text, refresh=False)
        self._bar.update(done - self._bar.n)


def duration(seconds: float) -> str:
    for unit, size in [("days", 86_400), ("h", 3_600), ("min", 60)]:
        if seconds >= 2 * size:
            return f"{seconds / size:,.{1 if seconds < 10 * size else 0}f} {unit}"
    return f"{max(seconds, 1):.0f} s"


def _describe(progress: Progress) -> str:
    games = f"{_short(progress.games_done)} of {_short(progress.games)} games"
    solves = f"{progress.solves_done:,} of {progress.solves:,} exact answers"
    if not progress.games:
        return solves
    return f"{solves}, {games}" if progress.solves_done < progress.solves else games


def _short(games: int) -> str:
    return str(games if games < 1000 else tqdm.format_sizeof(games))
