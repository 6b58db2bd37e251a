"""What all requests share."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, ClassVar

from pipeline.app.messages import Message, Range
from pipeline.app.work import Job
from pipeline.service import InputError, Note
from pipeline.service.result import Result, Table

Json = dict[str, Any]


class Request(Message):
    is_quick: ClassVar[bool] = False  # a quick one never waits for its turn

    def answer(self, job: Job, folder: Path) -> Json:
        """Work the answer out. `folder` is the user's data folder."""
        raise NotImplementedError


def ranges_of(vary: Sequence[Range]) -> dict[str, range]:
    ranges = {each.name: range(each.low, each.high + 1) for each in vary}
    if len(ranges) < len(vary) or not all(ranges.values()):
        raise InputError("A card varies twice, or from more copies to fewer.", "Give each one range.", field="vary")
    return ranges


def drawn(result: Result) -> dict[str, Any]:
    """The command's JSON, with the figures also as the command writes them."""
    return result.to_dict() | {"lead": [*result.headline], "tables": drawn_tables(result.tables())}


def drawn_tables(tables: Sequence[Table]) -> list[dict[str, Any]]:
    return [table._asdict() | {"footnotes": _footnotes(table)} for table in tables]


def _footnotes(table: Table) -> list[str]:
    """But for those that only say which flag shows more."""
    kept = [note for note in table.footnotes if not (isinstance(note, Note) and "html" in note.options)]
    return [note if isinstance(note, str) else note.text for note in kept]
