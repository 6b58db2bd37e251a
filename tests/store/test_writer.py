import json

from pipeline.store import Writer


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
