"""Exported intervals allow for the spread between pilots."""

import polars as pl
import pytest

from pipeline.store import Results, Writer, measures
from pipeline.store.export import export
from pipeline.store.layout import EXACT, MEASURE_TRIALS, TRIALS
from pipeline.store.manifest import read_manifest, write_manifest

GAMES = 10_000
HITS = (4_000, 5_000, 6_000)  # one iteration for each pilot


@pytest.fixture
def stored(tmp_path, set_grid):
    def store(dataset, rows, pilots, solved=False):
        set_grid(tmp_path, {"red": "s-a"}, [GAMES], 3, pilots=pilots, first_turn=1, is_measure=dataset != TRIALS)
        manifest = read_manifest(tmp_path)
        write_manifest(tmp_path, manifest | {"config": manifest["config"] | {"pilots": 3}})
        with Writer(tmp_path) as writer:
            writer.add(dataset, "magic", rows)
            writer.add(EXACT, "magic", [("s-a", 1, 0.5, 1.0)] * solved)
            writer.save()
        return Results(tmp_path)

    return store


@pytest.mark.parametrize(("pilots", "solved", "is_wide"), [(3, False, True), (3, True, False), (0, False, False)])
def test_a_goals_interval_is_wide_only_where_learned_pilots_differ(stored, pilots, solved, is_wide):
    rows = [("s-a", GAMES, iteration, 1, GAMES, hits) for iteration, hits in enumerate(HITS, 1)]
    summary, *_ = export(stored(TRIALS, rows, pilots, solved))
    estimate, low, high = pl.read_csv(summary).select("estimate", "low", "high").row(0)
    assert estimate == 0.5
    assert low < 0.4 < 0.6 < high if is_wide else 0.49 < low < high < 0.51


def test_each_of_a_measures_intervals_is_wide_though_one_pilot_never_had_a_value(stored):
    hits = [{0: 6_000, 1: 4_000}, {0: 5_000, 1: 5_000}, {0: 4_000, 1: 3_000, 2: 3_000}]
    rows = [
        ("s-a", GAMES, iteration, 1, value, GAMES, games, float(sum(v * v * n for v, n in each.items())))
        for iteration, each in enumerate(hits, 1)
        for value, games in each.items()
    ]
    results = stored(MEASURE_TRIALS, rows, 3)
    for table in (measures.totals(results), measures.means_by_turn(results)):
        assert table["low"][0] < 0.4 < 0.9 < table["high"][0]
    two = measures.distributions(results).row(by_predicate=pl.col("value") == 2, named=True)
    assert two["low"] < 0.05 < two["estimate"] == pytest.approx(0.1)
    assert two["high"] > 0.3
