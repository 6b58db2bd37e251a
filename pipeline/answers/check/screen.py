"""A check laid out for reading: each part's verdict, and then its tables."""

from collections.abc import Sequence
from typing import NamedTuple

from pipeline.answers.check import curve, lands, setup, speed, starters
from pipeline.answers.check.findings import Findings
from pipeline.answers.check.lines import Line, seat_headings, shown
from pipeline.answers.check.wording import assumed_in_play, roles_in_words
from pipeline.answers.figures import Table

_TITLES = {False: "With nothing played", True: "With the cards played"}
_WIDTH = 110
_LEAST_FOR_NAMES = 24


class Part(NamedTuple):
    verdict: Sequence[str]
    tables: Sequence[Table]


def parts_of(found: Findings, every_line: bool = False) -> list[Part]:
    """Return the part in which no card is played, and then the other."""
    dealt, played = (Part(_verdict(found, each), _tables(found, each, every_line)) for each in (False, True))
    return [dealt, played._replace(verdict=[*played.verdict, *found.unread.headline("played figures")])]


def land_tables(found: Findings) -> list[Table]:
    """Return the land table, with the grounds of its advice and its assumptions under it."""
    if not (scored := found.land_table):
        return []
    title = f"With more or fewer {found.subject.resources}, over both seats"
    said = scored.sentences[1:] + scored.assumptions
    return [table._replace(title=title, footnotes=[*table.footnotes, *said]) for table in scored.tables()]


def _verdict(found: Findings, played: bool) -> list[str]:
    """Return the verdict on the played lines, or on those in which nothing is played."""
    if played:
        advice = [found.land_table.advice] if found.land_table else []
        return [*speed.speed_verdict(found), *starters.searching_verdict(found), *advice]
    opening = (*setup.setup_verdict(found), *starters.starter_verdict(found), *lands.land_verdict(found))
    return [*opening, *(found.colours.verdict if found.colours.colours else ()), *curve.curve_verdict(found)]


def _tables(found: Findings, played: bool, every_line: bool) -> list[Table]:
    lines = [line for line in found.lines if line.played == played and (line.brief or every_line)]
    if not lines:
        return []
    table = _table(_TITLES[played], lines, every_line)
    if played:
        return [table._replace(footnotes=assumed_in_play(found)), *land_tables(found)] if every_line else [table]
    colours = found.colours.tables() if every_line or found.colours.colours[1:] else []  # the verdict has a lone colour
    return [table._replace(footnotes=list(roles_in_words(found))), *colours]


def _table(title: str, lines: Sequence[Line], every_name: bool) -> Table:
    sections = [line.section for line in lines]
    columns = {"": [name * (name != above) for name, above in zip(sections, ["", *sections], strict=False)]}
    columns[" "] = [line.label for line in lines]
    for seat, heading in seat_headings(lines[0]).items():
        columns[heading] = [shown(line.values[seat]) for line in lines]
    if named := any(line.cards for line in lines):
        room = _WIDTH - sum(max(map(len, [heading, *cells])) + 2 for heading, cells in columns.items())
        above = [(), *(line.cards for line in lines)]
        cards = [() if line.cards == before else line.cards for line, before in zip(lines, above, strict=False)]
        columns["  "] = ["; ".join(each) if every_name else _fitted(each, room) for each in cards]
    return Table.of(title, columns, ends_in_words=named, left=2)


def _fitted(names: Sequence[str], room: int) -> str:
    """Return as many of the names as fit, and at least one."""
    for most in range(len(names), 0, -1):
        said = "; ".join(names[:most]) + f" and {len(names) - most} more" * (most < len(names))
        if len(said) <= max(room, _LEAST_FOR_NAMES) or most == 1:
            return said
    return ""
