"""Tell how much slower than its best the host is just now, by timing a fixed loop in processes of its own.

The loop uses none of deckodds, so a slower program cannot pass for a slower host. The host's best is the least CPU time
that the loop has taken in this run. Waiting for a core adds no CPU time, so even a load that never stops is noticed.
"""

import subprocess
import sys
from collections.abc import Callable
from statistics import fmean
from typing import NamedTuple, TypeVar

T = TypeVar("T")

# Each loop takes a core of its own, since the system may start two short processes on one core of an idle machine.
_LOOP = """
import os, sys
if sys.argv[1:] and hasattr(os, "sched_setaffinity"):
    allowed = sorted(os.sched_getaffinity(0))
    os.sched_setaffinity(0, [allowed[int(sys.argv[1]) % len(allowed)]])
from time import perf_counter, process_time
wall, cpu, seen = perf_counter(), process_time(), {}
for number in range(1_000_000):
    seen[number * 7919 % 50_021] = str(number)
print(perf_counter() - wall, process_time() - cpu)
"""
_FIRST_RUNS = 5  # so that the first row has a best to compare with
_NOISE = 1.1  # a quiet host is often this much slower than its best, and the targets already allow for that


class Clock(NamedTuple):
    """The kind of time that a figure is in: how many cores the work uses, and whether waiting for them counts."""

    cores: int
    is_wall: bool = True


BOTH_CORES, ONE_CORE, CPU = Clock(2), Clock(1), Clock(1, is_wall=False)

# Each number of cores has its own best, since two virtual cores may share a real one.
_least_cpu_seconds: dict[int, float] = {}


def with_slowdown(work: Callable[[], T], clock: Clock) -> tuple[T, float]:
    """Return the result of the work, and the lesser slowdown of just before and after it, or 1 if that is slight."""
    if clock.cores not in _least_cpu_seconds:
        for _ in range(_FIRST_RUNS):
            _calibrate(clock)
    before, result, after = _calibrate(clock), work(), _calibrate(clock)
    slowdown = min(before, after) / _least_cpu_seconds[clock.cores]
    return result, slowdown if slowdown > _NOISE else 1.0


def quiet_seconds(work: Callable[[], float], clock: Clock) -> float:
    """Return the seconds that the work reports, less the host's slowdown."""
    seconds, slowdown = with_slowdown(work, clock)
    return seconds / slowdown


def _calibrate(clock: Clock) -> float:
    wall, cpu = time_loop(clock.cores)
    _least_cpu_seconds[clock.cores] = min(cpu, _least_cpu_seconds.get(clock.cores, cpu))
    return wall if clock.is_wall else cpu


def time_loop(cores: int) -> tuple[float, float]:
    """Run the loop on so many cores at once, and return its mean wall time and CPU time."""
    command = [sys.executable, "-I", "-S", "-c", _LOOP]
    processes = [subprocess.Popen(command + [str(n)] * (cores > 1), stdout=subprocess.PIPE) for n in range(cores)]
    walls, cpus = zip(*(map(float, process.communicate()[0].split()) for process in processes), strict=True)
    return fmean(walls), fmean(cpus)
