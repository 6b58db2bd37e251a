"""How long a verdict on a hand takes with no pilot in the cache, and how long the next hand of that deck takes."""

from collections.abc import Iterator
from pathlib import Path

from benchmarks.magic_lists import SIXTY, card_data, evenly_spaced, lists_by_sort
from benchmarks.options import Options
from benchmarks.running import empty_cache, run
from benchmarks.table import Row, skipped
from benchmarks.waits import Attempt, seconds_of, wait_row
from pipeline.notes import silenced
from pipeline.service.advice import advise
from pipeline.service.hands import deal_hand

_LISTS = 3  # of each sort, unless another number is asked for
_FIRST_SECONDS, _NEXT_SECONDS = 10, 1.5


def measure(options: Options) -> Iterator[Row]:
    with empty_cache():
        # This run caches the kernels.
        run("advise", "simic_ramp", "--ruleset=magic_commander", "--mulligan=auto", "--effort=0.01")
        yield _two_hands("simic_ramp", "magic_commander")
    if not (options.cards and options.lists):
        yield skipped("A verdict on a hand of real lists", "--cards FILE and --lists FOLDER")
        return
    with card_data(options.cards):
        for sort, lists in lists_by_sort(options.lists).items():
            for each in evenly_spaced(lists, options.most or _LISTS):
                yield _two_hands(str(each.path), "magic" if sort == SIXTY else "magic_commander")


def _two_hands(deck: str, ruleset: str) -> Row:
    """Time the command for both seats, and then the next hand for one seat in a running process, as in the app."""

    def attempt() -> Attempt:
        with empty_cache(keep_cards=True), silenced():
            hand, next_hand = (deal_hand(deck, ruleset, seed=seed) for seed in range(2))
            first = run("advise", deck, f"--ruleset={ruleset}", *(f"--hand={name}" for name in hand)).seconds
            advise(deck, ruleset, seat="first", hand=hand)
            later = seconds_of(lambda: advise(deck, ruleset, seat="first", hand=next_hand))
        return Attempt(f"{first:.1f} s, then {later:.1f} s", [(first, _FIRST_SECONDS), (later, _NEXT_SECONDS)])

    name = f"Keep or mulligan: {Path(deck).stem}"[:58]
    return wait_row(name, f"{_FIRST_SECONDS} s, then {_NEXT_SECONDS} s", attempt)
