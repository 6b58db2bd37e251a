"""Work timed in a process of its own: a command as a user would type it, or one function."""

import os
import resource
import subprocess
import sys
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from time import perf_counter, process_time
from typing import NamedTuple, TypeVar

T = TypeVar("T")


class Done(NamedTuple):
    seconds: float
    output: str


def run(*words: str, **environment: str) -> Done:
    command = [str(Path(sys.executable).with_name("deckodds")), *words]
    start = perf_counter()
    done = subprocess.run(command, env=os.environ | environment, capture_output=True, text=True, check=False)
    if done.returncode:
        raise RuntimeError(f"deckodds {' '.join(words)} ended with {done.returncode}:\n{done.stderr}")
    return Done(perf_counter() - start, done.stdout)


def alone(work: Callable[[T], object], argument: T) -> tuple[float, float]:
    """CPU seconds and megabytes. The peak of memory is this work's or, if that is more, the parent's size."""
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        return pool.submit(_timed, work, argument).result()


def _timed(work: Callable[[T], object], argument: T) -> tuple[float, float]:
    start = process_time()
    work(argument)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    return process_time() - start, peak / 1e6
