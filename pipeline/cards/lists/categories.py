"""The groups that a player sorts cards into on a deck site: Archidekt's [Ramp] and Moxfield's #Ramp."""

import re
from collections.abc import Iterable

from pipeline.cards.lists.headings import is_a_zone
from pipeline.language.names import fold

_LABEL = re.compile(r"\^[^^]*\^")  # Archidekt's mark of ownership or price, with its colour
_BRACKETS = re.compile(r"\[([^\[\]]*)\]")
_HASH = re.compile(r" #!?(?=[^\s\d#])")
_SET = re.compile(r"[A-Z0-9]{2,6}|[a-z]{3}|[a-z]*[0-9]\w*|\w+[#:-]\w*[0-9]\S*|[A-Z0-9_]{2,8}[#:]\S+")
_PRINTING = re.compile(r"\([A-Za-z0-9]{2,6}\)")
_LONGEST = 60


def in_marks(marks: str) -> frozenset[str]:
    """Return the categories in what follows a card's name. A # that a space follows starts a remark."""
    marks, *hashed = _HASH.split(_LABEL.sub("", marks).partition(" # ")[0])
    may_be_a_set = not _PRINTING.search(marks)
    groups = [each for each in _BRACKETS.findall(marks) if not (may_be_a_set and _SET.fullmatch(each))]
    return named([*hashed, *(name for group in groups for name in group.split(","))])


def named(names: Iterable[object]) -> frozenset[str]:
    """Return names as tags, without settings such as {top}, and without those that name a zone."""
    words = (fold(re.sub(r"\{[^{}]*\}|\*\w\*", "", name)).lstrip("#!") for name in names if isinstance(name, str))
    return frozenset(word for word in words if 0 < len(word) <= _LONGEST and (word == "tokens" or not is_a_zone(word)))


def without_types(categories: frozenset[str], types: Iterable[str]) -> frozenset[str]:
    """Drop the categories that are card types.

    Sites sort by type by default, and a player may file any card as a land.
    """
    return categories - {word for each in types for word in (each, f"{each}s", re.sub("y$", "ies", each))}
