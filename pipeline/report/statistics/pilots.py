"""What each learned pilot scored, and how far a scenario's pilots differ beyond the luck of their games."""

import polars as pl

from pipeline.store import Results
from pipeline.store.pooling import over_pilots


def scores_by_pilot(results: Results, goal_cells: pl.DataFrame, measure_cells: pl.DataFrame) -> pl.DataFrame:
    """Return a row for each learned pilot that has a game, with the `pilots` and `seed_sd` of its scenario.

    `total` is a goal's hits or the sum of a measure's totals. Only a measure has `squares`.
    """
    goals = _by_pilot(results, goal_cells, ["hits"]).rename({"hits": "total"})
    measures = _by_pilot(results, measure_cells, ["total", "squares"])
    return pl.concat([measures, goals], how="diagonal_relaxed").sort("scenario_id", "pilot")


def _by_pilot(results: Results, cells: pl.DataFrame, sums: list[str]) -> pl.DataFrame:
    played = cells.drop_nulls("pilot")
    spread = over_pilots(results, played, ["scenario_id"]).select("scenario_id", "pilots", "seed_sd")
    scores = played.group_by("scenario_id", "pilot").agg(pl.sum("games", *sums))
    return scores.filter(pl.col("games") > 0).join(spread, on="scenario_id")
