"""What it takes to open results that earlier releases stored. Nothing here is used to write.

Format 1 lacks two columns of scenarios.parquet. Release 0.1.0 also wrote no digests and no mark of the grid, so readers
check those only where they find them.
"""

import pyarrow as pa

# The columns that format 2 added, with the value that they have in a grid of format 1.
_ADDED_IN_FORMAT_2 = {"play": "", "is_measure": False}


def format_1_schema(schema: pa.Schema) -> pa.Schema:
    return pa.schema([column for column in schema if column.name not in _ADDED_IN_FORMAT_2])


def upgraded(table: pa.Table, schema: pa.Schema) -> pa.Table:
    """Return the table with all the columns of today's schema."""
    for column in schema:
        if column.name not in table.column_names:
            table = table.append_column(column, pa.array([_ADDED_IN_FORMAT_2[column.name]] * len(table), column.type))
    return table


def check_without_digest(table: pa.Table) -> None:
    """Raise an ArrowException if a table from a file with no digest is malformed."""
    table.validate(full=True)  # not against the footer's statistics: pyarrow aborts on damaged ones
