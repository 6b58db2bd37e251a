"""Drawing the page again leaves alone whatever the user is doing, and tells what the page waits for."""

import pytest

from pipeline.app import work
from tests.app.serving import link, serving
from tests.app.using import OF_ZOO, OGRE

pytestmark = pytest.mark.slow

# Puts a list of keyed boxes, in the order of `rows`, in place of the page.
BOXES = """async () => {
    const [dom, controls] = await Promise.all([import("/static/dom.js"), import("/static/controls.js")]);
    const state = { rows: [..."abc"], texts: {}, banner: false };
    const set = (row) => (text) => { state.texts[row] = text.trim().toUpperCase(); };
    const box = (row) => controls.textBox(row, state.texts[row] ?? "", set(row), { key: row });
    const host = document.body.appendChild(document.createElement("div"));
    dom.mount(host, () => [state.banner && dom.hint("News"), dom.div("boxes", state.rows.map(box))]);
    window.redraw = async (keys) => { Object.assign(state, keys); dom.refresh(); };
}"""


def test_a_box_keeps_its_focus_caret_and_composition_while_all_around_it_moves(open_app):
    page = open_app()
    page.evaluate(BOXES)
    box = page.get_by_label("c", exact=True)
    box.press_sequentially("im p ")
    box.press("Home")
    keyboard = page.context.new_cdp_session(page)
    keyboard.send("Input.imeSetComposition", {"text": "に", "selectionStart": 1, "selectionEnd": 1})
    for rows in ("cab", "bdc", "dcba"):
        page.evaluate("redraw", {"rows": [*rows], "banner": len(rows) == 3})
        assert page.locator(".boxes input").evaluate_all("(all) => all.map((box) => box.ariaLabel)") == [*rows]
    keyboard.send("Input.insertText", {"text": "日"})
    page.keyboard.type("x")
    assert box.input_value() == "日xim p "
    page.keyboard.press("Tab")
    assert box.input_value() == "日XIM P"


def test_numbers_are_read_as_people_write_them(open_app):
    read = "([name, texts]) => import('/static/numbers.js').then((all) => texts.map((text) => all[name](text)))"
    page = open_app()
    texts = ["10,000", "10 000", "10.000", "1e4", " １００００ ", "1,00", "1.5", "", "ten"]
    assert page.evaluate(read, ["numberIn", texts]) == [10_000] * 5 + [None] * 4
    lists = ["1,000 10,000", "1000,10000", "1 000, 10 000", "1000; many"]
    assert page.evaluate(read, ["numbersIn", lists]) == [[1000, 10_000]] * 3 + [[1000, "many"]]


def test_an_answer_that_has_no_turn_says_that_it_waits(open_app, tmp_path, monkeypatch):
    monkeypatch.setattr(work, "MOST_AT_ONCE", 0)
    monkeypatch.setattr(work, "_TRIES_AT_ONCE", 0)
    with serving(tmp_path) as address:
        page = open_app(address=address)
        page.goto(address + link(deck=OF_ZOO, question=OGRE, tab="odds"))
        page.get_by_text("Waiting for other work to finish").wait_for()
        page.get_by_role("button", name="Stop").press("Enter")
        assert page.evaluate("document.activeElement.textContent") == "Work it out"
