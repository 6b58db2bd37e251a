"""Tuning and comparing."""

import pytest

from pipeline.service.odds import odds
from tests.app.serving import MAGIC, paste, settle
from tests.app.using import OF_MAGIC, OF_ZOO, OGRE, ZOO, choose, click, figures, go_to, percents, value

pytestmark = pytest.mark.slow


def test_the_tuned_list_is_applied_and_compared_with_the_old(open_app):
    question = {"goal": 'can_pay("2UU")', "turns": 5}
    page = open_app(deck=OF_MAGIC, question=question, tab="tune")
    choose(page, "Vary a card", "Island")
    choose(page, "Add to cards that give way", "Plains")
    click(page, "Find the best list")
    click(page, "Apply")
    assert (value(page, "Copies of Island"), value(page, "Copies of Plains")) == ("12", "12")
    click(page, "Compare with the old list")
    tuned = MAGIC.replace("14,Plains", "12,Plains").replace("10,Island", "12,Island")
    assert figures(page) == percents(odds(tuned, "magic", **question)) + percents(odds(MAGIC, "magic", **question))


def test_a_tag_is_tuned_for_a_goal_that_can_stop_holding(open_app):
    page = open_app(deck=OF_MAGIC, question={"goal": 'count("land") <= 3', "turns": 5}, tab="odds")
    last = odds(MAGIC, "magic", goal='count("land") <= 3', turns=5).results[0].turns[-1]
    assert figures(page)[0] == f"{last.on_turn:.2%}"
    assert "on turn 5, exact" in page.inner_text(".headline")
    assert page.inner_text("figure h3") == "Odds on each turn"
    go_to(page, "Tune")
    choose(page, "Vary a card", "land")
    choose(page, "Add to cards that give way", "creature")
    click(page, "Find the best list")
    assert "That is +2 creature, -2 land" in page.inner_text(".verdict")


def test_other_tabs_say_what_else_the_question_holds(open_app):
    page = open_app(deck=OF_ZOO, question=OGRE | {"mulligan": "best", "coin": True}, tab="tune")
    assert "With a mulligan; a turn less going second." in page.inner_text(".summary")


def test_a_pasted_list_is_compared(open_app):
    page = open_app(deck=OF_ZOO, question=OGRE, how={"seat": "first"}, tab="odds")
    go_to(page, "Compare")
    paste(page, ZOO.replace("Ogre, count: 2", "Ogre, count: 1"), "The other list")
    settle(page)
    assert figures(page) == ["36.55%", "20.00%"]
    assert page.get_by_role("group", name="Counts that differ").locator("td").all_inner_texts()[:3] == [
        "Ogre",
        "2",
        "1",
    ]
    click(page, "Swap the lists")
    assert figures(page) == ["20.00%", "36.55%"]
