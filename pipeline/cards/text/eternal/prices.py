"""What is paid in "Pay 2 and discard a card to ...", and paying it in the middle of an ability."""

import re
from dataclasses import replace

from pipeline.cards.text.clauses import number
from pipeline.cards.text.eternal.context import (
    EXHAUSTS,
    LOSES_CARDS,
    EternalContext,
    PlayOption,
    PlayOptions,
    guarded,
    rule,
    steps,
)
from pipeline.cards.text.eternal.phrases import N, both, cards
from pipeline.cards.text.eternal.printed import MORE_POWER
from pipeline.language.build import all_of
from pipeline.language.printer import rule_text
from pipeline.language.steps import Steps

_PRICED = re.compile(r"((?:pay|discard|sacrifice|exhaust|reveal|twist) [^.]*?) to ", re.IGNORECASE)
_COUNTS = {"hand": "in_hand", "play": "in_play"}


def split_price(text: str, context: EternalContext) -> tuple[PlayOption, int] | None:
    """Return the price that the text starts with, and the length of its words."""
    found = _PRICED.match(text)
    price = found and price_of(parts_of(found[1]), context)
    return (price, found.end()) if found and price else None


def parts_of(words: str) -> list[str]:
    return [part[:1].lower() + part[1:] for part in re.split(r",? and |, ", words)]


def price_of(parts: list[str], context: EternalContext) -> PlayOption | None:
    power, texts = 0, list[str]()
    for part in parts:
        if found := re.fullmatch(r"pay (\d{1,2})", part):
            power = int(found[1])
        elif part in ("sacrifice @", "sacrifice him", "sacrifice her"):
            context.marks.add(LOSES_CARDS)
            texts.append('discard(1, is_this, from="play")')
        elif part != "reveal @":
            texts.append(_price_step(part, context) or "")
    return PlayOption(price=steps("; ".join(texts)), power=power) if all(texts) else None


def marks_exhaustion(context: EternalContext) -> bool:
    """Return whether an exhausted unit is marked for the turn, since one that is tapped gives no Maximum Power."""
    return context.facts.marks >= {EXHAUSTS, MORE_POWER}


def _price_step(part: str, context: EternalContext) -> str | None:
    found = re.fullmatch(rf"(discard|sacrifice|exhaust) ({N})(?: of your)? (other )?(.+)", part)
    if not found or (selector := cards(found[4], context)) is None:
        return None
    given = ", ".join(
        filter(None, [str(number(found[2])), selector, "other=true" * (found[2] == "another" or bool(found[3]))])
    )
    if found[1] == "discard":
        return f"discard({given})"
    if found[1] == "exhaust":
        context.marks.add(EXHAUSTS)
        context.assume("A unit that is exhausted to pay still counts as an attacker for other cards.")
        if not marks_exhaustion(context):
            return f'choose({given}, untapped=true); tap(on="it")'
        ready = both(selector, f'not keyword("marked") and (not tapped or "{MORE_POWER}")')
        return f'choose({given.replace(selector, ready, 1)}); grant("marked", on="it")'
    context.marks.add(LOSES_CARDS)
    return f'discard({given}, from="play")'


def after_paying(option: PlayOption, *, may: bool) -> Steps | None:
    """Return steps that pay an option's price, and go on only if all of it was paid."""
    price = steps(f'pay("{option.power}")') * bool(option.power) + option.price
    if not price:
        return guarded(option.steps, *option.needs)
    enough = []
    for step in (each for each in price if each.source in _COUNTS):
        tests = [rule_text(step.selector)] if step.selector else []
        tests += ["not is_this"] * ("other" in step.flags) + ["untapped"] * ("untapped" in step.flags)
        counted = " and ".join(f"({each})" for each in tests)
        enough += [rule(f"{_COUNTS[step.source or '']}({counted}) >= {step.n.value}")] * bool(
            price[1:] or step.n.value != "1"
        )
    first, *others = price
    first = replace(first, flags=first.flags | ({"may"} if may else set()), when=all_of([*option.needs, *enough]))
    paid = rule("did" if price[-1].n.value == "1" else f"did >= {price[-1].n.value}")
    if others and first.n.value != "1":
        return None
    does = (first, *guarded(tuple(others), rule("did")))
    if all(step.on == "it" or (step.when and "did" in step.when.words()) for step in option.steps[1:]):
        return does + guarded(option.steps[:1], paid) + option.steps[1:]
    return does + steps(f'remember({rule_text(paid)}, "paid")') + guarded(option.steps, rule('memo("paid")'))


def paid_in_steps(options: PlayOptions, *, may: bool) -> PlayOptions | None:
    """Return options that can always be begun, since each pays its price and asks for its targets as it goes."""
    lists = [after_paying(each, may=may) for each in options]
    if None in lists:
        return None
    return [PlayOption(does or (), name=each.name) for does, each in zip(lists, options, strict=True)]


def repeated_price(price: Steps, times: int) -> Steps | None:
    """Return a price that is paid several times at once, if it takes just one sort of card."""
    if times == 1 or not price:
        return price
    first, *others = price
    if any(step.on != "it" for step in others):
        return None
    return (replace(first, n=rule(str(int(first.n.value) * times))), *others)
