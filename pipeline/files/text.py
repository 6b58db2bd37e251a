"""Text as people's programs save it."""

import codecs
from pathlib import Path

from pipeline.errors import InputError

MOST_BYTES = 1_000_000

_MARKS = [(codecs.BOM_UTF8, "utf-8-sig"), (codecs.BOM_UTF16_LE, "utf-16"), (codecs.BOM_UTF16_BE, "utf-16")]


def read_text(path: Path, most_bytes: int = MOST_BYTES) -> str:
    try:
        with path.open("rb") as file:
            raw = file.read(most_bytes + 1)
    except OSError as error:
        raise InputError(f"{path}: cannot be read ({error.strerror}). Check the path.") from None
    if len(raw) > most_bytes:
        raise InputError(f"{path}: is over the limit of {most_bytes:,} bytes. Check that it is the right file.")
    return decode(raw, str(path))


def decode(raw: bytes, place: str) -> str:
    """UTF-8, UTF-16 or Windows-1252, with every line ending as a newline."""
    marked = [encoding for mark, encoding in _MARKS if raw.startswith(mark)]
    for encoding in marked or ["utf-8", "cp1252"]:
        try:
            text = raw.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            return text.replace("\r\n", "\n").replace("\r", "\n")
    raise InputError(f"{place}: is not a text file. Save it as UTF-8 text.")
