"""A reading with what the deck must still settle, and the parsing of the keys that the reader writes."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, replace

from pipeline.cards.deck import Card
from pipeline.cards.effect_forms import EffectLine
from pipeline.cards.effect_values import KeyPath
from pipeline.cards.reading import CardText, Reading
from pipeline.cards.text.hearthstone.context import Context, Keys
from pipeline.cards.text.hearthstone.dialect import HEARTHSTONE
from pipeline.language import build
from pipeline.language.abilities import Effects, Mode
from pipeline.language.steps import Step, Steps

# One of these, or a name, is in each selector of minions that are killed.
_DOOMED = ("minion", "creature", "is_it", "is_that", *HEARTHSTONE.tribes)
_WITH_AN_EFFECT: dict[Reading, Reading] = {"plain": "whole", "none": "part"}


@dataclass(frozen=True)
class HearthstoneText(CardText):
    context: Context | None = field(default=None, compare=False)  # as the reading left it
    battlecry: int = 0  # how many of its first steps are its Battlecry


def parsed(keys: Keys) -> Mode:
    place = f'the reading of "{keys["name"]}"'
    return EffectLine.check(keys, place).mode(KeyPath(place, from_data=True))


def effects_of(**keys: object) -> Effects:
    return parsed({"name": "a card", **keys}).effects


def context_of(card: Card) -> Context | None:
    return card.text.context if isinstance(card.text, HearthstoneText) else None


def is_rewritten(card: Card) -> bool:
    """Return whether a deck file gives the card effects of its own. What it provides is no effect."""
    return bool(card.own_keys - {"provides"})


def own_context(card: Card) -> Context | None:
    """Return the context of a card that is played as its text was read. A token, or a rewritten card, has none."""
    return None if is_rewritten(card) or "token" in card.tags else context_of(card)


def is_or_makes(card: Card, names: set[str]) -> bool:
    return card.name in names or any(token.name in names for token in card.text.tokens)


def kills(card: Card) -> bool:
    """Return whether the card can send a minion of yours from play to the graveyard."""
    return any(
        (step.verb, step.source, step.to) == ("discard", "play", "graveyard")
        and any(part.value in _DOOMED or part.value.startswith("named ") for part in step.selector.walk())
        for step in card.effects.steps()
        if step.selector
    )


def can_end_a_minion(card: Card) -> bool:
    """Return whether the card can kill a minion of yours, or bring it to its end in any other way."""
    verbs = {step.verb for step in card.effects.steps() if step.to == "graveyard"}
    return kills(card) or "move" in verbs or ("move_itself" in verbs and "minion" in card.tags)


def returns(card: Card) -> bool:
    """Return whether the card can move a minion of yours, itself included, from play to the hand or the deck."""
    return any(
        step.to in ("hand", "deck") and (step.source == "play" or (step.verb, step.on) == ("move", "this"))
        for step in card.effects.steps()
    )


def is_aimed(step: Step) -> bool:
    """Return whether the player points the step at one card in play."""
    is_one = step.n == build.TRUE and "random" not in step.flags
    return step.verb in ("choose", "discard") and step.source == "play" and is_one


def acting(card: Card, effects: Effects) -> Card:
    """Return the card with more of its text played, so that it is no longer plain."""
    reading = _WITH_AN_EFFECT.get(card.reading, card.reading) if effects else card.reading
    return replace(card, effects=effects, reading=reading, text=replace(card.text, reading=reading))


def counters_of(cards: Iterable[Card]) -> set[str]:
    """Return the names of the counters that these cards add."""
    steps = (step for card in cards for step in card.effects.steps())
    return {step.text.value for step in steps if step.verb == "add_counters" and step.text}


def lists_of(card: Card) -> Iterator[tuple[Steps, str]]:
    """Yield each of the card's lists of steps, with the event that triggers it or an empty string."""
    effects = card.effects
    played = (effects.does, *(way.does or () for way in effects.ways), *(use.does for use in effects.uses))
    yield from ((steps, "") for steps in played)
    yield from ((trigger.does, trigger.event) for trigger in effects.triggers)


def with_lists(card: Card, change: Callable[[Steps, str], Iterable[Step]]) -> Card:
    """Return the card with each of its lists of steps replaced by what a function makes of it and of its event."""
    old = card.effects
    effects: Effects = replace(
        old,
        does=tuple(change(old.does, "")),
        ways=tuple(replace(way, does=way.does and tuple(change(way.does, ""))) for way in old.ways),
        uses=tuple(replace(use, does=tuple(change(use.does, ""))) for use in old.uses),
        triggers=tuple(replace(each, does=tuple(change(each.does, each.event))) for each in old.triggers),
    )
    return replace(card, effects=effects)


def with_steps(card: Card, change: Callable[[Step], Iterator[Step]]) -> Card:
    """Return the card with each of its steps replaced by those that a function yields."""
    return with_lists(card, lambda steps, _: (new for step in steps for new in change(step)))
