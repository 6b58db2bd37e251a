"""A check of many decks: its figures, its ranking, what it stores, and what it does again."""

import json
import os
import subprocess
import sys
from math import comb

import polars as pl
import pytest

import pipeline
from pipeline.answers import fingerprint
from pipeline.answers.check import lands
from pipeline.answers.piloting import pilots
from pipeline.sweep import check_tasks
from pipeline.sweep.cluster import local_client

pytestmark = pytest.mark.slow

WIN = "description: Win.\ngoal: won\nfrom_turn: 1\nturns: 8\nplay: auto\nmulligan: auto\nsoonest: true\neffort: 0.02"


def creatures(power, lands=20):
    return (
        f"cards:\n- {{name: Crag, count: {lands}, provides: R, tags: [land]}}\n"
        f"- {{name: Imp, count: {60 - lands}, cost: 1R, tags: [creature], power: {power}, toughness: 2}}\n"
    )


@pytest.fixture(scope="module")
def client():
    with local_client(2, processes=False) as client:
        yield client


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("DECKODDS_CACHE", str(tmp_path / "cache"))
    (tmp_path / "mine/question").mkdir(parents=True)
    (tmp_path / "mine/question/win.yaml").write_text(WIN)
    (folder := tmp_path / "decks").mkdir()
    (folder / "a_slow.yaml").write_text(creatures(3))
    (folder / "b_fast.yaml").write_text(creatures(7))
    return folder


@pytest.fixture
def check(folder, client):
    return lambda **more: pipeline.check_decks(
        "decks", "magic", config_dir="mine", trials=500, scheduler=client, **more
    )


@pytest.fixture
def without_land_table(monkeypatch):
    """Skip the slowest stage, which gives the ranking no figure."""
    monkeypatch.setattr(lands, "with_land_table", lambda found: found)


@pytest.fixture
def trained(monkeypatch):
    """The seeds of the pilots that are trained for a line, and not to find a deck's aim."""
    seeds, train = [], pilots.trained

    def spy(scenario):
        seeds.extend([scenario.auto.seed] * (scenario.auto.effort == 0.02))
        return train(scenario)

    monkeypatch.setattr(pilots, "trained", spy)
    return seeds


def ranks(result, figure):
    rows = result.to_polars().filter(figure=figure)
    return {deck: (best, worst) for deck, best, worst in rows.select("deck", "best_rank", "worst_rank").rows()}


def test_each_deck_is_checked_as_it_is_alone_and_the_faster_ranks_first(check, trained):
    result = check()
    assert sorted(trained) == [0, 0, 0, 0, 1, 1, 2, 2]
    alone = pipeline.check("decks/b_fast.yaml", "magic", config_dir="mine", trials=500)
    assert result.to_dict()["decks"][1] == json.loads(json.dumps(alone.to_dict()))
    assert ranks(result, "win_turn_8") == {"b_fast": (1, 1), "a_slow": (2, 2)}
    assert [row[:2] for row in result.tables()[0].rows] == [["1", "b_fast"], ["2", "a_slow"]]
    figures = result.rows[1].figures
    # The first Imp attacks on turn 3 and two more attacks are needed, so no game is won before turn 4.
    assert 4 < figures["win_turn_8"].low < figures["win_turn_8"].high < 5
    chances = [line["results"][0]["probability"] for line in alone.to_dict()["lines"] if line["key"] == "won"]
    assert figures["win_turn_8"].value == pytest.approx(9 - sum(chances), abs=0.15)
    assert figures["keepable"].value == pytest.approx(
        sum(comb(20, n) * comb(40, 7 - n) for n in (2, 3, 4)) / comb(60, 7)
    )


@pytest.mark.usefixtures("without_land_table")
def test_decks_that_play_alike_cannot_be_told_apart_and_share_their_pilots(check, folder, trained):
    (folder / "a_slow.yaml").write_text(creatures(7))
    assert ranks(check(), "win_turn_8") == {"a_slow": (1, 2), "b_fast": (1, 2)}
    assert len(trained) == 4


