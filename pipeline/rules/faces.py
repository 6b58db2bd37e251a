"""What one face of a card is under a ruleset: free or paid for, cast or not, spent or staying in play."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from pipeline.cards.deck import LEADER, Card, Deck
from pipeline.language import build
from pipeline.language.abilities import Effects, Permit, Trigger
from pipeline.language.cost import Cost, letters_in
from pipeline.language.events import EVENTS
from pipeline.language.names import fold
from pipeline.language.steps import Step
from pipeline.rules.ruleset import Ruleset
from pipeline.rules.thresholds import EVENTS_OUTSIDE_PLAY

EVENTS_OF_PLAYING = ("played", "cast")
SNOW = "snow"
CREATURE = "creature"
_COLOURS = {"white": "W", "blue": "U", "black": "B", "red": "R", "green": "G"}


def faces(card: Card) -> Iterator[tuple[str, Card]]:
    """Yield the name of each of a card's modes, with the card that is played in that mode."""
    for mode in card.effects.modes:
        yield mode.name, Card(card.name, 0, mode.cost, mode.provides, mode.tags, effects=mode.effects)


def all_faces(card: Card) -> list[Card]:
    """Return the card itself, and then the card that each of its modes is played as."""
    return [card, *(face for _, face in faces(card))]


def has_tag(card: Card, *tags: str | None) -> bool:
    return any(fold(tag) in card.tags for tag in tags if tag is not None)


def has_body(card: Card) -> bool:
    """Return whether the face is a creature that can attack, and that must wait a turn to do so or to tap."""
    return card.effects.power is not None and (card.effects.creature_if is None or CREATURE in card.tags)


def with_other_type(card: Card) -> Card:
    """Return the face as a creature if it is none, and as none if it is one."""
    power, toughness = (card.effects.power or build.FALSE), (card.effects.toughness or build.FALSE)
    effects = replace(card.effects, played_from=(), ways=(), modes=(), power=power, toughness=toughness)
    return replace(card, tags=card.tags ^ {CREATURE}, effects=effects)


def colours_of_card(card: Card) -> tuple[str, ...]:
    """Return the letters of a card's colour tags, or else those of its cost."""
    tagged = [letter for name, letter in _COLOURS.items() if f"colour {name}" in card.tags]
    return tuple(tagged or (letter for letter in _COLOURS.values() if letter in letters_in(card.cost)))


def is_described(card: Card) -> bool:
    """Return whether the user has said what a card does, or has no card data that would."""
    return card.reading == "unknown" or bool(card.own_keys - {"provides"})


def is_free(card: Card, ruleset: Ruleset) -> bool:
    return has_tag(card, ruleset.play.free_tag)


def is_cast(card: Card, ruleset: Ruleset) -> bool:
    """Return whether playing a card counts as casting it, which a land drop and cycling do not."""
    return not is_free(card, ruleset) and (not card.effects.leaves or has_tag(card, *ruleset.play.spent))


def is_spent(card: Card, ruleset: Ruleset) -> bool:
    """Return whether a card is a spell that does not stay in play."""
    effects, keys = card.effects, ruleset.play
    if effects.goes_to is not None:
        return effects.goes_to != "play"
    if is_free(card, ruleset) or not has_tag(card, *keys.spent):
        return False
    return effects.leaves or not (has_tag(card, *keys.stays) or _has_work_in_play(card))


def can_be_played(card: Card, ruleset: Ruleset) -> bool:
    effects = card.effects
    if any(way.cost is not None for way in effects.ways):
        return True
    if not effects.played_from:
        return False
    if ruleset.payment is not None:
        return card.cost is not None or is_free(card, ruleset)
    listens = any(works_in_play(t) or (is_for_itself(t) and t.event in EVENTS_OF_PLAYING) for t in effects.triggers)
    return bool(effects.does or effects.uses or effects.when or listens or has_tag(card, *ruleset.play.playable))


def cards_to_play(deck: Deck) -> list[Card]:
    """Return the cards in the game but for the leaders, which are there from the start and are never played."""
    return [card for card in deck.in_game if card.zone != LEADER]


def never_played(deck: Deck, ruleset: Ruleset) -> list[Card]:
    """Return the cards that can never be played for lack of a cost."""
    cards = cards_to_play(deck) if ruleset.payment else []
    return [card for card in cards if not any(can_be_played(face, ruleset) for face in all_faces(card))]


def searches_the_deck(card: Card) -> bool:
    """Return whether playing a card searches the deck. Its provides then only tells what it finds."""
    return any((step.verb, step.source) == ("search", "deck") for step in card.effects.does)


def is_for_itself(trigger: Trigger) -> bool:
    """Return whether only an event of the trigger's own card sets it off."""
    return trigger.of is None and EVENTS[trigger.event].of_a_card


def works_in_play(trigger: Trigger) -> bool:
    """Return whether a trigger is set off while its card is in play, or as that card leaves."""
    if is_for_itself(trigger):
        return trigger.event not in (*EVENTS_OF_PLAYING, *EVENTS_OUTSIDE_PLAY)
    return trigger.zone == "play"


def acts_at_rest(card: Card) -> bool:
    """Return whether a card has an ability that works in the hand or the command zone."""
    zones = [getattr(each, "zone", "") for each in (*card.effects.uses, *card.effects.triggers)]
    return "hand" in zones or "command" in zones


def prices_in(effects: Effects) -> Iterator[Step]:
    yield from effects.price
    yield from (step for way in effects.ways for step in way.price)
    yield from (step for use in effects.uses for step in use.price)


def words_in(several: Iterable[Effects], *, in_selectors: bool = False) -> set[str]:
    """Return the words of the rule language that these abilities use."""
    return {word for effects in several for rule in effects.rules(selectors=in_selectors) for word in rule.words()}


def _has_work_in_play(card: Card) -> bool:
    effects = card.effects
    gives = card.provides not in (None, Cost()) and not searches_the_deck(card)
    statics = [each for each in effects.statics if not (isinstance(each, Permit) and each.is_own)]
    return bool(gives or effects.uses or effects.counters or statics or any(map(works_in_play, effects.triggers)))
