"""A sweep trains each pilot once, stores it, and gives the same rows however it is run."""

import pyarrow.parquet as pq
import pytest

from pipeline.answers.piloting import pilots
from pipeline.store import Results
from pipeline.sweep.cluster import local_client

pytestmark = pytest.mark.slow

DECK = """size: 30
cards:
  - {name: Ace, count: 2, cost: 3}
  - {name: Study, count: 8, cost: 1, tags: [spell], does: look(2)}
  - {name: Loot, count: 6, cost: 2, tags: [spell], does: draw(2); discard(1)}
"""
QUESTION = 'goal: played("Ace")\nturns: 5\nplay: auto\nmulligan: auto\nsoonest: true\neffort: 0.02'
GRID = ("trials=[100,70000]", "iterations=1")


@pytest.fixture(autouse=True)
def _learned(mine, monkeypatch):
    (mine / "deck/mine.yaml").write_text(DECK)
    (mine / "question/ace.yaml").write_text(QUESTION)
    monkeypatch.setattr(pilots, "cached_pilot", lambda _: None)


def stored_pilots(sweep):
    return sorted((row["scenario_id"], row["pilot"]) for row in pq.read_table(sweep.folder / "pilots").to_pylist())


def test_the_same_seed_gives_the_same_rows_on_one_and_three_workers_and_after_a_resume(sweep, rows, monkeypatch):
    runs = []
    for workers in (1, 3):
        with local_client(workers, processes=False) as client:
            runs.append(sweep(*GRID, out=f"on {workers}", client=client))
    sweep("trials=[100]", "iterations=1", out="resumed")
    monkeypatch.setattr(pilots, "trained", None)  # the stored pilots must serve
    runs.append(sweep(*GRID, out="resumed"))
    assert rows(runs[0]) == rows(runs[1]) == rows(runs[2])
    assert stored_pilots(runs[0]) == stored_pilots(runs[1]) == stored_pilots(runs[2])
    assert (len(stored_pilots(runs[0])), runs[2].solves) == (2, 0)
    assert Results(runs[0].folder).exact().collect().is_empty()


def test_no_pilot_is_trained_without_games_and_one_is_once_there_are_some(sweep, rows):
    assert not (sweep("trials=[]").folder / "pilots").exists()
    assert len(stored_pilots(done := sweep("trials=[100]"))) == 2
    assert rows(done)


def test_where_the_best_is_cheap_it_gives_exact_rows_and_plays_the_games(sweep, mine):
    (mine / "question/ace.yaml").write_text('goal: has("Ace")\nturns: 1\nplay: auto\nmulligan: auto')
    done = sweep(*GRID)
    assert not (done.folder / "pilots").exists()
    exact = Results(done.folder).exact().collect().filter(turn=1).sort("scenario_id")
    dealt = Results(done.folder).trials().collect().filter(turn=1, trials=70_000).sort("scenario_id")
    assert (dealt["hits"] / 70_000).to_list() == pytest.approx(exact["probability"].to_list(), abs=0.008)
