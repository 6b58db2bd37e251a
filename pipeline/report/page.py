"""The shell of every page: one file that holds its style, its charts and their runtime, and loads nothing."""

import json
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any, TypedDict

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from pipeline.report.bundle import chart_runtime
from pipeline.report.charts.parts import Spec
from pipeline.report.charts.theme import THEME, dark_style

_HERE = Path(__file__).parent


class DeckPage(TypedDict):
    """One deck's check as plain data, which can be stored as JSON and put into a page later."""

    title: str
    lede: str
    html: str
    charts: list[dict[str, Any]]  # each has a title, a note and a spec
    assumptions: list[str]


def render_page(template: str, charts: Mapping[str, Spec], data: Any = None, **context: Any) -> bytes:
    """Fill a template of templates/ that extends page.html. All text in `context` is escaped.

    A chart that holds its own data is drawn wherever the template has
    `<div data-chart="NAME" data-title="..." data-note="...">`. A page's own script gets `data` as `page.data`, and
    draws with `show` (static/page.js). In charts, users' text belongs in values, never in the names of fields.
    """
    content = _as_script({"theme": THEME, "charts": dict(charts), "data": data})
    page = _templates().get_template(template).render(context, content=content, runtime=Markup(chart_runtime()))
    return page.encode(errors="replace")


def render_part(template: str, **context: Any) -> str:
    """Fill a template that is only a part of a page. All text in `context` is escaped."""
    return _templates().get_template(template).render(context)


def _as_script(content: Any) -> Markup:
    """Return JSON that cannot end its element, whatever a card is named."""
    text = json.dumps(content, separators=(",", ":"), allow_nan=False, ensure_ascii=False)
    return Markup(text.replace("<", "\\u003c"))


@cache
def _templates() -> Environment:
    loader = FileSystemLoader(_HERE / "templates")
    templates = Environment(
        loader=loader, autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    templates.globals["static"] = lambda name: Markup((_HERE / "static" / name).read_text(encoding="utf-8"))
    templates.globals["dark_charts"] = dark_style()
    templates.filters["commas"] = "{:,.0f}".format
    return templates
