import json
from pathlib import Path

import pytest

from pipeline.store import Writer
from pipeline.store.files import read_table
from pipeline.store.layout import TRIALS


def test_history_keeps_each_earlier_grid_and_the_same_grid_adds_none(folder, set_grid):
    set_grid(folder, {"red": "s-a", "blue": "s-b"})
    assert not (folder / "history").exists()
    set_grid(folder, {"red": "s-a", "blue": "s-b"}, iterations=5)
    [kept] = (folder / "history").iterdir()
    assert {path.name for path in kept.iterdir()} == {"manifest.json", "scenarios.parquet", "variants.parquet"}
    assert json.loads((kept / "manifest.json").read_text())["config"]["iterations"] == 2


def test_half_written_files_of_a_killed_sweep_are_cleared(folder):
    torn, other = folder / "trials/ruleset=magic/.deckodds-1.tmp", folder / ".other.tmp"
    torn.touch()
    other.touch()
    with Writer(folder):
        assert (torn.exists(), other.exists()) == (False, True)


@pytest.mark.parametrize("renamed", [False, True])
def test_a_save_that_is_interrupted_loses_no_row_and_doubles_none(tmp_path, monkeypatch, renamed):
    def interrupt(path, target, replace=Path.replace):
        monkeypatch.undo()
        if renamed:
            replace(path, target)
        raise KeyboardInterrupt

    with Writer(tmp_path) as writer:
        writer.add(TRIALS, "magic", [("s-a", 10, 1, 0, 10, 3)])
        monkeypatch.setattr(Path, "replace", interrupt)
        with pytest.raises(KeyboardInterrupt):
            writer.save()
        writer.save()
    assert [read_table(path, TRIALS.schema).num_rows for path in TRIALS.files(tmp_path)] == [1]
