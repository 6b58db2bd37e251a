"""Scenarios that several learned pilots play, whose true scores differ."""

import pytest

from pipeline.answers.figures import Z95
from pipeline.report import read_findings
from tests.report.synthetic import Made, write_results

APART, ALIKE = (-0.03, 0, 0.03), (0, 0, 0)


def played(gaps, **more):
    return Made(exact="unsolved", pilot_gaps=gaps, **more)


@pytest.mark.parametrize(("measure", "trials", "seed_sd"), [(False, 10**6, 0.03), (True, 20_000, 0.09)])
def test_the_spread_of_games_is_told_apart_from_that_of_seeds(summary, measure, trials, seed_sd):
    found = summary([played(APART, measure=measure)], trials=[trials], iterations=12, pilots=3)
    (row,), (answer,) = found.spread.to_dicts(), found.answers.to_dicts()
    assert row["freedom"] == 9
    assert row["sd_low"] < row["sd"] < row["sd_high"] < seed_sd / 5
    assert row["seed_sd"] == pytest.approx(seed_sd, rel=0.1)
    assert row["band_high"] - row["band_low"] == pytest.approx(2 * Z95 * seed_sd, rel=0.1)
    assert answer["high"] - answer["low"] > 2 * Z95 * seed_sd / 3**0.5
    assert found.files["pilots"]["games"].to_list() == [4 * trials] * 3


def test_only_the_turn_on_which_pilots_differ_has_a_wide_interval(summary):
    turns = summary([played(APART)], trials=[10**6], iterations=3, pilots=3).turns
    assert (turns["high"] - turns["low"]).min() > 0.1
    first, second = turns["first_high"] - turns["first_low"]
    assert first > 0.1 > 0.01 > second


def test_no_number_of_trials_is_promised_for_a_margin_below_the_floor(summary):
    wide, fine = summary([played(APART)], (7, 5), trials=[10**6], iterations=9, pilots=3).needs.to_dicts()
    assert (fine["theory"], fine["observed"], fine["status"]) == (None, None, "below the floor")
    assert wide["theory"] == pytest.approx(0.25 / ((0.07 / Z95) ** 2 - 0.03**2), rel=0.1)


def test_pilots_that_agree_promise_no_more_than_their_games_show(summary):
    needs = summary([played(ALIKE)], (5, 0.1), trials=[10_000], iterations=3, pilots=3).needs
    assert needs["theory"].is_null().to_list() == [False, True]


@pytest.mark.parametrize(("gaps", "ranks"), [(ALIKE, [(2, 2), (1, 1)]), (APART, [(1, 2), (1, 2)])])
def test_a_gap_within_the_spread_of_seeds_settles_no_rank_and_no_best_variant(tmp_path, gaps, ranks):
    grid = [played(gaps, odds=(odds,), copies={"Ace": copies}) for copies, odds in ((1, 0.5), (2, 0.52))]
    grid.append(Made(deck="other", ruleset="other"))
    found = read_findings(write_results(tmp_path, grid, trials=[10**6], iterations=3, pilots=3))
    assert found.ranking.select("best_rank", "worst_rank").rows() == [*ranks, (1, 1)]
    assert ("1 more within its interval's reach" in found.variants.rows[0][0]) == (gaps == APART)
