"""Decide when two spellings are the same name, and find names by a part of them."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

NOTE = "note: "  # A created card whose name starts so only records a fact, and sample games leave it out.

# One Piece parts the words of a name by dots and quotes too, as in Monkey.D.Garp and Eustass"Captain"Kid.
_WORD_START = r'(?<![^ ."])'
_STRAIGHT = str.maketrans("‘’ʼ“”", "'''\"\"")


@lru_cache(maxsize=4096)
def fold(name: str) -> str:
    """Return the form in which names and tags are compared.

    Case, spacing, Unicode form and curly quotes do not count.
    """
    caseless = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", name).casefold())
    return " ".join(caseless.translate(_STRAIGHT).split())


def name_key(name: str) -> str:
    """Return a looser form than `fold`, since exports drop accents and join faces with one, two or three slashes."""
    key = fold(name)
    if not key.isascii():
        key = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", key)).replace("æ", "ae")
    return re.sub(" ?/+ ?", "/", key) if "/" in key else key


def names_with(part: str, names: Iterable[str]) -> list[str]:
    """Return the names that hold this part, from the start of one of their words."""
    word = fold(part)
    start = re.compile(_WORD_START + re.escape(word))
    return list(dict.fromkeys(name for name in names if word and start.search(fold(name))))


def names_with_words(part: str, names: Iterable[str]) -> list[str]:
    """Return the names that hold these whole words. A forgotten tag "ramp" must not pass for "Rampant Growth"."""
    words = re.compile(rf"{_WORD_START}{re.escape(fold(part))}(?!\w)")
    return [name for name in names_with(part, names) if words.search(fold(name))]


def quote(name: str) -> str:
    """Return a name or tag as a rule writes it."""
    return '"' + name.replace("\\", "\\\\").replace('"', '\\"') + '"'


def parse_tags(text: str) -> frozenset[str]:
    return frozenset(filter(None, (fold(tag).rstrip(".") for tag in re.split(r"[,;|]", text))))
