"""Judge a target in seconds, allowing for a host that is in a slow spell."""

from collections.abc import Callable, Sequence
from time import perf_counter
from typing import NamedTuple

from benchmarks.calibration import BOTH_CORES, Clock, with_slowdown
from benchmarks.running import CommandError, run_afresh
from benchmarks.table import Row

_MOST_ATTEMPTS = 3
_SHORT_SECONDS = 30  # a run that would take longer on a quiet host is not repeated


class Attempt(NamedTuple):
    measured: str
    waits: Sequence[tuple[float, float]]  # each is the seconds taken and the seconds allowed
    meets_the_rest: bool = True  # whether the row's other targets hold, such as memory; these get no allowance


def wait_row(name: str, target: str, attempt: Callable[[], Attempt], clock: Clock = BOTH_CORES) -> Row:
    """Judge the attempt's times less the host's slowdown, and repeat a short attempt that is too slow.

    The row shows the last attempt's times as they were measured. Each attempt must start from the same state.
    """
    for number in range(1, _MOST_ATTEMPTS + 1):  # noqa: B007 - the note below tells it
        try:
            found, slowdown = with_slowdown(attempt, clock)
        except CommandError as error:
            return Row(name, error.last_line, target, met=False)
        is_in_time = all(taken / slowdown < allowed for taken, allowed in found.waits)
        if is_in_time or max(taken for taken, _ in found.waits) / slowdown > _SHORT_SECONDS:
            break
    notes = [f"allowing for a host {slowdown:.2f} times slower"] * (slowdown > 1) + [f"run {number}"] * (number > 1)
    return Row(
        name, found.measured, target, (is_in_time and found.meets_the_rest) if target else None, "; ".join(notes)
    )


def seconds_row(name: str, allowed: float, seconds: Callable[[], float], clock: Clock = BOTH_CORES) -> Row:
    """Return the row of work that reports its seconds, and has no other target."""

    def attempt() -> Attempt:
        taken = seconds()
        return Attempt(f"{taken:.2f} s" if taken < 2 else f"{taken:.1f} s", [(taken, allowed)])

    return wait_row(name, f"{allowed:g} s", attempt, clock)


def fresh_command_row(name: str, allowed: float, *words: str) -> Row:
    """Return the row of a command that is run with no pilot in the cache."""
    return seconds_row(name, allowed, lambda: run_afresh(*words).seconds)


def seconds_of(work: Callable[[], object]) -> float:
    start = perf_counter()
    work()
    return perf_counter() - start
