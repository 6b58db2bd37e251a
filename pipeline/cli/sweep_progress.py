"""A sweep's progress on standard error: a bar in a terminal, plain lines in a log."""

import sys
from shutil import get_terminal_size
from time import monotonic
from typing import Self

from tqdm import tqdm

from pipeline.service import Progress

FIRST_LINE_SECONDS = 2
LONGEST_PAUSE_SECONDS = 60
CHECK_LINE_SECONDS = 20


class ProgressDisplay:
    def __init__(self) -> None:
        self._bar: tqdm | None = None
        self._next_check_line = monotonic() + CHECK_LINE_SECONDS
        self._solves = Progress("exact answers", 0, 0)
        self._start = self._dealing_since = self._next_line = 0.0

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._bar is not None:
            self._bar.close()
            self._bar = None

    def __call__(self, progress: Progress) -> None:
        """Show a sweep's exact answers and games. Checking a long grid gets an occasional line, and the rest none."""
        if progress.unit == "exact answers":
            self._solves = progress
        elif progress.unit == "games":
            self._show(self._solves, progress)
        elif progress.unit == "scenarios checked" and monotonic() >= self._next_check_line:
            print(f"{progress.done:,} of {progress.total:,} {progress.unit}", file=sys.stderr, flush=True)
            self._next_check_line = monotonic() + CHECK_LINE_SECONDS

    def _show(self, solves: Progress, games: Progress) -> None:
        now = monotonic()
        self._start = self._start or now
        if not games.done:
            self._dealing_since = now
        done, total = (games.done, games.total) if games.total else (solves.done, solves.total or 1)
        elapsed = now - (self._dealing_since if games.total else self._start)
        left = f", {duration(elapsed * (total - done) / done)} left" if 0 < done < total else ""
        text, finished = _describe(solves, games) + left, done == total and solves.done == solves.total
        if sys.stderr.isatty():
            self._draw(done, total, text)
        elif now >= self._next_line or finished:
            print(f"{100 * done // total}%: {text}", file=sys.stderr, flush=True)
            # The lines come ever further apart, so that a sweep of hours leaves a short log.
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


def _describe(solves: Progress, games: Progress) -> str:
    solved = f"{solves.done:,} of {solves.total:,} {solves.unit}"
    if not games.total:
        return solved
    dealt = f"{_short(games.done)} of {_short(games.total)} {games.unit}"
    return dealt if solves.done == solves.total else f"{solved}, {dealt}"


def _short(games: int) -> str:
    return str(games if games < 1000 else tqdm.format_sizeof(games))
