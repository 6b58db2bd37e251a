"""Games a second with cards played, beside the script in the Gods Unchained article; and the exact engine's time."""

from collections.abc import Iterator
from functools import partial

from benchmarks import scenarios
from benchmarks.alternation import alternate, cpu_speed
from benchmarks.baseline import article_speed
from benchmarks.calibration import CPU
from benchmarks.options import Options
from benchmarks.running import in_own_process
from benchmarks.table import Row
from benchmarks.waits import Attempt, wait_row
from pipeline.engines.exact import solve
from pipeline.engines.simulate import Dealer
from pipeline.rules.scenario import Scenario

_MOST_SECONDS, _MOST_MEGABYTES = 10, 1_200


def measure(options: Options) -> Iterator[Row]:
    baseline = article_speed(options.article_speed)
    for name, scenario, least in [
        ("Three Pots in order", scenarios.three_pots(), 2),
        ("Karsten's 60-card curve", scenarios.karsten_curve(), 0.5),
        ("99 singletons, 7 turns", scenarios.singletons(), 0.15),
    ]:
        found = alternate(cpu_speed(Dealer(scenario).deal, int(least * 150_000)), baseline, least)
        measured = f"{found.speed / 1e6:.2f} M/s, {found.ratio:.2f}x the article's {found.baseline_speed / 1e6:.2f} M/s"
        yield found.row(name, measured, f"{least}x")
    times = _pairing_gain(scenarios.karsten_curve(), scenarios.karsten_curve(lands=25, twos=11))
    yield Row("  games saved by pairing two neighbouring curves", f"{times:.1f}x", "5x", times >= 5)
    for name, scenario in scenarios.played_exactly():
        yield wait_row(f"Exact: {name}", "10 s, 1.2 GB", partial(_solving, scenario), CPU)


def _solving(scenario: Scenario) -> Attempt:
    seconds, megabytes = in_own_process(solve, scenario)
    measured = f"{seconds:.1f} s, {megabytes:,.0f} MB"
    return Attempt(measured, [(seconds, _MOST_SECONDS)], megabytes < _MOST_MEGABYTES)


def _pairing_gain(one: Scenario, other: Scenario) -> float:
    """Return the variance of a difference between independent games, over that between paired ones."""
    a, b = (Dealer(each, beside=one.counts).scores("benchmark", range(200_000)).score for each in (one, other))
    return float((a.var() + b.var()) / (a - b).var())
