"""The clauses that give power or influence, or reduce a cost."""

import re

from pipeline.cards.text.eternal import influence
from pipeline.cards.text.eternal.clauses.forms import EACH, WHAT, Clauses, Found, cheaper, step_text, times
from pipeline.cards.text.eternal.context import (
    DISCOUNTS_THE_DECK,
    WARPS,
    Context,
    Options,
    rule,
    steps,
)
from pipeline.cards.text.eternal.influence import Choice
from pipeline.cards.text.eternal.phrases import SOME, N, both, cards, highest, letters, maximum_power, number
from pipeline.cards.text.eternal.printed import MORE_POWER
from pipeline.cards.text.eternal.warp import as_one_is_warped, discount_the_top
from pipeline.language.abilities import Effects, Mode, Trigger
from pipeline.language.build import TRUE
from pipeline.language.cost import Cost
from pipeline.language.steps import ALL, Steps

clause = Clauses()

_NEXT = "A change to the top card of a kind goes to the next such card that you draw."


@clause(rf"(?:get |gain )?\+(?P<n>\d{{1,2}}) power this turn(?: plus [^.]* for each exhausted enemy unit)?{EACH}")
def _more_power(found: Found, context: Context) -> str | None:
    n = times(found, context)
    return n and (f'add("{n}")' if n.isdecimal() else f'add("1", times={n})')


@clause(r"gain power this turn equal to the highest ([^.]+)")
def _power_by_the_highest(found: Found, context: Context) -> str | None:
    return (n := highest(found[1], context)) and f'add("1", times={n})'


@clause(rf"replenish (?:your|(?P<n>{N})) power")
def _replenish(found: Found, context: Context) -> str:
    spent = f"{maximum_power(context)} - unspent"
    return f'add("1", times=lesser({number(found["n"])}, {spent}))' if found["n"] else f'add("1", times={spent})'


@clause(r"spend your remaining power to (?:increase the damage|give (?:@|it) that much)[^.]*")
def _spend_the_rest(_: Found, __: Context) -> str:
    return 'pay("1", times=unspent)'


@clause(r"(?:give @ )?\+(\d) Maximum Power")
def _more_maximum_power(found: Found, context: Context) -> Steps:
    """The power comes from the next turn on. It is that of an emblem, which stays if its card leaves play."""
    context.assume("Maximum Power that a card has gained stays, even if the card leaves play.")
    name = "+1 Maximum Power"
    context.tokens[name] = Mode(name, None, Cost(1), frozenset({"token", MORE_POWER}), Effects(tapped=TRUE))
    return steps(f'create({found[1]}, "{name}")')


@clause(r"(?:may|can) play an additional power card this turn|play an additional power card this turn")
def _another_power_card(_: Found, __: Context) -> str:
    return 'allow(1, "power")'


@clause(rf"gain ({SOME}(?:, {SOME})*,? or {SOME})")
def _gain_one_of(found: Found, context: Context) -> Options:
    return influence.options_of([Choice(letters(each)) for each in re.findall(SOME, found[1])], context)


@clause(rf"gain ({SOME})")
def _gain(found: Found, context: Context) -> Steps:
    return influence.gain(letters(found[1]), context)


@clause(r"(?:gain )?(an|two|three) influence (?:in a faction )?of your choice")
def _gain_any(found: Found, context: Context) -> Options:
    return influence.options_of([Choice(each * number(found[1])) for each in context.facts.factions], context)


@clause(r"reduce (?:its|their) costs? by (\d)(?: this turn(?=\. At the end of your turn, discard it))?")
def _reduce_it(found: Found, context: Context) -> Steps:
    return cheaper(found[1], context)


@clause(rf"reduce the cost of (?P<n>an? |each )?{WHAT} in your hand by (?P<by>\d)")
def _reduce_in_hand(found: Found, context: Context) -> Steps | None:
    if (selector := cards(found["what"], context)) is None:
        return None
    n = 1 if (found["n"] or "").startswith("a") else "all"
    return steps(step_text("choose", n, both(selector, 'not "power"'), 'from="hand"')) + cheaper(found["by"], context)


@clause(
    rf"reduce the cost of (?:(?P<top>the top)(?: (?P<n>{N}))?|each) {WHAT} (?:in|of)"
    r" (?:your|each player's|its owner's) deck by (?P<by>\d)"
)
def _reduce_in_deck(found: Found, context: Context) -> Steps | None:
    """The discount is given as the card is drawn or warped, by an emblem that waits for it."""
    if (selector := cards(found["what"], context)) is None:
        return None
    context.marks.add(DISCOUNTS_THE_DECK)
    does, n = cheaper(found["by"], context, "that"), number(found["n"] or "one")
    spends = steps('remove_counters(1, "left"); move_itself(to="exile", when=not counters("left"))')
    if found["top"]:
        context.assume(_NEXT)
        does += spends
    when = rule('counters("left")') if found["top"] else None
    triggers = tuple(Trigger(each, does, rule(selector) if selector else ALL, when=when) for each in ("drawn", "moved"))
    if found["top"] and WARPS in context.facts.marks:
        triggers += (as_one_is_warped(selector, spends),)
    which = " ".join(filter(None, [found["top"] or "each", found["n"], found["what"]]))
    effects = Effects(triggers=triggers, counters=(("left", n),) if found["top"] else ())
    name = context.emblem(f"{found['by']} off {which} of the deck", effects)
    discount_the_top(name, selector, found["by"], context)
    return steps(f'create(1, "{name}")')
