"""The cards that a deck could not cast even with all its sources in play."""

from collections.abc import Iterator
from itertools import combinations

from pipeline.answers.sources.colours import Colours
from pipeline.answers.sources.demands import spells_of, symbols_of
from pipeline.answers.sources.supply import Source, Supply, read_for_sources
from pipeline.cards.deck import Card, Deck
from pipeline.rules.ruleset import Ruleset


def uncastable(deck: Deck, ruleset: Ruleset) -> tuple[str, ...]:
    """Return the names of the cards whose printed colours the deck's sources can never pay.

    Some lists hold such a card on purpose, to reanimate or to cycle it, so advice should add no name to the list's own.
    """
    return uncastable_by(Supply(read_for_sources(deck, ruleset), ruleset)) if ruleset.pays_with_sources else ()


def uncastable_by(supply: Supply) -> tuple[str, ...]:
    if supply.unknown:
        return ()
    lands = [each for each in supply.lands if each.card.count]
    usable = lands + [each for each in supply.sources if not each.is_land and _can_pay(each.card, lands, supply)]
    return tuple(card.name for card in spells_of(supply) if not _can_pay(card, usable, supply))


def colour_needs(card: Card, supply: Supply) -> Iterator[tuple[Colours, int]]:
    """Yield each set of colours with the symbols that only those colours pay. By Hall's theorem, these settle it."""
    symbols = symbols_of(card.cost, supply.payment)[1] if card.cost else {}
    for size in range(1, len(symbols) + 1):
        for some in combinations(symbols, size):
            colours = frozenset[str]().union(*some)
            yield colours, sum(times for each, times in symbols.items() if each <= colours)


def mana_of(source: Source, colours: Colours, card: Card, supply: Supply) -> int:
    """Return the most symbols of these colours that one copy gives. A search adds none to the lands that it finds."""
    allowed = supply.allowed_for(card) if any(gift.only for gift in source.gifts) else frozenset()
    gifts = [gift for gift in source.gifts if gift.finds is None and (gift.only is None or gift in allowed)]
    usable = [each for gift in gifts for each in gift.mana if not (each.when and "choice" in each.when.words())]
    return max((sum(bool(symbol & colours) for symbol in each.symbols) for each in usable), default=0)


def _can_pay(card: Card, sources: list[Source], supply: Supply) -> bool:
    def is_met(colours: Colours, symbols: int) -> bool:
        for source in sources:
            symbols -= mana_of(source, colours, card, supply) * (source.card.count - (source.card is card))
            if symbols <= 0:
                return True
        return False

    return all(is_met(colours, symbols) for colours, symbols in colour_needs(card, supply))
