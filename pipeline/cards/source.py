"""What the user names as a deck: a name, a file, a deck code, standard input or pasted text."""

import os
import re
import sys
from dataclasses import dataclass
from pathlib import Path

from pipeline.cards.lists.detect import is_code
from pipeline.errors import InputError
from pipeline.files.catalog import YAML_SUFFIXES, find, named_files
from pipeline.files.text import MOST_BYTES, decode, read_text

_DECK_FILE = re.compile(
    r"""^ *(?:(?:cards|list|tags|blank_copies|set_aside):(?:\s|$)|size: *[0-9]|\{\s*(?:$|["']?\w+["']?\s*:))""", re.M
)


@dataclass(frozen=True)
class Source:
    text: str
    name: str
    place: str
    path: Path | None = None

    @property
    def is_deck_file(self) -> bool:
        """By its keys where the suffix does not tell."""
        suffix = self.path.suffix.lower() if self.path else ""
        return suffix in (*YAML_SUFFIXES, ".json") or bool(_DECK_FILE.search(self.text))


def open_source(source: str | Path, config_dir: Path | None) -> Source:
    if source == "-":
        return Source(_standard_input(), "the deck", "standard input")
    if isinstance(source, str) and _is_pasted(source) and source not in named_files("deck", config_dir):
        return _pasted(source, "the deck")
    return _file(find("deck", source, config_dir))


def open_list(value: str, beside: Source) -> Source:
    """What a deck file's key `list` names: a path from that file's folder, a deck code, or the list itself."""
    place = f"{beside.place}, list"
    path = (beside.path.parent if beside.path else Path()) / os.path.expanduser(value)  # noqa: PTH111
    if os.path.isfile(path):  # noqa: PTH113 - Path.is_file raises for an over-long name
        listed = _file(path)
    elif _is_pasted(value):
        listed = _pasted(value, place)
    else:
        raise InputError(f"{place}: there is no file {str(path)[:300]}. Give the path from the deck file's folder.")
    if listed.is_deck_file:
        raise InputError(f"{place}: {listed.place} is a deck file. Name a list as a game exports it.")
    return listed


def _is_pasted(text: str) -> bool:
    return "\n" in text or "\r" in text or (is_code(text) and not os.path.exists(text))  # noqa: PTH110


def _pasted(text: str, place: str) -> Source:
    return Source(decode(text.encode(errors="replace"), place), "the deck", place)


def _file(path: Path) -> Source:
    return Source(read_text(path), path.stem, str(path), path)


def _standard_input() -> str:
    stream = getattr(sys.stdin, "buffer", sys.stdin)  # a notebook's has no bytes under it
    raw = stream.read(MOST_BYTES + 1) if stream else b""
    if len(raw) > MOST_BYTES:
        raise InputError(f"standard input: is over the limit of {MOST_BYTES:,} bytes. Check that it is a deck.")
    return decode(raw if isinstance(raw, bytes) else raw.encode(), "standard input")
