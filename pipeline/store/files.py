"""Files that are whole or absent, and damage that is noticed."""

import os
from pathlib import Path
from uuid import uuid4

import pyarrow as pa
import pyarrow.parquet as pq

from pipeline.errors import InputError, RunError

# No Parquet reader takes this for data: it starts with a dot and does not end in .parquet.
UNFINISHED = ".deckodds-*.tmp"


class DamagedFileError(InputError):
    def __init__(self, path: Path, cause: str) -> None:
        super().__init__(f"{path}: is damaged ({cause}). Run the sweep again: it sets the file aside and recomputes.")
        self.cause = cause


def results_folder(name: str | Path) -> Path:
    """With ~ expanded, as no shell does it in --out=~/odds, and refused where polars could not read it back."""
    folder = Path(os.path.expanduser(name))  # noqa: PTH111 - Path.expanduser raises on a name such as ~draft
    refuse_undecoded(str(folder.absolute()), "Rename it, or use another folder.")
    return folder


def refuse_undecoded(name: str, remedy: str) -> None:
    """A file's name may be any bytes, but Parquet and polars take only UTF-8."""
    if (shown := name.encode(errors="replace").decode()) != name:
        raise InputError(f"{shown}: has a character that is not UTF-8, shown here as ?. {remedy}")


def write_whole(path: Path, content: bytes) -> None:
    """Write by rename, so that no reader and no crash ever sees half a file."""
    unfinished = path.with_name(UNFINISHED.replace("*", uuid4().hex))
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with unfinished.open("wb") as file:
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
            unfinished.replace(path)
        finally:
            unfinished.unlink(missing_ok=True)
    except OSError as error:
        raise RunError(
            f"{path}: cannot be written ({error.strerror}). What was saved before is whole. "
            "Free some space or mend the folder, then run the same command again."
        ) from None


def write_table(path: Path, table: pa.Table) -> None:
    buffer = pa.BufferOutputStream()
    pq.write_table(table, buffer, compression="zstd", write_page_checksum=True)
    write_whole(path, buffer.getvalue().to_pybytes())


def read_table(path: Path, schema: pa.Schema) -> pa.Table:
    """The whole file, checked against its checksums and its columns."""
    # Read apart from parsing, so that a file that we may not open is never taken for a damaged one.
    content = pa.BufferReader(path.read_bytes())
    try:
        file = pq.ParquetFile(content, page_checksum_verification=True)
        table = file.read(use_threads=False)
        if table.schema.names != schema.names:
            raise DamagedFileError(path, f"its columns are not {', '.join(schema.names)}")
        if table.num_rows != file.metadata.num_rows or any(column.null_count for column in table.columns):
            raise DamagedFileError(path, "values are missing")
        return table.cast(schema).replace_schema_metadata(table.schema.metadata)
    except (pa.ArrowException, OSError, UnicodeError):
        raise DamagedFileError(path, "it is not whole Parquet, or fails its checksum") from None
