"""The question's form: the aim, no card that nobody chose, no work lost, and only what the game has."""

from math import comb

import pytest

from pipeline.service.odds import odds
from tests.app.serving import settle
from tests.app.test_page import assert_fit
from tests.app.using import OF_MAGIC, OF_ZOO, OGRE, choose, click, figures, go_to, percents, unfold, value, write

pytestmark = pytest.mark.slow

FIRST = {"deck": OF_ZOO, "question": OGRE, "tab": "odds", "how": {"seat": "first"}}
DUEL = "size: 40\ncards:\n  - {name: Husk, count: 3}\n  - {name: Sage, count: 9, tags: [starters]}\n"


def options(page, label):
    return page.get_by_label(label, exact=True).first.locator("option").all_text_contents()


def focused(page):
    return page.evaluate("document.activeElement.ariaLabel")


@pytest.mark.parametrize(("width", "scheme"), [(390, "dark"), (1280, "light")])
def test_no_question_is_the_aim_and_it_can_be_started_from(open_app, width, scheme):
    page = open_app(width, deck={"text": DUEL, "ruleset": "yugioh"}, tab="odds", how={"seat": "first", "trials": 500})
    assert page.inner_text(".aim p") == "To open, draw or search a starter, up to turn 1."
    assert figures(page) == percents(odds(DUEL, "yugioh", seat="first", trials=500))
    assert_fit(page, scheme)
    of_aim = figures(page)
    click(page, "Start from the aim")
    assert (value(page, "Goal as text"), figures(page)) == ('has("starter")', of_aim)
    assert page.get_by_label("Cards", exact=True).locator("option:checked").inner_text() == "any starter"
    choose(page, "Cards", "Husk")
    click(page, "Use the deck's aim")
    assert figures(page) == of_aim
    go_to(page, "Sweep")
    assert 'has("starter")' in page.locator("dd").last.locator("..").text_content()
    go_to(page, "Odds")
    click(page, "Back to my question")
    assert value(page, "Goal as text") == 'has("Husk")'


def test_nothing_is_about_a_card_that_nobody_chose(open_app):
    page = open_app(deck=OF_MAGIC, question={"goal": 'has("Angel") and not has("Knight")'}, tab="odds")
    choose(page, "Mulligan", "Mulligan by my rule")
    assert value(page, "Mulligan rule as text") == 'mulligans < 1 and not has("Angel")'
    write(page, "Goal as text", 'count("Plains") <= 2')
    assert (value(page, "Mulligan rule as text"), figures(page)) == ("mulligans < 1 and not has(?)", [])
    choose(page, "Template", "Mulligan hard for a card")
    assert (value(page, "Goal as text"), figures(page)) == ("has(?)", [])
    page.reload()
    settle(page)
    choose(page, "Cards", "Sphinx", page.get_by_role("group", name="Goal"))
    # The first hand has no Sphinx, and neither have the second and its four draws.
    assert figures(page)[0] == f"{1 - comb(56, 7) / comb(60, 7) * comb(56, 11) / comb(60, 11):.2%}"
    write(page, "Mulligan rule as text", 'not has("land")')
    write(page, "Goal as text", 'has("Angel")')
    assert value(page, "Mulligan rule as text") == 'not has("land")'
    unfold(page, "Cards to put under")
    click(page, "+ A bottom rule")
    assert (value(page, "bottom rule 1 as text"), figures(page)) == ("card(?)", [])

    choose(page, "Template", "Outs, from the middle of a game")
    choose(page, "Add to in play", "Angel")
    assert figures(page)[0] == f"{1 - comb(56, 3) / comb(59, 3):.2%}"


def test_keys_move_through_a_closed_picker_and_only_enter_acts(open_app):
    page = open_app(**FIRST | {"question": OGRE | {"start": {"turn": 1}}})
    page.get_by_label("Cards", exact=True).focus()
    for letter in "any m":
        page.keyboard.press(letter)
        page.evaluate("new Promise(requestAnimationFrame)")
    settle(page)
    assert (value(page, "Goal as text"), focused(page)) == ('has("minion")', "Cards")
    for picker in ("Template", "Add to hand"):
        page.get_by_label(picker, exact=True).focus()
        for _ in range(3):
            page.keyboard.press("ArrowDown")
        settle(page)
    assert (value(page, "Goal as text"), value(page, "Template"), page.locator(".chip").count()) == (
        'has("minion")',
        "",
        0,
    )
    page.keyboard.press("Enter")
    page.keyboard.type("Ogre")
    assert (page.locator(".chip").all_text_contents(), focused(page)) == (["Bolt×"], "Add to hand")
    page.keyboard.press("Enter")
    page.get_by_role("button", name="+ Condition").first.dblclick()
    settle(page)
    assert (page.locator(".chip").count(), value(page, "Goal as text")) == (2, 'has("minion") and has(?)')
    assert page.evaluate("document.activeElement.textContent") == "+ Condition"


