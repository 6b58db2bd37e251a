"""Sweeps of measures, starts and named mulligans, with the real engines."""

import shutil
from pathlib import Path

import polars as pl
import pytest

import deckodds
from pipeline.engines.simulate import Dealer
from pipeline.errors import InputError
from pipeline.service import sweeps
from pipeline.store import Results, measures
from pipeline.store.layout import MEASURE_EXACT, MEASURE_TRIALS
from pipeline.sweep import dispatch
from pipeline.sweep.plan import plan_sweep

pytestmark = pytest.mark.slow

RELEASED = Path(__file__).parents[1] / "released/files"


@pytest.fixture(autouse=True)
def _questions(mine):
    (mine / "question/twos.yaml").write_text('measure: count("Two") - count("Ace")\nturns: 2')
    (mine / "question/rare.yaml").write_text('measure: count("Two")\ngiven: count("Two") == 4\nturns: 1')
    (mine / "question/late.yaml").write_text('goal: has("Ace")\nturns: 6\nstart: {turn: 4, hand: {Two: 4, blank: 6}}')


def stored(folder, dataset="measure_trials"):
    return sorted(pl.read_parquet(f"{folder}/{dataset}/**/*.parquet").rows())


def test_the_rows_are_the_engines_own_and_the_total_is_the_exact_one(sweep, mine):
    folder = sweep("questions=twos", "seats=first").folder
    [entry] = plan_sweep(["experiment=small", "questions=twos", "seats=first"], mine, folder).entries
    counts = Dealer(entry.scenario).deal(200_000, 2)
    cell = sweeps.scan_results(folder, "measure_trials").filter(trials=200_000, iteration=2).collect()
    assert [dict(cell.filter(turn=turn).select("value", "hits").rows()) for turn in range(3)] == list(counts.values)
    assert cell.select("games", "squares").unique().rows() == [(200_000, counts.squares)]
    [total] = measures.totals(Results(folder)).to_dicts()
    assert total["exact"] == pytest.approx((3 + 4 + 5) * (4 - 2) / 30)
    assert abs(total["estimate"] - total["exact"]) < 1.5 * (total["high"] - total["low"])  # six standard errors
    assert not (folder / "trials").exists()


def test_rows_depend_on_neither_task_size_nor_resuming(sweep, monkeypatch):
    whole = stored(sweep("questions=[twos,ace]", out="whole").folder)
    monkeypatch.setattr(dispatch, "LONGEST_TASK_SECONDS", 0)
    sweep("questions=twos", "iterations=1")
    assert stored(sweep("questions=twos").folder) == whole
    again = sweep("questions=twos")
    assert (again.games, again.solves) == (0, 0)


def test_a_cell_without_eligible_games_is_done_too(sweep):
    folder = sweep("questions=rare", "trials=[1]").folder
    assert set(Results(folder).measure_cells().collect()["games"]) == {0}
    assert sweep("questions=rare", "trials=[1]").games == 0
    assert "no eligible games" in sweeps.read_answers(folder).tables()[0].rows[0]


@pytest.mark.parametrize("dataset", [MEASURE_TRIALS, MEASURE_EXACT], ids=lambda dataset: dataset.name)
def test_a_damaged_file_of_a_measure_is_made_again(sweep, dataset):
    folder = sweep("questions=twos").folder
    before, path = stored(folder, dataset.name), dataset.files(folder)[0]
    path.write_bytes(path.read_bytes().replace(b"PAR1", b"PAR0", 1))
    assert stored(sweep("questions=twos").folder, dataset.name) == before
    assert len(list((folder / "damaged").iterdir())) == 1


def test_a_folder_of_the_first_release_takes_a_measure_and_loses_nothing(tmp_path, mine, client):
    files = shutil.copytree(RELEASED, tmp_path / "files")
    folder, before = files / "results", sorted(sweeps.scan_results(files / "results").collect().rows())
    data = {path: path.read_bytes() for path in folder.glob("*/*/*.parquet")}
    sweeps.run_sweep(["experiment=small", "questions=twos"], out=folder, config_dir=mine, client=client)
    assert (Results(folder).manifest["format_version"], sweeps.read_answers(folder).measures.height) == (4, 2)
    again = sweeps.run_sweep(["experiment=study"], out=folder, config_dir=files / "mine", client=client)
    # Only the goal that must last is dealt again, for its rows on each turn.
    assert again.games == sweeps.scan_results(folder, "on_turn_trials").filter(turn=0).collect()["trials"].sum()
    assert sorted(sweeps.scan_results(folder).collect().rows()) == before
    assert {path: path.read_bytes() for path in data} == data


def test_goals_and_measures_each_get_their_table(sweep):
    goals, means = sweeps.read_answers(sweep("questions=[ace,twos]").folder).tables()
    assert (len(goals.rows), "Question: ace" in goals.title) == (2, True)
    first = dict(zip(means.header, means.rows[0], strict=True))
    assert [first[key] for key in ("Seat", "On turn", "Exact mean", "Exact total")] == ["first", "2", "0.333", "0.800"]


def test_a_start_has_rows_from_its_own_turn(sweep):
    folder = sweep("questions=late", "seats=first").folder
    exact = sweeps.scan_results(folder, "exact").sort("turn").collect()
    assert dict(exact.select("turn", "probability").rows()) == pytest.approx(
        {4: 0, 5: 2 / 20, 6: 1 - 18 * 17 / (20 * 19)}
    )
    assert set(sweeps.scan_results(folder).collect()["turn"]) == {4, 5, 6}


def test_a_mulligan_may_be_named(sweep):
    grid = ["decks=lands_and_spells", "rulesets=magic", "questions=lands_by_turn_three", "seats=first", "trials=[]"]
    [row] = sweeps.read_answers(sweep(*grid, "mulligans={cited:karsten_60}").folder).goals.to_dicts()
    asked = deckodds.ask("lands_and_spells", "magic", "lands_by_turn_three", mulligan="karsten_60")
    assert row["exact"] == pytest.approx(asked.probability)
    with pytest.raises(InputError, match=r'policy cited, .*Did you mean "karsten_60"'):
        sweep(*grid, "mulligans={cited:karsten60}")
