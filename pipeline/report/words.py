"""The answers in words, the same on the page and in the terminal."""

import math
from collections.abc import Mapping, Sequence
from typing import Any

import polars as pl

from pipeline.answers.figures import percent
from pipeline.report.statistics.odds import NAMES

Row = Mapping[str, Any]

HEADINGS = dict(zip(NAMES, ["Deck", "Copies", "Ruleset", "Question", "Mulligan", "Seat"], strict=True))
PHRASES = {"seat": "going {}", "policy": "{} mulligan"}
NOTHING = "–"
_UNNAMED = {"policy": "question's own", "variant": "as listed"}


def name_in(row: Row, column: str) -> str:
    return str(row[column] or _UNNAMED.get(column, ""))


def telling_names(answers: pl.DataFrame) -> list[str]:
    """The names that tell rows apart, or the deck where there is one row."""
    return [column for column in NAMES if answers[column].n_unique() > 1] or ["deck"]


def shared_names(answers: pl.DataFrame) -> dict[str, str]:
    """The other names, by their headings."""
    shared = [column for column in NAMES if column not in telling_names(answers)]
    return {HEADINGS[column]: name for column in shared for name in answers[column].head(1) if name}


def label(row: Row, columns: Sequence[str]) -> str:
    return " · ".join(PHRASES.get(column, "{}").format(name_in(row, column)) for column in columns)


def digits_for(answers: pl.DataFrame) -> int:
    """Enough decimals that the intervals do not collapse to a point."""
    widest = answers.select((pl.col("high") - pl.col("low")).max()).item()
    return min(max(math.ceil(-math.log10(100 * widest)), 2), 4) if widest else 2


def exact_odds(row: Row, digits: int) -> str:
    return NOTHING if row["exact"] is None else percent(row["exact"], digits)


def simulated_odds(row: Row, digits: int) -> tuple[str, str]:
    """The estimate and its interval, or why there is none."""
    if row["estimate"] is None:
        return NOTHING, "no eligible games" if row["dealt"] else "not simulated"
    return percent(row["estimate"], digits), f"{percent(row['low'], digits)} to {percent(row['high'], digits)}"
