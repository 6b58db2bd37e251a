"""The charts of single answers. Each holds its own data and theme, so a notebook can show it as it is.

The frames are in long form, and users' text stands only in their values.
"""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import altair as alt
import polars as pl

from pipeline.answers.figures import Mean, percent
from pipeline.atomic import write_whole
from pipeline.report.charts.layers import layer, spec_of
from pipeline.report.charts.parts import TIP, Part, category, key, named_rows, number
from pipeline.report.charts.theme import INK, PALETTE, SURFACE, THEME
from pipeline.report.page import render_page

Row = dict[str, Any]
AnswerChart = alt.LayerChart | alt.VConcatChart

# Vega knows a legend's layout, but Altair's schema does not. These charts have one legend, so they need none.
CONFIG = THEME | {"legend": {name: value for name, value in THEME["legend"].items() if name != "layout"}}
_WIDTH, _HEIGHT = 520, 260
_DASHES = ([1, 0], [6, 3], [1.5, 2.5], [9, 3, 2, 3])
# The axis title depends on whether the goals that can stop holding must last.
_AXES = {
    (): "Odds",
    (False,): "Odds by then; dashed, on that turn",
    (True,): "Odds on that turn; dashed, on any so far",
}
_MOST_TURNS_WITH_TEXT, _MOST_VALUES_WITH_TEXT = 12, 24


def odds_chart(frame: pl.DataFrame, title: str = "Odds by turn") -> alt.LayerChart:
    """Draw odds by turn from the columns series, turn, probability, and low and high, which are null if exact.

    A column on_turn, for a goal that can stop holding, is drawn dashed; where must_last is true it is the solid line,
    and the probability is dashed. A column colour replaces the palette.
    """
    solid, dashed, lasting = list[Row](), list[Row](), set[bool]()
    for row in _rows(frame):
        answer = _point(row, "by")
        if row.get("on_turn") is not None:
            ends = {end: row.get(f"on_turn_{end}") for end in ("low", "high") if end in row}
            held = _point(row | ends | {"probability": row["on_turn"]}, "on")
            answer, other = (held, answer) if row.get("must_last") else (answer, held)
            lasting.add(bool(row.get("must_last")))
            dashed.append({key: other[key] for key in ("series", "turn", "probability", "tip")} | {"dashed": True})
        solid.append(answer)
    y = _chance_axis(solid + dashed, _AXES.get(tuple(lasting), "Odds; dashed, by then or on that turn"))
    return _themed(_curves(solid + dashed, "series", ("turn", "Turn"), y, title))


def _point(row: Row, when: str) -> Row:
    return row | {"tip": f"{row['series']}, {when} turn {row['turn']}: {_odds(row)}"}


def costs_chart(frame: pl.DataFrame) -> alt.LayerChart:
    """Draw the columns cost, cards_seen and probability, with low and high if some odds are simulated."""
    rows = [row | {"tip": f"{row['cost']}, {row['cards_seen']} cards seen: {_odds(row)}"} for row in _rows(frame)]
    return _themed(_curves(rows, "cost", ("cards_seen", "Cards seen"), _chance_axis(rows), "Odds of paying each cost"))


def measure_chart(frame: pl.DataFrame, title: str = "Mean by turn") -> alt.VConcatChart:
    """Draw the columns series, turn, value and probability, with mean_low and mean_high for a simulated mean."""
    ends = {end: pl.col(f"mean_{end}").first() for end in ("low", "high") if f"mean_{end}" in frame.columns}
    means = frame.group_by("series", "turn", maintain_order=True).agg(mean=pl.col("value").dot("probability"), **ends)
    rows = [row | {"tip": f"{row['series']}, turn {row['turn']}: {_mean(row)}"} for row in _rows(means)]
    curves = _curves(rows, "series", ("turn", "Turn"), number("mean", axis={"title": "Mean"}), title)
    maps = [
        _distribution(_rows(part.filter(pl.col("probability") > 0)), str(name), PALETTE[place % len(PALETTE)])
        for place, ((name,), part) in enumerate(frame.group_by("series", maintain_order=True))
    ]
    return alt.VConcatChart(vconcat=[curves, *maps], config=CONFIG)


