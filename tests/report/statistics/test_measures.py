"""A measure that adds 1 on turn 0 with chance 0.3 and on turn 1 with chance 0.6.

Its means are 0.3 and 0.9. A game's total is 2 X + Y, with the mean 1.2 and the variance 4 * 0.21 + 0.24 = 1.08.
"""

import numpy as np
import pytest

from tests.report.synthetic import Made

Z = 1.959964


def test_the_total_and_its_interval_allow_for_turns_that_go_together(summary):
    found = summary([Made(), Made(measure=True)], trials=[5000])
    goal, total = found.answers.to_dicts()
    assert (goal["odds"], total["odds"], total["last_mean"], total["dealt"]) == pytest.approx((0.6, 1.2, 0.9, 40_000))
    assert total["high"] - total["estimate"] == pytest.approx(Z * (1.08 / 40_000) ** 0.5, rel=0.02)
    assert found.measures.values.filter(turn=1)["exact"].to_list() == pytest.approx([0.28, 0.54, 0.18])
    assert [found.files[name].height for name in ("answers", "totals", "means", "values")] == [1, 1, 2, 5]
    assert found.coverage["intervals"].sum() == 8


def test_rows_that_coincide_share_their_games(summary):
    found = summary([Made(measure=True, id="same"), Made(measure=True, id="same", deck="twin")], trials=[100])
    assert found.answers["games"].to_list() == [800, 800]
    assert found.checks.height == 5


def test_the_estimates_scatter_as_theory_says(summary):
    found = summary([Made(measure=True, given=0.5)], trials=[200], iterations=600)
    row, estimates = found.spread.row(0, named=True), (found.cells["hits"] / found.cells["games"]).to_numpy()
    assert row["sd_theory"] == pytest.approx((1.08 / 100) ** 0.5, rel=0.02)
    assert row["sd"] == pytest.approx(np.std(estimates, ddof=1))
    assert row["sd"] == pytest.approx(row["sd_theory"], rel=0.1)
    assert np.mean((estimates >= row["band_low"]) & (estimates <= row["band_high"])) == pytest.approx(0.95, abs=0.03)


def test_a_point_is_a_hundredth_so_a_true_or_false_measure_needs_what_its_goal_needs(summary):
    needs = summary([Made((0.5,)), Made((0.5,), measure=True)], tolerances=[1], trials=[]).needs
    assert needs.select("theory", "rough").rows() == [(9604, False)] * 2


@pytest.mark.parametrize(
    ("made", "trials", "variance", "rough"),
    [
        (Made(measure=True), [5000], 1.08, False),
        (Made(measure=True, exact="unsolved"), [5000], 1.08, False),
        (Made(measure=True), [], (0.21**0.5 + 0.45**0.5) ** 2, True),
        (Made((0, 1e-4), measure=True), [10], 1e-4, True),
    ],
)
def test_the_trials_come_from_the_games_or_else_from_the_most_that_is_possible(summary, made, trials, variance, rough):
    need = summary([made], tolerances=[0.1], trials=trials).needs.row(0, named=True)
    assert (need["theory"], need["rough"]) == (pytest.approx(Z**2 * variance / 0.001**2, rel=0.03), rough)


def test_games_that_are_all_alike_prove_nothing_without_an_exact_value(summary):
    needs = summary([Made((1, 1), measure=True), Made((1, 1), measure=True, exact="unsolved")], tolerances=[1]).needs
    assert needs["theory"].to_list() == [1, None]


def test_a_wrong_distribution_is_flagged_and_an_honest_one_is_not(summary):
    grid = [
        Made(measure=True, given=0.5),
        Made(measure=True, dealt_odds=(0.3, 0.65)),
        Made((0, 0), measure=True, dealt_odds=(0, 0.002)),
    ]
    flagged = summary(grid).checks.filter("flagged")
    assert set(flagged.select("scenario_id", "check", "turn").rows()) == {("s1", "value", 1), ("s2", "value", 1)}


def test_a_copy_buys_a_part_of_the_total_under_each_way_to_play(summary):
    grid = [
        Made((step * copies, 0), measure=True, play=play, copies={"Ace": copies})
        for play, step in [("slow", 0.1), ("fast", 0.2)]
        for copies in (1, 3)
    ]
    assert summary(grid, trials=[]).copies["gain"].to_list() == [None, pytest.approx(0.2), None, pytest.approx(0.4)]
