"""The page as Chromium draws it. Python raises nothing for most charts that come out blank."""

from dataclasses import replace

import pytest

from pipeline.report.charts.theme import PALETTE
from pipeline.report.dashboard import render
from tests.report.browser.reading import HOSTILE, assert_tidy, column, marks, pick
from tests.report.chromium import wait_until_drawn
from tests.report.synthetic import Made

pytestmark = pytest.mark.slow

TWO_BY_TWO = [
    Made((0.05, 0.1, odds + more), deck=deck, seat=seat)
    for deck, odds in [("pairs", 0.6), ("singles", 0.195)]
    for seat, more in [("first", 0), ("second", 0.1)]
]


def test_marks_are_drawn_and_the_pickers_drive_them(report, open_page):
    page = open_page(report(TWO_BY_TWO).path)
    assert_tidy(page)
    drawn = [("curves", "line"), ("curves", "symbol"), ("bars", "rect"), ("funnel", "symbol"), ("funnel", "area")]
    drawn += [("spread", "symbol"), ("coverage", "symbol")]
    assert [marks(page, *each).count() for each in drawn] == [4, 12, 12, 24, 1, 3, 3]

    pick(page, "#pick-deck", "singles")
    assert column(page, 1) == ["singles", "singles"]
    assert {line.get_attribute("stroke") for line in marks(page, "curves", "line").all()} == {PALETTE[1]}
    assert marks(page, "funnel", "symbol").first.get_attribute("fill") == PALETTE[1]
    assert "the exact 19.50%" in page.inner_text("figure[data-kind=funnel]")

    page.locator("#answers tbody tr:visible").last.click()
    wait_until_drawn(page)
    assert "You go second." in page.inner_text("#assumptions")
    assert "the exact 29.50%" in page.inner_text("figure[data-kind=funnel]")
    marks(page, "bars", "rect").first.hover()
    assert "Exact" in page.inner_text("#vg-tooltip-element.visible")


def test_the_table_sorts_by_number(report, open_page):
    written = report([Made((0.5,)), Made((0.09,), deck="b"), Made(deck="c", exact="unsolved"), Made((1,), deck="d")])
    page = open_page(written.path, width=1000)
    for expected in (["9.00%", "50.00%", "100.00%", "–"], ["100.00%", "50.00%", "9.00%", "–"]):
        page.click("#answers th:has-text('Exact') button")
        assert column(page, 3) == expected
    assert marks(page, "curves", "rule").count() == 2


def test_copies_and_mulligans_are_drawn_and_users_names_stay_text(report, open_page):
    grid = [
        Made((0.1 * a + 0.2 * b + more,), deck="constructor", copies={HOSTILE: a, "p.lo[0]": b}, policy=policy)
        for a in (0, 1, 2)
        for b in (1, 2)
        for policy, more in [("toString", 0), (f"<!--<script>{HOSTILE}", 0.1)]
    ]
    page = open_page(report(grid, experiment=HOSTILE, description=HOSTILE).path, width=360)
    assert_tidy(page)
    assert [marks(page, "heat_map", "rect").count(), marks(page, "choices", "rect").count()] == [12, 2]
    assert marks(page, "heat_map", "text").all_text_contents()[:3] == ["20.0", "40.0", "30.0"]
    assert page.locator("#copies figure[data-kind=bars] g.role-mark.mark-rect > *").count() == 4 + 2
    assert f"Copies of {HOSTILE}" in page.locator("figure[data-kind=heat_map] svg").first.text_content()
    marks(page, "heat_map", "text").first.hover()
    assert HOSTILE in page.inner_text("#vg-tooltip-element.visible")
    assert page.inner_text("h1") == HOSTILE
    assert page.locator("b").count() == 0


def test_a_grid_from_no_copies_opens_on_odds_to_draw_and_calls_a_wide_step_an_average(report, open_page):
    page = open_page(report([Made((0.1 * copies,), copies={"Ace": copies}) for copies in (0, 2, 4)], trials=[]).path)
    assert page.inner_text("#assumptions h3") == "Assumed for Ace 2"
    assert "averaged over the step" in page.locator("#copies figure[data-kind=bars] svg").text_content()


