"""The report: how long it takes to build and to open, and how large it is."""

import time
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.options import Options
from benchmarks.running import run
from benchmarks.table import Row
from benchmarks.waits import seconds_row
from pipeline.report.bundle import chart_runtime
from tests.report import chromium
from tests.report.synthetic import ARTICLE_TRIALS, Made, write_results

# The counts are made up, since really dealing the large grid would take 59 billion games.
SMALL = [Made((0.2, 0.25 + number / 20), deck=f"deck_{number}") for number in range(12)]
LARGE = [
    Made(
        tuple((turn + 1) * (0.02 + copies / 300 + deck / 500) for turn in range(8)),
        deck=f"deck_{deck}",
        question=question,
        given=given,
        seat=seat,
        copies={"Plains": copies},
    )
    for deck in range(10)
    for copies in range(25)
    for question, given in [("plain", 1.0), ("conditional", 0.7)]
    for seat in ("first", "second")
]


def measure(_: Options) -> Iterator[Row]:
    chart_runtime()  # It is built once on a machine, and not once for each report.
    with TemporaryDirectory() as scratch:
        yield _building(Path(scratch, "small"), SMALL, 3)
        yield _building(Path(scratch, "large"), LARGE, 20)
        page = Path(scratch, "large", "report.html")
        megabytes = page.stat().st_size / 1e6
        yield Row("report of 1,000 scenarios: size", f"{megabytes:.1f} MB", "under 10 MB", megabytes < 10)
        yield opening(page, "1,000 scenarios")


def _building(folder: Path, grid: list[Made], allowed: float) -> Row:
    write_results(folder, grid, trials=ARTICLE_TRIALS, iterations=30)
    name = f"report of {len(grid):,} scenarios: build, with start-up"
    return seconds_row(name, allowed, lambda: run("report", folder).seconds)


def opening(path: Path, grid: str) -> Row:
    name = f"report of {grid}: open, every chart drawn"
    if not chromium.PATH:
        return Row(name, "not measured: no chromium on PATH", "3 s")
    return seconds_row(name, 3, partial(_seconds_to_open, path))


def _seconds_to_open(path: Path) -> float:
    with chromium.chromium() as browser:
        page = browser.new_page()
        page.wait_for_timeout(2000)  # The browser is still starting, and that is not the page's time.
        start = time.perf_counter()
        page.goto(path.as_uri())
        chromium.wait_until_drawn(page)
        return time.perf_counter() - start
