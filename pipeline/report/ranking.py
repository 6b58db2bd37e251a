"""The data from which static/ranking/ draws the ranking of decks."""

from collections.abc import Sequence
from dataclasses import asdict
from math import ceil, log10
from statistics import median
from typing import Any

from pipeline.answers.ranking import DeckRow, Metric, ranks_by
from pipeline.report.charts.theme import colours_of


def ranking_content(metrics: Sequence[Metric], rows: Sequence[DeckRow]) -> dict[str, Any]:
    """Return the table as plain data. A deck's cell for a metric is [value, low, high, best rank, worst rank]."""
    metrics = [metric for metric in metrics if any(metric.key in row.figures for row in rows)]
    cells: list[list[Any]] = [[] for _ in rows]
    for metric in metrics:
        for own, row, rank in zip(cells, rows, ranks_by(metric, rows), strict=True):
            own.append(rank and [*map(shortened, row.figures[metric.key]), rank.best, rank.worst])
    is_exact = all(figure.low is None for row in rows for figure in row.figures.values())
    groups = [row.group for row in rows]
    largest_first = sorted(dict.fromkeys(groups), key=groups.count, reverse=True)
    return {
        "metrics": [asdict(metric) | {"decimals": _decimals(metric, rows, is_exact)} for metric in metrics],
        "isExact": is_exact,
        "groups": [{"name": name, "colour": colour} for name, colour in colours_of(largest_first).items()],
        "decks": [
            {"name": row.name, "group": row.group, "remark": row.remark, "cells": own}
            for row, own in zip(rows, cells, strict=True)
        ],
    }


def shortened(number: float | None) -> float | None:
    """Keep eight digits, but all of them near 1, where the last ones tell a chance from a certainty."""
    return number if number is None or abs(number - 1) < 1e-3 else float(f"{number:.8g}")


def _decimals(metric: Metric, rows: Sequence[DeckRow], is_all_exact: bool) -> int:
    """Return enough decimals that a usual interval does not collapse to a point."""
    figures = [row.figures[metric.key] for row in rows if metric.key in row.figures]
    widths = [high - low for _, low, high in figures if low is not None and high is not None and high > low]
    if metric.unit == "share":
        return 2 if is_all_exact or (widths and median(widths) < 0.003) else 1
    if widths:
        return min(max(ceil(-log10(median(widths) / 2)), 1), 4)
    return 0 if all(value == round(value) for value, *_ in figures) else 2
