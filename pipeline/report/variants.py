"""Where a grid varies copies: which variant is best, and the fewest copies that reach a level."""

from collections.abc import Mapping

import polars as pl

from pipeline.answers.figures import SIMULATED, Table, percent
from pipeline.report import words
from pipeline.report.statistics.odds import NAMES

Reach = float | Mapping[str, float] | None  # in percent: for every question, or by question

_SERIES = [name for name in NAMES if name != "variant"]
_MOST_ROWS = 60
_TIE = 1e-12


def best_variants(answers: pl.DataFrame, variants: pl.DataFrame, reach: Reach) -> Table | None:
    """A row for each set of scenarios that differ only in their copies."""
    copies = variants.filter(pl.col("card") != "size").group_by("position").agg(pl.sum("copies"), each="copies")
    ends = [pl.coalesce("exact", end).alias(f"{end}est") for end in ("low", "high")]
    rows = answers.join(variants.select("position").unique(), on="position").join(copies, on="position", how="left")
    rows = rows.filter(pl.col("odds").is_not_null()).with_columns(*ends, pl.col("copies").fill_null(0)).sort("position")
    series = [each for each in rows.partition_by(_SERIES) if each.height > 1]
    if not series:
        return None
    names = [name for name in _SERIES if rows[name].n_unique() > 1]
    cells = [
        [*(words.name_in(each.row(0, named=True), name) for name in names), _best(each), _fewest(each, reach)]
        for each in series[:_MOST_ROWS]
    ]
    header = [*(words.HEADINGS[name] for name in names), "Best", "Fewest copies that reach the level"]
    footnotes = [f"... and {len(series) - _MOST_ROWS:,} more."] * (len(series) > _MOST_ROWS)
    if rows["exact"].null_count():
        footnotes.append(f"{SIMULATED} is simulated. The highest of several estimates tends to be flattered by luck.")
    width = len(header) - (reach is None)
    return Table("Which variant?", header[:width], [row[:width] for row in cells], left=width, footnotes=footnotes)


def _best(series: pl.DataFrame) -> str:
    best = series.sort(-pl.col("odds").round(12), "copies").row(0, named=True)
    as_good = series.filter(pl.col("highest") >= best["lowest"] - _TIE).height - 1
    alike = "as good" if series["exact"].null_count() == 0 else "within its interval's reach"
    at_edge = any(copies == max(tried) or 0 < copies == min(tried) for copies, tried in _tried(series, best))
    return _variant(best) + ", at the edge of the grid" * at_edge + (f", and {as_good} more {alike}" if as_good else "")


def _fewest(series: pl.DataFrame, reach: Reach) -> str:
    first = series.row(0, named=True)
    level = reach.get(first["question"]) if isinstance(reach, Mapping) else reach
    if level is None or first["is_measure"]:
        return words.NOTHING
    enough = series.filter(pl.col("odds") >= level / 100 - _TIE).sort("copies", -pl.col("odds"))
    if enough.is_empty():
        return f"{level:g}%: none in the grid"
    fewest = enough.row(0, named=True)
    near = series.filter(pl.col("copies") < fewest["copies"], pl.col("highest") >= level / 100).height
    doubts = ["too close to be sure"] * bool(near or fewest["lowest"] < level / 100 - _TIE)
    for copies, tried in _tried(series, fewest):
        if copies and copies - 1 not in tried:
            fewer = max((each for each in tried if each < copies), default=None)
            where = f"{copies} is the edge of the grid" if fewer is None else f"the grid skips from {fewer} to {copies}"
            doubts.append(f"{where}, so fewer may do")
    return f"{level:g}%: {_variant(fewest)}" + (f", but {', and '.join(doubts)}" if doubts else "")


def _tried(series: pl.DataFrame, row: words.Row) -> list[tuple[int, set[int]]]:
    """Return, for each card that varies in this series, its copies in the row and all the copies that were tried."""
    by_card = zip(*series["each"].drop_nulls().to_list(), strict=False)
    return [
        (copies, set(tried)) for copies, tried in zip(row["each"] or (), by_card, strict=False) if len(set(tried)) > 1
    ]


def _variant(row: words.Row) -> str:
    figure = words.amount(row["odds"], 3) if row["is_measure"] else percent(row["odds"])
    return f"{row['variant']} ({SIMULATED * (row['exact'] is None)}{figure})"