@pytest.mark.usefixtures("without_land_table")
def test_only_a_deck_that_changed_is_done_again_and_no_pilot_is_trained_twice(check, folder, trained, monkeypatch):
    first = check()
    trained.clear()
    monkeypatch.setenv("DECKODDS_CACHE", str(folder.parent / "another cache"))
    again = check()
    assert (first.checked, again.checked, trained) == (2, 0, [])
    assert again.to_dict()["decks"] == json.loads(json.dumps(first.to_dict()["decks"]))
    assert again.rows == first.rows
    (folder / "a_slow.yaml").write_text(creatures(3, lands=24))
    changed = check()
    assert (changed.checked, len(trained)) == (1, 4)
    assert changed.rows[0].figures["land"].value == 24
    for path in (changed.folder / "checks").rglob("*.parquet"):
        path.write_bytes(path.read_bytes()[:-9] + b"x" * 9)
    mended = check()
    assert (mended.checked, len(trained), mended.rows) == (2, 4, changed.rows)
    assert "is damaged" in mended.warnings[0]


def test_a_change_to_a_file_that_a_deck_names_or_to_the_card_data_is_noticed(tmp_path, client, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "decks").mkdir()
    (tmp_path / "decks/one.yaml").write_text("list: ../one.txt")

    def lands(listed, second_type):
        (tmp_path / "one.txt").write_text(listed)
        (tmp_path / "data.csv").write_text(f"name,tags\nCrag,land\nDune,{second_type}\nImp,creature")
        result = pipeline.check_decks("decks", "magic", cards="data.csv", play=False, scheduler=client)
        return result.rows[0].figures["land"].value

    assert lands("20 Crag\n4 Dune\n36 Imp", "land") == 24
    assert lands("21 Crag\n4 Dune\n35 Imp", "land") == 25
    assert lands("21 Crag\n4 Dune\n35 Imp", "creature") == 21


@pytest.mark.usefixtures("without_land_table")
def test_a_stopped_check_goes_on_with_what_it_had_stored(check):
    def stop(progress):
        if (progress.unit, progress.done) == ("decks", 1):
            watch.cancel()

    watch = pipeline.Watch(stop)
    with pytest.raises(pipeline.Cancelled):
        check(watch=watch)
    resumed = check()
    assert resumed.checked == 1
    assert resumed.rows == check(out="unbroken").rows


def test_a_deck_that_fails_on_a_worker_does_not_stop_the_others(check, monkeypatch):
    deal = check_tasks.deal_lines
    monkeypatch.setattr(check_tasks, "deal_lines", lambda asked: 1 / 0 if asked.deck.name == "a_slow" else deal(asked))
    result = check(play=False)
    assert [row.name for row in result.rows] == ["b_fast"]
    assert result.left_out == (("a_slow", "deckodds failed on it (ZeroDivisionError: division by zero)."),)


def test_a_deck_that_has_its_folder_s_name_is_called_by_its_path_and_a_built_in_one_by_its_name(folder, client):
    (folder / "a_slow.yaml").rename(folder / "decks.yaml")
    (folder / "b_fast.yaml").unlink()
    result = pipeline.check_decks(["decks", "cinder_rush"], "magic", play=False, scheduler=client)
    words = [deck["lines"][0]["command"].split()[-1] for deck in result.decks.values()]
    assert words == ["decks/decks.yaml", "cinder_rush"]


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such a name")
def test_a_file_whose_name_is_not_text_is_left_out(check, folder):
    (folder / "a_slow.yaml").rename(folder / os.fsdecode(b"caf\xe9.yaml"))
    result = check(play=False)
    assert ([row.name for row in result.rows], [deck.name for deck in result.left_out]) == (["b_fast"], ["caf?"])


def test_without_play_no_card_is_played_even_for_a_line_that_needs_no_aim(folder, client):
    deck = "size: 40\ncards: [{name: Sage, count: 9, tags: [starter]}, {name: Pot, count: 3, does: draw(2)}]"
    (folder / "pot.yaml").write_text(deck)
    result = pipeline.check_decks("decks/pot.yaml", "yugioh", play=False, scheduler=client)
    assert [*result.rows[0].figures] == ["starter"]
    assert not any(line["played"] for line in result.decks["pot"]["lines"])


def test_the_ranking_says_why_a_deck_was_not_played(check, folder):
    (folder / "a_slow.yaml").unlink()
    (folder / "b_fast.yaml").write_text(creatures(7).replace("power:", "does: drow(2), power:"))
    [table] = check().tables()
    assert any(note.startswith('b_fast: The cards were not played. "Imp"') for note in table.footnotes)


