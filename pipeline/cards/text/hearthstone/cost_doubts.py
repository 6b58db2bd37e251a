"""Changes to a Cost that fall short only beside a discount which could reach the same card."""

from collections.abc import Iterator

from pipeline.cards.deck import Card, Deck
from pipeline.cards.text import with_cards
from pipeline.cards.text.hearthstone.doubts import in_doubt
from pipeline.cards.text.hearthstone.enchantments import is_a_discount, source_of
from pipeline.cards.text.hearthstone.lines import lists_of, own_context
from pipeline.cards.text.hearthstone.traits import may_match
from pipeline.language.abilities import Discount
from pipeline.language.nodes import Node, Written
from pipeline.language.parser import parse

_LOST_IN_TRADE = "It loses a discount when it is traded."
_SET_FIRST = "An earlier discount still counts after it has set a Cost."


def with_doubts_of_costs(deck: Deck) -> Deck:
    everyone = (*deck.cards, *deck.side)
    held = [each for card in everyone for each in _reach_of_held_discounts(card)]
    lowered = held + [each for card in everyone for each in _reach_of_other_discounts(card)]
    cheaper = [card for card in deck.cards if card.cost and any(may_match(of, card) for of in lowered)]

    def doubted(card: Card) -> Card:
        if not (context := own_context(card)):
            return card
        is_lost = any(mode.name == "trade" for mode in card.effects.modes) and any(may_match(of, card) for of in held)
        sets = (each.of for each in context.set_costs if each.to and not each.by)
        overlaps = any(may_match(parse(Written(of, "")) if of else None, other) for of in sets for other in cheaper)
        return in_doubt(card, [_SET_FIRST] * overlaps, [_LOST_IN_TRADE] * is_lost)

    return with_cards(deck, doubted)


def _reach_of_held_discounts(card: Card) -> Iterator[Node | None]:
    """Yield the selectors of the cards that it makes cheaper in the hand. Those that it creates cannot be traded."""
    for steps, event in lists_of(card):
        for place, step in enumerate(steps):
            if step.verb == "add_counters" and step.text and is_a_discount(step.text.value) and event != "drawn":
                source = source_of(steps, place)
                if source and source.verb == "copy" and source.on == "it":
                    source = source_of(steps, steps.index(source))
                if not (source and source.verb == "create"):
                    yield source.selector if source else None


def _reach_of_other_discounts(card: Card) -> Iterator[Node | None]:
    for each in card.effects.statics:
        if isinstance(each, Discount) and isinstance(each.by, int) and each.by > 0:
            yield each.of
    for trigger in card.effects.triggers:
        if trigger.event == "drawn" and any(step.text and is_a_discount(step.text.value) for step in trigger.does):
            yield trigger.of
