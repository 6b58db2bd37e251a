"""How long a person waits: start-up, the first compile, and solving for the best mulligan."""

import tempfile
from collections.abc import Iterator
from statistics import median
from time import perf_counter

from benchmarks import scenarios
from benchmarks.running import run
from benchmarks.table import Row
from pipeline.engines.exact import solve

_ODDS = ["odds", "spiteful_druid", "--ruleset", "hearthstone", "--question", "summoner_by_7"]
_PLAYED = ["odds", "simic_ramp", "--ruleset", "magic_commander", "--question", "cast_commander"]
_COMBO = "size: 60\ncards: [{name: A, count: 8}, {name: B, count: 8}, {name: land, count: 20}]\n"


def measure() -> Iterator[Row]:
    seconds = _median(5, _ODDS)
    yield Row("deckodds odds, exact, start-up included", f"{seconds:.2f} s", "1 s", seconds < 1)
    with tempfile.TemporaryDirectory() as folder:
        cold = run(*_ODDS, "--engine", "simulate", NUMBA_CACHE_DIR=folder).seconds
        warm = _median(5, [*_ODDS, "--engine", "simulate"], NUMBA_CACHE_DIR=folder)
    yield Row("deckodds odds, simulated, with a cold compile", f"{cold:.1f} s", "20 s", cold < 20)
    yield Row("deckodds odds, simulated, warm", f"{warm:.2f} s", "1 s", warm < 1)
    with tempfile.TemporaryDirectory() as folder:
        cold = run(*_PLAYED, NUMBA_CACHE_DIR=folder).seconds
        warm = _median(5, _PLAYED, NUMBA_CACHE_DIR=folder)
    yield Row("deckodds odds, played, compiling both kernels", f"{cold:.1f} s", "90 s", cold < 90)
    yield Row("deckodds odds, played, warm", f"{warm:.2f} s", "2 s", warm < 2)
    combo = 'has("A") and has("B") and count("land") >= 2'
    for name, scenario in {
        "swap": scenarios.scenario("coronet_combo", "gods_unchained", "find_key_card", mulligan="best"),
        "London": scenarios.scenario(_COMBO, "magic", goal=combo, mulligan="best", turns=2),
        "Eternal": scenarios.eternal("best"),
    }.items():
        start = perf_counter()
        solve(scenario)
        seconds = perf_counter() - start
        yield Row(f"Solving best: {name}", f"{seconds:.2f} s", "2 s", seconds < 2)


def _median(times: int, words: list[str], **environment: str) -> float:
    return median(run(*words, **environment).seconds for _ in range(times))
