"""The clauses that are understood and become no step: life, combat, and what is aimed at an opponent."""

import re

from pipeline.cards.text.magic import assumptions
from pipeline.cards.text.magic.clauses.register import clause
from pipeline.cards.text.magic.context import Context
from pipeline.cards.text.magic.phrases.numbers import NUMBER
from pipeline.language.steps import Step

_WHO = r"(?:each|target) (?:opponent|player)"


@clause(
    r"if (?:another|an?|it|that) [^.,]+, (?:scry|surveil) \d(?=$)|proliferate|exile all (?:cards from all )?graveyards"
)
def _left_out(found: re.Match[str], context: Context) -> list[Step]:
    context.inexact = True
    return []


@clause(rf"lose (?:{NUMBER} life|life equal to the number of cards in your hand)|(?:~|it) deals \d+ damage to you")
def _pay_life(found: re.Match[str], context: Context) -> list[Step]:
    context.assumes.add(assumptions.LIFE)
    return []


@clause(
    rf"{_WHO} (?:loses|gains) \d+ life|(?:~|it) deals \d+ damage to (?:{_WHO}|any target|target player or planeswalker)"
    rf"|(?:each|target) opponent (?:discards|mills) {NUMBER} cards?|target player mills {NUMBER} cards?"
    rf"|look at target (?:player|opponent)'s hand|exile (?:{_WHO}'s graveyard|all cards from {_WHO}'s graveyard)"
)
def _at_an_opponent(found: re.Match[str], context: Context) -> list[Step]:
    if "target" in found[0].lower():
        context.assumes.add(assumptions.OPPONENT)
    return []


@clause(
    r"destroy target nonbasic land an opponent controls(?:\. that land's controller may search their library [^.]+)?"
)
def _at_an_opponents_land(found: re.Match[str], context: Context) -> list[Step]:
    context.assumes.add(assumptions.NONBASIC)
    return []


@clause(
    rf"gain \d+ life|get (?:\{{E\}})+|~ can't be countered|put {NUMBER} \+1/\+1 counters? on (?:~|it)"
    r"|if you control ten or more \w+ with different names, you win the game"
    r"|have no maximum hand size for the rest of the game"
    r"|any number of target players each lose \d life and sacrifice a creature"
    r"|until end of turn, you don't lose this mana as steps and phases end"
    r"|prevent all combat damage that would be dealt this turn"
    r"|(?:~|creatures you control) (?:gets? \+\d/\+\d|gains? (?!haste)[a-z]+(?: strike)?) until end of turn"
)
def _beside_the_point(found: re.Match[str], context: Context) -> list[Step]:
    return []
