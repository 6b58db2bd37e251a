"""The random streams: repeatable, indifferent to how the work is split, and independent of each other."""

import subprocess
import sys
from itertools import combinations, pairwise
from pathlib import Path

import numpy as np
import pytest
from scipy.stats import chi2, norm

from pipeline.engines.simulate import BLOCK_GAMES, Counts, sample_games
from pipeline.engines.simulate.processor import this_processor
from pipeline.version import ENGINE_VERSION, PLAY_ENGINE_VERSION
from tests.engines.agreement import FALSE_ALARM, plausible
from tests.engines.case import ask, card, deck, ruleset

CARDS = deck(card("A", 3), card("Power", 9, "power", provides="1F"), size=30, blank_copies=2)
GOAL = 'has("A") and count("power") >= 2'
REDRAW = {"mechanism": "redraw", "times": 2, "free": 1, "guarantee": {"tag": "power", "counts": [1, 2]}}
CASES = {
    "swap": ask(CARDS, ruleset(3, {"mechanism": "swap", "times": 3}), GOAL, mulligan='not card("A")'),
    "replace": ask(CARDS, ruleset(4, {"mechanism": "replace"}), GOAL, mulligan="best"),
    "redraw": ask(CARDS, ruleset(5, REDRAW), GOAL, mulligan='not has("A")', bottom=[True], given='count("power") < 4'),
    "prizes": ask(CARDS, ruleset(5, prizes=3, redeal_until='has("power")'), GOAL + ' and not prized("A")'),
    "can_cast": ask(CARDS, ruleset(5, payment="influence"), 'can_cast("2F")'),
}
SPELLS = deck(card("A", 3, cost=2, does="look(3)"), card("Land", 12, "land", provides="G"), card("B", 2), size=30)
PLAYED = ask(
    SPELLS, "magic", 'has("B")', 4, play=["True"], take=['card("B")'], mulligan='not has("land")', bottom=[True]
)
MEASURED = PLAYED.but(goal=None, measure="played_cost() - 3 * in_hand()", given='has("A")')


@pytest.mark.parametrize(
    "case", [*CASES.values(), *(pytest.param(each, marks=pytest.mark.slow) for each in (PLAYED, MEASURED))]
)
def test_blocks_add_up_to_the_cell_in_any_order_and_on_any_dealer(case):
    trials, dealer = 2 * BLOCK_GAMES + 1001, case.dealer()
    whole = dealer.deal(trials, 2)
    for parts in ([range(2, 3), range(2)], [range(1, 9), range(1)]):
        assert dealer.deal(trials, 2, parts[0]) + case.dealer().deal(trials, 2, parts[1]) == whole


@pytest.mark.parametrize("trials", [1, 127, 128, 129, BLOCK_GAMES + 1])
def test_exactly_the_games_asked_for_are_dealt(trials):
    assert CASES["swap"].but(goal="turn == 1").dealer().deal(trials) == Counts(trials, (0, trials, trials))


def scores(counts, odds):
    return np.array([(each.hits[-1] - each.games * odds) / (each.games * odds * (1 - odds)) ** 0.5 for each in counts])


def assert_binomial_spread(scores):
    assert FALSE_ALARM / 2 < chi2.cdf(np.sum(scores**2), len(scores)) < 1 - FALSE_ALARM / 2


def assert_uncorrelated(one, other):
    assert abs(np.corrcoef(one, other)[0, 1]) * len(one) ** 0.5 < norm.isf(FALSE_ALARM / 2)


@pytest.mark.parametrize("name", ["swap", "replace", "redraw", "prizes"])
def test_the_spread_across_iterations_is_binomial(name):
    # Games that leaned on their neighbours, in the same deal of the lanes or the next, would change the spread.
    dealer, odds = CASES[name].dealer(), CASES[name].exact()[-1]
    counts = [dealer.deal(1000, iteration) for iteration in range(1, 2001)]
    assert_binomial_spread(scores(counts, odds))
    assert plausible(sum(each.hits[-1] for each in counts), sum(each.games for each in counts), odds)


