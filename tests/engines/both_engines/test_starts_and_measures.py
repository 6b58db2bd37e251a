"""Both engines against brute force, on starts, measures, and the rarer keys and words of games without play."""

from contextlib import suppress
from functools import cache

import pytest

from pipeline.engines.exact import OutOfReach
from tests.engines.case import ask, card, deck, ruleset
from tests.engines.compare import by_oracle, check_exact, check_simulator, is_in_doubt, means
from tests.engines.generators.cases import VARIANTS, seeded

COUNTS = dict.fromkeys(VARIANTS, 6) | {"none": 24, "replace": 24, "london": 24}


@cache
def solved(variant, best=False):
    cases = seeded(variant, COUNTS[variant] // (3 if best else 1), best=best, wide=True)
    cases += seeded(variant, COUNTS[variant] // (6 if best else 1), best=best, wide=True, zones=True)
    return [(case, by_oracle(case)) for case in cases]


@pytest.mark.slow
@pytest.mark.parametrize("best", [False, True])
@pytest.mark.parametrize("variant", VARIANTS)
def test_both_engines_agree_with_brute_force(variant, best):
    for case, expected in solved(variant, best):
        # The best order for cards that go under and are drawn again is a stated limit.
        with suppress(*[OutOfReach] * (best and case.ruleset.mulligan.goes_under)):
            check_exact(case, expected)
            if expected is not None:
                check_simulator(case, expected)


def says(word):
    return lambda case: word in str(case.question.model_dump().values())


def starts_with(place):
    return lambda case: case.question.start and getattr(case.question.start, place)


def mulligans_with(key):
    return lambda case: getattr(case.ruleset.mulligan, key) and case.scenario().mulligan


def draws(case):
    return case.question.turns > case.question.first_turn


FEATURES = {
    **{word: says(word) for word in ["distinct(", "redeals", "in_hand(", "in_deck(", "drawn("]},
    **{
        word: lambda case, word=word: says(word)(case) and case.question.start
        for word in ["played(", "gone(", "played_cost(", "in_play(", "in_graveyard(", "in_exile("]
    },
    **{f"start: {place}": starts_with(place) for place in ["hand", "played", "gone", "exile", "top", "under"]},
    **{key: mulligans_with(key) for key in ["most", "goes_under", "sets_aside"]},
    "start: prizes": lambda case: case.question.start and case.scenario().deal.prizes,
    "can_pay of a name": lambda case: any(says(f'can_pay("{name}")')(case) for name in "ADE"),
    "a measure": lambda case: case.question.measure and not case.is_best,
    "a measure with given": lambda case: case.question.measure and case.question.given,
    "a measure with best": lambda case: case.question.measure and case.is_best and case.scenario().mulligan,
    "starts_in_hand": lambda case: case.deck.starts_in_hand and case.scenario().mulligan,
    "draws": lambda case: case.ruleset.draws > 1 and draws(case),
    "second_draws": lambda case: case.seat == "second" and not case.ruleset.second_draws and draws(case),
    "draws_up_to": lambda case: case.ruleset.draws_up_to and draws(case),
}


@pytest.mark.slow
def test_the_cases_reach_each_feature_with_an_answer_that_is_in_doubt():
    answers = [pair for variant in VARIANTS for best in (False, True) for pair in solved(variant, best)]
    cases = [case for case, expected in answers if is_in_doubt(expected)]
    assert [name for name, has in FEATURES.items() if not any(map(has, cases))] == []
    assert any(found.on_turn != found.probabilities for case, found in answers if found and not case.is_best)


PAIRS = deck(card("A", 2, cost=2), card("B", 1, "x", provides="W"), size=5)
FETCH = deck(card("Wilds", 2, provides="W", does='search(1, "Wilds")'), size=4)
REPLACE = {"mechanism": "replace"}


def measured(cards, rules, measure, turns=0, **keys):
    return ask(cards, rules, None, turns, measure=measure, **keys)


# Worked on paper, so that the oracle is checked too. Each has the mean of its measure on each turn.
WORKED = {
    "re-deals": (measured(PAIRS, ruleset(1, redeal_until='has("A")'), "redeals"), [1.5]),
    "they are counted up to 100": (
        measured(deck(card("A"), size=200), ruleset(1, redeal_until='has("A")'), "redeals == 100"),
        [0.995**100],
    ),
    "blanks have no name": (measured(PAIRS, ruleset(5), 'distinct(not "x")'), [1]),
    "the leftmost are replaced first": (
        measured(
            deck(*PAIRS.cards, size=5, starts_in_hand=["B"]),
            ruleset(2, REPLACE | {"most": 1}),
            'has("B")',
            mulligan="True",
        ),
        [0],
    ),
    "what goes under comes up last": (
        measured(
            deck(card("A"), size=3, starts_in_hand=["A"]),
            ruleset(1, REPLACE | {"goes_under": True}),
            'has("A")',
            2,
            mulligan="True",
        ),
        [0, 0, 1],
    ),
    "a hand that is set aside is not dealt again": (
        measured(
            deck(card("A"), size=3),
            ruleset(1, {"mechanism": "redraw", "times": 1, "free": 1, "sets_aside": True}),
            'has("A")',
            mulligan='not has("A")',
        ),
        [2 / 3],
    ),
    "any card of a turn's draws is the current one": (
        measured(PAIRS, ruleset(1, draws=2), 'card("B")', 1),
        [1 / 5, 2 / 5],
    ),
    "cards in play do not fill the hand": (
        measured(PAIRS, ruleset(draws_up_to=2), "in_hand()", 2, start={"turn": 1, "played": {"A": 2}}),
        [0, 2],
    ),
    "prizes spare the known top": (
        measured(PAIRS, ruleset(prizes=4), 'has("B")', 2, start={"turn": 1, "top": "B"}),
        [0, 1],
    ),
    "a fetch land pays from the hand only": (
        measured(
            FETCH,
            ruleset(payment="mana"),
            'can_pay("W") + can_pay("WW")',
            start={"turn": 0, "hand": "Wilds", "played": "Wilds"},
        ),
        [1],
    ),
}


@pytest.mark.parametrize("name", WORKED)
def test_the_oracle_and_both_engines_give_what_was_worked_on_paper(name):
    case, expected = WORKED[name]
    found = by_oracle(case)
    assert means(found) == pytest.approx(expected)
    check_exact(case, found)
    check_simulator(case, found)
