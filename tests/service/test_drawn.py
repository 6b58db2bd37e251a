"""drawn() without play: the cards of the turns' draws, in each way that an engine has to an answer."""

from math import comb

import pytest

import deckodds

CARDS = """size: 40
cards:
  - {name: Field, count: 14, tags: [land, power, basic], provides: G}
  - {name: Bolt, count: 4, cost: 1}
  - {name: Ogre, count: 3, cost: 4}
"""
SMALL = CARDS.replace("40", "22")


def any_of(outs, cards, draws):
    return 1 - comb(cards - outs, draws) / comb(cards, draws)


@pytest.mark.parametrize("engine", ["exact", "simulate"])
def test_outs_are_counted_apart_from_the_copies_that_are_held(engine):
    start = {"turn": 3, "hand": ["Bolt", "Field"], "graveyard": ["Bolt"], "exile": ["Ogre"]}
    found = deckodds.ask(CARDS, "magic", goal='drawn("Bolt") >= 1', turns=6, start=start, engine=engine)
    expected, margin = [any_of(2, 36, draws) for draws in range(4)], 2e-3 if engine == "simulate" else 1e-12
    assert [turn.probability for turn in found.turns] == pytest.approx(expected, abs=margin)


@pytest.mark.parametrize("engine", ["exact", "simulate"])
def test_no_card_of_the_first_hand_or_of_a_mulligan_is_drawn(engine):
    keys = {"mulligan": 'drawn() > 0 or not card("Bolt")', "turns": 2, "engine": engine, "trials": 5000}
    assert [turn.mean for turn in deckodds.ask(CARDS, "hearthstone", measure="drawn()", **keys).turns] == pytest.approx(
        [0, 1, 2]
    )
    found = deckodds.ask(CARDS, "hearthstone", goal="drawn() >= 1", from_turn=-1, **keys)
    assert [turn.probability for turn in found.turns] == pytest.approx([0, 0, 1, 1])


def test_a_plain_deal_draws_from_the_whole_deck_as_far_as_anyone_knows():
    found = deckodds.ask(CARDS, "magic", goal='drawn("Bolt")', turns=5, engine="exact")
    assert found.probability == pytest.approx(any_of(4, 40, 4))


def test_the_best_mulligan_for_an_out_sends_it_back():
    found = deckodds.ask(CARDS, "hearthstone", goal='drawn("Bolt")', turns=3, mulligan="best", engine="exact")
    plain = deckodds.ask(CARDS, "hearthstone", goal='drawn("Bolt")', turns=3, mulligan='card("Bolt")')
    assert found.probability >= plain.probability > any_of(4, 40, 3)


LANDS = 'mulligans < 2 and not 2 <= count("land") <= 4'
QUESTIONS = [
    ("magic", CARDS, {"goal": 'drawn("land") >= 2 and count("land") >= 4', "mulligan": LANDS}),
    ("magic", CARDS, {"goal": 'count("land") - drawn("land") == 3 and drawn("Bolt") == 0', "mulligan": LANDS}),
    ("magic", CARDS, {"goal": 'has("Bolt") and has("Ogre")', "given": 'drawn("land") <= 1', "mulligan": LANDS}),
    ("magic", CARDS, {"goal": 'has("Ogre") and drawn("land") >= 2', "mulligan": "best"}),
    ("magic", CARDS, {"measure": 'drawn("land") - 2 * drawn("Bolt") + has("Ogre")', "mulligan": "best"}),
    ("magic", SMALL, {"goal": 'drawn("Ogre") >= 2', "mulligan": "mulligans < 2", "turns": 18}),
    ("hearthstone", CARDS, {"goal": 'card("Ogre") and drawn("Bolt") >= 1', "mulligan": "best"}),
    ("gods_unchained", CARDS, {"goal": 'drawn("Bolt") > drawn("Ogre")', "mulligan": 'card("Bolt")'}),
    ("pokemon", CARDS, {"goal": 'drawn("Bolt") + prized("Bolt") >= 2'}),
    ("riftbound", CARDS, {"goal": 'drawn("Bolt") and has("Ogre")', "mulligan": "best"}),
    ("altered", CARDS, {"goal": 'card("Ogre") and drawn("land") >= 3'}),
    ("flesh_and_blood", CARDS, {"goal": 'drawn("Bolt")', "start": {"turn": 1, "hand": ["Bolt"], "top": ["Ogre"]}}),
]


@pytest.mark.parametrize(("ruleset", "cards", "keys"), QUESTIONS)
def test_the_engines_agree(ruleset, cards, keys):
    exact, dealt = (deckodds.ask(cards, ruleset, **{"turns": 4} | keys, engine=each) for each in ("exact", "simulate"))
    figure, margin = ("mean", 0.01) if "measure" in keys else ("probability", 0.003)
    expected = [getattr(turn, figure) for turn in exact.turns]
    assert [getattr(turn, figure) for turn in dealt.turns] == pytest.approx(expected, abs=margin)
    assert expected[-1] != 0


def test_tuning_scores_each_list_as_odds_does():
    keys = {"goal": 'drawn("Bolt") == 1 and count("land") >= 3', "turns": 4, "mulligan": LANDS, "seat": "first"}
    tuned = deckodds.tune(CARDS, "magic", vary={"Bolt": range(1, 16)}, **keys).to_dict()
    every = deckodds.odds(CARDS, "magic", vary={"Bolt": range(1, 16)}, **keys).results
    assert tuned["best"]["score"] == pytest.approx(max(each.answer for each in every))
