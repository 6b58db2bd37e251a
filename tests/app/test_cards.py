"""The card list, its roles and its text, and a card's editor."""

import json
from math import comb

import pytest

from pipeline.cards.data.index import index_path
from pipeline.cards.data.read import read_card_data
from pipeline.service.catalog import update_cards
from pipeline.service.odds import odds
from tests.app.serving import FURTHER_CARDS, settle
from tests.app.test_page import assert_fit
from tests.app.using import OF_ZOO, OGRE, choose, click, figures, go_to, percents, unfold, value, write

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("own_cache")]


def eternal(number, name, kind, cost, text=""):
    return {
        "SetNumber": 1,
        "Influence": "{F}",
        "EternalID": number,
        "Name": name,
        "Type": kind,
        "Cost": cost,
        "CardText": text,
    }


ETERNAL = [
    eternal(3, "Ember Study", "Spell", 1, "Draw two cards."),
    eternal(4, "Cheap Riddle", "Spell", 1, "Draw a card for each riddle that you have solved."),
    eternal(5, "Able Riddle", "Spell", 9, "Draw a card for each riddle that you have posed."),
]
LIST = "25 Fire Sigil (Set1 #1)\n42 Ash Courier (Set1 #2)\n4 Able Riddle (Set1 #5)\n4 Cheap Riddle (Set1 #4)\n"
OF_ETERNAL = {"text": LIST, "ruleset": "eternal"}
STUDY_IN_HAND = {"goal": 'has("Ember Study")', "turns": 1}
FIRST = {"seat": "first"}


@pytest.fixture
def served():
    """The loopback mock has the cards of these tests."""
    FURTHER_CARDS.extend(ETERNAL)
    yield
    FURTHER_CARDS.clear()


@pytest.fixture
def downloaded(app, served, own_cache):
    update_cards("eternal")


def lines(page):
    return [text.split("\n")[0].strip() for text in page.locator(".cardlist li > button").all_inner_texts()]


def edit(page, name):
    page.locator(".cardlist").get_by_role("button", name=name).click()
    settle(page)
    return page.get_by_role("dialog", name=name)


def press(page, *keys):
    for key in keys:
        page.keyboard.press(key)
    settle(page)


@pytest.mark.usefixtures("served")
def test_a_download_clears_the_unknown_cards_and_then_the_unread_ones_are_marked(open_app):
    page = open_app(
        deck=OF_ETERNAL, question={"goal": 'played("Ash Courier")', "turns": 2, "play": ["True"]}, tab="odds"
    )
    assert page.locator(".cardlist em").all_inner_texts() == ["no data"] * 4
    assert figures(page) == []
    click(page, "Download Eternal card data")
    assert "no data" not in page.inner_text("#deck")
    assert len(figures(page)) == 2
    assert page.locator(".cardlist em").all_inner_texts() == ["not read"] * 2
    unread = page.get_by_role("group", name="Unread cards")
    page.wait_for_function("document.querySelector('button.gap').textContent === 'Cheap Riddle'")
    click(page, "Cheap Riddle", unread)
    editor = page.get_by_role("dialog", name="Cheap Riddle")
    assert "for each riddle that you have solved" in editor.locator(".printed").inner_text()
    assert "for each riddle that you have solved" in editor.locator(".not-read").inner_text()
    choose(page, "Add a step: When played", "Draw cards")
    assert "When played: draw 1 card." in editor.locator(".read").inner_text()
    assert "Your edits now stand for this text" in editor.locator(".not-read").inner_text()
    press(page, "Escape")
    assert page.locator(".cardlist em").all_inner_texts() == ["not read"]


