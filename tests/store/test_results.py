import json
import shutil

import numpy as np
import polars as pl
import pytest

from pipeline.errors import InputError
from pipeline.service.sweeps import scan_results
from pipeline.store import Results, Writer
from pipeline.store.files import read_table, write_table
from pipeline.store.layout import TRIALS


def test_rows_come_back_from_an_oddly_named_folder(folder):
    results = Results(folder)
    assert results.trials().collect().shape == (16, 7)
    assert results.exact().collect()["probability"].sort().to_list() == [0.2, 0.2, 0.4, 0.4]
    assert results.scenarios()["assumptions"].to_list() == [["Plain."]] * 2
    assert results.variants().columns == ["position", "scenario_id", "card", "copies"]


def test_only_the_current_grid_is_seen(folder, set_grid):
    set_grid(folder, {"red": "s-a"}, trials=[100], iterations=1)
    rows = Results(folder).trials().collect()
    assert rows.select("scenario_id", "trials", "iteration").unique().rows() == [("s-a", 100, 1)]
    assert Results(folder).exact().collect().height == 2


def test_an_exact_only_grid_sees_no_trials(folder, set_grid):
    set_grid(folder, {"red": "s-a"}, trials=[])
    assert Results(folder).trials().collect().is_empty()


def test_a_scenario_with_two_names_is_stored_once_and_scanned_under_each(folder, set_grid):
    set_grid(folder, {"red": "s-a", "crimson": "s-a"})
    results = Results(folder)
    assert results.trials().collect().height == 8
    assert dict(results.scan().group_by("deck").len().collect().rows()) == {"red": 8, "crimson": 8}


def test_a_copied_file_is_not_counted_twice(folder):
    [path] = TRIALS.files(folder)
    shutil.copy(path, path.with_name("copy.parquet"))
    assert Results(folder).trials().collect().height == 16


def test_rows_are_searched_for_doubles_only_where_the_grid_has_some(folder, set_grid):
    [path] = TRIALS.files(folder)
    write_table(path.with_name("copy.parquet"), read_table(path, TRIALS.schema).slice(14))  # one cell of blue
    assert "UNIQUE" in Results(folder).trials().explain(optimized=False)
    set_grid(folder, {"red": "s-a", "crimson": "s-a", "not begun": "s-c"})
    assert "UNIQUE" not in Results(folder).trials().explain(optimized=False)


def test_a_grid_without_rows_has_the_columns(tmp_path, set_grid, folder):
    set_grid(tmp_path / "new", {"red": "s-a"})
    empty, full = Results(tmp_path / "new"), Results(folder)
    assert empty.scan().collect().schema == full.scan().collect().schema
    assert empty.exact().collect().schema == full.exact().collect().schema
    assert empty.trials().collect().schema["hits"] == pl.Int64


def test_no_results_and_a_newer_format_are_refused(folder, tmp_path):
    with pytest.raises(InputError, match="holds no results"):
        Results(tmp_path / "nowhere")
    (folder / "manifest.json").write_text(json.dumps({"format_version": 5}))
    with pytest.raises(InputError, match="format version 5"):
        Results(folder)


def test_an_empty_table_says_which_has_the_rows(folder, set_grid, caplog):
    assert scan_results(folder).collect().height == 16
    assert not caplog.text
    set_grid(folder, {"red": "s-a"}, trials=[])
    assert scan_results(folder).collect().is_empty()
    assert 'no rows in the table "trials". Its rows are in "exact"' in caplog.text


def test_only_a_grid_with_plays_has_that_name(folder, set_grid):
    plain = Results(folder)
    assert (plain.manifest["format_version"], "play" in plain.scan().collect_schema()) == (4, False)
    assert plain.scenarios().select("play", "is_measure").rows() == [("", False)] * 2
    set_grid(folder, {"red": "s-a"}, play="greedy")
    assert set(Results(folder).scan().collect()["play"]) == {"greedy"}


def test_games_that_were_cut_short_are_counted_in_the_current_grid_only(folder, set_grid):
    with Writer(folder) as writer:
        for iteration, stopped in [(3, 4), (4, 5)]:
            columns = np.array([(10, iteration, turn, 10, 1) for turn in (0, 1)]).T
            writer.add_cells(TRIALS, "magic", "s-b", list(columns), [(10, iteration, stopped)])
        writer.save()
    assert Results(folder).cut_short().rows() == []
    set_grid(folder, {"red": "s-a", "blue": "s-b"}, iterations=4)
    assert Results(folder).cut_short().rows() == [("s-b", 9)]
