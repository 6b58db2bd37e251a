import numpy as np
import polars as pl
import pytest
from scipy import stats

from pipeline.report.statistics.checks import FALSE_ALARMS, checks_of, coverage_by_trials, z_limit
from tests.report.synthetic import Made


def flagged(found):
    return found.checks.filter("flagged").select("scenario_id", "check", "turn").rows()


@pytest.mark.parametrize("chance", [0, 1e-7, 1e-4, 0.003, 0.5, 0.9999, 1])
def test_the_false_alarm_rate_holds_at_any_odds(summary, chance):
    """Of every count that 1,000 games can give, add up the chances of those that a lone check would flag."""
    nothing, hits = summary([Made()], trials=[]), np.arange(1001)
    turns = pl.DataFrame(
        {"scenario_id": "s", "turn": 0 * hits, "hits": hits, "games": 0 * hits + 1000, "exact": float(chance)}
    )
    p_values = checks_of(turns, nothing.measures.values, nothing.answers, nothing.coverage)["p_value"].to_numpy()
    for level in (FALSE_ALARMS, FALSE_ALARMS / 5000):
        assert stats.binom.pmf(hits, 1000, chance)[p_values < level].sum() <= level


@pytest.mark.slow
def test_the_limit_grows_with_the_checks_and_is_where_flags_begin(summary):
    grid = [Made((0.5,), dealt_odds=(0.5 + step / 4000,)) for step in range(200)]
    checks = summary(grid).checks
    assert z_limit(checks) == pytest.approx(stats.norm.isf(FALSE_ALARMS / 2 / 201))
    assert checks["flagged"].to_list() == (checks["z"].abs() > z_limit(checks)).to_list()
    assert 0 < checks["flagged"].sum() < 200


@pytest.mark.slow
def test_honest_games_are_not_flagged(summary):
    grid = [Made((odds / 2, odds), given=given) for odds in np.geomspace(1e-6, 1, 60) for given in (1, 0.3)]
    assert flagged(summary(grid)) == []


def test_with_many_games_z_is_the_usual_score(summary):
    found = summary([Made((0.4,))], trials=[10**6])
    usual = (found.answers["estimate"].item() - 0.4) / (0.4 * 0.6 / 8e6) ** 0.5
    assert found.checks.filter(check="odds")["z"].item() == pytest.approx(usual, abs=0.01)


def test_a_bias_on_an_early_turn_alone_is_flagged(summary):
    assert flagged(summary([Made(), Made(dealt_odds=(0.35, 0.6))])) == [("s1", "odds", 0)]


def test_a_bias_in_the_given_is_flagged(summary):
    assert flagged(summary([Made(given=0.5, dealt_given=0.55)])) == [("s0", "given", 1)]


def test_a_hit_that_should_be_impossible_is_flagged(summary):
    assert flagged(summary([Made((0,), dealt_odds=(0.002,))])) == [("s0", "odds", 0)]


def test_iterations_that_scatter_too_much_about_the_right_mean_are_flagged(summary):
    found = summary([Made((0.5,))], trials=[1000], iterations=40)
    wild = found.cells.with_columns(hits=pl.col("hits") + 60 * (pl.col("iteration") % 2) - 30)
    checks = checks_of(found.turns, found.measures.values, found.answers, coverage_by_trials(wild))
    assert checks.filter("flagged")["check"].to_list() == ["coverage"]
