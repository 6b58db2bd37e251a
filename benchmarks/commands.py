"""How long a person waits: start-up, the first compile, and solving for the best mulligan."""

import shutil
import tempfile
from collections.abc import Iterator
from functools import partial
from statistics import median

from benchmarks import scenarios
from benchmarks.calibration import ONE_CORE
from benchmarks.options import Options
from benchmarks.running import run
from benchmarks.table import Row
from benchmarks.waits import seconds_of, seconds_row
from pipeline.engines.exact import solve

_ODDS = ["odds", "spiteful_druid", "--ruleset", "hearthstone", "--question", "summoner_by_7"]
_PLAYED = ["odds", "simic_ramp", "--ruleset", "magic_commander", "--question", "cast_commander"]
_COMBO = "size: 60\ncards: [{name: A, count: 8}, {name: B, count: 8}, {name: land, count: 20}]\n"


def measure(_: Options) -> Iterator[Row]:
    yield seconds_row("deckodds odds, exact, start-up included", 1, partial(_median_seconds, _ODDS), ONE_CORE)
    yield from _cold_and_warm("deckodds odds, simulated", [*_ODDS, "--engine", "simulate"], 20, 1)
    yield from _cold_and_warm("deckodds odds, played", _PLAYED, 90, 2)
    combo = 'has("A") and has("B") and count("land") >= 2'
    for name, scenario in {
        "swap": scenarios.scenario("coronet_combo", "gods_unchained", "find_key_card", mulligan="best"),
        "London": scenarios.scenario(_COMBO, "magic", goal=combo, mulligan="best", turns=2),
        "Eternal": scenarios.eternal("best"),
    }.items():
        yield seconds_row(f"Solving best: {name}", 2, partial(seconds_of, partial(solve, scenario)), ONE_CORE)


def _cold_and_warm(name: str, words: list[str], cold_seconds: float, warm_seconds: float) -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as kernels:

        def cold() -> float:
            shutil.rmtree(kernels)
            return run(*words, NUMBA_CACHE_DIR=kernels).seconds

        yield seconds_row(f"{name}, compiling its kernels", cold_seconds, cold, ONE_CORE)
        yield seconds_row(f"{name}, warm", warm_seconds, partial(_median_seconds, words, NUMBA_CACHE_DIR=kernels))


def _median_seconds(words: list[str], **environment: str) -> float:
    return median(run(*words, **environment).seconds for _ in range(5))
