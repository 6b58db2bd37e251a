"""The encodings, axes and legends that the charts share, as plain Vega-Lite."""

from typing import Any

from pipeline.report.charts.theme import INK

Part = dict[str, Any]
Spec = dict[str, Any]  # a whole Vega-Lite chart

TIP: Part = {"field": "tip", "type": "nominal"}

# Every JavaScript object has these properties, so Vega cannot keep a category of the same name.
_TAKEN = {"constructor", "hasOwnProperty", "isPrototypeOf", "propertyIsEnumerable", "toLocaleString", "toString"}
_TAKEN |= {"valueOf", "__proto__", "__defineGetter__", "__defineSetter__", "__lookupGetter__", "__lookupSetter__"}


def category(name: str) -> str:
    """Return the name in a form that Vega can keep as a category."""
    return f"{name}\u200b" if name in _TAKEN else name


def param(name: str) -> Part:
    """Return a placeholder for a value that the page gives when it draws the chart."""
    return {"expr": name}


def wrapped(letters: int) -> str:
    """Return a Vega expression for a label's lines, broken after a space or an underscore where there is one."""
    line = rf"regexp('(.{{1,{letters}}}(?:[ _]|$)|.{{{letters}}})\n?', 'gm')"
    return rf"split(trim(replace(datum.label, {line}, '$1\n')), '\n')"


def named_rows(letters: int = 16) -> Part:
    """Return the axis of a bar chart's names, which are wrapped and never cut."""
    lines = {"labelExpr": wrapped(letters), "labelOffset": {"expr": f"-7 * (length({wrapped(letters)}) - 1)"}}
    return {"title": None, "labelColor": INK, "labelLimit": 0, "labelOverlap": False} | lines


def key(**more: Any) -> Part:
    return {"title": None, "labelExpr": wrapped(34), **more}


def number(field: str, **more: Any) -> Part:
    return {"field": field, "type": "quantitative", **more}


def share(field: str, title: str | Part, format: str | Part = "%") -> Part:
    scale = {"domain": param("domain"), "nice": True, "zero": False}
    return number(field, scale=scale, axis={"format": format, "title": title})


def trials() -> Part:
    short = "replace(format(datum.value, '~s'), 'G', 'B')"
    axis = {"title": "Trials in an iteration (log scale)", "values": param("trialTicks"), "labelExpr": short}
    return number("trials", scale={"type": "log", "domain": param("trialDomain"), "nice": False}, axis=axis)


def deck() -> Part:
    names = key(symbolType="circle", symbolStrokeWidth=0, columns=param("legendColumns"))
    scale = {"domain": param("decks"), "range": param("colours")}
    return {"field": "deck", "type": "nominal", "scale": scale, "legend": names}


def style(looks: str, legend: Part) -> Part:
    """Return the encoding that tells a deck's seats or mulligans apart. `looks` names the page's list of styles."""
    scale = {"type": "ordinal", "domain": param("styles"), "range": param(looks)}
    return {"field": "style", "type": "ordinal", "scale": scale, "legend": key(columns=param("styleColumns"), **legend)}
