"""Write Parquet files that carry their own checksum, and verify them on reading."""

import hashlib
import os
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq

from pipeline.atomic import write_whole
from pipeline.errors import InputError
from pipeline.store.old_formats import check_without_digest

# The footer holds the SHA-256 of the whole file, taken while its own digits are zeros. So it survives a new name.
_DIGEST_KEY = "digest"
_DIGEST_PREFIX = b"deckodds-sha256:"
_ZEROS = b"0" * 64

MAY_BE_NULL = {b"may_be_null": b"true"}  # as a field's metadata; in any other column a null is damage


class DamagedFileError(InputError):
    def __init__(self, path: Path, damage: str) -> None:
        remedy = "Run the sweep again: it sets the file aside and recomputes."
        super().__init__(f"is damaged ({damage}).", remedy, place=str(path))
        self.damage = damage


def results_folder(name: str | Path) -> Path:
    """Return the folder with ~ expanded, as no shell does that after an =. Refuse a name that polars cannot use."""
    folder = Path(os.path.expanduser(name))  # noqa: PTH111 - Path.expanduser raises on a name such as ~draft
    refuse_undecoded(str(folder.absolute()), "Rename it, or use another folder.")
    return folder


def refuse_undecoded(name: str, remedy: str) -> None:
    """Raise if a name is not UTF-8. A file's name may be any bytes, but Parquet and polars take only text."""
    if (shown := name.encode(errors="replace").decode()) != name:
        raise InputError("has a character that is not UTF-8, shown here as ?.", remedy, place=shown)


def write_table(path: Path, table: pa.Table) -> None:
    write_whole(path, as_parquet(table))


def as_parquet(table: pa.Table) -> bytes:
    buffer, counts = pa.BufferOutputStream(), [each.name for each in table.schema if each.type == pa.int64()]
    metadata: dict[bytes, bytes] = {}
    options: dict[str, object] = {"compression": "zstd", "write_page_checksum": True}
    if pa.types.is_dictionary(table.schema.types[0]):
        # This is a table of cells. Delta encoding takes a third of the room and half the time.
        # Arrow's schema is left out, so that readers get the ids as text and not as a dictionary.
        others = [name for name in table.schema.names if name not in counts]
        options |= {"use_dictionary": others, "column_encoding": dict.fromkeys(counts, "DELTA_BINARY_PACKED")}
        options |= {"write_statistics": False, "write_batch_size": 65_536, "store_schema": False}
        metadata = table.schema.metadata or {}
    with pq.ParquetWriter(buffer, table.schema, **options) as writer:
        writer.write_table(table)
        writer.add_key_value_metadata(metadata | {_DIGEST_KEY: _DIGEST_PREFIX + _ZEROS})
    content: bytes = buffer.getvalue().to_pybytes()
    head, _, tail = content.rpartition(_DIGEST_PREFIX + _ZEROS)
    return head + _DIGEST_PREFIX + hashlib.sha256(content).hexdigest().encode() + tail


def read_table(path: Path, *schemas: pa.Schema) -> pa.Table:
    """Read and verify a whole file. It must have the columns of one of the schemas."""
    return read_verified(path, *schemas)[0]


def read_verified(path: Path, *schemas: pa.Schema) -> tuple[pa.Table, bytes | None]:
    """Return the table, and also the file's bytes if it has a digest that vouches for every one of them."""
    content = path.read_bytes()  # apart from parsing, so that a file that we may not open is not called damaged
    head, has_digest, tail = content.rpartition(_DIGEST_PREFIX)
    digest, tail = tail[: len(_ZEROS)], tail[len(_ZEROS) :]
    if has_digest and hashlib.sha256(head + _DIGEST_PREFIX + _ZEROS + tail).hexdigest().encode() != digest:
        raise DamagedFileError(path, "it fails its checksum")
    try:
        file = pq.ParquetFile(pa.BufferReader(content), page_checksum_verification=True)
        table = file.read(use_threads=False)
        schema = next((each for each in schemas if each.names == table.schema.names), None)
        if schema is None:
            raise DamagedFileError(path, f"its columns are not {', '.join(schemas[0].names)}")
        has_nulls = any(table[field.name].null_count for field in schema if field.metadata != MAY_BE_NULL)
        if has_nulls or table.num_rows != file.metadata.num_rows:
            raise DamagedFileError(path, "values are missing")
        if not has_digest:
            check_without_digest(table)
        return table.cast(schema).replace_schema_metadata(table.schema.metadata), content if has_digest else None
    except (pa.ArrowException, OSError, UnicodeError):
        raise DamagedFileError(path, "it is not whole Parquet, or fails its checksum") from None
