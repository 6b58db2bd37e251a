"""The simulator against the exact engine, and the generated cases against the charge of being too easy."""

import re
from contextlib import suppress
from functools import cache

import pytest

from pipeline.engines.exact import solve
from pipeline.errors import InputError
from tests.engines.agreement import TRIALS, assert_simulates, plausible
from tests.engines.generators.cases import VARIANTS, seeded


@cache
def solved(variant):
    """The cases that have an answer, each with it. The oracle's tests see to it that refusals are deserved."""
    answers = []
    for case in seeded(variant, 14) + seeded(variant, 6, scale=2):
        with suppress(InputError):
            answers.append((case, solve(case.scenario())))
    return answers


@pytest.mark.slow
@pytest.mark.parametrize("variant", VARIANTS)
def test_it_agrees_with_the_exact_engine(variant):
    for case, answer in solved(variant):
        assert_simulates(case, answer.probabilities, answer.given_probability)


def test_the_comparison_notices_small_errors():
    assert plausible([TRIALS // 2], TRIALS, [0.502])
    assert not plausible([TRIALS // 2], TRIALS, [0.507])
    assert not plausible([1], TRIALS, [0])
    assert not plausible([TRIALS - 1], TRIALS, [1])


def in_doubt(variant):
    return [case for case, answer in solved(variant) if any(0.001 < p < 0.999 for p in answer.probabilities)]


@pytest.mark.slow
def test_generated_odds_are_mostly_neither_0_nor_1():
    shares = [len(in_doubt(variant)) / len(solved(variant)) for variant in VARIANTS]
    assert sum(shares) / len(shares) > 1 / 2
    assert min(shares) > 1 / 3


def says(word):
    return lambda case: word in str(case.question.model_dump().values())


FEATURES = {
    **{word: says(word) for word in ["card(", "kept(", "prized(", "has_each(", "can_pay(", "cost", "mulligans"]},
    "sums past 16 bits": lambda case: re.search(r"\d{5}", repr(case)),
    "given": lambda case: case.question.given,
    "coin": lambda case: case.question.coin and case.seat == "second",
    "the first hand counts": lambda case: case.question.from_turn == -1,
    "a late start": lambda case: case.question.from_turn > 0,
    "re-deal and mulligan": lambda case: case.ruleset.redeal_until and case.scenario().mulligan,
    "prizes and mulligan": lambda case: case.ruleset.prizes and case.scenario().mulligan,
    "bottom rules": lambda case: getattr(case.scenario().mulligan, "bottom", ()),
    "free redraws": lambda case: case.ruleset.mulligan.free and case.scenario().most_under,
    "cards under the deck are drawn": lambda case: case.scenario().most_under and case.scenario().can_run_out,
    "three copies": lambda case: any(kind.copies >= 3 for kind in case.scenario().kinds),
    "a short set of blanks": lambda case: (
        hasattr(case.scenario().mulligan, "times") and case.deck.blanks % case.deck.blank_copies
    ),
}


@pytest.mark.slow
@pytest.mark.parametrize("feature", FEATURES)
def test_generated_cases_reach(feature):
    assert sum(bool(FEATURES[feature](case)) for variant in VARIANTS for case in in_doubt(variant)) >= 3
