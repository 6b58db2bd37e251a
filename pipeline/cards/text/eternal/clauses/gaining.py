"""The clauses that give power or influence, or reduce a cost."""

import re

from pipeline.cards.text.clauses import number
from pipeline.cards.text.eternal import influence
from pipeline.cards.text.eternal.clauses.forms import EACH, WHAT, Clauses, cheaper, step_text, times
from pipeline.cards.text.eternal.context import (
    DISCOUNTS_THE_DECK,
    WARPS,
    EternalContext,
    PlayOptions,
    rule,
    steps,
)
from pipeline.cards.text.eternal.influence import InfluenceChoice
from pipeline.cards.text.eternal.phrases import SOME, N, both, cards, highest, letters, maximum_power
from pipeline.cards.text.eternal.printed import MORE_POWER
from pipeline.cards.text.eternal.warp import as_one_is_warped, discount_the_top
from pipeline.cards.text.patterns import Found
from pipeline.language.abilities import Effects, Mode, Trigger
from pipeline.language.build import TRUE
from pipeline.language.cost import Cost
from pipeline.language.steps import ALL, Steps

clause = Clauses()

_NEXT = "A change to the top card of a kind goes to the next such card that you draw."


@clause(rf"(?:get |gain )?\+(?P<n>\d{{1,2}}) power this turn(?: plus [^.]* for each exhausted enemy unit)?{EACH}")
def _more_power(found: Found, context: EternalContext) -> str | None:
    n = times(found, context)
    return n and (f'add("{n}")' if n.isdecimal() else f'add("1", times={n})')


@clause(r"gain power this turn equal to the highest ([^.]+)")
def _power_by_the_highest(found: Found, context: EternalContext) -> str | None:
    return (n := highest(found[1], context)) and f'add("1", times={n})'


@clause(rf"replenish (?:your|(?P<n>{N})) power")
def _replenish(found: Found, context: EternalContext) -> str:
    spent = f"{maximum_power(context)} - unspent"
    return f'add("1", times=lesser({number(found["n"])}, {spent}))' if found["n"] else f'add("1", times={spent})'


@clause(r"spend your remaining power to (?:increase the damage|give (?:@|it) that much)[^.]*")
def _spend_the_rest(_: Found, __: EternalContext) -> str:
    return 'pay("1", times=unspent)'


@clause(r"(?:give @ )?\+(\d) Maximum Power")
def _more_maximum_power(found: Found, context: EternalContext) -> Steps:
    """Read a gain of Maximum Power. An emblem gives it from the next turn on, and stays if the card leaves play."""
    context.assume("Maximum Power that a card has gained stays, even if the card leaves play.")
    name = "+1 Maximum Power"
    context.tokens[name] = Mode(name, None, Cost(1), frozenset({"token", MORE_POWER}), Effects(tapped=TRUE))
    return steps(f'create({found[1]}, "{name}")')


@clause(r"(?:may|can) play an additional power card this turn|play an additional power card this turn")
def _another_power_card(_: Found, __: EternalContext) -> str:
    return 'allow(1, "power")'


@clause(rf"gain ({SOME}(?:, {SOME})*,? or {SOME})")
def _gain_one_of(found: Found, context: EternalContext) -> PlayOptions:
    return influence.options_of([InfluenceChoice(letters(each)) for each in re.findall(SOME, found[1])], context)


@clause(rf"gain ({SOME})")
def _gain(found: Found, context: EternalContext) -> Steps:
    return influence.gain(letters(found[1]), context)


@clause(r"(?:gain )?(an|two|three) influence (?:in a faction )?of your choice")
def _gain_any(found: Found, context: EternalContext) -> PlayOptions:
    return influence.options_of([InfluenceChoice(each * number(found[1])) for each in context.facts.factions], context)


@clause(r"reduce (?:its|their) costs? by (\d)(?: this turn(?=\. At the end of your turn, discard it))?")
def _reduce_it(found: Found, context: EternalContext) -> Steps:
    return cheaper(found[1], context)


@clause(rf"reduce the cost of (?P<n>an? |each )?{WHAT} in your hand by (?P<by>\d)")
def _reduce_in_hand(found: Found, context: EternalContext) -> Steps | None:
    if (selector := cards(found["what"], context)) is None:
        return None
    n = 1 if (found["n"] or "").startswith("a") else "all"
    return steps(step_text("choose", n, both(selector, 'not "power"'), 'from="hand"')) + cheaper(found["by"], context)


@clause(
    rf"reduce the cost of (?:(?P<top>the top)(?: (?P<n>{N}))?|each) {WHAT} (?:in|of)"
    r" (?:your|each player's|its owner's) deck by (?P<by>\d)"
)
def _reduce_in_deck(found: Found, context: EternalContext) -> Steps | None:
    """Read a discount on cards in the deck. An emblem gives it to each card as that is drawn or warped."""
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
