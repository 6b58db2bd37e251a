"""A check as one page: the verdict, then each section's lines as bars, beside its chart."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from pathlib import Path
from typing import Any, NamedTuple

import altair as alt
import polars as pl

from pipeline.answers.check import Findings
from pipeline.answers.check.lines import Line, Value, seat_headings, shown
from pipeline.answers.check.wording import assumed_by, assumed_in_play, missing_from, verdict_of
from pipeline.answers.figures import Figure
from pipeline.notes import Note
from pipeline.report.charts.answers import choices_chart, odds_chart, values_chart
from pipeline.report.page import render_page
from pipeline.rules.ruleset import Seat
from pipeline.store.files import write_whole

_MOST_CURVES = 8


class Cell(NamedTuple):
    heading: str
    text: str
    odds: float | None


class Drawing(NamedTuple):
    title: str
    note: str
    chart: alt.LayerChart


class Section(NamedTuple):
    title: str
    lines: list[Line]
    drawings: list[Drawing]


def write_check_page(found: Findings, notes: Sequence[Note], command: str, path: Path) -> None:
    parts = {played: list(_sections([line for line in found.lines if line.played == played])) for played in (0, 1)}
    drawings = [drawing for part in parts.values() for section in part for drawing in section.drawings]
    assumptions, in_play = assumed_by(found), assumed_in_play(found)
    page = render_page(
        "check.html",
        {str(number): drawing.chart.properties(title=alt.Undefined) for number, drawing in enumerate(drawings)},
        data=[
            {"chart": str(number), "title": each.title, "note": each.note, "height": 220, "context": assumptions}
            for number, each in enumerate(drawings)
        ],
        found=found,
        verdict=list(verdict_of(found)),
        notes=dict.fromkeys(missing_from(found), "warning") | {note.text: note.level for note in notes},
        assumptions=assumptions,
        assumed_in_play=in_play,
        dealt=parts[0],
        played=parts[1],
        cells=_cells,
        command=command,
    )
    write_whole(path, page)


def lines_chart(lines: Sequence[Line]) -> alt.LayerChart:
    rows = [
        {"series": heading, "choice": line.label + ", played" * line.played, "probability": value.probability}
        for line in lines
        for seat, heading in seat_headings(line).items()
        if isinstance(value := line.values[seat], Figure)
    ]
    return choices_chart(pl.DataFrame(rows), "The odds of each line")


def _sections(lines: Sequence[Line]) -> Iterator[Section]:
    for title, members in groupby(lines, lambda line: line.section):
        each = list(members)
        yield Section(title, each, list(_drawings(title, each)))


def _drawings(title: str, lines: Sequence[Line]) -> Iterator[Drawing]:
    """Of the first seat; the table beside has both."""
    drawn = list({line.curve: line for line in lines if line.curve}.values())
    seat = "Going first." if len(lines[0].seats) > 1 else "In either seat."
    for line in drawn:
        if chances := line.seats["first"].distribution:
            frame = pl.DataFrame({"value": list(chances), "probability": list(chances.values())})
            yield Drawing(f"How many {line.curve}", f"{seat} {title}, exact.", values_chart(frame, line.curve))
    curves = [line for line in drawn if line.question.measure is None]
    if len(curves) > _MOST_CURVES:
        curves = [line for line in curves if line.brief]
    if rows := [row for line in curves for row in _curve(line, "first")]:
        how = "A whisker is a 95% interval." if any(row["low"] is not None for row in rows) else "Exact."
        yield Drawing(f"{title}, by turn", f"{seat} {how}", odds_chart(pl.DataFrame(rows, infer_schema_length=None)))


def _curve(line: Line, seat: Seat) -> Iterator[dict[str, Any]]:
    for turn, figure in line.seats[seat].by_turn.items():
        assert isinstance(figure, Figure)
        low, high = figure.interval or (None, None)
        yield {"series": line.curve, "turn": turn, "probability": figure.probability, "low": low, "high": high}


def _cells(line: Line) -> list[Cell]:
    def odds(value: Value) -> float | None:
        return value.probability if isinstance(value, Figure) else None

    return [Cell(name, shown(line.values[seat]), odds(line.values[seat])) for seat, name in seat_headings(line).items()]
