"""The answers in words, the same on the page and in the terminal."""

import math
from collections.abc import Mapping, Sequence
from typing import Any

import polars as pl

from pipeline.answers.figures import percent
from pipeline.report.statistics.odds import NAMES

Row = Mapping[str, Any]

HEADINGS = dict(zip(NAMES, ["Deck", "Copies", "Ruleset", "Question", "Mulligan", "Play", "Seat"], strict=True))
PHRASES = {"seat": "going {}", "policy": "{} mulligan", "play": "play: {}"}
NOTHING = "–"
_UNNAMED = {"policy": "question's own", "play": "question's own", "variant": "as listed"}


def name_in(row: Row, column: str) -> str:
    return str(row[column] or _UNNAMED.get(column, ""))


def telling_names(answers: pl.DataFrame) -> list[str]:
    """Return the name columns that tell rows apart, or the deck where there is one row."""
    return [column for column in NAMES if answers[column].n_unique() > 1] or ["deck"]


def shared_names(answers: pl.DataFrame) -> dict[str, str]:
    """Return the names that all rows share, by their headings."""
    shared = [column for column in NAMES if column not in telling_names(answers)]
    return {HEADINGS[column]: name for column in shared for name in answers[column].head(1) if name}


def label(row: Row, columns: Sequence[str]) -> str:
    return " · ".join(PHRASES.get(column, "{}").format(name_in(row, column)) for column in columns)


def turn_heading(answers: pl.DataFrame) -> str:
    """Return the heading of the column that has the last turn."""
    lasting = answers["must_last"]
    return "On turn" if lasting.all() else "Turn" if lasting.any() else "By turn"


def turn_in(row: Row, heading: str) -> str:
    """Return the row's last turn, with "on" or "by" if the column holds goals of both sorts."""
    return f"{'on' if row['must_last'] else 'by'} {row['turn']}" if heading == "Turn" else str(row["turn"])


def digits_for(answers: pl.DataFrame) -> int:
    """Return enough decimals of a percentage that the intervals do not collapse to a point."""
    widest = answers.select((pl.col("high") - pl.col("low")).max()).item()
    return min(max(math.ceil(-math.log10(100 * widest)), 2), 4) if widest else 2


def digits_for_totals(totals: pl.DataFrame) -> int:
    """Return enough decimals of a measure's total that the intervals do not collapse to a point."""
    widest = totals.select((pl.col("high") - pl.col("low")).max()).item()
    return min(max(math.ceil(-math.log10(widest)), 3), 6) if widest else 3


def amount(mean: float, digits: int) -> str:
    """Write a mean. One that is small but real has two significant digits, and never reads as 0."""
    if 1e-11 < abs(mean) < 10.0**-digits:
        digits = 1 - math.floor(math.log10(abs(mean)))
    return f"{mean:z.{digits}f}".replace("-", "−")


def exact_odds(row: Row, digits: int) -> str:
    return NOTHING if row["exact"] is None else _written(row, "exact", digits)


def simulated_odds(row: Row, digits: int) -> tuple[str, str]:
    """Return the estimate and its interval as text, or the reason why there is none."""
    if row["estimate"] is None:
        return NOTHING, "no eligible games" if row["dealt"] else "not simulated"
    return _written(row, "estimate", digits), f"{_written(row, 'low', digits)} to {_written(row, 'high', digits)}"


def _written(row: Row, column: str, digits: int) -> str:
    return amount(row[column], digits) if row.get("is_measure") else percent(row[column], digits)
