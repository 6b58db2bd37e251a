"""A sweep trains each pilot once, stores it, and gives the same rows however it is run."""

import polars as pl
import pyarrow.parquet as pq
import pytest

from pipeline.answers.piloting.cache import as_bytes
from pipeline.answers.piloting.pilots import trained
from pipeline.service import sweeps
from pipeline.store import Results
from pipeline.sweep import dispatch, pilots, tasks
from pipeline.sweep.cluster import local_client
from pipeline.sweep.plan import plan_sweep

pytestmark = pytest.mark.slow

DECK = """size: 30
cards:
  - {name: Ace, count: 2, cost: 3}
  - {name: Study, count: 8, cost: 1, tags: [spell], does: look(2)}
  - {name: Loot, count: 6, cost: 2, tags: [spell], does: draw(2); discard(1)}
"""
QUESTION = 'goal: played("Ace")\nturns: 5\nplay: auto\nmulligan: auto\nsoonest: true\neffort: 0.02'
GRID = ("trials=[100,3000]", "iterations=3", "pilots=2")


@pytest.fixture(autouse=True)
def _learned(mine, monkeypatch):
    (mine / "deck/mine.yaml").write_text(DECK)
    (mine / "question/ace.yaml").write_text(QUESTION)
    monkeypatch.setattr(pilots, "cached_pilot", lambda _: None)


def stored_pilots(sweep):
    return sorted(
        (r["scenario_id"], r["number"], r["pilot"]) for r in pq.read_table(sweep.folder / "pilots").to_pylist()
    )


def test_the_same_seed_gives_the_same_rows_on_one_and_three_workers_and_after_a_resume(sweep, rows, monkeypatch):
    runs = []
    for workers, seconds in ((1, 5), (3, 0)):  # with 0, a task is one round or one block
        monkeypatch.setattr(dispatch, "LONGEST_TASK_SECONDS", seconds)
        with local_client(workers, processes=False) as client:
            runs.append(sweep(*GRID, out=f"on {workers}", client=client))
    sweep("trials=[100]", "iterations=2", "pilots=2", out="resumed")
    monkeypatch.setattr(pilots, "play_rounds", None)  # the stored pilots must serve
    runs.append(sweep(*GRID, out="resumed"))
    assert rows(runs[0]) == rows(runs[1]) == rows(runs[2])
    assert stored_pilots(runs[0]) == stored_pilots(runs[1]) == stored_pilots(runs[2])
    assert (len(stored_pilots(runs[0])), runs[0].pilots, runs[2].pilots, runs[2].solves) == (4, 4, 0, 0)
    assert len({pilot for *_, pilot in stored_pilots(runs[0])}) == 4
    assert Results(runs[0].folder).exact().collect().is_empty()


def test_no_pilot_is_trained_without_games_and_one_is_once_there_are_some(sweep, rows):
    assert not (sweep("trials=[]").folder / "pilots").exists()
    assert len(stored_pilots(done := sweep("trials=[100]"))) == 4  # two iterations need only two pilots
    assert rows(done)


def test_where_the_best_is_cheap_it_gives_exact_rows_and_plays_the_games(sweep, mine):
    (mine / "question/ace.yaml").write_text('goal: has("Ace")\nturns: 1\nplay: auto\nmulligan: auto')
    done = sweep("trials=[70000]", "iterations=2")
    assert not (done.folder / "pilots").exists()
    exact = Results(done.folder).exact().collect().filter(turn=1).sort("scenario_id")
    dealt = Results(done.folder).trials().collect().filter(turn=1, iteration=2).sort("scenario_id")
    assert (dealt["hits"] / 70_000).to_list() == pytest.approx(exact["probability"].to_list(), abs=0.008)
    assert dealt["pilot"].is_null().all()


def test_each_iteration_is_played_by_its_own_pilot_and_the_first_is_that_of_odds(sweep, mine, monkeypatch):
    played, counts = {}, tasks._counts

    def noting(dealer, piece, iteration):
        played[iteration] = dealer.given
        return counts(dealer, piece, iteration)

    class Dealer(tasks.Dealer):
        def __init__(self, scenario, pilot):
            super().__init__(scenario, pilot)
            self.given = as_bytes(pilot)

    monkeypatch.setattr(tasks, "_counts", noting)
    monkeypatch.setattr(tasks, "Dealer", Dealer)
    done = sweep("seats=first", "trials=[100]", "iterations=5")
    stored = [pilot for *_, pilot in stored_pilots(done)]
    said = dict(Results(done.folder).trials().select("iteration", "pilot").collect().rows())
    assert {iteration: stored.index(pilot) for iteration, pilot in played.items()} == said
    assert said == {1: 0, 2: 1, 3: 2, 4: 0, 5: 1}
    [row] = plan_sweep(["experiment=small", "seats=first"], mine, done.folder).entries
    assert as_bytes(trained(row.scenario)) == stored[0]


def test_another_number_of_pilots_has_rows_of_its_own(sweep, rows):
    grid = "seats=first", "trials=[100]"
    one = rows(sweep(*grid, "pilots=1"))
    two = sweep(*grid, "pilots=2")
    assert (two.games, any("in: pilots" in note.text for note in two.notes)) == (200, True)
    back = sweep(*grid, "pilots=1")
    assert (back.games, rows(back)) == (0, one)


def test_the_export_and_the_answers_give_one_interval_for_a_measure(sweep, mine):
    (mine / "question/ace.yaml").write_text(
        QUESTION.replace('goal: played("Ace")', 'measure: count("Ace")\ntake: ["True"]')
    )
    folder = sweep("seats=first", "trials=[500]", "iterations=3").folder
    sweeps.export_results(folder)
    exported, [answer] = (
        pl.read_csv(folder / "export/measure_totals.csv"),
        sweeps.read_answers(folder).measures.to_dicts(),
    )
    assert exported.select("low", "high").row(0) == pytest.approx((answer["total_low"], answer["total_high"]))
    assert Results(folder).measure_cells().collect()["pilot"].sort().to_list() == [0, 1, 2]
