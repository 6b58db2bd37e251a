"""Copies that attack as they are summoned, which is played only in a deck where a minion's attack does something."""

import re
from collections.abc import Iterator
from dataclasses import replace

from pipeline.cards.deck import Card, Deck
from pipeline.cards.text import with_cards
from pipeline.cards.text.hearthstone.events import ATTACK
from pipeline.cards.text.hearthstone.lines import context_of, effects_of, is_rewritten, with_steps
from pipeline.language import build
from pipeline.language.steps import Step

_SENT_IN = "targeted"  # the signal that makes a minion attack
_ATTACKS = re.compile(r"(?:copy of it that|They|It) attacks? (?:a )?random enem(?:y(?! minion)|ies)")


def with_forced_attacks(deck: Deck) -> Deck:
    everyone = (*deck.cards, *deck.side)
    if not any(map(_forces, everyone)) or not any(use.name == ATTACK for card in everyone for use in card.effects.uses):
        return deck
    return with_cards(deck, lambda card: _listening(with_steps(card, _sending_in) if _forces(card) else card))


def _forces(card: Card) -> bool:
    context = context_of(card)
    is_told = context and not is_rewritten(card) and _ATTACKS.search(context.record.faces[0].text)
    return bool(is_told) and any(step.verb == "copy" for step in card.effects.steps())


def _sending_in(step: Step) -> Iterator[Step]:
    yield step
    if (step.verb, step.to) == ("copy", "play"):
        yield build.step("signal", text=_SENT_IN, on="it", when=build.word("did"))


def _listening(card: Card) -> Card:
    [hears] = effects_of(triggers=[{"event": _SENT_IN, "does": "shuffle()"}]).triggers
    attacks = (replace(hears, does=use.does) for use in card.effects.uses if use.name == ATTACK)
    return replace(card, effects=replace(card.effects, triggers=(*card.effects.triggers, *attacks)))
