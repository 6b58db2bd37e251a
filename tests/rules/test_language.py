"""Spellings and groupings that generated rules, with their tidy parentheses, do not reach."""

import pytest

from tests.engines.case import ask, card, deck, ruleset
from tests.engines.oracles.odds import odds

CARDS = deck(card("A", 2, "x", "1F"), card("B", 2, "x", 3), card("C", 1, "a"), size=7)


@pytest.mark.parametrize(
    "goal",
    [
        'not has("B") and has("C") or has("x") and not has("C")',
        'not count("B") == 1',
        'not not not has("B")',
        '(not not count("x")) + has("C") == 2',
        'count("x") - count("B") - 1 >= 0',
        'count("x") - 2 * -count("B") * 2 > 5',
        '- - count("B") - -1 == +2',
        '(1 + 1) * (count("B") - count("C")) > 1',
        '2 * count("B") == 3 or 2 * count("x") > 3',
        '-2 * count("B") >= -3',
        'count("B") < count("x") != 2 > turn',
        'count("B") and count("C")',
        'count("B") - 1',
        "has(not cost > 2) and not has(cost <= 2)",
        'count(not "B" and "x" or "C") == 2',
        "count(cost == 2 * 2 - 1) == 1",
        'count("a") == 2',
        'has_each("x", "x", "a")',
        '9000000 * count("B") - 8999999 * count("x") > 0',
    ],
)
def test_it_means_what_python_would(goal):
    case = ask(CARDS, ruleset(2), goal)
    expected, _ = odds(case)
    assert 0 < expected[-1] < 1
    assert case.exact() == pytest.approx(expected, abs=1e-12)


@pytest.mark.parametrize(
    "quoted", ['"Éa\'s Gift"', '"  éA’S   gift "', '"E\u0301a\'s Gift"', r"'Éa\'s Gift'", "“Éa's Gift”"]
)
def test_a_name_is_found_however_it_is_typed(quoted):
    assert ask(deck(card("Éa’s Gift"), size=10), ruleset(2), f"has({quoted})", 0).exact() == pytest.approx([0.2])


@pytest.mark.parametrize(("payment", "number"), [("mana", 2), ("influence", 1), (None, 1)])
def test_cost_is_the_mana_value_only_under_mana(payment, number):
    case = ask(CARDS, ruleset(1, payment=payment), f"has(cost == {number})", 0)
    assert case.exact() == pytest.approx([2 / 7])
