"""The dashboard in a reader's hands: keyboard, finger, address bar, dark screen and saved charts."""

import pytest

from pipeline.answers.figures import percent
from tests.report.browser.reading import assert_accessible, assert_tidy, column, marks, pick
from tests.report.chromium import wait_until_drawn
from tests.report.synthetic import Made

pytestmark = pytest.mark.slow

LONG = "keep_two_to_five_lands_or_any_hand_with_a_rock"
SEATS = [
    Made((0.1, odds + more), deck=deck, seat=seat, given=0.5)
    for deck, odds in [("pairs", 0.6), ("singles", 0.2)]
    for seat, more in [("first", 0), ("second", 0.1)]
]


def selected(page):
    return page.get_attribute("#answers tr[aria-current]", "data-position")


def focused(page):
    return page.evaluate("document.activeElement.dataset.position ?? document.activeElement.textContent")


def in_sight(page, selector):
    """Whether its middle is on the screen, with nothing over it."""
    return page.locator(selector).evaluate("""(it) => {
        const {x, y, width, height} = it.getBoundingClientRect();
        return it.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    }""")


@pytest.mark.parametrize("width", [390, 1280])
def test_the_keyboard_alone_works_the_page_and_axe_finds_nothing(report, open_page, width):
    page = open_page(report(SEATS).path, width)
    page.evaluate("addEventListener('keydown', (event) => { window.swallowed = event.defaultPrevented; })")
    for _ in range(12):
        if focused(page) != "pairs":
            page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    assert in_sight(page, "#assumptions")
    for key in ("Shift+Tab", "Shift+Tab", "ArrowDown"):
        page.keyboard.press(key)
    assert column(page, 1) == ["singles", "singles"]
    for _ in range(12):
        if focused(page) != "2":
            page.keyboard.press("Tab")
    for key in ("ArrowDown", "Enter", "Control+c"):
        page.keyboard.press(key)
    assert (selected(page), page.evaluate("swallowed")) == ("3", False)
    assert "You go second." in page.inner_text("#assumptions")
    wait_until_drawn(page)
    page.keyboard.press("Tab")
    assert focused(page) == "SVG"
    assert_tidy(page)
    assert_accessible(page)
    label = page.locator(".plot .role-axis-label text").first
    assert label.evaluate("(it) => getComputedStyle(it).fill") == "rgb(164, 175, 188)"  # pale, now that it is dark


def test_the_view_is_in_the_address(report, open_page):
    page = open_page(path := report(SEATS, trials=[100]).path)
    pick(page, "#pick-deck", "singles")
    page.locator("#answers tbody tr:visible").last.click()
    for _ in range(2):
        page.click("#answers th:has-text('Exact') button")
    page.click(".facts a")
    view = page.evaluate("location.hash")
    assert view == "#deck=singles&row=3&sort-answers=-4"

    def shown(page):
        return page.input_value("#pick-deck"), selected(page), column(page, 4)

    assert shown(open_page(path, view=view)) == shown(page) == ("singles", "3", ["30.00%", "20.00%"])
    for _ in range(4):
        page.go_back()
    assert shown(page) == ("All", "0", ["60.00%", "70.00%", "20.00%", "30.00%"])
    page.go_forward()
    assert shown(page) == ("singles", "2", ["20.00%", "30.00%"])
    page.evaluate("location.hash = 'deck=gone&seat=second&row=constructor&sort-answers=99'")
    assert shown(page) == ("All", "1", ["70.00%", "30.00%"])


def test_the_selected_row_stays_in_sight_after_a_sort(report, open_page):
    page = open_page(report([Made((0.9 - n / 100,), question=f"q{n}") for n in range(70)], trials=[]).path)
    page.click("#answers th:has-text('Exact') button")
    page.locator("#answers .scroll").evaluate("(it) => it.scrollIntoView({block: 'end'})")
    assert (column(page, 3)[0], selected(page)) == ("21.00%", "0")
    assert in_sight(page, "#answers tr[aria-current]")


def test_a_saved_chart_says_what_was_asked_and_has_a_name_of_its_own(report, open_page):
    page = open_page(report(SEATS, trials=[100]).path)

    def save(chart, kind="SVG"):
        with page.expect_download() as download:
            page.click(f"figure[data-kind={chart}] button:has-text('{kind}')")
        return download.value.suggested_filename, download.value.path().read_bytes()

    saved = [save(chart) for chart in ("curves", "funnel", "z_scores")]
    pick(page, "#pick-deck", "singles")
    saved.append(save("curves"))
    assert all(b'Goal: has("Ace") by turn 1, given mulligans == 0.' in content for _, content in saved)
    assert b"Deck: singles" in saved[-1][1]
    assert len({name for name, _ in saved}) == 4
    assert saved[0][0].startswith("made-up-met-by-each-turn-")
    assert save("funnel", "PNG")[1].startswith(b"\x89PNG")


def test_a_phone_keeps_numbers_and_labels_and_answers_a_touch(report, open_page):
    grid = [
        Made((0.05 * a + 0.1 * b + more,), deck=LONG, copies={"A": a, "B": b}, policy=policy)
        for a in range(12)
        for b in (1, 2)
        for policy, more in [(LONG, 0), ("never", 0.1)]
    ]
    page = open_page(report(grid, trials=[]).path, 390)
    assert_tidy(page)
    boxes = marks(page, "heat_map", "text").evaluate_all("(all) => all.map((it) => it.getBoundingClientRect())")
    assert len(boxes) == 48
    assert 0 < boxes[0]["left"] < boxes[0]["right"] < boxes[2]["left"]
    assert LONG in page.locator("figure[data-kind=choices] svg").text_content()
    dot = marks(page, "curves", "symbol").first
    dot.evaluate("(it) => it.scrollIntoView({block: 'center'})")
    page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
    box = dot.bounding_box()
    page.touchscreen.tap(box["x"] + 15, box["y"] + 15)
    assert "10.00%" in page.inner_text("#vg-tooltip-element.visible")
    page.locator("#turns h2").tap()
    assert page.locator("#vg-tooltip-element.visible").count() == 0


def test_rare_odds_read_in_a_chart_as_they_do_in_a_table(report, open_page):
    chances = [
        0,
        1e-15,
        2e-11,
        3.14e-5,
        4.9e-5,
        9.96e-5,
        0.00012,
        0.00094,
        0.004,
        0.5,
        0.99988,
        1 - 3.14e-5,
        1 - 1e-10,
        1,
    ]
    page = open_page(report([Made((odds,), ruleset=f"r{n}") for n, odds in enumerate(chances)], trials=[]).path)
    assert marks(page, "choices", "text").all_text_contents() == column(page, 3) == list(map(percent, chances))


def test_a_page_whose_charts_could_not_be_built_keeps_its_tables(report, open_page, monkeypatch):
    monkeypatch.setattr("pipeline.report.page.chart_runtime", str)
    page = open_page(report(SEATS).path)
    pick(page, "#pick-deck", "singles")
    assert column(page, 4) == ["20.00%", "30.00%"]
    assert "This page has no charts" in page.inner_text("main")
    assert page.locator("figure:visible").count() == 0
