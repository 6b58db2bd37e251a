"""The table of costs as one page: its tables, its grids as heat maps, and a chart for each cost."""

from pathlib import Path
from typing import Any, NamedTuple

from pipeline.answers.costs import NOTHING, SIMULATED, CostTable, Curve, CurveGrid, assumed_by, sheets_of, verdict_of
from pipeline.atomic import write_whole
from pipeline.report.charts.costs import cost_chart, cost_figure
from pipeline.report.charts.layers import spec_of
from pipeline.report.page import render_page


class HeatMapCell(NamedTuple):
    text: str
    tip: str = ""
    odds: float | None = None
    interval: str = ""
    on_curve: bool = False


def write_costs_page(table: CostTable, path: Path) -> None:
    sheets = [_heat_map(sheet) if isinstance(sheet, CurveGrid) else sheet._asdict() for sheet in sheets_of(table)]
    page = render_page(
        "costs.html",
        {"cost": spec_of(cost_chart())},
        data=list(map(cost_figure, table.costs)),
        table=table,
        assumptions=assumed_by(table),
        sheets=sheets,
        verdict=verdict_of(table),
        notes=dict.fromkeys(table.left_out, "warning") | {note.text: note.level for note in table.notes},
    )
    write_whole(path, page)


def _heat_map(grid: CurveGrid) -> dict[str, Any]:
    columns = grid.columns
    rows = [(curve, [_cell(curve, grid.axis, column) for column in columns]) for curve in grid.curves]
    return grid._asdict() | {"columns": columns, "rows": rows}


def _cell(curve: Curve, axis: str, column: int) -> HeatMapCell:
    if (figure := curve.series.get(column)) is None:
        return HeatMapCell(NOTHING)
    odds, *ends = figure.digits(1)
    tip = f"{curve.name}, {axis} {column}: {figure}"
    return HeatMapCell(
        SIMULATED * bool(ends) + odds, tip, figure.probability, " to ".join(ends), column == curve.on_curve
    )
