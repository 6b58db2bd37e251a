"""Presets, links, Back, files and sweeps."""

import json
import shlex
import zipfile

import pytest

from tests.app.serving import serving, settle
from tests.app.using import OF_ZOO, OGRE, choose, click, figures, go_to, value, write
from tests.report.chromium import wait_until_drawn

pytestmark = pytest.mark.slow

FIRST = {"deck": OF_ZOO, "question": OGRE, "tab": "odds", "how": {"seat": "first"}}
# As the first release with the app stored it. It must open for good.
STORED_VIEW = (
    "eyJmb3JtYXQiOjEsInRhYiI6Im9kZHMiLCJkZWNrIjp7InRleHQiOiIxIE9ncmVcbjI4IFdpc3AiLCJydWxlc2V0IjoiaGVhcnRoc3RvbmUiLCJlZGl"
    "0cyI6W3sibmFtZSI6Ik9ncmUiLCJjb3VudCI6Mn1dfSwicXVlc3Rpb24iOnsiZ29hbCI6ImhhcyhcIk9ncmVcIikiLCJ0dXJucyI6M30sImhvdyI6ey"
    "JzZWF0IjoiZmlyc3QifX0"
)


def test_links_back_and_reload_lose_nothing(open_app):
    page = open_app(**FIRST)
    page.get_by_label("Copies of Ogre").fill("")
    write(page, "Copies of Ogre", 1)
    choose(page, "Seat", "Going second")
    assert figures(page) == ["23.33%"]
    assert figures(open_app(path="/#" + page.url.partition("#")[2])) == ["23.33%"]
    for step, expected in [(page.reload, "23.33%"), (page.go_back, "20.00%"), (page.go_back, "36.55%")]:
        step()
        settle(page)
        assert figures(page) == [expected]
    assert value(page, "Copies of Ogre") == "2"
    assert "cut short" in open_app(path="/#" + STORED_VIEW[:50]).inner_text("#toast")


def test_presets_outlast_the_server_and_each_change_can_be_undone(open_app, tmp_path):
    def act(name, said):
        page.get_by_role("button", name=name, exact=True).click()
        page.get_by_role("dialog").get_by_text(said).first.wait_for()
        return page.locator(".presets .name").all_inner_texts()

    (tmp_path / "presets").mkdir()
    for key, content in {"a": {"format": 1, "name": "Old", "view": STORED_VIEW}, "b": {"format": 2}, "c": []}.items():
        (tmp_path / "presets" / f"{key * 16}.json").write_text(json.dumps(content))
    with serving(tmp_path) as first:
        page = open_app(address=first, **FIRST | {"how": {"seat": "second"}})
        assert act("Presets", "Old") == ["Old"]
        write(page, "A name for this view", "../Zoo")
        assert act("Save", "Saved") == ["../Zoo", "Old"]
        click(page, "Rename ../Zoo")
        write(page, "New name", "Zoo")
        assert act("Rename", "Renamed") == ["Old", "Zoo"]
        assert act("Delete Zoo", "Deleted") == ["Old"]
        assert act("Undo", "Renamed") == ["Old", "Zoo"]
    with serving(tmp_path) as second:
        page = open_app(address=second)
        for name, expected in {"Zoo": "41.84%", "Old": "36.55%"}.items():
            act("Presets", name)
            click(page, name)
            assert figures(page) == [expected]


def test_saving_over_a_name_asks_and_no_press_loses_a_preset(open_app, tmp_path):
    def stored():
        return [json.loads(path.read_text())["view"] for path in (tmp_path / "presets").glob("*.json")]

    def save():
        click(page, "Presets")
        write(page, "A name for this view", "Zoo")
        page.keyboard.press("Enter")
        settle(page)

    with serving(tmp_path) as address:
        page = open_app(390, address=address, **FIRST)
        save()
        [first] = stored()
        page.keyboard.press("Escape")
        write(page, "Last turn", 4)
        save()
        page.keyboard.press("Enter")  # on Cancel
        settle(page)
        assert stored() == [first]
        click(page, "Save")
        click(page, "Replace")
        [second] = stored()
        page.get_by_role("button", name="Undo").dblclick(delay=100)
        settle(page)
        assert stored() == [first] != [second]
        click(page, "Undo")
        assert stored() == []
        for _ in range(2):
            click(page, "Redo")
        assert stored() == [second]


def test_the_downloaded_files_give_the_same_odds_by_the_commands_shown(open_app, deckodds, tmp_path, monkeypatch):
    page = open_app(**FIRST)
    write(page, "Copies of Ogre", 3)
    [shown] = figures(page)
    go_to(page, "Sweep")
    write(page, "Trial counts", "")
    with page.expect_download() as download:
        click(page, "Download the files")
    with zipfile.ZipFile(download.value.path()) as archive:
        archive.extractall(tmp_path)
    monkeypatch.chdir(tmp_path)
    of_odds, of_sweep, _ = map(shlex.split, page.locator("dd pre:visible").all_inner_texts())
    assert shown in deckodds(*of_odds[1:])[1]
    assert shown in deckodds(*of_sweep[1:], "--no-report")[1]


def test_a_sweep_runs_from_the_page_and_its_report_opens(open_app):
    page = open_app(**FIRST | {"tab": "sweep"})
    write(page, "Trial counts", "10,000 many")
    assert "“many” is not a whole number" in page.locator("label", has_text="Trial counts").inner_text()
    write(page, "Trial counts", "100, 1e3")
    choose(page, "Vary a card", "Ogre")
    click(page, "Run the sweep")
    assert {"20.00%", "36.55%"} <= set(page.locator(".table td").all_inner_texts())
    with page.context.expect_page() as opened:
        page.get_by_role("link", name="Open the report").click()
    opened.value.wait_for_load_state()
    wait_until_drawn(opened.value)
    assert "36.55%" in opened.value.inner_text("main")
    assert opened.value.locator(".plot svg").count() > 0
    assert opened.value.evaluate("origin") == "null"
    opened.value.evaluate("history.pushState(null, '', '#row=1')")  # as any pick does
    assert opened.value.reload().status == 200
