"""Tuning and comparing."""

import pytest

from pipeline.service.odds import odds
from tests.app.serving import MAGIC
from tests.app.using import OF_MAGIC, OF_ZOO, OGRE, choose, click, figures, go_to

pytestmark = pytest.mark.slow


def test_a_tag_is_tuned_for_a_goal_that_can_stop_holding(open_app):
    page = open_app(deck=OF_MAGIC, question={"goal": 'count("land") <= 3', "turns": 5}, tab="odds")
    last = odds(MAGIC, "magic", goal='count("land") <= 3', turns=5).results[0].turns[-1]
    assert figures(page)[0] == f"{last.on_turn:.2%}"
    assert "on turn 5, exact" in page.inner_text(".headline")
    assert page.inner_text("figure h3") == "Odds on each turn"
    go_to(page, "Tune")
    assert page.get_by_label("How many lands").is_checked()
    choose(page, "Add to cards that give way", "creature")
    click(page, "Find the best list")
    assert "That is +3 creature, -3 land" in page.inner_text(".verdict")


def test_other_tabs_say_what_else_the_question_holds(open_app):
    page = open_app(deck=OF_ZOO, question=OGRE | {"mulligan": "best", "coin": True}, tab="tune")
    assert "With a mulligan; a turn less going second." in page.inner_text(".summary")
