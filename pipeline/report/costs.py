"""The table of costs as one page: its tables, its grids as heat maps, and a chart for each cost."""

from pathlib import Path
from typing import Any, NamedTuple

from pipeline.answers.costs import NOTHING, SIMULATED, CostTable, Curve, Figure, Grid, assumed_by, sheets_of
from pipeline.report.charts.costs import cost_chart, cost_figure
from pipeline.report.page import render_page
from pipeline.store.files import write_whole

# From 0% to 100%. It only ever darkens, so it reads in grey too, and is pale enough for dark text throughout.
_HEAT = ((255, 250, 240), (253, 228, 176), (199, 226, 190), (140, 203, 205), (100, 165, 215))


class Cell(NamedTuple):
    text: str
    tip: str = ""
    colour: str = "#fff"
    interval: str = ""
    on_curve: bool = False


def write_costs_page(table: CostTable, path: Path) -> None:
    sheets = [_heat_map(sheet) if isinstance(sheet, Grid) else sheet._asdict() for sheet in sheets_of(table)]
    page = render_page(
        "costs.html",
        {"cost": cost_chart()},
        data=list(map(cost_figure, table.costs)),
        table=table,
        assumptions=assumed_by(table),
        sheets=sheets,
    )
    write_whole(path, page)


def _heat_map(grid: Grid) -> dict[str, Any]:
    columns = grid.columns
    rows = [(curve, [_cell(curve, grid.axis, column) for column in columns]) for curve in grid.curves]
    return grid._asdict() | {"columns": columns, "rows": rows}


def _cell(curve: Curve, axis: str, column: int) -> Cell:
    if (figure := curve.series.get(column)) is None:
        return Cell(NOTHING)
    odds, *ends = figure.digits(1)
    tip = f"{curve.name}, {axis} {column}: {figure}"
    return Cell(SIMULATED * bool(ends) + odds, tip, _heat(figure), " to ".join(ends), column == curve.on_curve)


def _heat(figure: Figure) -> str:
    place = figure.probability * (len(_HEAT) - 1)
    below = min(int(place), len(_HEAT) - 2)
    mixed = (round(a + (b - a) * (place - below)) for a, b in zip(_HEAT[below], _HEAT[below + 1], strict=True))
    return "#" + bytes(mixed).hex()