def choices_chart(frame: pl.DataFrame, title: str = "What each choice gives") -> alt.LayerChart:
    """Draw bars from the columns series, choice, and either probability or total. Choices keep their order."""
    rows, is_measure = _rows(frame), "total" in frame.columns
    for row in rows:
        row["text"] = str(Mean(row["total"])) if is_measure else percent(row["probability"])
        row["tip"] = f"{row['series']}, {row['choice']}: {row['text']}"
    series, choices = (list(dict.fromkeys(row[name] for row in rows)) for name in ("series", "choice"))
    place: Part = {
        "y": {"field": "choice", "type": "nominal", "sort": None, "axis": named_rows()},
        "yOffset": {"field": "series", "type": "nominal", "sort": None},
        "x": number("total", scale={}, axis={"title": "Total", "tickCount": 5}) if is_measure else _chance_axis(rows),
    }
    place["x"]["scale"]["range"] = [0, {"expr": "width - 56"}]  # room for the figure after the longest bar
    layers = [
        layer(None, {"type": "bar"}, **place, color=_colour("series", series), tooltip=TIP),
        layer(None, {"type": "text", "align": "left", "dx": 5}, **place, text={"field": "text", "type": "nominal"}),
    ]
    lines = 1 + max(map(len, choices), default=0) // 12
    return _themed(_stack(layers, rows, title, height=len(choices) * (max(18 * len(series), 14 * lines) + 12)))


def values_chart(frame: pl.DataFrame, name: str) -> alt.LayerChart:
    """Draw one distribution from the columns value and probability. `name` is what is counted."""
    rows = [
        row | {"text": percent(row["probability"], 0), "tip": f"{row['value']:g} {name}: {_odds(row)}"}
        for row in _rows(frame)
    ]
    place: Part = {
        "x": {"field": "value", "type": "ordinal", "axis": {"title": name.capitalize(), "labelAngle": 0}},
        "y": _chance_axis(rows),
    }
    layers = [
        layer(None, {"type": "bar", "color": PALETTE[0]}, **place, tooltip=TIP),
        layer(None, {"type": "text", "dy": -8}, **place, text={"field": "text", "type": "nominal"}),
    ]
    return _themed(_stack(layers, rows, f"How many {name}"))


def write_chart_page(path: Path, title: str, charts: Sequence[AnswerChart], assumptions: Sequence[str]) -> None:
    """Write one file that needs no network. Each chart's own title becomes its caption."""
    figures = dict(enumerate(part for chart in charts for part in _parts_of(chart)))
    page = render_page(
        "charts.html",
        {str(place): spec_of(figure) for place, figure in figures.items()},
        data=[
            {"chart": str(place), "title": figure.title or title, "height": figure.height, "context": [*assumptions]}
            for place, figure in figures.items()
        ],
        title=title,
        assumptions=assumptions,
    )
    write_whole(path, page)


def _parts_of(chart: AnswerChart) -> list[Any]:
    """Split a stack of charts, since only a single view can take the width of the screen."""
    return chart.vconcat if isinstance(chart, alt.VConcatChart) else [chart]


