"""How far the iterations scatter, and how many trials bring an estimate within a tolerance 95 times in 100."""

import math
from collections.abc import Sequence

import numpy as np
import polars as pl

from pipeline.answers.figures import Z95
from pipeline.report.statistics.binomial import Floats, chi_range, column, floats, usual_shares, usual_spread
from pipeline.report.statistics.odds import NAMES, distinct

# From fewer, the observed spread is under half of the true one too often: 38% of the time from 2, 9% from 5.
FEWEST_ITERATIONS = 5

_MEASURE = pl.col("is_measure")
CERTAIN = (
    pl.when(_MEASURE)
    .then(pl.col("most_sd") == 0)
    .otherwise(pl.col("exact") * (1 - pl.col("exact")) < 1e-13)
    .fill_null(False)
)

# With no exact value, plan for the odds in the interval that need the most trials: 0 hits do not prove odds of 0.
_CHANCE = pl.coalesce("exact", pl.when(pl.col("games") > 0).then(pl.lit(0.5).clip("low", "high")))
# A total's deviation is sound if it is exact, or if enough games differed. Failing that, plan for the most it can be.
_IS_SOUND = (pl.col("sd") == pl.col("most_sd")).fill_null(False) | (
    pl.col("games") * (pl.col("sd") ** 2).clip(0, 1) >= 100
).fill_null(False)
_DEVIATION = pl.coalesce(pl.when(_IS_SOUND).then("sd"), "most_sd", pl.when(pl.col("sd") > 0).then("sd"))
_VARIANCE = pl.when(_MEASURE).then(_DEVIATION**2).otherwise(_CHANCE * (1 - _CHANCE))
_ELIGIBLE = pl.coalesce("given_probability", pl.col("games") / pl.col("dealt"))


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
    known = distinct(answers).select("scenario_id", "odds", "is_measure", game_sd="sd")
    # Equal estimates can leave a spread of 1e-17, which a log axis would take seriously.
    is_noise = pl.col("sd") < 1e-14 * pl.max_horizontal(pl.col("odds").abs(), 1)
    spread = observed.join(known, on="scenario_id").with_columns(sd=pl.when(is_noise).then(0.0).otherwise("sd"))
    goals, measures = spread.remove("is_measure"), spread.filter("is_measure")
    both = [goals.with_columns(_theory_of_odds(goals)), measures.with_columns(_theory_of_means(measures))]
    return pl.concat(both).drop("is_measure", "game_sd").sort("scenario_id", "trials")


def _theory_of_odds(spread: pl.DataFrame) -> list[pl.Series]:
    games, chance, iterations = floats(spread, "typical_games", "odds", "iterations")
    theory = np.sqrt(chance * (1 - chance) / games)
    return _theory(theory, usual_spread(np.round(games), chance, iterations), usual_shares(np.round(games), chance))


def _theory_of_means(spread: pl.DataFrame) -> list[pl.Series]:
    games, mean, game_sd, iterations = floats(spread, "typical_games", "odds", "game_sd", "iterations")
    theory = game_sd / np.sqrt(games)
    return _theory(theory, chi_range(iterations - 1), (mean - Z95 * theory, mean + Z95 * theory))


def _theory(sd: Floats, multiples: tuple[Floats, Floats], band: tuple[Floats, Floats]) -> list[pl.Series]:
    columns = {"sd_theory": sd, "sd_low": multiples[0] * sd, "sd_high": multiples[1] * sd}
    return [column(name, values) for name, values in (columns | {"band_low": band[0], "band_high": band[1]}).items()]


def trials_needed(answers: pl.DataFrame, spread: pl.DataFrame, tolerances: Sequence[float]) -> pl.DataFrame:
    """A row for each distinct scenario and tolerance. A point is a hundredth: of certainty, or of a measure's unit."""
    points = pl.DataFrame({"tolerance": tolerances}, schema={"tolerance": pl.Float64})
    return (
        distinct(answers)
        .drop("assumptions", *NAMES, strict=False)
        .join(points, how="cross", maintain_order="left_right")
        .with_columns(theory=_from_theory())
        .join(_observed(spread, answers, points), on=["scenario_id", "tolerance"], how="left", maintain_order="left")
        .select("scenario_id", "tolerance", "theory", rough=_is_rough(), observed="observed", status=_status())
    )


def margin_at(trials: int) -> pl.Expr:
    """The 95% margin of one estimate from this many trials, for rows of the answers."""
    return Z95 * (_VARIANCE / (trials * _ELIGIBLE)).sqrt()


def _from_theory() -> pl.Expr:
    for_margin = (margin_at(1) * 100 / pl.col("tolerance")) ** 2
    for_one_eligible_game = math.log(0.05) / (-_ELIGIBLE).log1p()
    return pl.when(for_margin.is_finite()).then(pl.max_horizontal(for_margin, for_one_eligible_game, 1).ceil())


def _is_rough() -> pl.Expr:
    """The formula is a normal approximation, which wants five hits and five misses, or for a mean 30 games."""
    games = pl.col("theory") * _ELIGIBLE
    of_a_mean = (games < 30) | (games * _VARIANCE < 5) | (games.is_not_null() & ~_IS_SOUND)
    of_odds = games * pl.min_horizontal(_CHANCE, 1 - _CHANCE) < 5
    return pl.when(_MEASURE).then(of_a_mean).otherwise(of_odds).fill_null(False) & ~CERTAIN


def _observed(spread: pl.DataFrame, answers: pl.DataFrame, points: pl.DataFrame) -> pl.DataFrame:
    # Iterations can all agree by luck, so credit them with the spread that one different game would have caused.
    least = pl.when("certain").then(0.0).otherwise(1 / pl.col("typical_games") / pl.col("iterations").sqrt())
    run = pl.col("iterations") + pl.col("empty_iterations")
    within = (100 * Z95 * pl.max_horizontal("sd", least) <= pl.col("tolerance")) & (pl.col("empty_iterations") == 0)
    last_miss = pl.col("trials").filter(~pl.col("within")).max().fill_null(0)
    return (
        spread.filter(run >= FEWEST_ITERATIONS)
        .join(distinct(answers).select("scenario_id", certain=CERTAIN), on="scenario_id")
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
