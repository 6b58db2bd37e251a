"""The app, warm: how long from an edit or a paste until the answer is drawn, timed in the page."""

import logging
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import Page

from benchmarks.table import Row
from tests.app.serving import MAGIC, link, paste, serving, settle
from tests.report import chromium

_QUESTION = {"goal": 'turn >= 3 and can_pay("1WW") and has("Captain")', "mulligan": "two_to_five_lands", "turns": 5}

# Milliseconds from the next such event to the frame after the one that first has such an element.
_WATCH = """([type, selector]) => {
    window.waited = new Promise((done) => addEventListener(type, async ({ timeStamp }) => {
        do await new Promise(requestAnimationFrame); while (!document.querySelector(selector));
        requestAnimationFrame(() => done(performance.now() - timeStamp));
    }, { once: true, capture: true }));
}"""


def measure() -> list[Row]:
    if not chromium.PATH:
        return [Row("the app", "not measured: there is no chromium on PATH")]
    logging.getLogger("pipeline").setLevel(logging.ERROR)
    with TemporaryDirectory() as folder, serving(Path(folder)) as app, chromium.chromium() as browser:
        page = browser.new_page()
        page.goto(app + link(deck={"text": MAGIC, "ruleset": "magic"}, question=_QUESTION, tab="odds"))
        settle(page)
        edit = median(_edit(page, copies) for copies in range(5, 12))
        _, *pastes = (_paste(page, plains) for plains in range(9, 13))  # the first also loads the simulator
    first = median(pastes)
    return [
        Row("app: an exact answer after an edit, both seats", f"{edit:.0f} ms", "300 ms", edit < 300),
        Row("app: first answers after pasting 60 cards", f"{first:.0f} ms", "2 s", first < 2000),
    ]


def _edit(page: Page, copies: int) -> float:
    page.evaluate(_WATCH, ["input", ".headline b"])
    page.get_by_label("Copies of Captain").fill(str(copies))
    return _waited(page)


def _paste(page: Page, plains: int) -> float:
    """A new list each time, so that nothing remembered is timed."""
    page.get_by_role("button", name="New deck").click()
    page.evaluate(_WATCH, ["paste", ".overview .halves b"])
    paste(page, MAGIC.replace("14,Plains", f"{plains},Plains").replace("10,Island", f"{24 - plains},Island"))
    return _waited(page)


def _waited(page: Page) -> float:
    milliseconds = page.evaluate("window.waited")
    settle(page)
    return milliseconds
