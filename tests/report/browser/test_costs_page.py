import json

import pytest

from pipeline.answers import evaluate
from tests.report.browser.reading import assert_accessible

pytestmark = pytest.mark.slow

NAME = "</script><b>Bold</b>"
CARDS = [
    {"name": "Plains", "count": 10, "provides": "W", "tags": ["land"]},
    {"name": "Island", "count": 10, "provides": "U", "tags": ["land"]},
    {"name": "Dual", "count": 4, "provides": "{W/U}", "tags": ["land"]},
    {"name": NAME, "count": 4, "cost": "1WWU"},
    {"name": "Free", "count": 4, "cost": "0"},
]


@pytest.fixture
def write(deckodds, tmp_path):
    def run(path, *flags):
        (deck := tmp_path / "mine.yaml").write_text(json.dumps({"size": 60, "cards": CARDS}))
        return deckodds("costs", deck, "--ruleset", "magic", "--html", path, *flags)

    return run


def test_the_page_shows_the_same_odds_as_heat_and_curves(write, tmp_path, open_page):
    _, out, _ = write(path := tmp_path / "costs.html", "--json", "--mulligan", "False")
    odds = json.loads(out)["costs"][1]["by_cards_seen"]
    page = open_page(path)
    row = page.locator("table.heat").first.locator("tbody tr").nth(1)
    assert row.locator("td").all_inner_texts() == [f"{100 * chance:.1f}" for chance in odds.values()]
    assert row.locator(".on-curve").inner_text() == f"{100 * odds['10']:.1f}"
    assert len({cell.get_attribute("style") for cell in row.locator("td").all()}) > 15
    assert page.locator("table.heat").count() == 5  # the costs, given lands, the parts, and each seat
    chart = page.locator("figure").nth(1)
    assert chart.locator(".mark-line path").count() == 5  # the cost, its three parts, and given lands
    assert NAME in chart.inner_text()
    assert page.locator("b").count() == 0
    assert_accessible(page)


def test_simulated_cells_are_marked_and_fit_a_phone(write, tmp_path, open_page, monkeypatch):
    monkeypatch.setattr(evaluate, "QUICK_STATES", 40)
    write(path := tmp_path / "costs.html", "--trials", 2000)
    page = open_page(path, width=390)
    cells = page.locator("table.heat").first.locator("tbody tr").nth(1).locator("td").all_inner_texts()
    assert all(cell.startswith("~") and " to " in cell for cell in cells)
    assert page.locator("figure").nth(1).locator(".mark-area path").count() >= 1
    assert page.evaluate("document.documentElement.scrollWidth") <= 390


def test_a_phone_opens_on_the_verdict_and_the_warnings_and_sees_every_name(deckodds, tmp_path, open_page):
    (deck := tmp_path / "small.yaml").write_text(json.dumps({"size": 33, "cards": CARDS}))
    _, _, err = deckodds("costs", deck, "--ruleset=magic", "--seed=41", "--html", path := tmp_path / "costs.html")
    page = open_page(path, width=390)
    assert page.locator("h2").first.inner_text() == "The verdict"
    assert f"({NAME}" in page.inner_text("#verdict")
    assert "No colour is short" in page.inner_text("#verdict")
    warnings = page.locator(".notice.warning").all_inner_texts()
    assert warnings
    assert all(warning.removesuffix(".") in err for warning in warnings)
    assert "--seed=41" in page.inner_text("#command")
    assert not any("can_" in heading for heading in page.locator("h2, th").all_text_contents())
    edges = page.locator(".words:visible").evaluate_all("(all) => all.map((it) => it.getBoundingClientRect().right)")
    assert max(edges) <= 390
    for _ in range(4):  # past the two tables of colours and the one on curve
        page.keyboard.press("Tab")
    page.keyboard.press("ArrowRight")
    page.wait_for_function("() => document.querySelector('.heat').parentElement.scrollLeft > 0")
    assert_accessible(page)


def test_a_page_that_cannot_be_written_is_one_message(write, tmp_path):
    code, out, err = write(tmp_path / "mine.yaml" / "costs.html")
    assert (code, out) == (1, "")
    assert "cannot be written" in err
