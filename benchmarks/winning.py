"""How long "on which turn does it win?" takes on real Magic lists, with no pilot in the cache."""

import json
from collections.abc import Iterator
from pathlib import Path

from benchmarks.magic_lists import PRECONS, SIXTY, card_data, evenly_spaced, lists_by_sort
from benchmarks.options import Options
from benchmarks.running import run, run_afresh, widest_margin
from benchmarks.table import Row, skipped
from benchmarks.waits import Attempt, wait_row

_QUESTION = ("--goal=won", "--turns=10", "--play=auto", "--mulligan=auto", "--json")
_LISTS = 4  # of each sort, unless another number is asked for
_MOST_POINTS = 1.0
_MOST_SECONDS = {SIXTY: 20, PRECONS: 60}  # other Commander lists are timed with no target


def measure(options: Options) -> Iterator[Row]:
    if not (options.cards and options.lists):
        yield skipped("The turn on which real lists win", "--cards FILE and --lists FOLDER")
        return
    with card_data(options.cards):
        sorts = lists_by_sort(options.lists)
        first = next(iter(sorts.values()))[0]
        run("odds", first.path, *_QUESTION, "--effort=0.01", "--trials=1")  # so that the kernels are cached
        for sort, lists in sorts.items():
            for each in evenly_spaced(lists, options.most or _LISTS):
                yield _winning(each.path, "magic" if sort == SIXTY else "magic_commander", _MOST_SECONDS.get(sort))


def _winning(path: Path, ruleset: str, most_seconds: float | None) -> Row:
    def attempt() -> Attempt:
        done = run_afresh("odds", path, f"--ruleset={ruleset}", *_QUESTION)
        results = json.loads(done.output)["results"]
        points, median = widest_margin(results), results[0]["median_turn"] or "past 10"
        measured = f"{done.seconds:.1f} s, within {points:.2f}; {results[0]['answer']:.0%}, median {median}"
        return Attempt(measured, [(done.seconds, most_seconds)] if most_seconds else [], points <= _MOST_POINTS)

    target = f"{most_seconds} s, {_MOST_POINTS:g} point" if most_seconds else ""
    return wait_row(f"Winning: {path.stem}"[:58], target, attempt)
