"""The cards that a deck could not cast even with all its sources in play."""

from collections.abc import Callable, Iterable, Iterator
from itertools import accumulate, combinations

from pipeline.answers.sources.colours import Colours
from pipeline.answers.sources.demands import spells_of, symbols_of
from pipeline.answers.sources.supply import ManaSource, ManaSupply, read_for_sources
from pipeline.cards.deck import Card, Deck
from pipeline.rules.ruleset import Ruleset


def uncastable(deck: Deck, ruleset: Ruleset) -> tuple[str, ...]:
    """Return the names of the cards whose printed colours the deck's sources can never pay.

    Some lists hold such a card on purpose, to reanimate or to cycle it, so advice should add no name to the list's own.
    """
    return uncastable_by(ManaSupply(read_for_sources(deck, ruleset), ruleset)) if ruleset.pays_with_sources else ()


def uncastable_by(supply: ManaSupply) -> tuple[str, ...]:
    if supply.unknown:
        return ()
    lands = [each for each in supply.lands if each.card.count]
    usable = lands + [each for each in supply.sources if not each.is_land and _can_pay(each.card, lands, supply)]
    return tuple(card.name for card in spells_of(supply) if not _can_pay(card, usable, supply))


def colour_needs(card: Card, supply: ManaSupply) -> Iterator[tuple[Colours, int]]:
    """Yield each set of colours with the number of symbols that only it pays.

    By Hall's theorem, a card can be paid for if each such set has that many sources.
    """
    symbols = symbols_of(card.cost, supply.payment)[1] if card.cost else {}
    for size in range(1, len(symbols) + 1):
        for some in combinations(symbols, size):
            colours = frozenset[str]().union(*some)
            yield colours, sum(times for each, times in symbols.items() if each <= colours)


def has_colours(card: Card, supply: ManaSupply, givers: Callable[[Colours], Iterable[int]]) -> bool:
    """Return whether a card's symbols can be paid. `givers` yields how many of some colours each source gives."""
    needs = colour_needs(card, supply)
    return all(any(total >= symbols for total in accumulate(givers(colours))) for colours, symbols in needs)


def mana_of(source: ManaSource, colours: Colours, card: Card, supply: ManaSupply) -> int:
    """Return the most symbols of these colours that one copy gives. A search adds none to the lands that it finds."""
    allowed = supply.allowed_for(card) if any(ability.only for ability in source.abilities) else frozenset()
    abilities = [
        ability
        for ability in source.abilities
        if ability.finds is None and (ability.only is None or ability in allowed)
    ]
    usable = [
        each for ability in abilities for each in ability.mana if not (each.when and "choice" in each.when.words())
    ]
    return max((sum(bool(symbol & colours) for symbol in each.symbols) for each in usable), default=0)


def _can_pay(card: Card, sources: list[ManaSource], supply: ManaSupply) -> bool:
    def givers(colours: Colours) -> Iterator[int]:
        return (mana_of(each, colours, card, supply) * (each.card.count - (each.card is card)) for each in sources)

    return has_colours(card, supply, givers)
