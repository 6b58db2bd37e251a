"""`mulligan: best` against every choice that a player has, and against the rules that a player might write."""

import pytest
from hypothesis import given, reject, settings

from pipeline.errors import InputError
from tests.engines.agreement import assert_simulates
from tests.engines.case import ask, card, deck
from tests.engines.generators.cases import VARIANTS, cases, seeded
from tests.engines.oracles.best import best_odds
from tests.engines.oracles.table import ImpossibleError

MULLIGANS = [variant for variant in VARIANTS if variant != "none"]


def check_maximum(case):
    try:
        highest = best_odds(case)
    except ImpossibleError:
        with pytest.raises(InputError):
            case.exact()
        return
    assert case.exact()[-1] == pytest.approx(highest, abs=1e-11)


def check_never_worse(case):
    case = case.but(given=None).as_scored()
    try:
        best = case.but(mulligan="best").exact()[-1]
    except InputError:
        reject()
    assert best >= case.exact()[-1] - 1e-11


@pytest.mark.slow
@pytest.mark.parametrize("variant", MULLIGANS)
def test_it_is_the_maximum_found_by_brute_force(variant):
    settings(max_examples=12)(given(cases(variant, best=True))(check_maximum))()


@pytest.mark.slow
@pytest.mark.parametrize("variant", MULLIGANS)
def test_it_is_never_worse_than_a_rule(variant):
    settings(max_examples=8)(given(cases(variant))(check_never_worse))()


@pytest.mark.slow
@pytest.mark.parametrize("variant", MULLIGANS)
def test_real_games_under_the_solved_policy_give_its_odds(variant):
    gains = 0
    for case in seeded(variant, 8, best=True):
        try:
            odds = case.exact()
        except InputError:
            continue
        assert_simulates(case, odds)
        gains += odds[-1] > case.but(mulligan=None).exact()[-1] + 0.02
    assert gains, "a policy that is never used is not tested"


@pytest.mark.parametrize("game", ["gods_unchained", "hearthstone", "one_piece", "magic"])
def test_between_equal_choices_it_keeps(game):
    # The whole deck is drawn, so every choice wins in the end. Only the earlier turns show what was chosen.
    case = ask(deck(card("A", 2), size=12), game, 'has("A")', turns=13)
    assert case.but(mulligan="best").exact() == pytest.approx(case.exact(), abs=1e-12)


@pytest.mark.parametrize(
    ("keys", "word"), [({"given": 'has("power")'}, "given"), ({"goal": 'can_cast("2F")'}, "can_cast")]
)
def test_it_does_not_combine_with(keys, word):
    case = ask(deck(card("Sigil", 25, "power", provides="1F"), size=75), "eternal", 'has("Sigil")', mulligan="best")
    with pytest.raises(InputError, match=f"best does not combine with {word}"):
        case.but(**keys).scenario()
