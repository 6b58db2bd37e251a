"""Activated abilities: what they cost, when they may be used, and whether they are simply a card's mana."""

import re
from dataclasses import replace
from typing import NamedTuple

from pipeline.cards.text.magic.lines import bears
from pipeline.cards.text.magic.phrases import (
    COST,
    COUNTERS,
    LIFE,
    NUMBER,
    Context,
    NotUnderstoodError,
    condition,
    match,
    number,
    selector,
)
from pipeline.cards.text.magic.steps import read_steps
from pipeline.cards.text.magic.triggers import Trigger, read_bonus
from pipeline.language.abilities import Use
from pipeline.language.cost import Cost

_LIMIT = re.compile(
    r" Activate only (?:(as a sorcery|during your turn)|((?:as a sorcery and only )?once each turn)"
    r"|if ([^.]+?)(?: and only as a sorcery)?)\.$"
)
_BONUS = re.compile(r" (?:When|If) (?:you spend this mana|you next cast|th(?:at|is) mana is spent)[^.]+\.$")
_LAST_COUNTER = re.compile(r" If there are no \w+ counters on ~, sacrifice it\.$")
_LOYALTY = re.compile(r"\+\d|0")


class Activated(NamedTuple):
    use: Use
    mana: tuple[str, ...] = ()  # what tapping alone gives, with no condition
    from_hand: bool = False
    bonus: Trigger | None = None


def read_activated(costs: str, effect: str, context: Context) -> Activated:
    if (bonus := _BONUS.search(effect)) and bears(bonus[0]):  # the mana itself is free to spend
        ability = read_activated(costs, effect[: bonus.start()], context)
        try:
            return ability._replace(bonus=read_bonus(bonus[0].strip(), context, is_own_mana=bool(ability.mana)))
        except NotUnderstoodError:
            context.inexact = True
            return ability
    effect = _BONUS.sub("", effect)
    if context.counters and (rest := match(rf"(\{{T\}}), Remove an? {context.counters[0]} counter from ~", costs)):
        effect, ends = _LAST_COUNTER.subn("", effect)
        ability = read_activated(rest[1], effect, context)
        use = Use(does=f'add("{ability.mana[0]}")', taps=True) if ability.mana else ability.use
        return Activated(so_many_times(use, context.counters[1], context, ends=bool(ends)))
    if match(r"Put a -0/-1 counter on ~", costs) and context.toughness:
        use = read_activated("{0}", effect, context).use
        return Activated(so_many_times(use, context.toughness, context, ends=True))
    once, rules = bool(_LOYALTY.fullmatch(costs)), []
    use, price, from_hand = (Use(), [], False) if once else _read_costs(costs, context)
    if limit := _LIMIT.search(effect):
        effect, once = effect[: limit.start()], bool(limit[2])
        rules += [condition(limit[3], context)] if limit[3] else []
    only_taps = use == Use(taps=True) and not price and not rules
    if (
        only_taps
        and "instead" in effect
        and (more := match(r"(Add [^.]+)\. If ([^.]+), (?:instead )?(add [^.]+?)(?: instead)?\.", effect))
    ):
        return _more_if(more[1], more[2], more[3], context)
    steps = read_steps(effect, context)
    rules += context.needs
    if only_taps and not rules and (mana := _plain_mana(steps)):
        return Activated(Use(), mana)
    does = "; ".join(price + steps) if steps else None
    if not (use.taps or use.leaves or from_hand or once):
        use = replace(
            use, repeats=any(step.startswith("discard") for step in price) or _comes_to_an_end(use.cost, steps)
        )
        context.inexact |= not use.repeats
    return Activated(replace(use, does=does, when=" and ".join(rules) or None), from_hand=from_hand)


def _comes_to_an_end(cost: Cost | None, steps: list[str]) -> bool:
    """Else only life would stop it, or nothing, and it is had once a turn."""
    gives_mana = any(re.match(r"add|untap|create|.*to=\"play\"", step) for step in steps)
    return bool(cost and cost.mana_value and "/P" not in str(cost) and not gives_mana)


