"""The exact engine's own corners under play: its shortcuts, its ties, and what it tells of `best`."""

from itertools import product
from math import comb
from random import Random

import pytest

from pipeline.engines.exact import OutOfReach, choice_for, decisions, solve
from pipeline.engines.exact.play.board import Board
from pipeline.engines.exact.play.idle import IdleCards
from pipeline.engines.policy import DONE, NO_NODE, STOP
from tests.engines.case import ask, card, deck
from tests.engines.compare import check_simulator

LAND = card("Land", 8, "land", provides="C")
LOOP = card("Loop", 1, leaves=True, does='search(1, "Loop", from="gone")')


def kind_of(scenario, name):
    return next(number for number, kind in enumerate(scenario.kinds) if name in dict(kind.cards))


def from_hand(cards, game, goal, hand, turns=1, play=("True",), size=20, played=(), **keys):
    start = {"turn": 1, "hand": list(hand), "played": list(played)}
    return ask(deck(*cards, size=size), game, goal, turns, play=play, start=start, **keys)


def thinning(random):
    """A deck in which cards stop mattering, and in which unseen cards are later searched for."""
    steps = ["mill(3); draw(1)", "look(3)", "draw(2); discard(1)", "scry(2); draw(1)", 'look(2, rest="deck")']
    steps += ['search(1, "A" or "B")', 'draw(1); discard(1, to="under")', 'mill(1); look(2, to="top", rest="gone")']
    whens = ["True", 'not this_turn("X" or "Y")', 'not has("A")', "turn == 1", 'not played("X")']
    spells = [card(name, 2, does=random.choice(steps), when=random.choice(whens)) for name in "XY"]
    cards = deck(card("A", 2, "basic"), card("B", 3, "basic"), *spells, size=random.choice([14, 16]))
    goals = ['has("A") and has("B")', 'count("A") >= 2 or count("B") >= 3', 'has("A") and count("B") == 1']
    asked = [{"goal": goal} for goal in goals] + [{"measure": 'has("A") + (count("B") >= 2)'}]
    choices = ['card("A") and not has("A")', 'card("B") and count("B") < 2', 'card("X") and turn == 1']
    return ask(
        cards,
        random.choice(["yugioh", "yugioh", "pokemon"]),
        turns=random.choice([1, 2]),
        play=random.choice(["best", ["True"], ['card("X") and not has("B")', 'card("Y")']]),
        take=random.sample(choices, random.choice([0, 1, 2])),
        **random.choice(asked),
    )


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(12))
def test_pooling_idle_cards_and_leaving_cards_unseen_change_no_answer(seed, monkeypatch):
    case = thinning(Random(seed))
    quick = solve(case.scenario())
    monkeypatch.setattr(IdleCards, "pooled", lambda self, states, turn: states)
    monkeypatch.setattr(Board, "may_leave_unseen", lambda self, place: False)
    plain = solve(case.scenario())
    assert quick.probabilities == pytest.approx(plain.probabilities, abs=1e-9)
    means = [[sum(n * p for n, p in turn.items()) for turn in odds.distributions] for odds in (quick, plain)]
    assert sum(means[0]) == pytest.approx(sum(means[1]), abs=1e-9)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(4))
def test_real_games_can_follow_a_policy_that_pools_idle_cards(seed):
    check_simulator(thinning(Random(seed)).but(play="best"), None, trials=20_000)


def test_a_mill_of_ten_fits_a_small_budget_once_most_cards_are_idle():
    desires = card("Desires", 3, does="mill(10); draw(2)", when='not this_turn("Desires")')
    cards = deck(card("A", 6), card("B", 6), card("C", 6), desires, size=40)
    case = ask(cards, "yugioh", 'has("A") and has("B") and has("C")', 1, play="best")
    by_rule = case.but(play=["True"]).exact()
    assert solve(case.scenario(), 400_000).probabilities == pytest.approx(by_rule)


@pytest.mark.slow
def test_an_endless_chain_stops_after_200_actions_and_its_chance_is_given():
    case = ask(deck(LOOP, size=20), "yugioh", turns=1, measure="this_turn()", from_turn=1, play=["True"])
    odds = solve(case.scenario())
    assert odds.distributions == (pytest.approx({0: 0.75, 200: 0.25}),)
    assert odds.cut_short == pytest.approx(0.25)


@pytest.mark.slow
def test_best_does_not_begin_a_chain_that_gains_nothing():
    odds = solve(from_hand([LOOP, card("A")], "yugioh", 'has("A")', ["Loop"], play="best").scenario())
    assert (odds.probabilities, odds.cut_short) == ((0,), 0)
    assert odds.policy.play.first_nodes.tolist() == [DONE]


