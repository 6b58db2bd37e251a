"""Warp, by which a card on top of the deck is seen and may be played from there. Any other top card stays unseen."""

import re

from pipeline.cards.text.eternal.context import (
    DISCOUNTS_THE_TOP,
    GRANTS_WARP,
    WARPS,
    WARPS_POWER,
    EternalContext,
    rule,
    steps,
)
from pipeline.cards.text.eternal.face import EternalFace
from pipeline.cards.text.eternal.phrases import both, cards
from pipeline.language.abilities import Effects, Permit, Trigger
from pipeline.language.nodes import Node
from pipeline.language.steps import Steps

# Any other card that is played from the deck is put into play, or passes through the hand or exile.
_FROM_THE_TOP = 'came_from("deck")'
_IS_ON_TOP = 'not (total("hand", is_this, 1) or total("graveyard", is_this, 1))'  # asked of the card being paid for
WAS_WARPED = f"was_cast and {_FROM_THE_TOP}"


def add_warp(when: str | None, face: EternalFace, context: EternalContext) -> None:
    """Give a card Warp, while a condition holds."""
    context.marks.update([WARPS, *[WARPS_POWER] * ("power" in context.card.tags)])
    face.statics.append(Permit(rule("is_this"), "top", when=rule(when) if when else None, hidden=True))


def granted_warp(selector: str, context: EternalContext) -> Permit:
    """Return the ability by which matching cards have Warp. An empty selector stands for any card."""
    context.marks.update([WARPS, GRANTS_WARP, *[WARPS_POWER] * (not selector or '"power"' in selector)])
    return Permit(rule(selector) if selector else None, "top", hidden=True)


def warp_for_a_turn(context: EternalContext) -> Steps:
    """Return the steps by which every card of the deck has Warp until the turn ends."""
    ends = Trigger("end", steps('move_itself(to="exile")'))
    name = context.emblem("Warp this turn", Effects(triggers=(ends,), statics=(granted_warp("", context),)))
    return steps(f'create(1, "{name}")')


def on_warping(cause: str, context: EternalContext) -> list[Trigger] | None:
    found = re.fullmatch(r"when you warp an? (?P<what>.+?)(?P<own> \(including @\))?", cause, re.IGNORECASE)
    if not found or (selector := cards(found["what"], context)) is None:
        return None
    own = [Trigger("enters", (), when=rule(WAS_WARPED))] * bool(found["own"])
    return [as_one_is_warped(selector, ()), *own]


def as_one_is_warped(selector: str, does: Steps) -> Trigger:
    return Trigger("played", does, of=rule(both(selector, _FROM_THE_TOP)), other=True)


def discount_the_top(giver: str, selector: str, by: str, context: EternalContext) -> None:
    """Record that each card in play with this name or tag makes a matching warped card cheaper."""
    fits = f' * total("this", {selector}, 1)' if selector else ""
    context.marks.add(f'{DISCOUNTS_THE_TOP}|{by} * in_play("{giver}"){fits}')


def cheaper_on_top(effects: Effects, context: EternalContext) -> list[Node]:
    """Return what comes off the cost of a card with these effects when it is warped."""
    marks = context.facts.marks
    if GRANTS_WARP not in marks and not any(isinstance(each, Permit) and each.is_own for each in effects.statics):
        return []
    discounts = sorted(mark.partition("|")[2] for mark in marks if mark.startswith(f"{DISCOUNTS_THE_TOP}|"))
    return [rule(f"{each} * ({_IS_ON_TOP})") for each in discounts]
