"""Every step with every place that it can name, in one small game, under rules and under the best play."""

from itertools import product

import pytest

from tests.engines.case import ask, card, deck, ruleset
from tests.engines.compare import by_oracle, check_exact, check_simulator

FOUND = ["hand", "play", "play tapped", "top", "gone", "exile"]
STEPS = [
    *(
        f'search(2, "x", from="{origin}", to="{to}")'
        for origin, to in product(["deck", "gone", "exile", "prizes", "side"], [*FOUND, "under", "deck"])
        if origin != to
    ),
    *(
        f'look(3, only="x", to="{to}", rest="{rest}")'
        for to, rest in product(FOUND, ["under", "gone", "exile", "deck", "top"])
        if (to, rest) != ("top", "deck")
    ),
    *(
        f'discard(2, "x", from="{origin}", to="{to}")'
        for origin, to in product(["hand", "play"], ["gone", "exile", "under", "top", "deck", "hand"])
        if origin != to
    ),
    *(f'put(1, "x", to="{to}")' for to in ["play", "play tapped"]),
    *(f'create(2, "Token", to="{to}")' for to in ["play", "play tapped", "hand"]),
    *["scry(2)", 'scry(2, rest="gone")', "draw(2)", 'draw(2, "x")', "draw_until(4)", "mill(2)", "shuffle()"],
    *["discard(all)", 'mill(2, to="exile")', 'add("W", times=in_hand("A"))'],
]
START = {"turn": 1, "hand": ["Spell", "A", "B"], "played": ["A", "B"], "gone": ["A", "B"], "top": "B", "under": "A"}
START["exile"] = ["A", "B"]
# It tells where each card went, what it gives there, and which came up next.
MEASURE = 'in_hand("A") + 4 * in_hand("B") - 5 * played("A") + 7 * played() - 3 * gone("A") + 20 * can_cast("3W")'
MEASURE += ' + 2 * in_exile("A") + 6 * in_exile("B")'


def game(step):
    cards = deck(
        card("Spell", cost=0, does=f"{step}; draw(1)"),
        card("A", 7, "x", provides="W"),
        card("B", 6, "x", provides="UU"),
        card("Token", 0, provides="W"),
        size=15,
        side=[card("Wish", 1, "x", provides="W")],
    )
    rules = {"play": ["True"], "take": ['card("A") and played("A") + in_hand("A") < 3'], "discard": ['card("B")']}
    return ask(cards, ruleset(payment="mana", prizes=1), None, 2, measure=MEASURE, start=START, **rules)


@pytest.mark.slow
@pytest.mark.parametrize("step", STEPS)
def test_both_engines_agree_with_the_oracle(step):
    by_rules = game(step)
    for case in (by_rules, by_rules.but(play="best")):
        expected = by_oracle(case)
        check_exact(case, expected)
        check_simulator(case, expected, trials=10_000)
