"""Change every ability of a deck's cards, their modes and their tokens."""

from collections.abc import Callable
from dataclasses import replace

from pipeline.cards.deck import Card, Deck
from pipeline.cards.text import with_cards
from pipeline.language.abilities import Effects, Grants, Mode, Static, Use
from pipeline.language.steps import Steps


def with_each_face(deck: Deck, change: Callable[[Effects], Effects]) -> Deck:
    """Change the effects of each card, mode and token, except those of cards with keys of the user's own."""

    def of_face(effects: Effects) -> Effects:
        return replace(change(effects), modes=tuple(map(of_mode, effects.modes)))

    def of_mode(mode: Mode) -> Mode:
        return replace(mode, effects=of_face(mode.effects))

    def of_card(card: Card) -> Card:
        if card.own_keys - {"provides"}:
            return card
        effects, tokens = of_face(card.effects), tuple(map(of_mode, card.text.tokens))
        return replace(card, effects=effects, text=replace(card.text, effects=effects, tokens=tokens))

    return with_cards(deck, of_card)


def with_steps(effects: Effects, change: Callable[[Steps], Steps]) -> Effects:
    """Change each list of steps of one face, but for its prices."""

    def of_use(use: Use) -> Use:
        return replace(use, does=change(use.does))

    def of_static(static: Static) -> Static:
        return replace(static, use=of_use(static.use)) if isinstance(static, Grants) else static

    return replace(
        effects,
        does=change(effects.does),
        ways=tuple(replace(way, does=way.does and change(way.does)) for way in effects.ways),
        uses=tuple(map(of_use, effects.uses)),
        triggers=tuple(replace(each, does=change(each.does)) for each in effects.triggers),
        statics=tuple(map(of_static, effects.statics)),
    )
