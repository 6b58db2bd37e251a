"""Measures, the values that they can take, and the words that came with them."""

from math import comb

import pytest

from pipeline.engines.exact import solve
from pipeline.errors import InputError
from tests.engines.case import ask, card, deck, ruleset

CARDS = deck(card("A", 2, "x", 1), card("B", 3, "x", 4), card("C", 20, "basic"), size=40)


@pytest.mark.parametrize(
    ("measure", "values"),
    [
        ('count("A")', range(3)),
        ('count("C")', range(7)),
        ('has("A") and has("B")', range(2)),
        ('10 * count("A") + count("C")', range(25)),
        ('5 - count("x")', range(6)),
        ('count("A") - count("B")', range(-3, 3)),
        ('in_deck("B")', range(4)),
        ('distinct("x") + turn', range(5)),
        ("7", range(7, 8)),
    ],
)
def test_the_values_are_those_that_the_cards_allow(measure, values):
    assert ask(CARDS, "yugioh", measure=measure, turns=2).scenario().query.values == values


def test_too_many_values_are_refused():
    with pytest.raises(InputError, match=r"measure: .* past the limit of 100,000"):
        ask(CARDS, "yugioh", measure='99999 * count("A")').scenario()


def test_a_true_rule_counts_on_that_turn_only():
    found = solve(ask(CARDS, "yugioh", measure="turn == 1", turns=2).scenario()).distributions
    assert [chances.get(1, 0) for chances in found] == pytest.approx([0, 1, 0])


def test_of_several_current_cards_a_measure_takes_the_highest():
    cards = deck(card("A"), card("B"), size=4)
    [chances] = solve(ask(cards, ruleset(2), measure='3 * card("A") + card("B")', turns=0).scenario()).distributions
    assert [chances.get(value, 0) for value in range(5)] == pytest.approx([1 / 6, 2 / 6, 0, 3 / 6, 0])


def test_any_of_a_turns_draws_may_be_the_current_card():
    case = ask(deck(card("A"), size=10), ruleset(2, draws=3), 'card("A")', 1, from_turn=1)
    assert case.exact() == pytest.approx([0.3])


def test_distinct_counts_names_and_no_blanks():
    case = ask(CARDS, "yugioh", 'distinct("x") == 2', 0)
    assert case.exact() == pytest.approx(case.but(goal='has("A") and has("B")').exact())
    assert case.but(goal="distinct() > 3").exact() == [0]


def test_single_copies_stay_one_kind_under_distinct():
    singles = deck(*(card(f"c{n}", 1, "x") for n in range(50)), size=99)
    assert len(ask(singles, "magic_commander", 'distinct("x") >= 3').scenario().kinds) == 2


def test_redeals_counts_the_hands_without_a_basic():
    case = ask(deck(card("Starter", 12, "basic"), size=60), "pokemon", "redeals >= 1", 0)
    assert case.exact() == pytest.approx([comb(48, 7) / comb(60, 7)])
    with pytest.raises(InputError, match="play: best does not combine with redeals"):
        case.but(play="best").scenario()


def test_a_name_stands_for_its_cost_unless_it_spells_one():
    cards = deck(card("Forest", 10, "land", None, "G"), card("Ogre", 2, "", "2G"), card("GG", 2, "", "5"), size=40)

    def odds(cost):
        return ask(cards, "magic", f'can_pay("{cost}")').exact()

    assert odds("ogre") == odds("2G")
    assert odds("GG") == odds("{G}{G}") != odds("5")
