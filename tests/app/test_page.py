"""What holds on every tab: no stale answer, work that stops, access for all, and the same from a wheel."""

import os
import signal
import subprocess
import sys
import zipfile
from pathlib import Path
from threading import Event

import pytest
from axe_playwright_python.sync_playwright import Axe
from hatchling.builders.wheel import WheelBuilder

from pipeline.app.asks import questions, tuning
from pipeline.progress import report_progress, watching
from tests.app.serving import settle
from tests.app.using import OF_MAGIC, OF_ZOO, OGRE, click, figures, go_to, write

pytestmark = pytest.mark.slow


@pytest.fixture
def endless(monkeypatch):
    """Makes a function of the service work until it is cancelled. Gives the events of its start and of its end."""

    def hold_up(name):
        started, ended = Event(), Event()

        def work(*_, watch, **__):
            started.set()
            try:
                with watching(watch):
                    while not ended.wait(0.02):
                        report_progress("lists", 3, 8)
            finally:
                ended.set()

        monkeypatch.setattr(tuning if name == "tune" else questions, name, work)
        return started, ended

    return hold_up


def test_an_edit_takes_the_answer_away_at_once_and_cancels_the_work_before(open_app, endless, monkeypatch):
    page = open_app(deck=OF_ZOO, question=OGRE, tab="odds", how={"seat": "first"})
    started, ended = endless("odds")
    type_and_look = """(box) => {
        box.value = "4";
        box.dispatchEvent(new Event("input"));
        return document.querySelector("#answers").innerText;
    }"""
    assert "%" not in page.get_by_label("Last turn").evaluate(type_and_look)
    assert started.wait(60)
    monkeypatch.undo()
    write(page, "Last turn", 3)
    assert figures(page) == ["36.55%"]
    assert ended.wait(60)


def test_tuning_shows_its_progress_goes_on_behind_another_tab_and_stops(open_app, endless):
    page = open_app(deck=OF_ZOO, question=OGRE, tab="tune", tune={"vary": [{"name": "Ogre", "low": 0, "high": 2}]})
    _, ended = endless("tune")
    page.get_by_role("button", name="Find the best list").click()
    page.get_by_text("3 of 8 lists").wait_for()
    go_to(page, "Odds")
    assert len(figures(page)) == 2
    assert not ended.is_set()
    page.get_by_role("tab", name="Tune").click()
    click(page, "Stop")
    assert ended.wait(60)
    assert page.get_by_role("button", name="Find the best list").is_visible()


def assert_fit(page, scheme):
    page.emulate_media(color_scheme=scheme)
    found = Axe().run(page, {"exclude": ["svg"]}, {"resultTypes": ["violations"]}).response["violations"]
    serious = [each for each in found if each["impact"] in ("serious", "critical")]
    assert [(each["id"], each["nodes"][0]["html"], each["nodes"][0]["failureSummary"]) for each in serious] == []
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    assert not any(word in page.inner_text("body") for word in ("NaN", "undefined", "null", "false", "[object"))


@pytest.mark.parametrize(("width", "scheme"), [(390, "dark"), (1280, "light")])
def test_every_tab_fits_and_has_no_serious_finding(open_app, width, scheme):
    assert_fit(open_app(width), scheme)
    question = {"goal": 'has("Angel" or cost < 2) and (turn > 1 or not has("land"))', "mulligan": 'not has("land")'}
    deck = OF_MAGIC | {"text": "count,name,cost,provides,tags\n24,Plains,,W,land\n36,Angel,1W,,creature\n"}
    vary = {"vary": [{"name": "Angel", "low": 35, "high": 36}]}
    page = open_app(width, deck=deck, question=question, compare={"other": deck}, tune=vary, tab="odds")
    if width < 900:
        page.locator("#deck summary").first.click()
    for tab in page.get_by_role("tab").all_inner_texts():
        go_to(page, tab)
        assert page.get_by_role("alert").count() == 0
        # axe-core is slow, and the tabs that are left out in the dark have no colours of their own.
        if scheme == "light" or tab in ("Check", "Costs", "Sample games"):
            assert_fit(page, scheme)
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    go_to(page, "Odds")
    write(page, "Goal as text", 'has("Angle")')
    assert_fit(page, scheme)
    click(page, "Presets")
    page.get_by_role("dialog").wait_for()
    assert_fit(page, scheme)


def test_the_keyboard_moves_among_tabs_and_keeps_its_place(open_app):
    page = open_app(deck=OF_ZOO, question=OGRE, tab="costs")
    page.keyboard.press("ArrowLeft")
    settle(page)
    for _ in range(4):
        page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    settle(page)
    assert figures(page)[0] == "63.45%"  # no Ogre among the six cards of turn 3
    assert page.evaluate("[document.activeElement.textContent, document.activeElement.ariaPressed]") == ["not", "true"]


def test_the_wheel_alone_serves_the_app_and_ctrl_c_ends_it(open_app, tmp_path):
    [wheel] = WheelBuilder(str(Path(__file__).parents[2])).build(directory=str(tmp_path), versions=["standard"])
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(site := tmp_path / "site")
    script = "import pipeline; print(pipeline.__file__); from deckodds.__main__ import main; exit(main())"
    command = [sys.executable, "-c", script, "app", "--port=0", "--no-browser"]
    environment = os.environ | {"PYTHONPATH": str(site), "XDG_DATA_HOME": str(tmp_path)}
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, cwd=tmp_path, env=environment, **pipes) as server:
        try:
            assert server.stdout.readline().startswith(str(site))
            address = server.stdout.readline().split()[-1]
            assert address.startswith("http://127.0.0.1:")
            page = open_app(address=address.rstrip("/"))
            page.get_by_role("button", name="Coronet Combo").click()
            go_to(page, "Odds")
            assert len(figures(page)) == 2
            assert page.evaluate("getComputedStyle(document.body).marginTop") == "0px"  # by the reports' style
            server.send_signal(signal.SIGINT)
            assert (server.wait(60), server.stderr.read()) == (0, "")
        finally:
            server.kill()
    write(page, "Last turn", 2)
    assert "does not answer" in page.inner_text(".headline")
