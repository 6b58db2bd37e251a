import pytest
from scipy.stats import binomtest

from pipeline.answers.figures import interval, percent


@pytest.mark.parametrize(("hits", "games"), [(0, 10), (1, 10), (10, 10), (670, 1000), (3, 10**9)])
def test_the_interval_is_wilsons(hits, games):
    assert interval(hits, games) == pytest.approx(tuple(binomtest(hits, games).proportion_ci(method="wilson")))


def test_only_the_impossible_reads_as_0_and_only_the_certain_as_100():
    shown = [percent(chance) for chance in (0, 1e-7, 0.41351, 1 - 1e-7, 1 - 2e-16, 1)]
    assert shown == ["0.00%", "<0.01%", "41.35%", ">99.99%", "100.00%", "100.00%"]
