"""Intervals that allow for the spread between pilots, for the report and the export alike."""

import polars as pl

from pipeline.store.results import Results

# Scenarios that share these names were trained and asked alike, so each may borrow from the others' spread.
_ALIKE = ["ruleset", "question", "policy", "play", "seat"]
_FIGURES = {"low": pl.Float64, "high": pl.Float64, "pilots": pl.Int64, "seed_sd": pl.Float64, "floor": pl.Float64}


def over_pilots(results: Results, cells: pl.DataFrame | pl.LazyFrame, by: list[str]) -> pl.DataFrame:
    """Return `by`, low, high, pilots, seed_sd and floor, for each figure whose games learned pilots played.

    `by` starts with scenario_id. The cells also have pilot and games, and either hits or total and squares.
    """
    columns = cells.collect_schema()
    schema = {name: columns[name] for name in by} | _FIGURES
    if not results.learned:
        return pl.DataFrame(schema=schema)
    from pipeline.answers.seed_spread import PilotScore, pool_pilots  # scipy is slow to import

    sums = ["games", "total", "squares"] if "total" in columns else ["games", "hits"]
    score_of = PilotScore.of_totals if "total" in columns else PilotScore.of_hits
    names = results.scenarios().unique("scenario_id", keep="first").select("scenario_id", *_ALIKE)
    pilots = cells.lazy().drop_nulls("pilot").group_by(*by, "pilot").agg(pl.sum(*sums)).sort(*by, "pilot")
    figures = pilots.group_by(by).agg(scores=pl.struct(sums)).collect().join(names, on="scenario_id").sort(by)
    rows = []
    for alike in figures.partition_by(*_ALIKE, *by[1:]):
        pooled = pool_pilots([[score_of(**score) for score in scores] for scores in alike["scores"].to_list()])
        for key, each in zip(alike.select(by).rows(), pooled, strict=True):
            if each:
                rows.append((*key, each.figure.low, each.figure.high, each.pilots, each.seed_sd, each.floor))
    return pl.DataFrame(rows, schema, orient="row")


def with_pilots_spread(figures: pl.LazyFrame, results: Results, cells: pl.LazyFrame, by: list[str]) -> pl.LazyFrame:
    """Replace low and high wherever several pilots played. The arguments are those of `over_pilots`."""
    if results.pilots == 1 or not results.learned:
        return figures
    wider = over_pilots(results, cells, by).filter(pl.col("pilots") > 1).select(*by, "low", "high")
    return figures.update(wider.lazy(), on=by)
