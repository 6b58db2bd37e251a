import pytest

from pipeline.report import write_report
from tests.report.browser.reading import assert_accessible, assert_tidy, column, marks
from tests.report.browser.test_many_decks import table
from tests.report.chromium import wait_until_drawn
from tests.report.synthetic import Made, write_results
from tests.report.test_mean_turns import race

pytestmark = pytest.mark.slow

PLAYED = [
    Made(
        (0.1, odds + more),
        deck=deck,
        seat=seat,
        exact="unsolved",
        pilot_gaps=(-0.01, 0, 0.01),
        about={"share_read": read, "unread": ["Riddle"] * (read < 1)},
    )
    for deck, odds, read in [("slow", 0.3, 1.0), ("near", 0.31, 0.9), ("quick", 0.7, 0.8)]
    for seat, more in [("first", 0), ("second", 0.1)]
]


@pytest.mark.parametrize("width", [390, 1280])
def test_the_ranking_leads_and_a_row_opens_its_deck(report, open_page, width):
    page = open_page(report(PLAYED, trials=[1000, 100_000], iterations=9, pilots=3).path, width)
    assert page.locator("h2").first.inner_text() == "The ranking"
    assert table(page) == [("quick", "1"), ("near", "2 to 3"), ("slow", "2 to 3")]
    assert "1 card not read in full" in page.inner_text("#ranking")
    assert [marks(page, chart, "symbol").count() for chart in ("scatter", "pilots", "spread")] == [3, 4, 2]
    assert "below the floor" in page.inner_text("#needs")
    assert_tidy(page)
    assert_accessible(page)

    page.select_option("#ranking-by", label="find by turn 1, going second")
    page.get_by_role("link", name="near").click()
    wait_until_drawn(page)
    assert column(page, 1) == ["near", "near"]
    assert page.inner_text("#assumptions h3") == "Assumed for near · going second"
    assert page.evaluate("document.activeElement.id") == "answers"
    page.go_back()
    assert len(column(page, 1)) == 6
    assert page.input_value("#ranking-by").startswith("find///second")


def test_a_race_opens_on_the_mean_turn_and_draws_its_seeds(tmp_path, open_page):
    page = open_page(write_report(race(tmp_path, soonest=True)).path)
    assert table(page) == [("early", "1"), ("late", "2")]
    assert "mean turn. The spread between seeds" in page.inner_text("#stability")
    assert marks(page, "pilots", "symbol").count() == 4


def test_one_pilot_is_said_to_hide_the_spread_between_seeds(report, open_page):
    page = open_page(report([Made(exact="unsolved", pilot_gaps=(0,))]).path)
    assert "another training seed" in page.inner_text("#one-pilot")
    assert "One pilot played all the games" in page.inner_text("#stability")
    assert page.locator("#ranking").count() == 0


def test_the_reader_and_the_caller_choose_the_level_for_the_fewest_copies(tmp_path, open_page):
    grid = [Made((0.2 * copies,), copies={"Ace": copies}) for copies in range(5)]
    page = open_page(write_report(write_results(tmp_path, grid, trials=[], report={"reach": 70}), reach=30).path)
    cell = "#variants td:last-child"
    assert page.inner_text(cell) == "30%: Ace 2 (40.00%)"
    assert "report.reach=30" in page.inner_text("#command")
    for level, fewest in [("40", "Ace 2 (40.00%)"), ("99.5", "none in the grid"), ("41", "Ace 3 (60.00%)")]:
        page.select_option("#level", level)
        assert page.inner_text(cell) == f"{level}%: {fewest}"
    page.reload()
    assert page.inner_text(cell) == "41%: Ace 3 (60.00%)"
