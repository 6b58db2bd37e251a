"""What can be said of a question without answering it: its words, and whether it can lapse."""

import pytest

from pipeline.rules.lasting_goals import can_stop_holding
from pipeline.rules.words import always_zero, cards_matching, words_used
from tests.engines.case import ask, card, deck

CARDS = deck(
    card("A", 4, "basic", 1),
    card("Forest", 9, "land", None, "G"),
    card("Loot", 2, "", 1, does="draw(1); discard(1)"),
    card("Ritual", 2, "", 1, does='add("GG")'),
    size=40,
    commanders=[card("Boss", cost=2)],
)


def test_the_words_of_a_rule():
    assert words_used('turn > 1 and can_pay("has")') == {"turn", "can_pay"}
    assert words_used("best") == words_used(None) == set()


@pytest.mark.parametrize(
    ("game", "keys", "zero"),
    [
        ("pokemon", {}, {"mulligans", "played"}),
        ("eternal", {"mulligan": "True", "play": []}, set()),
        ("magic", {"play": []}, {"mulligans", "redeals"}),
        ("eternal", {"mulligan": "True", "start": {"turn": 1}}, {"mulligans", "redeals"}),
    ],
)
def test_words_that_can_only_be_zero(game, keys, zero):
    case = ask(CARDS, game, "mulligans + redeals + played() > 0", **keys)
    assert always_zero(case.ruleset, case.question).keys() == zero


@pytest.mark.parametrize(("keys", "zero"), [({}, {"used", "gone", "in_play"}), ({"start": {"turn": 1}}, {"used"})])
def test_counts_that_only_play_or_a_start_can_raise(keys, zero):
    case = ask(CARDS, "magic", "used() + gone() + in_play() + drawn() + in_hand() + in_deck() > 0", **keys)
    assert always_zero(case.ruleset, case.question).keys() == zero


def test_how_many_cards_match_each_word():
    goal = 'has("a" or "LAND") and can_pay("G") and played("commander")'
    case = ask(CARDS, "magic", goal, mulligan="best", play=['card("land")', 'card("Loot")'])
    assert cards_matching(CARDS, case.ruleset, case.question) == {"a": 4, "LAND": 9, "commander": 1, "Loot": 2}


@pytest.mark.parametrize(
    ("goal", "keys", "lapses"),
    [
        ('has("A") and count("land") >= 2 and can_pay("G")', {}, False),
        ('not count("A") < 2', {}, False),
        ('in_deck("A") < 3', {}, False),
        ('turn == 3 and not has("A")', {}, False),
        ('has("A")', {"from_turn": -1}, False),
        ('has("A")', {"from_turn": -1, "mulligan": "mulligans < 1"}, True),
        ('has("A") and not has("Loot")', {}, True),
        ('count("A") == 1', {}, True),
        ('turn == 2 and has("A")', {}, True),
        ('count("land") >= turn', {}, True),
        ('card("A")', {"from_turn": 1}, True),
        ('has("A")', {"play": ['card("land" or "A")']}, False),
        ('has("A")', {"play": ["True"]}, True),
        ('played("Boss")', {"play": ["True"]}, False),
        ('in_hand("A")', {"play": ['card("land" or "A")']}, True),
        ('this_turn("A")', {"play": ["True"]}, True),
        ('can_cast("2")', {"play": ['card("land")']}, False),
        ('can_cast("2")', {"play": ['card("land" or "Ritual")']}, True),
    ],
)
def test_whether_a_goal_can_stop_being_true(goal, keys, lapses):
    assert can_stop_holding(ask(CARDS, "magic", goal, 3, **keys).scenario()) is lapses
