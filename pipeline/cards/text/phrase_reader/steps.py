"""Write steps as text, put them under conditions, and join those of several phrases."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from pipeline.cards.text.patterns import NotRead
from pipeline.cards.text.phrase_reader.rules import FALSE, TRUE, as_number, both, negated

_MOST_JOINS = 12


class ScriptStep(NamedTuple):
    """One step of a script, with its arguments and its condition as text."""

    verb: str
    arguments: tuple[str, ...]
    when: str = TRUE
    depth: int = 0  # how many of the conditions around it are stored in memos

    def __str__(self) -> str:
        when = [] if self.when == TRUE else [f"when={self.when}"]
        return f"{self.verb}({', '.join([*self.arguments, *when])})"


Script = list[ScriptStep]


def do(verb: str, *arguments: str | int, when: str = TRUE, **named: str | int | bool) -> Script:
    """Return a script of one step. A selector for any card, and a flag that is false, are left out."""
    given = [str(each) for each in arguments if each != TRUE]
    for key, value in named.items():
        if value is True:
            given.append(f"{key}=true")
        elif key in ("to", "rest", "source", "on", "until"):
            given.append(f'{"from" if key == "source" else key}="{value}"')
        elif value is not False and value != TRUE:
            given.append(f"{key}={value}")
    return [] if when == FALSE else [ScriptStep(verb, tuple(given), when)]


def script_text(script: Sequence[ScriptStep]) -> str:
    return "; ".join(map(str, script))


def only_if(rule: str, then: Script, otherwise: Sequence[ScriptStep] = ()) -> Script:
    """Return steps that depend on a rule, which is asked once, before the first of them."""
    if rule in (TRUE, FALSE):
        return then if rule == TRUE else [*otherwise]
    every = [*then, *otherwise]
    if not every:
        return []
    noted: Script = []
    depth = max(line.depth for line in every)
    if every[1:] and not rule.startswith("paid("):
        depth += 1
        noted, rule = do("remember", rule, f'"if {depth}"'), f'memo("if {depth}")'
    sides = [*((line, rule) for line in then), *((line, negated(rule)) for line in otherwise)]
    return noted + [line._replace(when=both(side, line.when), depth=depth) for line, side in sides]


def optional(script: Script, possible: str = TRUE) -> Script:
    """Return steps that the player takes all of, or none."""
    if not script or possible == FALSE:
        return []
    first, *others = script
    is_whole = first.verb in ("draw", "mill") or (first.verb in ("discard", "search") and first.arguments[0] == "1")
    is_chain = all(line.verb in ("draw", "income", "add") for line in others[:-1])
    whens = {line.when for line in others}
    reads_did = any("did" in argument for line in others for argument in line.arguments)
    if (
        not is_whole
        or first.when != TRUE
        or not whens <= {TRUE, "did" if is_chain else TRUE}
        or (reads_did and not is_chain)
    ):
        return [*do("decide", as_number(possible)), *only_if("choice", script)]
    start = first._replace(arguments=(*dict.fromkeys([*first.arguments, "may=true"]),), when=possible)
    if is_chain:  # `did` carries the answer from step to step, which the exact engine can follow.
        return [start, *(line._replace(when="did") for line in others)]
    return [start, *only_if("did", others)]


def one_of(options: Sequence[Script]) -> Script:
    """Return the steps for a choice among these. Written rules take the first that does anything."""
    distinct = sorted(dict.fromkeys(map(tuple, options)), key=lambda option: not option)
    if not distinct[1:]:
        return [*distinct[0]]
    depth = 1 + max(line.depth for option in distinct for line in option)
    steps = [*do("decide", len(distinct) - 1), *do("remember", "choice", f'"if {depth}"')]
    for number, option in enumerate(reversed(distinct)):
        steps += [
            line._replace(when=both(f'memo("if {depth}") == {number}', line.when), depth=depth) for line in option
        ]
    return steps


def read_in_sequence(text: str, joins: re.Pattern[str], read: Callable[[str, bool], Script]) -> Script:
    """Read the longest phrase that is understood, and then the rest. `read` is told whether its phrase is the last."""
    cuts = [(len(text), len(text)), *reversed([join.span() for join in joins.finditer(text)])]
    for end, start in cuts if len(cuts) <= _MOST_JOINS else ():
        try:
            first = read(text[:end], start == len(text))
        except NotRead:
            continue
        return first + read_in_sequence(text[start:], joins, read) if text[start:] else first
    raise NotRead(text)
