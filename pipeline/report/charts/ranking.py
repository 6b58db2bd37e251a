"""The charts of a ranking and of the spread between training seeds, without data.

They are plain Vega-Lite, because a check of many unchanged decks has no time to import Altair.
"""

from pipeline.report.charts.parts import TIP, Part, Spec, key, named_rows, number, param
from pipeline.report.charts.theme import INK, MUTED, PALETTE


def _layer(table: str, mark: Part, **encoding: Part) -> Part:
    return {"data": {"name": table}, "mark": mark, "encoding": encoding}


def _axis(name: str) -> Part:
    """Return the encoding of a field whose range, title and format the page gives."""
    axis = {"title": param(f"{name}Title"), "format": param(f"{name}Format"), "grid": True, "tickCount": 6}
    return number(name, scale={"domain": param(f"{name}Domain"), "nice": False, "zero": False}, axis=axis)


def _scatter() -> Spec:
    x, y = _axis("x"), _axis("y")
    colour = {"field": "colour", "type": "nominal", "scale": None}
    group = {"field": "group", "type": "nominal", "scale": {"domain": param("groups"), "range": param("colours")}}
    whisker = {"type": "rule", "opacity": 0.45}
    dot = {"type": "circle", "size": param("size"), "cursor": "pointer"}
    name = {"type": "text", "fontSize": 11, "align": {"expr": "datum.side > 0 ? 'left' : 'right'"}}
    name |= {"dx": {"expr": "7 * datum.side"}, "dy": -7}
    return {
        "layer": [
            _layer("others", dot | {"color": MUTED, "opacity": 0.2}, x=x, y=y, tooltip=TIP),
            _layer("decks", whisker, x=x | {"field": "xLow"}, x2={"field": "xHigh"}, y=y, stroke=colour),
            _layer("decks", whisker, x=x, y=y | {"field": "yLow"}, y2={"field": "yHigh"}, stroke=colour),
            _layer("names", name, x=x, y=y, text={"field": "name", "type": "nominal"}),
            _layer("decks", dot | {"opacity": 0.9}, x=x, y=y, fill=colour, tooltip=TIP),
            _layer("key", {"type": "circle", "size": 0, "opacity": 1}, color=group | {"legend": key(columns=2)}),
        ]
    }


def _pilots() -> Spec:
    x, y = _axis("x"), {"field": "name", "type": "nominal", "sort": None, "axis": named_rows()}
    colour = {"condition": {"test": "datum.isPooled", "value": INK}, "value": PALETTE[0]}
    whisker = {"type": "rule", "strokeWidth": 2}
    return {
        "layer": [
            _layer("rows", whisker, x=x | {"field": "low"}, x2={"field": "high"}, y=y, color=colour),
            _layer("rows", {"type": "circle", "size": 70, "opacity": 1}, x=x, y=y, color=colour, tooltip=TIP),
        ]
    }


def _seeds() -> Spec:
    axis = {"title": "Games that one pilot plays (log scale)", "values": param("ticks"), "format": "~s"}
    x = number("games", scale={"type": "log", "nice": False}, axis=axis)
    y = number("sd", axis={"title": param("yTitle")})
    scale = {"domain": ["between games", "between training seeds", "together"], "range": [*PALETTE[:2], INK]}
    legend = key(symbolType="stroke", symbolStrokeWidth=3, columns=2)
    colour = {"field": "source", "type": "nominal", "scale": scale, "legend": legend}
    dash = {"condition": {"test": "datum.source == 'together'", "value": [5, 4]}, "value": [1, 0]}
    return {
        "layer": [
            _layer("lines", {"type": "line", "strokeWidth": 2}, x=x, y=y, color=colour, strokeDash=dash),
            _layer("played", {"type": "circle", "size": 60, "opacity": 1}, x=x, y=y, color=colour, tooltip=TIP),
        ]
    }


RANKING_CHARTS = {"scatter": _scatter(), "pilots": _pilots(), "seeds": _seeds()}
