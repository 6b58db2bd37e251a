"""Altair objects around plain encodings, which build in a tenth of the time that Altair's own encodings take."""

from typing import Any

import altair as alt

from pipeline.report.charts.parts import Part, Spec


def layer(table: str | None, mark: Part, **encoding: Part) -> alt.Chart:
    """Return a layer that draws the page's table of this name, or with None the data of the whole chart."""
    data: Any = alt.NamedData(table) if table else alt.Undefined
    return alt.Chart(data=data, mark=alt.MarkDef(**mark), encoding=alt.FacetedEncoding(**encoding))


def stack(*layers: alt.Chart) -> alt.LayerChart:
    return alt.LayerChart(layer=list(layers), height=240)


def spec_of(chart: alt.LayerChart) -> Spec:
    """Return the chart as plain data, without its title and theme, which a page supplies."""
    with alt.data_transformers.disable_max_rows():
        spec = chart.to_dict(validate=False)
    return {name: part for name, part in spec.items() if name not in ("title", "config")}
