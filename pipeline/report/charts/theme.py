"""How every chart looks."""

from collections.abc import Iterable
from itertools import cycle
from typing import Any

# Okabe and Ito's colours, which colour-blind readers can tell apart, with wine for their yellow, too pale on white.
PALETTE = ("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#882255", "#555555")
INK, MUTED, BAND, ALARM, SURFACE = "#1c2430", "#5b6573", "#e3e7ec", "#b3261e", "#ffffff"
_GRID, _AXIS = "#edf0f3", "#c5ccd4"

_LABELS = {"labelColor": MUTED, "labelFontSize": 12, "titleColor": MUTED, "titleFontSize": 12, "titleFontWeight": 400}

THEME: dict[str, Any] = {
    "font": "system-ui, -apple-system, 'Segoe UI', Roboto, 'Liberation Sans', sans-serif",
    "aria": False,  # A label on each of thousands of dots is slow, and no help: the tables hold the figures.
    "background": SURFACE,
    "padding": {"left": 2, "top": 8, "right": 8, "bottom": 2},
    "view": {"stroke": None},
    "range": {"category": PALETTE},
    "axis": _LABELS
    | {"domain": False, "ticks": False, "gridColor": _GRID, "labelPadding": 6, "titlePadding": 8}
    | {"labelOverlap": "greedy", "labelSeparation": 6},
    "axisX": {"labelAngle": 0, "grid": False, "domain": True, "ticks": True, "domainColor": _AXIS}
    | {"tickColor": _AXIS, "labelFlush": False},
    "axisY": {"tickCount": 5},
    "legend": _LABELS
    | {"orient": "bottom", "direction": "horizontal", "labelColor": INK, "labelLimit": 0, "columnPadding": 14}
    | {"offset": 10, "layout": {"bottom": {"direction": "vertical", "margin": 4}}},
    "title": {"anchor": "start", "color": INK, "fontSize": 15, "subtitleColor": MUTED, "offset": 12},
    "text": {"color": INK, "fontSize": 12},
}


def colours_of(names: Iterable[str]) -> dict[str, str]:
    """Return a colour for each name, in order of first appearance. Past the palette's end they repeat."""
    return dict(zip(dict.fromkeys(names), cycle(PALETTE)))


def dark_style() -> str:
    """Return CSS that darkens drawn charts, so that none is drawn twice and a saved or printed one stays light."""
    names = {INK: "ink", MUTED: "muted", BAND: "band", ALARM: "alarm", SURFACE: "surface", _GRID: "rule", _AXIS: "edge"}
    dark = {colour: f"var(--{name})" for colour, name in names.items()}
    dark |= {colour: f"color-mix(in srgb, {colour}, #fff var(--lift))" for colour in PALETTE}
    rules = (
        f'.plot [{paint}="{light}"] {{ {paint}: {dark[light]}; }}' for light in dark for paint in ("fill", "stroke")
    )
    return f"@media screen and (prefers-color-scheme: dark) {{ {' '.join(rules)} }}"
