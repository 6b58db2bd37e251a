"""The base class of requests, and the helpers that turn a result into JSON for the page."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, ClassVar

from pipeline.app.messages import Message, Range
from pipeline.app.work import RequestWatch
from pipeline.service import InputError, Note
from pipeline.service.result import Result, Table

Json = dict[str, Any]


class Request(Message):
    is_quick: ClassVar[bool] = False  # A quick request never waits for a free slot.

    def answer(self, watch: RequestWatch, folder: Path) -> Json:
        """Return the answer to this request. `folder` is the user's data folder."""
        raise NotImplementedError


def ranges_of(vary: Sequence[Range]) -> dict[str, range]:
    ranges = {each.name: range(each.low, each.high + 1) for each in vary}
    if len(ranges) < len(vary) or not all(ranges.values()):
        raise InputError("A card varies twice, or from more copies to fewer.", "Give each one range.", field="vary")
    return ranges


def page_json(result: Result) -> dict[str, Any]:
    """Return the result's JSON, with its headline and its tables laid out as the command prints them."""
    return result.to_dict() | {"lead": [*result.headline], "tables": tables_json(result.tables())}


def tables_json(tables: Sequence[Table]) -> list[dict[str, Any]]:
    return [table._asdict() | {"footnotes": _footnotes(table)} for table in tables]


def _footnotes(table: Table) -> list[str]:
    """Return the table's footnotes as text, without those that only point to an HTML page."""
    kept = [note for note in table.footnotes if not (isinstance(note, Note) and "html" in note.options)]
    return [note if isinstance(note, str) else note.text for note in kept]
