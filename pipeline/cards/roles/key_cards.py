"""The few cards of a deck that its player would ask about first, in games that have no better word for them."""

import re

from pipeline.cards.deck import Card, Deck
from pipeline.cards.roles import resources
from pipeline.cards.roles.opponent import removal
from pipeline.cards.roles.role import printed
from pipeline.language.names import fold

MEANING = "is named by others or asks something of the whole deck, is the cheapest lasting ramp, or tops the curve"

_MOST = 3
_DEAREST_RAMP = 4
_LEAST_TOP = 4  # a cheaper card tops no curve
_ASKS_OF_THE_DECK = re.compile(r"\bif your deck (?:has|started|contains)(?! no cards| \d+ or fewer)", re.IGNORECASE)
_SPENT = frozenset({"spell", "action", "event"})


def key_cards(deck: Deck) -> list[Card]:
    """Return the cards that others name or that ask something of the whole list, then cheap ramp, then the dearest."""
    cards = [card for card in deck.cards if card.count and card.cost and card.name not in deck.starts_in_hand]
    cards = [card for card in cards if "Start of Game" not in printed(card)]
    most = max((card.count for card in cards), default=0)
    centres = [card for card in cards if _ASKS_OF_THE_DECK.search(printed(card)) or _is_named(card, deck)]
    centres.sort(key=lambda card: (-card.count, -_cost(card), card.name))
    ramp = [card for card in resources.ramp(deck) if card in cards and _cost(card) <= _DEAREST_RAMP]
    ramp = [card for card in ramp if 2 * card.count > most and _lasts(card)]
    answers = [card for card in removal(deck) if card.tags & _SPENT]
    dear = [card for card in cards if _cost(card) >= _LEAST_TOP and card not in answers]
    dear.sort(key=lambda card: (2 * card.count <= most, -_cost(card), -card.count, card.name))
    return list({card.name: card for card in (*centres[:2], *ramp[:1], *dear)}.values())[:_MOST]


def _lasts(ramp: Card) -> bool:
    return not ramp.tags & _SPENT or any(step.verb != "add" for step in ramp.effects.does)


def _cost(card: Card) -> int:
    return card.cost.number if card.cost else 0


def _is_named(card: Card, deck: Deck) -> bool:
    name = card.text.in_data.name if card.text.in_data else card.name
    said = re.compile(rf"(?<!\w){re.escape(name)}(?!\w)")
    for other in deck.in_game:
        is_namesake = other.name == card.name or (other.text.in_data and other.text.in_data.name == name)
        quoted = {fold(node.value) for node in other.own_effects.quoted()}
        if not is_namesake and (fold(name) in quoted or said.search(printed(other))):
            return True
    return False
