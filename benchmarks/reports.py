"""The report: how long it takes to build and to open, and how large it is."""

import time
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.running import run
from benchmarks.table import Row
from pipeline.report.bundle import chart_runtime
from tests.report import chromium
from tests.report.synthetic import ARTICLE_TRIALS, Made, write_results

# Made-up counts, since really dealing the large grid would take 59 billion games.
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


def measure() -> list[Row]:
    chart_runtime()  # Built once on a machine, not once a report.
    with TemporaryDirectory() as scratch:
        small, _ = _build(Path(scratch, "small"), SMALL)
        large, page = _build(Path(scratch, "large"), LARGE)
        megabytes = page.stat().st_size / 1e6
        return [
            Row("report of 12 scenarios: build, with start-up", f"{small:.1f} s", "under 3 s", small < 3),
            Row("report of 1,000 scenarios: build, with start-up", f"{large:.1f} s", "under 20 s", large < 20),
            Row("report of 1,000 scenarios: size", f"{megabytes:.1f} MB", "under 10 MB", megabytes < 10),
            opening(page, "1,000 scenarios"),
        ]


def _build(folder: Path, grid: list[Made]) -> tuple[float, Path]:
    write_results(folder, grid, trials=ARTICLE_TRIALS, iterations=30)
    return run("report", str(folder)).seconds, folder / "report.html"


def opening(path: Path, grid: str) -> Row:
    name = f"report of {grid}: open, every chart drawn"
    if not chromium.PATH:
        return Row(name, "not measured: no chromium on PATH", "under 3 s")
    with chromium.chromium() as browser:
        page = browser.new_page()
        page.wait_for_timeout(2000)  # The browser is still starting, and that is not the page's time.
        start = time.perf_counter()
        page.goto(path.as_uri())
        chromium.wait_until_drawn(page)
        seconds = time.perf_counter() - start
    return Row(name, f"{seconds:.1f} s", "under 3 s", seconds < 3)
