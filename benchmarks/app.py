"""The app, warm: how long from an edit or a paste until the answer is drawn, timed in the page."""

import logging
from collections.abc import Callable, Iterator
from functools import partial
from itertools import count
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import Page

from benchmarks.options import Options
from benchmarks.table import Row
from benchmarks.waits import Attempt, wait_row
from tests.app.serving import MAGIC, link, paste, serving, settle
from tests.report import chromium

_QUESTION = {"goal": 'turn >= 3 and can_pay("1WW") and has("Captain")', "mulligan": "two_to_five_lands", "turns": 5}

# This times from the next event of a type until the frame after the first one in which a selector matches.
_WATCH = """([type, selector]) => {
    window.waited = new Promise((done) => addEventListener(type, async ({ timeStamp }) => {
        do await new Promise(requestAnimationFrame); while (!document.querySelector(selector));
        requestAnimationFrame(() => done(performance.now() - timeStamp));
    }, { once: true, capture: true }));
}"""


def measure(_: Options) -> Iterator[Row]:
    if not chromium.PATH:
        yield Row("the app", "not measured: there is no chromium on PATH")
        return
    logging.getLogger("pipeline").setLevel(logging.ERROR)
    with TemporaryDirectory() as folder, serving(Path(folder)) as app, chromium.chromium() as browser:
        page = browser.new_page()
        page.goto(app + link(deck={"text": MAGIC, "ruleset": "magic"}, question=_QUESTION, tab="odds"))
        settle(page)
        # Every edit and paste gives a new list, even in a repeated attempt, so that nothing remembered is timed.
        copies, plains = count(5), (number for number in count(9) if number != 14)
        edits = partial(_median_wait, lambda: _edit(page, next(copies)), 7, 300)
        yield wait_row("app: an exact answer after an edit, both seats", "300 ms", edits)
        _paste(page, next(plains))  # the first paste also loads the simulator
        pastes = partial(_median_wait, lambda: _paste(page, next(plains)), 3, 2000)
        yield wait_row("app: first answers after pasting 60 cards", "2 s", pastes)


def _median_wait(action: Callable[[], float], times: int, allowed_milliseconds: float) -> Attempt:
    milliseconds = median(action() for _ in range(times))
    return Attempt(f"{milliseconds:.0f} ms", [(milliseconds / 1000, allowed_milliseconds / 1000)])


def _edit(page: Page, copies: int) -> float:
    page.evaluate(_WATCH, ["input", ".headline b"])
    page.get_by_label("Copies of Captain").fill(str(copies))
    return _waited(page)


def _paste(page: Page, plains: int) -> float:
    page.get_by_role("button", name="New deck").click()
    page.evaluate(_WATCH, ["paste", ".overview .halves b"])
    paste(page, MAGIC.replace("14,Plains", f"{plains},Plains").replace("10,Island", f"{24 - plains},Island"))
    return _waited(page)


def _waited(page: Page) -> float:
    milliseconds = page.evaluate("window.waited")
    settle(page)
    return milliseconds
