import json

import pytest

from tests.report.browser.reading import HOSTILE, assert_accessible, assert_tidy

pytestmark = pytest.mark.slow

CARDS = [
    {"name": HOSTILE, "count": 1, "cost": "2GU"},
    {"name": "Bear", "count": 62, "cost": "1G"},
    {"name": "Forest", "count": 20, "provides": "G", "tags": ["land"]},
    {"name": "Island", "count": 17, "provides": "U", "tags": ["land"]},
]


@pytest.mark.parametrize("width", [390, 1280])
def test_the_page_has_every_figure_its_command_and_the_charts(deckodds, tmp_path, open_page, width):
    (deck := tmp_path / "mine.yaml").write_text(json.dumps({"size": 99, "commanders": [HOSTILE], "cards": CARDS}))
    flags = ["--ruleset=magic_commander", "--trials=2000", "--json", "--html", path := tmp_path / "check.html"]
    lines = json.loads(deckodds("check", deck, *flags)[1])["lines"]
    page = open_page(path, width)
    assert page.locator(".card:not(.sheet) td").all_text_contents() == [line["results"][0]["text"] for line in lines]
    assert page.locator("details pre").all_text_contents() == [line["command"] for line in lines]
    assert f"{HOSTILE} is cast on curve" in page.inner_text("#verdict")
    titles = ["How many lands", "Colours", "Mana put to use, by turn", "Commander, by turn"]
    assert page.locator("figure h3").all_inner_texts() == titles
    page.locator("summary").first.focus()
    page.keyboard.press("Enter")
    assert page.locator("details pre").first.is_visible()
    assert_tidy(page)
    assert_accessible(page)
