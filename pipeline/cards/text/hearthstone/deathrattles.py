"""Deathrattles that other cards set off, which are played only in a deck that has such a card."""

from dataclasses import replace

from pipeline.cards.deck import Card, Deck
from pipeline.cards.text import with_cards
from pipeline.cards.text.hearthstone.clauses.repeats import PLAYED_ONCE, SET_OFF
from pipeline.cards.text.hearthstone.doubts import in_doubt
from pipeline.cards.text.hearthstone.lines import context_of, effects_of

_NOT_TRIGGERED = "No other card triggers its Deathrattle."


def with_set_off_deathrattles(deck: Deck) -> Deck:
    steps = [step for card in (*deck.cards, *deck.side) for step in card.effects.steps()]
    if not any(step.verb == "signal" and step.text and step.text.value == SET_OFF for step in steps):
        return deck
    deck = with_cards(deck, _listening)
    return with_cards(deck, _remembered) if PLAYED_ONCE in repr(steps) else deck


def _listening(card: Card) -> Card:
    """Give the card's Deathrattles a second trigger, unless one moves the card itself, which may be anywhere."""
    own = [each for each in card.effects.triggers if each.event == "dies" and not each.of]
    if any((step.verb, step.on) == ("move", "this") for each in own for step in each.does):
        return in_doubt(card, [_NOT_TRIGGERED], [])
    seconds = [replace(each, event=SET_OFF) for each in own]
    return replace(card, effects=replace(card.effects, triggers=(*card.effects.triggers, *seconds)))


def _remembered(card: Card) -> Card:
    """Make the first play of a Deathrattle card leave a copy in exile, so that Discover offers no name twice."""
    context = context_of(card)
    if not context or "DEATHRATTLE" not in context.record.details.get("mechanics", ()) or '"' in card.name:
        return card
    is_first = f'not total("exile", "{card.name}" and counters("{PLAYED_ONCE}"), 1)'
    does = f'copy(1, on="this", to="hand"); move(to="exile", on="it"); add_counters(1, "{PLAYED_ONCE}", on="it")'
    notes = effects_of(triggers=[{"event": "cast", "when": is_first, "does": does}]).triggers
    return replace(card, effects=replace(card.effects, triggers=(*card.effects.triggers, *notes)))
