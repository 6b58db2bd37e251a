"""Check: its verdict and charts, how they sharpen, and where they lead."""

import json

import pytest

from pipeline.app.asks.verdicts import AskCheck
from pipeline.app.work import RequestWatch
from pipeline.service.check import check
from pipeline.service.worth import worth
from tests.app.serving import link, settle
from tests.app.test_page import assert_fit
from tests.app.using import OF_ZOO, OGRE, ZOO, click, go_to, value

pytestmark = pytest.mark.slow

SHORT_OF_BLUE = """count,name,cost,provides,tags
20,Plains,,W,land
4,Island,,U,land
12,Knight,1W,,creature
16,Scholar,UU,,creature
8,Sphinx,2UU,,creature
"""
# The page gets each line of a check's answer only when the test lets it through.
HOLD_BACK = """(lines) => {
    const usual = window.fetch;
    window.fetch = (path, options) => {
        if (!options?.body?.includes('"kind":"check"')) return usual(path, options);
        const start = (stream) => { window.next = () => stream.enqueue(new TextEncoder().encode(lines.shift())); };
        return Promise.resolve(new Response(new ReadableStream({ start })));
    };
}"""


def chart(page, title):
    return page.locator("figure", has=page.get_by_role("heading", name=title))


@pytest.fixture(scope="module")
def stages():
    """Each stage of the check of SHORT_OF_BLUE, as the server sends it."""
    watch = RequestWatch()
    watch.partials = []
    last = AskCheck(kind="check", deck={"text": SHORT_OF_BLUE, "ruleset": "magic"}).answer(watch, None)
    return [*watch.partials, last]


def test_the_stages_sharpen_into_the_check(stages):
    assert [*dict.fromkeys(each["stage"] for each in stages)] == ["exact", "early", "played", "done"]
    real, early = check(SHORT_OF_BLUE, "magic").to_dict(), next(each for each in stages if each["stage"] == "early")
    assert all(stages[-1][key] == real[key] for key in ("verdict", "lines", "speed", "lands"))
    rough, sharp = (each["speed"][0]["points"][-1] for each in (early, real))
    assert rough["high"] - rough["low"] > sharp["high"] - sharp["low"]
    assert rough.get("mean", rough.get("probability")) == pytest.approx(
        sharp.get("mean", sharp.get("probability")), 0.3
    )


@pytest.mark.parametrize(("width", "scheme"), [(390, "dark"), (1280, "light")])
def test_figures_arrive_early_and_the_charts_stay_in_place(open_app, app, stages, width, scheme):
    page, last = open_app(width), stages[-1]
    shown = [stages[0], next(each for each in stages if each["stage"] == "early")]
    events = [*({"partial": each} for each in shown), {"result": last}]
    page.evaluate(HOLD_BACK, [json.dumps(event) + "\n" for event in events])
    page.goto(app + link(deck={"text": SHORT_OF_BLUE, "ruleset": "magic"}))
    page.wait_for_function("() => window.next && document.querySelector('#deck[aria-busy=false]')")
    places = []
    for sign in (".to-come", "figure .early", ".land-table table"):
        page.evaluate("next()")
        page.locator(sign).first.wait_for()
        places.append(page.locator("figure").evaluate_all("(all) => all.map((each) => each.offsetTop)"))
        assert (page.locator(".early").count() > 0) == (sign == "figure .early")
        assert ("with the cards played" in " ".join(page.locator(".lines h3").all_text_contents())) == (
            len(places) == 3
        )
    assert places[0] == places[1]
    assert all(0 <= late - soon <= 22 for soon, late in zip(places[0], places[2], strict=True))  # a line of the advice
    assert all(sentence in page.inner_text(".verdict") for sentence in last["verdict"])
    assert last["aim"]["words"][1:] in page.inner_text(".aimed")
    titles = ["Speed", "Lands in the first hand", "Colours", "Land drops", "How many lands?"]
    assert page.locator("figure h3").all_inner_texts() == titles
    three = last["lands"]["first_hand"][3]["probability"]
    assert f"3 in {three:.0%}, kept" in chart(page, titles[1]).get_by_role("img").get_attribute("aria-label")
    assert page.locator(".land-table .advised th").inner_text().startswith(str(last["lands"]["table"]["advised"]))
    assert_fit(page, scheme)

    change = last["colours"]["change"]
    assert f"+{change['add']['Island']} Island" in chart(page, "Colours").inner_text()
    if width > 900:
        page.get_by_role("button", name="Make this change").press("Enter")
        page.get_by_role("button", name="Undo", exact=True).wait_for()
        assert value(page, "Copies of Island") == str(4 + change["add"]["Island"])
        page.get_by_role("button", name="Undo", exact=True).click()
        page.wait_for_function("(box) => box.value === '4'", arg=page.get_by_label("Copies of Island").element_handle())


