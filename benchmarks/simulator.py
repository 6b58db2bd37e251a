"""Games a second on one core, beside the NumPy baseline and the random generator's ceiling."""

from collections.abc import Iterator
from functools import cache
from statistics import median

from benchmarks import scenarios
from benchmarks.baseline import SPAN, bounded_numbers, rate, shuffle_and_slice
from benchmarks.table import Row
from pipeline.engines.exact import solve
from pipeline.engines.simulate import Dealer
from pipeline.engines.simulate.processor import this_processor
from pipeline.files.catalog import named_files
from pipeline.rules.scenario import Scenario
from pipeline.sweep.plan import plan_sweep

_FLOOR = 10e6


def measure(article_speed: float | None = None) -> Iterator[Row]:
    pair = scenarios.one_pair()
    numbers = rate(bounded_numbers, 100_000_000)
    yield Row("Random generator, bounded numbers", f"{numbers / 1e6:,.0f} M/s")

    def row(name: str, scenario: Scenario, least: int | None = None) -> Row:
        speed, seen = games_a_second(scenario), scenario.deal.hand + scenario.deal.draws_by(scenario.last_turn)
        times = speed / _baseline(scenario.size, seen)
        measured = f"{speed / 1e6:.0f} M/s, {times:.0f}x NumPy, {speed * seen / numbers:.0%} of ceiling"
        return Row(name, measured, f"{least}x NumPy", times >= least) if least else Row(name, measured)

    yield Row("NumPy shuffle and slice, 30 cards", f"{_baseline(30, 11) / 1e6:.2f} M/s")
    least = 100 if this_processor().has_avx512 else 60
    for ruleset in ("gods_unchained", "gods_unchained_article"):
        yield row(f"Swap: Coronet, {ruleset}", scenarios.coronet(ruleset))
        if article_speed:
            times = games_a_second(scenarios.coronet(ruleset)) / article_speed
            name = f"  beside the article's script ({article_speed / 1e6:.2f} M/s)"
            yield Row(name, f"{times:.0f}x", f"{least}x", times >= least)
    yield row("Replace: Hearthstone, one pair, 7 turns", pair, 50)
    yield row("London: two white sources on turn 4", scenarios.london())
    yield row("Eternal redraws, can_pay", scenarios.eternal())
    yield row("Commander, 99 cards", scenarios.commander())
    yield row("A rule of ten terms, 7 turns", scenarios.ten_terms())
    # In turns, so that a change in the machine's speed falls on both.
    large, small = Dealer(scenarios.one_pair(1000)), Dealer(pair)
    ratio = median(rate(large.deal, 1_000_000) / rate(small.deal, 1_000_000) for _ in range(9))
    yield Row("One pair in 1,000 cards, beside 30 cards", f"{ratio:.2f}x the speed", "0.8x", ratio >= 0.8)
    for experiment in named_files("experiment"):
        grid = {entry.scenario.id: entry.scenario for entry in plan_sweep([f"experiment={experiment}"]).entries}
        # can_cast and played cards have targets of their own.
        if dealt := [each for each in grid.values() if not (each.query.casts or each.play)]:
            slowest = min(games_a_second(each, 500_000, 0) for each in dealt)
            yield Row(f"Slowest scenario of {experiment}", f"{slowest / 1e6:.0f} M/s", "10 M/s", slowest >= _FLOOR)


@cache
def games_a_second(scenario: Scenario, games: int = 5_000_000, span: float = SPAN) -> float:
    return rate(Dealer(scenario, solve(scenario).policy if scenario.wants_best else None).deal, games, span=span)


@cache
def _baseline(size: int, seen: int) -> float:
    return rate(lambda games: shuffle_and_slice(size, 2, seen, games), 200_000, span=SPAN / 2)
