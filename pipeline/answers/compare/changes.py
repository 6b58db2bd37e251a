"""The cards in which two lists differ."""

from collections import Counter
from typing import NamedTuple

from pipeline.cards.deck import Card, Deck
from pipeline.cards.entry import MAIN
from pipeline.language.names import fold

_MOST_CHANGED = 0.25  # the share of the larger list that may differ between near lists


class CountChange(NamedTuple):
    """A card and its copies in each list. The empty name stands for the blanks."""

    card: Card
    first: int
    second: int


def changes(first: Deck, second: Deck) -> list[CountChange]:
    """Return the changes to commanders, leaders and cards that are drawn: the first list's extra cards come first."""
    held = [{_key(card): card for card in (*deck.in_game, Card("", deck.blanks))} for deck in (first, second)]
    found = [
        CountChange(card, *(each[key].count if key in each else 0 for each in held))
        for key, card in (held[1] | held[0]).items()
    ]
    return sorted(
        (each for each in found if each.first != each.second),
        key=lambda each: (
            each.card.zone == MAIN,
            each.first < each.second,
            -abs(each.first - each.second),
            each.card.name,
        ),
    )


def are_near(first: Deck, second: Deck) -> bool:
    """Return whether two lists are versions of one deck: they have the same commanders, and few cards differ."""
    changed, more = changes(first, second), Counter[bool]()
    for each in changed:
        more[each.first > each.second] += abs(each.first - each.second)
    few = max(more.values(), default=0) <= _MOST_CHANGED * max(first.size, second.size)
    return few and all(each.card.zone == MAIN for each in changed)


def _key(card: Card) -> tuple[str, str]:
    return card.zone, fold(card.name)