def test_between_equal_plays_best_meets_the_goal_sooner():
    cards = [card("A"), card("Tutor", does='search(1, "A")')]
    assert from_hand(cards, "yugioh", 'has("A")', ["Tutor"], turns=3, play="best").exact() == pytest.approx([1, 1, 1])


def test_best_makes_a_negative_total_highest_by_doing_nothing():
    case = from_hand([card("Draw", 9, does="draw(2)")], "yugioh", None, ["Draw"], 2, "best", measure="-in_hand()")
    assert solve(case.scenario()).distributions == (pytest.approx({-1: 1}), pytest.approx({-2: 1}))


@pytest.mark.parametrize(
    ("played", "hand", "uses"),
    [
        (["Rock"], ["Rock"], 1),  # the old one paid for the new one
        (["Land"], ["Rock", "Rock"], 1),  # the first new one paid for the second
        (["Land", "Land"], ["Rock", "Rock"], 2),
        (["Land", "Rock"], ["Rock", "Rock"], 2),
    ],
)
def test_a_copy_is_tapped_for_its_use_only_if_its_own_mana_can_be_spared(played, hand, uses):
    rock = card("Rock", 3, cost=1, provides="C", use={"does": "mill(1)", "taps": True})
    case = from_hand([LAND, rock], "magic", None, hand, play=["not using", "using"], played=played, measure="used()")
    assert solve(case.scenario()).distributions == (pytest.approx({uses: 1}),)


def test_more_new_copies_that_tap_than_are_followed_is_refused_not_guessed():
    rock = card("Rock", 5, cost=1, provides="C", use={"does": "mill(1)", "taps": True})
    case = from_hand([LAND, rock], "magic", None, ["Rock"] * 5, play=["True"], played=["Land"], measure="used()")
    with pytest.raises(OutOfReach, match="limit of 4 copies"):
        solve(case.scenario())


def test_the_spots_of_best_give_each_option_its_odds():
    once = 'not this_turn("Pot" or "Greed")'
    cards = [card("A", 4), card("Pot", does="look(6)", when=once), card("Greed", does="draw(2)", when=once)]
    scenario = from_hand(cards, "yugioh", 'has("A")', ["Pot", "Greed"], play="best").scenario()
    first, *later = solve(scenario).spots
    pot, greed = ([a.kind for a in scenario.play.actions].index(kind_of(scenario, name)) for name in ("Pot", "Greed"))
    assert (first.chance, first.turn, first.about, first.chosen) == (pytest.approx(1), 1, "action", pot)
    assert first.hand[kind_of(scenario, "Pot")] == first.hand[kind_of(scenario, "Greed")] == 1
    odds = {pot: 1 - comb(14, 6) / comb(18, 6), greed: 1 - comb(14, 2) / comb(18, 2), STOP: 0}
    assert [option for option, _ in first.options] == list(odds)
    assert dict(first.options) == pytest.approx(odds)
    assert {(spot.about, spot.chosen) for spot in later} == {("look", kind_of(scenario, "A"))}
    assert sum(spot.chance for spot in later) == pytest.approx(odds[pot])


def test_the_policy_is_told_each_card_of_a_look_and_then_takes_the_one_that_wins():
    cards = [card("A", 4), card("Peek", does="look(2)")]
    scenario = from_hand(cards, "yugioh", 'has("A")', ["Peek"], play="best").scenario()
    policy, a, blank = solve(scenario).policy.play, kind_of(scenario, "A"), kind_of(scenario, "")
    for seen in set(product([a, blank], repeat=2)) - {(blank, blank)}:
        node = policy.first_nodes[0]
        assert policy.decides[node]
        node = policy.after[node, 0]
        for kind in seen:
            assert not policy.decides[node]
            node = policy.after[node, kind]
        assert policy.decides[node]
        assert (policy.after[node, a], policy.after[node, blank]) == (DONE, NO_NODE)


@pytest.mark.parametrize("play", ["best", ['card("Giant")', 'card("Growth")']])
def test_the_best_mulligan_knows_how_the_cards_will_be_played(play):
    cards = deck(card("Growth", 2, cost=2, provides=1, tapped=True), card("Giant", 2, cost=4), size=30)
    scenario = ask(cards, "hearthstone", 'played("Giant")', 3, mulligan="best", play=play).scenario()
    [decision] = decisions(scenario)
    mean = decision.reach @ decision.choice.odds[decision.choice.chosen]
    assert mean == pytest.approx(solve(scenario).probabilities[-1])
    growth, blank = kind_of(scenario, "Growth"), kind_of(scenario, "")
    choice = choice_for(scenario, [(growth, "Growth"), (growth, "Growth"), (blank, "")], 0, [])
    thrown = choice.actions[choice.chosen[0]]
    assert (thrown[growth], thrown[blank]) == (1, 1)
