"""How long `check` of a precon takes with no pilot in the cache: until its exact lines show, and until all do."""

import subprocess
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from time import perf_counter

from benchmarks.magic_lists import PRECONS, card_data, lists_by_sort, skipped, spread
from benchmarks.running import empty_cache, run
from benchmarks.table import Row
from pipeline.cards.data.index import index_path

_LISTS = 4  # unless another number is asked for
_EXACT_SECONDS, _ALL_SECONDS = 2, 45


def measure(cards: str | None = None, folders: Sequence[str] = (), most: int | None = None) -> Iterator[Row]:
    run("check", "simic_ramp", "--ruleset=magic_commander", "--trials=100")  # so that the kernels are cached
    with empty_cache():
        yield _wait("simic_ramp")
    if not (cards and folders):
        yield skipped("check of real precons", "--cards FILE and --lists FOLDER")
        return
    with card_data(cards):
        data = index_path("magic").read_bytes()
        for each in spread(lists_by_sort(folders).get(PRECONS, []), most or _LISTS):
            with empty_cache():
                (own := index_path("magic")).parent.mkdir(parents=True, exist_ok=True)
                own.write_bytes(data)
                yield _wait(str(each.path))


def _wait(deck: str) -> Row:
    command = [str(Path(sys.executable).with_name("deckodds")), "check", deck, "--ruleset=magic_commander"]
    start = perf_counter()
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as process:
        exact = [perf_counter() - start for line in process.stdout or () if line.startswith("Lands")]
    seconds = perf_counter() - start
    name, target = f"check: {Path(deck).stem}"[:58], f"{_EXACT_SECONDS} s and {_ALL_SECONDS} s"
    if process.returncode or not exact:
        return Row(name, f"no lines on lands; it ended with {process.returncode}", target, met=False)
    is_met = exact[0] < _EXACT_SECONDS and seconds < _ALL_SECONDS
    return Row(name, f"exact lines in {exact[0]:.1f} s, all in {seconds:.1f} s", target, is_met)
