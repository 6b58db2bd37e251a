import errno
import json
import os

import polars as pl
import psutil
import pyarrow.dataset
import pytest

from pipeline.engines.exact import NeverGiven, OutOfReach, solve
from pipeline.engines.simulate import Dealer
from pipeline.errors import InputError, RunError
from pipeline.store import Results, Writer
from pipeline.store.layout import EXACT, TRIALS
from pipeline.sweep import dispatch, task_queue, tasks
from pipeline.sweep.plan import plan_sweep

pytestmark = pytest.mark.slow

GAMES = 2 * 2 * 200_010


def contents(folder):
    files = [path for path in folder.rglob("*") if path.is_file() and path.name != ".lock"]
    return {path: (path.read_bytes(), path.stat().st_mtime_ns) for path in files}


def stored(folder, dataset="trials"):
    """Every row on disk, read as the manual tells other programs to."""
    return pl.read_parquet(f"{folder}/{dataset}/**/*.parquet", hive_partitioning=True)


def test_the_rows_are_the_engines_own(sweep, rows, mine):
    done = sweep()
    expected, exact = [], []
    for entry in plan_sweep(["experiment=small"], mine, done.folder).entries:
        scenario = entry.scenario
        exact += [(scenario.id, turn, chance, 1.0) for turn, chance in enumerate(solve(scenario).probabilities)]
        for cell in [(10, 1), (10, 2), (200_000, 1), (200_000, 2)]:
            counts = Dealer(scenario).deal(*cell)
            expected += [(scenario.id, *cell, turn, counts.games, hits) for turn, hits in enumerate(counts.hits)]
    assert [row[:-1] for row in rows(done)] == sorted(expected)
    assert sorted(Results(done.folder).exact().collect().rows()) == sorted(exact)
    assert (done.scenarios, done.games, done.games_before, done.solves) == (2, GAMES, 0, 2)


def test_polars_and_pyarrow_read_the_partitions(sweep):
    folder = sweep("rulesets=[hearthstone,gods_unchained]").folder
    assert dict(stored(folder)["ruleset"].value_counts().rows()) == {"hearthstone": 24, "gods_unchained": 24}
    table = pyarrow.dataset.dataset(folder / "trials", partitioning="hive").to_table()
    assert sorted(pl.DataFrame(table).rows()) == sorted(stored(folder).rows())


def test_rows_depend_on_neither_task_size_nor_the_rest_of_the_grid(sweep, rows, monkeypatch):
    plain = rows(sweep())
    monkeypatch.setattr(dispatch, "TASK_SECONDS", 0)
    monkeypatch.setattr(dispatch, "LONGEST_TASK_SECONDS", 0)
    assert set(plain) < set(rows(sweep("vary={Two:[3,4]}", "trials=[5,10,2e5]", out="larger")))


def test_a_finished_sweep_does_nothing_and_needs_no_cluster(sweep):
    before = contents(sweep().folder)
    again = sweep("cluster=remote", "cluster.address=tcp://127.0.0.1:1", client=None)
    assert (again.games, again.solves, again.games_before) == (0, 0, GAMES)
    assert contents(again.folder) == before


def test_a_top_up_does_only_what_is_missing_and_equals_one_run(sweep, rows):
    larger = ["iterations=3", "trials=[10,50,2e5]", "vary={Ace:[2,3]}"]
    sweep()
    topped, fresh = sweep(*larger), sweep(*larger, out="fresh")
    assert (topped.games, topped.solves) == (fresh.games - GAMES, 2)
    assert rows(topped) == rows(fresh)
    assert stored(topped.folder).height == len(rows(fresh))
    assert Results(topped.folder).manifest["work"]["games"] == fresh.games


