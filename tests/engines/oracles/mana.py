"""What is unspent in a turn, under each payment. Mana is paid by trying every assignment, and keeping them all."""

from functools import cache
from typing import NamedTuple

from tests.engines.oracles.costs import Cost, covers, mana_letters
from tests.engines.oracles.rules import selector

NOBODY = ()


class Manas(NamedTuple):
    """Every set of single manas that some way of paying this turn's costs leaves.

    Each is (the letters that it can be, who gave it, the selector of the spells to which it is restricted).
    """

    ways: frozenset = frozenset([()])

    @property
    def size(self):
        return sum(map(len, self.ways))

    def gain(self, provides, giver=NOBODY, snow=False, only=None):
        symbols = map(mana_letters, provides.symbols + ("C",) * provides.number)
        new = [(letters + "S" * snow, giver, only or "") for letters in symbols]
        return Manas(frozenset(tuple(sorted([*way, *new])) for way in self.ways))

    def add(self, provides, snow, only):
        return self.gain(provides, NOBODY, snow, only)

    def earn(self, number):
        """Income and ink have no colour, not even C."""
        return self.gain(Cost(0, (("-",),) * number))

    def pay(self, cost, board, spell=None):
        """None if it cannot be paid. `spell` is the face that is cast, if one is."""
        ways = set()
        for way in self.ways:
            barred = tuple(mana for mana in way if mana[2] and not (spell and selector(mana[2])(spell)))
            usable = tuple(mana for mana in way if mana not in barred)
            ways.update(tuple(sorted(left + barred)) if barred else left for left in _leavings(usable, cost))
        return Manas(frozenset(ways)) if ways else None

    def forgo(self, provides, giver):
        """None if some of what this copy gave has to have been spent."""
        others = ((way, tuple(mana for mana in way if mana[1] != giver)) for way in self.ways)
        gave = provides.number + len(provides.symbols)
        ways = frozenset(left for way, left in others if len(way) - len(left) == gave)
        return Manas(ways) if ways else None

    def disown(self, giver):
        def nameless(way):
            return tuple(sorted((letters, NOBODY if whose == giver else whose, only) for letters, whose, only in way))

        return Manas(frozenset(map(nameless, self.ways)))


@cache
def _leavings(manas, cost):
    found = {manas}
    for wanted in (*cost.symbols, *[None] * cost.number):
        found = {
            left[:at] + left[at + 1 :]
            for left in found
            for at, mana in enumerate(left)
            if wanted is None or set(mana[0]) & set(wanted)
        }
    return found


class Power(NamedTuple):
    """A number that is spent, and symbols that are not."""

    needs_influence: bool
    number: int = 0
    added: tuple = ()

    @property
    def size(self):
        return len(self.added)

    def gain(self, provides, giver=NOBODY, snow=False):
        return self._replace(number=self.number + provides.number)

    def earn(self, number):
        return self.gain(Cost(number))

    def add(self, provides, snow, only):
        return self.gain(provides)._replace(added=tuple(sorted(self.added + provides.symbols)))

    def pay(self, cost, board, spell=None):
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

    size: int = 0

    def unchanged(self, *_, **__):
        return self

    gain = earn = add = pay = forgo = disown = unchanged


NOTHING_UNSPENT = {"mana": Manas(), "influence": Power(True), "number": Power(False), None: Free()}
