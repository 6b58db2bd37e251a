"""The result of `odds`: the answers for every seat, list and goal that one call asked about."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING, Any

from pipeline.answers.aims import Aim
from pipeline.answers.figures import Table
from pipeline.answers.unread import Unread
from pipeline.notes import Note
from pipeline.service.odds.seat_answer import Measure, SeatAnswer, chart_of
from pipeline.service.odds.side_by_side import SideBySide
from pipeline.service.result import Result, page_path, unread_content, without_none

if TYPE_CHECKING:
    import altair


@dataclass(frozen=True)
class Answer(Result):
    """The result of `odds`. Its `results` are in order of seat, then of varied copies, then of goal or measure."""

    results: tuple[SeatAnswer[Any], ...]
    assumptions: tuple[str, ...]
    notes: tuple[Note, ...] = ()
    unread: Unread | None = None  # None without play
    aim: Aim | None = None  # if it stood in for a question

    def tables(self) -> list[Table]:
        return [*(table for seat in self.by_seat() for table in seat._seat_tables()), *self.unread_tables()]

    def unread_tables(self) -> list[Table]:
        return self.unread.tables() if self.unread else []

    def by_seat(self) -> list["Answer"]:
        """Return the answers of each seat. What was not read stays with the whole."""
        seats = groupby(self.results, key=lambda result: result.seat)
        return [Answer(tuple(results), self.assumptions, self.notes) for _, results in seats]

    def chart(self) -> "altair.LayerChart | altair.VConcatChart":
        """Return an Altair chart by turn, with a line for each result."""
        return chart_of(self.results)

    def write_html(self, path: str | Path) -> None:
        """Write a page that works offline, with the chart and the assumptions."""
        from pipeline.report.charts.answers import write_chart_page

        caveats = dict.fromkeys(caveat.text for result in self.results for caveat in result.caveats)
        write_chart_page(
            page_path(path),
            "How many, by turn" if isinstance(self.results[0], Measure) else "Odds by turn",
            [self.chart()],
            [*self.headline, *self.assumptions, *caveats, *self.warnings],
        )

    def _seat_tables(self) -> list[Table]:
        first, *others = self.results
        if not others and not first.copies:
            return list(first.tables())
        return [SideBySide(self.results).table()]

    def _lead(self) -> list[str]:
        is_one_each = len(self.results) == len(self.by_seat()) and not self.results[0].copies
        figures = [result.in_words() for result in self.results if result.has_headline and is_one_each]
        unread = self.unread.headline("figures" if self.results[1:] else "figure") if self.unread else ()
        return [*(self.aim.sentences if self.aim else ()), *figures, *unread]

    def _content(self) -> dict[str, Any]:
        aim = without_none(aim=self.aim and self.aim.content())
        return {"results": [result._content() for result in self.results]} | unread_content(self.unread) | aim

    def _rows(self) -> Iterator[dict[str, Any]]:
        return (row for result in self.results for row in result._rows())
