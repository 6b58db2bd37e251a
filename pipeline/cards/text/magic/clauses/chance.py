"""Coins and dice, and what hangs on how they fall."""

import re

from pipeline.cards.text.magic.clauses import clause, connective
from pipeline.cards.text.magic.clauses.connectives import with_own_targets
from pipeline.cards.text.magic.clauses.sentences import ROW
from pipeline.cards.text.magic.context import Context, require
from pipeline.cards.text.magic.flow import only_if
from pipeline.cards.text.magic.phrases.amounts import amount, count
from pipeline.cards.text.magic.phrases.conditions import condition
from pipeline.cards.text.magic.phrases.numbers import NUMBER, number
from pipeline.cards.text.magic.registry import Found
from pipeline.cards.text.magic.rules import CHOICE, both, minus, plus
from pipeline.language import build
from pipeline.language.nodes import Node
from pipeline.language.steps import Step

_RESULT, _BOTH_DICE, _WINS = (build.word("memo", name) for name in ("result", "both dice", "flips won"))
_HEADS = build.compare(CHOICE, "==", 2)
_LONGEST_RUN = 10  # of won flips; a longer one comes once in 1,024 times


def _note(value: Node, memo: Node, when: Node | None = None) -> Step:
    return build.step("remember", value, text=memo.parts[0].value, when=when)


@clause(rf"flip ({NUMBER}) coins?")
def _flip(found: Found, context: Context) -> list[Step]:
    context.chance = "coin"
    return _flips(number(found[1]))


@clause(r"flip a coin until you lose a flip")
def _flip_until_a_loss(found: Found, context: Context) -> list[Step]:
    context.chance = "coin"
    return _flips(_LONGEST_RUN, _HEADS)


def _flips(n: int, goes_on: Node | None = None) -> list[Step]:
    further = [build.step("roll", 2, when=goes_on), _note(plus(_WINS, _HEADS), _WINS)]
    return [build.step("roll", 2), _note(_HEADS, _WINS), *further * (n - 1)]


@condition(r"you (?:(win)|lose) the flip|(?:it|the coin) comes up (?:(heads)|tails)")
def _won_the_flip(found: Found, context: Context) -> Node:
    require(context.chance == "coin")
    return _WINS if found[1] or found[2] else build.negated(_WINS)


@count(r"flips? you (?:win|won)|coins? that comes? up heads")
def _flips_won(found: Found, context: Context) -> Node:
    require(context.chance == "coin")
    return _WINS


@clause(r"roll a d(\d+)(?: and add (.+))?")
def _roll(found: Found, context: Context) -> list[Step]:
    context.chance = "die"
    more = [amount.read(found[2], context)] if found[2] else []
    return [build.step("roll", int(found[1])), _note(plus(CHOICE, *more), _RESULT)]


@clause(r"roll two d(\d+) and (?:(choose) one result|ignore the lower roll)")
def _roll_two(found: Found, context: Context) -> list[Step]:
    context.chance = "die"
    roll = build.step("roll", int(found[1]))
    rolls = [roll, _note(CHOICE, _RESULT), roll]
    if not found[2]:
        return [*rolls, _note(CHOICE, _RESULT, build.compare(CHOICE, ">", _RESULT))]
    swap = _note(plus(_BOTH_DICE, minus(_RESULT)), _RESULT, build.negated(CHOICE))
    return [*rolls, _note(plus(CHOICE, _RESULT), _BOTH_DICE), build.step("decide", 1), swap]


@amount(r"(?:the|that) (other )?result")
def _result(found: Found, context: Context) -> Node:
    require(context.chance == "die")
    return plus(_BOTH_DICE, minus(_RESULT)) if found[1] else _RESULT


@connective(rf"{ROW}([^.|]+(?:\. [^.|]+)*)", rank=-6)
def _row_of_a_table(found: Found, context: Context) -> list[Step]:
    """Read a row as if it stood alone. Give up if it uses earlier cards, which another row may have replaced."""
    require(context.chance == "die")
    scope, bounds = context.scope, [int(each) for each in re.findall(r"\d+", found[0].partition("|")[0])]
    steps = with_own_targets(found[1], context)
    require(scope.it != "it" or all(step.on != "it" for step in steps))
    context.it, context.that, context.taken, context.much = scope.it, scope.that, scope.taken, scope.much
    is_open = "+ |" in found[0]
    most = None if is_open else build.compare(_RESULT, "<=", bounds[-1])
    return only_if(both(build.compare(_RESULT, ">=", bounds[0]), most), steps)
