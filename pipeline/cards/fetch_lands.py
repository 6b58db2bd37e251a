"""A fetch land gives the colours of the lands in its own deck that it can find."""

from pipeline.cards.cost import ANY_COLOUR
from pipeline.cards.data.scryfall import LAND_TYPES, one_of
from pipeline.cards.entry import MAIN
from pipeline.cards.facts import parse_cost
from pipeline.cards.names import fold
from pipeline.cards.pile import Pile


def resolve_fetch_lands(piles: list[Pile]) -> None:
    lands = [(land_types(pile), _colours(pile)) for pile in piles if pile.zone == MAIN and pile.count]
    for pile in piles:
        if pile.record and pile.record.finds and "provides" not in pile.facts:
            wanted = [set(kind.split()) for kind in pile.record.finds.split(",")]
            found = [colours for types, colours in lands if any(kind <= types for kind in wanted)]
            pile.facts["provides"] = parse_cost(one_of(_colours(pile).union(*found)))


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
