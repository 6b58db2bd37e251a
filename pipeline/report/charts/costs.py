"""One cost and each of its parts, by cards seen."""

from typing import Any

import altair as alt

from pipeline.answers.costs import CostOdds, Series
from pipeline.answers.costs.figure import SIMULATED, is_simulated
from pipeline.answers.costs.sheets import cards_of
from pipeline.report.charts.parts import TIP, layer, number, param, stack
from pipeline.report.charts.theme import INK, MUTED, colours_of

_WHOLE = "whole cost"


def cost_chart() -> alt.LayerChart:
    seen = number("seen", scale={"zero": False, "nice": False}, axis={"title": "Cards seen", "tickMinStep": 1})
    odds = number("odds", scale={"domain": [0, 1]}, axis={"format": "%", "title": None})
    scale = {"domain": param("names"), "range": param("colours")}
    legend = {"title": None, "columns": 3, "symbolType": "stroke", "symbolStrokeWidth": 3, "symbolOpacity": 1}
    colour = {"field": "name", "type": "nominal", "scale": scale, "legend": legend}
    return stack(
        layer("on_curve", {"type": "rule", "color": MUTED, "strokeDash": [2, 3]}, x=seen),
        layer(
            "bands",
            {"type": "area", "opacity": 0.2},
            x=seen,
            y=odds | {"stack": None},
            y2={"field": "high"},
            color=colour,
        ),
        layer("whole", {"type": "line", "strokeWidth": 3}, x=seen, y=odds, color=colour),
        layer("others", {"type": "line", "strokeWidth": 1.5}, x=seen, y=odds, color=colour),
        layer("points", {"type": "circle", "size": 160, "opacity": 0}, x=seen, y=odds, tooltip=TIP),
        height=170,
    )


def cost_figure(odds: CostOdds) -> dict[str, Any]:
    """What the page's script needs to draw `cost_chart` for this cost."""
    others = odds.parts | ({"given enough lands": odds.given_lands} if odds.given_lands else {})
    whole, rest = _points(_WHOLE, odds.by_cards_seen), [p for name, each in others.items() for p in _points(name, each)]
    colours = {whole[0]["name"]: INK} | colours_of(point["name"] for point in rest)
    seen = odds.seen_on_curve["first"]
    tables = {
        "on_curve": [{"seen": seen}] if seen in odds.by_cards_seen else [],
        "bands": [point | {"odds": point["low"]} for point in whole + rest if "low" in point],
        "whole": whole,
        "others": rest,
        "points": rest + whole,
    }
    params = {"names": list(colours), "colours": list(colours.values())}
    return {"chart": "cost", "title": str(odds.wanted.cost), "note": cards_of(odds), "tables": tables, "params": params}


def _points(name: str, series: Series) -> list[dict[str, Any]]:
    name = SIMULATED * is_simulated(series) + name
    return [
        {"name": name, "seen": seen, "odds": figure.probability, "tip": f"{name}, {seen} cards seen: {figure}"}
        | dict(zip(("low", "high"), figure.interval or (), strict=False))
        for seen, figure in series.items()
    ]
