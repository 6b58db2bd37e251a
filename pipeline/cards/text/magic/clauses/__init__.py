"""From the instructions of a spell or an ability to steps. If one clause is not understood, none is read."""

import re
from dataclasses import replace
from typing import NamedTuple

from pipeline.cards.text.magic.clauses import hand, idle, itself, mana, permanents, searches, tokens
from pipeline.cards.text.magic.clauses.register import clause_at
from pipeline.cards.text.magic.context import Context, NotUnderstoodError
from pipeline.cards.text.magic.phrases.amounts import DID
from pipeline.language import build
from pipeline.language.steps import Step, Steps

# Importing these modules registers their clauses.
__all__ = ["hand", "idle", "itself", "mana", "permanents", "read_steps", "searches", "tokens"]

_LEAD = re.compile(r"(\.)?,? ?(?:and |then )*(if you do, )?(?:you (may )?)?", re.IGNORECASE)
_ANY_PLAYER = re.compile(r"(?:^|(?<=\. ))(?:Target|Each) player (?=[^.]*\bdraws\b|searches )([^.]*)")
_NEVER_DECLINED = ("add", "allow")  # declining gains nothing, and each choice is work for `best`


class _Clause(NamedTuple):
    steps: list[Step]
    may: bool
    if_you_do: bool


def read_steps(text: str, context: Context) -> Steps:
    steps: list[Step] = []
    was_conditional = False
    for sentence in _sentences(_ANY_PLAYER.sub(_as_you, text).removesuffix("."), context):
        read = _joined(sentence)
        if read and was_conditional:  # it is not plain whether this sentence hangs on "if you do" too
            raise NotUnderstoodError
        was_conditional |= any(each.if_you_do for each in sentence)
        if read and read[-1].verb in ("discard", "move_itself") and "may" in read[-1].flags:
            context.inexact = True  # written rules never decline, and this step gives cards up for nothing that is read
            read.pop()
        steps += read
    return tuple(steps)


def _as_you(sentence: re.Match[str]) -> str:
    bare = re.sub(r"\b(draw|discard|lose|gain|mill|put|shuffle|search)e?s\b", r"\1", sentence[1])
    return bare.replace("their", "your")


def _sentences(text: str, context: Context) -> list[list[_Clause]]:
    """A sentence that begins "If you do" is taken with the one before."""
    sentences: list[list[_Clause]] = [[]]
    at = 0
    while at < len(text) and (lead := _LEAD.match(text, at)):
        found, reader = clause_at(text, lead.end())
        if lead[1] and not lead[2]:
            sentences.append([])
        sentences[-1].append(_Clause(reader(found, context), may=bool(lead[3]), if_you_do=bool(lead[2])))
        at = found.end()
    return sentences


def _joined(sentence: list[_Clause]) -> list[Step]:
    """What follows "you may" or "if you do" happens only if the step before did."""
    steps: list[Step] = []
    before: list[Step] = []
    hangs = False
    for each in sentence:
        if each.if_you_do and not before:
            raise NotUnderstoodError
        read = list(map(_optional, each.steps)) if each.may else each.steps
        if read and steps and (hangs or each.if_you_do):
            read = _after(steps[-1], read)
        hangs |= each.may or each.if_you_do
        steps, before = steps + read, read
    return steps


def _optional(step: Step) -> Step:
    return step if step.verb in _NEVER_DECLINED else replace(step, flags=step.flags | {"may"})


def _after(last: Step, steps: list[Step]) -> list[Step]:
    """Each step hangs on the one before it, since `did` reaches no further back."""
    chained = []
    for step in steps:
        if last.verb in ("scry", "look") or step.when not in (None, DID):  # `did` would not tell that it was done
            raise NotUnderstoodError
        must_be_whole = last.verb == "discard" and last.n.shape == "number" and last.n != build.number(1)
        chained.append(replace(step, when=build.compare(DID, ">=", last.n) if must_be_whole else DID))
        last = step
    return chained