@pytest.mark.parametrize("name", ["report/deck.html", "effects/magic/a.yaml", "cards.py"])
def test_a_change_to_a_template_the_shipped_library_or_the_source_is_a_new_program(tmp_path, monkeypatch, name):
    monkeypatch.setattr(fingerprint, "_PACKAGE", tmp_path)
    monkeypatch.setattr(fingerprint, "BUILT_IN", tmp_path)
    (path := tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
    path.write_text("before")
    before = fingerprint._program.__wrapped__()
    path.write_text("after")
    assert fingerprint._program.__wrapped__() != before


def test_the_command_names_a_list_that_it_cannot_read_and_ranks_the_rest(folder):
    (folder / "torn.yaml").write_text("cards: [")
    words = [sys.executable, "-m", "deckodds", "check", "decks", "--ruleset=magic", "--config-dir=mine", "--trials=300"]

    def run(*more, hash_seed):
        environment = os.environ | {"PYTHONHASHSEED": hash_seed}
        return subprocess.run([*words, *more], capture_output=True, text=True, env=environment, check=False)

    done = run("--workers=2", "--html=all.html", hash_seed="1")
    assert done.returncode == 1
    assert "Decks done: 1 of 2\nDecks done: 2 of 2\n" in done.stderr
    assert "torn is left out. decks/torn.yaml, line" in done.stderr
    assert done.stdout.index("b_fast") < done.stdout.index("a_slow")
    assert all(name in (folder.parent / "all.html").read_text() for name in ("a_slow", "b_fast", "torn"))
    (folder / "torn.yaml").unlink()
    again = run("--json", hash_seed="2")
    assert (again.returncode, "Checking" in again.stderr) == (0, False)
    assert [deck["deck"] for deck in json.loads(again.stdout)["decks"]] == ["a_slow", "b_fast"]
    names = pl.read_parquet("results/check/ranking.parquet").select("deck", "check_id").unique()
    lines = pl.read_parquet("results/check/lines", hive_partitioning=True).join(names, on="check_id")
    wins = dict(lines.filter(key="won", turn=4, seat="first", ruleset="magic").select("deck", "value").rows())
    assert wins["a_slow"] == 0 < wins["b_fast"]


@pytest.mark.parametrize(
    ("words", "said"),
    [
        (["decks", "--ruleset=magik"], 'Did you mean "magic"?'),
        (["decks", "--ruleset=magic", "--cards=none.json"], "none.json: cannot be read"),
        (["decks"], "None of the lists can be read."),
        (["decks/*.ydk"], "matches no deck file."),
        (["decks", "-"], "cannot be one of many decks"),
        (["decks", "60 Crag\n"], "cannot be one of many decks"),
        (["decks", "--all"], "only for a check of one deck"),
        (["decks/a_slow.yaml", "--workers=2"], "workers is only for a check of many decks."),
        (["decks", "--ruleset=magic", "--out=decks/a_slow.yaml"], "cannot be written"),
        (["decks", "--ruleset=magic", "--out=swept"], "holds the results of a sweep."),
    ],
)
def test_bad_input_is_refused_before_any_work(folder, deckodds, words, said):
    (folder.parent / "swept").mkdir()
    (folder.parent / "swept/manifest.json").write_text("{}")
    code, out, err = deckodds("check", *words)
    assert (code, out, said in err) == (2, "", True), err
    assert not (folder.parent / "results").exists()


def test_a_deck_that_was_read_from_card_text_travels_to_a_worker(tmp_path, client):
    card = {"id": "X_1", "dbfId": 1, "name": "Page Turner", "type": "MINION", "cost": 1, "attack": 1, "health": 1}
    card |= {"collectible": True, "cardClass": "NEUTRAL", "text": "<b>Battlecry:</b> Draw a Murloc."}
    (cards := tmp_path / "cards.json").write_text(json.dumps([card]))
    (deck := tmp_path / "deck.txt").write_text("30 Page Turner")
    keys = {"cards": cards, "trials": 200}
    ranked = pipeline.check_decks([deck], "hearthstone", out=tmp_path / "out", scheduler=client, **keys)
    assert ranked.decks["deck"] == pipeline.check(deck, "hearthstone", **keys).to_dict()
