import csv

import pytest

from pipeline.answers.figures import Mean
from pipeline.service.sweeps import export_results
from pipeline.store import Results, Writer, measures
from pipeline.store.layout import MEASURE_EXACT, MEASURE_TRIALS

# For each cell, each game's values on turns 0 and 1. The last cell had no game that satisfied `given`.
CELLS = {(10, 1): [(0, 1), (1, 1), (2, 3)], (10, 2): [(1, 3), (-1, 1)], (100, 1): []}
GAMES = [game for games in CELLS.values() for game in games]
CHANCES = [(0, 0, 0.5), (0, 1, 0.5), (1, 1, 0.25), (1, 2, 0.5), (1, 3, 0.25)]


@pytest.fixture
def results(tmp_path, set_grid):
    set_grid(tmp_path, {"red": "s-a", "not begun": "s-b"}, is_measure=True)
    with Writer(tmp_path) as writer:
        for cell, games in CELLS.items():
            squares = float(sum(sum(game) ** 2 for game in games))
            for turn in (0, 1):
                values = [game[turn] for game in games]
                rows = [
                    ("s-a", *cell, turn, value, len(games), values.count(value), squares) for value in {*values} or [0]
                ]
                writer.add(MEASURE_TRIALS, "magic", rows)
        writer.add(MEASURE_EXACT, "magic", [("s-a", *row, 0.1) for row in CHANCES])
        writer.save()
    return Results(tmp_path)


def mean_and_interval(values):
    """As a single question would give them."""
    mean = Mean.of_games(len(values), sum(values), sum(value**2 for value in values))
    return pytest.approx((mean.mean, mean.low, mean.high))


def test_the_total_has_the_interval_of_the_games_own_totals(results):
    totals = measures.totals(results)
    assert totals.select("estimate", "low", "high").row(0) == mean_and_interval([sum(game) for game in GAMES])
    assert totals.select("exact", "games", "cells_done").rows() == [(2.5, 5, 3), (None, 0, 0)]
    assert totals["estimate"][1] is None


def test_each_turn_has_its_mean(results):
    means = measures.means_by_turn(results)
    assert means["exact"].to_list() == [0.5, 2.0, None, None]
    for turn in (0, 1):
        assert means.select("estimate", "low", "high").row(turn) == mean_and_interval([game[turn] for game in GAMES])


def test_a_value_is_listed_if_either_engine_has_it(results):
    assert measures.distributions(results).select("turn", "value", "exact", "hits", "games").rows() == [
        *[(0, -1, 0.0, 1, 5), (0, 0, 0.5, 1, 5), (0, 1, 0.5, 2, 5), (0, 2, 0.0, 1, 5)],
        *[(1, 1, 0.25, 3, 5), (1, 2, 0.5, 0, 5), (1, 3, 0.25, 2, 5)],
    ]


def test_a_cell_has_one_row_of_sums(results):
    assert sorted(results.measure_cells().drop("pilot").collect().rows()) == [
        ("s-a", 10, 1, 3, 8.0, 30.0),
        ("s-a", 10, 2, 2, 4.0, 16.0),
        ("s-a", 100, 1, 0, 0.0, 0.0),
    ]


def test_an_export_has_the_tables_of_the_current_grid_and_no_others(results, set_grid, caplog):
    paths = export_results(results.folder).paths
    assert [path.name for path in paths] == ["measure_totals.csv", "measure_by_turn.csv", "measure_values.csv"]
    red = next(csv.DictReader(paths[0].read_text("utf-8-sig").splitlines()))
    assert [red[key] for key in ("deck", "exact", "estimate", "cells_done", "cells")] == ["red", "2.5", "2.4", "3", "4"]
    assert "unfinished for 2 of 2" in caplog.text
    set_grid(results.folder, {"blue": "s-c"})
    export_results(results.folder)
    assert {path.name for path in paths[0].parent.iterdir()} == {"summary.csv", "by_turn.csv"}
