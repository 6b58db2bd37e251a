"""Games a second with cards played, beside the script in the Gods Unchained article; and the exact engine's time."""

from collections.abc import Iterator

from benchmarks import scenarios
from benchmarks.baseline import SPAN, article_like, rate
from benchmarks.running import alone
from benchmarks.table import Row
from pipeline.engines.exact import solve
from pipeline.engines.simulate import Dealer
from pipeline.rules.scenario import Scenario

_MOST_SECONDS, _MOST_MEGABYTES = 10, 1_200


def measure(article_speed: float | None = None) -> Iterator[Row]:
    baseline = article_speed or rate(article_like, 1_000_000, span=SPAN)
    yield Row(
        "The article's script" if article_speed else "The article's method, compiled", f"{baseline / 1e6:.2f} M/s"
    )
    for name, scenario, least in [
        ("Three Pots in order", scenarios.three_pots(), 2),
        ("Karsten's 60-card curve", scenarios.karsten_curve(), 0.5),
        ("99 singletons, 7 turns", scenarios.singletons(), 0.15),
    ]:
        speed = rate(Dealer(scenario).deal, int(least * 500_000), span=SPAN)
        yield Row(name, f"{speed / 1e6:.2f} M/s, {speed / baseline:.2f}x", f"{least}x", speed >= least * baseline)
    times = pairing_gain(scenarios.karsten_curve(), scenarios.karsten_curve(lands=25, twos=11))
    yield Row("  games saved by pairing two neighbouring curves", f"{times:.1f}x", "5x", times >= 5)
    for name, scenario in scenarios.played_exactly():
        seconds, megabytes = alone(solve, scenario)
        met = seconds < _MOST_SECONDS and megabytes < _MOST_MEGABYTES
        yield Row(f"Exact: {name}", f"{seconds:.1f} s, at most {megabytes:,.0f} MB", "10 s, 1.2 GB", met)


def pairing_gain(one: Scenario, other: Scenario, games: int = 200_000) -> float:
    """The variance of a difference between independent games, over that between paired ones."""
    a, b = (Dealer(each, beside=one.counts).scores("benchmark", range(games)).score for each in (one, other))
    return float((a.var() + b.var()) / (a - b).var())
