"""can_pay: do the sources in hand cover a cost, order and timing aside?"""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import product
from math import prod

from pipeline.cards.cost import ANY_COLOUR, Cost, Symbol
from pipeline.cards.deck import Card
from pipeline.errors import InputError
from pipeline.rules.builder import Builder, Sum
from pipeline.rules.matching import MOST_ROLES, Supply, each_filled
from pipeline.rules.ruleset import Payment

COLOURS = {"influence": "FTJPS", "mana": "WUBRGC"}
MOST_READINGS = 32

_COLOURLESS, _PHYREXIAN, _SNOW = "C", "P", "S"


def can_pay(builder: Builder, cost: Cost, cards: Sequence[Card], payment: Payment) -> Sum:
    sources = {kind: card.provides for kind, card in enumerate(cards) if card.provides}
    check_symbols(cost, cards, payment)
    if payment == "influence":
        power = Sum({("hand", kind): gives.number for kind, gives in sources.items() if gives.number})
        return builder.all_of([builder.at_least(power, cost.number), _symbols_met(builder, cost, sources, payment)])
    if numbered := [cards[kind].name for kind, gives in sources.items() if gives.number]:
        raise InputError(
            f'"{numbered[0]}" provides a number, but mana is one symbol each. Write CC for two colourless.'
        )
    mana = Sum({("hand", kind): len(gives.symbols) for kind, gives in sources.items()})
    ways = [
        [builder.at_least(mana, way.number + len(way.symbols)), _symbols_met(builder, way, sources, payment)]
        for way in _readings(cost)
    ]
    return builder.any_of([builder.all_of(way) for way in ways])


def check_symbols(cost: Cost, cards: Sequence[Card], payment: Payment) -> None:
    """A card's name would also read as a string of symbols, so letters that mean nothing here are refused."""
    provided = {letter for card in cards if card.provides for symbol in card.provides.symbols for letter in symbol}
    known = {*COLOURS[payment], *provided} - {ANY_COLOUR}
    extra = {ANY_COLOUR, _PHYREXIAN, _SNOW, *"0123456789"} if payment == "mana" else set()
    if strange := {letter for symbol in cost.symbols for letter in symbol} - known - extra:
        raise InputError(
            f"the cost {cost} holds {min(strange)}, which is no colour here. Use {', '.join(sorted(known))}."
        )
    if len(set(map(frozenset, cost.symbols))) > MOST_ROLES:
        raise InputError(f"the cost {cost} is past the limit of {MOST_ROLES} different symbols. Shorten it.")


def pays(given: Symbol, wanted: frozenset[str], payment: Payment) -> bool:
    colours = wanted - {_COLOURLESS} if payment == "mana" else wanted
    return not wanted.isdisjoint(given) or (ANY_COLOUR in given and bool(colours))


def _symbols_met(builder: Builder, cost: Cost, sources: dict[int, Cost], payment: Payment) -> Sum:
    needs = Counter(map(frozenset, cost.symbols))
    supplies = [
        Supply(kind, sum(pays(given, wanted, payment) << role for role, wanted in enumerate(needs)))
        for kind, gives in sources.items()
        for given in gives.symbols
    ]
    return each_filled(builder, list(needs.values()), supplies)


def _readings(cost: Cost) -> Iterator[Cost]:
    """The plain costs that would do: {X} is 0, Phyrexian mana is paid with life, {S} is any mana, {2/W} is either."""
    paid = [symbol for symbol in cost.symbols if symbol != (ANY_COLOUR,) and _PHYREXIAN not in symbol]
    either = Counter(symbol for symbol in paid if symbol[0].isdigit())
    plain = [symbol for symbol in paid if symbol not in either and symbol != (_SNOW,)]
    if prod(times + 1 for times in either.values()) > MOST_READINGS:
        raise InputError(f"the cost {cost} can be read in more ways than the limit of {MOST_READINGS}. Choose one.")
    for coloured in product(*(range(times + 1) for times in either.values())):
        number, symbols = cost.number + paid.count((_SNOW,)), list(plain)
        for (symbol, times), by_colour in zip(either.items(), coloured, strict=True):
            number += int(symbol[0]) * (times - by_colour)
            symbols += [symbol[1:]] * by_colour
        yield Cost(number, tuple(symbols))
