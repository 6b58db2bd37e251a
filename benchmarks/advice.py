"""How long a verdict on a hand takes with no pilot in the cache, and how long the next hand of that deck takes."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from time import perf_counter

from benchmarks.magic_lists import SIXTY, card_data, lists_by_sort, skipped, spread
from benchmarks.running import empty_cache, run
from benchmarks.table import Row
from pipeline.cards.data.index import index_path
from pipeline.notes import silenced
from pipeline.service.advice import advise
from pipeline.service.hands import deal_hand

_LISTS = 3  # of each sort, unless another number is asked for
_FIRST_SECONDS, _NEXT_SECONDS = 10, 1.5


def measure(cards: str | None = None, folders: Sequence[str] = (), most: int | None = None) -> Iterator[Row]:
    run("advise", "simic_ramp", "--ruleset=magic_commander", "--mulligan=auto", "--effort=0.01")  # caches the kernels
    yield _waits("simic_ramp", "magic_commander", None)
    if not (cards and folders):
        yield skipped("A verdict on a hand of real lists", "--cards FILE and --lists FOLDER")
        return
    with card_data(cards):
        data = index_path("magic")
        for sort, lists in lists_by_sort(folders).items():
            for each in spread(lists, most or _LISTS):
                yield _waits(str(each.path), "magic" if sort == SIXTY else "magic_commander", data)


def _waits(deck: str, ruleset: str, data: Path | None) -> Row:
    """The first wait is the command's, for both seats. The next is for one seat in a running process, as in the app."""
    with empty_cache(), silenced():
        if data:
            (own := index_path("magic")).parent.mkdir(parents=True, exist_ok=True)
            own.write_bytes(data.read_bytes())
        hand, next_hand = (deal_hand(deck, ruleset, seed=seed) for seed in range(2))
        first = run("advise", deck, f"--ruleset={ruleset}", *(f"--hand={name}" for name in hand)).seconds
        advise(deck, ruleset, seat="first", hand=hand)
        start = perf_counter()
        advise(deck, ruleset, seat="first", hand=next_hand)
        later = perf_counter() - start
    measured, target = f"{first:.1f} s, then {later:.1f} s", f"{_FIRST_SECONDS} s, then {_NEXT_SECONDS} s"
    is_met = first < _FIRST_SECONDS and later < _NEXT_SECONDS
    return Row(f"Keep or mulligan: {Path(deck).stem}"[:58], measured, target, is_met)
