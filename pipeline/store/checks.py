"""The folder of a check of many decks. docs/check.md describes it for users.

Each deck's check and each pilot is one file, named by a hash of all that decides it and written by rename. So the
folder needs no lock, and a run that is stopped loses only the tasks that it had in hand.
"""

import json
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryFile
from typing import Any, NamedTuple
from urllib.parse import quote

import pyarrow as pa

from pipeline.answers.piloting.cache import as_bytes, from_bytes
from pipeline.engines.policy import Pilot
from pipeline.errors import InputError
from pipeline.notes import warn
from pipeline.store.files import DamagedFileError, read_table, write_table
from pipeline.store.layout import CHECKS, MANIFEST, RANKING

_TEXT, _COUNT, _NUMBER = pa.string(), pa.int64(), pa.float64()
_CHECK = pa.schema({"check_id": _TEXT, "answer": _TEXT, "summary": _TEXT, "page": _TEXT})
_PILOT = pa.schema({"key": _TEXT, "trained_on": _COUNT, "pilot": pa.binary()})
_FIGURE = {"value": _NUMBER, "low": _NUMBER, "high": _NUMBER}
_LINES = pa.schema(
    {"check_id": _TEXT, "section": _TEXT, "key": _TEXT, "label": _TEXT, "played": pa.bool_(), "turn": _COUNT}
    | {"seat": _TEXT, **_FIGURE}
)
_RANKING = pa.schema(
    {"deck": _TEXT, "ruleset": _TEXT, "check_id": _TEXT, "figure": _TEXT, **_FIGURE}
    | {"best_rank": _COUNT, "worst_rank": _COUNT}
)


class StoredCheck(NamedTuple):
    """A deck's finished check, each part of which is plain JSON data."""

    answer: dict[str, Any]  # as the check of that deck alone prints it
    summary: dict[str, Any]  # the figures that it is ranked by
    page: Any


class CheckFolder:
    def __init__(self, path: Path) -> None:
        self.path = path

    def make(self) -> None:
        """Create the folder, or raise if it cannot be written or holds a sweep of questions."""
        try:
            if (self.path / MANIFEST).exists():
                raise self._refusal("holds the results of a sweep.")
            (self.path / CHECKS).mkdir(parents=True, exist_ok=True)
            TemporaryFile(dir=self.path / CHECKS).close()
        except OSError as error:
            raise self._refusal(f"cannot be written ({error.strerror}).") from None

    def read_check(self, check_id: str, ruleset: str) -> StoredCheck | None:
        row = _read_row(self._file(CHECKS, ruleset, check_id), _CHECK)
        if row and self._file("lines", ruleset, check_id).exists():
            return StoredCheck(*(json.loads(row[part]) for part in StoredCheck._fields))
        return None

    def write_check(self, check_id: str, ruleset: str, check: StoredCheck) -> None:
        lines = [
            line | result | {"check_id": check_id, "value": result.get("probability", result.get("mean"))}
            for line in check.answer["lines"]
            for result in line["results"]
        ]
        write_table(self._file("lines", ruleset, check_id), pa.Table.from_pylist(lines, _LINES))
        row = {"check_id": check_id} | {part: json.dumps(content) for part, content in check._asdict().items()}
        write_table(self._file(CHECKS, ruleset, check_id), pa.Table.from_pylist([row], _CHECK))

    def read_pilot(self, key: str, ruleset: str) -> Pilot | None:
        row = _read_row(self._file("pilots", ruleset, key), _PILOT)
        return from_bytes(row["pilot"]) if row else None

    def write_pilot(self, key: str, ruleset: str, pilot: Pilot) -> None:
        row = {"key": key, "trained_on": pilot.games, "pilot": as_bytes(pilot)}
        write_table(self._file("pilots", ruleset, key), pa.Table.from_pylist([row], _PILOT))

    def write_ranking(self, rows: Iterable[Mapping[str, Any]]) -> None:
        """Replace the table of the latest run's decks, which is the only one that has their names."""
        write_table(self.path / RANKING, pa.Table.from_pylist(list(rows), _RANKING))

    def _refusal(self, cause: str) -> InputError:
        return InputError(cause, "Name another folder.", field="out", place=str(self.path), options=["out"])

    def _file(self, table: str, ruleset: str, name: str) -> Path:
        return self.path / table / f"ruleset={quote(ruleset, safe='')}" / f"{name}.parquet"


def _read_row(path: Path, schema: pa.Schema) -> dict[str, Any] | None:
    with suppress(FileNotFoundError):
        try:
            row: dict[str, Any] = read_table(path, schema).to_pylist()[0]
            return row
        except DamagedFileError as error:
            warn(f"{path} is damaged ({error.damage}), so what it held is worked out again.")
    return None
