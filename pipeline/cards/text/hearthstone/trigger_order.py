"""Abilities that one event sets off together. The game runs them in the order of play, and the engine does not."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import permutations

from pipeline.cards.deck import Card, Deck
from pipeline.cards.text import with_cards
from pipeline.cards.text.hearthstone.doubts import in_doubt
from pipeline.cards.text.hearthstone.heroes import HERO
from pipeline.cards.text.hearthstone.lines import can_end_a_minion, is_or_makes, kills, own_context
from pipeline.cards.text.hearthstone.traits import may_match
from pipeline.language.abilities import Trigger
from pipeline.language.nodes import Node
from pipeline.language.steps import ALL, Step

_OUT_OF_ORDER = "Its ability and another that goes off with it may not run in the order in which they were played."
_NEWEST_FIRST = "Of minions that die together, the newest is the first to draw, summon or be Reborn."

_COUNTED = {"in_hand": "hand", "in_play": "play", "in_deck": "deck"}
_FROM_THE_DECK = ("draw", "draw_until", "search", "look", "dig", "mill")
_PILES: dict[str | None, str] = {"top": "deck", "under": "deck", "play tapped": "play"}


def with_doubts_of_order(deck: Deck) -> Deck:
    """Read a card in part if its ability looks at a place that another changes at the same moment."""
    cards = {card.name: card for card in (*deck.cards, *deck.side) if card.name != HERO}
    can_die = any(map(can_end_a_minion, cards.values()))
    sweeps = any(map(_sweeps, cards.values()))

    def coincide(one: Trigger, other: Trigger) -> bool:
        if {one.event, other.event} <= {"dies", "sacrificed"}:
            return can_die if one.of or other.of else sweeps
        is_shared = one.event in ("end", "upkeep") or (sweeps if one.event == "wounded" else bool(one.of and other.of))
        return one.event == other.event and is_shared

    abilities = [(name, trigger) for name, card in cards.items() for trigger in card.effects.triggers]
    sensitive = {
        name
        for (name, one), (other_name, other) in permutations(abilities, 2)
        if name != other_name and coincide(one, other) and _depends(one, other, cards)
    }

    def doubted(card: Card) -> Card:
        if not (context := own_context(card)):
            return card
        if sweeps and context.is_minion and card.effects.own("dies"):
            card = replace(card, text=replace(card.text, assumes=(*card.text.assumes, _NEWEST_FIRST)))
        return in_doubt(card, [_OUT_OF_ORDER] * is_or_makes(card, sensitive), [])

    return with_cards(deck, doubted)


def _sweeps(card: Card) -> bool:
    """Return whether the card can kill several minions at once."""
    hits = (step for step in card.effects.steps() if (step.verb, step.source, step.n) == ("discard", "play", ALL))
    return kills(card) and any(
        step.selector and all(part.value != "is_it" for part in (step.selector, *step.selector.parts)) for step in hits
    )


def _depends(one: Trigger, other: Trigger, cards: dict[str, Card]) -> bool:
    changes = [change for step in other.does for change in _changes(step, cards)]
    return any(
        place == changed and (not made or may_match(of, made))
        for step in one.does
        for place, of in _looks_at(step)
        for changed, made in changes
    )


def _looks_at(step: Step) -> Iterator[tuple[str | None, Node | None]]:
    """Yield each place whose cards the step picks from or counts, with the selector of those cards."""
    if step.verb in ("choose", "discard", "put"):
        yield "hand" if step.verb == "put" else step.source, step.selector
    elif step.verb in _FROM_THE_DECK:
        yield "deck", step.selector
    if step.verb == "draw_until":
        yield "hand", None
    counts = [step.when] if step.verb in ("copy", "choose") else [step.when, step.n]  # those count only free places
    for part in (part for rule in counts if rule for part in rule.walk()):
        if part.shape == "call" and part.value in _COUNTED:
            yield _COUNTED[part.value], part.parts[0] if part.parts else None


def _changes(step: Step, cards: dict[str, Card]) -> Iterator[tuple[str | None, Card | None]]:
    """Yield each place that the step adds to or takes from, with the card if it is known. A draw leaves the deck be."""
    made = cards.get(step.text.value) if step.verb == "create" and step.text else None
    if made and "emblem" in made.tags:
        put_off = (each.does for each in made.effects.triggers if each.event == "enters" and not each.of)
        yield from (change for steps in put_off for each in steps for change in _changes(each, cards))
        return
    if step.verb in ("draw", "draw_until"):
        yield "hand", None
    elif step.verb in ("create", "copy", "move", "discard", "put", *_FROM_THE_DECK):
        yield _PILES.get(step.to, step.to), made
    if step.verb in ("discard", "put"):
        yield "hand" if step.verb == "put" else step.source, None
