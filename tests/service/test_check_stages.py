"""A check in stages, as the app shows it."""

import json

import pytest

import deckodds
from pipeline.answers.aims import choosing
from pipeline.progress import Watch
from pipeline.service.check.stages import check_in_stages

DROPS = [{"name": f"Drop {cost}", "count": 10, "cost": cost} for cost in (1, 2, 4)]


@pytest.mark.slow
def test_the_exact_lines_come_first_then_an_estimate_and_then_the_figures_of_check():
    deck, stages = deckodds.load_deck(f"cards: {json.dumps(DROPS)}\n", "hearthstone"), []
    choosing._first_that_fits.cache_clear()
    last = check_in_stages(deck, "hearthstone", Watch(), stages.append)
    assert [each.name for each in (*stages, last)] == ["exact", "exact", "early", "played", "done"]
    assert [any(line.played for line in each.check.lines) for each in stages] == [False, False, True, True]
    assert last.check.to_dict()["lines"] == deckodds.check(deck, "hearthstone").to_dict()["lines"]
    assert "mana to use" in stages[2].content()["parts"]["played"]["verdict"][0]
    assert choosing._first_that_fits.cache_info().misses == 1
