"""Work timed in a process of its own: a command as a user would type it, or one function."""

import os
import resource
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from multiprocessing import get_context
from pathlib import Path
from threading import Event
from time import perf_counter, process_time
from typing import Any, NamedTuple, TypeVar
from unittest.mock import patch

import psutil

from pipeline.files.cache import cache_folder

T = TypeVar("T")

_SAMPLE_SECONDS = 0.02
_SAMPLES_PER_SEARCH = 25  # finding the children costs far more than reading their memory


class CommandError(RuntimeError):
    @property
    def last_line(self) -> str:
        return str(self).strip().splitlines()[-1]


class Done(NamedTuple):
    seconds: float
    output: str
    megabytes: float  # the peak of the resident memory of all its processes together
    lines: list[tuple[float, str]]  # each line of either stream, after the seconds at which it came

    def seconds_until(self, start: str) -> float | None:
        """Return when the first line that starts with these words was printed, if any was."""
        return min((seconds for seconds, line in self.lines if line.startswith(start)), default=None)


def run(*words: str | Path, expect: int = 0, **environment: str) -> Done:
    """Run deckodds with these arguments, and raise CommandError unless it exits with `expect`."""
    command = [str(word) for word in (Path(sys.executable).with_name("deckodds"), *words)]
    start, ended = perf_counter(), Event()

    def read(stream: Iterable[str]) -> list[tuple[float, str]]:
        return [(perf_counter() - start, line) for line in stream]

    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, env=os.environ | environment, **pipes) as process, ThreadPoolExecutor(3) as threads:
        peak = threads.submit(_peak_bytes, psutil.Process(process.pid), ended)
        streams = threads.map(read, [process.stdout, process.stderr])
        try:
            code, seconds = process.wait(), perf_counter() - start
        finally:
            ended.set()
        output, errors = streams
    if code != expect:
        raise CommandError(f"deckodds {' '.join(command[1:])} ended with {code}:\n{_text(errors)}")
    return Done(seconds, _text(output), peak.result() / 1e6, output + errors)


def run_afresh(*words: str | Path) -> Done:
    """Run deckodds with no pilot in the cache, but with the cache's card data."""
    with empty_cache(keep_cards=True):
        return run(*words)


def _text(lines: Iterable[tuple[float, str]]) -> str:
    return "".join(line for _, line in lines)


def _peak_bytes(process: psutil.Process, ended: Event) -> int:
    """Sample the memory, since the system's own figure for a child includes its parent's, and not its children's."""
    peak, samples, family = 0, 0, [process]
    while not ended.wait(_SAMPLE_SECONDS):
        if samples % _SAMPLES_PER_SEARCH == 0:
            with suppress(psutil.Error):
                family = [process, *process.children(recursive=True)]
        peak, samples = max(peak, sum(map(_resident_bytes, family))), samples + 1
    return peak


def _resident_bytes(process: psutil.Process) -> int:
    try:
        return int(process.memory_info().rss)
    except psutil.Error:
        return 0


def widest_margin(results: list[dict[str, Any]]) -> float:
    """Return half the width of the widest interval in an answer's JSON results, in percentage points."""
    widths = (turn.get("high", 0) - turn.get("low", 0) for result in results for turn in result["turns"])
    return 50 * float(max(widths))


@contextmanager
def empty_cache(keep_cards: bool = False) -> Iterator[None]:
    """Use a new cache inside the block, so that every pilot is trained anew. The charts' script is copied into it."""
    with tempfile.TemporaryDirectory() as folder:
        for name in ("charts", "cards") if keep_cards else ("charts",):
            if (kept := cache_folder() / name).is_dir():
                shutil.copytree(kept, Path(folder, name))
        with patch.dict(os.environ, DECKODDS_CACHE=folder):
            yield


def in_own_process(work: Callable[[T], object], argument: T) -> tuple[float, float]:
    """Return the work's CPU seconds and its peak of megabytes."""
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        return pool.submit(_seconds_and_megabytes, work, argument).result()


def _seconds_and_megabytes(work: Callable[[T], object], argument: T) -> tuple[float, float]:
    start = process_time()
    work(argument)
    return process_time() - start, _own_peak_bytes() / 1e6


def _own_peak_bytes() -> int:
    """Ask Linux in /proc, since its `ru_maxrss` is never less than the size of the parent process."""
    with suppress(OSError):
        return 1024 * int(Path("/proc/self/status").read_text().partition("VmHWM:")[2].split()[0])
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss  # macOS counts it in bytes
