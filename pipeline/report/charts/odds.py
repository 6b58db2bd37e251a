"""Odds against turns, copies, mulligans and rulesets. A whisker is the 95% interval of odds with no exact value."""

import altair as alt

from pipeline.report.charts.parts import TIP, Part, deck, layer, named_rows, number, param, share, stack, style
from pipeline.report.charts.theme import INK, MUTED, SURFACE

_SERIES: Part = {"field": "series", "type": "ordinal", "scale": {"domain": param("series"), "paddingInner": 0.12}}
_WHISKER: Part = {"type": "rule", "color": INK, "strokeWidth": 1.2}


def curves() -> alt.LayerChart:
    axis = {"title": param("xTitle"), "values": param("steps"), "format": "d"}
    x = number("x", scale={"zero": False, "nice": False, "padding": 18}, axis=axis)
    y = share("odds", param("yTitle"), param("format"))
    dash = style("dashes", {"symbolType": "stroke", "symbolStrokeColor": MUTED, "symbolSize": 400})
    fill = {"condition": {"test": "datum.hollow", "value": SURFACE}, "field": "colour", "scale": None}
    dot = {"type": "point", "size": 42, "strokeWidth": 1.8, "opacity": 1}
    return stack(
        layer("rows", {"type": "line", "strokeWidth": 2}, x=x, y=y, stroke=_stroke(), strokeDash=dash),
        layer("rows", dot, x=x, y=y, stroke=_stroke(), fill=fill | {"type": "nominal"}, tooltip=TIP),
        layer("whiskers", _WHISKER, x=x, y=number("low"), y2={"field": "high"}),
    )


def bars() -> alt.LayerChart:
    x = {"field": "x", "type": "ordinal", "axis": {"title": param("xTitle")}}
    y = share("odds", param("yTitle"), param("format")) | {"stack": None}
    return stack(
        layer("rows", {"type": "bar"}, x=x, xOffset=_SERIES, y=y, color=deck(), opacity=_paler(), tooltip=TIP),
        layer("whiskers", _WHISKER, x=x, xOffset=_SERIES, y=number("low"), y2={"field": "high"}),
    )


def choices() -> alt.LayerChart:
    y = {"field": "choice", "type": "nominal", "sort": None, "axis": named_rows()}
    x = share("odds", param("yTitle"))
    x["scale"] |= {"range": [0, param("barEnd")]}
    x["axis"] |= {"grid": True, "tickCount": 4}
    text = {"type": "text", "align": "left", "dx": 5}
    return stack(
        layer("rows", {"type": "bar"}, y=y, yOffset=_SERIES, x=x, color=deck(), opacity=_paler(), tooltip=TIP),
        layer("whiskers", _WHISKER, y=y, yOffset=_SERIES, x=number("low"), x2={"field": "high"}),
        layer("rows", text, y=y, yOffset=_SERIES, x=number("end"), text={"field": "text", "type": "nominal"}),
    )


def heat_map() -> alt.LayerChart:
    x = {"field": "x", "type": "ordinal", "axis": {"title": param("xTitle"), "domain": False, "ticks": False}}
    y = {"field": "y", "type": "ordinal", "sort": "descending", "axis": {"title": param("yTitle")}}
    key = {"title": None, "format": "%", "gradientLength": 200, "gradientThickness": 8, "tickCount": 3}
    shade = number(
        "odds", scale={"domain": param("domain"), "range": param("shades"), "interpolate": "rgb"}, legend=key
    )
    text = {"type": "text", "dy": {"expr": "datum.text.length > 1 ? -7 : 0"}, "fontSize": 11}
    return stack(
        layer("rows", {"type": "rect", "stroke": SURFACE, "strokeWidth": 2}, x=x, y=y, color=shade, tooltip=TIP),
        layer("rows", text, x=x, y=y, text={"field": "text", "type": "nominal"}, tooltip=TIP),
    )


def _stroke() -> Part:
    colour = deck()
    colour["legend"] |= {"symbolType": "stroke", "symbolStrokeWidth": 4}
    return colour


def _paler() -> Part:
    return style("opacities", {"symbolType": "square", "symbolFillColor": MUTED, "symbolStrokeWidth": 0})
