"""The answer of each scenario: exact, and pooled over every simulated game."""

import polars as pl

from pipeline.answers.figures import wilson
from pipeline.store import Results
from pipeline.store.mean_turns import FIGURE, SPREADS
from pipeline.store.pooling import over_pilots

NAMES = ["deck", "variant", "ruleset", "question", "policy", "play", "seat"]
_OF_PILOTS = ["pilots", "seed_sd"]
_OF_MEASURES = ["is_measure", "sd", "most_sd", "last_mean"]


def odds_by_turn(results: Results) -> pl.DataFrame:
    """Return a row for each distinct scenario and turn.

    Columns that start with `first_` are of first meeting the goal just then, and null for a goal that must last.
    """
    lasting = results.scenarios().filter("must_last")["scenario_id"]
    rises = pl.when(~pl.col("scenario_id").is_in(lasting.implode()))
    totals = {"dealt": pl.col("trials").sum(), "games": pl.col("games").sum(), "hits": pl.col("hits").sum()}
    pooled = results.trials().group_by("scenario_id", "turn").agg(**totals).collect()
    exact = results.exact().select(
        "scenario_id", "turn", pl.col("given_probability").clip(0, 1), exact=pl.col("probability").clip(0, 1)
    )
    turns = (
        exact.collect()
        .join(pooled, on=["scenario_id", "turn"], how="full", coalesce=True)
        .sort("scenario_id", "turn")
        .with_columns(pl.col("dealt", "games", "hits").fill_null(0))
        .with_columns(first_exact=rises.then(_rise("exact").clip(0, 1)), first_hits=rises.then(_rise("hits")))
        .with_columns(*_estimate(""), *_estimate("first_"))
    )
    return _with_pilots_spread(turns, results) if results.pilots > 1 and results.learned else turns


def _with_pilots_spread(turns: pl.DataFrame, results: Results) -> pl.DataFrame:
    """Replace the intervals by ones that allow for the spread between training seeds."""
    key = ["scenario_id", "turn"]
    scores = results.trials().drop_nulls("pilot").group_by(*key, "pilot").agg(pl.sum("games", "hits")).collect()
    firsts = scores.sort(key).with_columns(hits=_rise("hits", "pilot"))
    firsts = firsts.join(turns.drop_nulls("first_hits"), on=key, how="semi")
    for prefix, cells in (("", scores), ("first_", firsts)):
        ends = pl.col("low", "high").name.prefix(prefix)
        turns = turns.update(over_pilots(results, cells, key).select(*key, ends), on=key)
    return turns


def answers_of(scenarios: pl.DataFrame, turns: pl.DataFrame, totals: pl.DataFrame) -> pl.DataFrame:
    """Return the answer of each row of the grid: a goal's odds on its last turn, or a measure's total.

    `odds` is the exact value, or else the estimate.
    """
    grid = scenarios.select(
        "position", "scenario_id", *NAMES, "has_given", "assumptions", "is_measure", "must_last", turn="last_turn"
    )
    goals = grid.filter(~pl.col("is_measure")).join(
        turns.select(pl.exclude("^first_.*$")), on=["scenario_id", "turn"], how="left"
    )
    return (
        pl.concat([goals, grid.join(totals, on="scenario_id")], how="diagonal")
        .with_columns(pl.col("dealt", "games", "hits").fill_null(0), odds=pl.coalesce("exact", "estimate"))
        .sort("position")
    )


def goals_of(answers: pl.DataFrame) -> pl.DataFrame:
    return answers.filter(~pl.col("is_measure")).drop(*_OF_MEASURES, *_OF_PILOTS, strict=False)


def totals_of(answers: pl.DataFrame) -> pl.DataFrame:
    totals = answers.filter("is_measure").drop(
        "is_measure", "must_last", "hits", *_OF_PILOTS, *FIGURE, *SPREADS, strict=False
    )
    return totals.rename({"odds": "total"})


def distinct(answers: pl.DataFrame) -> pl.DataFrame:
    """Keep one row for each scenario. Rows that coincide share their games, which must count once."""
    return answers.unique("scenario_id", keep="first", maintain_order=True)


def last_turn_cells(results: Results, answers: pl.DataFrame) -> pl.DataFrame:
    """Return a row for each iteration of each distinct goal, on its last turn."""
    last = distinct(answers).select("scenario_id", "turn", "exact")
    cells = results.trials().join(last.lazy(), on=["scenario_id", "turn"]).drop("turn")
    # The order is fixed, so that sums of floats, and with them the page, are the same every time.
    return cells.sort("scenario_id", "trials", "iteration").collect()


def _rise(name: str, *within: str) -> pl.Expr:
    return pl.col(name) - pl.col(name).shift(fill_value=0).over("scenario_id", *within)


def _estimate(prefix: str) -> list[pl.Expr]:
    hits, games = pl.col(f"{prefix}hits"), pl.when(pl.col("games") > 0).then("games")
    low, high = wilson(hits, games)
    share = hits / games
    return [
        share.alias(f"{prefix}estimate"),
        low.clip(0, share).alias(f"{prefix}low"),
        high.clip(share, 1).alias(f"{prefix}high"),
    ]


def what_is_missing(results: Results, answers: pl.DataFrame) -> str:
    """Return a sentence about the work still to do, or nothing when the sweep is finished."""
    config, scenarios = results.manifest["config"], distinct(answers)
    planned = scenarios.height * sum(set(config["trials"])) * config["iterations"]
    dealt = sum(scenarios["dealt"].to_list())
    unanswered = scenarios.filter(pl.col("exact").is_null())
    waiting = unanswered.join(results.unsolved().collect(), on="scenario_id", how="anti").height
    parts = []
    if dealt < planned:
        parts.append(f"{dealt:,} of {planned:,} games are dealt ({100 * dealt // planned}%)")
    if waiting:
        parts.append(f"the exact odds of {waiting:,} of {scenarios.height:,} scenarios are still to come")
    return f"The sweep is unfinished: {', and '.join(parts)}. Run it again to finish it." if parts else ""
