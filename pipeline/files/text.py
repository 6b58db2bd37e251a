"""Text as people's programs save it."""

import codecs
import re
from pathlib import Path

from pipeline.errors import InputError

MOST_BYTES = 1_000_000

_MARKS = [(codecs.BOM_UTF8, "utf-8-sig"), (codecs.BOM_UTF16_LE, "utf-16"), (codecs.BOM_UTF16_BE, "utf-16")]
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")


def read_text(path: Path, most_bytes: int = MOST_BYTES) -> str:
    try:
        with path.open("rb") as file:
            raw = file.read(most_bytes + 1)
    except OSError as error:
        raise InputError(f"cannot be read ({error.strerror}).", "Check the path.", place=str(path)) from None
    if len(raw) > most_bytes:
        raise too_large(str(path), most_bytes)
    return decode(raw, str(path))


def too_large(place: str, most_bytes: int) -> InputError:
    return InputError(f"is over the limit of {most_bytes:,} bytes.", "Check that it is the right file.", place=place)


def decode(raw: bytes, place: str) -> str:
    """UTF-8, UTF-16 or Windows-1252, with every line ending as a newline."""
    if raw.startswith(_WORKBOOKS):
        raise InputError("is a workbook or an archive, not text.", "Save the sheet as CSV.", place=place)
    for encoding in _encodings(raw):
        try:
            text = raw.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            return text.replace("\r\n", "\n").replace("\r", "\n")
    raise InputError("is not a text file.", "Save it as UTF-8 text.", place=place)


def _encodings(raw: bytes) -> list[str]:
    if marked := [encoding for mark, encoding in _MARKS if raw.startswith(mark)]:
        return marked
    # UTF-16 without its mark shows by a zero in every other byte.
    for encoding, high_bytes in (("utf-16-le", raw[1:200:2]), ("utf-16-be", raw[0:200:2])):
        if high_bytes.count(0) > 0.8 * len(high_bytes):
            return [encoding]
    return ["utf-8", "cp1252"]


def unfenced(text: str) -> str:
    """Without the ``` lines that come along from a chat or a forum. Line numbers stay as they were."""
    return re.sub(r"(?m)^```\w* *$", "", text)