@pytest.mark.parametrize(
    ("part", "name", "old", "new"),
    [
        ("deck", "deck/mine.yaml", "count: 2", "count: 3"),
        ("question", "question/ace.yaml", "has(", "not has("),
        ("seed", "experiment/small.yaml", "decks:", "seed: 1\ndecks:"),
    ],
)
def test_a_change_under_the_same_name_is_told_kept_apart_and_undone(sweep, rows, mine, caplog, part, name, old, new):
    first, text = rows(sweep()), (mine / name).read_text()
    (mine / name).write_text(text.replace(old, new))
    changed = sweep()
    assert f"2 scenarios changed since the last sweep, in: {part} (" in caplog.text
    assert {row[0] for row in first}.isdisjoint(row[0] for row in rows(changed))
    assert stored(changed.folder).height == 2 * len(first)
    [kept] = (changed.folder / "history").glob("*/scenarios.parquet")
    assert set(pl.read_parquet(kept)["scenario_id"]) == {row[0] for row in first}
    (mine / name).write_text(text)
    undone = sweep()
    assert (undone.games, rows(undone)) == (0, first)


def test_a_scenario_under_two_names_is_dealt_once(sweep):
    done = sweep("mulligans={one:False,other:False}")
    assert (done.scenarios, done.games, stored(done.folder).height) == (4, GAMES, 24)
    assert Results(done.folder).scan().collect().height == 48


def test_an_exact_only_sweep_of_variants(sweep):
    results = Results(sweep("trials=[]", "vary={Ace:[0,1]}", "seats=[first]", "mulligans={never:False}").folder)
    odds = results.variants().join(results.exact().filter(turn=2).collect(), on="scenario_id")
    assert dict(odds.select("copies", "probability").rows()) == pytest.approx({0: 0, 1: 5 / 30})
    assert not (results.folder / "trials").exists()


def test_best_is_solved_once_a_run_and_stored_once(sweep, rows, monkeypatch):
    monkeypatch.setattr(task_queue, "MOST_POLICIES", 1)
    best = ["mulligans={solved:best}", "vary={Ace:[1,2,3]}"]
    sweep(*best, "iterations=1")
    topped = sweep(*best)
    assert topped.solves == 6
    assert stored(topped.folder, "exact").height == 6 * 3
    assert rows(topped) == rows(sweep(*best, out="fresh"))
    both = stored(topped.folder).filter(trials=200_000).join(stored(topped.folder, "exact"), on=["scenario_id", "turn"])
    assert (both["hits"] / both["games"] - both["probability"]).abs().max() < 0.007  # six standard errors


@pytest.fixture
def refuse(monkeypatch):
    def install(error):
        def solve(_):
            raise error

        monkeypatch.setattr(tasks, "solve", solve)

    return install


def test_a_sweep_goes_on_without_the_exact_odds_and_does_not_ask_again(sweep, refuse, caplog):
    caplog.set_level("INFO", "pipeline")
    refuse(OutOfReach("past the limit"))
    done = sweep()
    assert done.games == GAMES
    assert Results(done.folder).unsolved().collect()["reason"].to_list() == ["past the limit"] * 2
    assert sweep().solves == 0
    assert caplog.text.count("cannot answer 2 scenarios") == 2


@pytest.mark.parametrize(("error", "policy"), [(OutOfReach("limit"), "best"), (NeverGiven("never"), "False")])
def test_a_refusal_that_leaves_nothing_to_deal_names_the_scenario(sweep, refuse, error, policy):
    refuse(error)
    with pytest.raises(InputError, match=f"deck mine, question ace, policy p, seat .*: {error}"):
        sweep(f"mulligans={{p:{policy}}}")


def test_a_task_that_fails_is_a_failed_run(sweep, refuse):
    refuse(MemoryError("too much"))
    with pytest.raises(RunError, match="MemoryError: too much"):
        sweep()


@pytest.mark.parametrize("name", ["trials", "exact", "scenarios.parquet", "variants.parquet", "manifest.json"])
def test_a_damaged_file_is_named_set_aside_and_made_again(sweep, rows, caplog, name):
    done = sweep()
    before = rows(done)
    path = {"trials": TRIALS, "exact": EXACT}[name].files(done.folder)[0] if "." not in name else done.folder / name
    path.write_bytes(torn := path.read_bytes()[:100])
    assert rows(sweep()) == before
    assert f"{path} is damaged" in caplog.text
    assert [path.read_bytes() for path in (done.folder / "damaged").iterdir()] == [torn]
    assert stored(done.folder, "exact").height == 6
    assert Results(done.folder).variants().is_empty()


