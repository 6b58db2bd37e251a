"""Compile costs against sources: as `can_pay`, which leaves order and timing aside, and as bits for a played game."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import product
from math import prod
from typing import NamedTuple

from pipeline.cards.deck import Card
from pipeline.errors import InputError
from pipeline.language.cost import ANY_COLOUR, Cost, Symbol
from pipeline.rules.builder import Builder, Sum
from pipeline.rules.matching import MOST_ROLES, Held, RoleSupply, each_filled, in_hand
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
    """Return what a card provides with its number written as that many colourless symbols."""
    return Cost(0, provides.symbols + ((_COLOURLESS,),) * provides.number)


def check_symbols(cost: Cost, cards: Sequence[Card], payment: Payment) -> None:
    """Refuse a cost with letters that mean nothing here, since a card's name would also read as symbols."""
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
        RoleSupply(kind, sum(pays(given, wanted, payment) << role for role, wanted in enumerate(needs)))
        for kind, gives in sources.items()
        for given in gives.symbols
    ]
    return each_filled(builder, list(needs.values()), supplies, held)


def readings(cost: Cost, knows_snow: bool = False) -> Iterator[Cost]:
    """Yield the plain costs that would do: {X} is 0, Phyrexian mana is paid with life, and {2/W} is either.

    {S} is any mana, unless snow mana is told from the rest.
    """
    paid = [symbol for symbol in cost.symbols if symbol != (ANY_COLOUR,) and _PHYREXIAN not in symbol]
    either = Counter(symbol for symbol in paid if symbol[0].isdigit())
    plain = [symbol for symbol in paid if symbol not in either and (knows_snow or symbol != (_SNOW,))]
    if prod(times + 1 for times in either.values()) > MOST_READINGS:
        raise InputError(f"the cost {cost} can be read in more ways than the limit of {MOST_READINGS}.", "Choose one.")
    for coloured in product(*(range(times + 1) for times in either.values())):
        number, symbols = cost.number + paid.count((_SNOW,)) * (not knows_snow), list(plain)
        for (symbol, times), by_colour in zip(either.items(), coloured, strict=True):
            number += int(symbol[0]) * (times - by_colour)
            symbols += [symbol[1:]] * by_colour
        yield Cost(number, tuple(symbols))


class Purpose(NamedTuple):
    """What a cost is paid for: casting a face, or one of its uses."""

    face: int
    is_use: bool = False


class Restricted(NamedTuple):
    """One sort of mana that pays only for some things."""

    purposes: frozenset[Purpose]
    symbol: Symbol
    is_snow: bool


@dataclass(frozen=True)
class Colours:
    """Encodes costs and provided mana for a played game, with each symbol as bits.

    There is one bit for each of the letters, and then one for each sort of restricted mana.
    """

    letters: str
    payment: Payment | None
    restricted: tuple[Restricted, ...] = ()

    @property
    def names(self) -> str:
        """Return a letter for each bit. The letters of restricted mana are in lower case."""
        return self.letters + "".join(
            each.symbol[0].lower() if not each.symbol[1:] else "x" for each in self.restricted
        )

    @property
    def restricted_bits(self) -> int:
        return (1 << len(self.names)) - (1 << len(self.letters))

    def mana_of(self, provides: Cost | None, is_snow: bool = False, only: frozenset[Purpose] | None = None) -> Mana:
        """Encode the mana that a card provides. With `only`, the mana pays for those things alone."""
        if provides is None or self.payment is None or only == frozenset():
            return Mana()
        if only is not None:
            sorts = [self.restricted.index(Restricted(only, given, is_snow)) for given in provides.symbols]
            return Mana(0, tuple(sorted(1 << len(self.letters) + sort for sort in sorts)))
        symbols = [
            self._bits(letter for letter in self.letters if self._can_be(given, letter, is_snow))
            for given in (() if self.payment == "number" else provides.symbols)
        ]
        colourless = symbols.count(0) if self.payment == "mana" else 0
        return Mana(provides.number + colourless, tuple(sorted(filter(None, symbols))))

    def price(self, cost: Cost, purpose: Purpose | None = None) -> Price:
        """Encode the ways to pay a cost, the cheapest first, without any that asks for a colour which nothing gives."""
        if self.payment == "number":
            return (Mana(cost.number),)
        ways = sorted(readings(cost, True), key=lambda way: way.mana_value) if self.payment == "mana" else [cost]
        sorts = {1 << n: each for n, each in enumerate(self.restricted, len(self.letters)) if purpose in each.purposes}

        def paying(wanted: Symbol) -> int:
            fitting = {
                bit for bit, (_, given, snow) in sorts.items() for letter in wanted if self._can_be(given, letter, snow)
            }
            return self._bits(wanted) | sum(fitting)

        prices = [Mana(way.number, tuple(sorted(map(paying, way.symbols))), sum(sorts)) for way in ways]
        return tuple(price for price in prices if all(price.symbols))

    def _can_be(self, given: Symbol, letter: str, is_snow: bool) -> bool:
        assert self.payment
        if (self.payment, letter) == ("mana", _SNOW):
            return is_snow or _SNOW in given
        return pays(given, frozenset(letter), self.payment)

    def _bits(self, letters: Iterable[str]) -> int:
        return sum(1 << self.letters.index(letter) for letter in set(letters) if letter in self.letters)
