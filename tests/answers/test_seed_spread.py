import numpy as np
import pytest

from pipeline.answers.figures import Mean, interval
from pipeline.answers.seed_spread import PilotScore, pool_pilots

GAMES = 2000


def scores(*hits):
    return [PilotScore.of_hits(GAMES, each) for each in hits]


def coverage(decks, pilots, seed_sd, grids):
    """Return how often the interval holds the truth, and how often that of the games alone does."""
    random, held = np.random.default_rng(0), []
    for _ in range(grids):
        truths = random.uniform(0.3, 0.7, decks)
        spreads = seed_sd * random.lognormal(0, 0.7, (decks, 1))
        hits = random.binomial(GAMES, (truths[:, None] + spreads * random.normal(size=(decks, pilots))).clip(0, 1))
        for truth, own, pooled in zip(truths, hits, pool_pilots([scores(*row) for row in hits.tolist()]), strict=True):
            low, high = interval(own.sum(), pilots * GAMES)
            held.append((pooled.figure.low <= truth <= pooled.figure.high, low <= truth <= high))
    return np.mean(held, axis=0)


@pytest.mark.parametrize(("decks", "pilots", "least"), [(30, 2, 0.94), (30, 3, 0.94), (1, 3, 0.91), (1, 2, 0.87)])
def test_the_interval_holds_the_truth_where_that_of_the_games_alone_does_not(decks, pilots, least):
    ours, of_games = coverage(decks, pilots, 0.015, 1200 // decks)
    assert least < ours < 0.99
    assert of_games < 0.8


def test_pilots_that_do_not_differ_cost_little_width():
    assert 0.94 < coverage(30, 2, 0, 40)[0] < 0.985


def test_one_pilot_has_the_interval_of_its_games_and_no_known_spread():
    share, none = pool_pilots([scores(700), [PilotScore.of_hits(0, 0)]])
    assert share.figure[1:] == pytest.approx(interval(700, GAMES))
    assert (share.seed_sd, share.floor, none) == (None, None, None)
    [total], mean = pool_pilots([[PilotScore.of_totals(100, 450, 2300)]]), Mean.of_games(100, 450, 2300)
    assert total.figure == pytest.approx((mean.mean, mean.low, mean.high))


def test_more_games_do_not_shrink_what_the_seeds_add():
    [few], [many] = (pool_pilots([[PilotScore(n, mean, 4.0) for mean in (9, 10, 11)]]) for n in (1000, 10**6))
    assert many.seed_sd == pytest.approx(1, rel=0.01)
    assert many.figure.high - 10 == pytest.approx(many.floor, rel=0.01) == pytest.approx(few.floor, rel=0.01)


def test_the_figure_is_that_of_all_the_games_and_no_hits_prove_no_certainty():
    uneven, never = pool_pilots([[PilotScore.of_hits(100, 10), PilotScore.of_hits(300, 90)], scores(0, 0)])
    assert uneven.figure.value == pytest.approx(100 / 400)
    assert never.figure.low == never.figure.value == 0 < never.figure.high
