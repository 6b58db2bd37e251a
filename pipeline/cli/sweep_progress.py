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
PACE_SECONDS = 3  # the least time that a pace is taken over
PACE_RATIO = 1.5  # the most that the recent pace may differ from that of the whole run


class TimeLeft:
    """Forecasts the time left only while the pace is steady, since parts of a sweep differ a thousandfold in speed."""

    def __init__(self) -> None:
        self._seen: list[tuple[float, float]] = []  # a time and the share done by then, once a second

    def at(self, now: float, share: float) -> float | None:
        if not share:
            self._seen.clear()
        if not self._seen or now >= self._seen[-1][0] + 1:
            self._seen.append((now, share))
        (start, at_start), (middle, at_middle) = self._seen[0], self._seen[(len(self._seen) - 1) // 2]
        if now - start < PACE_SECONDS or not at_middle < share < 1:
            return None
        whole, recent = (share - at_start) / (now - start), (share - at_middle) / (now - middle)
        return (1 - share) / min(whole, recent) if 1 / PACE_RATIO < whole / recent < PACE_RATIO else None


class ProgressDisplay:
    def __init__(self) -> None:
        self._bar: tqdm | None = None
        self._next_check_line = monotonic() + CHECK_LINE_SECONDS
        self._solves = Progress("exact answers", 0, 0)
        self._training = Progress("training", 0, 0)
        self._time_left, self._last_line = TimeLeft(), ""
        self._start = self._next_line = 0.0

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._bar is not None:
            self._bar.close()
            self._bar = None

    def __call__(self, progress: Progress) -> None:
        """Show exact answers, training and games. Checking a long grid gets an occasional line, and the rest none."""
        if progress.unit == "exact answers":
            self._solves = progress
        elif progress.unit == "training":
            self._training = progress
        elif progress.unit == "games":
            self._show(self._solves, progress)
        elif progress.unit in ("lists read", "scenarios checked") and monotonic() >= self._next_check_line:
            print(f"{progress.done:,} of {progress.total:,} {progress.unit}", file=sys.stderr, flush=True)
            self._next_check_line = monotonic() + CHECK_LINE_SECONDS

    def _show(self, solves: Progress, games: Progress) -> None:
        now = monotonic()
        self._start = self._start or now
        finished = games.done == games.total and solves.done == solves.total
        # The part that is furthest behind stands for the whole. Solving comes first, so it counts only by itself.
        parts = [each.done / each.total for each in (games, self._training) if each.total]
        share = 1 if finished else min(parts or [solves.done / (solves.total or 1)])
        text, seconds = _describe(solves, self._training, games), self._time_left.at(now, share)
        left = "" if seconds is None else f", {duration(seconds)} left"
        if sys.stderr.isatty():
            self._draw(int(1000 * share), 1000, text + left)
        elif (now >= self._next_line or finished) and text != self._last_line:
            print(f"{int(100 * share)}%: {text}{left}", file=sys.stderr, flush=True)
            self._last_line = text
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


def _describe(solves: Progress, training: Progress, games: Progress) -> str:
    solved = f"{solves.done:,} of {solves.total:,} {solves.unit}"
    if not games.total:
        return solved
    dealt = f"{_short(games.done)} of {_short(games.total)} {games.unit}"
    if training.total and training.done < training.total:
        dealt = f"pilots {100 * training.done // training.total}% trained, {dealt}"
    return dealt if solves.done == solves.total else f"{solved}, {dealt}"


def _short(games: int) -> str:
    return str(games if games < 1000 else tqdm.format_sizeof(games))
