"""Compare: the verdict for a pasted list or for swaps, with both lists treated alike."""

from math import comb

import pytest

from tests.app.serving import MAGIC, paste, settle
from tests.app.test_page import assert_fit
from tests.app.using import OF_MAGIC, click, figures, value, write

FEW = "count,name,cost\n2,Ogre,6\n4,Imp,1\n"
OPENING = {"goal": 'has("Ogre")', "turns": 0}
FIRST = {"seat": "first"}


def chance(copies, size=30, seen=3):
    return 1 - comb(size - copies, seen) / comb(size, seen)


def scores(found):
    return [each["score"]["mean"] for each in found["result"]["lists"]]


def said(found):
    return " ".join(note["text"] for note in found["result"]["notes"])


@pytest.fixture
def compared(answer):
    def ask(deck, other=None, question=OPENING, **more):
        deck = {"ruleset": "hearthstone"} | deck
        return answer(kind="compare", deck=deck, other=other, question=question, how=FIRST, **more)

    return ask


@pytest.mark.parametrize(
    "deck",
    [{"text": FEW, "size": 30}, {"text": "size: 30\ncards:\n  - {name: Ogre, count: 2}\n  - {name: Imp, count: 4}\n"}],
)
def test_a_pasted_list_is_padded_as_this_one_is(compared, deck):
    found = compared(deck, {"text": FEW.replace("2,Ogre", "1,Ogre")})
    assert scores(found) == pytest.approx([chance(2), chance(1)])
    assert found["result"]["better"] == "first"
    assert "padded with blanks to 30" in said(found)


def test_a_size_of_its_own_stands_and_a_longer_list_is_not_cut(compared):
    deck = {"text": FEW, "size": 30}
    assert scores(compared(deck, {"text": FEW, "size": 40})) == pytest.approx([chance(2), chance(2, 40)])
    assert scores(compared(deck, {"text": FEW.replace("4,Imp", "38,Imp")}))[1] == pytest.approx(chance(2, 40))


def test_tags_and_card_facts_go_to_both_lists_whichever_tells_them(compared):
    told = {"text": FEW, "size": 30, "edits": [{"name": "Imp", "labels": ["early"]}]}
    bare = {"text": "1 Ogre\n3 Imp\n", "size": 30}
    for goal, copies in {'has("early")': (4, 3), "has(cost > 5)": (2, 1)}.items():
        question, wanted = OPENING | {"goal": goal}, [chance(each) for each in copies]
        assert scores(compared(told, bare, question)) == pytest.approx(wanted)
        assert scores(compared(bare, told, question)) == pytest.approx(wanted[::-1])


def test_a_copy_follows_the_tags_and_keeps_its_own_costs(compared):
    copy = {"text": FEW, "size": 30, "edits": [{"name": "Ogre", "labels": ["early"]}]}
    deck = copy | {"edits": [{"name": "Imp", "labels": ["early"], "cost": "7"}]}
    assert scores(compared(deck, copy, OPENING | {"goal": 'has("early")'})) == pytest.approx([chance(4)] * 2)
    found = compared(deck, copy, OPENING | {"goal": "has(cost > 5)"})
    assert scores(found) == pytest.approx([chance(6), chance(2)])
    assert "describe Imp differently" in said(found)


def test_blanks_keep_a_swapped_list_at_its_size_and_too_many_copies_bring_a_warning(compared):
    found = compared({"text": FEW, "size": 30}, coming=[{"name": "Ogre", "copies": 1}])
    assert scores(found) == pytest.approx([chance(2), chance(3)])
    assert "3 Ogre, and hearthstone allows 2" in said(found)


def test_a_fault_of_the_other_list_says_so(compared):
    error = compared({"text": FEW, "size": 30}, {"text": "cards: [{name: Imp, count: many}]"})["error"]
    assert (error["field"], error["place"].startswith("the other list")) == ("other", True)


@pytest.mark.slow
def test_a_pasted_list_gets_the_verdict_in_both_orders(open_app):
    page = open_app(
        deck={"text": FEW, "size": 30, "ruleset": "hearthstone"}, question=OPENING, how=FIRST, tab="compare"
    )
    paste(page, FEW.replace("2,Ogre", "1,Ogre"), "The other list")
    settle(page)
    shown = [f"{chance(copies):.1%}" for copies in (2, 1)]
    assert figures(page) == shown
    assert page.inner_text(".verdict").startswith("This list is better")
    assert "Ogre 2 → 1" in page.get_by_role("list", name="Fewer in the other list").inner_text()
    assert_fit(page, "light")
    click(page, "Swap the lists")
    assert figures(page) == shown[::-1]
    assert page.inner_text(".verdict").startswith("The other list is better")
    click(page, "Try swaps instead")
    click(page, "Back to the other list")
    assert figures(page) == shown[::-1]


@pytest.mark.slow
def test_swaps_are_chosen_by_keyboard_outlast_a_changed_list_and_are_applied(open_app):
    deck = OF_MAGIC | {"text": "24 Plains\n32 Knight\n4 Angel\n\nSideboard\n3 Sphinx\n"}
    page = open_app(390, deck=deck, question={"goal": 'has("Angel")', "turns": 0}, how=FIRST, tab="compare")
    page.get_by_label("Take a card out").press_sequentially("Ang")
    page.keyboard.press("Enter")
    write(page, "Copies of Angel to take out", 2)
    assert page.get_by_role("button", name="Compare with 58 cards").is_visible()
    write(page, "Put a card in", "sph")
    assert "sideboard" in page.get_by_role("listbox").get_by_role("option").inner_text()
    page.keyboard.press("Enter")
    settle(page)
    assert value(page, "Copies of Sphinx to put in") == "2"
    assert figures(page) == [f"{chance(copies, 60, 7):.1%}" for copies in (4, 2)]
    assert_fit(page, "dark")
    page.locator("#deck summary").first.click()
    write(page, "Copies of Angel", 1)
    assert (figures(page), page.get_by_role("alert").count()) == ([], 0)
    assert page.get_by_label("Copies of Angel to take out").get_attribute("aria-invalid")
    write(page, "Copies of Angel", 4)
    click(page, "Apply the swaps")
    assert (value(page, "Copies of Angel"), value(page, "Copies of Sphinx")) == ("2", "2")


@pytest.mark.slow
@pytest.mark.parametrize("by", ["check", "costs"])
def test_a_released_link_still_shows_both_sides(open_app, by):
    other = {"text": MAGIC.replace("14,Plains", "12,Plains").replace("10,Island", "12,Island"), "edits": []}
    page = open_app(deck=OF_MAGIC, compare={"by": by, "other": other}, tab="compare")
    assert page.locator(".sides h2").all_inner_texts() == ["This list", "The other list"]
    one, two = (side.locator("table").all_inner_texts() for side in page.locator(".sides > *").all())
    assert one
    assert one != two
