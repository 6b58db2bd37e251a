"""Whole sweeps, each run as the command that a user would type."""

import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile
from time import perf_counter, sleep
from typing import NamedTuple

import polars as pl
import psutil

from benchmarks.table import Row
from pipeline.engines.simulate import Dealer, warm_up
from pipeline.service.sweeps import run_sweep
from pipeline.store import Results
from pipeline.sweep.cluster import local_client
from pipeline.sweep.plan import plan_sweep

CORES = 2
CORONET = ["decks=[coronet_combo]", "rulesets=[gods_unchained]", "seats=[first]"]
WIDE_DECK = "size: 250\ncards: [{name: A, count: 0, tags: [key]}, {name: B, count: 0, tags: [key]}]"


class Run(NamedTuple):
    seconds: float
    megabytes: float  # the driver's peak; with threads, the workers are inside it


def measure(scale: float = 1.0) -> list[Row]:
    """A scale below 1 shrinks the work, to try the benchmark itself."""
    warm_up()
    with TemporaryDirectory() as name:
        folder = Path(name)
        return [
            *_default(folder / "default"),
            _two_cores(folder / "minute", 60 * scale),
            _one_cell(folder / "cell", int(10**10 * scale)),
            *_many_scenarios(folder, max(1, round(10 * scale))),
            _refusal(folder / "refused"),
        ]


def _default(out: Path) -> list[Row]:
    run = _sweep(out)
    return [
        Row("Default sweep with its report", f"{run.seconds:.1f} s", "under 15 s", run.seconds < 15),
        Row("Default sweep, peak memory", f"{run.megabytes:.0f} MB", "under 1 GB", run.megabytes < 1000),
    ]


def _two_cores(out: Path, seconds: float) -> Row:
    """The whole command's time, start-up included, against the bare kernel before and after it."""
    before = _kernel_rate(seconds / 12)
    trials = int(CORES * before * seconds / 100)
    run = _sweep(out, "--no-report", *CORONET, f"trials=[{trials}]", "iterations=100")
    rate = 100 * trials / run.seconds
    share = rate / (CORES * (before + _kernel_rate(seconds / 12)) / 2)
    name = f"Sweep of {seconds:.0f} s on two cores, against twice the kernel"
    return Row(name, f"{share:.0%} ({rate / 1e6:.0f}M games/s)", "at least 85%", share >= 0.85)


def _kernel_rate(seconds: float) -> float:
    with TemporaryDirectory() as unused:
        dealer = Dealer(plan_sweep(CORONET, out=unused).entries[0].scenario)
    start, games = perf_counter(), 0
    while perf_counter() < start + seconds:
        games += dealer.deal(10**7).games
    return games / (perf_counter() - start)


def _one_cell(out: Path, games: int) -> Row:
    with local_client(CORES, processes=True) as client:
        sweep = run_sweep([*CORONET, f"trials=[{games}]", "iterations=1"], out=out, client=client)
        tasks = client.run(lambda dask_worker: dask_worker.state.executed_count).values()
    results = Results(out)
    cell = results.trials().join(results.exact(), on=["scenario_id", "turn"]).filter(pl.col("turn") == 1).collect()
    dealt, hits, chance = cell.select("games", "hits", "probability").row(0)
    z = (hits - dealt * chance) / (dealt * chance * (1 - chance)) ** 0.5
    measured = f"{sweep.seconds:.0f} s, {' + '.join(map(str, tasks))} tasks, z = {z:+.2f}"
    met = dealt == games and abs(z) < 4 and min(tasks) > sum(tasks) / (2 * CORES)
    return Row(f"One cell of {games:,} games on two workers", measured, "on every worker, within 4 sigma", met)


def _many_scenarios(folder: Path, rows: int) -> list[Row]:
    (deck := folder / "wide.yaml").write_text(WIDE_DECK)
    grid = ["--no-report", f'decks=["{deck}"]', "rulesets=[hearthstone]", "seats=[first]", "trials=[1e3,1e4]"]
    few, many = (
        _sweep(folder / f"wide{size}", *grid, "iterations=10", f"vary={{A:{list(range(100))},B:{list(range(size))}}}")
        for size in (rows, 10 * rows)
    )
    ratio, name = many.seconds / few.seconds, f"{1000 * rows:,} scenarios"
    times = f"{ratio:.1f} times ({many.seconds:.0f} s and {few.seconds:.0f} s)"
    return [
        Row(f"{name} against {100 * rows:,}", times, "at most about 10 times", ratio < 12),
        Row(f"{name}, peak memory", f"{many.megabytes:.0f} MB", "under 1 GB", many.megabytes < 1000),
    ]


def _refusal(out: Path) -> Row:
    run = _sweep(out, f"vary={{Key A:{list(range(200))},Giramonte:{list(range(200))}}}", expect=2)
    return Row("A grid of 480,000 scenarios is refused", f"{run.seconds:.1f} s", "at once", run.seconds < 3)


def _sweep(out: Path, *words: str, expect: int = 0) -> Run:
    command = [Path(sys.executable).with_name("deckodds"), "sweep", "--out", out, f"cluster.workers={CORES}", *words]
    start, peak = perf_counter(), 0
    with TemporaryFile("w+") as notes, psutil.Popen(command, stdout=subprocess.DEVNULL, stderr=notes) as process:
        # Sampled, since the system's own figure for a child's peak includes its parent's.
        while process.poll() is None:
            with suppress(psutil.Error):
                peak = max(peak, process.memory_info().rss)
            sleep(0.02)
        if process.returncode != expect:
            notes.seek(0)
            raise RuntimeError(f"The sweep ended with {process.returncode}:\n{notes.read()}")
    return Run(perf_counter() - start, peak / 1e6)
