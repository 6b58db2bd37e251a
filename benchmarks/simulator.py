"""Games a second on one core, beside the NumPy baseline and the random generator's ceiling."""

from collections.abc import Iterator
from functools import partial

from benchmarks import scenarios
from benchmarks.alternation import Speed, alternate, cpu_speed
from benchmarks.baseline import article_speed, bounded_numbers, shuffle_and_slice
from benchmarks.calibration import CPU
from benchmarks.options import Options
from benchmarks.table import Row
from benchmarks.waits import Attempt, wait_row
from pipeline.engines.simulate.processor import this_processor
from pipeline.files.catalog import named_files
from pipeline.rules.scenario import Scenario
from pipeline.sweep.plan import plan_sweep

_LEAST_SPEED = 10e6  # games a second, of any shipped scenario
_GAMES, _NUMPY_GAMES, _NUMBERS = 3_000_000, 50_000, 100_000_000  # in one round


def measure(options: Options) -> Iterator[Row]:
    least = 100 if this_processor().has_avx512 else 60
    for ruleset in ("gods_unchained", "gods_unchained_article"):
        yield from _against_numpy(f"Swap: Coronet, {ruleset}", coronet := scenarios.coronet(ruleset))
        if script := options.article_speed:
            found = alternate(_dealing(coronet), article_speed(script), least)
            yield found.row(
                f"  beside the article's script ({script / 1e6:.2f} M/s)", f"{found.ratio:.0f}x", f"{least}x"
            )
    yield from _against_numpy("Replace: Hearthstone, one pair, 7 turns", scenarios.one_pair(), 50)
    yield from _against_numpy("London: two white sources on turn 4", scenarios.london())
    yield from _against_numpy("Eternal redraws, can_pay", scenarios.eternal())
    yield from _against_numpy("Commander, 99 cards", scenarios.commander())
    yield from _against_numpy("A rule of ten terms, 7 turns", scenarios.ten_terms())
    found = alternate(_dealing(scenarios.one_pair(1000)), _dealing(scenarios.one_pair()), 0.8)
    yield found.row("One pair in 1,000 cards, beside 30 cards", f"{found.ratio:.2f}x the speed", "0.8x")
    for experiment in named_files("experiment"):
        grid = {entry.scenario.id: entry.scenario for entry in plan_sweep([f"experiment={experiment}"]).entries}
        # can_cast and played cards have targets of their own.
        if dealt := [each for each in grid.values() if not (each.query.casts or each.play)]:
            yield wait_row(f"Slowest scenario of {experiment}", "10 M/s", partial(_slowest, dealt), CPU)


def _against_numpy(name: str, scenario: Scenario, least: int | None = None) -> Iterator[Row]:
    """Yield the row against NumPy, and one against the bare generator making one number for each card seen."""
    dealing, seen = _dealing(scenario), scenario.deal.hand + scenario.deal.draws_by(scenario.last_turn)
    found = alternate(dealing, cpu_speed(partial(shuffle_and_slice, scenario.size, 2, seen), _NUMPY_GAMES), least)
    measured = f"{found.speed / 1e6:.0f} M/s, {found.ratio:.0f}x NumPy's {found.baseline_speed / 1e6:.2f} M/s"
    yield found.row(name, measured, f"{least}x NumPy" if least else "")
    numbers = cpu_speed(bounded_numbers, _NUMBERS)
    found = alternate(dealing, lambda: numbers() / seen)
    measured = f"{found.ratio:.0%} of {found.baseline_speed * seen / 1e6:,.0f} M numbers/s"
    yield found.row("  share of the generator's ceiling", measured)


def _slowest(dealt: list[Scenario]) -> Attempt:
    speed = min(max(measure() for _ in range(4)) for measure in (_dealing(each, 500_000) for each in dealt))
    return Attempt(f"{speed / 1e6:.0f} M/s", [(1 / speed, 1 / _LEAST_SPEED)])


def _dealing(scenario: Scenario, games: int = _GAMES) -> Speed:
    return cpu_speed(scenarios.dealer(scenario).deal, games)
