"""The costs of an activated ability, and costs other than mana as the steps that pay them."""

import re
from dataclasses import replace
from typing import NamedTuple

from pipeline.cards.text.magic import assumptions
from pipeline.cards.text.magic.context import Context, NotUnderstoodError, match
from pipeline.cards.text.magic.phrases.amounts import at_least
from pipeline.cards.text.magic.phrases.kinds import cards, permanents
from pipeline.cards.text.magic.phrases.numbers import COST, NUMBER, number
from pipeline.language import build
from pipeline.language.abilities import Use
from pipeline.language.cost import Cost
from pipeline.language.steps import Flag, Steps

_LOYALTY = re.compile(r"\+\d|0")
_TOUGHNESS = "-0/-1"


class Costs(NamedTuple):
    use: Use  # its steps are those that pay
    from_hand: bool = False
    once: bool = False  # a turn
    runs_out: bool = False  # it takes cards or counters, and so cannot be paid for ever


def read_costs(text: str, context: Context) -> Costs:
    if _LOYALTY.fullmatch(text):
        return Costs(Use(), once=True)
    costs = Costs(Use())
    for cost in text.replace(" and sacrifice it", ", sacrifice ~").split(", "):
        costs = _with_cost(costs, cost, context)
    steps = sorted(costs.use.does, key=lambda step: step.verb != "discard")
    if any(step.verb == "discard" for step in steps[1:]) or any("untapped" in step.flags for step in steps):
        raise NotUnderstoodError  # only a plain first step can be a price
    return costs._replace(use=replace(costs.use, does=tuple(steps)))


def _with_cost(costs: Costs, cost: str, context: Context) -> Costs:
    use = costs.use
    if cost == "{T}":
        return costs._replace(use=replace(use, taps=True))
    if re.fullmatch(COST, cost) and not use.cost:
        return costs._replace(use=replace(use, cost=Cost.parse(cost)))
    if found := match(r"sacrifice ~|(exile) ~|(return) ~ to its owner's hand", cost):
        use = replace(use, leaves=True, goes_to="exile" if found[1] else "hand" if found[2] else "graveyard")
        return costs._replace(use=use)
    if found := match(r"discard ~|(exile) ~ from your hand", cost):
        use = replace(use, leaves=True, goes_to="exile" if found[1] else "graveyard")
        return costs._replace(use=use, from_hand=True)
    if (found := match(rf"remove ({NUMBER}) ([a-z]+) counters? from ~", cost)) and found[2] in context.counters:
        n, kind = number(found[1]), found[2]
        when = build.all_of([use.when, at_least(n, "counters", kind)])
        use = replace(use, does=(*use.does, build.step("remove_counters", n, text=kind)), when=when)
        return costs._replace(use=use, runs_out=True)
    if match(rf"put a {_TOUGHNESS} counter on ~", cost) and context.toughness:
        dying = build.step("move_itself", when=at_least(context.toughness, "counters", _TOUGHNESS))
        use = replace(use, does=(*use.does, build.step("add_counters", text=_TOUGHNESS), dying))
        return costs._replace(use=use, runs_out=True)
    price = read_price(cost, context)
    runs_out = costs.runs_out or any(step.verb == "discard" for step in price)
    return costs._replace(use=replace(use, does=(*use.does, *price)), runs_out=runs_out)


def read_price(cost: str, context: Context, *, spares_itself: bool = False) -> Steps:
    """Read a cost that is paid with life or with cards."""
    if match(r"pay (?:\d life|life equal to the number of colors in your commanders' color identity)", cost):
        context.assumes.add(assumptions.LIFE)
        return ()
    if found := match(rf"discard ({NUMBER}) (?:(.+) )?cards?", cost):
        return (build.step("discard", number(found[1]), cards(found[2], context) if found[2] else None),)
    if found := match(rf"mill ({NUMBER}) cards?", cost):
        return (build.step("mill", number(found[1])),)
    taken = rf"({NUMBER}|another) (other )?(untapped )?(.+)"
    if not (found := match(f"sacrifice {taken}", cost)):
        found = match(f"return {taken} you control to (?:its|their) owner's hand", cost)
    if not found:
        raise NotUnderstoodError
    n, is_returned = number(found[1]), cost.lower().startswith("return")
    flags: list[Flag] = ["other"] if spares_itself or found[2] or found[1] == "another" else []
    flags += ["untapped"] if found[3] else []
    which = permanents(found[4], context, plural=n > 1)
    return (build.step("discard", n, which, source="play", to="hand" if is_returned else "graveyard", flags=flags),)
