"""What is unspent, and what it can pay, without ever choosing which land to tap.

`mana` is how much is unspent. `pool` has a column for each set of colours: the most mana of those colours that can
still be had once this turn's costs are met. So orders of play that leave the same prospects are one state.

A use that `taps` must spare the mana of one copy. That mana carries a mark as one more colour, and the use pays a
symbol that takes the mark. Marks have levels: 0 for old copies, then one for each new copy in order of arrival. Later
mana is always the easier to spare, so a level's symbol may take the marks below it too, which keeps the sets few.
"""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from pipeline.engines.exact.budget import OutOfReach
from pipeline.engines.exact.merging import Rows
from pipeline.engines.exact.states import Mask, States
from pipeline.rules.play import Mana, Play, Price

Numbers = NDArray[Any]

_MOST_SETS = 1024
_MOST_NEW_COPIES = 4  # of one kind, in one turn, whose mana a use may have to spare
_MOST_MANA = 30_000


class Pool:
    def __init__(self, play: Play, counts: Sequence[int]) -> None:
        self.play, self.spends_symbols = play, play.payment == "mana"
        tapping = {action.kind for action in play.actions if action.taps and self.spends_symbols}
        self._levels = {kind: 1 + min(counts[kind] or _MOST_NEW_COPIES, _MOST_NEW_COPIES) for kind in sorted(tapping)}
        self._first_mark: dict[tuple[int, int], int] = {}  # by kind and symbol
        bit = play.colours
        for kind, levels in self._levels.items():
            for symbol in dict.fromkeys(self._each_mana(kind)):
                self._first_mark[kind, symbol], bit = 1 << bit, bit + levels
        prices = [*play.casts, *(action.price for action in play.actions)]
        asked = {symbol for price in prices for cost in price for symbol in cost.symbols}
        for kind, levels in self._levels.items():
            asked.update(symbol for level in range(levels) for symbol in self.sparing(Mana(), kind, level).symbols)
        self.sets = _unions(asked)
        self._column = {colours: column for column, colours in enumerate(self.sets)}
        self._amounts = np.array([self._amount(card.gives) for card in play.cards], np.int32)
        self._meets = np.array([self._meeting(card.gives.symbols) for card in play.cards])
        self._at_refill = np.array([self._marked(kind, 0) for kind in range(len(play.cards))])

    def sparing(self, cost: Mana, kind: int, level: int) -> Mana:
        """The cost, together with the mana of the copy that is tapped for it."""
        if not self.spends_symbols:
            return Mana(cost.number + self.play.cards[kind].gives.number, cost.symbols)
        marks = (self._first_mark[kind, symbol] * (2 ** (level + 1) - 1) for symbol in self._each_mana(kind))
        return Mana(cost.number, (*cost.symbols, *marks))

    def refill(self, states: States, turn: int) -> States:
        income = sum(self.play.income[turn : turn + 1]) + (states["ink"] if "ink" in states.columns else 0)
        amount = states["played"] @ self._amounts + income
        if self.play.most_at_refill is not None:
            amount = np.minimum(amount, self.play.most_at_refill)
        pool = states["played"] @ self._at_refill * self.spends_symbols
        return _holding(states, amount, np.minimum(pool, amount[:, None]))

    def add(self, states: States, mana: Mana, times: Numbers) -> States:
        times = times.astype(np.int32)
        pool = states["pool"] + times[:, None] * self._meeting(mana.symbols)
        return _holding(states, states["mana"] + times * self._amount(mana), pool)

    def give(self, states: States, kinds: Rows, untapped: Mask, marked: bool = True) -> States:
        """Cards have just entered play, and are not yet counted among the `ready_new`."""
        pool = states["pool"] + self._meets[kinds] * (untapped & self.spends_symbols)[:, None]
        for kind in self._levels if marked else ():
            levels = np.where(untapped & (kinds == kind), states["ready_new"][:, kind] + 1, 0)
            for level in filter(None, np.unique(levels).tolist()):
                rows = levels == level
                pool[rows] = states["pool"][rows][:, self._unmarked(kind, level)] + self._marked(kind, level)
        return _holding(states, states["mana"] + self._amounts[kinds] * untapped, pool)

    def can_pay(self, states: States, price: Price, less: Numbers | int = 0) -> Mask:
        payable = np.zeros(len(states), bool)
        for cost in price:
            payable |= self._covers(states, cost, less)
        return payable

    def pay(self, states: States, price: Price, less: Numbers | int = 0) -> States:
        """Each state pays the first reading of the price that it can."""
        if price == (Mana(),):
            return states
        amount, pool, unpaid = states["mana"].astype(np.int32), states["pool"].copy(), np.ones(len(states), bool)
        for cost in price:
            rows = unpaid & self._covers(states, cost, less) if len(price) > 1 else unpaid
            amount -= self._amount(cost, less) * rows
            for symbol in cost.symbols if self.spends_symbols else ():
                with_symbol = [self._column[colours | symbol] for colours in self.sets]
                pool = np.where(rows[:, None], np.clip(pool[:, with_symbol] - 1, 0, pool), pool)
            unpaid = unpaid & ~rows
        return states.having(mana=amount, pool=np.minimum(pool, amount[:, None]) if self.spends_symbols else pool)

    def _covers(self, states: States, cost: Mana, less: Numbers | int) -> Mask:
        """Hall's theorem: each set of colours must have as much as the symbols that take nothing else."""
        covered: Mask = states["mana"] >= self._amount(cost, less)
        for colours in _unions(set(cost.symbols)) if cost.symbols else ():
            supply = states["pool"][:, self._column[colours]]
            if not self.spends_symbols:
                supply = supply + states["played"] @ self._meets[:, self._column[colours]]
            covered &= supply >= sum(symbol | colours == colours for symbol in cost.symbols)
        return covered

    def _amount(self, mana: Mana, less: Numbers | int = 0) -> Any:
        return mana.number - np.clip(less, 0, mana.number) + len(mana.symbols) * self.spends_symbols

    def _meeting(self, symbols: Sequence[int]) -> Numbers:
        return np.array([sum(bool(symbol & colours) for symbol in symbols) for colours in self.sets], np.int32)

    def _each_mana(self, kind: int) -> tuple[int, ...]:
        gives = self.play.cards[kind].gives
        return gives.symbols + (0,) * gives.number

    def _marked(self, kind: int, level: int) -> Numbers:
        if kind not in self._levels:
            return self._meeting(self.play.cards[kind].gives.symbols)
        if level >= self._levels[kind] and self._each_mana(kind):
            raise _past_limit(f"{_MOST_NEW_COPIES} copies of a card that taps for a use, entering on one turn")
        return self._meeting([symbol | self._first_mark[kind, symbol] << level for symbol in self._each_mana(kind)])

    def _unmarked(self, kind: int, level: int) -> list[int]:
        """The columns to read so that the mana of copies that held this level, or a higher one, loses its mark."""
        levels = 2 ** self._levels[kind] - 2 ** min(level, self._levels[kind])
        marks = sum(self._first_mark[kind, symbol] * levels for symbol in set(self._each_mana(kind)))
        return [self._column[colours & ~marks] for colours in self.sets]


def _unions(symbols: set[int]) -> list[int]:
    sets = {0}
    for symbol in symbols:
        sets |= {colours | symbol for colours in sets}
        if len(sets) > _MOST_SETS:
            raise _past_limit(f"{_MOST_SETS:,} sets of colours and of cards that tap for a use")
    return sorted(sets)


def _holding(states: States, amount: Numbers, pool: Numbers) -> States:
    if max(amount.max(initial=0), pool.max(initial=0)) > _MOST_MANA:
        raise _past_limit(f"{_MOST_MANA:,} unspent mana")
    return states.having(mana=amount, pool=pool)


def _past_limit(limit: str) -> OutOfReach:
    return OutOfReach(f"This question is past the exact engine's limit of {limit}.", "Simulate it.")
