"""Keep this?: a hand is dealt or entered, judged, and followed through its mulligans."""

import pytest

from pipeline.service.advice import advise
from tests.app.serving import MAGIC, settle
from tests.app.test_page import assert_fit
from tests.app.using import OF_MAGIC, OF_ZOO, OGRE, ZOO, choose, click, figures, unfold, value, write

pytestmark = pytest.mark.slow


def hand(page, badge=None):
    tiles = page.locator(".hand .tile")
    tiles = tiles.filter(has=page.locator(".tile-badge", has_text=badge)) if badge else tiles
    return tiles.locator(".tile-name").all_text_contents()


def press(page, key):
    page.keyboard.press(key)
    settle(page)


def type_card(page, letters):
    page.get_by_label("Add to hand").press_sequentially(letters)
    settle(page)
    press(page, "Enter")


def assert_as_advised(page, *deck, **keys):
    advice = advise(*deck, hand=hand(page), **{"seat": "first"} | keys).to_dict()["results"][0]
    assert advice["headline"].startswith(figures(page)[0] + ": ")
    assert advice["reason"].lower() in page.inner_text(".call").lower()
    return advice


def test_a_pasted_deck_is_dealt_a_hand_and_its_mulligan_follows_on(open_app):
    page = open_app(deck=OF_MAGIC, tab="keep")
    first = hand(page)
    assert len(first) == 7
    assert "The deck's aim" in page.inner_text(".summary")
    advice = assert_as_advised(page, MAGIC, "magic")
    assert all(each["worth"]["shown"] in page.inner_text(".choices") for each in advice["options"])
    page.get_by_role("button", name="Mulligan to 6").dblclick()
    settle(page)
    assert (value(page, "Mulligans taken"), len(hand(page))) == ("1", 7)
    assert (second := hand(page)) != first
    assert_as_advised(page, MAGIC, "magic", mulligans=1)
    page.reload()
    settle(page)
    assert hand(page) == second
    press(page, "n")
    assert value(page, "Mulligans taken") == "0"
    assert hand(page) not in (first, second)

    write(page, "Mulligans taken", 1)
    for letters in ("pla", "pla", "isl", "squ", "kni", "cap"):
        type_card(page, letters)  # the n of "kni" is no key for a new hand
    assert "Add 1 more to the hand." in page.inner_text(".call")
    type_card(page, "ang")
    assert hand(page) == ["Plains", "Plains", "Island", "Squire", "Knight", "Captain", "Angel"]
    advice = assert_as_advised(page, MAGIC, "magic", mulligans=1)
    assert (figures(page), len(advice["put_under"])) == (["Keep"], 1)
    assert hand(page, "Put under") == advice["put_under"]
    assert_fit(page, "light")


def test_an_old_link_keeps_its_hand_and_marked_cards_are_replaced(open_app):
    old = {"seat": "first", "hand": ["Imp", "Ogre", "blank"], "thrown": [], "mulligans": 0, "deals": 0}
    page = open_app(390, deck=OF_ZOO, question=OGRE | {"goal": 'has("Ogre") and has("Bolt")'}, keep=old, tab="keep")
    assert hand(page) == old["hand"]
    assert "The question" in page.inner_text(".summary")
    assert_as_advised(page, ZOO, "hearthstone", goal='has("Ogre") and has("Bolt")', turns=3)
    assert hand(page, "Throw back") == ["Imp", "blank"]
    assert_fit(page, "dark")
    page.get_by_label("Mulligan Imp").press("Space")
    press(page, "m")
    assert (figures(page), hand(page)[:2]) == (["This is your hand"], ["Imp", "Ogre"])
    assert [tile.locator(".tile-mark").count() for tile in page.locator(".hand .tile").all()] == [0, 0, 1]
    assert page.get_by_role("button", name="Mulligan").is_disabled()
    choose(page, "Seat", "Going second")
    assert len(hand(page)) == 4
    unfold(page, "A guide to every hand")
    assert "The first hand" in page.inner_text(".guide")


def test_swaps_follow_one_another_until_none_is_left(open_app):
    text = "size: 30\ncards:\n  - {name: Ogre, count: 1}\n" + "".join(
        f"  - {{name: Imp {n}, count: 2}}\n" for n in "ABCDEFGH"
    )
    keep = {"hand": ["Imp A", "Imp B", "Imp C"]}
    page = open_app(deck={"text": text, "ruleset": "gods_unchained"}, question=OGRE, keep=keep, tab="keep")
    thrown = []
    for left in (3, 2, 1):
        assert f"{left} of 3 swaps left" in page.inner_text(".keeping")
        assert_as_advised(page, text, "gods_unchained", **OGRE, thrown=thrown)
        thrown.append(hand(page)[0])
        page.locator(".hand [type=checkbox]").first.check()
        click(page, "Mulligan 1 card")
        assert hand(page)[0] not in thrown
    assert figures(page) == ["This is your hand"]


def test_a_game_with_no_mulligan_rates_the_hand_and_a_dealt_hand_follows_the_list(open_app):
    text = "cards:\n  - {name: Seeker, count: 30, tags: [starter]}\n  - {name: Wall, count: 40}\n"
    page = open_app(deck={"text": text, "ruleset": "yugioh"}, tab="keep")
    assert figures(page)[0].startswith("No mulligan to take")
    assert "An average hand" in page.inner_text(".choices")
    assert page.get_by_role("button", name="Mulligan").count() == 0
    assert "Wall" in hand(page)
    write(page, "Copies of Seeker", 40)
    write(page, "Copies of Wall", 0)
    assert hand(page) == ["Seeker"] * 5


def test_a_list_that_gives_no_aim_gets_no_verdict_until_a_question_is_written(open_app):
    deck = {"text": "cards:\n  - {name: Imp, count: 28}\n  - {name: Ogre, count: 2}\n", "ruleset": "hearthstone"}
    page = open_app(deck=deck, tab="keep")
    assert (figures(page), len(hand(page))) == (["No verdict yet"], 3)
    assert "under Odds" in page.get_by_role("alert").inner_text()
    assert page.locator(".tile-badge").count() == 0
