"""Waiting for a turn, damaged presets, the pass of a report, and the wording of faults."""

import asyncio
import json
import os
import re
from concurrent.futures import ThreadPoolExecutor
from threading import Event

import httpx
import pytest

from pipeline.app import work
from pipeline.app.asks.sweep import report_path
from pipeline.app.messages import Preset
from pipeline.app.presets import Presets
from tests.app.serving import serving
from tests.app.using import OF_MAGIC, OF_ZOO, OGRE

KEY = "0123456789abcdef"


def test_slow_work_starves_no_quick_work_and_says_when_it_waits(monkeypatch):
    released = Event()

    def slow(job):
        while not (released.wait(0.01) or job.cancelled):
            pass
        return {"whole": not job.cancelled}

    async def until(lines, text):
        return json.loads(await anext(line async for line in lines if text in line))

    async def run():
        workers = work.Workers()
        first = [workers.lines(slow, slow=True) for _ in range(work.MOST_AT_ONCE)]
        for lines in first:
            await anext(lines)
        assert await until(workers.lines(lambda _: {"quick": 1}, slow=True), "result") == {"result": {"quick": 1}}
        monkeypatch.setattr(work, "TRY_SECONDS", 0.01)
        assert await until(late := workers.lines(slow, slow=True), '"waiting":true')
        released.set()
        assert await until(late, "result") == {"result": {"whole": True}}

    with ThreadPoolExecutor() as thread:  # Playwright may hold this thread's loop
        thread.submit(asyncio.run, asyncio.wait_for(run(), 60)).result()


def test_no_damaged_preset_hides_another(tmp_path):
    presets = Presets(tmp_path)
    presets.put(KEY, good := Preset(name="Good", view="e30"))
    whole = b'{"format": 1, "name": "%s", "view": ""}'
    damaged = [
        b"\xff\xfe\x00",
        b"[" * 200_000,
        b"9" * 9_000,
        whole % rb"\ud800",
        whole % b"Big" + b" " * 2_000_000,
        b"",
    ]
    for number, content in enumerate(damaged):
        (tmp_path / f"{number:016}.json").write_bytes(content)
    (tmp_path / "folder.json").mkdir()
    (tmp_path / "loop.json").symlink_to("loop.json")
    (tmp_path / os.fsdecode(b"\xff.json")).write_bytes(whole % b"Odd")
    os.mkfifo(tmp_path / "pipe.json")
    assert presets.all() == {KEY: good}


def test_only_its_pass_opens_a_report_from_elsewhere_and_it_opens_nothing_else(tmp_path):
    report_path(tmp_path, KEY).parent.mkdir(parents=True)
    report_path(tmp_path, KEY).write_text("The report")
    opening = {"Sec-Fetch-Dest": "document", "Sec-Fetch-Site": "same-origin"}
    elsewhere = opening | {"Sec-Fetch-Site": "cross-site"}
    with serving(tmp_path) as address, httpx.Client(base_url=address, trust_env=False) as client:
        passed = client.get(f"/reports/{KEY}", headers=opening).headers["location"]
    with serving(tmp_path) as address, httpx.Client(base_url=address, trust_env=False) as client:
        assert client.get(passed, headers=elsewhere).text == "The report"
        refused = [
            client.get(f"/reports/{KEY}", headers=elsewhere),
            client.get(f"/reports/{KEY}?pass=é", headers=elsewhere),
            client.get(passed, headers=elsewhere | {"Sec-Fetch-Dest": "script"}),
            client.get(passed, headers=elsewhere | {"Host": "example.test"}),
            client.get("/api/presets?" + passed.partition("?")[2], headers=elsewhere),
        ]
    assert {response.status_code for response in refused} == {403}


NO_DATA = {"text": "20 Made Up Land\n40 Made Up Spell\n", "ruleset": "magic"}


@pytest.mark.parametrize(
    ("deck", "question", "said"),
    [
        (OF_ZOO, OGRE | {"turns": "three"}, "Last turn: that is not a whole number. Type a whole number."),
        (OF_ZOO, OGRE | {"from_turn": -2}, "First turn asked: that is too small. Make it at least -1."),
        (OF_ZOO, OGRE | {"from_turn": 4}, 'Lower it, or raise "Last turn".'),
        (OF_ZOO, OGRE | {"start": {"turn": 4}}, 'Raise "Last turn"'),
        (OF_ZOO, OGRE | {"start": {"turn": 1, "ink": 2}, "play": ["True"]}, 'Empty "Ink".'),
        (OF_ZOO, OGRE | {"coin": True, "play": ["True"]}, "Untick the Coin."),
        (OF_ZOO, {"goal": "has(?)"}, "Goal: The rule is not finished."),
        (OF_ZOO | {"edits": [{"name": "Imp", "count": 1001}]}, OGRE, "Copies of Imp: that is too large."),
        (OF_ZOO | {"text": "size: 30\ncards: [{name: Imp"}, OGRE, "cannot be read"),
        (OF_MAGIC, {"goal": "won"}, 'Choose "Play automatically" under "Play the cards".'),
        (NO_DATA, {"goal": 'can_pay("1")'}, "Download the card data beside the deck"),
        (NO_DATA, {"goal": 'has("land")'}, "To tag a card, open it in the list."),
    ],
)
@pytest.mark.usefixtures("own_cache")
def test_a_fault_is_in_the_pages_words(answer, deck, question, said):
    fault = answer(kind="odds", deck=deck, question=question)["error"]
    shown = " ".join([f"{fault['place']}:", fault["cause"], fault["remedy"], *fault["details"]])
    assert said in shown
    assert not re.search(r"YAML|deckodds |\bkey\b|valid integer|from_turn|deck file|my_list", shown)