@pytest.mark.parametrize("writes", range(6))
def test_a_full_disk_at_any_write_leaves_whole_files_and_the_rerun_is_right(sweep, rows, tmp_path, monkeypatch, writes):
    room = iter(range(writes))

    def fsync(_):
        if next(room, None) is None:
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", fsync)
        with pytest.raises(RunError, match="No space left"):
            sweep()
    assert not list((tmp_path / "out").rglob("*.tmp"))
    again = sweep()
    assert rows(again) == rows(sweep(out="unbroken"))
    assert (stored(again.folder).height, stored(again.folder, "exact").height) == (24, 6)
    assert not (again.folder / "damaged").exists()


def test_a_second_sweep_on_one_folder_is_refused(sweep, tmp_path):
    with Writer(tmp_path / "out"), pytest.raises(InputError, match="another sweep"):
        sweep()
    assert sweep().games == GAMES


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("manifest.json", '{"format_version": 5}', "format version 5"),
        ("manifest.json", '{"name": "a web app"}', "not written by deckodds"),
        ("report.html", "<p>My own", "in the way"),
        ("scenarios.parquet", "my own", "in the way"),
    ],
)
def test_a_folder_that_is_not_ours_to_change_is_refused_untouched(sweep, tmp_path, name, text, message):
    (tmp_path / "out").mkdir()
    (tmp_path / "out" / name).write_text(text)
    with pytest.raises(InputError, match=message):
        sweep()
    assert [(path.name, path.read_text()) for path in (tmp_path / "out").iterdir()] == [(name, text)]


def test_the_manifest_says_how_the_grid_came_about(sweep):
    manifest = json.loads((sweep("trials=[1e3]").folder / "manifest.json").read_text())
    assert (manifest["format_version"], manifest["experiment"], manifest["config"]["trials"]) == (4, "small", [1000])
    assert manifest["config"]["report"] == {"tolerances": [5, 1, 0.5, 0.1]}
    assert manifest["command"].endswith(" experiment=small 'trials=[1e3]'")
    assert (manifest["work"]["games"], manifest["work"]["cores"]) == (4000, 2)


def test_a_given_client_stays_open_and_does_not_mix_with_cluster_settings(sweep, client):
    sweep()
    assert client.submit(abs, -1).result() == 1
    with pytest.raises(InputError, match="Keep one"):
        sweep("cluster.workers=1")


def test_a_given_client_still_works_after_sweeps_that_fail_with_tasks_in_hand(sweep, refuse, client):
    refuse(MemoryError("too much"))
    for attempt in range(10):
        with pytest.raises(RunError, match="MemoryError"):
            sweep(out=str(attempt))
    assert client.submit(abs, -2).result() == 2


def test_the_local_cluster_listens_on_loopback_only_and_is_gone_afterwards(sweep, rows):
    def listeners():
        return {each.laddr for each in psutil.Process().net_connections() if each.status == psutil.CONN_LISTEN}

    before, during = listeners(), set()
    done = sweep("cluster.workers=3", client=None, progress=lambda _: during.update(listeners()))
    assert {address.ip for address in during - before} == {"127.0.0.1"}
    assert listeners() == before
    assert rows(done) == rows(sweep(out="other"))


def test_names_that_parquet_cannot_take_are_refused_before_any_work(sweep, tmp_path):
    latin = os.fsdecode(b"caf\xe9")
    for refused in (lambda: sweep(out=latin), lambda: sweep(f'decks=["{latin}"]'), lambda: Results(tmp_path / latin)):
        with pytest.raises(InputError, match=r"caf\?.* not UTF-8"):
            refused()
    assert [path.name for path in tmp_path.iterdir()] == ["mine"]


def test_a_tilde_in_the_folder_is_the_home_folder(mine, tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    assert plan_sweep(["experiment=small"], mine, "~/odds").folder == tmp_path / "odds"
