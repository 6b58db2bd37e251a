"""The dashboard's charts, without data. The page fills their named tables and parameters as the pickers change.

A whisker is the 95% interval of a figure with no exact value.
"""

from functools import cache

import altair as alt
from altair.utils.schemapi import debug_mode

from pipeline.report.charts.layers import layer, spec_of, stack
from pipeline.report.charts.parts import TIP, Part, Spec, deck, named_rows, number, param, share, style, trials
from pipeline.report.charts.theme import ALARM, BAND, INK, MUTED, SURFACE

_SERIES: Part = {"field": "series", "type": "ordinal", "scale": {"domain": param("series"), "paddingInner": 0.12}}
_WHISKER: Part = {"type": "rule", "color": INK, "strokeWidth": 1.2}

_LINE: Part = {"type": "line", "color": INK, "strokeWidth": 1.2}
_DOT: Part = {"type": "circle", "color": param("colour"), "size": 44, "opacity": 1}


@cache
def dashboard_charts() -> dict[str, Spec]:
    # The charts never change, and tests draw them in a browser, so a report need not wait to validate them.
    with debug_mode(False):
        makers = (curves, bars, choices, heat_map, funnel, spread, coverage, z_scores)
        return {make.__name__: spec_of(make()) for make in makers}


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
    x = share("odds", param("yTitle"), param("format"))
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
    key = {"title": None, "format": param("format"), "gradientLength": 200, "gradientThickness": 8, "tickCount": 3}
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


def funnel() -> alt.LayerChart:
    """Draw each iteration's estimate, with the true value and where the dots should fall."""
    y = share("estimate", param("yTitle"), param("format"))
    return stack(
        *_band(),
        layer("dots", _DOT | {"size": param("size"), "opacity": 0.5}, x=trials(), y=y, tooltip=TIP),
        layer("centre", _LINE | {"type": "rule", "strokeDash": param("dash")}, y=y, tooltip=TIP),
    )


def spread() -> alt.LayerChart:
    axis = {"title": param("spreadAxis"), "values": param("ticks"), "tickCount": 20}
    axis["labelExpr"] = "format(datum.value, '~r')"
    y = number("sd", scale={"type": "log", "domain": param("domain"), "nice": False}, axis=axis)
    floor = _DOT | {"type": "point", "shape": "triangle-down"}
    return stack(
        *_band(),
        *_expected("theory", y),
        layer("dots", _DOT, x=trials(), y=y, tooltip=TIP),
        layer("zeros", floor, x=trials(), y=y, tooltip=TIP),
    )


def coverage() -> alt.LayerChart:
    y = share("share", "Intervals that hold the exact odds")
    return stack(
        *_band(),
        layer("nominal", {"type": "rule", "color": MUTED, "strokeDash": [4, 4]}, y=y),
        *_expected("expected", y),
        layer("dots", _DOT, x=trials(), y=y, tooltip=TIP),
    )


def z_scores() -> alt.LayerChart:
    axis = {"title": "Scenario, in the order of the grid", "values": param("steps"), "format": "d"}
    x = number("x", scale={"zero": False, "nice": False, "padding": 18}, axis=axis)
    y = number("z", scale={"domain": param("domain")}, axis={"title": "z-score (simulated − exact)"})
    own = {"field": "colour", "type": "nominal", "scale": None}
    ring = {"type": "point", "color": ALARM, "size": 220, "opacity": 1}
    return stack(
        layer("limits", {"type": "rule", "color": ALARM, "strokeDash": [4, 4]}, y=y),
        layer("rows", {"type": "rule", "opacity": 0.5}, x=x, y=number("least"), y2={"field": "most"}, stroke=own),
        layer("rows", {"type": "circle", "size": param("size"), "opacity": 1}, x=x, y=y, fill=own, tooltip=TIP),
        layer("key", {"type": "circle", "size": 0, "opacity": 1}, color=deck()),
        layer("flagged", ring, x=x, y=y, tooltip=TIP),
    )


def _band() -> list[alt.Chart]:
    """Return the layers of a band. An area needs two trial counts, so for one the page fills `lone_band` instead."""
    ends: Part = {"x": trials(), "y": number("low"), "y2": {"field": "high"}, "tooltip": TIP}
    return [
        layer(
            "band",
            {"type": "area", "color": BAND, "opacity": 0.85, "interpolate": "monotone"},
            **{k: ends[k] for k in ("x", "y", "y2")},
        ),
        layer("lone_band", {"type": "rule", "color": BAND, "strokeWidth": 48}, **ends),
    ]


def _expected(table: str, y: Part) -> list[alt.Chart]:
    tick = {"type": "tick", "color": INK, "size": 48, "orient": "horizontal", "opacity": 1}
    return [layer(table, _LINE, x=trials(), y=y), layer(f"lone_{table}", tick, x=trials(), y=y)]
