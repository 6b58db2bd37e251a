"""What has happened to a card is kept as counters. Its copies get them too, and a Cost that is set ends a discount."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from pipeline.cards.deck import Card, Deck
from pipeline.cards.text import with_cards
from pipeline.cards.text.hearthstone.clauses.costs import DISCOUNT, SET_COST
from pipeline.cards.text.hearthstone.clauses.holding import HOLDS
from pipeline.cards.text.hearthstone.clauses.sequels import GIVEN
from pipeline.cards.text.hearthstone.lines import context_of, counters_of, is_rewritten, with_lists, with_steps
from pipeline.language import build
from pipeline.language.abilities import Trigger
from pipeline.language.nodes import Node
from pipeline.language.steps import Step, Steps

_DID = build.word("did")


class _DrawnDiscount(NamedTuple):
    giver: Card
    of: Node | None
    by: Node


def is_a_discount(counter: str) -> bool:
    return counter.startswith((DISCOUNT, SET_COST))


def is_carried_in_play(counter: str) -> bool:
    return counter.endswith(GIVEN) or counter in ("burst", "damage", "reborn", HOLDS)


def source_of(steps: Steps, place: int) -> Step | None:
    """Return the step whose cards `it` means at this place in the list."""
    return next((step for step in reversed(steps[:place]) if (not step.on and step.source) or _makes(step)), None)


def _makes(step: Step) -> bool:
    return step.verb in ("draw", "draw_until", "look", "create", "copy")


def with_enchantments(deck: Deck) -> Deck:
    everyone = (*deck.cards, *deck.side)
    counters = sorted(counters_of(everyone))
    carried = {
        "hand": [name for name in counters if is_a_discount(name) or name == "waning"],
        "play": [name for name in counters if is_carried_in_play(name)],
    }
    drawn = [
        _DrawnDiscount(card, each.of, each.does[0].n)
        for card in everyone
        for each in card.effects.triggers
        if _discounts_what_is_drawn(each)
    ]
    sets = [name for name in counters if name.startswith(SET_COST)]

    def settled(card: Card) -> Card:
        if not context_of(card) or is_rewritten(card):
            return card
        card = with_lists(card, partial(_with_true_copies, carried=carried, drawn=drawn))
        return _setting_last(card, sets) if sets and DISCOUNT in counters else card

    return with_cards(deck, settled)


def _discounts_what_is_drawn(trigger: Trigger) -> bool:
    marks = [(step.verb, step.on, step.text) for step in trigger.does]
    return trigger.event == "drawn" and marks == [("add_counters", "that", build.quoted(DISCOUNT))]


def _with_true_copies(
    steps: Steps, event: str, *, carried: dict[str, list[str]], drawn: list[_DrawnDiscount]
) -> Iterator[Step]:
    for place, step in enumerate(steps):
        if step.verb != "copy" or step.to not in carried:
            yield step
            continue
        source = source_of(steps, place) if step.on == "it" else None
        was_drawn = bool(source and source.to in ("hand", None) and source.verb in ("draw", "look"))
        # A card that is copied as it is drawn has only what it had in the deck.
        is_from_the_deck = event == "drawn" or bool(source and source.to == "exile")
        is_there = _may_be_in(step.to, step, source) and not is_from_the_deck
        original = build.word("is_this" if step.on == "this" else "is_that")
        marks = [
            (name, build.call("total", step.to, original, build.call("counters", name)))
            for name in carried[step.to] * is_there
        ]
        if step.to == "hand" and (was_drawn or is_from_the_deck):
            marks += [(DISCOUNT, _due(each)) for each in drawn if was_drawn or "emblem" in each.giver.tags]
        yield from [build.step("keep")] * (step.on == "it" and is_there and bool(carried[step.to]))
        yield step
        yield from (build.step("add_counters", n, text=name, on="it", when=_DID) for name, n in marks)


def _may_be_in(place: str, copy: Step, source: Step | None) -> bool:
    """Return whether the original may be in the place where its copy is made."""
    if copy.on != "it":
        return place == "play" or copy.on == "that"
    if not source:
        return False
    return source.source == place if source.verb == "choose" else (source.to or "hand") == place


def _due(discount: _DrawnDiscount) -> Node:
    """Return what the copy's original has got by being drawn, though the trigger that gives it has yet to run."""
    givers = build.word("in_play", discount.giver.name)
    return Node("product", parts=(discount.by, givers, build.call("greatest", "it", discount.of, 1)))


def _setting_last(card: Card, sets: list[str]) -> Card:
    """Make a Cost that is set replace earlier discounts, including one that the card gets by being drawn."""
    is_set = build.call("total", "that", build.total(build.call("counters", name) for name in sets))
    triggers = tuple(
        replace(each, when=build.all_of([each.when, build.negated(is_set)])) if _discounts_what_is_drawn(each) else each
        for each in card.effects.triggers
    )
    return with_steps(replace(card, effects=replace(card.effects, triggers=triggers)), _ending_discounts)


def _ending_discounts(step: Step) -> Iterator[Step]:
    yield step
    if step.verb == "add_counters" and step.text and step.text.value.startswith(SET_COST) and step.n == build.TRUE:
        yield build.step("remove_counters", 1000, text=DISCOUNT, on=step.on, when=_DID)
