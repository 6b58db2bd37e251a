import json
import shutil

import polars as pl
import pytest

from pipeline.errors import InputError
from pipeline.store import Results
from pipeline.store.files import DamagedFileError, read_table, write_table
from pipeline.store.layout import TRIALS


def test_rows_come_back_from_an_oddly_named_folder(folder):
    results = Results(folder)
    assert results.trials().collect().shape == (16, 6)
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
    (folder / "manifest.json").write_text(json.dumps({"format_version": 3}))
    with pytest.raises(InputError, match="format version 3"):
        Results(folder)


def test_a_damaged_file_is_named(folder):
    [path] = TRIALS.files(folder)
    path.write_bytes(path.read_bytes()[:-20])
    with pytest.raises(InputError, match=f"{path.name}: is damaged"):
        Results(folder).trials()


def test_no_damaged_byte_changes_a_number_unnoticed(folder):
    [path] = TRIALS.files(folder)
    whole, rows = path.read_bytes(), read_table(path, TRIALS.schema).to_pylist()
    for at in range(len(whole)):
        path.write_bytes(whole[:at] + bytes([whole[at] ^ (1 << at % 8)]) + whole[at + 1 :])
        try:
            found = read_table(path, TRIALS.schema).to_pylist()
        except DamagedFileError:
            continue
        assert found == rows, at


def test_tables_of_another_grid_than_the_manifests_are_refused(folder, set_grid):
    manifest = (folder / "manifest.json").read_bytes()
    set_grid(folder, {"green": "s-c"})
    (folder / "manifest.json").write_bytes(manifest)
    with pytest.raises(InputError, match="another grid"):
        Results(folder).scenarios()


@pytest.mark.parametrize(("old", "new"), [('"trials"', '"trails"'), (" 100\n", ' "100"\n'), ('"cores"', '"bores"')])
def test_a_manifest_that_is_damaged_inside_is_named(folder, old, new):
    path = folder / "manifest.json"
    path.write_text(path.read_text().replace(old, new))
    with pytest.raises(InputError, match=r"manifest\.json: is damaged"):
        Results(folder)
