"""How far the iterations of one trial count scatter, beside how far they should."""

import numpy as np
import polars as pl

from pipeline.report.statistics.binomial import column, floats, usual_shares, usual_spread
from pipeline.report.statistics.odds import distinct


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
