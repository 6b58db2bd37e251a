"""The land table as charts."""

from collections.abc import Mapping, Sequence
from typing import Any

import altair as alt

from pipeline.report.charts.answers import CONFIG
from pipeline.report.charts.theme import INK, PALETTE


def lands_chart(rows: Sequence[Mapping[str, Any]], lands: str, gain: str) -> alt.VConcatChart:
    """Draw rows that have lands, screw and flood, and the gain with its low, high and fitted values."""
    base = alt.Chart(alt.InlineData(values=list(rows)), width=360, height=170)
    base = base.encode(x=alt.X("lands:O", title=lands.capitalize(), axis=alt.Axis(labelAngle=0)))
    gains = alt.layer(
        base.mark_line(color=PALETTE[0], opacity=0.4).encode(y=alt.Y("fitted:Q", title=gain.capitalize())),
        base.mark_rule(color=INK).encode(y="low:Q", y2="high:Q"),
        base.mark_circle(color=PALETTE[0], opacity=1, size=70).encode(y="gain:Q"),
    )
    mishaps = (
        base.transform_fold(["screw", "flood"], as_=["mishap", "chance"])
        .mark_line(point=True)
        .encode(
            y=alt.Y("chance:Q", title="Chance", axis=alt.Axis(format="%")),
            color=alt.Color("mishap:N", title=None, scale=alt.Scale(range=list(PALETTE[1:3]))),
        )
    )
    return alt.VConcatChart(vconcat=[gains, mishaps], config=CONFIG)
