"""Reborn, which is played only in a deck where a minion of yours can die."""

import re
from collections.abc import Iterator
from dataclasses import replace

from pipeline.cards.deck import Card, Deck
from pipeline.cards.text import with_cards
from pipeline.cards.text.hearthstone.lines import (
    acting,
    can_end_a_minion,
    context_of,
    effects_of,
    is_rewritten,
    with_steps,
)
from pipeline.language import build
from pipeline.language.nodes import Node
from pipeline.language.steps import Step

_IS_BACK = 'counters("reborn")'  # it has 1 Health, and does not come back again


def with_reborn(deck: Deck) -> Deck:
    if not any(map(_is_reborn, deck.cards)) or not any(map(can_end_a_minion, (*deck.cards, *deck.side))):
        return deck
    return with_cards(deck, lambda card: _aiming_at_the_reborn(with_steps(_coming_back(card), _killing_the_reborn)))


def _is_reborn(card: Card) -> bool:
    context = context_of(card)
    return bool(context and "REBORN" in context.record.details.get("mechanics", ()) and not is_rewritten(card))


def _coming_back(card: Card) -> Card:
    """Make a Reborn minion come back. The event is not `dies`, so nothing treats this as a Deathrattle."""
    if not (_is_reborn(card) and (context := context_of(card))):
        return card
    does = f'copy(lesser(1, {context.game.board} - in_play({context.minion}))); add_counters(1, "reborn", on="it")'
    returns = effects_of(triggers=[{"event": "sacrificed", "when": f"{_IS_BACK} == 0", "does": does}]).triggers
    return acting(card, replace(card.effects, triggers=(*card.effects.triggers, *returns)))


def _killing_the_reborn(step: Step) -> Iterator[Step]:
    is_a_hit = step.verb in ("choose", "discard") and step.source == "play"
    yield replace(step, selector=_or_reborn(step.selector)) if is_a_hit and step.selector else step


def _aiming_at_the_reborn(card: Card) -> Card:
    ways = tuple(replace(way, when=way.when and _or_reborn(way.when)) for way in card.effects.ways)
    return replace(card, effects=replace(card.effects, ways=ways))


def _or_reborn(selector: Node) -> Node:
    if re.fullmatch(r"health \d+ or less", selector.value):
        [choice] = effects_of(does=f"choose(1, {_IS_BACK})").does
        return build.any_of([selector, choice.selector or selector])
    return replace(selector, parts=tuple(map(_or_reborn, selector.parts)))
