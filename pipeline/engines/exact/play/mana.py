"""Follow the unspent mana and what it can pay, without ever choosing which land to tap.

`mana` is how much is unspent. `pool` has a column for each set of colours: the most mana of those colours that can
still be had once this turn's costs are met. So orders of play that leave the same prospects are one state.

A use that `taps` must spare the mana of one copy. That mana carries a mark as one more colour, and the use pays a
symbol that takes the mark. Marks have levels: 0 for the mana of the refill, then one for each copy that gives later, in
order. Later mana is always the easier to spare, so a level's symbol may take the marks below it too, which keeps the
sets few.

Where some mana is restricted, all other mana carries one more colour, and a cost's number is paid as symbols of it.
"""

from collections.abc import Sequence
from typing import Any

import numpy as np

from pipeline.engines.exact.merging import Rows
from pipeline.engines.exact.play.ledger import NONE
from pipeline.engines.exact.play.limits import MOST_COUNTED, past_limit
from pipeline.engines.exact.play.numbered import Numbers
from pipeline.engines.exact.states import Mask, States
from pipeline.rules.play import Mana, Play, Price

FREE: Price = (Mana(),)

_MOST_SETS = 1024
_MOST_NEW_COPIES = 4  # of one kind, in one turn, whose mana a use may have to spare


