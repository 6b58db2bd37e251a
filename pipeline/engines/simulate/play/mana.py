"""What is unspent, and paying from it without ever choosing which land to tap.

Mana is a table. Entry 0 is how much there is in all, and entry S is the most that can still be had in the set of
colours S. A cost can be paid if each set of its symbols finds enough in their colours together (Rado's theorem).
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from pipeline.engines.simulate.jit.arrays import STEP, add_all, copy_all, fill_all, onward, padded
from pipeline.engines.simulate.jit.functions import compiled, inlined
from pipeline.engines.simulate.jit.records import Numbers, Variable, numbers
from pipeline.rules.play import Mana, Play, Price
from pipeline.rules.thresholds import MOST_ACTIONS


@dataclass
class Gift:
    number: int  # its place in Pool.gifts
    plain: int
    symbols: Sequence[int]
    table: Numbers


@dataclass
class Need:
    colours: int
    symbols: int


@dataclass
class Cost:
    number: int  # its place in Pool.costs
    generic: int
    coloured: int  # the mana that its symbols take
    needs: Sequence[Need]  # of each union of its symbols' colours
    takes: Sequence[Need]  # of each of its symbols


@dataclass
class Pool:
    sets: int
    spends_colours: bool  # else they are influence, which lasts while its card is in play
    unspent: Numbers
    refill: Numbers  # what the cards in play give
    # This turn's ledger, if a use may take a card's mana back: what came before each payment, and what was paid.
    keeps_ledger: bool
    gifts: Sequence[Gift]
    costs: Sequence[Cost]
    gained: Numbers
    paid: Numbers
    discounts: Numbers
    trial: Numbers
    payments: Variable = 0


class Tariff:
    """One play's gifts and costs as tables, each made once."""

    def __init__(self, play: Play) -> None:
        self.gifts: dict[Mana, Gift] = {}
        self.costs: dict[Mana, Cost] = {}
        self._gifts: list[Gift] = []
        self._costs: list[Cost] = []
        sets, spends = 2**play.colours, play.payment == "mana"
        ledger = spends and any(action.taps for action in play.actions)
        unspent, refill, trial = numbers(3 * padded(sets)).reshape(3, -1)
        gained, paid = numbers(ledger * (MOST_ACTIONS + 1) * padded(sets)), numbers(MOST_ACTIONS)
        self.pool = Pool(
            sets, spends, unspent, refill, ledger, self._gifts, self._costs, gained, paid, paid.copy(), trial
        )

    def gift(self, mana: Mana) -> Gift:
        if mana not in self.gifts:
            table = numbers(padded(self.pool.sets))
            table[0] = mana.number + len(mana.symbols) * self.pool.spends_colours
            for symbol in mana.symbols:
                table[: self.pool.sets] += (np.arange(self.pool.sets) & symbol) > 0
            self.gifts[mana] = Gift(len(self.gifts), mana.number, mana.symbols, table)
            self._gifts.append(self.gifts[mana])
        return self.gifts[mana]

    def price(self, price: Price) -> list[Cost]:
        for mana in price:
            if mana not in self.costs:
                self.costs[mana] = self._cost(mana)
                self._costs.append(self.costs[mana])
        return [self.costs[mana] for mana in price]

    def _cost(self, mana: Mana) -> Cost:
        symbols, unions = Counter(mana.symbols), set[int]()
        for symbol in symbols:
            unions |= {symbol, *(union | symbol for union in unions)}
        needs = [Need(union, sum(n for s, n in symbols.items() if s | union == union)) for union in sorted(unions)]
        takes = [Need(*each) for each in symbols.items() if self.pool.spends_colours]
        return Cost(len(self.costs), mana.number, sum(take.symbols for take in takes), needs, takes)


@inlined
def affords(table: Numbers, cost: Cost, discount: int) -> bool:
    enough: bool = table[0] >= max(0, cost.generic - discount) + cost.coloured
    for need in cost.needs:
        enough &= table[need.colours] >= need.symbols
    return enough


@inlined
def first_payable(table: Numbers, price: Sequence[Cost], discount: int) -> int:
    """Which of the ways to read a price is paid, or -1."""
    way = 0
    while way < len(price):
        if affords(table, price[way], discount):
            return way
        way += 1
    return -1


@inlined
def start_turn(pool: Pool, number: int) -> None:
    """With what is in play, and this much in all."""
    copy_all(pool.unspent, pool.sets, pool.refill)
    pool.unspent[0], pool.payments = number, 0
    if pool.spends_colours and number < pool.refill[0]:
        _cap(pool, pool.unspent)
    if pool.keeps_ledger:
        copy_all(pool.gained, pool.sets, pool.unspent)


@inlined
def gain(pool: Pool, gift: Gift, times: int) -> None:
    add_all(pool.unspent, pool.sets, gift.table, times)
    if pool.keeps_ledger:
        add_all(_gained(pool, pool.payments), pool.sets, gift.table, times)


@inlined
def change_influence(pool: Pool, gift: Gift, sign: int) -> None:
    """Of a card that enters tapped, or leaves."""
    if not pool.spends_colours:
        number = pool.unspent[0]
        add_all(pool.unspent, pool.sets, gift.table, sign)
        pool.unspent[0] = number


@inlined
def pay(pool: Pool, cost: Cost, discount: int) -> None:
    _spend(pool, pool.unspent, cost, discount)
    if pool.keeps_ledger:
        pool.paid[pool.payments], pool.discounts[pool.payments] = cost.number, discount
        fill_all(_gained(pool, pool.payments + 1), pool.sets, 0)
    pool.payments += 1


@compiled
def can_spare(pool: Pool, gift: Gift, since: int) -> bool:
    """Whether this turn could do without a gift that came after so many payments. `trial` is then what is unspent."""
    if not pool.spends_colours:
        copy_all(pool.trial, pool.sets, pool.unspent)
        pool.trial[0] -= gift.table[0]
        return bool(pool.trial[0] >= 0)
    fill_all(pool.trial, pool.sets, 0)
    for payment in range(pool.payments + 1):
        add_all(pool.trial, pool.sets, _gained(pool, payment), 1)
        if payment == since:
            add_all(pool.trial, pool.sets, gift.table, -1)
        if payment < pool.payments:
            cost, discount = pool.costs[pool.paid[payment]], pool.discounts[payment]
            if not affords(pool.trial, cost, discount):
                return False
            _spend(pool, pool.trial, cost, discount)
    return True


@inlined
def give_up(pool: Pool, gift: Gift, since: int) -> None:
    """A gift that the turn can spare."""
    can_spare(pool, gift, since)
    copy_all(pool.unspent, pool.sets, pool.trial)
    if pool.keeps_ledger:
        add_all(_gained(pool, since), pool.sets, gift.table, -1)


@inlined
def _spend(pool: Pool, table: Numbers, cost: Cost, discount: int) -> None:
    generic = max(0, cost.generic - discount)
    table[0] -= generic + cost.coloured
    for take in cost.takes:
        # Larger sets come later, so each is read before it is changed.
        for colours in range(1, pool.sets):
            table[colours] = min(table[colours], table[colours | take.colours] - take.symbols)
    if generic and pool.spends_colours:
        _cap(pool, table)


@inlined
def _cap(pool: Pool, table: Numbers) -> None:
    most = table[0]
    for colours in range(1, pool.sets):
        table[colours] = min(table[colours], most)


@inlined
def _gained(pool: Pool, payment: int) -> Numbers:
    return onward(pool.gained, payment * max(pool.sets, STEP))
