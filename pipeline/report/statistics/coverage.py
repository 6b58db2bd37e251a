"""How often an iteration's 95% interval holds the exact value, beside how often it should."""

import polars as pl

from pipeline.answers.figures import Z95
from pipeline.report.statistics.binomial import at_least, column, floats, usual_shares

# A Wilson interval holds p just when the hits are within 1.96 standard deviations of games * p.
_MEAN = pl.col("games") * pl.col("exact")
_REACH = Z95 * (_MEAN * (1 - pl.col("exact"))).sqrt()
_FEWEST, _MOST = (_MEAN - _REACH).ceil(), (_MEAN + _REACH).floor()


def coverage_by_trials(cells: pl.DataFrame) -> pl.DataFrame:
    """A row for each trial count. Odds of 0 or 1 are left out: their intervals cannot miss, and would flatter."""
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
