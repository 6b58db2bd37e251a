"""When two spellings are the same name."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

NOTE = "note: "  # A created card whose name starts so only records a fact, and sample games leave it out.

_STRAIGHT = str.maketrans("‘’ʼ“”", "'''\"\"")


@lru_cache(maxsize=4096)
def fold(name: str) -> str:
    """The form in which names and tags are compared: case, spacing, Unicode form and curly quotes do not count."""
    caseless = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", name).casefold())
    return " ".join(caseless.translate(_STRAIGHT).split())


def name_key(name: str) -> str:
    """Exports drop accents, and join faces with one, two or three slashes."""
    key = fold(name)
    if not key.isascii():
        key = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", key)).replace("æ", "ae")
    return re.sub(" ?/+ ?", "/", key) if "/" in key else key


def names_with(part: str, names: Iterable[str]) -> list[str]:
    """Return the names that hold this part, from the start of one of their words."""
    word = fold(part)
    return list(dict.fromkeys(name for name in names if word and f" {word}" in f" {fold(name)}"))


def names_with_words(part: str, names: Iterable[str]) -> list[str]:
    """Return the names that hold these whole words. A forgotten tag "ramp" must not pass for "Rampant Growth"."""
    words = re.compile(rf"(?<!\S){re.escape(fold(part))}(?!\w)")
    return [name for name in names_with(part, names) if words.search(fold(name))]


def quote(name: str) -> str:
    """A name or tag as a rule writes it."""
    return '"' + name.replace("\\", "\\\\").replace('"', '\\"') + '"'


def parse_tags(text: str) -> frozenset[str]:
    return frozenset(filter(None, (fold(tag).rstrip(".") for tag in re.split(r"[,;|]", text))))
