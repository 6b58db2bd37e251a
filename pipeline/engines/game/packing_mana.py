"""Turn a scenario's costs, and the mana that its cards give, into vectors over sets of colours."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from pipeline.engines.game.filling import Filler, within_limit
from pipeline.engines.game.jit import in_blocks
from pipeline.engines.game.state import MOST_SETS
from pipeline.engines.game.tables import CostEntry, Tables
from pipeline.rules.play import Mana, Play, Price

Vector = NDArray[np.int64]

_NEVER_PAID = Mana(2**30)


class ManaPacker:
    """Packs costs and mana. `gains` and `costs` say what the numbers in a sample game's log stand for."""

    def __init__(self, tables: Tables, play: Play, numbers: Filler[int], keeps_ledger: bool) -> None:
        self._spends, self._restricted = play.payment == "mana", play.restricted
        self.plain = 1 << play.colours  # the bit of mana that has no colour which a cost asks for
        prices = [*play.casts, *(action.price for action in play.actions), *(step.price for step in play.steps())]
        ways = {way for price in prices for way in price}
        symbols = {symbol for way in ways for symbol in (*way.symbols, self.generic(way))}
        self.sets = _unions(symbols, self.plain * 2 - 1)
        self._vectors, self._costs = Filler(tables.vectors, "numbers for mana"), Filler(tables.costs, "costs")
        self.gains: dict[int, Mana] = {}
        self.costs: list[Mana] = []
        self._gain_places: dict[Mana, int] = {}
        self._price_places: dict[Price, int] = {}
        self._all_needs: dict[Mana, Vector] = {}
        self._places: dict[bytes, int] = {}

        tables.spends_colours, tables.set_count = self._spends, in_blocks(len(self.sets))
        self.giving_back = _giving_back(play)
        tables.keeps_ledger = self._spends and (keeps_ledger or bool(self.giving_back))
        self._width = tables.set_count
        self.vector_of(Mana()), self.price((Mana(),))  # both get the place 0
        tables.one = self.vector_of(Mana(1))
        edges = self._edges(symbols) if self._spends else []
        tables.first_edge = numbers.add(edges)
        tables.end_edge = tables.first_edge + len(edges)

    def vector_of(self, mana: Mana) -> int:
        """Return the place of the vector for some mana that is gained."""
        if mana not in self._gain_places:
            place = self._gain_places[mana] = self._vectors.add(self._padded(self._supply(mana)))
            self.gains[place] = mana
        return self._gain_places[mana]

    def price(self, price: Price) -> int:
        if price not in self._price_places:
            ways = price or (_NEVER_PAID,)
            self.costs += ways
            self._price_places[price] = self._costs.add([self._cost(way, way is ways[-1]) for way in ways])
        return self._price_places[price]

    def generic(self, cost: Mana) -> int:
        """Return the colours that can pay a cost's number."""
        return (self.plain * 2 - 1) & ~self._restricted | cost.restricted

    def least_needs(self, price: Price, may_be_cheaper: bool) -> Vector:
        """Return what every way to pay this price needs at least."""
        ways = [way._replace(number=0) if may_be_cheaper else way for way in price or [_NEVER_PAID]]
        least: Vector = np.minimum.reduce([self._needs(way) for way in ways])
        return least

    def deciding_sets(self, prices: Iterable[Price]) -> list[int]:
        """Return the places of the sets that most often keep these prices unpaid: all mana, and each symbol."""
        ways = {way for price in prices for way in price if way != Mana()}
        sets = {each for way in ways for each in (*way.symbols, self.sets[0])}
        return sorted(map(self.sets.index, sets))

    def _supply(self, mana: Mana) -> Vector:
        vector = np.array([mana.number * bool(each & self.plain) for each in self.sets])
        vector += [sum(bool(each & symbol) for symbol in mana.symbols) for each in self.sets]
        if not self._spends:
            vector[0] = mana.number
        return vector

    def _cost(self, way: Mana, is_last: bool) -> CostEntry:
        generic = self._needs(Mana(1, restricted=way.restricted))
        return CostEntry(self._place(self._needs(way)), self._place(generic), way.number, is_last)

    def _needs(self, cost: Mana) -> Vector:
        if cost not in self._all_needs:
            generic = self.generic(cost)
            vector = self._all_needs[cost] = np.array([cost.number * (each | generic == each) for each in self.sets])
            vector += [sum(each | symbol == each for symbol in cost.symbols) for each in self.sets]
            if not self._spends:
                vector[0] = cost.number
        return self._all_needs[cost]

    def _place(self, vector: Vector) -> int:
        if (key := vector.tobytes()) not in self._places:
            self._places[key] = self._vectors.add(self._padded(vector)) if vector.any() else 0
        return self._places[key]

    def _padded(self, vector: Vector) -> list[int]:
        return [*vector.tolist(), *[0] * (self._width - len(vector))]

    def _edges(self, symbols: set[int]) -> list[int]:
        """Return pairs of places: a set, and one that is a symbol larger or is all mana. Larger sets come first."""
        place = {colours: number for number, colours in enumerate(self.sets)}
        edges = []
        for colours in self.sets[1:]:
            larger = {colours | symbol for symbol in symbols} - {colours}
            nearest = [each for each in larger if not any(other != each and other | each == each for other in larger)]
            edges += [number for each in sorted(nearest) or self.sets[:1] for number in (place[colours], place[each])]
        return edges


def _giving_back(play: Play) -> set[int]:
    """Return the kinds whose mana a use or a step can take back."""
    kinds = {action.kind for action in play.actions if action.taps and play.cards[action.kind].gives != Mana()}
    kinds |= {
        kind for kind, card in enumerate(play.cards) if card.body and card.body.is_creature and card.gives != Mana()
    }
    for step in (step for step in play.steps() if "untapped" in step.flags):
        kinds.update(range(len(play.cards)) if step.matches is None else step.matches)
    return kinds


def _unions(symbols: set[int], everything: int) -> list[int]:
    """Return every union of these sets of colours, the largest first."""
    sets = {everything}
    for symbol in symbols:
        sets |= {symbol, *(colours | symbol for colours in sets)}
        within_limit(len(sets), MOST_SETS, "sets of colours and of restricted mana")
    return sorted(sets, key=lambda colours: (-colours.bit_count(), colours))
