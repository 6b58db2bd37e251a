import numpy as np
import pytest
from scipy.stats import binomtest, norm, sem

from pipeline.answers.figures import Mean, interval, percent, with_interval


@pytest.mark.parametrize(("hits", "games"), [(0, 10), (1, 10), (10, 10), (670, 1000), (3, 10**9)])
def test_the_interval_is_wilsons(hits, games):
    assert interval(hits, games) == pytest.approx(tuple(binomtest(hits, games).proportion_ci(method="wilson")))


@pytest.mark.parametrize(
    ("chance", "shown"),
    [
        (0, "0.00%"),
        (1 / 593_775, "0.00017%"),
        (0.000_999_9, "0.10%"),
        (3.14e-20, "3.1e-18%"),
        (0.41351, "41.35%"),
        (1 - 1e-7, "99.999990%"),
        (1 - 1e-11, ">99.9999999%"),
        (1 - 2e-16, "100.00%"),
    ],
)
def test_only_the_impossible_reads_as_0_and_only_the_certain_as_100(chance, shown):
    assert percent(chance) == shown


def test_a_narrow_cell_gets_a_bound():
    assert (percent(1e-20, 1), percent(0.999, 0)) == ("<0.1%", ">99%")


@pytest.mark.parametrize(
    ("hits", "games", "shown"),
    [(41, 100, "41% (32 to 51)"), (0, 10**6, "0% (0 to 0.00038)"), (3, 10**6, "0.00030% (0.00010 to 0.00088)")],
)
def test_a_simulated_chance_has_the_digits_that_its_games_can_tell(hits, games, shown):
    assert with_interval(hits, games) == shown


def test_the_interval_of_a_mean_is_the_normal_one_and_never_a_point():
    values = np.arange(1000) % 7
    mean = Mean.of_games(1000, int(values.sum()), int((values**2).sum()))
    assert (mean.low, mean.high) == pytest.approx(norm.interval(0.95, values.mean(), sem(values)))
    assert str(mean) == "3.00 (2.87 to 3.12)"
    assert Mean.of_games(1000, 0, 0).high > 0.003
