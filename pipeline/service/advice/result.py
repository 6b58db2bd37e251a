"""What `advise` returns: the advice for each seat."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any

from pipeline.answers.aims import Aim
from pipeline.answers.figures import Table
from pipeline.answers.naming import joined, quoted
from pipeline.answers.unread import Unread
from pipeline.notes import Note
from pipeline.service.advice.seat import SeatAdvice
from pipeline.service.result import Result, unread_content

if TYPE_CHECKING:
    import altair


@dataclass(frozen=True)
class Advice(Result):
    results: tuple[SeatAdvice, ...]
    assumptions: tuple[str, ...]
    notes: tuple[Note, ...] = ()
    unread: Unread | None = None  # None without play
    aim: Aim | None = None
    hand: tuple[str, ...] = ()
    unread_in_hand: tuple[str, ...] = ()
    unseen_in_hand: tuple[str, ...] = ()  # the cards that act on an opponent, and that the advice would give up

    @property
    def has_verdict(self) -> bool:
        return any(each.headline for each in self.results)

    def tables(self) -> list[Table]:
        tables = [table for result in self._distinct for table in result.tables()]
        return tables + (self.unread.tables() if self.unread and not self.has_verdict else [])

    def chart(self) -> "altair.TopLevelMixin":
        """Chart the choices for a hand, or the mulligans that a guide compares."""
        import polars as pl

        from pipeline.report.charts.answers import choices_chart

        figure = "probability" if self.results[0].scale.unit == "chance" else "total"
        rows = [(f"{each.seat} seat", *choice) for each in self.results for choice in each.choices.items()]
        schema = {"series": pl.String, "choice": pl.String, figure: pl.Float64}
        return choices_chart(pl.DataFrame(rows, schema, orient="row"))

    @property
    def _distinct(self) -> list[SeatAdvice]:
        """The results, or one for both seats where a verdict and all its figures are the same."""
        first, *others = self.results
        if self.has_verdict and others and all(replace(each, seat=first.seat) == first for each in others):
            return [replace(first, label="Either seat")]
        return [*self.results]

    def _lead(self) -> list[str]:
        said = {f"{each.seat.capitalize()} seat. {each.headline}": each.headline for each in self.results}
        lead = [*said] if len({*said.values()}) > 1 else [*filter(None, {*said.values()})]
        if names := [*map(quoted, self.unseen_in_hand)]:
            lead.append(f"A goldfish cannot see all the worth of {joined(names)}, so mind the matchup.")
        if names := [*map(quoted, self.unread_in_hand)]:
            return [*lead, f"Not read in full, so the hand may be worth more or less: {joined(names)}."]
        return lead + (self.unread.headline("figures") if self.unread and not (self.hand and self.aim) else [])

    def _content(self) -> dict[str, Any]:
        content = {"results": [result.content() for result in self.results]} | unread_content(self.unread)
        of_hand = {"hand": [*self.hand], "unread_in_hand": [*self.unread_in_hand]} if self.hand else {}
        return content | of_hand | ({"aim": self.aim.content()} if self.aim else {})

    def _rows(self) -> Iterator[dict[str, Any]]:
        return ({"seat": result.seat} | row for result in self.results for row in result.rows())
