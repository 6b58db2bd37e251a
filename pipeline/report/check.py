"""A check as one page: the verdict, then each section's lines as bars, beside its chart."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from pathlib import Path
from typing import Any, NamedTuple

import altair as alt
import polars as pl

from pipeline.answers.check import Findings
from pipeline.answers.check.lines import Line, Value, number, seat_headings, shown
from pipeline.answers.check.screen import land_tables, parts_of
from pipeline.answers.check.wording import assumed_by, assumed_in_play, missing_from, proposals, roles_in_words
from pipeline.answers.figures import Figure, Mean, Table
from pipeline.answers.sources import ColourReport
from pipeline.atomic import write_whole
from pipeline.notes import Note
from pipeline.report.charts.answers import choices_chart, measure_chart, odds_chart, values_chart
from pipeline.report.charts.layers import spec_of
from pipeline.report.page import DeckPage, render_page, render_part

_MOST_IN_ONE_COLUMN = 10


class LineCell(NamedTuple):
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
    sheet: Table | None = None  # shown in place of lines


class Chapter(NamedTuple):
    title: str
    sections: list[Section]
    remarks: list[str]


def write_check_page(found: Findings, notes: Sequence[Note], command: str, path: Path) -> None:
    deck = deck_page(found, notes, command)
    data = {"charts": deck["charts"], "assumptions": deck["assumptions"]}
    write_whole(path, render_page("check.html", {}, data, deck=deck))


def deck_page(found: Findings, notes: Sequence[Note], command: str) -> DeckPage:
    """Return the check's HTML and charts, for a page of its own or for a place in the page of many decks."""
    change = [f'To change a proposal, give cards the tag "{role.word}".' for role in proposals(found)[:1]]
    dealt = [*_sections(found.lines, played=False), *_colours(found.colours)]
    lands = [Section(table.title, [], [], table) for table in land_tables(found)]
    chapters = [
        Chapter("With nothing played", dealt, [*roles_in_words(found), *change]),
        Chapter("With the cards played", [*_sections(found.lines, played=True), *lands], []),
    ]
    drawings = [drawing for chapter in chapters for section in chapter.sections for drawing in section.drawings]
    *general, of_figures = assumed_by(found)
    assumptions = [*general, *assumed_in_play(found), of_figures]
    html = render_part(
        "deck.html",
        verdict=[sentence for part in parts_of(found) for sentence in part.verdict],
        notes=dict.fromkeys(missing_from(found), "warning") | {note.text: note.level for note in notes},
        assumptions=assumptions,
        chapters=chapters,
        cells=_cells,
        command=command,
    )
    return DeckPage(
        title=f"Check of {found.deck.name}",
        lede=f"{found.deck.size} cards under {found.ruleset.name}." + f" {of_figures}" * bool(found.lines),
        html=html,
        charts=[{"title": each.title, "note": each.note, "spec": spec_of(each.chart)} for each in drawings],
        assumptions=assumptions,
    )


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
        yield Section(title, columns, drawings)


def _colours(report: ColourReport) -> Iterator[Section]:
    rows = [
        {"series": series, "choice": f"{colour.demand} on turn {colour.turn}", "probability": chance}
        for colour in report.colours
        for series, chance in (("there in", colour.chance), ("wanted in", colour.target))
    ]
    for table in report.tables():
        note = "The hardest demand for each colour. Going first, exact."
        yield Section(table.title, [], [Drawing("Colours", note, choices_chart(pl.DataFrame(rows)))], table)


def _drawings(title: str, lines: Sequence[Line]) -> Iterator[Drawing]:
    drawn = list({line.curve: line for line in lines if line.curve}.values())
    seat = "In either seat." if lines[0].is_either_seat else "Going first."
    for line in drawn:
        if line.question.measure and not line.played:
            chances = line.seats["first"].distribution
            frame = pl.DataFrame({"value": list(chances), "probability": list(chances.values())})
            yield Drawing(
                f"How many {line.curve}", f"{seat} In the first hand, exact.", values_chart(frame, line.curve)
            )
        elif line.question.measure:
            means = [row | {"value": row["probability"], "probability": 1.0} for row in _by_turn([line])]
            frame = pl.DataFrame(means).rename({"low": "mean_low", "high": "mean_high"})
            curves = measure_chart(frame).vconcat[0]
            assert isinstance(curves, alt.LayerChart)
            yield Drawing(f"{line.curve}, by turn", "The mean total so far.", curves)
    if goals := [line for line in drawn if line.question.goal]:
        rows = list(_by_turn(goals))
        how = "A whisker is a 95% interval." if any(row["low"] is not None for row in rows) else "Exact."
        note = f"{seat} {how}" if goals[1:] else how
        yield Drawing(f"{title}, by turn", note, odds_chart(pl.DataFrame(rows, infer_schema_length=None)))


def _by_turn(lines: Sequence[Line]) -> Iterator[dict[str, Any]]:
    """Yield a chart's points. A single line has a series for each seat, and several lines have only the first seat."""
    for line in lines:
        for seat, heading in list(seat_headings(line).items())[: 1 if lines[1:] else 2]:
            series = heading if len(line.seats) > 1 and not lines[1:] else line.curve
            for turn, value in line.seats[seat].by_turn.items():
                low, high = (value.low, value.high) if isinstance(value, Mean) else value.interval or (None, None)
                yield {"series": series, "turn": turn, "probability": number(value), "low": low, "high": high}


def _cells(line: Line) -> list[LineCell]:
    def odds(value: Value) -> float | None:
        return value.probability if isinstance(value, Figure) else None

    return [
        LineCell(name, shown(line.values[seat]), odds(line.values[seat])) for seat, name in seat_headings(line).items()
    ]
