"""The answer of a search for the best list, as charts and as one page."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import altair as alt

from pipeline.atomic import write_whole
from pipeline.report.charts.answers import CONFIG
from pipeline.report.charts.layers import layer, spec_of
from pipeline.report.charts.parts import TIP, Part, category, named_rows, number
from pipeline.report.charts.theme import INK, PALETTE
from pipeline.report.page import render_page

Bars = Mapping[str, Sequence[Mapping[str, Any]]]  # by title: label, value and tip, and low and high if simulated

_LETTERS = 24  # in a line of a label


def bar_charts(bars: Bars, axis: str) -> alt.VConcatChart:
    charts = [_chart(rows, axis).properties(title=title, width=420) for title, rows in bars.items()]
    return alt.VConcatChart(vconcat=charts, config=CONFIG)


def write_tuning_page(path: Path, bars: Bars, axis: str, content: Mapping[str, Any]) -> None:
    charts = {title: spec_of(_chart(rows, axis)) for title, rows in bars.items()}
    write_whole(path, render_page("tune.html", charts, **content))


def _chart(bars: Sequence[Mapping[str, Any]], axis: str) -> alt.LayerChart:
    y: Part = {"field": "label", "type": "nominal", "sort": None, "axis": named_rows(_LETTERS) | {"grid": True}}
    x = number("value", axis={"title": axis, "tickCount": 5, "grid": True})
    marks: list[tuple[Part, Part]] = [
        ({"type": "bar", "color": PALETTE[0], "opacity": 0.35, "size": 14}, {"x": x, "tooltip": TIP}),
        ({"type": "rule", "color": INK}, {"x": x | {"field": "low"}, "x2": {"field": "high"}}),
        ({"type": "circle", "color": PALETTE[0], "opacity": 1, "size": 70}, {"x": x, "tooltip": TIP}),
    ]
    layers = [layer(None, mark, y=y, **place) for mark, place in marks]
    rows = [{"low": bar["value"], "high": bar["value"], **bar, "label": category(bar["label"])} for bar in bars]
    tallest = max(len(bar["label"]) // (_LETTERS - 6) + 1 for bar in bars)
    return alt.LayerChart(layer=layers, data=alt.InlineData(values=rows), height=len(rows) * (14 * tallest + 14))