def _more_if(usual: str, when: str, instead: str, context: Context) -> Activated:
    mana = _plain_mana(read_steps(usual, context))
    try:
        return Activated(Use(None, "; ".join(read_steps(instead, context)), condition(when, context), taps=True), mana)
    except NotUnderstoodError:
        if mana != ("C",):  # only then is the other mana sure to be no worse
            raise
        context.inexact = True
        return Activated(Use(), mana)


def so_many_times(use: Use, times: int, context: Context, *, ends: bool) -> Use:
    """Each use leaves a marker. With `ends`, the card goes after the last one, and its markers with it."""
    if not use.does:
        raise NotUnderstoodError
    context.assumes.add(COUNTERS)
    marker = context.marker("used")
    steps = [use.does, f"create(1, {marker})"]
    rules = [use.when] if use.when else []
    if ends:
        spent = f"played({marker}) >= {times}"
        steps += [f'discard({spent}, {context.itself}, from="play")']
        steps += [f'discard(({spent}) * {times}, {marker}, from="play")']
    else:
        rules.append(f"played({marker}) < played({context.itself}) * {times}")
    return replace(use, does="; ".join(steps), when=" and ".join(rules) or None)


def _plain_mana(steps: list[str]) -> tuple[str, ...]:
    found = re.fullmatch(r'add\("([^"]+)"\)', "; ".join(steps))
    return (found[1],) if found else ()


def _read_costs(costs: str, context: Context) -> tuple[Use, list[str], bool]:
    use, price, from_hand = Use(), list[str](), False
    for cost in costs.replace(" and sacrifice it", ", sacrifice ~").split(", "):
        if cost == "{T}":
            use = replace(use, taps=True)
        elif re.fullmatch(COST, cost) and not use.cost:
            use = replace(use, cost=Cost.parse(cost))
        elif match(r"(?:sacrifice|exile) ~", cost):
            use = replace(use, leaves=True, exiles=cost.lower() == "exile ~")
        elif match(r"discard ~|exile ~ from your hand", cost):
            from_hand = True
        else:
            price += read_price(cost, context)
    if len(price) > 1:  # only a first step can be a price
        raise NotUnderstoodError
    return use, price, from_hand


def read_price(cost: str, context: Context, *, spares_itself: bool = False) -> list[str]:
    """A cost other than mana, as the step that pays it."""
    if match(r"pay (?:\d life|life equal to the number of colors in your commanders' color identity)", cost):
        context.assumes.add(LIFE)
        return []
    if found := match(rf"discard ({NUMBER}) (?:(.+) )?cards?", cost):
        return [f"discard({number(found[1])}{f', {selector(found[2], context)}' if found[2] else ''})"]
    if context.stored and (found := match(rf"remove ({NUMBER}) {context.stored} counters? from ~", cost)):
        context.assumes.add(COUNTERS)
        return [f'discard({number(found[1])}, {context.marker(context.stored)}, from="play")']
    if found := match(rf"mill ({NUMBER}) cards?", cost):
        return [f"mill({number(found[1])})"]
    if match(r"return ~ to its owner's hand", cost):
        return [f'discard(1, {context.itself}, from="play", to="hand")']
    found = match(rf"sacrifice ({NUMBER}|another) (?:other )?(.+)()", cost)
    if not (found := found or match(rf"return ({NUMBER}) (.+) you control to (its|their) owner's hand", cost)):
        raise NotUnderstoodError
    n = number(found[1])
    cards = selector(found[2], context, in_play=True, plural=n > 1)
    if "other " in cost or spares_itself:
        cards = f"{f'({cards})' if ' or ' in cards else cards} and not {context.itself}"
    return [f'discard({n}, {cards}, from="play", to="{"hand" if found[3] else "gone"}")']