def test_trying_another_option_throws_nothing_away(open_app):
    question = {
        "goal": '2 <= count("Imp" or "Bolt") <= 3', "turns": 3, "mulligan": 'card("Ogre")',
        "play": ['card("Bolt")', 'card("Imp")'], "take": ['card("Imp")'], "start": {"turn": 2, "hand": ["Imp"]},
    }  # fmt: skip
    page = open_app(**FIRST | {"question": question, "how": {"seat": "first", "trials": 100}})
    before = page.locator("textarea:visible").evaluate_all("(boxes) => boxes.map((box) => box.value)")
    goal = page.get_by_role("group", name="Goal")
    for label, tried, back, within in [
        ("Condition", "The turn is", "How many I have", goal),
        ("Kind of question", "How many", "The odds that", None),
        ("Mulligan", "Never mulligan", "Mulligan by my rule", None),
        ("How cards are played", "Nothing is played", "Play by my priorities", None),
    ]:
        choose(page, label, tried, within)
        choose(page, label, back, within)
    page.get_by_label("The game is under way").uncheck()
    write(page, "Up to", "")
    page.reload()
    settle(page)
    write(page, "Up to", 3)
    unfold(page, "Start mid-game")
    page.get_by_label("The game is under way").check()
    choose(page, "Template", "Draw a card")
    click(page, "Undo")
    assert page.locator("textarea:visible").evaluate_all("(boxes) => boxes.map((box) => box.value)") == before
    assert (value(page, "Turn now"), page.locator(".chip").all_text_contents()) == ("2", ["Imp×"])


@pytest.mark.parametrize(("width", "scheme"), [(390, "light"), (1280, "dark")])
def test_a_closed_fold_says_what_is_in_force_and_a_mistake_stands_at_its_box(open_app, width, scheme):
    page = open_app(width, **FIRST | {"question": OGRE | {"given": 'has("Imp")'}})
    unfold(page, "Only some games")
    assert '"Imp"' in page.locator("summary", has_text="Only some games").inner_text()
    unfold(page, "Trials and engine")
    choose(page, "Engine", "Simulated")
    box = page.get_by_label("Trials", exact=True)
    for letter in "10,000":  # with an answer between the keystrokes
        box.press(letter)
        settle(page)
    expected = odds(
        OF_ZOO["text"], "hearthstone", **OGRE, given='has("Imp")', seat="first", engine="simulate", trials=10_000
    )
    assert (box.input_value(), figures(page)) == ("10,000", percents(expected))
    write(page, "First turn asked", 4)
    assert "is after the last turn (3)" in page.locator("label", has_text="First turn asked").inner_text()
    write(page, "Last turn", "three")
    assert "Type a whole number from 0 to 200." in page.locator("label", has_text="Last turn").first.inner_text()
    assert "Last turn: that is not a whole number." in page.inner_text(".headline")
    unfold(page, "Trials and engine")
    assert "simulated, 10,000 trials, from turn 4" in page.locator("summary", has_text="Trials").inner_text()
    assert_fit(page, scheme)


def test_a_game_is_offered_only_what_it_has(open_app):
    def offered(deck, card):
        page = open_app(deck=deck, question={"goal": f'has("{card}")', "start": {"turn": 1}}, tab="odds")
        names = page.locator("#answers [aria-label]").evaluate_all("(all) => all.map((each) => each.ariaLabel)")
        listed = [*options(page, "Mulligan"), *options(page, "Condition"), *page.get_by_role("tab").all_inner_texts()]
        return {*names, *listed} & {"Ink", "Life", "Mulligan", "Karsten 60", "Karsten 99", "I can pay", "Costs"}

    assert offered(OF_MAGIC, "Angel") == {"Life", "Mulligan", "Karsten 60", "I can pay", "Costs"}
    assert offered({"text": DUEL, "ruleset": "lorcana"}, "Sage") == {"Ink", "Mulligan"}
    assert offered({"text": DUEL, "ruleset": "yugioh"}, "Sage") == set()


def test_a_reload_with_a_bad_edit_keeps_the_list(open_app):
    page = open_app(**FIRST | {"deck": OF_ZOO | {"edits": [{"name": "Ogre", "count": ""}]}})
    assert "Copies of Ogre: it is empty." in page.inner_text(".headline")
    write(page, "Copies of Ogre", 2)
    assert figures(page) == ["36.55%"]
