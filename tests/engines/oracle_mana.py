"""What is unspent in a turn, under each payment. Mana is paid by trying every assignment, and keeping them all."""

from functools import cache
from itertools import permutations
from typing import NamedTuple

from pipeline.language.cost import Cost
from tests.engines.oracle_costs import colours, covers

NOBODY = ()


class Manas(NamedTuple):
    """Every set of single manas that some way of paying this turn's costs leaves. Each is (symbol, who gave it)."""

    ways: frozenset = frozenset([()])

    def gain(self, provides, giver=NOBODY):
        new = [(symbol, giver) for symbol in provides.symbols + (("C",),) * provides.number]
        return Manas(frozenset(tuple(sorted([*way, *new])) for way in self.ways))

    def add(self, provides):
        return self.gain(provides)

    def earn(self, number):
        """Income and ink have no colour, not even C."""
        return self.gain(Cost(0, (("-",),) * number))

    def pay(self, cost, board):
        """None if it cannot be paid."""
        ways = frozenset(left for way in self.ways for left in _leavings(way, cost))
        return Manas(ways) if ways else None

    def forgo(self, provides, giver):
        """None if some of what this copy gave has to have been spent."""
        others = ((way, tuple(mana for mana in way if mana[1] != giver)) for way in self.ways)
        gave = provides.number + len(provides.symbols)
        ways = frozenset(left for way, left in others if len(way) - len(left) == gave)
        return Manas(ways) if ways else None

    def disown(self, giver):
        def nameless(way):
            return tuple(sorted((symbol, NOBODY if whose == giver else whose) for symbol, whose in way))

        return Manas(frozenset(map(nameless, self.ways)))


@cache
def _leavings(manas, cost):
    found = set()
    for spent in permutations(range(len(manas)), len(cost.symbols)):
        if all(colours(manas[at][0]) & set(wanted) for at, wanted in zip(spent, cost.symbols, strict=True)):
            found.add(tuple(mana for at, mana in enumerate(manas) if at not in spent))
    for _ in range(cost.number):
        found = {left[:at] + left[at + 1 :] for left in found for at in range(len(left))}
    return found


class Power(NamedTuple):
    """A number that is spent, and symbols that are not."""

    needs_influence: bool
    number: int = 0
    added: tuple = ()

    def gain(self, provides, giver=NOBODY):
        return self._replace(number=self.number + provides.number)

    def earn(self, number):
        return self.gain(Cost(number))

    def add(self, provides):
        return self.gain(provides)._replace(added=tuple(sorted(self.added + provides.symbols)))

    def pay(self, cost, board):
        influence = self.added + tuple(symbol for card in board if card.gives for symbol in card.gives.symbols)
        if self.number < cost.number or (self.needs_influence and not covers(influence, cost.symbols)):
            return None
        return self._replace(number=self.number - cost.number)

    def forgo(self, provides, giver):
        return self._replace(number=self.number - provides.number) if self.number >= provides.number else None

    def disown(self, giver):
        return self


class Free(NamedTuple):
    """Where nothing is paid."""

    always: bool = True

    def unchanged(self, *_):
        return self

    gain = earn = add = pay = forgo = disown = unchanged


NOTHING_UNSPENT = {"mana": Manas(), "influence": Power(True), "number": Power(False), None: Free()}
