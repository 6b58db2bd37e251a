"""A fetch land gives the colours of the lands in its own deck that it can find."""

from collections.abc import Sequence
from dataclasses import replace

from pipeline.cards.cost import ANY_COLOUR
from pipeline.cards.data.scryfall import LAND_TYPES, one_of
from pipeline.cards.deck import Card, Land
from pipeline.cards.facts import parse_cost
from pipeline.cards.names import fold
from pipeline.cards.pile import Pile


def resolve_fetch_lands(cards: Sequence[Card]) -> tuple[Card, ...]:
    """To be done again whenever the counts change, since a land with no copies cannot be found."""
    lands = [card.land for card in cards if card.count and card.land]

    def resolved(card: Card) -> Card:
        if not (card.land and card.land.finds):
            return card
        found = [land.colours for land in lands if any(types <= land.types for types in card.land.finds)]
        return replace(card, provides=parse_cost(one_of(set(card.land.colours).union(*found))))

    return tuple(map(resolved, cards))


def with_land(pile: Pile) -> Card:
    """The pile's card, with what fetch lands need to know of it."""
    finds = pile.record.finds if pile.record and "provides" not in pile.facts else ""
    wanted = tuple(frozenset(types.split()) for types in finds.split(",") if types)
    return replace(pile.card, land=Land(frozenset(land_types(pile)), frozenset(_colours(pile)), wanted))


def land_types(pile: Pile) -> set[str]:
    if pile.record:
        return set(pile.record.land_types.split(","))
    # A land that the user described has the types that its tags or its name say.
    name = fold(pile.name)
    return set(pile.card.tags) | ({"basic", "land", name} if name in LAND_TYPES[:5] else set())


def _colours(pile: Pile) -> set[str]:
    provides = pile.card.provides
    letters = {letter for symbol in (provides.symbols if provides else ()) for letter in symbol}
    return letters | set("WUBRG") if ANY_COLOUR in letters else letters
