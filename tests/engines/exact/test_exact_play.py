"""The exact engine's own corners under play: its shortcuts, its ties, and what it tells of `best`."""

from dataclasses import replace
from itertools import product
from math import comb
from random import Random

import pytest

from pipeline.answers.best_play import commonest_spots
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


def listening(random):
    """A deck in which cards that the goal no longer needs may still be heard of, or come back."""
    heard = [
        {"event": "drawn", "of": '"B"', "does": "draw(1)", "once": True},
        {"event": "discarded", "of": '"B"', "does": "draw(1)"},
        {"event": "discarded", "of": "all", "does": "mill(1)"},
        {"event": "cast", "of": '"Y"', "does": "mill(2)"},
        {"event": "upkeep", "does": 'mill(1, to="exile")'},
    ]
    own = [
        {"event": "drawn", "does": "mill(2)"},
        {"event": "discarded", "does": "draw(1)"},
        {"event": "cast", "of": '"Y"', "zone": "graveyard", "does": "draw(1)"},
        {"event": "end", "zone": "graveyard", "does": 'move_itself(from="graveyard", to="hand")'},
    ]
    steps = ["mill(2); draw(did - 1)", "draw(1); discard(1, may=true)", 'mill(2, to="exile"); draw(1)']
    steps += ['mill(2); search(1, "A" or "B", from="graveyard")', 'discard(1); look(2, rest="graveyard")']
    again = {"name": "again", "from": ["graveyard"], "goes_to": "exile", "does": "draw(1)", "when": 'not has("A")'}
    cards = deck(
        card("A", 2),
        card("B", 3, triggers=random.sample(own, random.choice([0, 1]))),
        card("X", 1, triggers=[random.choice(heard)]),
        card("Y", 2, "spell", does=random.choice(steps), modes=random.choice([[], [again]])),
        size=13,
    )
    goals = ['has("A") and has("B")', 'count("A") >= 2 and has("B")', 'has("A") and drawn("B")']
    goals += ['has("A") and (in_graveyard("B") or has("B"))', 'in_exile("B") or count("A") >= 2 and played("Y")']
    play = random.choice(["best", ["True", "mode()"], ['card("X")', 'card("Y") and not played("Y")']])
    return ask(cards, "yugioh", random.choice(goals), 2, play=play)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(12))
@pytest.mark.parametrize("generate", [thinning, listening])
def test_pooling_idle_cards_and_leaving_cards_unseen_change_no_answer(generate, seed, monkeypatch):
    case = generate(Random(seed))
    quick = solve(case.scenario())
    monkeypatch.setattr(IdleCards, "pooled", lambda self, states, turn: states)
    monkeypatch.setattr(Board, "may_leave_unseen", lambda self, place: False)
    plain = solve(case.scenario())
    assert quick.probabilities == pytest.approx(plain.probabilities, abs=1e-9)
    means = [[sum(n * p for n, p in turn.items()) for turn in odds.distributions] for odds in (quick, plain)]
    assert sum(means[0]) == pytest.approx(sum(means[1]), abs=1e-9)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("generate", [thinning, listening])
def test_real_games_can_follow_a_policy_that_pools_idle_cards(generate, seed):
    check_simulator(generate(Random(seed)).but(play="best"), None, trials=20_000)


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


def told(case):
    scenario = case.scenario()
    return [row[-1] for row in commonest_spots(scenario, solve(scenario).spots).rows]


def test_best_tells_of_declining_a_step():
    cards = [card("A"), card("Gamble", does='search(1, "A"); mill(5, may=true)')]
    case = from_hand(cards, "yugioh", 'has("A") and not gone()', ["Gamble"], play="best")
    assert told(case)[-1].endswith(": decline to mill (100.0%), rather than mill (0.0%).")


def test_best_tells_of_stopping_early():
    cards = [card("A", 3), card("Tutor", does='search(3, "A", may=true)')]
    case = from_hand(cards, "yugioh", 'count("A") == 1', ["Tutor"], play="best")
    assert told(case)[-1].endswith(": take no more (100.0%), rather than take A (0.0%).")


def test_best_tells_which_pokemon_to_start_with():
    cards = deck(card("Ace", 4, "basic"), card("Wall", 4, "basic"), size=20)
    [line] = told(ask(cards, "pokemon", 'in_hand("Ace")', 0, play="best"))
    assert line.endswith(": start with Wall (100.0%), rather than start with Ace (0.0%).")


def test_a_step_or_a_word_of_life_is_refused_by_name():
    pact = card("Pact", 2, cost=1, does="lose_life(3)")
    with pytest.raises(OutOfReach, match='the step lose_life, as "Pact" has it'):
        from_hand([LAND, pact], "magic", 'played("Pact")', ["Pact"]).exact()
    with pytest.raises(OutOfReach, match="the word life"):
        from_hand([LAND], "magic", "life >= 20", ["Land"]).exact()


@pytest.mark.parametrize(
    ("of_step", "of_listener", "named"),
    [
        ({"verb": "explore"}, {}, "the step explore"),
        ({"flags": frozenset({"twice"})}, {}, "mill with twice"),
        ({"to": "bench"}, {}, 'the place "bench"'),
        ({}, {"event": "attacks"}, "the event attacks"),
        ({}, {"zone": "exile"}, "a trigger from the exile"),
    ],
)
def test_what_the_language_may_gain_is_refused_and_never_skipped(of_step, of_listener, named):
    scenario = from_hand([card("Scout", enters="mill(1)")], "yugioh", "gone()", ["Scout"]).scenario()
    [listener] = scenario.play.listeners
    listener = replace(listener, steps=(replace(listener.steps[0], **of_step),), **of_listener)
    with pytest.raises(OutOfReach, match=named):
        solve(replace(scenario, play=replace(scenario.play, listeners=(listener,))))


def test_a_copy_that_can_no_longer_be_told_from_others_is_refused_not_guessed():
    does = 'search(1, "Ghoul", from="graveyard"); move_itself(from="graveyard", to="exile")'
    cards = deck(card("Ghoul", 2, use={"leaves": True, "does": does}), size=20)

    def exiled(graveyard):
        start = {"turn": 1, "hand": [], "played": ["Ghoul"], "graveyard": graveyard}
        return ask(cards, "yugioh", "in_exile()", 1, play=["using"], start=start).exact()

    assert exiled([]) == [0]
    with pytest.raises(OutOfReach, match="which of several copies"):
        exiled(["Ghoul"])


def test_triggers_that_multiply_are_cut_short():
    echo = card("Echo", 3, triggers=[{"event": "used", "of": "all", "does": "mill(0)"}] * 40, use={"does": "mill(1)"})
    case = from_hand([echo], "yugioh", None, [], play=["using"], played=["Echo"] * 3, measure="used()")
    odds = solve(case.scenario())
    assert (odds.distributions, odds.cut_short) == (({2: 1},), 1)


def test_copies_that_tap_for_a_use_can_be_untapped_again_and_again():
    rock = card("Rock", 2, provides="C", use={"does": "mill(1)", "taps": True, "repeats": True})
    cards = [rock, card("Twiddle", 3, "instant", cost=1, does='untap(2, "Rock")')]
    case = from_hand(cards, "magic", None, ["Twiddle"] * 3, play="best", played=["Rock"] * 2, measure="used()")
    assert solve(case.scenario()).distributions == (pytest.approx({5: 1}),)
