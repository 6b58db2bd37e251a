"""What the games' readers share: an ability is read clause by clause, and only if every clause is known."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import cache
from typing import TypedDict, Unpack

from pipeline.cards.data.record import Record
from pipeline.cards.reading import CardText, Reading
from pipeline.language.build import TRUE, all_of, any_of, step, word
from pipeline.language.nodes import Node
from pipeline.language.steps import ONE, Flag, Place, Step, Steps

# From a clause's match to its steps. There are none if it moves no card, and None means that it is not understood.
Maker = Callable[[re.Match[str]], Steps | None]
Clause = tuple[str, Maker]
# Tags that are worked out from a record where an effect quotes them, such as "level 4 or less".
Traits = Mapping[str, Callable[[re.Match[str], Record], bool]]

N = r"(?:\d{1,2}|an?|one|two|three|four|five|six|seven)"
# A reader's selector for every card, since None stands for words that it does not understand.
ANY_CARD = TRUE

_NUMBERS = {"a": 1, "an": 1, "another": 1, "one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6, "seven": 7}
_JOIN = re.compile(r"\.?$|\.\s*(?:then,? )?|,? (?:and )?then,? |,? and |, ", re.IGNORECASE)
_LONGEST = 2_000  # no real card comes near; the patterns are not meant for more


class Options(TypedDict, total=False):
    take: int
    source: Place
    to: Place
    rest: Place
    flags: Iterable[Flag]


def number(text: str) -> int:
    return int(text) if text.isdecimal() else _NUMBERS[text.lower()]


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


def moving(verb: str, n: int, selector: Node | None, **options: Unpack[Options]) -> Steps | None:
    if selector is None:
        return None
    return (step(verb, n, None if selector == ANY_CARD else selector, **options),)


def counted(verb: str, **options: Unpack[Options]) -> Maker:
    """Make one step of any cards, as many as the pattern's first group says."""
    return lambda found: (step(verb, number(found[1]), **options),)


def always(*steps: Step) -> Maker:
    return lambda _: steps


def optional(steps: Steps) -> Steps:
    """Return the steps after "you may": the first can be declined, and each other follows only the one before.

    Where `may` would allow something else, such as discarding half a hand, they stay as they are.
    """
    if not steps or (steps[0].record.chooser and (steps[1:] or steps[0].n != ONE or steps[0].record.rest)):
        return steps
    first, *others = steps
    return (replace(first, flags=first.flags | {"may"}), *map(_if_you_did, others))


def _if_you_did(then: Step) -> Step:
    return replace(then, when=all_of([word("did"), then.when]))


def steps_of(text: str, clauses: Sequence[Clause]) -> Steps | None:
    """None unless the whole text is known clauses, one after another."""
    steps: Steps = ()
    at, is_declinable = 0, False
    while at < len(text):
        if len(text) > _LONGEST or not (found := _clause_at(text, at, clauses)):
            return None
        more, join = found
        steps += tuple(map(_if_you_did, more)) if is_declinable else more
        # In "you may draw a card, then discard one", the discard is declined with the draw.
        is_declinable |= any("may" in each.flags and not each.record.chooser for each in more)
        at, is_declinable = join.end(), is_declinable and not join[0].startswith(".")
    return steps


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


def _clause_at(text: str, at: int, clauses: Sequence[Clause]) -> tuple[Steps, re.Match[str]] | None:
    """Return the steps of the clause that starts here, and the words that join it to the next."""
    for pattern, make in clauses:
        if (match := _compiled(pattern).match(text, at)) and (join := _JOIN.match(text, match.end())):
            steps = make(match)
            if steps is not None:
                return steps, join
    return None


@cache
def _compiled(pattern: str) -> re.Pattern[str]:
    return re.compile(rf"(?:{pattern})(?=\.|,| and | then |$)", re.IGNORECASE)
