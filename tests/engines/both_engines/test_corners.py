"""Corners that a few dozen generated cases can miss. Each case is built so that its corner moves the odds."""

import pytest

from tests.engines.agreement import assert_simulates
from tests.engines.case import ask, card, deck, ruleset
from tests.engines.generators.cases import SWAPS
from tests.engines.oracles.best import best_odds
from tests.engines.oracles.odds import odds

PAIRS = deck(card("A", 2), card("B", 2), size=6)
SHORT_SET = deck(card("A"), size=9, blank_copies=3)
TRIPLE = deck(card("A", 3), card("B", 2), card("C"), card("D"), size=8)
REPLACE, LONDON = {"mechanism": "replace"}, {"mechanism": "redraw", "times": 2, "free": 0}
BOTH = 'has("A") and has("B")'

CORNERS = {
    "kept": ask(PAIRS, ruleset(3, REPLACE), BOTH, 1, mulligan='not card("A" or "B") or kept("A") >= 1'),
    "kept leaves out what was thrown": ask(PAIRS, ruleset(3, REPLACE), BOTH, 0, mulligan='card("A") + kept("A") == 1'),
    "a count against the turn": ask(PAIRS, ruleset(2), 'count("A") == turn', 3, from_turn=1),
    "a goal that comes and goes": ask(PAIRS, ruleset(2), 'turn != 2 and count("A") - count("B") == 1', 4),
    "a wide sum": ask(PAIRS, ruleset(2), '40000 * count("A") > 39999 * count("B") + 1', 2),
    "bottom sees the hand shrink": ask(
        PAIRS, ruleset(4, LONDON), BOTH, 1, mulligan="True", bottom=['card("A") and count("A") == 2', 'card("B")']
    ),
    "prizes, then cards from under the deck": ask(
        PAIRS,
        ruleset(3, LONDON, prizes=2),
        'card("A") and prized("B") == 1',
        3,
        mulligan='not has("B")',
        bottom=[True],
        from_turn=2,
    ),
    "best orders the cards under the deck": ask(
        deck(card("A"), card("B"), card("C"), card("D")),
        ruleset(3, LONDON),
        'turn == 2 and card("B") and not has("A") and mulligans == 2',
        mulligan="best",
    ),
}
for variant, swap in SWAPS.items():
    twice, thrice = (swap | {"times": times} for times in (2, 3))
    CORNERS |= {
        f"{variant}, a short set": ask(SHORT_SET, ruleset(2, twice), 'has("A")', 0, mulligan='not card("A")'),
        f"{variant}, kept": ask(PAIRS, ruleset(3, twice), BOTH, 0, mulligan='not card("A" or "B") or kept("A") >= 1'),
        f"{variant}, three copies": ask(TRIPLE, ruleset(2, thrice), 'has("C")', 0, mulligan='card("A" or "B")'),
        f"{variant}, best": ask(TRIPLE, ruleset(2, twice), 'has("B") and has("C")', 0, mulligan="best"),
    }


@pytest.mark.parametrize("name", CORNERS)
def test_both_engines_agree_with_brute_force(name):
    case = CORNERS[name]
    expected = [best_odds(case)] if case.question.mulligans_best else odds(case)[0]
    assert 0 < expected[-1] < 1
    assert case.exact()[-len(expected) :] == pytest.approx(expected, abs=1e-12)
    assert_simulates(case, expected)
