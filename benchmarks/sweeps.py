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

from benchmarks import driver
from benchmarks.reports import opening
from benchmarks.table import Row
from pipeline.engines.simulate import warm_up
from pipeline.report.bundle import chart_runtime
from pipeline.store import Results
from pipeline.sweep.plan import plan_sweep

CORES = 2
CORONET = ["decks=[coronet_combo]", "rulesets=[gods_unchained]", "seats=[first]"]
WIDE_DECK = "size: {size}\ncards: [{{name: A, count: 0, tags: [key]}}, {{name: B, count: 0, tags: [key]}}]"
WIDE_GRID = ["rulesets=[hearthstone]", "seats=[first]", "trials=[1e3,1e4]", "iterations=10"]
# The default question counts A and B together, so many decks share an exact solve. This one tells them apart.
BOTH_CARDS = 'goal: has("A") and has("B")\nmulligan: not card("key")\nturns: 1'


class Run(NamedTuple):
    seconds: float
    megabytes: float  # the peak of the resident memory of all its processes together


def measure(scale: float = 1.0) -> list[Row]:
    """A scale below 1 shrinks the work, to try the benchmark itself."""
    warm_up()
    chart_runtime()
    with TemporaryDirectory() as name:
        folder = Path(name)
        return [
            *_default(folder / "default"),
            *(_each_worker(folder, processes) for processes in (False, True)),
            *_one_cell(folder / "cell", 60 * scale),
            *driver.measure(scale),
            *_many_scenarios(folder, max(1, round(100 * scale))),
            *_most_scenarios(folder, max(1, round(250 * scale))),
            _refusal(folder / "refused"),
        ]


def _default(out: Path) -> list[Row]:
    run = _sweep(out)
    return [
        Row("Default sweep with its report", f"{run.seconds:.1f} s", "under 15 s", run.seconds < 15),
        Row("Default sweep, peak memory", f"{run.megabytes:.0f} MB", "under 1 GB", run.megabytes < 1000),
    ]


def _each_worker(folder: Path, processes: bool) -> Row:
    """Without the page, which is written when the workers are gone, and whose own peak would hide theirs."""
    words = ["--no-report", f"cluster.processes={processes}"]
    one, eight = (_sweep(folder / f"{processes}{count}", *words, workers=count).megabytes for count in (1, 8))
    each, name = (eight - one) / 7, f"Default sweep, memory for each further {'process' if processes else 'thread'}"
    return Row(name, f"{each:.0f} MB ({one:,.0f} MB on 1, {eight:,.0f} MB on 8)", "at most 150 MB", each <= 150)


def _one_cell(out: Path, seconds: float) -> list[Row]:
    """The whole command's time, start-up included, against the bare kernel before and after it."""
    plan = plan_sweep(CORONET, out=out)
    before = driver.kernel_rate(plan, 2 * 10**8)
    games = int(CORES * before * seconds)
    rate = games / _sweep(out, "--no-report", *CORONET, f"trials=[{games}]", "iterations=1").seconds
    share = rate / (CORES * (before + driver.kernel_rate(plan, 2 * 10**8)) / 2)
    results = Results(out)
    cell = results.trials().join(results.exact(), on=["scenario_id", "turn"]).filter(pl.col("turn") == 1).collect()
    dealt, hits, chance = cell.select("games", "hits", "probability").row(0)
    z = (hits - dealt * chance) / (dealt * chance * (1 - chance)) ** 0.5
    name = f"One cell of {seconds:.0f} s on two cores, against twice the kernel"
    return [
        Row(name, f"{share:.0%} ({rate / 1e6:.0f}M games/s)", "at least 85%", share >= 0.85),
        Row(f"That cell's {games:,} games", f"z = {z:+.2f}", "all, within 4 sigma", dealt == games and abs(z) < 4),
    ]


def _many_scenarios(folder: Path, counts: int) -> list[Row]:
    (question := folder / "both.yaml").write_text(BOTH_CARDS)
    grid, rows = ["--no-report", *_wide_grid(folder, 250, 100, counts)], []
    for which, asked in {"": [], ", no two with the same odds": [f'questions=["{question}"]']}.items():
        run = _sweep(folder / f"wide{len(rows)}", *grid, *asked)
        measured = f"{run.seconds:.0f} s, {run.megabytes:,.0f} MB"
        rows.append(Row(f"{100 * counts:,} scenarios{which}", measured, "40 s", run.seconds <= 40))
    return rows


def _most_scenarios(folder: Path, counts: int) -> list[Row]:
    run, name = _sweep(folder / "widest", *_wide_grid(folder, 1000, 400, counts)), f"{400 * counts:,} scenarios"
    measured = f"{run.megabytes:,.0f} MB, {run.seconds:.0f} s"
    return [
        Row(f"{name} with their report", measured, "under 1.5 GB", run.megabytes < 1500),
        opening(folder / "widest/report.html", name),
    ]


def _wide_grid(folder: Path, size: int, of_a: int, of_b: int) -> list[str]:
    (deck := folder / "wide.yaml").write_text(WIDE_DECK.format(size=size))
    return [f'decks=["{deck}"]', *WIDE_GRID, f"vary={{A:0..{of_a - 1},B:0..{of_b - 1}}}"]


def _refusal(out: Path) -> Row:
    run = _sweep(out, "vary={Key A:0..199,Giramonte:0..199}", expect=2)
    return Row("A grid of 480,000 scenarios is refused", f"{run.seconds:.1f} s", "at once", run.seconds < 3)


def _sweep(out: Path, *words: str, workers: int = CORES, expect: int = 0) -> Run:
    command = [Path(sys.executable).with_name("deckodds"), "sweep", "--out", out, f"cluster.workers={workers}", *words]
    start = perf_counter()
    with TemporaryFile("w+") as notes, psutil.Popen(command, stdout=subprocess.DEVNULL, stderr=notes) as process:
        peak = _peak_until_done(process)
        if process.returncode != expect:
            notes.seek(0)
            raise RuntimeError(f"The sweep ended with {process.returncode}:\n{notes.read()}")
    return Run(perf_counter() - start, peak / 1e6)


def _peak_until_done(process: psutil.Popen) -> int:
    """Sampled, since the system's own figure for a child's peak includes its parent's, and not its children's."""
    peak, samples, family = 0, 0, [process]
    while process.poll() is None:
        with suppress(psutil.Error):
            if samples % 25 == 0:  # finding the children costs far more than reading their memory
                family = [process, *process.children(recursive=True)]
        peak, samples = max(peak, sum(map(_resident, family))), samples + 1
        sleep(0.02)
    return peak


def _resident(process: psutil.Process) -> int:
    try:
        return int(process.memory_info().rss)
    except psutil.Error:
        return 0