def test_every_edge_draws_or_says_why_not(report, open_page):
    said = {
        "never": (Made((0, 0)), "No game met the goal"),
        "always": (Made((1, 1)), "Every game met the goal"),
        "rare": (Made((0, 1e-6)), "▽ is a spread of 0"),
        "no exact": (Made(exact="unsolved"), "there is no exact value"),
        "none eligible": (Made(given=1e-12), "held in none of the games"),
        "few eligible": (Made(given=0.02), "no eligible game give no estimate"),
        "one iteration": (Made(iterations_done=1), "One iteration has no spread"),
        "not begun": (Made(iterations_done=0, exact="waiting"), "No games of this scenario"),
        "biased": (Made(dealt_odds=(0.5, 0.9)), "the exact 60.00%"),
    }
    for deck, (made, _) in said.items():
        made.deck = deck
    page = open_page(report([made for made, _ in said.values()]).path)
    for deck, (_, sentence) in said.items():
        pick(page, "#focus", deck)
        assert sentence in page.inner_text("#stability")
        assert_tidy(page)


@pytest.mark.parametrize(("trials", "dots"), [([], 0), ([100], 6)])
def test_exact_only_and_one_trial_count(report, open_page, monkeypatch, trials, dots):
    monkeypatch.setattr(render, "MOST_DOTS_IN_A_CHART", 6)
    page = open_page(report([Made()], trials=trials).path)
    assert_tidy(page)
    assert marks(page, "curves", "symbol").count() == 2
    assert marks(page, "funnel", "symbol").count() == dots
    assert ("the first 6 of 8 are drawn" if dots else "No games were dealt") in page.inner_text("#stability")


def test_rulesets_stand_side_by_side_with_the_margin_of_what_is_simulated(report, open_page):
    grid = [Made(ruleset="old"), Made(ruleset="new", exact="unsolved")]
    page = open_page(report(grid, trials=[10_000], iterations=1).path)
    exact, simulated = marks(page, "choices", "text").all_text_contents()
    assert (exact, simulated[-5:-1]) == ("60.00%", "±0.9")


def test_a_long_table_sorts_all_its_rows_but_shows_them_on_request(report, open_page, monkeypatch):
    monkeypatch.setattr(render, "FIRST_ROWS", 2)
    page = open_page(report([Made((odds,), deck=f"d{odds}") for odds in (0.4, 0.3, 0.2, 0.1)], trials=[]).path)
    page.click("#answers th:has-text('Exact') button")
    assert column(page, 3) == ["10.00%", "20.00%", "40.00%"]  # the last is the selected row
    page.click("#answers button:has-text('Show all 4 rows')")
    assert column(page, 3) == ["10.00%", "20.00%", "30.00%", "40.00%"]


def test_measures_and_goals_share_a_page_but_never_an_axis(report, open_page):
    grid = [
        Made((0.2 * copies, odds), question=question, measure=question == "lands", play=play, copies={"Ace": copies})
        for question in ("lands", "find")
        for play, odds in [("slow", 0.8), ("fast", 0.9)]
        for copies in (1, 2)
    ]
    page = open_page(report(grid, trials=[100, 1000]).path, width=390)
    assert_tidy(page)
    assert column(page, 6) == ["1.200", "1.600", "1.300", "1.700", "80.00%", "80.00%", "90.00%", "90.00%"]
    assert column(page, 5)[:2] == ["1.000", "1.200"]
    assert marks(page, "heat_map", "text").all_text_contents() == ["80", "20", "16", "68", "16"]
    assert marks(page, "choices", "text").all_text_contents() == ["1.20", "1.30", "80.00%", "90.00%"]
    assert "the exact 1.200" in page.inner_text("figure[data-kind=funnel]")
    for chart in ("#turns figure", "#copies figure", "#plays figure", "#stability figure"):
        assert "%" not in page.locator(f"{chart} svg").first.text_content()
    page.locator("#copies figure[data-kind=bars] .role-mark.mark-rect > *").first.hover()
    assert "+0.40" in page.inner_text("#vg-tooltip-element.visible")
    pick(page, "#pick-play", "fast")
    assert (len(column(page, 1)), marks(page, "choices", "rect").count()) == (4, 4)


def test_every_edge_of_a_measure_draws_or_says_why_not(report, open_page):
    said = {
        "constant": (Made((1, 1)), "Every game had the same total"),
        "no exact": (Made(exact="unsolved"), "there is no exact value"),
        "none eligible": (Made(given=1e-12), "held in none of the games"),
        "not begun": (Made(iterations_done=0, exact="waiting"), "No games of this scenario"),
    }
    grid = [replace(made, question=name, measure=True) for name, (made, _) in said.items()]
    page = open_page(report(grid, trials=[1, 100]).path)
    for name, (_, sentence) in said.items():
        pick(page, "#focus", name)
        assert sentence in page.inner_text("#stability")
        assert_tidy(page)
