"""The exact engine against brute force."""

from fractions import Fraction

import pytest
from hypothesis import given, settings

from pipeline.engines.exact import solve
from pipeline.errors import InputError
from tests.engines.agreement import assert_simulates
from tests.engines.case import ask, card, deck, ruleset
from tests.engines.generators.cases import VARIANTS, cases
from tests.engines.oracles.odds import odds
from tests.engines.oracles.table import ImpossibleError


def check(case):
    try:
        expected, given_chance = odds(case)
    except ImpossibleError:
        with pytest.raises(InputError):
            case.exact()
        return
    answer = solve(case.scenario())
    assert answer.probabilities == pytest.approx(expected, abs=1e-12)
    assert answer.given_probability == pytest.approx(given_chance, abs=1e-12)


@pytest.mark.slow
@pytest.mark.parametrize("variant", VARIANTS)
def test_it_agrees_with_brute_force(variant):
    settings(max_examples=30)(given(cases(variant))(check))()


ONE_IN_FIVE = deck(card("A"), card("B", 2), size=5, blank_copies=2)
LONDON = {"mechanism": "redraw", "times": 2, "free": 0}
SWAP = {"mechanism": "swap", "times": 1}

# Worked on paper, so that the oracle is checked too. Each has odds that one plausible misreading would change.
WORKED = {
    "a swap bars the twin": (
        # B then 1 of 3 others; a blank then 1 of 3 others.
        ask(ONE_IN_FIVE, ruleset(1, SWAP), 'has("A")', 0, mulligan='not card("A")'),
        [Fraction(1, 5) + Fraction(4, 5) / 3],
    ),
    "the script's swap does not": (
        ask(ONE_IN_FIVE, ruleset(1, SWAP | {"bars": "offered"}), 'has("A")', 0, mulligan='not card("A")'),
        [Fraction(1, 5) + Fraction(4, 5) / 4],
    ),
    "a full deck can give a card that is in hand": (
        ask(ONE_IN_FIVE, ruleset(1, SWAP | {"draws_from": "full_deck"}), 'count("A") == 2', 1),
        [0, Fraction(1, 25)],
    ),
    "a replaced card is not its own replacement, but can be drawn": (
        ask(ONE_IN_FIVE, ruleset(1, {"mechanism": "replace"}), 'has("A")', 1, mulligan='card("A")'),
        [0, Fraction(1, 4)],
    ),
    "cards under the deck come last, in the order they went there": (
        # A is among the three dealt 3 times in 5. It goes under first, so it follows the two cards left in the deck.
        ask(ONE_IN_FIVE, ruleset(3, LONDON), 'has("A")', 4, mulligan="True", bottom=['card("A")']),
        [0, Fraction(1, 5), Fraction(2, 5), 1, 1],
    ),
    "an empty hand has no current card": (
        ask(ONE_IN_FIVE, ruleset(2, LONDON), 'not card("A") and not card(not "A")', 0, mulligan="True", bottom=[True]),
        [1],
    ),
    "only the first hand is dealt again": (
        ask(
            ONE_IN_FIVE,
            ruleset(1, LONDON | {"free": 2}, redeal_until='has("B")'),
            'has("A")',
            0,
            mulligan="mulligans == 0",
            from_turn=-1,
        ),
        [0, Fraction(1, 5)],
    ),
    "prizes are never drawn": (
        ask(ONE_IN_FIVE, ruleset(2, prizes=2), 'has("A")', 2),
        [Fraction(2, 5), Fraction(3, 5), Fraction(3, 5)],
    ),
    "a game goes on after its hit, to see whether given holds": (
        ask(ONE_IN_FIVE, ruleset(1), 'has("A")', 1, given='has("B")'),
        [Fraction(2, 14), Fraction(4, 14)],
    ),
}


@pytest.mark.slow
@pytest.mark.parametrize("name", WORKED)
def test_the_oracle_and_both_engines_give_what_was_worked_on_paper(name):
    case, expected = WORKED[name]
    by_brute_force, given_chance = odds(case)
    assert by_brute_force == expected
    assert case.exact() == pytest.approx(expected, abs=1e-12)
    assert_simulates(case, expected, given_chance)
