import json
import shlex

import pytest

from tests.report.browser.reading import assert_accessible

pytestmark = pytest.mark.slow

NAME = "</script><b>Bold</b>"


def test_the_page_shows_the_change_and_its_command_gives_it_again(deckodds, tmp_path, open_page):
    cards = [{"name": NAME, "count": 2}, {"name": "Rest", "count": 38}]
    (deck := tmp_path / "mine.yaml").write_text(json.dumps({"cards": cards}))
    asked = ["--goal", 'count(not "Rest") == 1', "--turns", 0, "--vary", f"{NAME}=0..12", "--fill", "Rest"]
    how = ["--engine", "simulate", "--trials", 4096, "--html", path := tmp_path / "best.html", "--json"]
    found = json.loads(deckodds("tune", deck, "--ruleset", "yugioh", *asked, *how)[1])
    page = open_page(path, width=390)
    assert page.locator(".lede").inner_text() == found["verdict"][0]
    assert f"{found['best']['counts'][NAME]} {NAME}" in page.locator("#list").inner_text()
    assert page.locator("figure").first.locator(".mark-symbol path").count() == len(found["runners_up"]) + 2
    assert_accessible(page)
    _, *words = shlex.split(page.locator("#command").inner_text())
    assert json.loads(deckodds(*words, "--json")[1])["best"] == found["best"]
