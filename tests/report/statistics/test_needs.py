import polars as pl
import pytest

from pipeline.report.statistics.precision import trials_needed
from tests.report.synthetic import Made


def observed(summary, spreads, tolerance, odds=0.5):
    """What a grid of 100, 1,000 and 10,000 trials needs, had it shown these spreads."""
    found = summary([Made((odds,))], trials=[100, 1000, 10_000], iterations=5)
    spread = found.spread.with_columns(sd=pl.Series(spreads, dtype=pl.Float64))
    return trials_needed(found.answers, spread, [tolerance]).select("observed", "status").row(0)


def test_theory_gives_the_pollsters_numbers_and_allows_for_a_given(summary):
    needs = summary([Made((0.5,)), Made((0.5,), given=0.25)], tolerances=[5, 1, 0.1]).needs
    assert needs["theory"].to_list() == [385, 9604, 960_365, 1537, 38_415, 3_841_459]
    assert not needs["rough"].any()


def test_a_rare_goal_is_marked_rough(summary):
    assert summary([Made((0.01,))], tolerances=[5, 0.1]).needs["rough"].to_list() == [True, False]


def test_certain_odds_need_one_eligible_game(summary):
    needs = summary([Made((0,)), Made((1,)), Made((1,), given=0.1)], tolerances=[0.1]).needs
    assert needs["theory"].to_list() == [1, 1, 29]
    assert needs["observed"].to_list()[:2] == [10, 10]


def test_no_hits_without_an_exact_value_are_not_taken_for_certainty(summary):
    need = summary([Made((0,), exact="unsolved")], tolerances=[0.1]).needs.row(0, named=True)
    assert need["theory"] > 1000
    assert need["observed"] == 1000


def test_the_spread_must_stay_within_the_tolerance(summary):
    assert observed(summary, [0.05, 0.016, 0.005], 5) == (1000, "reached")
    assert observed(summary, [0.02, 0.03, 0.005], 5) == (10_000, "reached")
    assert observed(summary, [0.02, 0.016, 0.03], 5) == (None, "not reached")


def test_a_lucky_spread_of_zero_proves_nothing(summary):
    assert observed(summary, [0, 0.002, 0.001], 0.5, odds=0.004) == (1000, "reached")


@pytest.mark.parametrize(
    ("made", "config", "status"),
    [
        (Made(), {"iterations": 4}, "too few iterations"),
        (Made(), {"trials": []}, "not simulated"),
        (Made(given=1e-12), {}, "not reached"),
    ],
)
def test_it_says_why_nothing_was_observed(summary, made, config, status):
    assert summary([made], tolerances=[50], **config).needs.select("observed", "status").row(0) == (None, status)
