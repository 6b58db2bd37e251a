"""CSV and TSV as spreadsheets save them: any delimiter, a title above the header, empty rows."""

import csv
import io
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from pipeline.errors import InputError, Position, listing
from pipeline.notes import inform

DELIMITERS = ",;\t|"
_MOST_TITLE_ROWS = 10
_END = "\uffff"


@dataclass(frozen=True)
class Row:
    place: str
    line: int
    cells: dict[str, str]  # by the meaning of the column
    others: dict[str, str] = field(default_factory=dict)  # by the title, in lower case

    def fault(self, cause: str, remedy: str) -> InputError:
        return _fault(cause, remedy, self.place, self.line)


def read_table(
    text: str, place: str, columns: Mapping[str, Sequence[str]], is_header: Callable[[set[str]], bool]
) -> list[Row] | None:
    """Return the rows under the header, or None if there is no header.

    `columns` maps each meaning to its titles, the best first.
    """
    lines = text.split("\n")
    filled = [number for number, line in enumerate(lines) if line.strip(DELIMITERS + ' "')]
    for number in filled[:_MOST_TITLE_ROWS]:
        for delimiter in DELIMITERS:
            titles = [_title(cell) for cell in _cells(lines[number], delimiter)]
            if is_header(set(meanings := _meanings(titles, columns))):
                above = [str(line + 1) for line in filled if line < number and not _is_remark(lines[line])]
                if above:
                    inform(f"{place}: read as a title, above the header: line {listing(above)}.")
                _check_titles(titles, meanings, place, number + 1)
                rows = split_rows("\n" * (number + 1) + "\n".join(lines[number + 1 :]), place, delimiter)
                return [row for line, cells in rows if (row := _row(place, line, cells, titles, meanings))]
    return None


def split_rows(text: str, place: str, delimiter: str) -> Iterator[tuple[int, list[str]]]:
    """Yield the line number and the cells of each row that holds anything."""
    # A quote that is never closed swallows every later row, and this mark with them.
    reader = csv.reader(io.StringIO(f"{text}\n{_END}"), delimiter=delimiter, skipinitialspace=True)
    start = 1
    try:
        for cells in reader:
            if cells == [_END]:
                return
            if cells and cells[-1].endswith(_END):
                raise csv.Error("a quote is not closed")
            if any(cell.strip() for cell in cells):
                yield start, [cell.strip() for cell in cells]
            start = reader.line_num + 1
    except csv.Error as error:
        raise _fault(f"is not valid CSV ({error}).", "Check its quotes.", place, start) from None


def _fault(cause: str, remedy: str, place: str, line: int) -> InputError:
    return InputError(cause, remedy, place=place, position=Position(line=line))


def _cells(line: str, delimiter: str) -> list[str]:
    return next(csv.reader([line[:10_000]], delimiter=delimiter, skipinitialspace=True), [])


def _title(cell: str) -> str:
    return " ".join(re.sub(r"[\W_]", " ", cell.casefold()).split()) or cell.strip()


def _is_remark(line: str) -> bool:
    return line.lower().lstrip(' "').startswith(("#", "sep="))


def _meanings(titles: list[str], columns: Mapping[str, Sequence[str]]) -> dict[str, int]:
    found = {meaning: [title for title in known if title in titles] for meaning, known in columns.items()}
    return {meaning: titles.index(best[0]) for meaning, best in found.items() if best}


def _check_titles(titles: list[str], meanings: dict[str, int], place: str, line: int) -> None:
    for column in meanings.values():
        if titles.count(titles[column]) > 1:
            raise _fault(f'two columns are headed "{titles[column]}".', "Keep one.", place, line)
    if unread := [title for column, title in enumerate(titles) if title and column not in meanings.values()]:
        inform(f"{place}, line {line}: these columns are not read: {listing(unread)}.")


def _row(place: str, line: int, cells: list[str], titles: list[str], meanings: dict[str, int]) -> Row | None:
    if [_title(cell) for cell in cells] == titles or (cells[0].startswith("#") and not any(cells[1:])):
        return None  # the header again, or a comment
    if len(cells) > 1 and all(re.fullmatch(":?-{3,}:?|", cell) for cell in cells):
        return None  # the rule under the header of a Markdown table
    if any(cells[len(titles) :]):
        raise _fault("has more cells than the header.", 'Put "quotes" around a value that holds a comma.', place, line)
    cells = cells + [""] * (len(titles) - len(cells))
    row = {meaning: cells[column] for meaning, column in meanings.items()}
    if any("\n" in cell for cell in row.values()):
        raise _fault("a cell runs over several lines.", "Check its quotes.", place, line)
    others = {title: cells[column] for column, title in enumerate(titles) if column not in meanings.values()}
    return Row(place, line, row, others)
