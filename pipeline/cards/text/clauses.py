"""What the games' readers share: an ability is read clause by clause, and only if every clause is known."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import cache

from pipeline.cards.data.record import Record
from pipeline.cards.reading import CardText, Reading

# A pattern, and its steps: a template for its groups, or a function. "" moves no card; None is not understood.
Clause = tuple[str, str | Callable[[re.Match[str]], str | None]]
# Tags that are worked out from a record where an effect quotes them, such as "level 4 or less".
Traits = Mapping[str, Callable[[re.Match[str], Record], bool]]

N = r"(?:\d{1,2}|an?|one|two|three|four|five|six|seven)"

_NUMBERS = {"a": 1, "an": 1, "another": 1, "one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6, "seven": 7}
_JOIN = re.compile(r"\.?$|\.\s*(?:then,? )?|,? (?:and )?then,? |,? and |, ", re.IGNORECASE)
_LONGEST = 2_000  # no real card comes near; the patterns are not meant for more


def number(word: str) -> int:
    return int(word) if word.isdecimal() else _NUMBERS[word.lower()]


def any_of(selectors: Iterable[str | None]) -> str | None:
    """None if any of them was not understood."""
    parts = list(dict.fromkeys(selectors))
    if None in parts or not parts:
        return None
    return " or ".join(f"({part})" if " and " in part and parts[1:] else part for part in parts if part)


def all_of(parts: Iterable[str | None]) -> str:
    given = [part for part in parts if part]
    return " and ".join(f"({part})" if _has_or(part) and given[1:] else part for part in given)


def step(verb: str, count: int | str, selector: str | None, more: str = "") -> str | None:
    """The selector "" is any card."""
    if selector is None:
        return None
    return f"{verb}({', '.join(filter(None, [str(count), selector, more]))})"


def look(seen: str, take: int | str, selector: str | None, rest: str = "under") -> str | None:
    only = selector and f"only={selector}"
    return step("look", f"{number(seen)}, take={take}", only, "" if rest == "under" else f'rest="{rest}"')


def steps_of(text: str, clauses: Sequence[Clause]) -> str | None:
    """None unless the whole text is known clauses, one after another."""
    steps: list[str] = []
    at = 0
    while at < len(text):
        if len(text) > _LONGEST or not (found := _clause_at(text, at, clauses)):
            return None
        steps.append(found[0])
        at = found[1]
    return "; ".join(filter(None, steps))


def within(value: object, bound: str, side: str) -> bool:
    """For traits of the form "4 or less". A figure that is not printed, or is "?", is within no bound."""
    if not str(value).isdecimal():
        return False
    return int(str(value)) <= int(bound) if side == "less" else int(str(value)) >= int(bound)


def judged(text: CardText, unread: Iterable[str] = (), *, read: bool = False) -> CardText:
    """With the reading that follows from what was understood and what was not."""
    left = (*text.unread, *unread)
    read = read or bool(text.effects)
    reading: Reading = ("part" if left else "whole") if read else ("none" if left else "plain")
    return replace(text, unread=left, reading=reading)


def _clause_at(text: str, at: int, clauses: Sequence[Clause]) -> tuple[str, int] | None:
    for pattern, make in clauses:
        if (match := _compiled(pattern).match(text, at)) and (join := _JOIN.match(text, match.end())):
            steps = make.format(*map(number, match.groups())) if isinstance(make, str) else make(match)
            if steps is not None:
                return steps, join.end()
    return None


@cache
def _compiled(pattern: str) -> re.Pattern[str]:
    return re.compile(rf"(?:{pattern})(?=\.|,| and | then |$)", re.IGNORECASE)


def _has_or(rule: str) -> bool:
    return " or " in re.sub(r'"[^"]*"|\([^()]*\)', "", rule)
