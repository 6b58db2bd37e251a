"""Whole sweeps, each run as the command that a user would type."""

import shutil
import subprocess
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import polars as pl

from benchmarks import driver
from benchmarks.alternation import LONG, VERY_LONG, alternate
from benchmarks.calibration import BOTH_CORES, CPU, ONE_CORE, quiet_seconds
from benchmarks.options import Options
from benchmarks.reports import opening
from benchmarks.running import Done, run
from benchmarks.table import Row
from benchmarks.waits import Attempt, seconds_row, wait_row
from pipeline.engines.simulate import warm_up
from pipeline.report.bundle import chart_runtime
from pipeline.store import Results
from pipeline.sweep.plan import plan_sweep

CORES = 2
EARLIER_COMMIT = "46c9483"  # the default sweep must be no slower than it was there
CELL_SECONDS = 60
CORONET = ["decks=[coronet_combo]", "rulesets=[gods_unchained]", "seats=[first]"]
WIDE_DECK = "size: {size}\ncards: [{{name: A, count: 0, tags: [key]}}, {{name: B, count: 0, tags: [key]}}]"
WIDE_GRID = ["rulesets=[hearthstone]", "seats=[first]", "trials=[1e3,1e4]", "iterations=10"]
# The default question counts A and B together, so many decks share an exact solve. This one tells them apart.
BOTH_CARDS = 'goal: has("A") and has("B")\nmulligan: not card("key")\nturns: 1'


def measure(_: Options) -> Iterator[Row]:
    warm_up()
    chart_runtime()
    yield wait_row("Default sweep with its report", "15 s, 1 GB", _default)
    yield _against_the_earlier_commit()
    yield from (_each_worker(processes) for processes in (False, True))
    yield from _one_cell()
    yield from map(driver.cores_kept_busy, driver.EXPERIMENTS)
    with TemporaryDirectory() as name:
        yield from _many_scenarios(Path(name))
        yield from _most_scenarios(Path(name))
    too_large = "vary={Key A:0..199,Giramonte:0..199}"
    yield seconds_row(
        "A grid of 480,000 scenarios is refused", 3, lambda: _sweep(too_large, expect=2).seconds, ONE_CORE
    )


def _default() -> Attempt:
    done = _sweep()
    return Attempt(f"{done.seconds:.1f} s, {done.megabytes:.0f} MB", [(done.seconds, 15)], done.megabytes < 1000)


def _against_the_earlier_commit() -> Row:
    name = f"  its speed beside that at commit {EARLIER_COMMIT}"
    try:
        command = ["git", "archive", EARLIER_COMMIT, "conf", "deckodds", "pipeline"]
        archive = subprocess.run(command, cwd=Path(__file__).parents[1], capture_output=True, check=True).stdout
    except (OSError, subprocess.CalledProcessError):
        return Row(name, "skipped: git does not have that commit")
    with TemporaryDirectory() as folder:
        subprocess.run(["tar", "-x"], cwd=folder, input=archive, check=True)
        earlier = partial(_sweep, PYTHONPATH=folder, NUMBA_CACHE_DIR=folder, DECKODDS_CACHE=f"{folder}/cache")
        earlier()  # This run caches its bytecode, its kernel and its charts' script.
        found = alternate(lambda: 1 / _sweep().seconds, lambda: 1 / earlier().seconds, 1, LONG)
    measured = f"{found.ratio:.2f} times ({1 / found.speed:.1f} s, and {1 / found.baseline_speed:.1f} s there)"
    return found.row(name, measured, "no slower")


def _each_worker(processes: bool) -> Row:
    """Leave out the page, which is written when the workers are gone, and whose own peak would hide theirs."""
    words = ["--no-report", f"cluster.processes={processes}"]
    one, eight = (_sweep(*words, workers=count).megabytes for count in (1, 8))
    each, name = (eight - one) / 7, f"Default sweep, memory for each further {'process' if processes else 'thread'}"
    return Row(name, f"{each:.0f} MB ({one:,.0f} MB on 1, {eight:,.0f} MB on 8)", "at most 150 MB", each <= 150)


def _one_cell() -> Iterator[Row]:
    """Compare the whole command, start-up included, with the bare kernel on one core.

    Alternation does not cancel another program's load here, since the kernel's time is CPU time. So each side is also
    corrected by its own calibration.
    """
    kernel = driver.kernel_speed(plan_sweep(CORONET), 2 * 10**8)

    def twice_the_kernel() -> float:
        return CORES / quiet_seconds(lambda: 1 / kernel(), CPU)

    games = int(twice_the_kernel() * CELL_SECONDS)
    words = ["--no-report", *CORONET, f"trials=[{games}]", "iterations=1"]
    with TemporaryDirectory() as folder:

        def command() -> float:
            shutil.rmtree(folder)
            return games / quiet_seconds(lambda: _sweep(*words, out=Path(folder)).seconds, BOTH_CORES)

        found = alternate(command, twice_the_kernel, 0.85, VERY_LONG)
        results = Results(Path(folder))
        cell = results.trials().join(results.exact(), on=["scenario_id", "turn"]).filter(pl.col("turn") == 1).collect()
    name = f"One cell of {CELL_SECONDS} s on two cores, against twice the kernel"
    yield found.row(name, f"{found.ratio:.0%} ({found.speed / 1e6:.0f}M games/s)", "at least 85%")
    dealt, hits, chance = cell.select("games", "hits", "probability").row(0)
    z = (hits - dealt * chance) / (dealt * chance * (1 - chance)) ** 0.5
    yield Row(f"That cell's {games:,} games", f"z = {z:+.2f}", "all, within 4 sigma", dealt == games and abs(z) < 4)


def _many_scenarios(folder: Path) -> Iterator[Row]:
    (question := folder / "both.yaml").write_text(BOTH_CARDS)

    def attempt(*words: str) -> Attempt:
        done = _sweep("--no-report", *_wide_grid(folder, 250, 100, 100), *words)
        return Attempt(f"{done.seconds:.0f} s, {done.megabytes:,.0f} MB", [(done.seconds, 40)])

    yield wait_row("10,000 scenarios", "40 s", attempt)
    yield wait_row("10,000 scenarios, no two with the same odds", "40 s", partial(attempt, f'questions=["{question}"]'))


def _most_scenarios(folder: Path) -> Iterator[Row]:
    done, name = _sweep(*_wide_grid(folder, 1000, 400, 250), out=folder / "widest"), "100,000 scenarios"
    measured = f"{done.megabytes:,.0f} MB, {done.seconds:.0f} s"
    yield Row(f"{name} with their report", measured, "under 1.5 GB", done.megabytes < 1500)
    yield opening(folder / "widest/report.html", name)


def _wide_grid(folder: Path, size: int, of_a: int, of_b: int) -> list[str]:
    (deck := folder / "wide.yaml").write_text(WIDE_DECK.format(size=size))
    return [f'decks=["{deck}"]', *WIDE_GRID, f"vary={{A:0..{of_a - 1},B:0..{of_b - 1}}}"]


def _sweep(*words: str, out: Path | None = None, workers: int = CORES, expect: int = 0, **environment: str) -> Done:
    """Run a sweep into `out`, or else into a new folder, so that it has nothing to resume."""
    with TemporaryDirectory() as scratch:
        flags = ["--out", out or Path(scratch, "results"), f"cluster.workers={workers}"]
        return run("sweep", *flags, *words, expect=expect, **environment)
