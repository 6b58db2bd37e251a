from math import comb

import numpy as np
import pytest
from scipy import stats

from pipeline.report.statistics.binomial import at_least, at_most, usual_shares, usual_spread


def arrays(*numbers):
    return [np.array([number], dtype=float) for number in numbers]


@pytest.mark.parametrize("chance", [0, 1e-4, 0.3, 0.999, 1])
def test_tails_are_sums_of_the_formula(chance):
    each = [comb(12, hits) * chance**hits * (1 - chance) ** (12 - hits) for hits in range(13)]
    for hits in range(-1, 14):
        assert at_most(*arrays(hits, 12, chance)) == pytest.approx(sum(each[: hits + 1]), rel=1e-9, abs=0)
        assert at_least(*arrays(hits, 12, chance)) == pytest.approx(sum(each[max(hits, 0) :]), rel=1e-9, abs=0)


@pytest.mark.parametrize("games", [1, 10, 75, 3000, 10**10])
@pytest.mark.parametrize("chance", [1e-6, 0.02, 0.67, 0.9995])
def test_the_band_of_estimates_runs_between_binomial_quantiles(games, chance):
    low, high = usual_shares(*arrays(games, chance))
    assert [round(low[0] * games), round(high[0] * games)] == list(stats.binom.ppf([0.025, 0.975], games, chance))


def test_certain_odds_have_bands_of_no_width():
    for chance in (0, 1):
        assert usual_shares(*arrays(50, chance)) == (chance, chance)
        assert usual_spread(*arrays(50, chance, 30)) == (0, 0)


def test_with_many_games_the_band_of_spreads_is_chi_square():
    expected = np.sqrt(stats.chi2.ppf([0.025, 0.975], 29) / 29)
    assert np.ravel(usual_spread(*arrays(10**6, 0.4, 30))) == pytest.approx(expected, rel=1e-4)


@pytest.mark.parametrize("iterations", [2, 5, 30])
@pytest.mark.parametrize(("games", "chance"), [(10, 0.5), (10, 0.02), (100, 0.01), (100, 0.999), (1000, 0.67)])
def test_the_band_of_spreads_holds_most_of_them_even_for_few_games_and_rare_goals(games, chance, iterations):
    hits = np.random.default_rng(0).binomial(games, chance, (20_000, iterations))
    ratios = hits.std(axis=1, ddof=1) / np.sqrt(games * chance * (1 - chance))
    low, high = usual_spread(*arrays(games, chance, iterations))
    assert ((low <= ratios) & (ratios <= high)).mean() > 0.92