@pytest.mark.usefixtures("downloaded")
def test_a_card_is_added_by_keyboard_and_the_list_is_sorted_copied_and_edited_as_text(open_app):
    page = open_app(deck=OF_ETERNAL, question=STUDY_IN_HAND, tab="odds", how=FIRST)
    page.get_by_label("Name of a new card").press_sequentially("ember st")
    page.get_by_role("listbox").get_by_role("option", name="Ember Study").wait_for()
    press(page, "ArrowDown", "Enter")
    assert figures(page) == percents(odds(LIST + "1 Ember Study\n", "eternal", **STUDY_IN_HAND, **FIRST))
    assert "draw 2 cards" in edit(page, "Ember Study").locator(".read").inner_text()
    write(page, "Cost", "3F")
    press(page, "Escape")
    write(page, "Name of a new card", "Ash Curier")
    press(page, "Enter")
    click(page, "Ash Courier", page.locator("#deck .notice", has_text="Did you mean"))
    assert value(page, "Copies of Ash Courier") == "43"

    assert page.locator(".cardlist h3").all_text_contents() == ["Units43", "Spells9", "Power25"]
    choose(page, "Group by", "Nothing")
    choose(page, "Sort by", "Cost")
    assert lines(page) == ["Cheap Riddle", "Ash Courier", "Ember Study", "Able Riddle", "Fire Sigil"]
    write(page, "Search the list", "solved")
    assert lines(page) == ["Cheap Riddle"]
    write(page, "Search the list", "")

    unfold(page, "The list as text")
    present = LIST.replace("42 Ash", "43 Ash") + "1 Ember Study (Set1 #3)\n"
    assert value(page, "The list's text") == present
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    click(page, "Copy for the game")
    assert page.evaluate("navigator.clipboard.readText()") == present
    write(page, "The list's text", "600 Fire Sigil\n600 Ash Courier\n")
    click(page, "Read it again")
    assert (value(page, "The list's text"), len(lines(page))) == ("600 Fire Sigil\n600 Ash Courier\n", 5)
    write(page, "The list's text", present.replace("43 Ash", "40 Ash").replace("1 Ember", "4 Ember"))
    click(page, "Read it again")
    assert (value(page, "Copies of Ash Courier"), value(page, "Copies of Ember Study")) == ("40", "4")
    edit(page, "Ember Study")
    assert value(page, "Cost") == "3F"


@pytest.mark.parametrize(("width", "scheme"), [(390, "dark"), (1280, "light")])
def test_an_effect_is_built_and_its_mistake_marked_and_its_gain_shown(open_app, width, scheme):
    page = open_app(width, deck=OF_ZOO, question=OGRE | {"play": ['card("Bolt")']}, tab="odds", how=FIRST)
    if width < 900:
        page.locator("#deck summary").first.click()
    bolt = page.locator(".cardlist").get_by_role("button", name="Bolt")
    bolt.focus()
    press(page, "Enter")
    editor = page.get_by_role("dialog", name="Bolt")
    page.get_by_label("Add a step: When played").focus()
    press(page, "ArrowDown", "ArrowDown", "Enter")
    choose(page, "Which cards", "Ogre")
    assert value(page, "When played") == 'search(1, "Ogre")'
    before, after = editor.locator(".change b").all_inner_texts()
    assert (before, after) == (f"{1 - comb(28, 6) / comb(30, 6):.1%}", f"{1 - comb(24, 6) / comb(30, 6):.1%}")

    write(page, "When played", 'draw(1); search(1, "Orge")')
    assert 'Did you mean "Ogre"?' in editor.locator(".ability .mistake").inner_text()
    assert editor.locator(".steps .faulty").inner_text().startswith("Search")
    write(page, "Cost", "two")
    assert page.get_by_label("Cost", exact=True).get_attribute("aria-invalid") == "true"
    assert_fit(page, scheme)
    click(page, "Undo its edits")
    choose(page, "When something else happens", "At the start of your turn")
    choose(page, "Add a step: Trigger 1", "Draw cards")
    write(page, "How many", 2)
    assert "your upkeep begins: draw 2 cards" in editor.locator(".read").inner_text()
    assert "better by" in editor.locator(".change").inner_text()
    press(page, "Escape")
    assert bolt.evaluate("(button) => button === document.activeElement")
    assert_fit(page, scheme)


@pytest.mark.usefixtures("downloaded")
def test_filling_in_an_unknown_card_lifts_the_block(open_app):
    deck = OF_ETERNAL | {"text": "25 Fire Sigil (Set1 #1)\n20 Ash Courier (Set1 #2)\n30 Stranger (Set1 #9)\n"}
    question = {"goal": 'can_pay("2F") and count("unit") > 4', "turns": 2}
    page = open_app(deck=deck, question=question, tab="odds", how=FIRST)
    assert figures(page) == []
    editor = edit(page, "Stranger")
    choose(page, "Type", "unit")
    assert "Still unknown: its cost." in editor.inner_text()
    editor.get_by_label("Cost", exact=True).fill("3F")
    settle(page)
    assert "Before no figure, after" in editor.locator(".change").inner_text()
    click(page, "Done")
    assert "no data" not in page.inner_text("#deck")
    assert figures(page) == percents(odds("25 Fire Sigil\n50 Ash Courier\n", "eternal", **question, **FIRST))


