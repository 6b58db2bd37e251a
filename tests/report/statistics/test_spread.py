import numpy as np
import polars as pl
import pytest

from tests.report.synthetic import Made


def test_the_spread_is_the_sample_standard_deviation_beside_the_formula(summary):
    found = summary([Made()], trials=[400], iterations=12)
    assert found.spread["sd"].item() == pytest.approx(np.std(found.cells["hits"].to_numpy() / 400, ddof=1))
    assert found.spread["sd_theory"].item() == pytest.approx((0.6 * 0.4 / 400) ** 0.5)


def test_under_a_given_theory_counts_only_eligible_games(summary):
    row = summary([Made(given=0.04)], trials=[50], iterations=4000).spread.row(0, named=True)
    assert row["empty_iterations"] / 4000 == pytest.approx(0.96**50, abs=0.03)
    assert row["iterations"] + row["empty_iterations"] == 4000
    assert row["sd"] == pytest.approx(row["sd_theory"], rel=0.04)


def test_one_iteration_has_a_band_but_no_spread(summary):
    spread = summary([Made()], trials=[100], iterations=1).spread
    assert spread.select("sd", "sd_low", "sd_high", "band_low", "band_high").row(0) == (None, None, None, 0.5, 0.69)


def test_with_no_exact_value_theory_stands_on_the_pooled_estimate(summary):
    found = summary([Made(exact="unsolved")])
    assert found.spread["odds"].unique().to_list() == found.answers["estimate"].to_list()
    assert found.spread.select(pl.col("sd_theory").null_count()).item() == 0
