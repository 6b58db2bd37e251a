"""The table of costs in a terminal of 120 columns."""

import textwrap
from collections.abc import Iterator

from pipeline.answers.costs import CostTable
from pipeline.answers.costs.assumed import assumed_by
from pipeline.answers.costs.figure import SIMULATED, is_simulated
from pipeline.answers.costs.sheets import NOTHING, Curve, Grid, Listing, sheets_of
from pipeline.cli.question_options import print_sentences
from pipeline.cli.tables import print_table, printable

WIDTH = 120

_MARK = "*"
_LEAST_FOR_WORDS = 24
_MOST_WITH_DECIMALS = 14  # columns


def print_costs(table: CostTable) -> None:
    print_sentences(assumed_by(table))
    for sheet in sheets_of(table):
        if isinstance(sheet, Grid):
            _print_grid(sheet)
        else:
            _print_listing(sheet)


def _print_listing(listing: Listing) -> None:
    print(f"\n{listing.title}")
    if not listing.ends_in_words:
        print_table(listing.header, listing.rows)
        return
    lines = [listing.header, *listing.rows]
    first, *widths, _ = (max(map(len, column)) for column in zip(*lines, strict=True))
    for name, *figures, words in lines:
        lead = "  ".join([name.ljust(first), *map(str.rjust, figures, widths), ""])
        indent = min(len(lead), WIDTH - _LEAST_FOR_WORDS)
        wrapped = textwrap.wrap(printable(words), WIDTH - indent, break_on_hyphens=False)
        # Where the figures leave too little room, the words start on the next line.
        pieces = [lead.rstrip(), *wrapped] if len(lead) > indent else [lead + "".join(wrapped[:1]), *wrapped[1:]]
        print(("\n" + " " * indent).join(pieces).rstrip())


def _print_grid(grid: Grid) -> None:
    print(f"\n{grid.title} (%{f'; {_MARK} is {grid.mark}' if grid.mark else ''})")
    columns = grid.columns
    decimals = int(len(columns) <= _MOST_WITH_DECIMALS)
    rows = [(grid.axis, [f"{column} " for column in columns])]
    rows += [row for curve in grid.curves for row in _rows(curve, columns, decimals)]
    cell = 5 + 2 * decimals
    room = min(max(len(name) for name, _ in rows), WIDTH - cell * len(columns))
    for name, cells in rows:
        # A name too long for its column has a line of its own.
        lead = name.ljust(room) if len(name) <= room else f"{name}\n{' ' * room}"
        print((lead + "".join(each.rjust(cell) for each in cells)).rstrip())


def _rows(curve: Curve, columns: list[int], decimals: int) -> Iterator[tuple[str, list[str]]]:
    """The odds; if simulated, also a row for each end of their intervals."""
    names = [SIMULATED + curve.name, "  low", "  high"] if is_simulated(curve.series) else [curve.name]
    digits = {column: figure.digits(decimals) for column, figure in curve.series.items()}
    for row, name in enumerate(names):
        marks = [_MARK if column == curve.on_curve and not row else " " for column in columns]
        figures = [digits[column][row] if column in digits else NOTHING for column in columns]
        yield name, [figure + mark for figure, mark in zip(figures, marks, strict=True)]
