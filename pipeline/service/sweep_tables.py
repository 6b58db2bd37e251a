"""The answers of a sweep, a row for each scenario: as figures, and in words for a front end to lay out."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Literal

import polars as pl

from pipeline.report import words
from pipeline.store import Results, measures

Row = Mapping[str, Any]

_FIGURES = ["exact", "estimate", "low", "high"]


@dataclass(frozen=True)
class Table:
    of: Literal["goals", "measures"]
    rows: tuple[Row, ...]  # each on its last turn
    shared: dict[str, str]  # by heading, the names that all the rows have
    name_headings: tuple[str, ...]
    figure_headings: tuple[str, ...]
    lines: tuple[tuple[str, ...], ...]  # the rows in words, under those headings

    def to_dict(self) -> dict[str, Any]:
        return {"of": self.of, "rows": [dict(row) for row in self.rows]}


def tables_of(results: Results, answers: pl.DataFrame) -> tuple[Table, ...]:
    is_measure = results.scenarios().filter("is_measure").select("position")
    goals = answers.join(is_measure, on="position", how="anti", maintain_order="left")
    return (*([_goals(goals)] if goals.height else []), *([_measures(results)] if is_measure.height else []))


def _goals(answers: pl.DataFrame) -> Table:
    digits = words.digits_for(answers)
    columns: dict[str, Callable[[Row], str]] = {
        "By turn": lambda row: str(row["turn"]),
        "Exact": lambda row: words.exact_odds(row, digits),
    }
    if (answers["dealt"] > 0).any():
        columns["Simulated"] = lambda row: words.simulated_odds(row, digits)[0]
        columns["95% interval"] = lambda row: words.simulated_odds(row, digits)[1]
    return _table("goals", answers, columns)


def _measures(results: Results) -> Table:
    totals = measures.totals(results).rename({"last_turn": "turn"} | {name: f"total_{name}" for name in _FIGURES})
    means = measures.means_by_turn(results).select("position", "turn", *_FIGURES)
    rows = totals.join(means, on=["position", "turn"]).sort("position")
    columns: dict[str, Callable[[Row], str]] = {
        "On turn": lambda row: str(row["turn"]),
        "Exact mean": lambda row: _number(row["exact"]),
        "Simulated mean (95%)": lambda row: _simulated(row, ""),
        "Exact total": lambda row: _number(row["total_exact"]),
        "Simulated total (95%)": lambda row: _simulated(row, "total_"),
    }
    simulated = rows["cells_done"].sum() > 0
    return _table("measures", rows, {name: cell for name, cell in columns.items() if simulated or "95%" not in name})


def _table(of: Literal["goals", "measures"], answers: pl.DataFrame, columns: dict[str, Callable[[Row], str]]) -> Table:
    names, rows = words.telling_names(answers), tuple(answers.drop("assumptions").to_dicts())
    lines = [(*(words.name_in(row, name) for name in names), *(cell(row) for cell in columns.values())) for row in rows]
    headings = tuple(words.HEADINGS[name] for name in names)
    return Table(of, rows, words.shared_names(answers), headings, tuple(columns), tuple(lines))


def _number(mean: float | None) -> str:
    """A mean that is small but real does not read as 0."""
    if mean is None:
        return words.NOTHING
    return f"{mean:.2g}" if 1e-13 < abs(mean) < 0.0005 else f"{mean:z,.3f}"


def _simulated(row: Row, prefix: str) -> str:
    estimate, low, high = (row[prefix + name] for name in ("estimate", "low", "high"))
    if estimate is None:
        return "no eligible games" if row["cells_done"] else "not simulated"
    return f"{_number(estimate)} ({'one game' if low is None else f'{_number(low)} to {_number(high)}'})"
