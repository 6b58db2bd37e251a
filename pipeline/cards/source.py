"""What the user names as a deck: a name, a file, a deck code, standard input or pasted text."""

import os
import re
import sys
from collections.abc import Container
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from pipeline.cards import lists
from pipeline.errors import InputError
from pipeline.files.catalog import YAML_SUFFIXES, find, named_files
from pipeline.files.text import MOST_BYTES, decode, read_text, too_large, unfenced

# Sites put all that they know of each card into their JSON.
_MOST_EXPORT_BYTES = 10 * MOST_BYTES
_DECK_FILE = re.compile(
    r"^ *(?:(?:cards|list|tags|blank_copies|set_aside|starts_in_hand):(?:\s|$)|size: *[0-9]|commanders: *\["
    r"""|\{[ \t]*(?:$|["']?\w+["']?[ \t]*:))""",
    re.M,
)


@dataclass(frozen=True)
class DeckSource:
    text: str
    name: str
    place: str
    path: Path | None = None
    may_open_files: bool = True

    @cached_property
    def is_deck_file(self) -> bool:
        """Return whether this is a deckodds deck file, and not an exported list.

        Its keys tell where the suffix does not.
        """
        suffix = self.path.suffix.lower() if self.path else ""
        if suffix in YAML_SUFFIXES:
            return True
        if lists.is_export(unfenced(self.text)) or lists.is_xml(self.text):
            return False
        return suffix == ".json" or bool(_DECK_FILE.search(self.text))


def open_source(source: str | Path, config_dir: Path | None) -> DeckSource:
    try:
        if source == "-":
            return _within_limit(DeckSource(_standard_input(), "the deck", "standard input"))
        if isinstance(source, str) and is_pasted(source, named_files("deck", config_dir)):
            return _pasted(source, "the deck")
        return _file(find("deck", source, config_dir))
    except InputError as error:
        raise error.within(field="deck") from None


def text_source(text: str | bytes, name: str = "the deck") -> DeckSource:
    """Return a deck from its text alone, as a page sends it. Nothing in it is a path, so it can open no file."""
    try:
        return _pasted(text, name, name=name, may_open_files=False)
    except InputError as error:
        raise error.within(field="deck") from None


def open_list(value: str, beside: DeckSource) -> DeckSource:
    """Open what a deck file's key `list` names: a path from that file's folder, a deck code, or the list itself."""
    place = f"{beside.place}, list"
    path = (beside.path.parent if beside.path else Path()) / os.path.expanduser(value)  # noqa: PTH111
    if beside.may_open_files and os.path.isfile(path):  # noqa: PTH113 - Path.is_file raises for an over-long name
        listed = _file(path)
    elif "\n" in value or "\r" in value or lists.is_code(value):
        listed = _pasted(value, place, may_open_files=beside.may_open_files)
    elif beside.may_open_files:
        remedy = "Give the path from the deck file's folder."
        raise InputError(f"there is no file {str(path)[:300]}.", remedy, field="deck", place=place)
    else:
        remedy = 'Put the list itself on the lines after "list: |".'
        raise InputError("a pasted deck cannot name a file.", remedy, field="deck", place=place)
    if listed.is_deck_file:
        remedy = "Name a list as a game exports it."
        raise InputError(f"{listed.place} is a deck file.", remedy, field="deck", place=place)
    return listed


def is_pasted(text: str, named: Container[str]) -> bool:
    """Return whether this is a list or a deck code itself, and neither a path nor one of the named decks."""
    if text in named:
        return False
    return "\n" in text or "\r" in text or (not os.path.exists(text) and lists.is_code(text))  # noqa: PTH110


def _pasted(text: str | bytes, place: str, *, name: str = "the deck", may_open_files: bool = True) -> DeckSource:
    if len(text) > _MOST_EXPORT_BYTES:
        raise too_large(place, _MOST_EXPORT_BYTES)
    raw = text if isinstance(text, bytes) else text.encode(errors="replace")
    return _within_limit(DeckSource(decode(raw, place), name, place, None, may_open_files))


def _file(path: Path) -> DeckSource:
    return _within_limit(DeckSource(read_text(path, _MOST_EXPORT_BYTES), path.stem, str(path), path))


def _standard_input() -> str:
    stream = getattr(sys.stdin, "buffer", sys.stdin)  # a notebook's has no bytes under it
    raw = stream.read(_MOST_EXPORT_BYTES + 1) if stream else b""
    if len(raw) > _MOST_EXPORT_BYTES:
        raise too_large("standard input", _MOST_EXPORT_BYTES)
    return decode(raw if isinstance(raw, bytes) else raw.encode(), "standard input")


def _within_limit(source: DeckSource) -> DeckSource:
    if len(source.text) > MOST_BYTES and not lists.is_export(source.text):
        raise too_large(source.place, MOST_BYTES)
    return source
