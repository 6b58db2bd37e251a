"""A grid's measures, exact and pooled over every simulated game. Each table has a row for each position."""

import polars as pl

from pipeline.answers.figures import Z95, wilson
from pipeline.store.pooling import with_pilots_spread
from pipeline.store.results import Results

_TURN = ["scenario_id", "turn"]
_VALUE = pl.col("value").cast(pl.Float64)
_OF_THE_DECK = ["pilots", "source", "unread", "lacks", "share_read"]
_FIGURES = ["exact", "estimate", "low", "high"]


def totals(results: Results) -> pl.DataFrame:
    """Return the sum of the means over the turns. Turns go together, so its interval uses each game's own total."""
    exact = results.measure_exact().group_by("scenario_id").agg(_exact_mean(), pl.first("given_probability"))
    cells = results.measure_cells().sort("scenario_id", "trials", "iteration").group_by("scenario_id")
    pooled = cells.agg(pl.sum("games", "total", "squares"), cells_done=pl.len()).with_columns(**_estimated_mean())
    return (
        _measures(results)
        .join(exact, on="scenario_id", how="left")
        .join(
            with_pilots_spread(pooled, results, results.measure_cells(), ["scenario_id"]), on="scenario_id", how="left"
        )
        .with_columns(pl.col("games", "cells_done").fill_null(0))
        .drop("total", "squares")
        .sort("position")
        .collect()
    )


def means_by_turn(results: Results) -> pl.DataFrame:
    exact = results.measure_exact().group_by(_TURN).agg(_exact_mean())
    sums = {"total": (_VALUE * pl.col("hits")).sum(), "squares": (_VALUE**2 * pl.col("hits")).sum()}
    pooled = _pooled_values(results).group_by(_TURN).agg(pl.first("games"), **sums).with_columns(**_estimated_mean())
    cells = results.measure_trials().group_by(*_TURN, "trials", "iteration").agg(pl.first("games", "pilot"), **sums)
    return (
        _measures(results)
        .with_columns(turn=pl.int_ranges("first_turn", pl.col("last_turn") + 1))
        .explode("turn")
        .join(exact, on=_TURN, how="left")
        .join(with_pilots_spread(pooled, results, cells, _TURN), on=_TURN, how="left")
        .select("position", *results.names, "turn", *_FIGURES, "games", "scenario_id")
        .sort("position", "turn")
        .collect()
    )


def last_turns(results: Results) -> pl.DataFrame:
    """Return the mean on the last turn, and beside it the total, whose columns start with `total_`."""
    whole = totals(results).rename({"last_turn": "turn"} | {name: f"total_{name}" for name in _FIGURES})
    means = means_by_turn(results).select("position", "turn", *_FIGURES)
    return whole.join(means, on=["position", "turn"]).sort("position")


def distributions(results: Results) -> pl.DataFrame:
    """Return the chance of each value on each turn. A value that can come up, but did not, has no hits."""
    exact, pooled = results.measure_exact(), _pooled_values(results)
    solved = exact.select("scenario_id", unseen=pl.lit(0.0)).unique()
    games = pooled.filter(pl.col("games") > 0).select("scenario_id", "games").unique()
    hits = pl.when(pl.col("games") > 0).then(pl.col("hits").fill_null(0))
    low, high = wilson(hits.cast(pl.Float64), pl.col("games").cast(pl.Float64))
    values = (
        exact.join(pooled.filter(pl.col("hits") > 0).drop("games"), on=[*_TURN, "value"], how="full", coalesce=True)
        .join(games, on="scenario_id", how="left")
        .join(solved, on="scenario_id", how="left")
        .with_columns(exact=pl.coalesce("probability", "unseen"), hits=hits, estimate=hits / pl.col("games"))
        .with_columns(low=low.clip(0, 1), high=high.clip(0, 1))
    )
    return (
        _measures(results)
        .join(with_pilots_spread(values, results, _values_by_pilot(results), [*_TURN, "value"]), on="scenario_id")
        .select("position", *results.names, "turn", "value", *_FIGURES, "hits", "games", "scenario_id")
        .sort("position", "turn", "value")
        .collect()
    )


def _measures(results: Results) -> pl.LazyFrame:
    return results.scenarios().lazy().filter("is_measure").drop("is_measure", "must_last", "definition", *_OF_THE_DECK)


def _pooled_values(results: Results) -> pl.LazyFrame:
    hits = results.measure_trials().group_by(*_TURN, "value").agg(pl.sum("hits"))
    return hits.with_columns(games=pl.sum("hits").over(_TURN)).sort(*_TURN, "value")


def _values_by_pilot(results: Results) -> pl.LazyFrame:
    """Return each pilot's games and hits for each value that any pilot had."""
    hits = results.measure_trials().group_by(*_TURN, "value", "pilot").agg(pl.sum("hits"))
    games = hits.group_by(*_TURN, "pilot").agg(games=pl.sum("hits"))
    every = hits.select(*_TURN, "value").unique().join(games, on=_TURN)
    return every.join(hits, on=[*_TURN, "value", "pilot"], how="left").with_columns(pl.col("hits").fill_null(0))


def _exact_mean() -> pl.Expr:
    # The terms are sorted, so that a sum of floats is the same every time.
    return (_VALUE * pl.col("probability")).sort_by("turn", "value").sum().alias("exact")


def _estimated_mean() -> dict[str, pl.Expr]:
    """Return the mean and its interval, as Mean.of_games gives them, from the columns games, total and squares."""
    games = pl.when(pl.col("games") > 0).then("games").cast(pl.Float64)
    mean = pl.col("total") / games
    variance = (pl.col("squares") - games * mean**2).clip(0) / (games - 1).clip(1)
    reach = pl.max_horizontal(Z95 * (variance / games).sqrt(), Z95**2 / games)
    return {"estimate": mean, "low": mean - reach, "high": mean + reach}
