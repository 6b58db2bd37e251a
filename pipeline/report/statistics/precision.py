"""How far the iterations scatter, and how many trials bring an estimate within a tolerance 95 times in 100."""

import math
from collections.abc import Sequence

import numpy as np
import polars as pl

from pipeline.answers.figures import Z95
from pipeline.report.statistics.binomial import column, floats, usual_shares, usual_spread
from pipeline.report.statistics.odds import distinct

# From fewer, the observed spread is under half of the true one too often: 38% of the time from 2, 9% from 5.
FEWEST_ITERATIONS = 5


def spread_by_trials(cells: pl.DataFrame, answers: pl.DataFrame) -> pl.DataFrame:
    """A row for each distinct scenario and trial count. An iteration with no eligible game has no estimate."""
    games = pl.when(pl.col("games") > 0).then("games")
    observed = cells.group_by("scenario_id", "trials").agg(
        iterations=games.count().cast(pl.Int64),
        empty_iterations=(pl.col("games") == 0).sum().cast(pl.Int64),
        # Under `given` the iterations differ in size, and the variance of an estimate goes with 1 / games.
        typical_games=1 / (1 / games).mean(),
        sd=(pl.col("hits") / games).std(),
    )
    spread = observed.join(distinct(answers).select("scenario_id", "odds"), on="scenario_id").sort(
        "scenario_id", "trials"
    )
    # Equal estimates can leave a spread of 1e-17, which a log axis would take seriously.
    return _with_theory(spread.with_columns(sd=pl.when(pl.col("sd") < 1e-14).then(0.0).otherwise("sd")))


def _with_theory(spread: pl.DataFrame) -> pl.DataFrame:
    games, chance, iterations = floats(spread, "typical_games", "odds", "iterations")
    theory = np.sqrt(chance * (1 - chance) / games)
    band_low, band_high = usual_shares(np.round(games), chance)
    sd_low, sd_high = usual_spread(np.round(games), chance, iterations)
    return spread.with_columns(
        column("sd_theory", theory),
        column("sd_low", sd_low * theory),
        column("sd_high", sd_high * theory),
        column("band_low", band_low),
        column("band_high", band_high),
    )


def trials_needed(answers: pl.DataFrame, spread: pl.DataFrame, tolerances: Sequence[float]) -> pl.DataFrame:
    """A row for each distinct scenario and tolerance (in points)."""
    points = pl.DataFrame({"tolerance": tolerances}, schema={"tolerance": pl.Float64})
    return (
        distinct(answers)
        .join(points, how="cross", maintain_order="left_right")
        .with_columns(theory=_from_theory())
        .join(_observed(spread, answers, points), on=["scenario_id", "tolerance"], how="left", maintain_order="left")
        .select("scenario_id", "tolerance", "theory", rough=_is_rough(), observed="observed", status=_status())
    )


def margin_at(trials: int) -> pl.Expr:
    """The 95% margin of one estimate from this many trials, for rows of the answers."""
    return Z95 * (_CHANCE * (1 - _CHANCE) / (trials * _ELIGIBLE)).sqrt()


# With no exact value, plan for the odds in the interval that need the most trials: 0 hits do not prove odds of 0.
_CHANCE = pl.coalesce("exact", pl.when(pl.col("games") > 0).then(pl.lit(0.5).clip("low", "high")))
_ELIGIBLE = pl.coalesce("given_probability", pl.col("games") / pl.col("dealt"))
CERTAIN = (pl.col("exact") * (1 - pl.col("exact")) < 1e-13).fill_null(False)


def _from_theory() -> pl.Expr:
    for_margin = (margin_at(1) * 100 / pl.col("tolerance")) ** 2
    for_one_eligible_game = math.log(0.05) / (-_ELIGIBLE).log1p()
    return pl.when(for_margin.is_finite()).then(pl.max_horizontal(for_margin, for_one_eligible_game, 1).ceil())


def _is_rough() -> pl.Expr:
    """The formula is a normal approximation, which wants five hits and five misses."""
    return (pl.col("theory") * _ELIGIBLE * pl.min_horizontal(_CHANCE, 1 - _CHANCE) < 5).fill_null(False) & ~CERTAIN


def _observed(spread: pl.DataFrame, answers: pl.DataFrame, points: pl.DataFrame) -> pl.DataFrame:
    # Iterations can all agree by luck, so credit them with the spread that one different game would have caused.
    least = pl.when(CERTAIN).then(0.0).otherwise(1 / pl.col("typical_games") / pl.col("iterations").sqrt())
    run = pl.col("iterations") + pl.col("empty_iterations")
    within = (100 * Z95 * pl.max_horizontal("sd", least) <= pl.col("tolerance")) & (pl.col("empty_iterations") == 0)
    last_miss = pl.col("trials").filter(~pl.col("within")).max().fill_null(0)
    return (
        spread.filter(run >= FEWEST_ITERATIONS)
        .join(distinct(answers).select("scenario_id", "exact"), on="scenario_id")
        .join(points, how="cross")
        .with_columns(within=within.fill_null(False))
        .group_by("scenario_id", "tolerance")
        .agg(observed=pl.col("trials").filter(pl.col("trials") > last_miss).min(), judged=pl.lit(True))
    )


def _status() -> pl.Expr:
    return (
        pl.when(pl.col("dealt") == 0)
        .then(pl.lit("not simulated"))
        .when(pl.col("judged").is_null())
        .then(pl.lit("too few iterations"))
        .when(pl.col("observed").is_null())
        .then(pl.lit("not reached"))
        .otherwise(pl.lit("reached"))
    )
