"""Turn static abilities into the discounts, uses and counts of the faces that they bear on. No engine sees one."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from pipeline.cards.deck import Card
from pipeline.language import build
from pipeline.language.abilities import Allows, Discount, Effects
from pipeline.rules.statics.givers import Givers, Select
from pipeline.rules.statics.tags import counting_added_tags
from pipeline.rules.statics.uses import letters_of, with_lent_uses


def lowered(
    cards: Sequence[Card], select: Select, *, is_cast: Callable[[Card], bool], is_spent: Callable[[Card], bool]
) -> list[Card]:
    """Return the game's faces, by position, with only Allows left among their statics."""
    if all(isinstance(static, Allows) for card in cards for static in card.effects.statics):
        return list(cards)
    givers, colours = Givers(cards, select), letters_of(cards)
    faces = []
    for position, card in enumerate(cards):
        effects = _without_statics(card, is_spent)
        if card.name and is_cast(card) and card.cost and card.cost.number:
            effects = _discounted(effects, position, givers)
        if card.name and not is_spent(card):
            effects = with_lent_uses(replace(card, effects=effects), position, givers, colours)
        effects = counting_added_tags(effects, givers)
        faces.append(replace(card, tags=card.tags | givers.own_tags(position), effects=effects))
    return faces


def _without_statics(card: Card, is_spent: Callable[[Card], bool]) -> Effects:
    """A card that could be played and stayed in play for the sake of a static ability must still do both."""
    old = card.effects
    effects = replace(old, statics=tuple(static for static in old.statics if isinstance(static, Allows)))
    if effects == old:
        return old
    if is_spent(replace(card, effects=effects)) and not is_spent(card):
        effects = replace(effects, goes_to="play")
    return replace(effects, when=effects.when or build.TRUE)


def _discounted(effects: Effects, position: int, givers: Givers) -> Effects:
    amounts = [
        build.times(giver.copies, static.by)
        for giver, static in givers.each(Discount)
        if position in givers.select(static.of)
    ]
    return replace(effects, cheaper=build.total([*filter(None, [effects.cheaper]), *amounts])) if amounts else effects
