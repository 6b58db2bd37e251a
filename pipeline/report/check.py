"""A check as one page: the verdict, then each section's lines as bars, beside its chart."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from pathlib import Path
from typing import Any, NamedTuple

import altair as alt
import polars as pl

from pipeline.answers.check import Findings
from pipeline.answers.check.lines import Line, Value, seat_headings, shown
from pipeline.answers.check.questions import COLOURS, CURVE
from pipeline.answers.check.wording import assumed_by, assumed_in_play, missing_from, verdict_of
from pipeline.answers.figures import Figure
from pipeline.atomic import write_whole
from pipeline.notes import Note
from pipeline.report.charts.answers import choices_chart, odds_chart, untitled, values_chart
from pipeline.report.charts.costs import HUES
from pipeline.report.page import render_page
from pipeline.rules.ruleset import Seat

_MOST_IN_ONE_COLUMN = 10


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
    columns: list[list[Line]]
    drawings: list[Drawing]
    folded: bool  # the played lines answer the same questions better


def write_check_page(found: Findings, notes: Sequence[Note], command: str, path: Path) -> None:
    dealt, played = (list(_sections(found.lines, played)) for played in (False, True))
    drawings = [drawing for section in dealt + played for drawing in section.drawings]
    assumptions, in_play = assumed_by(found), assumed_in_play(found)
    context = [*assumptions, *in_play]  # for a chart that is saved
    page = render_page(
        "check.html",
        {str(number): untitled(drawing.chart) for number, drawing in enumerate(drawings)},
        data=[
            {"chart": str(number), "title": each.title, "note": each.note, "height": 220, "context": context}
            for number, each in enumerate(drawings)
        ],
        found=found,
        verdict=list(verdict_of(found)),
        notes=dict.fromkeys(missing_from(found), "warning") | {note.text: note.level for note in notes},
        assumptions=assumptions,
        assumed_in_play=in_play,
        dealt=dealt,
        played=played,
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


def _sections(every: Sequence[Line], played: bool) -> Iterator[Section]:
    for title, members in groupby((line for line in every if line.played == played), lambda line: line.section):
        lines = list(members)
        drawings, half = list(_drawings(title, lines)), (len(lines) + 1) // 2
        columns = [lines] if drawings or len(lines) <= _MOST_IN_ONE_COLUMN else [lines[:half], lines[half:]]
        folded = title == CURVE and not played and any(line.played for line in every)
        yield Section(title, columns, drawings, folded)


def _drawings(title: str, lines: Sequence[Line]) -> Iterator[Drawing]:
    """Of the first seat; the table beside has both."""
    drawn = list({line.curve: line for line in lines if line.curve}.values())
    seat = "In either seat." if lines[0].is_either_seat else "Going first."
    for line in drawn:
        if chances := line.seats["first"].distribution:
            frame = pl.DataFrame({"value": list(chances), "probability": list(chances.values())})
            yield Drawing(f"How many {line.curve}", f"{seat} {title}, exact.", values_chart(frame, line.curve))
    curves = [line for line in drawn if line.question.measure is None and (line.brief or title != COLOURS)]
    if rows := [row for line in curves for row in _curve(line, "first")]:
        how = "A whisker is a 95% interval." if any(row["low"] is not None for row in rows) else "Exact."
        yield Drawing(f"{title}, by turn", f"{seat} {how}", odds_chart(pl.DataFrame(rows, infer_schema_length=None)))


def _curve(line: Line, seat: Seat) -> Iterator[dict[str, Any]]:
    about = {"series": line.curve, "colour": HUES.get("".join(line.cost.symbols[0])) if line.cost else None}
    for turn, figure in line.seats[seat].by_turn.items():
        assert isinstance(figure, Figure)
        low, high = figure.interval or (None, None)
        yield about | {"turn": turn, "probability": figure.probability, "low": low, "high": high}


def _cells(line: Line) -> list[Cell]:
    def odds(value: Value) -> float | None:
        return value.probability if isinstance(value, Figure) else None

    return [Cell(name, shown(line.values[seat]), odds(line.values[seat])) for seat, name in seat_headings(line).items()]
