"""How long a person waits: start-up, the first compile, and solving for the best mulligan."""

import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from time import perf_counter

from benchmarks import scenarios
from benchmarks.table import Row
from pipeline.engines.exact import solve

_ODDS = ["odds", "spiteful_druid", "--ruleset", "hearthstone", "--question", "summoner_by_7"]
_COMBO = "size: 60\ncards: [{name: A, count: 8}, {name: B, count: 8}, {name: land, count: 20}]\n"


def measure() -> Iterator[Row]:
    seconds = median(_run(_ODDS) for _ in range(5))
    yield Row("deckodds odds, exact, start-up included", f"{seconds:.2f} s", "1 s", seconds < 1)
    with tempfile.TemporaryDirectory() as folder:
        cold, warm = (_run([*_ODDS, "--engine", "simulate"], NUMBA_CACHE_DIR=folder) for _ in range(2))
    yield Row("deckodds odds, simulated, with a cold compile", f"{cold:.1f} s (then {warm:.1f} s)", "20 s", cold < 20)
    yield _auto()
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


def _auto() -> Row:
    """The default number of trials gives any chance to within 0.2 points."""
    deck = str(Path(__file__).with_name("singletons.yaml"))
    words = ["odds", deck, "--ruleset", "magic_commander", "--play", "auto", "--goal", 'played("commander")']
    seconds = median(_run([*words, "--turns", "6"]) for _ in range(3))
    return Row("deckodds odds --play auto, 99 singletons, to 0.2 points", f"{seconds:.1f} s", "5 s", seconds < 5)


def _run(words: list[str], **environment: str) -> float:
    start = perf_counter()
    command = [str(Path(sys.executable).with_name("deckodds")), *words]
    subprocess.run(command, env=os.environ | environment, check=True, capture_output=True)
    return perf_counter() - start
