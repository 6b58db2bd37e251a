"""`check` of many lists at once: its time and memory, an unchanged rerun, and two workers against one."""

from collections.abc import Generator, Iterator, Sequence
from contextlib import nullcontext
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.alternation import VERY_LONG, alternate
from benchmarks.calibration import Clock, with_slowdown
from benchmarks.magic_lists import card_data, evenly_spaced
from benchmarks.options import Options
from benchmarks.running import Done, empty_cache, run
from benchmarks.table import Row, skipped
from benchmarks.waits import Attempt, seconds_row, wait_row
from pipeline.cards.load import load_deck
from pipeline.engines.simulate import warm_up
from pipeline.notes import silenced
from pipeline.report.bundle import chart_runtime

_WORKERS = 2
_SECONDS_A_LIST, _MOST_MEGABYTES, _RERUN_SECONDS, _LEAST_SPEED_UP = 20, 1_500, 10, 1.8
_HANDFUL = 4  # lists on which the workers are compared, unless another number is asked for


def measure(options: Options) -> Iterator[Row]:
    if len(options.decks) < 2:
        yield skipped("check of a metagame", "--decks with two lists or more")
        return
    warm_up(play=True)
    chart_runtime()
    with card_data(options.cards) if options.cards else nullcontext(), TemporaryDirectory() as name:
        start_up = _start_up_arguments(Path(name))
        _check_afresh(start_up, _WORKERS)  # so that the bytecode is cached
        if (yield from _every_list(options.decks, Path(name))):
            yield from _two_workers_against_one(_handful(options.decks, max(options.most or _HANDFUL, 2)), start_up)


def _every_list(decks: Sequence[Path], folder: Path) -> Generator[Row, None, bool]:
    """Yield the rows of the whole check, and return whether every list could be checked."""
    allowed, runs = _SECONDS_A_LIST * len(decks), list[tuple[Done, Path]]()

    def attempt() -> Attempt:
        out = folder / f"results_{len(runs)}"
        runs.append((done := _check(decks, _WORKERS, out), out))
        return Attempt(f"{done.seconds:,.0f} s, {done.seconds / len(decks):.1f} s a list", [(done.seconds, allowed)])

    yield wait_row(f"check of {len(decks)} lists on two cores", f"{allowed:,} s", attempt)
    if runs:
        done, out = runs[-1]
        name = "  peak memory of all its processes"
        yield Row(name, f"{done.megabytes:,.0f} MB", "1.5 GB", done.megabytes < _MOST_MEGABYTES)
        yield seconds_row("  again, unchanged", _RERUN_SECONDS, lambda: _check(decks, _WORKERS, out).seconds)
    return bool(runs)


def _two_workers_against_one(decks: Sequence[Path], start_up: Sequence[str | Path]) -> Iterator[Row]:
    """Subtract the start-up from both sides, since it is a large share of a few lists and nothing to a metagame.

    Alternation does not cancel another program's load, which slows two workers more than one. So each side is also
    corrected by a calibration on as many cores as it uses.
    """
    times: dict[int, list[tuple[float, float]]] = {1: [], 2: []}

    def speed(workers: int) -> float:
        (whole, starting), slowdown = with_slowdown(
            lambda: (_check_afresh(decks, workers), _check_afresh(start_up, workers)), Clock(workers)
        )
        times[workers].append((whole, starting))
        return slowdown / max(whole - starting, starting / 10)  # lists with no work in them would leave only noise

    found = alternate(partial(speed, 2), partial(speed, 1), _LEAST_SPEED_UP, VERY_LONG)
    name = f"Two workers against one, {len(decks)} lists, less start-up"
    yield found.row(name, f"{found.ratio:.2f} times", f"{_LEAST_SPEED_UP} times")
    for workers, label in {1: "one worker", 2: "two workers"}.items():
        whole, starting = map(median, zip(*times[workers], strict=True))
        yield Row(f"  {label}, as measured", f"{whole:.1f} s, of which {starting:.1f} s is start-up")


def _handful(decks: Sequence[Path], count: int) -> list[Path]:
    """Choose among the lists without a commander if there are enough, as one long check would leave a worker idle."""
    with silenced():
        short = [path for path in decks if not load_deck(path).commanders]
    return evenly_spaced(short if len(short) >= count else decks, count)


def _start_up_arguments(folder: Path) -> list[str | Path]:
    """Return the arguments of a check that is only start-up: two decks of lands, which leave nothing to play."""
    paths = [folder / f"{lands}_lands.yaml" for lands in (20, 24)]
    for path, lands in zip(paths, (20, 24), strict=True):
        path.write_text(f"size: 60\ncards: [{{name: Land, count: {lands}, tags: [land]}}]\n")
    return [*paths, "--ruleset=magic"]


def _check_afresh(arguments: Sequence[str | Path], workers: int) -> float:
    with TemporaryDirectory() as folder:
        return _check(arguments, workers, Path(folder, "results")).seconds


def _check(arguments: Sequence[str | Path], workers: int, out: Path) -> Done:
    with empty_cache(keep_cards=True):
        return run("check", *arguments, f"--workers={workers}", f"--out={out}")