def test_an_opened_line_is_not_taken_for_the_users_question(open_app):
    page = open_app(deck=OF_ZOO)
    assert chart(page, "The curve").count() == 1
    assert chart(page, "Colours").count() == 0
    page.locator(".lines button").first.click()
    settle(page)
    go_to(page, "Keep this?")
    assert page.inner_text(".summary legend") == "The deck's aim"
    click(page, "Use that question")
    assert page.inner_text(".summary legend") == "The question"


def test_a_written_question_has_a_chart_and_each_card_its_worth(open_app):
    page = open_app(deck=OF_ZOO, question=OGRE, how={"seat": "first"})
    assert "turn 3, 37%" in chart(page, "Your question").get_by_role("img").get_attribute("aria-label")
    click(page, "Find what each card is worth")
    found = worth(ZOO, "hearthstone", **OGRE)
    assert found.verdict[0] in page.inner_text(".worth")
    assert found.tables()[0].rows[0][1] in page.locator(".worth tr", has_text="2 Ogre").inner_text()
    assert_fit(page, "light")
    click(page, "Use the deck's aim")
    assert chart(page, "Your question").count() == 0


@pytest.mark.usefixtures("own_cache")
def test_an_unread_card_is_one_click_from_its_editor(open_app):
    text = "25 Fire Sigil (Set1 #1)\n47 Ash Courier (Set1 #2)\n3 Stranger (Set1 #3)\n"
    page = open_app(deck={"text": text, "ruleset": "eternal"})
    click(page, "Download Eternal card data")
    page.get_by_role("button", name="Edit Stranger, which was not read").press("Enter")
    assert "Stranger" in page.get_by_role("dialog").inner_text()


@pytest.mark.usefixtures("own_cache")
def test_the_list_ranks_unread_cards_as_check_does(open_app, monkeypatch):
    monkeypatch.setattr("pipeline.app.asks.cards.unread_in_order", lambda *_: ["Newcomer", "Stranger"])
    text = "25 Fire Sigil (Set1 #1)\n45 Ash Courier (Set1 #2)\n1 Newcomer (Set1 #4)\n4 Stranger (Set1 #3)\n"
    riddle = {"SetNumber": 1, "Influence": "{F}", "Type": "Spell", "CardText": "Draw a card for each solved riddle."}
    further = [riddle | {"EternalID": 3, "Name": "Stranger", "Cost": 1}]
    further.append(riddle | {"EternalID": 4, "Name": "Newcomer", "Cost": 3})
    monkeypatch.setattr("tests.app.conftest.FURTHER_CARDS", further)
    page = open_app(deck={"text": text, "ruleset": "eternal"})
    click(page, "Download Eternal card data")
    in_check = page.locator(".overview .unread button").all_inner_texts()
    assert page.locator(".unread-first button").all_inner_texts() == in_check == ["Stranger", "Newcomer"]


def test_the_chart_of_roles_leaves_out_a_tag_of_lands_alone(open_app):
    text = "cards:\n  - {name: Plains, count: 24, tags: [land, shiny]}\n  - {name: Knight, count: 36, tags: [threat]}\n"
    said = (
        chart(open_app(deck={"text": text, "ruleset": "magic"}), "Roles").get_by_role("img").get_attribute("aria-label")
    )
    assert ("Threat (36 cards)" in said, "Shiny" in said) == (True, False)
