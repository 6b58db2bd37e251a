import csv

import pytest

from pipeline.service.sweeps import export_results as export
from pipeline.store import Writer
from pipeline.store.layout import TRIALS


def read(folder, name="summary.csv"):
    with (folder / "export" / name).open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def test_the_summary_pools_the_last_turn(folder):
    export(folder)
    red = read(folder)[0]
    assert [red[key] for key in ("deck", "turn", "exact", "hits", "games")] == ["red", "1", "0.4", "94", "220"]
    assert [float(red[key]) for key in ("low", "estimate", "high")] == pytest.approx(
        [0.3637, 94 / 220, 0.4933], abs=1e-4
    )
    assert [(row["turn"], row["hits"]) for row in read(folder, "by_turn.csv")] == [("0", "50"), ("1", "94")] * 2


def test_a_scenario_has_the_articles_columns(folder):
    export(folder)
    assert (folder / "export" / read(folder)[0]["file"]).read_text().splitlines() == [
        "Iteration,Total_Trials,Card_Found,Percentage",
        "1,10,5,50.00",
        "2,10,6,60.00",
        "1,100,41,41.00",
        "2,100,42,42.00",
    ]


def test_users_text_stays_text_in_a_cell_and_in_a_path(folder, set_grid):
    guarded = ["=1+1", " @SUM(A1)", "-2 lands", "+x", "\tx", "007", "1-2", "1e3", "TRUE"]
    plain = ["../../up", 'a,"b"\nc', "4c control", "龍" * 200, "CON"]
    set_grid(folder, dict.fromkeys(guarded + plain, "s-a"))
    export(folder)
    rows = read(folder)
    assert [row["deck"] for row in rows] == [f"'{name}" for name in guarded] + plain
    assert {row["hits"] for row in rows} == {"94"}
    assert {folder / "export" / row["file"] for row in rows} == set((folder / "export/scenarios").iterdir())


def test_files_of_an_earlier_grid_are_removed(folder, set_grid):
    export(folder)
    (folder / "export/scenarios/my notes.csv").touch()
    set_grid(folder, {"red": "s-a"}, trials=[])
    export(folder)
    assert [path.name for path in (folder / "export/scenarios").iterdir()] == ["my notes.csv"]
    assert [(row["exact"], row["estimate"], row["file"]) for row in read(folder)] == [("0.4", "", "")]


def test_an_unfinished_sweep_and_a_cell_without_eligible_games(tmp_path, set_grid, caplog):
    set_grid(tmp_path, {"red": "s-a", "blue": "s-b"})
    with Writer(tmp_path) as writer:
        writer.add(TRIALS, "magic", [("s-a", 10, 1, turn, 0, 0) for turn in (0, 1)])
        writer.save()
    export(tmp_path)
    rows = read(tmp_path)
    assert [(row["estimate"], row["low"], row["cells_done"], row["cells"]) for row in rows] == [
        ("", "", "1", "4"),
        ("", "", "0", "4"),
    ]
    assert read(tmp_path, rows[0]["file"])[0]["Percentage"] == ""
    assert "unfinished for 2 of 2" in caplog.text
