"""The chart of the odds of one cost and of each of its parts, by cards seen."""

from itertools import cycle
from typing import Any

import altair as alt

from pipeline.answers.costs import SIMULATED, CostOdds, Series, cards_of, is_simulated
from pipeline.language.cost import Cost
from pipeline.report.charts.layers import layer, stack
from pipeline.report.charts.parts import TIP, number, param
from pipeline.report.charts.theme import INK, MUTED, PALETTE

_WHOLE, _GIVEN = "whole cost", "given lands"
_GREY, _PALE = "#7b8594", "#a9b3bf"
_BLUE, _RED, _GREEN, _PINK, _GOLD, _SKY, _WINE, _ = PALETTE
# Each symbol has the palette's nearest colour to the one that it stands for.
HUES = dict(zip("FTJPSRWGUB", [_RED, _GOLD, _GREEN, _BLUE, _WINE] * 2, strict=True))


def cost_chart() -> alt.LayerChart:
    seen = number("seen", scale={"zero": False, "nice": False}, axis={"title": "Cards seen", "tickMinStep": 1})
    odds = number("odds", scale={"domain": [0, 1]}, axis={"format": "%", "title": None})
    scale = {"domain": param("names"), "range": param("colours")}
    legend = {
        "title": None,
        "columns": param("columns"),
        "symbolType": "stroke",
        "symbolStrokeWidth": 3,
        "symbolOpacity": 1,
    }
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
    )


def cost_figure(odds: CostOdds) -> dict[str, Any]:
    """Return what the page's script needs to draw `cost_chart` for this cost."""
    others = odds.parts | ({_GIVEN: odds.given_lands} if odds.given_lands else {})
    whole, rest = _points(_WHOLE, odds.by_cards_seen), [p for name, each in others.items() for p in _points(name, each)]
    palette = {_WHOLE: INK, _GIVEN: _PALE} | _colours(odds.wanted.parts)
    colours = {point["name"]: palette[point["name"].removeprefix(SIMULATED)] for point in whole + rest}
    seen = odds.seen_on_curve["first"]
    tables = {
        "on_curve": [{"seen": seen}] if seen in odds.by_cards_seen else [],
        "bands": [point | {"odds": point["low"]} for point in whole + rest if "low" in point],
        "whole": whole,
        "others": rest,
        "points": rest + whole,
    }
    params = {"names": list(colours), "colours": list(colours.values())}
    columns = 2 if any("{" in name for name in colours) else 3  # choices have long names
    return {
        "chart": "cost",
        "title": str(odds.wanted.cost),
        "note": cards_of(odds),
        "context": ["The odds of having the sources, with no mulligan."],
        "height": 190,
        "tables": tables,
        "params": params | {"columns": columns},
    }


def _colours(parts: dict[str, Cost]) -> dict[str, str]:
    spare = cycle([_PINK, _SKY])
    return {
        name: (HUES.get("".join(part.symbols[0])) or next(spare)) if part.symbols else _GREY
        for name, part in parts.items()
    }


def _points(name: str, series: Series) -> list[dict[str, Any]]:
    name = SIMULATED * is_simulated(series) + name
    return [
        {"name": name, "seen": seen, "odds": figure.probability, "tip": f"{name}, {seen} cards seen: {figure}"}
        | dict(zip(("low", "high"), figure.interval or (), strict=False))
        for seen, figure in series.items()
    ]