def test_a_reload_keeps_the_list_and_its_good_edits_and_marks_the_bad_ones(open_app):
    edits = [{"name": "Imp", "count": 5}, {"name": "Bolt", "cost": "two"}, {"name": "Gone", "count": 1}]
    page = open_app(deck=OF_ZOO | {"edits": [*edits, {"name": "Ogre", "count": ""}]}, question=OGRE, tab="odds")
    assert "13 of them blanks" in page.inner_text("#deck")
    assert page.locator(".cardlist .faulty").count() == 2
    assert page.locator(".notice.edits b").all_inner_texts() == ["Bolt", "Gone"]
    assert figures(page) == []
    write(page, "Copies of Ogre", 2)
    for _ in range(2):
        click(page, "Take it back")
    assert (len(figures(page)), value(page, "Copies of Imp")) == (2, "5")


@pytest.mark.parametrize(("width", "scheme"), [(390, "light"), (1280, "dark")])
def test_roles_are_proposed_accepted_and_ticked_and_the_aim_follows(open_app, tmp_path, width, scheme):
    def monster(number, name, text):
        return {"id": number, "name": name, "type": "Effect Monster", "frameType": "effect", "desc": text, "level": 4}

    search = 'If this card is Normal Summoned: You can add 1 "Mire" monster from your Deck to your hand.'
    cards = [monster(11111111, "Mire Scout", search), monster(22222222, "Mire Ox", "Cannot be destroyed by battle.")]
    cards.append(monster(33333333, "Dull Crab", "Cannot be destroyed by battle."))
    (tmp_path / "cards.json").write_text(json.dumps({"data": cards}))
    read_card_data(tmp_path / "cards.json").save(index_path("yugioh"))
    deck = {"text": "3 Mire Scout\n3 Mire Ox\n34 Dull Crab\n", "ruleset": "yugioh"}
    page = open_app(width, deck=deck, tab="odds", how=FIRST)

    def starters_are(copies):
        return abs(float(figures(page)[0].strip("atles ~≈%")) / 100 - (1 - comb(40 - copies, 5) / comb(40, 5))) < 0.02

    assert starters_are(3)
    if width < 900:
        page.locator("#deck summary").first.click()
    click(page, "Roles and tags")
    assert page.get_by_label("Mire Scout: starter").get_attribute("aria-description") == "proposed"
    assert_fit(page, scheme)
    click(page, "Accept the proposals")
    assert page.locator(".ticks .proposed").count() == 0
    page.get_by_label("Mire Ox: starter").focus()
    press(page, "Space")
    assert starters_are(6)
    click(page, "All shown: brick")
    click(page, "None shown: brick")
    assert page.locator(".ticks th", has_text="Brick").locator("small").inner_text() == "0 · yours"
    click(page, "Reset starter")
    click(page, "Done")
    assert starters_are(3)
    choose(page, "Group by", "Role")
    assert page.locator(".cardlist h3").all_text_contents() == ["Starter (proposed)3", "Other37"]


def test_a_commander_is_marked_and_a_long_list_does_not_bury_the_answers(open_app):
    text = "count,name,cost,provides,tags\n36,Forest,,G,land\n" + "".join(
        f"1,Elf {n},1G,,creature\n" for n in range(64)
    )
    page = open_app(
        390, deck={"text": text, "ruleset": "magic_commander"}, question={"goal": 'has("Elf 1")'}, tab="odds"
    )
    tabs = page.get_by_role("tablist")
    assert tabs.bounding_box()["y"] < 600
    page.locator("#deck summary").first.click()
    assert tabs.bounding_box()["y"] < 1300
    choose(page, "Commander", "Elf 7")
    assert (page.inner_text("#deck h2"), lines(page)[0]) == ("99 cards", "Elf 7")
    edit(page, "Elf 7").get_by_label("Commander").uncheck()
    click(page, "Done")
    go_to(page, "Odds")
    assert page.inner_text("#deck h2") == "100 cards"
