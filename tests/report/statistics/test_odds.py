from dataclasses import replace

import polars as pl
import pytest
from scipy import stats

from tests.report.synthetic import Made


def test_the_estimate_pools_every_game_and_has_wilsons_interval(summary):
    found = summary([Made()], trials=[10, 1000], iterations=3)
    answer = found.answers.row(0, named=True)
    assert (answer["turn"], answer["exact"], answer["games"]) == (1, 0.6, 3030)
    assert answer["estimate"] == found.cells["hits"].sum() / 3030
    interval = stats.binomtest(answer["hits"], 3030).proportion_ci(method="wilson")
    assert (answer["low"], answer["high"]) == pytest.approx(interval)


def test_the_odds_of_first_meeting_the_goal_add_up_to_the_answer(summary):
    turns = summary([Made((0.1, 0.1, 0.45)), Made((0.2, 0.9))]).turns.filter(scenario_id="s0")
    assert turns["first_exact"].to_list() == pytest.approx([0.1, 0, 0.35])
    assert turns["first_hits"].cum_sum().to_list() == turns["hits"].to_list()


def test_rows_that_coincide_count_their_games_once_everywhere(summary):
    alone, twice = summary([Made(id="same")]), summary([Made(id="same"), Made(id="same", deck="twin")])
    assert twice.answers["deck"].to_list() == ["pairs", "twin"]
    assert twice.answers["games"].to_list() == [8880, 8880]
    for name in ("turns", "spread", "needs", "coverage", "checks"):
        assert getattr(twice, name).shape == getattr(alone, name).shape
    assert twice.coverage["intervals"].sum() == 24


def test_no_eligible_game_is_no_estimate_rather_than_zero(summary):
    answer = summary([Made(given=1e-12)]).answers
    assert answer.select("dealt", "games", "estimate", "low", "high", "odds").row(0) == (8880, 0, None, None, None, 0.6)


def test_odds_of_0_and_1_have_intervals_within_0_and_1(summary):
    never, always = summary([Made((0, 0)), Made((1, 1))]).answers.select("low", "estimate", "high").rows()
    assert never == pytest.approx((0, 0, 3.8415 / 8883.84), abs=1e-7)
    assert never[0] >= 0
    assert always[1:] == (1, 1)


def test_no_table_holds_nan_or_infinity_at_the_edges(summary):
    grid = [Made((0, 0)), Made((1, 1)), Made(given=1e-12), Made(given=1e-12, exact="unsolved"), Made(iterations_done=1)]
    grid += [Made((0, 0), dealt_odds=(0.5, 0.5)), Made(iterations_done=0, exact="waiting"), Made(given=0.1)]
    grid += [replace(made, measure=True) for made in grid]
    for name, table in summary(grid).files.items():
        for column in table.select(pl.col(pl.Float64)):
            assert column.drop_nulls().is_finite().all(), (name, column.name)


def test_counts_past_32_bits_add_up(summary):
    found = summary([Made()], trials=[10**10], iterations=5)
    assert found.answers["games"].item() == 5 * 10**10
    assert not found.checks["flagged"].any()
