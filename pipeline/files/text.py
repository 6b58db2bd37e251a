"""Text as people's programs save it. This is the one place where a user's bytes become text."""

import re
from contextlib import suppress
from pathlib import Path

from pipeline.errors import InputError

MOST_BYTES = 1_000_000

# Among all the encodings that it knows, a detector takes a short list with one accent for some other one.
_ENCODINGS = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252")
# A terminal's colours and the end mark of DOS do not make a list a binary file, as chardet would have it.
_CONTROLS = bytes([7, 8, *range(14, 32)])
_CONTROLS_AS_SPACES = bytes.maketrans(_CONTROLS, b" " * len(_CONTROLS))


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
    """Return the text of UTF-8, UTF-16 or Windows-1252 bytes, with every line ending as a newline."""
    import chardet

    found = chardet.detect(raw.translate(_CONTROLS_AS_SPACES), include_encodings=_ENCODINGS, max_bytes=len(raw) + 1)
    with suppress(UnicodeDecodeError):
        if encoding := found["encoding"]:
            return raw.decode(encoding).replace("\r\n", "\n").replace("\r", "\n")
    raise InputError("is not a text file.", "Save it as UTF-8 text, or a workbook as CSV.", place=place)


def repair_mojibake(text: str) -> str:
    """Repair UTF-8 that some program took for another encoding, so that PokÃ©mon is Pokémon again."""
    import ftfy

    return ftfy.fix_encoding(text)


def unfenced(text: str) -> str:
    """Blank out the ``` lines that come along from a chat or a forum. Line numbers stay as they were."""
    return re.sub(r"(?m)^```\w* *$", "", text)
