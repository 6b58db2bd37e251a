"""How estimates settle as the trials grow, and whether they settle where they should."""

import altair as alt

from pipeline.report.charts.parts import TIP, Part, deck, layer, number, param, share, stack, trials
from pipeline.report.charts.theme import ALARM, BAND, INK, MUTED

_LINE: Part = {"type": "line", "color": INK, "strokeWidth": 1.2}
_DOT: Part = {"type": "circle", "color": param("colour"), "size": 44, "opacity": 1}


def funnel() -> alt.LayerChart:
    """The article's chart, with what it lacked: the true value, and where the dots should fall."""
    y = share("estimate", "Estimate")
    return stack(
        *_band(),
        layer("dots", _DOT | {"size": param("size"), "opacity": 0.5}, x=trials(), y=y, tooltip=TIP),
        layer("centre", _LINE | {"type": "rule", "strokeDash": param("dash")}, y=y, tooltip=TIP),
    )


def spread() -> alt.LayerChart:
    axis = {"title": "Standard deviation, in points (log scale)", "values": param("ticks"), "tickCount": 20}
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
    """An area needs two trial counts; for one, the page fills `lone_band` instead."""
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
