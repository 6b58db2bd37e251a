"""A reading with what the deck must still settle, and the parsing of the keys that the reader writes."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace

from pipeline.cards.deck import Card
from pipeline.cards.effect_forms import EffectLine
from pipeline.cards.effect_values import Where
from pipeline.cards.reading import CardText, Reading
from pipeline.cards.text.hearthstone.context import Context, Keys
from pipeline.cards.text.hearthstone.dialect import SIDEQUEST
from pipeline.language.abilities import Effects, Mode
from pipeline.language.steps import Step, Steps

_DOOMED = ("minion", "creature", "is_it", "is_that")  # one of these is in each selector of minions that are killed
_WITH_AN_EFFECT: dict[Reading, Reading] = {"plain": "whole", "none": "part"}


@dataclass(frozen=True)
class HearthstoneText(CardText):
    context: Context | None = field(default=None, compare=False)  # as the reading left it
    battlecry: int = 0  # how many of its first steps are that


def parsed(keys: Keys) -> Mode:
    place = f'the reading of "{keys["name"]}"'
    return EffectLine.check(keys, place).mode(Where(place, from_data=True))


def effects_of(**keys: object) -> Effects:
    return parsed({"name": "a card", **keys}).effects


def context_of(card: Card) -> Context | None:
    return card.text.context if isinstance(card.text, HearthstoneText) else None


def is_rewritten(card: Card) -> bool:
    """Return whether a deck file gives the card effects of its own. What it provides is no effect."""
    return bool(card.own_keys - {"provides"})


def is_a_sidequest(card: Card) -> bool:
    return bool((context := context_of(card)) and context.record.faces[0].text.startswith(SIDEQUEST))


def kills(card: Card) -> bool:
    """Return whether it can send a minion of yours from play to the graveyard."""
    return any(
        (step.verb, step.source, step.to) == ("discard", "play", "graveyard")
        and any(part.value in _DOOMED for part in step.selector.walk())
        for step in card.effects.steps()
        if step.selector
    )


def dooms(card: Card) -> bool:
    """Return whether it can kill a minion of yours, or bring it to its end in any other way."""
    verbs = {step.verb for step in card.effects.steps() if step.to == "graveyard"}
    return kills(card) or "move" in verbs or ("move_itself" in verbs and "minion" in card.tags)


def returns(card: Card) -> bool:
    """Return whether it can move a minion of yours, itself included, from play to the hand or the deck."""
    return any(
        step.to in ("hand", "deck") and (step.source == "play" or (step.verb, step.on) == ("move", "this"))
        for step in card.effects.steps()
    )


def acting(card: Card, effects: Effects) -> Card:
    """Return the card with more of its text played, so that it is no longer plain."""
    reading = _WITH_AN_EFFECT.get(card.reading, card.reading) if effects else card.reading
    return replace(card, effects=effects, reading=reading, text=replace(card.text, reading=reading))


def with_steps(card: Card, change: Callable[[Step], Iterator[Step]]) -> Card:
    """Return the card with each of its steps replaced by those that a function yields."""

    def changed(steps: Steps) -> Steps:
        return tuple(new for step in steps for new in change(step))

    old = card.effects
    effects: Effects = replace(
        old,
        does=changed(old.does),
        ways=tuple(replace(way, does=way.does and changed(way.does)) for way in old.ways),
        uses=tuple(replace(use, does=changed(use.does)) for use in old.uses),
        triggers=tuple(replace(trigger, does=changed(trigger.does)) for trigger in old.triggers),
    )
    return replace(card, effects=effects)
