from math import comb

import pytest

from pipeline.answers.figures import wilson
from tests.report.synthetic import Made


def holds(hits, games, chance):
    low, high = wilson(hits, games)
    return low <= chance <= high


@pytest.mark.parametrize("chance", [0.017, 0.3, 0.67])
def test_coverage_is_counted_and_expected_as_brute_force_would(summary, chance):
    found = summary([Made((chance,))], trials=[10], iterations=200)
    due = sum(comb(10, k) * chance**k * (1 - chance) ** (10 - k) for k in range(11) if holds(k, 10, chance))
    assert found.coverage["expected"].item() == pytest.approx(200 * due)
    assert found.coverage["covered"].item() == sum(holds(hits, 10, chance) for hits in found.cells["hits"])
    assert abs(due - 0.95) > 0.005


def test_intervals_that_cannot_miss_or_cannot_be_judged_are_left_out(summary):
    grid = [Made((0,)), Made((1,)), Made(exact="unsolved"), Made(given=1e-12), Made()]
    assert summary(grid).coverage["intervals"].to_list() == [8, 8, 8]
