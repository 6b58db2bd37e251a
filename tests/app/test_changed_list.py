"""A list that changes under a question, a hand, a range and a swap."""

import json

import pytest

from pipeline.cards.data.index import index_path
from pipeline.cards.data.read import read_card_data
from pipeline.service.page.pasted import read_pasted
from tests.app.serving import MAGIC, paste, settle
from tests.app.using import OF_MAGIC, click, figures, go_to, unfold, value, write

pytestmark = pytest.mark.slow

SQUIRE = {"goal": 'has("Squire")', "turns": 2}
NO_SQUIRE = MAGIC.replace("4,Squire,W,,creature\n", "")
ARENA = "Deck\n24 Plains (AAA) 1\n32 Knight (AAA) 2\n4 Squire (AAA) 3\n"


def read_again(page, text):
    unfold(page, "The list as text")
    write(page, "The list's text", text)
    click(page, "Read it again")


def test_each_tab_goes_on_without_a_card_that_is_gone(open_app):
    ranges = [{"name": "Squire", "low": 0, "high": 4}, {"name": "Angel", "low": 3, "high": 4}]
    page = open_app(
        deck=OF_MAGIC,
        question=SQUIRE,
        tab="odds",
        keep={"hand": ["Squire", "Angel", *["Plains"] * 5], "from": "user"},
        tune={"vary": ranges, "fill": ["Squire"], "idea": "own"},
        compare={"swapping": True, "out": [{"name": "Squire", "copies": 1}]},
        sweep={"trials": "", "vary": ranges, "fill": "Squire"},
    )
    write(page, "Copies of Squire", 0)
    assert figures(page) == ["0.00%"] * 2
    assert "names Squire, of which the list now has no copies" in page.inner_text("#answers")
    read_again(page, NO_SQUIRE)
    said = page.get_by_role("group", name="Goal").inner_text()
    assert 'The list has no card or tag "Squire". Add it to the list, or choose another.' in said
    write(page, "Goal as text", 'has("Angel")')

    go_to(page, "Keep this?")
    assert "The list has changed" in page.inner_text(".call")
    marked = page.get_by_role("listitem").filter(has_text="Not in the list now").all_inner_texts()
    assert ["Squire" in tile for tile in marked] == [True]
    click(page, "Remove Squire")
    page.get_by_label("Add to hand").fill("knig")
    page.keyboard.press("Enter")
    settle(page)
    assert page.inner_text(".call b").startswith("Keep")
    for tab in ("Tune", "Compare", "Sweep"):
        go_to(page, tab)
        assert "not in the list now" in page.inner_text("#answers")
        assert page.get_by_role("alert").count() == 0
    unfold(page, "The files")
    experiment = page.locator("dt", has_text="experiment").locator("+ dd").inner_text()
    assert ("Angel" in experiment, "Squire" in experiment) == (True, False)


def test_a_size_that_is_half_typed_leaves_room_for_the_ruleset(open_app):
    page = open_app(deck=OF_MAGIC, question=SQUIRE, tab="odds")
    for typed, said in (("6", 'Raise "Pad to", or empty it.'), ("6x", "Type a whole number")):
        write(page, "Pad to", typed)
        assert said in page.inner_text("#deck")
        assert page.get_by_label("Pad to").get_attribute("aria-invalid") == "true"
        assert page.get_by_label("Ruleset").bounding_box()["width"] > 120


def test_a_line_that_was_only_opened_goes_with_its_list(open_app):
    page = open_app(deck=OF_MAGIC, question=SQUIRE, check={"opened": SQUIRE["goal"]}, tab="sweep")
    read_again(page, NO_SQUIRE)
    assert page.get_by_role("alert").count() == 0
    assert "Squire" not in page.inner_text(".summary")


@pytest.mark.usefixtures("own_cache")
def test_a_shorter_list_keeps_its_ruleset_and_another_game_starts_afresh(open_app):
    shorter = ARENA.replace("32 Knight", "28 Knight")
    assert (read_pasted(ARENA).ruleset, read_pasted(shorter).ruleset) == ("magic", "magic_limited")
    page = open_app(deck={"text": ARENA}, question=SQUIRE, tab="odds")
    write(page, "Copies of Knight", 31)
    assert page.get_by_label("Ruleset").locator("option:checked").inner_text() == "Magic (from the list)"
    read_again(page, shorter)
    assert (value(page, "Ruleset"), value(page, "Copies of Knight")) == ("magic", "28")

    page.get_by_label("The list's text").select_text()
    paste(page, "25 Fire Sigil (Set1 #1)\n50 Ash Courier (Set1 #2)\n", "The list's text")
    settle(page)
    assert page.get_by_label("Ruleset").locator("option:checked").inner_text() == "Eternal (from the list)"
    go_to(page, "Odds")
    assert value(page, "Goal as text") == ""
    click(page, "Undo")
    assert (value(page, "Goal as text"), value(page, "Copies of Knight")) == (SQUIRE["goal"], "28")


@pytest.mark.usefixtures("own_cache")
def test_a_reading_that_keeps_notes_is_replaced_and_not_refused(open_app, tmp_path):
    def card(number, name, kind, text):
        return {
            "id": number,
            "name": name,
            "type": kind,
            "frameType": kind.split()[0].lower(),
            "desc": text,
            "level": 4,
        }

    search = (
        'If this card is Normal or Special Summoned: You can add 1 "Mire" monster from your Deck to your hand. '
        'You can only use this effect of "Mire Scout" once per turn.'
    )
    cards = [card(11111111, "Mire Scout", "Effect Monster", search), card(22222222, "Mire Ox", "Normal Monster", "")]
    cards.append(card(33333333, "Deep Jar", "Spell Card", "Draw 2 cards."))
    cards.append(card(44444444, "Mire Call", "Spell Card", 'Special Summon 1 "Mire" monster from your Deck.'))
    (tmp_path / "cards.json").write_text(json.dumps({"data": cards}))
    read_card_data(tmp_path / "cards.json").save(index_path("yugioh"))
    deck = {"text": "3 Mire Scout\n3 Deep Jar\n3 Mire Call\n31 Mire Ox\n", "ruleset": "yugioh"}
    page = open_app(deck=deck, question={"goal": 'has("Mire Scout")', "turns": 1}, tab="odds")

    def edit(name):
        page.locator(".cardlist").get_by_role("button", name=name).click()
        settle(page)
        editor = page.get_by_role("dialog", name=name)
        editor.locator("details").first.evaluate("(fold) => { fold.open = true; }")
        return editor

    assert "takes its place" not in edit("Deep Jar").inner_text()
    assert "draw(2)" in value(page, "When played")
    click(page, "Done")
    editor = edit("Mire Scout")
    assert "What you build here takes its place" in editor.inner_text()
    editor.get_by_label("When something else happens").select_option(label="At the end of your turn")
    editor.get_by_label("Add a step: Trigger 1").select_option(label="Draw cards")
    settle(page)
    assert "draw 1 card" in editor.locator(".read").inner_text()
    assert editor.locator(".mistake").count() == 0
