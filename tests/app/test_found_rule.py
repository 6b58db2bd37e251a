"""The page says so where a learned mulligan stands in for the best mulligan."""

import pytest

from tests.app.using import figures, go_to, unfold

pytestmark = pytest.mark.slow

NAMES = [f"Relic {letter}" for letter in "ABCDEFGHIJKLMNOPQRSTUVWXYZ"]
DECK = "size: 60\ncards:\n" + "".join(f"  - {{name: {name}, count: 2, tags: [relic]}}\n" for name in NAMES)


def test_the_figure_is_marked_and_the_page_says_what_is_kept(open_app):
    question = {"goal": 'distinct("relic") >= 8', "turns": 2, "mulligan": "best", "effort": 0.05}
    page = open_app(deck={"text": DECK, "ruleset": "lorcana"}, question=question, tab="odds")
    assert [figure[0] for figure in figures(page)] == ["≥", "≥"]
    assert "a lower bound on the best, not proved" in page.inner_text(".headline")
    assert "Auto throws back about" in page.inner_text(".tables:visible")
    go_to(page, "Keep this?")
    unfold(page, "A guide to every hand")
    assert "learned, not proved best" in page.inner_text(".answer:visible >> nth=-1")
    assert "Auto throws back about" in page.inner_text(".answer:visible >> nth=-1")
