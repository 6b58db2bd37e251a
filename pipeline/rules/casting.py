"""Compile what the search for `can_cast` must know about each kind of card, where cards are not played."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from pipeline.cards.deck import Card, Deck
from pipeline.cards.missing import how_to_tag, require_tag
from pipeline.errors import InputError
from pipeline.language.cost import Cost
from pipeline.rules.matching import linked_sets, need_of
from pipeline.rules.paying import check_symbols, pays
from pipeline.rules.thresholds import Rule

POWER, DEPLETED = "power", "depleted"
MOST_CHOICES = 64
MOST_POWER = 100


@dataclass(frozen=True)
class PowerCost:
    """A cost in Eternal: unspent power, and for some sets of colours the influence that they must have together."""

    power: int
    influence: tuple[tuple[tuple[int, ...], int], ...]


@dataclass(frozen=True)
class PowerSource:
    """What a source does. A fetch puts a power card into the hand; influence is gained without power."""

    role: Literal["power", "depleted", "fetch", "influence"]
    price: PowerCost
    power: int
    gains: tuple[tuple[int, ...], ...]  # the choices: each is influence by colour


@dataclass(frozen=True)
class Cast:
    price: PowerCost
    payable: Rule  # can_pay of the same cost; no line of play exists without it


def colours_wanted(deck: Deck, cards: Sequence[Card], costs: Sequence[Cost]) -> list[str]:
    """Return the colours that the costs, or the sources themselves, ask for. Raise if the deck says too little."""
    if POWER in deck.data_tags:
        require_tag(deck, POWER, "can_cast")
    if not any(POWER in card.tags for card in deck.cards):
        cause = f'can_cast needs cards tagged "{POWER}", and the deck has none.'
        raise InputError(cause, how_to_tag(deck, POWER), field="deck")
    wanted = list(costs)
    for card in cards:
        if card.provides and card.provides.number > MOST_POWER:
            cause = f'"{card.name}" provides more than the limit of {MOST_POWER} power.'
            raise InputError(cause, "Check its provides.", field="deck")
        if card.provides and POWER not in card.tags:
            if card.cost is None:
                cause = f'can_cast must pay for "{card.name}", which has no cost.'
                raise InputError(cause, f'Give it one, or tag it "{POWER}".', field="deck")
            check_symbols(card.cost, cards, "influence")
            wanted.append(card.cost)
    return sorted({letter for cost in wanted for symbol in cost.symbols for letter in symbol})


def price_of(cost: Cost, colours: Sequence[str]) -> PowerCost:
    needs = Counter(map(frozenset, cost.symbols))
    reaches = [sum((colour in symbol) << role for role, symbol in enumerate(needs)) for colour in colours]
    influence = [
        (tuple(c for c, reach in enumerate(reaches) if reach & roles), need_of(roles, list(needs.values())))
        for roles in linked_sets(len(needs), set(reaches))
    ]
    return PowerCost(cost.number, tuple(influence))


def play_of(card: Card, colours: Sequence[str]) -> PowerSource | None:
    """Return what playing a source does, or None for a card that provides nothing."""
    if card.provides is None:
        return None
    gains = {(0,) * len(colours)}
    for given in card.provides.symbols:
        if useful := [c for c, colour in enumerate(colours) if pays(given, frozenset(colour), "influence")]:
            gains = {(*gain[:c], gain[c] + 1, *gain[c + 1 :]) for gain in gains for c in useful}
        if len(gains) > MOST_CHOICES:
            cause = f'"{card.name}" offers more choices than the limit of {MOST_CHOICES}.'
            raise InputError(cause, "Simplify its provides.", field="deck")
    power, choices = card.provides.number, tuple(sorted(gains))
    if POWER in card.tags or card.cost is None:
        return PowerSource("depleted" if DEPLETED in card.tags else "power", PowerCost(0, ()), power, choices)
    return PowerSource("fetch" if power else "influence", price_of(card.cost, colours), power, choices)