def _curves(rows: list[Row], name: str, along: tuple[str, str], y: Part, title: str) -> alt.LayerChart:
    names = list(dict.fromkeys(row[name] for row in rows))
    axis = {"title": along[1], "format": "d", "values": sorted({row[along[0]] for row in rows})}
    x = number(along[0], scale={"zero": False, "nice": False, "padding": 18}, axis=axis)
    colour = _colour(name, names)
    if all(row.get("colour") for row in rows):
        colour["scale"]["range"] = list({row[name]: row["colour"] for row in rows}.values())
    # Past the palette's end the colours repeat, so dashes tell the rounds apart.
    dashes = [_DASHES[place // len(PALETTE) % len(_DASHES)] for place in range(len(names))]
    dash = {"field": name, "type": "nominal", "scale": {"domain": names, "range": dashes}, "legend": colour["legend"]}
    colour["legend"] |= {"symbolType": "stroke", "symbolStrokeWidth": 3, "symbolSize": 300}
    layers = [
        layer(None, {"type": "line", "strokeWidth": 2}, x=x, y=y, color=colour, strokeDash=dash).transform_filter(
            "!datum.dashed"
        ),
        layer(None, {"type": "circle", "size": 46, "opacity": 1}, x=x, y=y, color=colour, tooltip=TIP),
    ]
    if any("dashed" in row for row in rows):
        dashed = layer(None, {"type": "line", "strokeWidth": 1.5, "strokeDash": [4, 4]}, x=x, y=y, color=colour)
        layers.append(dashed.transform_filter("datum.dashed"))
    if any(row.get("low") is not None for row in rows):
        whisker = layer(None, {"type": "rule", "color": INK}, x=x, y=y | {"field": "low"}, y2={"field": "high"})
        layers.append(whisker.transform_filter("isValid(datum.low)"))
    return _stack(layers, rows, title)


def _distribution(rows: list[Row], name: str, colour: str) -> alt.LayerChart:
    for row in rows:
        row["text"] = percent(row["probability"], 0).removesuffix("%")
        row["tip"] = f"{name}, turn {row['turn']}: {row['value']:g} in {_odds(row)} of games"
    turns, values = (len({row[field] for row in rows}) for field in ("turn", "value"))
    place: Part = {
        "x": {"field": "turn", "type": "ordinal", "axis": {"title": "Turn", "domain": False, "ticks": False}},
        "y": {"field": "value", "type": "ordinal", "sort": "descending", "axis": {"title": "Value"}},
        "tooltip": TIP,
    }
    shade = number("probability", scale={"zero": True, "range": [0.05, 0.6]}, legend=None)
    layers = [layer(None, {"type": "rect", "fill": colour, "stroke": SURFACE}, **place, fillOpacity=shade)]
    if turns <= _MOST_TURNS_WITH_TEXT and values <= _MOST_VALUES_WITH_TEXT:
        layers.append(layer(None, {"type": "text"}, **place, text={"field": "text", "type": "nominal"}))
    height = max(22 * min(values, _MOST_VALUES_WITH_TEXT), _HEIGHT)
    return _stack(layers, rows, f"Chance of each value, in percent: {name}", height)


def _rows(frame: pl.DataFrame) -> list[Row]:
    rows = frame.to_dicts()
    return [{name: category(cell) if isinstance(cell, str) else cell for name, cell in row.items()} for row in rows]


def _odds(row: Row) -> str:
    interval = "" if row.get("low") is None else f" ({percent(row['low'])} to {percent(row['high'])})"
    return "unknown" if row["probability"] is None else percent(row["probability"]) + interval


def _mean(row: Row) -> str:
    return f"mean {Mean(row['mean'], row.get('low'), row.get('high'))}"


def _chance_axis(rows: list[Row], title: str = "Odds") -> Part:
    scale = {} if any(row["probability"] for row in rows) else {"domain": [0, 1]}
    return number("probability", scale=scale, axis={"format": "%", "title": title, "tickCount": 5})


def _colour(field: str, names: list[str]) -> Part:
    longest = min(max(map(len, names), default=0), 34)
    legend = key(columns=max(1, 300 // (40 + 6 * longest)))
    return {"field": field, "type": "nominal", "scale": {"domain": names, "range": list(PALETTE)}, "legend": legend}


def _stack(layers: list[alt.Chart], rows: list[Row], title: str, height: int = _HEIGHT) -> alt.LayerChart:
    return alt.LayerChart(layer=layers, data=alt.InlineData(values=rows), title=title, width=_WIDTH, height=height)


def _themed(chart: alt.LayerChart) -> alt.LayerChart:
    return chart.properties(config=CONFIG)
