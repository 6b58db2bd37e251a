"""A goal that tells more cards apart than the mulligan does."""

from random import Random

import pytest

from pipeline.engines.exact import QUICK_STATES, solve
from pipeline.engines.exact.classes import Classes
from pipeline.errors import InputError
from tests.engines.agreement import assert_simulates
from tests.engines.case import ask, card, deck
from tests.engines.compare import by_oracle, check_exact, is_in_doubt
from tests.engines.generators.cases import generate


def growing(random, variant):
    """Any generated case, with a goal that only grows, and rules that see only the tags."""
    case = generate(random, variant, wide=random.random() < 0.5)
    pick, names = random.choice, [each.name for each in case.deck.cards]
    one, two, three = (f'count("{pick(names)}")' for _ in range(3))
    goal = pick([f"{one} >= 1", f"{one} + 2 * {two} >= 2", f"{one} >= 1 and {two} >= 1 or {three} >= 2"])
    redraws = case.ruleset.mulligan.mechanism == "redraw"
    rules = ['not has("x")', 'count("x") != 1', "mulligans < 1"] if redraws else ['card("x")', 'kept("x") >= 1']
    bottom = pick([[], ['card("x")'], ['not card("x")']]) if redraws else []
    keys = {"mulligan": pick(rules), "bottom": bottom, "given": pick([None, None, 'has("x")', 'count("x") < 2'])}
    return case.but(goal=goal, measure=None, from_turn=max(0, case.question.from_turn), **keys)


@pytest.mark.slow
@pytest.mark.parametrize("variant", ["none", "replace", "london", "guarantee"])
def test_it_agrees_with_brute_force(variant):
    in_doubt = 0
    for number in range(40):
        try:
            case = growing(Random(f"{variant} {number}"), variant)
            if not Classes.of(case.scenario()):
                continue
        except InputError:
            continue
        expected = by_oracle(case)
        check_exact(case, expected)
        in_doubt += is_in_doubt(expected)
    assert in_doubt >= 5


def test_five_colours_under_a_london_mulligan_are_exact():
    colours = ["W", "U", "B", "R", "G", "X", *(f"{{{a}/{b}}}" for a in "WUBRG" for b in "WUBRG" if a < b)]
    lands = [card(f"Land {number}", 2, "land", provides=mana) for number, mana in enumerate(colours)]
    cards = deck(*lands, card("Prism", 4, provides="X"), card("Elf", 3, provides="G"), size=99)
    rules = {"mulligan": 'mulligans < 3 and not 2 <= count("land") <= 5', "bottom": ['not card("land")']}
    case = ask(cards, "magic_commander", 'can_pay("1WUBRG")', turns=8, given='count("land") >= 4', **rules)
    found = solve(case.scenario(), QUICK_STATES)
    assert_simulates(case, found.probabilities, found.given_probability)
