"""Cards that need the Cost of a token, in a deck that can make one whose Cost the card data lacks."""

import re
from collections.abc import Iterator

from pipeline.cards.deck import Card, Deck
from pipeline.cards.text import with_cards
from pipeline.cards.text.hearthstone.doubts import in_doubt
from pipeline.cards.text.hearthstone.lines import context_of, own_context
from pipeline.cards.text.hearthstone.outside import is_blank
from pipeline.cards.text.hearthstone.traits import may_match
from pipeline.language.nodes import Node

_NOT_PLAYED = "A token whose Cost the card data lacks is not played again from the hand."
_NOT_COMPARED = "The card data lacks the Cost of a token that it could choose."


def with_doubts_of_token_costs(deck: Deck) -> Deck:
    return _with_doubts_of_tutors(_with_doubts_of_the_board(deck))


def _with_doubts_of_tutors(deck: Deck) -> Deck:
    """Doubt a tutor that goes by Cost if a token with none can be in the deck. Such a token acts as it is drawn."""
    tokens = [card for card in deck.cards if "token" in card.tags and not card.cost and card.effects.own("drawn")]

    def doubted(card: Card) -> Card:
        if not own_context(card):
            return card
        seeks = (step.selector for step in card.effects.steps() if step.verb in ("draw", "search", "look"))
        compares = any(each and _compares(each) and may_match(each, token) for each in seeks for token in tokens)
        return in_doubt(card, [_NOT_COMPARED] * compares, [])

    return with_cards(deck, doubted) if tokens else deck


def _compares(selector: Node) -> bool:
    return any(re.match(r"cost(?:$| \d)", part.value) for part in selector.walk())


def _with_doubts_of_the_board(deck: Deck) -> Deck:
    tokens = [
        card
        for card in deck.cards
        if {"minion", "token"} <= card.tags and not card.cost and not is_blank(card.name) and context_of(card)
    ]

    def doubted(card: Card) -> Card:
        if not own_context(card):
            return card
        steps = list(card.effects.steps())
        picks = [each for each in _picks(card) if any(may_match(each, token) for token in tokens)]
        compares = any(map(_compares, picks))
        takes = any(
            step.to == "hand" and (step.source == "play" or (step.verb == "copy" and step.on != "this"))
            for step in steps
        )
        return in_doubt(card, [_NOT_COMPARED] * compares, [_NOT_PLAYED] * (takes and bool(picks)))

    return with_cards(deck, doubted) if tokens else deck


def _picks(card: Card) -> Iterator[Node]:
    """Yield the selectors by which the card finds minions that are in play or have died."""
    for step in card.effects.steps():
        if step.selector and step.source in ("play", "graveyard") and step.verb in ("choose", "discard"):
            yield step.selector
    yield from (each.of for each in card.effects.triggers if each.of and each.event in ("enters", "dies"))
