"""Paste and go, and edits in place."""

from math import comb

import pytest

from pipeline.language.names import quote
from pipeline.service.check import check
from pipeline.service.costs import costs
from pipeline.service.odds import odds
from tests.app.serving import MAGIC, paste, settle
from tests.app.using import OF_MAGIC, OF_ZOO, OGRE, choose, click, figures, go_to, percents, value, write

pytestmark = pytest.mark.slow


def test_a_pasted_list_is_checked_with_no_click_and_a_line_opens_as_its_question(open_app):
    page = open_app()
    paste(page, MAGIC)
    settle(page)
    assert "60 cards" in page.inner_text("#deck")
    assert "guessed to be magic" in page.inner_text("#deck .warning")
    lines = [line for line in check(MAGIC, "magic").to_dict()["lines"] if line["brief"]]
    shown = page.locator(".lines:visible td:not(.words)").all_text_contents()
    assert sorted(shown) == sorted(result["text"] for line in lines for result in line["results"])
    line = next(line for line in lines if line["key"] == "drop")
    page.get_by_role("button", name=line["label"]).first.click()
    settle(page)
    assert figures(page) == [f"{result['probability']:.2%}" for result in line["results"]]


def test_an_example_is_one_click_away(open_app):
    page = open_app()
    page.get_by_role("button", name="Spiteful Druid").click()
    go_to(page, "Odds")
    assert figures(page) == percents(odds("spiteful_druid", "hearthstone", "summoner_by_7"))


@pytest.mark.usefixtures("own_cache")
def test_a_dropped_file_gets_its_card_data_with_one_button(open_app):
    page = open_app()
    content = list("25 Fire Sigil (Set1 #1)\r\n50 Ash Courier (Set1 #2)\r\n".encode("utf-16"))
    drop = """(bytes) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([new Uint8Array(bytes)], "deck.txt"));
        document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    }"""
    page.evaluate(drop, content)
    page.get_by_role("tab", name="Costs").click()
    settle(page)
    assert "There is no data for" in page.inner_text("#deck")
    click(page, "Download Eternal card data")
    assert "There is no data for" not in page.inner_text("#deck")
    assert page.locator(".heat tbody th").all_inner_texts() == ["2F\nAsh Courier"]


def test_counts_tags_and_effects_are_edited_in_place(open_app):
    page = open_app(deck=OF_ZOO, question=OGRE, tab="odds", how={"seat": "first"})
    write(page, "Copies of Ogre", 3)
    assert figures(page) == [f"{1 - comb(27, 6) / comb(30, 6):.2%}"]

    page.get_by_role("button", name="Bolt").click()
    write(page, "New tag", "Burn")
    click(page, "Tag it")
    click(page, "Done")
    choose(page, "Cards", "any burn")
    assert figures(page) == [f"{1 - comb(26, 6) / comb(30, 6):.2%}"]

    write(page, "Goal as text", 'has("Ogre")')
    page.locator("summary", has_text="Play the cards").click()
    choose(page, "How cards are played", "Play by my priorities")
    write(page, "play rule 1 as text", 'card("Bolt")')
    assert figures(page) == [f"{1 - comb(27, 6) / comb(30, 6):.2%}"]
    page.locator(".cardlist").get_by_role("button", name="Bolt").click()
    write(page, "When played", "draw(2)")
    click(page, "Done")
    assert float(figures(page)[0][:-1]) > 100 * (1 - comb(27, 6) / comb(30, 6)) + 5

    write(page, "Copies of Ogre", "")
    assert figures(page) == []
    click(page, "Undo all edits")
    assert value(page, "Copies of Ogre") == "2"
    assert figures(page) == [f"{1 - comb(28, 6) / comb(30, 6):.2%}"]


def test_a_list_that_cannot_be_read_stays_to_be_mended(open_app):
    page = open_app()
    paste(page, "size: 3\ncards: [{name: Imp, cuont: 2}]")
    settle(page)
    assert 'Did you mean "count"?' in page.inner_text("#deck [role=alert]")
    write(page, "The list's text", "size: 30\ncards: [{name: Imp, count: 2}]")
    click(page, "Read it again")
    write(page, "Name of a new card", "Wisp")
    click(page, "Add")
    assert "27 of them blanks" in page.inner_text("#deck")


def test_a_name_never_becomes_markup(open_app):
    name = '<img src=x> "&amp;" </script>'
    deck = {"text": f"2 {name}\n28 Wisp\n", "ruleset": "hearthstone"}
    page = open_app(deck=deck, question={"goal": f"has({quote(name)})"}, tab="odds")
    assert figures(page)[0] == f"{1 - comb(28, 8) / comb(30, 8):.2%}"
    for tab in ("Keep this?", "Sample games", "Sweep"):
        go_to(page, tab)
        assert page.locator("img").count() == 0
    assert name in page.inner_text(".cardlist")


def test_the_table_of_costs_and_its_charts_follow_the_counts(open_app):
    page = open_app(deck=OF_MAGIC, tab="costs")
    for islands in (10, 3):
        write(page, "Copies of Island", islands)
        found = costs(MAGIC.replace("10,Island", f"{islands},Island"), "magic").to_dict()["costs"]
        first_column = page.locator(".heat tbody td:nth-child(2)").all_inner_texts()
        assert first_column == [f"{100 * each['by_cards_seen']['7']:.0f}" for each in found]
        page.wait_for_function("(charts) => document.querySelectorAll('figure svg').length === charts", arg=len(found))


def test_a_chosen_file_is_read_as_the_command_reads_it_or_is_named(open_app):
    page = open_app()

    def choose_file(name, content):
        page.locator("input[type=file]").first.set_input_files({"name": name, "mimeType": "", "buffer": content})

    choose_file("deck.xlsx", b"PK\x03\x04")
    page.get_by_text("deck.xlsx is not a text file. Save it as UTF-8 text, or a workbook as CSV.").wait_for()
    choose_file("deck.txt", "2 Imp’s Café\r\n28 Wisp\r\n".encode("utf-16-le"))
    assert page.get_by_label("Copies of Imp’s Café").input_value() == "2"
