"""For a grid that varies copies: which variant is best, and the fewest copies that reach a level."""

from collections.abc import Mapping, Sequence
from itertools import groupby

import polars as pl

from pipeline.answers.figures import SIMULATED, Table, percent
from pipeline.report import words
from pipeline.report.statistics.odds import NAMES
from pipeline.store import Results

Reach = float | Mapping[str, float] | None  # in percent: one level for every question, or a level by question
Series = Sequence[words.Row]  # answers that differ only in their copies

LEVELS = (*range(1, 100), 99.5, 99.9, 100)  # those that the page offers

_SERIES = [name for name in NAMES if name != "variant"]
_MOST_ROWS = 60
_TIE = 1e-12


def level_for(results: Results, reach: float | None) -> Reach:
    """Return the level that the caller gave, or else that of the sweep."""
    of_the_sweep: Reach = results.manifest["config"].get("report", {}).get("reach")
    return of_the_sweep if reach is None else reach


def series_of(answers: pl.DataFrame, variants: pl.DataFrame) -> list[Series]:
    """Return the sets of two or more answers that differ only in their copies."""
    copies = variants.filter(pl.col("card") != "size").group_by("position").agg(pl.sum("copies"), each="copies")
    ends = [pl.coalesce("exact", end).alias(f"{end}est") for end in ("low", "high")]
    rows = answers.drop("assumptions").join(variants, on="position", how="semi").join(copies, on="position", how="left")
    rows = rows.filter(pl.col("odds").is_not_null()).with_columns(*ends, pl.col("copies").fill_null(0)).sort("position")
    return [each.to_dicts() for each in rows.partition_by(_SERIES) if each.height > 1]


def best_variants(every: Sequence[Series], reach: Reach) -> Table | None:
    """Return a row for each series. With no level to reach, the column of fewest copies is left out."""
    if not every:
        return None
    names = [name for name in _SERIES if len({series[0][name] for series in every}) > 1]
    cells = [
        [*(words.name_in(series[0], name) for name in names), _best(series), _at_level(series, reach)]
        for series in every[:_MOST_ROWS]
    ]
    header = [*(words.HEADINGS[name] for name in names), "Best", "Fewest copies that reach the level"]
    footnotes = [f"... and {len(every) - _MOST_ROWS:,} more."] * (len(every) > _MOST_ROWS)
    if any(row["exact"] is None for series in every for row in series):
        footnotes.append(f"{SIMULATED} is simulated. The highest of several estimates tends to be flattered by luck.")
    width = len(header) - (reach is None)
    return Table("Which variant?", header[:width], [row[:width] for row in cells], left=width, footnotes=footnotes)


def fewest_by_level(every: Sequence[Series]) -> list[list[tuple[float, str]]]:
    """Return, for each row of `best_variants`, each answer with the lowest of LEVELS at which it is given."""
    return [[] if series[0]["is_measure"] else _steps(series) for series in every[:_MOST_ROWS]]


def _steps(series: Series) -> list[tuple[float, str]]:
    return [(next(levels), text) for text, levels in groupby(LEVELS, lambda level: _fewest(series, level / 100))]


def _best(series: Series) -> str:
    best = min(series, key=lambda row: (-round(row["odds"], 12), row["copies"]))
    as_good = sum(row["highest"] >= best["lowest"] - _TIE for row in series) - 1
    alike = "within its interval's reach" if any(row["exact"] is None for row in series) else "as good"
    at_edge = any(copies == max(tried) or 0 < copies == min(tried) for copies, tried in _tried(series, best))
    return _variant(best) + ", at the edge of the grid" * at_edge + (f", and {as_good} more {alike}" if as_good else "")


def _at_level(series: Series, reach: Reach) -> str:
    level = reach.get(series[0]["question"]) if isinstance(reach, Mapping) else reach
    return words.NOTHING if level is None or series[0]["is_measure"] else f"{level:g}%: {_fewest(series, level / 100)}"


def _fewest(series: Series, odds: float) -> str:
    enough = [row for row in series if row["odds"] >= odds - _TIE]
    if not enough:
        return "none in the grid"
    fewest = min(enough, key=lambda row: (row["copies"], -row["odds"]))
    is_near = any(row["copies"] < fewest["copies"] and row["highest"] >= odds for row in series)
    doubts = ["too close to be sure"] * (is_near or fewest["lowest"] < odds - _TIE)
    for copies, tried in _tried(series, fewest):
        if copies and copies - 1 not in tried:
            fewer = max((each for each in tried if each < copies), default=None)
            where = f"{copies} is the edge of the grid" if fewer is None else f"the grid skips from {fewer} to {copies}"
            doubts.append(f"{where}, so fewer may do")
    return _variant(fewest) + (f", but {', and '.join(doubts)}" if doubts else "")


def _tried(series: Series, row: words.Row) -> list[tuple[int, set[int]]]:
    """Return, for each card that varies in this series, its copies in the row and all the copies that were tried."""
    by_card = map(set, zip(*(each["each"] for each in series if each["each"]), strict=False))
    return [(copies, tried) for copies, tried in zip(row["each"] or (), by_card, strict=False) if len(tried) > 1]


def _variant(row: words.Row) -> str:
    figure = words.amount(row["odds"], 3) if row["is_measure"] else percent(row["odds"])
    return f"{row['variant']} ({SIMULATED * (row['exact'] is None)}{figure})"
