"""Readings that go by a minion's wounds or by printed stats, in a deck where unplayed text can change those."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from pipeline.cards.deck import Card, Deck
from pipeline.cards.text import with_cards
from pipeline.cards.text.hearthstone.doubts import in_doubt, sentences_with
from pipeline.cards.text.hearthstone.friendly_fire import ON_YOUR_OWN
from pipeline.cards.text.hearthstone.lines import context_of, counters_of, is_or_makes, own_context
from pipeline.language.steps import Step

_STAYS_HURT = "Once damaged or Reborn, its minion is not healed or given Health, and a copy of it is unhurt."
_PRINTED_ATTACK = "It goes by the printed Attack of your minions."
_UNHURT = "It goes by the printed Health of your minions, though they may be damaged."

_HEALS = (
    r"\b(?:restores?|heal)\b(?! (?:\w+ ){1,3}(?:to )?(?:your|each|both|the enemy) hero(?:es)?\b(?! and))"
    r"(?! (?:your|both) hero| this\b|[\w ]* to this\b)"
)
_CHANGES_HEALTH = (
    r"\b(?:gives?|have)\b(?! your (?:hero|weapon|C'Thun))[^.]*\+\d+(?:/\+\d| Health)|"
    r"\b(?:double|set|swap|change)\b(?! (?:this|your hero|a hero))[^.]*(?:Health|stats)"
)
_CHANGES_ATTACK = (
    r"^(?!.*\b(?:your hero|weapon|enemy)\b(?!.*\b(?:friendly|your) minion)).*"
    r"(?:[+-]\d+(?:/[+-]\d| Attack)|\b(?:double|set|swap|change|gain)\b[^.]*(?:Attack|stats))"
)
_STRENGTHENS_DAMAGE = r"spells?(?: this turn)? (?:are|is|has|have) Poisonous|(?:healing|restore Health).* deals? damage"


def with_doubts_of_stats(deck: Deck, hero_class: str) -> Deck:
    everyone = (*deck.cards, *deck.side)
    contexts = [context for card in everyone if (context := context_of(card))]

    def is_said(pattern: str) -> bool:
        return any(sentences_with(pattern, context) for context in contexts)

    deals_damage = any(re.fullmatch(r"health \d+ or less", word) for card in everyone for word in _aims_by(card))
    heals = hero_class == "PRIEST" or is_said(_HEALS)  # a Priest's Hero Power heals
    wounds = {"damage", "reborn"} if heals or any(map(_copies_in_play, everyone)) else set()
    wounds |= {"damage"} if is_said(_CHANGES_HEALTH) else set()
    hurt = {card.name for card in everyone if deals_damage and counters_of([card]) & wounds}
    changes_attack = any(map(_must_go_by_attack, everyone)) and is_said(_CHANGES_ATTACK)
    hears = any(each.event in ("dies", "wounded") for card in everyone for each in card.effects.triggers)

    def doubted(card: Card) -> Card:
        if not (context := own_context(card)):
            return card
        text = context.record.faces[0].text
        harms = [_STAYS_HURT] * is_or_makes(card, hurt)
        harms += [_PRINTED_ATTACK] * (changes_attack and _must_go_by_attack(card))
        asks_health = any(re.fullmatch(r"health \d+ or more", node.value) for node in card.effects.quoted())
        harms += [_UNHURT] * (deals_damage and asks_health and "you control" in text)
        harms += sentences_with(_STRENGTHENS_DAMAGE, context) if deals_damage or hears else []
        return in_doubt(card, harms, [])

    return with_cards(deck, doubted)


def _hits(card: Card) -> Iterator[Step]:
    return (step for step in card.effects.steps() if step.verb in ("choose", "discard") and step.source == "play")


def _copies_in_play(card: Card) -> bool:
    """Return whether the card summons a copy of a minion that it chooses on the board."""
    return any(
        (one.verb, one.source, other.verb, other.to) == ("choose", "play", "copy", "play")
        for one, other in pairwise(card.effects.steps())
    )


def _aims_by(card: Card) -> set[str]:
    """Return the words by which the card picks cards in play."""
    return {part.value for step in _hits(card) if step.selector for part in step.selector.walk()}


def _must_go_by_attack(card: Card) -> bool:
    """Return whether it picks minions by Attack as it is played, and not only if you choose to aim it at your own."""
    ways = tuple(way for way in card.effects.ways if not way.name.startswith(ON_YOUR_OWN))
    unaimed = replace(card, effects=replace(card.effects, ways=ways))
    return any(re.match(r"attack \d", word) for word in _aims_by(unaimed))
