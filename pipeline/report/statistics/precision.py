"""How far the iterations scatter, and how many trials bring an estimate within a tolerance 95 times in 100."""

import math
from collections.abc import Sequence

import numpy as np
import polars as pl

from pipeline.answers.figures import Z95
from pipeline.report.statistics.binomial import Floats, chi_range, column, floats, usual_shares, usual_spread
from pipeline.report.statistics.odds import NAMES, distinct

# With fewer iterations, the observed spread is under half of the true one too often: 38% of the time from 2, 9% from 5.
FEWEST_ITERATIONS = 5
BELOW_FLOOR = "below the floor"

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
# No number of trials brings one pilot's estimate within less than this. Pilots that agree prove only as much as their
# games can show, so the spread between seeds counts as at least the error of one pilot's score.
_HIDDEN = (_VARIANCE * pl.col("pilots") / pl.col("games")).sqrt()
FLOOR = pl.when(pl.col("pilots") > 1).then(Z95 * pl.max_horizontal("seed_sd", _HIDDEN)).otherwise(0.0)
_IS_BELOW_FLOOR = pl.col("tolerance") <= 100 * FLOOR


def spread_by_trials(cells: pl.DataFrame, answers: pl.DataFrame) -> pl.DataFrame:
    """Return a row for each distinct scenario and trial count. An iteration with no eligible game has no estimate.

    `sd` is the spread between games alone, so iterations are compared only with those of the same pilot.
    """
    games = pl.when(pl.col("games") > 0).then("games")
    by_pilot = cells.group_by("scenario_id", "trials", "pilot").agg(
        iterations=games.count().cast(pl.Int64),
        empty_iterations=(pl.col("games") == 0).sum().cast(pl.Int64),
        inverses=(1 / games).sum(),
        variance=(pl.col("hits") / games).var(),
    )
    freedom = (pl.col("iterations") - 1).clip(0)
    observed = (
        by_pilot.sort("pilot")
        .group_by("scenario_id", "trials")
        .agg(
            pl.sum("iterations", "empty_iterations"),
            # Under `given` the iterations differ in size, and the variance of an estimate goes with 1 / games.
            typical_games=(pl.sum("iterations") / pl.sum("inverses")).fill_nan(None),
            freedom=freedom.sum(),
            sd=((pl.col("variance") * freedom).sum() / freedom.sum()).sqrt().fill_nan(None),
        )
    )
    known = distinct(answers).select("scenario_id", "odds", "is_measure", "seed_sd", game_sd="sd")
    # Equal estimates can leave a spread of 1e-17, which a log axis would take seriously.
    is_noise = pl.col("sd") < 1e-14 * pl.max_horizontal(pl.col("odds").abs(), 1)
    spread = observed.join(known, on="scenario_id").with_columns(sd=pl.when(is_noise).then(0.0).otherwise("sd"))
    goals, measures = spread.remove("is_measure"), spread.filter("is_measure")
    both = [goals.with_columns(_theory_of_odds(goals)), measures.with_columns(_theory_of_means(measures))]
    return pl.concat(both).with_columns(_band_with_seeds()).drop("is_measure", "game_sd").sort("scenario_id", "trials")


def _band_with_seeds() -> list[pl.Expr]:
    """Widen the band of estimates by the spread between training seeds."""
    ends = []
    for name, sign in (("band_low", -1), ("band_high", 1)):
        wider = pl.col("odds") + sign * ((pl.col(name) - pl.col("odds")) ** 2 + (Z95 * pl.col("seed_sd")) ** 2).sqrt()
        ends.append(pl.coalesce(pl.when(_MEASURE).then(wider).otherwise(wider.clip(0, 1)), name).alias(name))
    return ends


def _theory_of_odds(spread: pl.DataFrame) -> list[pl.Series]:
    games, chance, freedom = floats(spread, "typical_games", "odds", "freedom")
    theory = np.sqrt(chance * (1 - chance) / games)
    return _theory(theory, usual_spread(np.round(games), chance, freedom + 1), usual_shares(np.round(games), chance))


def _theory_of_means(spread: pl.DataFrame) -> list[pl.Series]:
    games, mean, game_sd, freedom = floats(spread, "typical_games", "odds", "game_sd", "freedom")
    theory = game_sd / np.sqrt(games)
    return _theory(theory, chi_range(freedom), (mean - Z95 * theory, mean + Z95 * theory))


