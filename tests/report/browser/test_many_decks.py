import csv
import json
import subprocess
import sys

import polars as pl
import pytest

from pipeline.answers.ranking import DeckFigure, DeckRow, LeftOut, Metric
from pipeline.answers.seed_spread import PilotScore
from pipeline.report.check import deck_page
from pipeline.report.many_decks import write_decks_page
from pipeline.service.check import check
from pipeline.store.export import _as_text
from tests.report.browser.reading import HOSTILE, assert_accessible, assert_tidy, marks
from tests.report.browser.test_check_page import CARDS
from tests.report.chromium import wait_until_drawn

pytestmark = pytest.mark.slow

METRICS = [
    Metric("won", "Won by turn 5", "Speed", "share", "higher", "The games won."),
    Metric("screw", "Screw", "Mana", "share", "lower", "Too few lands."),
    Metric("lands", "Lands", "Mana", "number", "neither", "The lands in the list."),
]


def row(name, won, screw, group="magic", remark=""):
    speed = {} if won is None else {"won": DeckFigure(won, won - 0.02, won + 0.02)}
    return DeckRow(name, group, speed | {"screw": DeckFigure(screw), "lands": DeckFigure(20)}, remark)


ROWS = [
    row("Éowyn_burn", 0.50, 0.3),
    row("=1+1", 0.53, 0.1, remark='2 "unread" cards, at least'),
    row(HOSTILE, 0.56, 0.2),
    row("fast", 0.9, 0.4),
    row("3/4", None, 0.05),
    row("constructor", None, 0.01, "magic_commander"),
]


@pytest.fixture(scope="module")
def path(tmp_path_factory):
    folder = tmp_path_factory.mktemp("decks")
    (deck := folder / "mine.yaml").write_text(json.dumps({"size": 99, "commanders": [HOSTILE], "cards": CARDS}))
    checked = check(deck, ruleset="magic_commander", trials=200)
    stored = json.loads(json.dumps(deck_page(checked.findings, checked.notes, checked.command)))
    spreads = {"won": {"fast": [PilotScore.of_hits(2000, hits) for hits in (1750, 1800, 1850)]}}
    pages, left_out = {each.name: stored for each in ROWS[:4]}, [LeftOut("notes.txt", "it has no cards.")]
    write_decks_page(folder / "decks.html", METRICS, ROWS, pages, left_out, spreads, "deckodds check decks", [])
    return folder / "decks.html"


def table(page):
    names, ranks = (
        page.locator(f"#ranking tbody {cell}").all_text_contents() for cell in (".deck > *:first-child", ".rank")
    )
    return list(zip(names, ranks, strict=True))


def test_ranks_follow_the_sort_and_survive_a_search_and_a_reload(open_page, path):
    page = open_page(path)
    by_speed = [("fast", "1"), (HOSTILE, "2 to 3"), ("=1+1", "2 to 4"), ("Éowyn_burn", "3 to 4"), ("3/4", "–")]
    assert table(page) == [*by_speed, ("constructor", "1")]
    page.get_by_role("button", name="Won by turn 5").click()
    assert table(page)[:5] == [*by_speed[3::-1], by_speed[4]]
    page.get_by_role("button", name="Screw").first.press("Enter")
    assert table(page)[:2] == [("3/4", "1"), ("=1+1", "2")]
    assert page.evaluate("document.activeElement.textContent") == "Screw"
    page.fill("#ranking-find", "burn eowyn")
    page.reload()
    assert table(page) == [("Éowyn_burn", "4")]
    assert "notes.txt: it has no cards." in page.inner_text("#left-out")


@pytest.mark.parametrize("width", [390, 1280])
def test_a_row_opens_its_deck_and_back_returns_to_it(open_page, path, width):
    page = open_page(path, width)
    assert marks(page, "pilots", "symbol").count() == 4
    assert "does not shrink with more games" in page.inner_text("#seeds")
    assert_tidy(page)
    assert_accessible(page)
    page.get_by_role("link", name=HOSTILE).press("Enter")
    page.wait_for_selector("#verdict")
    wait_until_drawn(page)
    assert page.inner_text("h1") == HOSTILE
    assert "rank 2 to 3 of 4" in page.inner_text("#standing")
    assert page.locator("figure h3:visible").first.inner_text() == "How many lands"
    assert_tidy(page)
    assert_accessible(page)
    assert open_page(path, width, "#" + page.url.split("#")[1]).wait_for_selector("#verdict")
    page.click("#back")
    page.wait_for_selector("#ranking")
    assert page.evaluate("document.activeElement.textContent") == HOSTILE


def test_the_chart_has_the_chosen_figures_and_a_dot_opens_its_deck(open_page, path):
    page = open_page(path)
    assert page.inner_text("#scatter figure h3") == "“Won by turn 5” against “Screw”"
    page.select_option("#ranking-x", label="Lands")
    wait_until_drawn(page)
    assert page.inner_text("#scatter figure h3") == "“Won by turn 5” against “Lands”"
    dots = marks(page, "scatter", "symbol")
    assert dots.count() == 4
    dots.nth(3).click()
    page.wait_for_selector("#verdict")
    assert page.inner_text("h1") == "fast"
    assert not page.locator("#vg-tooltip-element").is_visible()


def test_the_csv_has_every_figure_and_guards_text_as_the_export_does(open_page, path):
    page = open_page(path)
    with page.expect_download() as download:
        page.click("#ranking-csv")
    with download.value.path().open(encoding="utf-8-sig", newline="") as file:
        rows = {each["Deck"]: each for each in csv.DictReader(file)}
    guarded = pl.DataFrame({"name": [each.name for each in ROWS]}).select(_as_text(pl.col("name")))
    assert set(rows) == set(guarded["name"])
    figures = ["0.53", "0.51", "0.55", "2", "4", "0.1", "", "", "2", "2"]
    assert list(rows["'=1+1"].values())[1:13] == ["magic", ROWS[1].remark, *figures]


def test_a_page_with_no_deck_names_what_was_left_out(open_page, tmp_path):
    write_decks_page(path := tmp_path / "none.html", METRICS, [], {}, [LeftOut("a", "bad")], {}, "deckodds", [])
    assert "a: bad" in open_page(path).inner_text("main")


def test_the_page_is_written_without_altair():
    script = "import sys, pipeline.report.many_decks; sys.exit('altair' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0
