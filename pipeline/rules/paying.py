"""Costs against sources: can_pay, which leaves order and timing aside, and both as bits for a played game."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import product
from math import prod

from pipeline.cards.deck import Card
from pipeline.errors import InputError
from pipeline.language.cost import ANY_COLOUR, Cost, Symbol
from pipeline.rules.builder import Builder, Sum
from pipeline.rules.matching import MOST_ROLES, Held, Supply, each_filled, in_hand
from pipeline.rules.play import Mana, Price
from pipeline.rules.ruleset import Payment

COLOURS = {"influence": "FTJPS", "mana": "WUBRGC", "number": ""}
MOST_READINGS = 32

_COLOURLESS, _PHYREXIAN, _SNOW = "C", "P", "S"


def can_pay(builder: Builder, cost: Cost, cards: Sequence[Card], payment: Payment, held: Held = in_hand) -> Sum:
    sources = {kind: card.provides for kind, card in enumerate(cards) if card.provides}
    check_symbols(cost, cards, payment)
    if payment == "influence":
        power = builder.at_least(held({kind: gives.number for kind, gives in sources.items()}), cost.number)
        return builder.all_of([power, _symbols_met(builder, cost, sources, payment, held)])
    if numbered := [cards[kind].name for kind, gives in sources.items() if gives.number]:
        cause = f'"{numbered[0]}" provides a number, but mana is one symbol each.'
        raise InputError(cause, "Write CC for two colourless.")
    mana = held({kind: len(gives.symbols) for kind, gives in sources.items()})
    ways = [
        [builder.at_least(mana, way.number + len(way.symbols)), _symbols_met(builder, way, sources, payment, held)]
        for way in readings(cost)
    ]
    return builder.any_of([builder.all_of(way) for way in ways])


def as_symbols(provides: Cost) -> Cost:
    """Under play, a number of mana is that many colourless."""
    return Cost(0, provides.symbols + ((_COLOURLESS,),) * provides.number)


def check_symbols(cost: Cost, cards: Sequence[Card], payment: Payment) -> None:
    """A card's name would also read as a string of symbols, so letters that mean nothing here are refused."""
    provided = {letter for card in cards if card.provides for symbol in card.provides.symbols for letter in symbol}
    known = {*COLOURS[payment], *provided} - {ANY_COLOUR}
    extra = {ANY_COLOUR, _PHYREXIAN, _SNOW, *"0123456789"} if payment == "mana" else set()
    if strange := {letter for symbol in cost.symbols for letter in symbol} - known - extra:
        remedy = f"Use {', '.join(sorted(known)) or 'a number'}."
        raise InputError(f"the cost {cost} holds {min(strange)}, which is no colour here.", remedy)
    if len(set(map(frozenset, cost.symbols))) > MOST_ROLES:
        raise InputError(f"the cost {cost} is past the limit of {MOST_ROLES} different symbols.", "Shorten it.")


def pays(given: Symbol, wanted: frozenset[str], payment: Payment) -> bool:
    colours = wanted - {_COLOURLESS} if payment == "mana" else wanted
    return not wanted.isdisjoint(given) or (ANY_COLOUR in given and bool(colours))


def _symbols_met(builder: Builder, cost: Cost, sources: dict[int, Cost], payment: Payment, held: Held) -> Sum:
    needs = Counter(map(frozenset, cost.symbols))
    supplies = [
        Supply(kind, sum(pays(given, wanted, payment) << role for role, wanted in enumerate(needs)))
        for kind, gives in sources.items()
        for given in gives.symbols
    ]
    return each_filled(builder, list(needs.values()), supplies, held)


def readings(cost: Cost) -> Iterator[Cost]:
    """The plain costs that would do: {X} is 0, Phyrexian mana is paid with life, {S} is any mana, {2/W} is either."""
    paid = [symbol for symbol in cost.symbols if symbol != (ANY_COLOUR,) and _PHYREXIAN not in symbol]
    either = Counter(symbol for symbol in paid if symbol[0].isdigit())
    plain = [symbol for symbol in paid if symbol not in either and symbol != (_SNOW,)]
    if prod(times + 1 for times in either.values()) > MOST_READINGS:
        raise InputError(f"the cost {cost} can be read in more ways than the limit of {MOST_READINGS}.", "Choose one.")
    for coloured in product(*(range(times + 1) for times in either.values())):
        number, symbols = cost.number + paid.count((_SNOW,)), list(plain)
        for (symbol, times), by_colour in zip(either.items(), coloured, strict=True):
            number += int(symbol[0]) * (times - by_colour)
            symbols += [symbol[1:]] * by_colour
        yield Cost(number, tuple(symbols))


@dataclass(frozen=True)
class Colours:
    """Costs and provides as the engines have them under play: each symbol as bits, one for each of these letters."""

    letters: str
    payment: Payment | None

    def gift(self, provides: Cost | None) -> Mana:
        if provides is None or self.payment is None:
            return Mana()
        symbols = [
            self._bits(letter for letter in self.letters if pays(given, frozenset(letter), self.payment))
            for given in (() if self.payment == "number" else provides.symbols)
        ]
        colourless = symbols.count(0) if self.payment == "mana" else 0
        return Mana(provides.number + colourless, tuple(sorted(filter(None, symbols))))

    def price(self, cost: Cost) -> Price:
        """The cheapest reading first. One that asks for a colour which nothing gives is left out."""
        if self.payment == "number":
            return (Mana(cost.number),)
        ways = sorted(readings(cost), key=lambda way: way.mana_value) if self.payment == "mana" else [cost]
        prices = [Mana(way.number, tuple(sorted(map(self._bits, way.symbols)))) for way in ways]
        return tuple(price for price in prices if all(price.symbols))

    def _bits(self, letters: Iterable[str]) -> int:
        return sum(1 << self.letters.index(letter) for letter in set(letters) if letter in self.letters)