@pytest.mark.slow
def test_played_games_lean_neither_on_each_other_nor_on_their_openings():
    dealer, odds = PLAYED.dealer(), PLAYED.exact()[-1]
    counts = [dealer.deal(300, iteration) for iteration in range(1, 2001)]
    assert_binomial_spread(scores(counts, odds))
    assert plausible(sum(each.hits[-1] for each in counts), 300 * 2000, odds)


def test_iterations_trial_counts_and_seeds_share_no_games():
    case, rounds = CASES["swap"], range(1, 501)
    odds, dealer, reseeded = case.exact()[-1], case.dealer(), case.dealer(seed=1)
    series = [
        scores([dealer.deal(500, iteration) for iteration in rounds], odds),
        scores([dealer.deal(501, iteration) for iteration in rounds], odds),
        scores([reseeded.deal(500, iteration) for iteration in rounds], odds),
    ]
    for one, other in combinations(series, 2):
        assert_uncorrelated(one, other)
        assert_uncorrelated(one[1:], other[:-1])
    assert_uncorrelated(series[0][1:], series[0][:-1])


def test_the_blocks_of_a_cell_share_no_games():
    dealer, blocks = CASES["prizes"].dealer(), 100
    counts = [dealer.deal(blocks * BLOCK_GAMES, 1, range(*ends)) for ends in pairwise(range(blocks + 1))]
    assert len(set(counts)) == blocks
    assert_binomial_spread(scores(counts, CASES["prizes"].exact()[-1]))


def test_a_changed_stream_raises_the_engine_version():
    """Stored rows would mix with those of the new stream. If this fails, raise that version and pin it again."""
    hits = [case.dealer().deal(100_000).hits[-1] for case in CASES.values()]
    assert (ENGINE_VERSION, hits) == (1, [18531, 51185, 51317, 31922, 70168])
    assert (PLAY_ENGINE_VERSION, PLAYED.dealer().deal(20_000).hits[-1]) == (4, 13809)


# In each of these a mulligan or a re-deal is so rare that some groups of lanes take it, and others must catch up.
SELDOM = 'count("A") >= 2'
OPENER = deck(*CARDS.cards, card("Quest", 2), size=30, blank_copies=2, starts_in_hand=["Quest"])
UNEVEN = [
    ask(OPENER, ruleset(4, {"mechanism": "swap", "times": 3}), GOAL, mulligan=f'card("Quest" or "A") and {SELDOM}'),
    ask(CARDS, ruleset(3, {"mechanism": "swap", "times": 4, "bars": "offered"}), GOAL, mulligan='card("A")'),
    ask(CARDS, ruleset(3, {"mechanism": "swap", "times": 2}, redeal_until=f"not {SELDOM}"), GOAL, mulligan="best"),
    ask(CARDS, ruleset(3, {"mechanism": "replace"}), GOAL, mulligan=SELDOM),
    ask(CARDS, ruleset(3, {"mechanism": "redraw", "times": 2, "free": 0}), GOAL, mulligan=SELDOM, bottom=[True]),
    ask(CARDS, ruleset(4, REDRAW), GOAL, mulligan=SELDOM, bottom=[True]),
]


def test_groups_of_lanes_deal_the_games_that_all_would_in_step():
    """The numbers are those of a kernel that had no groups."""
    hits = [case.dealer().deal(100_000).hits[-1] for case in UNEVEN]
    events = [[len(game) for game in sample_games(case.scenario(), 128)] for case in UNEVEN if not case.is_best]
    assert (hits, [sum(lane * count for lane, count in enumerate(each)) for each in events]) == (
        [10718, 8619, 35883, 16391, 16313, 26038],
        [58373, 55916, 52112, 51637, 61929],
    )


@pytest.mark.slow
@pytest.mark.parametrize("widths", [(8, 32), (16, 64), (32, 128)])
def test_the_games_are_the_same_with_the_vectors_of_any_processor(widths, tmp_path, monkeypatch):
    if widths == this_processor().widths:
        pytest.skip("all other tests use these")
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path))
    script = (
        f"from pipeline.engines.simulate.processor import Processor; Processor.widths = {widths}\n"
        "from tests.engines.simulate import test_streams\n"
        "test_streams.test_groups_of_lanes_deal_the_games_that_all_would_in_step()"
    )
    subprocess.run([sys.executable, "-c", script], check=True, cwd=Path(__file__).parents[3])
