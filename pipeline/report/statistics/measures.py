"""The figures of each measure. Its answer is its total: the sum of its means over the turns."""

from typing import NamedTuple

import polars as pl

from pipeline.store import Results, measures

_FIGURES = ["exact", "estimate", "low", "high"]
_TURN = ["scenario_id", "turn"]


class Measures(NamedTuple):
    """The tables of a grid's measures. A scenario that stands at several positions is there once."""

    totals: pl.DataFrame
    means: pl.DataFrame
    values: pl.DataFrame
    cells: pl.DataFrame  # a row for each iteration, with its pilot and its games' total and squares


def measures_of(results: Results) -> Measures:
    cells = results.measure_cells().sort("scenario_id", "trials", "iteration").collect()
    values = _once(measures.distributions(results)).select(*_TURN, "value", *_FIGURES, "hits", "games")
    means = _once(measures.means_by_turn(results)).select(*_TURN, *_FIGURES, "games")
    means = means.join(_exact_deviations(values, means), on=_TURN, how="left", maintain_order="left")
    totals = _once(measures.totals(results)).select("scenario_id", *_FIGURES, "given_probability", "games")
    for more in (_pooled(cells), _over_the_turns(means)):
        totals = totals.join(more, on="scenario_id", how="left", maintain_order="left")
    # With one turn the exact distribution is that of the total. With more, it does not say how the turns go together.
    is_known = pl.col("one_turn") | (pl.col("most_sd") == 0)
    totals = totals.with_columns(sd=pl.coalesce(pl.when(is_known).then("most_sd"), "sd")).drop("one_turn")
    return Measures(totals, means, values, cells)


def _once(table: pl.DataFrame) -> pl.DataFrame:
    return table.filter(pl.col("position") == pl.col("position").min().over("scenario_id"))


def _exact_deviations(values: pl.DataFrame, means: pl.DataFrame) -> pl.DataFrame:
    solved = values.drop_nulls("exact").join(means.select(*_TURN, mean="exact"), on=_TURN, maintain_order="left")
    variance = (pl.col("exact") * (pl.col("value") - pl.col("mean")) ** 2).sum()
    return solved.group_by(_TURN).agg(exact_sd=pl.when(variance > 1e-18).then(variance.sqrt()).otherwise(0.0))


def _pooled(cells: pl.DataFrame) -> pl.DataFrame:
    games = pl.sum("games").cast(pl.Float64)
    variance = (pl.sum("squares") - pl.sum("total") ** 2 / games).clip(0) / (games - 1)
    return cells.group_by("scenario_id").agg(dealt=pl.sum("trials"), sd=pl.when(games > 1).then(variance.sqrt()))


def _over_the_turns(means: pl.DataFrame) -> pl.DataFrame:
    """Return each measure's last mean, and a bound on its total's deviation: the sum of the turns' deviations."""
    return means.group_by("scenario_id").agg(
        most_sd=pl.when(pl.col("exact_sd").count() > 0).then(pl.sum("exact_sd")),
        one_turn=pl.len() == 1,
        last_mean=pl.coalesce("exact", "estimate").last(),
    )
