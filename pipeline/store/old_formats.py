"""What it takes to open results that earlier releases stored.

Formats 1 to 3 lack some columns of scenarios.parquet. Release 0.1.0 also wrote no digests and no mark of the grid, so
readers check those only where they find them.
"""

import json
import shlex
from typing import Any

import pyarrow as pa

from pipeline.arguments import flag_of

# Each column that a later format added: that format, and the value that the column has in an earlier grid.
_ADDED: dict[str, tuple[int, Any]] = {
    "play": (2, ""),
    "is_measure": (2, False),
    "must_last": (3, False),
    "pilots": (4, 0),
    "source": (4, ""),
    "unread": (4, []),
    "lacks": (4, []),
    "share_read": (4, None),
}
DEFAULTS = {name: value for name, (_, value) in _ADDED.items()}


def without(schema: pa.Schema, *names: str) -> pa.Schema:
    return pa.schema([field for field in schema if field.name not in names])


def earlier_schemas(schema: pa.Schema) -> list[pa.Schema]:
    """Return the schema as formats 3, 2 and 1 had it."""
    return [without(schema, *(name for name, (added, _) in _ADDED.items() if added > old)) for old in (3, 2, 1)]


def upgraded(table: pa.Table, schema: pa.Schema) -> pa.Table:
    """Return the table with all the columns of today's schema."""
    for column in schema:
        if column.name not in table.column_names:
            values = [DEFAULTS[column.name]] * len(table)
            if column.name == "pilots":  # each scenario with auto had one
                values = [
                    int('"pilot":' in text and "pilot" in json.loads(text)) for text in table["definition"].to_pylist()
                ]
            table = table.append_column(column, pa.array(values, column.type))
    return table


def check_without_digest(table: pa.Table) -> None:
    """Raise an ArrowException if a table from a file with no digest is malformed."""
    table.validate(full=True)  # not against the footer's statistics: pyarrow aborts on damaged ones


def arguments_in(command: str) -> dict[str, Any]:
    """Return a sweep's arguments from its command, which is all that a manifest of release 0.1.0 has."""
    arguments: dict[str, Any] = {"overrides": []}
    names = {flag_of(name): name for name in ("config_dir", "cards", "out")}
    for word in shlex.split(command)[2:]:
        flag, _, value = word.partition("=")
        if flag in names:
            arguments[names[flag]] = value
        else:
            arguments["overrides"].append(word)
    return arguments
