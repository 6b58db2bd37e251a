"""Make SIGTERM end a long command as Ctrl-C does, at any moment: work is saved and child processes are stopped."""

import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Timer
from time import monotonic
from typing import Any

from pipeline.service import Watch

# An impatient second Ctrl-C would break into the saving. One that comes later than this is heard again.
GRACE_SECONDS = 5.0
RETRY_SECONDS = 0.05


@contextmanager
def orderly_interruption(watch: Watch | None = None) -> Iterator[None]:
    """Turn SIGINT and SIGTERM into a KeyboardInterrupt within this block.

    Some libraries swallow that exception or turn it into another, so the signal also cancels the `watch`.
    """
    heard_at: float | None = None
    heard = 0

    def interrupt(number: int, _: object) -> None:
        nonlocal heard_at, heard
        if heard_at is None or monotonic() - heard_at > GRACE_SECONDS:
            heard_at, heard = monotonic(), number
            if watch:
                watch.cancel()
            raise KeyboardInterrupt

    def try_again(dropped: Any) -> None:
        """Send the signal again if Python dropped its exception, as it does in a finalizer or a callback from C."""
        nonlocal heard_at
        if heard and isinstance(dropped.exc_value, KeyboardInterrupt):
            heard_at = None
            Timer(RETRY_SECONDS, signal.raise_signal, [heard]).start()
        else:
            usual_hook(dropped)

    # A background job inherits Ctrl-C as ignored, and must go on ignoring it.
    numbers = [number for number in (signal.SIGINT, signal.SIGTERM) if signal.getsignal(number) != signal.SIG_IGN]
    before = {number: signal.signal(number, interrupt) for number in numbers}
    usual_hook, sys.unraisablehook = sys.unraisablehook, try_again
    try:
        yield
    except Exception as error:
        if heard:
            raise KeyboardInterrupt from error
        raise
    finally:
        sys.unraisablehook = usual_hook
        if heard:  # the process is ending, and dask's exit handlers need the grace too
            heard_at = heard_at or monotonic()
        else:
            for number, handler in before.items():
                signal.signal(number, handler)
