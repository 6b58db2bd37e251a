"""A search gives the same answer wherever it runs, and however often it is stopped."""

import polars as pl
import pytest

import deckodds
from pipeline.answers.paired import tasks as paired_tasks
from pipeline.store import tuning as store
from pipeline.sweep import tuning
from pipeline.sweep.cluster import local_cluster

pytestmark = pytest.mark.slow

DECK = "size: 40\ncards: [{name: A, count: 4}, {name: B, count: 4}]"
ASKED = {"goal": 'count("A") == 1 and count("B") == 2', "turns": 0, "seat": "first", "trials": 4096}


def search(engine="simulate", **how):
    found = deckodds.tune(DECK, "yugioh", vary={"A": range(4, 10), "B": range(12, 17)}, engine=engine, **ASKED | how)
    return {key: value for key, value in found.to_dict().items() if key not in ("notes", "warnings")}


@pytest.fixture
def worked(monkeypatch):
    """The tasks that were done in this process, one at a time."""
    done, work = [], paired_tasks.do_tasks
    monkeypatch.setattr(
        paired_tasks, "do_tasks", lambda objective, tasks, _: done.append(tasks[0]) or work(objective, tasks[:1], 0)
    )
    return done


@pytest.mark.parametrize("engine", ["simulate", "exact"])
def test_a_local_cluster_changes_nothing(engine, monkeypatch, worked):
    alone = search(engine)
    worked.clear()
    monkeypatch.setattr(tuning, "SECONDS_FOR_THREADS", 0)
    monkeypatch.setattr(tuning, "SECONDS_FOR_PROCESSES", 0)
    assert search(engine, workers=2) == alone
    assert len(worked) == 1


def test_nor_does_a_scheduler(worked):
    with local_cluster(3) as cluster:
        remote = search(scheduler=cluster.scheduler_address)
    assert not worked
    assert remote == search()


def test_a_stopped_search_goes_on_and_repeats_nothing(tmp_path, worked):
    whole, tasks = search(), len(worked)
    worked.clear()
    watch = deckodds.Watch(lambda _: len(worked) == 20 and watch.cancel())
    with pytest.raises(deckodds.Cancelled):
        search(out=tmp_path, watch=watch)
    assert len(pl.read_parquet(tmp_path / "**/*.parquet")) == 20
    assert search(out=tmp_path) == whole
    assert search(out=tmp_path) == whole
    assert len(worked) == tasks


def test_another_question_or_seed_shares_no_scores(tmp_path):
    for how in [{}, {"seed": 1}, {"turns": 1}]:
        assert search(out=tmp_path, **how) == search(**how)
    assert len(list(tmp_path.glob("format=1/search=*"))) == 3


def test_a_damaged_file_is_scored_again(tmp_path, caplog):
    whole = search("exact", out=tmp_path)
    [file] = tmp_path.glob("**/*.parquet")
    file.write_bytes(file.read_bytes()[:-50])
    assert search("exact", out=tmp_path) == whole
    assert "damaged" in caplog.text


def test_only_the_cache_is_written_unasked_and_it_stays_small(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("DECKODDS_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr(store, "SEARCHES_IN_CACHE", 2)
    search("exact")
    assert not list(tmp_path.iterdir())
    for turns in range(3):
        search("exact", cache=True, turns=turns)
    assert [each.name for each in tmp_path.iterdir()] == ["cache"]
    assert len(list(tmp_path.glob("cache/tune/*/search=*"))) == 2
