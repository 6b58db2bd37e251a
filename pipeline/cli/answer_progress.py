"""Show the progress of a single answer: a bar in a terminal once it has taken a while, and any early figure."""

import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from time import monotonic
from typing import Any

from pipeline.service import Progress, Watch

_QUIET_SECONDS = 1.0


@contextmanager
def progress_bar(early: bool = False) -> Iterator[Watch]:
    """Yield a `Watch` that draws the bar. With `early`, it also prints the figures of a pilot that is training."""
    bars: dict[str, Any] = {}
    since = monotonic()

    def show(progress: Progress) -> None:
        is_slow = monotonic() - since >= _QUIET_SECONDS
        if early and progress.so_far and is_slow:
            for bar in bars.values():
                bar.clear()
            print(progress.so_far, file=sys.stderr, flush=True)
        if not (is_slow and sys.stderr.isatty()):
            return
        from tqdm import tqdm  # only now, for a quick start

        if progress.unit not in bars:
            many = progress.unit in ("games", "bytes")
            bars[progress.unit] = stack.enter_context(tqdm(unit=f" {progress.unit}", unit_scale=many, leave=False))
        bar = bars[progress.unit]
        bar.total = progress.total
        bar.update(progress.done - bar.n)

    with ExitStack() as stack:
        yield Watch(show if early or sys.stderr.isatty() else None)