class ManaPool:
    def __init__(self, play: Play, counts: Sequence[int], marked: Mask) -> None:
        self.play, self.spends_symbols = play, play.payment == "mana"
        self._unrestricted = 1 << play.colours if play.restricted and self.spends_symbols else 0
        kinds = np.flatnonzero(marked & self.spends_symbols).tolist()
        self._levels = {kind: 1 + min(counts[kind] or _MOST_NEW_COPIES, _MOST_NEW_COPIES) for kind in kinds}
        self._first_mark: dict[tuple[int, int], int] = {}  # by kind and symbol
        bit = play.colours + 1
        for kind, levels in self._levels.items():
            for symbol in dict.fromkeys(self._given(kind)):
                self._first_mark[kind, symbol], bit = 1 << bit, bit + levels
        prices = [*play.casts, *(action.price for action in play.actions), *(step.price for step in play.steps())]
        asked = {symbol for price in prices for cost in price for symbol in self._asked(cost)}
        for kind, levels in self._levels.items():
            asked.update(symbol for level in range(levels) for symbol in self._marks(kind, level))
        self.sets = _unions(asked)
        self._column = {colours: column for column, colours in enumerate(self.sets)}
        self._amounts = np.array([self._amount(card.gives) for card in play.cards], np.int32)
        self._meets = np.array([self._meeting(self._given(kind)) for kind in range(len(play.cards))])
        self._at_refill = np.array([self._marked(kind, 0) for kind in range(len(play.cards))])

    def sparing(self, price: Price, kind: int, level: int) -> Price:
        """Return the price together with the mana that a copy gave as this kind, which may be NONE."""
        if kind == NONE:
            return price
        if not self.spends_symbols:
            return tuple(cost._replace(number=cost.number + self.play.cards[kind].gives.number) for cost in price)
        return tuple(cost._replace(symbols=(*cost.symbols, *self._marks(kind, level))) for cost in price)

    def refill(self, states: States, turn: int) -> States:
        income = np.full(len(states), sum(self.play.income[turn : turn + 1])) + states.columns.get("income", 0)
        amount = states["play"] @ self._amounts + income
        if self.play.most_at_refill is not None:
            amount = np.minimum(amount, self.play.most_at_refill)
        pool = states["play"] @ self._at_refill * self.spends_symbols
        if self._unrestricted:
            pool = pool + income[:, None] * self._meeting([self._unrestricted])
        return _holding(states, amount, np.minimum(pool, amount[:, None]))

    def add(self, states: States, mana: Mana, times: Numbers) -> States:
        times = times.astype(np.int32)
        pool = states["pool"] + times[:, None] * self._meeting(self._each(mana))
        return _holding(states, states["mana"] + times * self._amount(mana), pool)

    def give(self, states: States, kinds: Rows, giving: Mask, held: Numbers | None = None) -> States:
        """Add the mana of one card in each state.

        With `held`, which has the levels of its other copies as bits, the mana is marked: those levels above 0 close up
        to 1, 2 and so on, and this mana takes the next.
        """
        if not self._amounts[kinds].any():
            return states
        pool = states["pool"] + self._meets[kinds] * (giving & self.spends_symbols)[:, None]
        marks = np.zeros(len(states), int) if held is None else (held | 1) * giving
        for kind in self._levels:
            its = marks * (kinds == kind)
            for bits in filter(None, np.flatnonzero(np.bincount(its)).tolist()):
                rows, levels = its == bits, [level for level in range(bits.bit_length()) if bits >> level & 1]
                pool[rows] = states["pool"][rows][:, self._closed_up(kind, levels)] + self._marked(kind, len(levels))
        return _holding(states, states["mana"] + self._amounts[kinds] * giving, pool)

    def can_pay(self, states: States, price: Price, less: Numbers | int = 0) -> Mask:
        payable = np.zeros(len(states), bool)
        for cost in price:
            payable |= self._covers(states, cost, less)
        return payable

    def pay(self, states: States, price: Price, less: Numbers | int = 0, where: Mask | None = None) -> States:
        """Pay the price in each state, by the first of its readings that can be paid."""
        if price == FREE:
            return states
        amount, pool = states["mana"].astype(np.int32), states["pool"]
        unpaid = np.ones(len(states), bool) if where is None else where
        for cost in price:
            rows = unpaid & self._covers(states, cost, less) if len(price) > 1 else unpaid
            amount -= self._amount(cost, less) * rows
            for symbol in cost.symbols if self.spends_symbols else ():
                pool = self._spent(pool, symbol, rows)
            if self._unrestricted and cost.number:
                pool = self._spent(pool, self._generic(cost), _number(cost, less) * rows)
            unpaid = unpaid & ~rows
        return states.having(mana=amount, pool=np.minimum(pool, amount[:, None]) if self.spends_symbols else pool)

    def _spent(self, pool: Numbers, symbol: int, times: Numbers) -> Numbers:
        with_symbol = [self._column[colours | symbol] for colours in self.sets]
        left: Numbers = np.clip(pool[:, with_symbol] - times[:, None], 0, pool)
        return left

    def _covers(self, states: States, cost: Mana, less: Numbers | int) -> Mask:
        """Mark the states that can pay a cost.

        By Hall's theorem, each set of colours needs as much mana as there are symbols that take nothing else.
        """
        covered: Mask = states["mana"] >= self._amount(cost, less)
        for colours in _unions(asked) if (asked := self._asked(cost)) else ():
            supply = states["pool"][:, self._column[colours]]
            if not self.spends_symbols:
                supply = supply + states["play"] @ self._meets[:, self._column[colours]]
            demand = sum(symbol | colours == colours for symbol in cost.symbols)
            if self._unrestricted and self._generic(cost) | colours == colours:
                demand += _number(cost, less)
            covered &= supply >= demand
        return covered

    def _asked(self, cost: Mana) -> set[int]:
        return {*cost.symbols, *[self._generic(cost)] * bool(self._unrestricted and cost.number)}

    def _generic(self, cost: Mana) -> int:
        return self._unrestricted | cost.restricted

    def _amount(self, mana: Mana, less: Numbers | int = 0) -> Any:
        return _number(mana, less) + len(mana.symbols) * self.spends_symbols

    def _meeting(self, symbols: Sequence[int]) -> Numbers:
        return np.array([sum(bool(symbol & colours) for symbol in symbols) for colours in self.sets], np.int32)

    def _each(self, mana: Mana) -> list[int]:
        """Return the colours of each single mana that is given."""
        symbols = mana.symbols + (0,) * mana.number
        return [symbol if symbol & self.play.restricted else symbol | self._unrestricted for symbol in symbols]

    def _given(self, kind: int) -> list[int]:
        return self._each(self.play.cards[kind].gives)

    def _marks(self, kind: int, level: int) -> list[int]:
        return [self._first_mark[kind, symbol] * (2 ** (level + 1) - 1) for symbol in self._given(kind)]

    def _marked(self, kind: int, level: int) -> Numbers:
        if kind not in self._levels:
            return self._meeting(self._given(kind))
        if level >= self._levels[kind]:
            raise past_limit(f"{self._levels[kind] - 1} copies of a card that taps for a use, new on one turn")
        return self._meeting([symbol | self._first_mark[kind, symbol] << level for symbol in self._given(kind)])

    def _closed_up(self, kind: int, levels: Sequence[int]) -> list[int]:
        """Return the columns to read so that these levels become 0, 1 and so on, and no mana has a higher one."""
        every, sets = 2 ** self._levels[kind] - 1, self.sets
        for first in {self._first_mark[kind, symbol] for symbol in self._given(kind)}:
            # A set holds the marks of its lowest few levels, so each is looked up by how many.
            was = [0, *(2 ** (level + 1) - 1 for level in levels)]
            held = ((colours, (colours // first & every).bit_length()) for colours in sets)
            sets = [colours & ~(first * every) | first * was[min(n, len(levels))] for colours, n in held]
        return [self._column[colours] for colours in sets]


def _number(cost: Mana, less: Numbers | int) -> Any:
    return cost.number - np.clip(less, 0, cost.number)


def _unions(symbols: set[int]) -> list[int]:
    sets = {0}
    for symbol in symbols:
        sets |= {colours | symbol for colours in sets}
        if len(sets) > _MOST_SETS:
            raise past_limit(f"{_MOST_SETS:,} sets of colours and of cards that tap for a use")
    return sorted(sets)


def _holding(states: States, amount: Numbers, pool: Numbers) -> States:
    if max(amount.max(initial=0), pool.max(initial=0)) > MOST_COUNTED:
        raise past_limit(f"{MOST_COUNTED:,} unspent mana")
    return states.having(mana=amount, pool=pool)
