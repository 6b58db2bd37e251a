"""A game that starts in the middle, or with cards that are sure to be in the first hand."""

from dataclasses import replace

import pytest

from pipeline.engines.exact import solve
from pipeline.errors import InputError
from pipeline.rules.question import Question
from tests.engines.case import ask, card, deck, ruleset

FOREST, OGRE = card("Forest", 6, "land", None, "G"), card("Ogre", 3, "", "2G")
CARDS = deck(FOREST, OGRE, size=20, commanders=[card("Boss", cost="3G")], side=[card("Spare")])
START = {"turn": 2, "hand": ["Ogre", "Forest", "blank"], "played": {"Forest": 2, "Ogre": 1}, "gone": ["Forest"]}


def value_at_the_start(measure, **keys):
    [chances] = solve(ask(CARDS, "magic", measure=measure, turns=2, start=START, **keys).scenario()).distributions
    [value] = [value for value, chance in chances.items() if chance]
    return value


@pytest.mark.parametrize("play", [None, []])
@pytest.mark.parametrize(
    ("measure", "value"),
    [
        ('count("land")', 3),
        ('in_hand("land")', 1),
        ("in_hand()", 3),
        ('played("land")', 2),
        ("since_last_turn()", 3),
        ('gone("land")', 1),
        ('in_deck("land")', 2),
        ("in_deck()", 13),
        ("played_cost()", 3),
        ("distinct()", 2),
        ("this_turn() + used() + mulligans + redeals", 0),
        ('can_pay("Ogre") + 2 * can_pay("Boss")', 1),
    ],
)
def test_each_word_reads_the_start(measure, value, play):
    assert value_at_the_start(measure, play=play) == value


def test_a_list_may_count_its_copies():
    start = {"turn": 1, "hand": ["A", {"B": "2"}], "top": "C", "gone": {"D": 0}, "under": None}
    places = Question.check({"goal": "True", "turns": 1, "start": start}, "question").start.places
    assert places == {"hand": ("A", "B", "B"), "played": (), "gone": (), "exile": (), "top": ("C",), "under": ()}


@pytest.mark.parametrize(
    ("start", "message"),
    [
        ({"hand": {"Ogre": 2}, "gone": {"ogre": 2}}, r'start, gone: "ogre" is named more often .* \(3\)'),
        ({"hand": {"blank": 12}}, r'"blank" is named more often .* \(11\)'),
        ({"played": {"Boss": 2}}, '"Boss" is named more often'),
        ({"top": ["Orge"]}, 'Did you mean "Ogre"'),
        ({"hand": ["land"]}, 'is named "land"'),
        ({"hand": ["Spare"]}, "never drawn"),
        ({"hand": {"Ogre": "many"}}, "whole number"),
        ({"hand": {"blank": 600}, "gone": [{"blank": 600}, {"Ogre": 600}]}, "limit"),
        ({"hand": {"blank": 11}, "prizes": 10}, "10 prizes cannot be dealt from the 9"),
        ({"ink": 2}, "no ink"),
        ({"turn": 4}, "last turn's number"),
    ],
)
def test_a_bad_start_is_refused(start, message):
    with pytest.raises(InputError, match=message):
        ask(CARDS, "magic", "True", 3, start={"turn": 1} | start).scenario()


def test_a_real_card_called_blank_wins_over_the_padding():
    case = ask(deck(card("Blank", 1), size=10), "yugioh", 'has("Blank")', 1, start={"turn": 1, "hand": ["blank"]})
    assert case.exact() == [1]


def test_another_name_of_a_card_will_do_if_it_is_the_only_one():
    heroes = [replace(card(f"Robin - {title}", 2), aliases=frozenset({"robin"})) for title in ("Archer", "Outlaw")]
    keys = {"goal": 'count("robin") == 1', "turns": 1, "start": {"turn": 1, "hand": ["Robin"]}}
    assert ask(deck(heroes[0], size=10), "lorcana", **keys).exact() == [1]
    with pytest.raises(InputError, match="could be 2 different cards"):
        ask(deck(*heroes, size=10), "lorcana", **keys).scenario()


def test_a_commander_that_is_named_is_no_longer_set_aside():
    case = ask(CARDS, "magic", 'has("Boss")', 2, start={"turn": 1, "top": ["Boss"]})
    assert case.exact() == [0, 1]
    assert case.but(play=[]).scenario().play.commanders == ()


def test_a_fetch_land_in_play_does_not_pay_beside_what_it_found():
    cards = deck(FOREST, card("Wilds", 1, "land", None, "G", does='search(1, "Forest", to="play")'), size=20)
    for place, odds in (("hand", 1), ("played", 0)):
        case = ask(cards, "magic", 'can_pay("GG")', 1, start={"turn": 1, place: ["Forest", "Wilds"]})
        assert case.exact() == case.but(play=[]).exact() == [odds]


@pytest.mark.parametrize(
    ("rules", "keys"),
    [(ruleset(draws=20), {"turns": 15}), (ruleset(), {"turns": 1, "start": {"turn": 1, "hand": {"A": 300}}})],
)
def test_a_very_large_hand_is_not_taken_for_impossible(rules, keys):
    assert ask(deck(card("A", 400)), rules, 'count("A") >= 300', **keys).exact()[-1] == pytest.approx(1)


def test_can_cast_from_the_middle_needs_play():
    cards = deck(card("Sigil", 9, "power", None, "1F"), size=30)
    with pytest.raises(InputError, match="can_cast needs play beside start"):
        ask(cards, "eternal", 'can_cast("1")', start={"turn": 1}).scenario()


def test_cards_that_start_in_hand_must_fit_it():
    cards = deck(card("Quest", 4), size=30, starts_in_hand=["Quest"])
    assert ask(cards, "hearthstone", 'count("Quest") == 4', 0, "second").exact() == pytest.approx([1])
    with pytest.raises(InputError, match="starts_in_hand has 4 cards, and the first hand only 3"):
        ask(cards, "hearthstone", "True").scenario()
