"""The base class of results, and helpers for their JSON and HTML."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from html import escape
from pathlib import Path
from typing import TYPE_CHECKING, Any

from pipeline.answers.figures import Table, counted
from pipeline.arguments import name_or_path
from pipeline.errors import InputError
from pipeline.notes import Note

if TYPE_CHECKING:
    import polars

    from pipeline.answers.unread import Unread

__all__ = ["Result", "Table", "counted", "page_path", "unread_content", "without_none"]


class Result(ABC):
    """A frozen answer, with its `assumptions` and the `notes` that were made while it was worked out."""

    assumptions: tuple[str, ...]
    notes: tuple[Note, ...]

    @property
    def warnings(self) -> tuple[str, ...]:
        return tuple(note.text for note in self.notes if note.level == "warning")

    def to_dict(self) -> dict[str, Any]:
        """Return the result as plain data, with the keys of the command's JSON."""
        said = {"assumptions": [*self.assumptions], "warnings": [*self.warnings]}
        return said | {"notes": [note.to_dict() for note in self.notes]} | self._content()

    def to_polars(self) -> "polars.DataFrame":
        """Return the figures as a polars DataFrame in long form."""
        import polars

        return polars.DataFrame(list(self._rows()), infer_schema_length=None)

    @abstractmethod
    def tables(self) -> Sequence[Table]:
        """Return the figures as tables of text, as the command prints them."""

    @abstractmethod
    def _content(self) -> dict[str, Any]: ...

    @abstractmethod
    def _rows(self) -> Iterable[dict[str, Any]]: ...

    def _lead(self) -> Sequence[str]:
        """Return the sentences that come before the tables."""
        return ()

    @property
    def headline(self) -> tuple[str, ...]:
        """The sentences that come before the tables."""
        return tuple(self._lead())

    def _repr_html_(self) -> str:
        """Return the HTML that a notebook shows when the result ends a cell."""
        lead = [*self._lead(), *(f"Warning: {warning}" for warning in self.warnings)]
        return "".join([_paragraph(lead), *map(_html, self.tables()), _paragraph(self.assumptions)])


def page_path(name: Any) -> Path:
    """Return the path for an HTML page. Requiring its ending keeps a slip from overwriting, say, the deck's file."""
    path = Path(name_or_path(name, "html"))
    if path.suffix.lower() not in (".html", ".htm") or path.is_dir():
        raise InputError("is not the name of a page.", "Name a file that ends in .html.", field="html", place=str(path))
    return path


def without_none(**values: Any) -> dict[str, Any]:
    return {key: value for key, value in values.items() if value is not None}


def unread_content(unread: "Unread | None") -> dict[str, Any]:
    """Return the key `unread`, which only a played answer has."""
    return {} if unread is None else {"unread": unread.content()}


def _html(table: Table) -> str:
    def row(cells: Sequence[str], tag: str) -> str:
        words = [*range(table.left), *([len(cells) - 1] if table.ends_in_words else [])]
        sides = ["left" if column in words else "right" for column in range(len(cells))]
        cells = [f'<{tag} style="text-align:{s}">{escape(c)}</{tag}>' for c, s in zip(cells, sides, strict=True)]
        return f"<tr>{''.join(cells)}</tr>"

    head, body = row(table.header, "th"), "".join(row(cells, "td") for cells in table.rows)
    footnotes = _paragraph([note if isinstance(note, str) else note.text for note in table.footnotes])
    return (
        f"<table><caption>{escape(table.title)}</caption><thead>{head}</thead><tbody>{body}</tbody></table>{footnotes}"
    )


def _paragraph(sentences: Sequence[str]) -> str:
    return f"<p><small>{'<br>'.join(map(escape, sentences))}</small></p>" if sentences else ""
