import polars as pl
import pytest

from pipeline.report.charts.answers import choices_chart, costs_chart, measure_chart, odds_chart, write_chart_page
from tests.report.browser.reading import HOSTILE, assert_accessible, assert_tidy

pytestmark = pytest.mark.slow

ODDS = pl.DataFrame(
    [(HOSTILE, turn, turn / 4, None, None) for turn in (0, 1, 2)]
    + [("constructor", turn, turn / 5, turn / 6, turn / 4) for turn in (0, 1, 2)],
    schema=["series", "turn", "probability", "low", "high"],
    orient="row",
)
MEASURE = pl.DataFrame(
    [("lands", 0, 0, 0.5), ("lands", 0, 1, 0.5), ("lands", 1, 1, 0.999), ("lands", 1, 3, 0.001)],
    schema=["series", "turn", "value", "probability"],
    orient="row",
)
COSTS = pl.DataFrame({"cost": ["1W", "1W", "UU", "UU"], "cards_seen": [7, 8, 7, 8], "probability": [0.5, 0.6, 0, 0.1]})
CHOICES = pl.DataFrame({"series": ["first", "first"], "choice": ["keep", "toString"], "probability": [0.4, 0.7]})


def every_chart():
    return [
        odds_chart(ODDS.with_columns(on_turn=pl.col("low"))),
        measure_chart(MEASURE),
        costs_chart(COSTS),
        choices_chart(CHOICES),
        choices_chart(CHOICES.rename({"probability": "total"})),
    ]


def test_each_chart_is_valid_and_holds_its_data():
    specs = [chart.to_dict() for chart in every_chart()]
    assert all(spec["datasets"] and spec["config"]["font"] for spec in specs)
    means = specs[1]["datasets"][specs[1]["vconcat"][0]["data"]["name"]]
    assert [row["mean"] for row in means] == pytest.approx([0.5, 1.002])


def test_the_page_draws_them_all_on_a_phone(tmp_path, open_page):
    write_chart_page(path := tmp_path / "odds.html", HOSTILE, every_chart(), [f"Goal: {HOSTILE}."])
    page = open_page(path, width=390)
    odds, _, distribution, costs, choices, totals = page.locator("figure").all()
    assert [odds.locator(f".role-mark.mark-{kind} > *").count() for kind in ("line", "symbol", "rule")] == [3, 9, 3]
    assert distribution.locator(".role-mark.mark-text > *").all_text_contents() == ["50", "50", ">99", "<1"]
    assert costs.locator(".role-mark.mark-line > *").count() == 2
    assert choices.locator(".role-mark.mark-text > *").all_text_contents() == ["40.00%", "70.00%"]
    assert totals.locator(".role-mark.mark-text > *").all_text_contents() == ["0.400", "0.700"]
    assert f"Goal: {HOSTILE}." in page.inner_text("main")
    assert page.locator("b").count() == 0
    assert_tidy(page)
    assert_accessible(page)
