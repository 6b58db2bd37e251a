"""SIGTERM ends a long command as Ctrl-C does: work is saved and child processes are stopped."""

import signal
from collections.abc import Iterator
from contextlib import contextmanager
from time import monotonic

# An impatient second Ctrl-C would break into the saving. One that comes later than this is heard again.
GRACE_SECONDS = 5.0


@contextmanager
def orderly_interruption() -> Iterator[None]:
    heard_at: float | None = None

    def interrupt(*_: object) -> None:
        nonlocal heard_at
        if heard_at is None or monotonic() - heard_at > GRACE_SECONDS:
            heard_at = monotonic()
            raise KeyboardInterrupt

    # A background job inherits Ctrl-C as ignored, and must go on ignoring it.
    numbers = [number for number in (signal.SIGINT, signal.SIGTERM) if signal.getsignal(number) != signal.SIG_IGN]
    before = {number: signal.signal(number, interrupt) for number in numbers}
    try:
        yield
    finally:
        if heard_at is None:  # otherwise the process is ending, and dask's exit handlers need the grace too
            for number, handler in before.items():
                signal.signal(number, handler)
