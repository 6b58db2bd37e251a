"""What the release of commit 46c9483 stored opens whole, and gives the answers that it gave."""

import json
import shutil
from math import comb

import polars as pl
import pytest

import deckodds
from tests.released import uses_46c9483 as uses
from tests.released.test_promises import broken

ANSWERS = json.loads((uses.FILES / "answers.json").read_text())
SWEEPS = ("the same sweep again", "a larger sweep in the same folder")


@pytest.mark.slow
@pytest.mark.parametrize("name", [name for name in uses.USES if name not in SWEEPS])
def test_a_stored_file_gives_what_it_gave(name):
    assert list(broken(ANSWERS[name], uses.answer(name))) == []


@pytest.mark.slow
@pytest.mark.parametrize("name", SWEEPS)
def test_a_stored_sweep_goes_on_and_deals_only_its_played_games_anew(name):
    """Played games have another engine version by now, so they have other ids and other hits."""
    grid = pl.read_parquet(uses.FILES / "results/scenarios.parquet")
    played = set(grid.filter(question="titan")["position"])
    old, new = ANSWERS[name], uses.answer(name)
    assert (new["columns"], len(new["rows"]), len(played)) == (old["columns"], len(old["rows"]), 2)
    for before, now in zip(old["rows"], new["rows"], strict=True):
        position, scenario_id, games, hits = before
        if position in played:
            assert (now[0], now[1] != scenario_id, now[2], now[3]) == (
                position,
                True,
                games,
                pytest.approx(hits, rel=0.1),
            )
        else:
            assert now == before


@pytest.mark.slow
def test_a_stored_goal_that_must_last_keeps_its_rows_and_gains_those_on_each_turn(tmp_path):
    def rows():
        return [sorted(pl.read_parquet(folder / table / "*/*.parquet").rows()) for table in ("trials", "exact")]

    folder = shutil.copytree(uses.FILES / "lapsing", tmp_path / "lapsing")
    before = rows()
    assert deckodds.write_report(folder).tables()[0].header[1] == "By turn"
    deckodds.run_sweep(["experiment=lapsing"], config_dir=uses.FILES / "mine", out=folder, report=False)
    assert rows() == before
    due = [sum(comb(lands, n) * comb(60 - lands, 10 - n) for n in (2, 3, 4)) / comb(60, 10) for lands in (18, 24, 30)]
    assert deckodds.write_report(folder).goals["exact"].to_list() == pytest.approx(due)
