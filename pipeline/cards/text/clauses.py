"""Small helpers that the readers of several games share: numbers in words, selectors, and judging a reading."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace

from pipeline.cards.data.record import Record
from pipeline.cards.reading import CardText, Reading
from pipeline.language.build import TRUE, all_of, any_of
from pipeline.language.nodes import Node
from pipeline.language.steps import Flag

# Tags that are worked out from a record where an effect quotes them, such as "level 4 or less".
Traits = Mapping[str, Callable[[re.Match[str], Record], bool]]

# This selects every card. None cannot, since it stands for words that are not understood.
ANY_CARD = TRUE

NUMBER_WORDS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")


def number(word: str) -> int:
    """Return the number that digits or a word stand for. Any other word, such as "a" or "another", means 1."""
    word = word.lower()
    return int(word) if word.isdecimal() else NUMBER_WORDS.index(word) if word in NUMBER_WORDS else 1


def either(selectors: Iterable[str | Node | None]) -> Node | None:
    """Return a selector for the cards that match any of these, or None if one of them was not understood."""
    parts = list(selectors)
    known = [part for part in parts if part is not None]
    if not known or len(known) < len(parts):
        return None
    return ANY_CARD if ANY_CARD in known else any_of(known)


def having(traits: Iterable[str | Node | None]) -> Node:
    """Return a selector for the cards that have each trait that is given."""
    return all_of(trait for trait in traits if trait and trait != ANY_CARD) or ANY_CARD


def may_if(said: object) -> tuple[Flag, ...]:
    """Return the flags of a step whose text may have said "you may" or "up to"."""
    return ("may",) if said else ()


def within(value: object, bound: str, side: str) -> bool:
    """Return whether a figure is the bound "or less", or "or more". One that is missing or is "?" is neither."""
    if not str(value).isdecimal():
        return False
    return int(str(value)) <= int(bound) if side == "less" else int(str(value)) >= int(bound)


def judged(text: CardText, unread: Iterable[str] = (), *, read: bool = False) -> CardText:
    """Return the text marked as whole, part, none or plain, by what was understood and what was not."""
    left = (*text.unread, *unread)
    read = read or bool(text.effects)
    reading: Reading = ("part" if left else "whole") if read else ("none" if left else "plain")
    return replace(text, unread=left, reading=reading)
