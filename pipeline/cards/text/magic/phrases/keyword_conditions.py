"""The conditions, counts and references that only a keyword gives a meaning to."""

import re

from pipeline.cards.text.magic.context import Context, NotUnderstoodError, Referent, require
from pipeline.cards.text.magic.phrases.amounts import amount, count
from pipeline.cards.text.magic.phrases.conditions import condition
from pipeline.cards.text.magic.phrases.references import reference, value_of
from pipeline.cards.text.magic.registry import Found
from pipeline.cards.text.magic.rules import IS_MARKED, X, your_counters
from pipeline.language import build
from pipeline.language.build import TRUE
from pipeline.language.nodes import Node

SPEED, _MOST_SPEED = "speed", 4
TWO_KICKERS = ("first kicker", "second kicker", "both kickers")
MOST_REPEATS = 5  # of a cost that may be paid any number of times

_SPEED = your_counters(SPEED)


def times_paid(name: str) -> Node:
    """Return how often a cost was paid, from the ways named "kicker", "kicker twice" and so on."""
    return build.total(build.times(build.word("paid", repeated(name, n)), n) for n in range(1, MOST_REPEATS + 1))


def repeated(name: str, n: int) -> str:
    return name if n == 1 else f"{name} twice" if n == 2 else f"{name} {n} times"


def is_kicked_by_x(context: Context) -> bool:
    return bool(re.search(r"Multikicker \{\d\}(?!\{)", context.face.text)) and "{X}" not in context.face.cost


def _paid(name: str, denied: object) -> Node:
    return build.negated(build.word("paid", name)) if denied else build.word("paid", name)


@condition(r"(?:~'s|its) additional cost was(n't)? paid|evidence was collected|an? \w+ was beheld", rank=-1)
def _paid_more(found: Found, context: Context) -> Node:
    require(", you may " in context.face.text.partition("As an additional cost")[2].partition(".")[0])
    return _paid("additional", found[1])


@condition(r"(?:~|it) was kicked(?: (twice)| with its (\S+) kicker)?", rank=-1)
def _kicked_in_one_of_two_ways(found: Found, context: Context) -> Node:
    costs = re.search(r"Kicker (\S+) and/or (\S+)", context.face.text)
    if not costs or found[2] not in (None, *costs.groups()):
        raise NotUnderstoodError
    singles = (
        []
        if found[1]
        else [name for name, cost in zip(TWO_KICKERS, costs.groups(), strict=False) if found[2] in (None, cost)]
    )
    return build.any_of(build.word("paid", name) for name in (*singles, TWO_KICKERS[-1]))


@condition(r"~ was cast using teamwork", rank=-1)
def _by_teamwork(found: Found, context: Context) -> Node:
    return build.word("paid", "teamwork")


@condition(r"the gift was(n't)? promised", rank=-1)
def _promised(found: Found, context: Context) -> Node:
    return _paid("gift", found[1])


@condition(r"~ was(n't)? foretold", rank=-1)
def _foretold(found: Found, context: Context) -> Node:
    return _paid("foretold", found[1])


@condition(r"(.+) was cast for its (warp|blitz|dash) cost", rank=-1)
def _cast_for(found: Found, context: Context) -> Node:
    referent = reference.read(found[1], context)
    context.speak_of(referent)
    return value_of(referent, build.word("paid", found[2]))


@condition(r"tribute wasn't paid", rank=-1)
def _no_tribute(found: Found, context: Context) -> Node:
    """An opponent declines every offer."""
    return TRUE


@condition(r"(?:(?:~|it)(?: is|'s) )?(?:saddled|renowned|suspected)", rank=-1)
def _is_marked(found: Found, context: Context) -> Node:
    require(found[0][:2].lower() != "it" or context.it == "this")
    return IS_MARKED


@condition(r"you have max speed", rank=-1)
def _max_speed(found: Found, context: Context) -> Node:
    return build.compare(_SPEED, ">=", _MOST_SPEED)


@count(r"times? (?:it|~) was kicked", rank=-1)
def _kicks(found: Found, context: Context) -> Node:
    require("Multikicker" in context.face.text)
    return X if is_kicked_by_x(context) else times_paid("kicker")


@reference(r"enchanted creature", rank=-1)
def _bestowed_on(found: Found, context: Context) -> Referent:
    require("Bestow" in context.face.text)
    return "host"


@amount(r"your speed")
def _speed(found: Found, context: Context) -> Node:
    return _SPEED
