"""Lists that are dealt beside each other see the same luck, and each still has its own odds."""

from dataclasses import replace

import numpy as np
import pytest

from pipeline.engines.exact import solve
from pipeline.engines.simulate import BLOCK_GAMES, Dealer
from pipeline.engines.simulate.lanes.piles import slots_beside
from tests.engines.agreement import plausible
from tests.engines.case import ask, card, deck, ruleset

GAMES = range(40_000)
CARDS = deck(card("A", 4, cost=1, does="draw(1)"), card("B", 6), card("Land", 20, "land", provides="G"), size=60)
GOAL = 'has("A") and has("B") and count("land") >= 3'
GUARANTEE = {"mechanism": "redraw", "times": 1, "free": 1, "guarantee": {"tag": "land", "counts": [2, 3]}}
CASES = {
    "London": ask(CARDS, "magic", GOAL, 4, mulligan='mulligans < 2 and count("land") < 2', given='count("B") < 3'),
    "replace": ask(CARDS, ruleset(7, {"mechanism": "replace"}), GOAL, 4, mulligan='card("land") and kept("land") > 2'),
    "guarantee": ask(CARDS, ruleset(7, GUARANTEE), GOAL, 4, mulligan='count("land") < 2'),
    "re-deal": ask(CARDS, ruleset(7, redeal_until='has("land")', prizes=3), GOAL, 4),
    "start": ask(CARDS, "magic", GOAL, 7, start={"turn": 2, "hand": ["Land"], "gone": ["A", "B"], "top": ["Land"]}),
    "play": ask(CARDS, "magic", GOAL, 4, mulligan='mulligans < 1 and count("land") < 2', play=["True"]),
}


def changed(scenario, **changes):
    kinds = [replace(kind, count=kind.count + changes.get(kind.cards[0][0], 0)) for kind in scenario.kinds]
    return replace(scenario, id="another", kinds=tuple(kinds))


def test_a_new_card_takes_the_slot_of_one_that_went():
    assert slots_beside([1, 2, 2], [2, 2, 1]) == [0, 2, 1, 1, 2]
    assert slots_beside([3, 2, 0], [2, 1, 1]) == [0, 0, 1, 0, 1]
    assert slots_beside([0, 2], [2, 1]) == [1, 1]


@pytest.mark.parametrize("name", CASES)
def test_a_changed_card_changes_few_games_and_each_list_keeps_its_odds(name):
    one = CASES[name].scenario()
    other = changed(one, A=-1, Land=1)
    a, b = (Dealer(each, beside=one.counts).scores("luck", GAMES) for each in (one, other))
    assert 0 < np.var(a.score - b.score) < (a.score.var() + b.score.var()) / 5
    for scores, answer in [(a, solve(one)), (b, solve(other))]:
        assert plausible(scores.counted.sum(), len(GAMES), min(1, answer.given_probability))
        assert plausible(scores.score[scores.counted].sum(), scores.counted.sum(), answer.probabilities[-1])


@pytest.mark.parametrize("name", ["London", "play"])
def test_a_game_depends_only_on_its_stream_and_number(name):
    scenario = CASES[name].scenario()
    dealer, first = Dealer(scenario, beside=scenario.counts), BLOCK_GAMES - 1000
    whole = dealer.scores("luck", range(first, first + 2000)).score
    again = Dealer(changed(scenario), beside=scenario.counts).scores("luck", range(first + 777, first + 1501)).score
    assert (whole[777:1501] == again).all()
    assert (whole != dealer.scores("other luck", range(first, first + 2000)).score).mean() > 0.3


def test_the_score_of_a_measure_is_its_total():
    scenario = CASES["play"].but(goal=None, measure="turn - 7").scenario()
    assert set(Dealer(scenario, beside=scenario.counts).scores("luck", range(300)).score) == {-7 - 6 - 5 - 4 - 3}