def _theory(sd: Floats, multiples: tuple[Floats, Floats], band: tuple[Floats, Floats]) -> list[pl.Series]:
    columns = {"sd_theory": sd, "sd_low": multiples[0] * sd, "sd_high": multiples[1] * sd}
    return [column(name, values) for name, values in (columns | {"band_low": band[0], "band_high": band[1]}).items()]


def trials_needed(answers: pl.DataFrame, spread: pl.DataFrame, tolerances: Sequence[float]) -> pl.DataFrame:
    """Return a row for each distinct scenario and tolerance. A point is 0.01, of a chance or of a measure's unit."""
    points = pl.DataFrame({"tolerance": tolerances}, schema={"tolerance": pl.Float64})
    return (
        distinct(answers)
        .drop("assumptions", *NAMES, strict=False)
        .join(points, how="cross", maintain_order="left_right")
        .with_columns(theory=_from_theory())
        .join(_observed(spread, answers, points), on=["scenario_id", "tolerance"], how="left", maintain_order="left")
        .select(
            "scenario_id", "tolerance", "theory", rough=_is_rough(), observed="observed", status=_status(), floor=FLOOR
        )
    )


def margin_at(trials: int) -> pl.Expr:
    """Return the 95% margin of one estimate from this many trials, for rows of the answers."""
    return (Z95**2 * _VARIANCE / (trials * _ELIGIBLE) + FLOOR**2).sqrt()


def _from_theory() -> pl.Expr:
    for_margin = Z95**2 * _VARIANCE / _ELIGIBLE / ((pl.col("tolerance") / 100) ** 2 - FLOOR**2)
    for_one_eligible_game = math.log(0.05) / (-_ELIGIBLE).log1p()
    is_possible = for_margin.is_finite() & ~_IS_BELOW_FLOOR
    return pl.when(is_possible).then(pl.max_horizontal(for_margin, for_one_eligible_game, 1).ceil())


def _is_rough() -> pl.Expr:
    """Return whether the formula, a normal approximation, lacks its five hits and misses, or a mean its 30 games."""
    games = pl.col("theory") * _ELIGIBLE
    of_a_mean = (games < 30) | (games * _VARIANCE < 5) | (games.is_not_null() & ~_IS_SOUND)
    of_odds = games * pl.min_horizontal(_CHANCE, 1 - _CHANCE) < 5
    return pl.when(_MEASURE).then(of_a_mean).otherwise(of_odds).fill_null(False) & ~CERTAIN


def _observed(spread: pl.DataFrame, answers: pl.DataFrame, points: pl.DataFrame) -> pl.DataFrame:
    # Iterations can all agree by luck, so credit them with the spread that one different game would have caused.
    least = pl.when("certain").then(0.0).otherwise(1 / pl.col("typical_games") / pl.col("iterations").sqrt())
    run = pl.col("freedom") + pl.col("iterations").clip(0, 1) + pl.col("empty_iterations")
    margin = ((Z95 * pl.max_horizontal("sd", least)) ** 2 + pl.col("floor") ** 2).sqrt()
    within = (100 * margin <= pl.col("tolerance")) & (pl.col("empty_iterations") == 0)
    last_miss = pl.col("trials").filter(~pl.col("within")).max().fill_null(0)
    return (
        spread.filter(run >= FEWEST_ITERATIONS)
        .join(distinct(answers).select("scenario_id", certain=CERTAIN, floor=FLOOR), on="scenario_id")
        .join(points, how="cross")
        .with_columns(within=within.fill_null(False))
        .group_by("scenario_id", "tolerance")
        .agg(observed=pl.col("trials").filter(pl.col("trials") > last_miss).min(), judged=pl.lit(True))
    )


def _status() -> pl.Expr:
    return (
        pl.when(pl.col("dealt") == 0)
        .then(pl.lit("not simulated"))
        .when(_IS_BELOW_FLOOR)
        .then(pl.lit(BELOW_FLOOR))
        .when(pl.col("judged").is_null())
        .then(pl.lit("too few iterations"))
        .when(pl.col("observed").is_null())
        .then(pl.lit("not reached"))
        .otherwise(pl.lit("reached"))
    )
