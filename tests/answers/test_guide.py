"""A guide stays true where it has too many hands to give each a line."""

import numpy as np
import pytest

from pipeline.answers.advice import guide, rules_of_thumb
from tests.engines.exact.test_best_tables import any_combo

CASE = any_combo([[4, 4]] * 2, "one_piece", 50)


def first_page(case):
    return guide.guide(case.deck, case.ruleset, case.question, case.scenario()).pages[0]


def test_among_very_many_hands_the_shorter_advice_gets_the_lines(monkeypatch):
    whole = first_page(CASE)
    monkeypatch.setattr(rules_of_thumb, "_MANY_HANDS", 0)
    short = first_page(CASE)
    assert short.entries[-1].hands == ["any hand that fits no other line"]
    assert {e.advice: e.chance for e in short.entries} == pytest.approx({e.advice: e.chance for e in whole.entries})


def test_hands_that_the_search_did_not_come_to_get_no_advice(monkeypatch):
    monkeypatch.setattr(guide, "_MOST_COUNTS", 1)
    case = any_combo([[4, 4]] * 2, "lorcana", 60)
    first, rest = first_page(case).entries
    assert rest.advice == "too many cases to list: name the hand"
    assert np.dot([first.chance, rest.chance], [first.probability, rest.probability]) == pytest.approx(case.exact()[-1])
