"""The simulator against the exact engine: every comparison that can be made, under one false-alarm rate."""

import numpy as np
import polars as pl

from pipeline.answers.figures import Z95
from pipeline.report.statistics.binomial import at_least, at_most, column, floats, usual_shares, z_of_tail
from pipeline.report.statistics.odds import distinct

# If both engines are right, at most this share of reports flags anything, however many checks each makes.
FALSE_ALARMS = 0.001

# A Wilson interval holds p just when the hits are within 1.96 standard deviations of games * p.
_MEAN = pl.col("games") * pl.col("exact")
_REACH = Z95 * (_MEAN * (1 - pl.col("exact"))).sqrt()
_FEWEST, _MOST = (_MEAN - _REACH).ceil(), (_MEAN + _REACH).floor()


def checks_of(
    turns: pl.DataFrame, values: pl.DataFrame, answers: pl.DataFrame, coverage: pl.DataFrame | None = None
) -> pl.DataFrame:
    """Return a row for each check: an exact two-sided binomial test of `count` in `out_of` against `expected`."""
    kinds = [
        _of_odds(turns),
        _of_values(values),
        _of_given(answers),
        *([] if coverage is None else [_of_coverage(coverage)]),
    ]
    checks = pl.concat(kinds, how="diagonal").filter(pl.col("out_of") > 0, pl.col("expected").is_not_null())
    count, out_of, expected = floats(checks, "count", "out_of", "expected")
    below, above = at_most(count, out_of, expected), at_least(count, out_of, expected)
    tail = np.minimum(below, above)
    return checks.with_columns(
        column("p_value", np.minimum(2 * tail, 1)),
        column("z", np.where(below < above, -1, 1) * z_of_tail(tail) + 0.0),
    ).with_columns(flagged=pl.col("p_value") * pl.len() < FALSE_ALARMS)


def z_limit(checks: pl.DataFrame) -> float:
    """Return the z-score at which a check fails. Bonferroni's correction holds although turns share their games."""
    return float(z_of_tail(FALSE_ALARMS / max(checks.height, 1) / 2))


def _of_odds(turns: pl.DataFrame) -> pl.DataFrame:
    return turns.select("scenario_id", "turn", check=pl.lit("odds"), count="hits", out_of="games", expected="exact")


def _of_values(values: pl.DataFrame) -> pl.DataFrame:
    """Check a measure value by value. That tests its mean too, and needs no normal approximation."""
    expected = pl.col("exact").clip(0, 1)
    return values.select(
        "scenario_id", "turn", "value", check=pl.lit("value"), count="hits", out_of="games", expected=expected
    )


def _of_given(answers: pl.DataFrame) -> pl.DataFrame:
    conditional = distinct(answers).filter("has_given")
    return conditional.select(
        "scenario_id", "turn", check=pl.lit("given"), count="games", out_of="dealt", expected="given_probability"
    )


def _of_coverage(coverage: pl.DataFrame) -> pl.DataFrame:
    """Check for iterations that scatter too much or too little about the right mean, as shared streams would.

    The intervals' chances differ; testing against their mean only errs towards silence (Hoeffding, 1956).
    """
    intervals = pl.col("intervals").sum()
    expected = (pl.col("expected").sum() / intervals).clip(0, 1)
    return coverage.select(check=pl.lit("coverage"), count=pl.col("covered").sum(), out_of=intervals, expected=expected)


def coverage_by_trials(cells: pl.DataFrame) -> pl.DataFrame:
    """Return, for each trial count, how often an iteration's interval holds the exact odds, and how often it should.

    Odds of 0 or 1 are left out: their intervals cannot miss, and would flatter.
    """
    sizes = (
        cells.filter(pl.col("games") > 0, pl.col("exact").is_between(1e-13, 1 - 1e-13))
        .group_by("exact", "trials", "games")
        .agg(intervals=pl.len().cast(pl.Int64), covered=pl.col("hits").is_between(_FEWEST, _MOST).cast(pl.Int64).sum())
        .with_columns(fewest=_FEWEST, most=_MOST)
        .sort("exact", "trials", "games")
    )
    fewest, most, games, chance = floats(sizes, "fewest", "most", "games", "exact")
    holds = column("holds", at_least(fewest, games, chance) - at_least(most + 1, games, chance))
    coverage = (
        sizes.with_columns(holds)
        .group_by("trials")
        .agg(pl.col("intervals", "covered").sum(), expected=(pl.col("holds") * pl.col("intervals")).sum())
        .sort("trials")
    )
    intervals, expected = floats(coverage, "intervals", "expected")
    low, high = usual_shares(intervals, (expected / intervals).clip(0, 1))
    return coverage.with_columns(column("band_low", low), column("band_high", high))
