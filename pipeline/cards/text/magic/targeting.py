"""Make a deck's cards send a signal when they target one of your permanents, if some card listens for that."""

import re
from dataclasses import replace
from functools import partial

from pipeline.cards.deck import Card, Deck
from pipeline.cards.text import with_cards
from pipeline.cards.text.magic.cards import text_of
from pipeline.cards.text.magic.rules import WAS_CAST
from pipeline.cards.text.magic.signs import is_a_target
from pipeline.cards.text.magic.tags import SPELL_TYPES
from pipeline.language import build
from pipeline.language.abilities import Effects, Trigger
from pipeline.language.steps import MOST_STEPS, Steps

_LISTENS = re.compile(r"a spell that targets ~|becomes the target of a spell( or ability(?! an opp)|(?=,))")
_TARGETS = re.compile(r"(?<!the )\btarget\b|^Equip\b|^Enchant\b", re.IGNORECASE | re.MULTILINE)
_ALSO_CHOOSES = re.compile(
    r"\b(?:choose an?|amass|populate|bolster|blight|proliferate|on an? \w+ you)\b", re.IGNORECASE
)
_SIGNAL = build.step("signal", text="targeted", on="it")
_FIRST_TARGET = (
    "What a spell or ability sets off by its first target happens after it, and its other targets set off nothing."
)


def with_target_signals(deck: Deck) -> Deck:
    """Add the signals. The event does not say what targeted, so abilities send it only if no card asks for a spell."""
    listeners = filter(_listens, (*deck.commanders, *deck.cards))
    asked = [found for card in listeners for found in _LISTENS.finditer(text_of(card))]
    return with_cards(deck, partial(_telling, abilities=all(found[1] for found in asked))) if asked else deck


def _listens(card: Card) -> bool:
    faces = (card.effects, *(each.effects for each in (*card.effects.modes, *card.text.tokens)))
    return any(each.event == "targeted" for face in faces for each in face.triggers)


def _telling(card: Card, *, abilities: bool) -> Card:
    """Add the signals to one card, unless some permanent that it chooses may not be a target."""
    text = text_of(card)
    has_its_own = card.own_keys or any(step.text == _SIGNAL.text for step in card.effects.steps())
    if not _TARGETS.search(text) or _ALSO_CHOOSES.search(text) or has_its_own:
        return card
    effects = _told(card.effects, card.tags | card.text.tags, abilities=abilities)
    assumes = (*card.text.assumes, _FIRST_TARGET) if effects != card.effects else card.text.assumes
    return replace(card, effects=effects, text=replace(card.text, effects=effects, assumes=assumes))


def _told(effects: Effects, tags: frozenset[str], *, abilities: bool) -> Effects:
    """Add the signals to one face. An Aura's target is the card that its first trigger attaches it to."""

    def trigger(each: Trigger) -> Trigger:
        if each.event == "enters" and [step.verb for step in each.does] == ["choose", "attach"] and "aura type" in tags:
            return replace(each, does=(*each.does, replace(_SIGNAL, when=WAS_CAST)))
        return replace(each, does=_signalling(each.does)) if abilities else each

    if tags & SPELL_TYPES:
        ways = tuple(replace(way, does=way.does and _signalling(way.does)) for way in effects.ways)
        effects = replace(effects, does=_signalling(effects.does), ways=ways)
    if abilities:
        effects = replace(effects, uses=tuple(replace(use, does=_signalling(use.does)) for use in effects.uses))
    modes = tuple(replace(mode, effects=_told(mode.effects, mode.tags, abilities=abilities)) for mode in effects.modes)
    return replace(effects, triggers=tuple(map(trigger, effects.triggers)), modes=modes)


def _signalling(steps: Steps) -> Steps:
    """Signal after the first choice only, since a card that one spell chooses twice is targeted once."""
    at = next((n + 1 for n, step in enumerate(steps) if is_a_target(step)), 0)
    return (*steps[:at], _SIGNAL, *steps[at:]) if at and len(steps) < MOST_STEPS else steps
