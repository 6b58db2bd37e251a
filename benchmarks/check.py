"""How long `check` of a precon takes with no pilot in the cache: until its exact lines show, and until all do."""

from collections.abc import Iterator
from pathlib import Path

from benchmarks.magic_lists import PRECONS, card_data, evenly_spaced, lists_by_sort
from benchmarks.options import Options
from benchmarks.running import empty_cache, run, run_afresh
from benchmarks.table import Row, skipped
from benchmarks.waits import Attempt, wait_row

_LISTS = 4  # unless another number is asked for
_EXACT_SECONDS, _ALL_SECONDS = 2, 45


def measure(options: Options) -> Iterator[Row]:
    with empty_cache():
        run("check", "simic_ramp", "--ruleset=magic_commander", "--trials=100")  # so that the kernels are cached
        yield _check("simic_ramp")
    if not (options.cards and options.lists):
        yield skipped("check of real precons", "--cards FILE and --lists FOLDER")
        return
    with card_data(options.cards):
        for each in evenly_spaced(lists_by_sort(options.lists).get(PRECONS, []), options.most or _LISTS):
            yield _check(str(each.path))


def _check(deck: str) -> Row:
    def attempt() -> Attempt:
        done = run_afresh("check", deck, "--ruleset=magic_commander")
        if (exact := done.seconds_until("Lands")) is None:
            return Attempt("it printed no lines on lands", [], meets_the_rest=False)
        measured = f"exact lines in {exact:.1f} s, all in {done.seconds:.1f} s"
        return Attempt(measured, [(exact, _EXACT_SECONDS), (done.seconds, _ALL_SECONDS)])

    return wait_row(f"check: {Path(deck).stem}"[:58], f"{_EXACT_SECONDS} s and {_ALL_SECONDS} s", attempt)
