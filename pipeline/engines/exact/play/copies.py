"""The copies in play that have records: which of them can be used or taken, and the mana that each gave."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np

from pipeline.engines.exact.merging import Rows
from pipeline.engines.exact.play.board import Board
from pipeline.engines.exact.play.followed import has_own_words
from pipeline.engines.exact.play.ledger import NONE, Ledger
from pipeline.engines.exact.play.mana import FREE
from pipeline.engines.exact.play.numbered import Numbers
from pipeline.engines.exact.states import Mask, States
from pipeline.rules.play import Price
from pipeline.rules.thresholds import ALWAYS, Rule

Select = Callable[[Ledger], list[int]]

_LEVELS = 64  # more than any mark has, so that a kind and a level make one number


class Able(NamedTuple):
    """For each state, the number of copies that can act, and the index of the first of them or NONE."""

    copies: Numbers
    first: Numbers


class CopiesInPlay:
    def __init__(self, board: Board) -> None:
        self.board = board

    def each(self, states: States, select: Select) -> Iterator[Numbers]:
        """Yield the index of each state's first selected copy, then of its second, and so on; or else NONE."""
        found, which = self.board.ledger.cases(states, select)
        for place in range(max(map(len, found), default=0)):
            yield np.array([each[place] if place < len(each) else NONE for each in found])[which]

    def able(
        self, states: States, select: Select, when: Rule = ALWAYS, price: Price = FREE, taps: bool = False
    ) -> Able:
        """Find the selected copies of which the rule holds, and that can pay, sparing their own mana if they tap."""
        board, asks_each = self.board, has_own_words(when)
        copies, first = np.zeros(len(states), np.int16), np.full(len(states), NONE)
        possible = np.ones(len(states), bool) if asks_each else board.holds(states, when)
        payable: dict[Price, Mask] = {}
        for index in self.each(states, select):
            can = possible & (index != NONE) & (board.holds(states, when, index) if asks_each else True)
            for rows, whole in self._prices(states, index, price) if taps else [(can, price)]:
                if whole not in payable:
                    payable[whole] = board.pool.can_pay(states, whole)
                can = can & (payable[whole] | ~rows)
            copies, first = copies + can, np.where(can & (first == NONE), index, first)
        return Able(copies, first)

    def itself_in(self, states: States, zone: str) -> Numbers:
        """Return the face of the copy whose steps are running, where it is in this zone, and elsewhere NONE."""

        def face(ledger: Ledger) -> int:
            copy = ledger.known(ledger.itself) if ledger.itself != NONE else None
            return copy.kind if copy and copy.zone == zone else NONE

        return self.board.ledger.read(states, face) if self.board.has_records else np.full(len(states), NONE)

    def pay_sparing(self, states: States, index: Numbers, price: Price = FREE) -> States:
        """Pay, and take back the mana that these copies gave."""
        for rows, whole in list(self._prices(states, index, price)):
            states = self.board.pool.pay(states, whole, where=rows)
        return states

    def give(self, states: States, kinds: Rows, giving: Mask) -> States:
        """Add the mana of one card in play in each state. If the card has a record, it must be the ledger's subject."""
        board, marked = self.board, giving & self.board.followed.marked[kinds]
        if not marked.any():
            return board.pool.give(states, kinds, giving)

        def held(ledger: Ledger, marks: bool) -> int:
            return sum(1 << level for level in ledger.levels_held()) if marks else 0

        def noted(ledger: Ledger, marks: bool) -> Ledger:
            return ledger.with_mana_given(board.pool.spends_symbols) if marks else ledger

        states = board.pool.give(states, kinds, giving, board.ledger.read(states, held, marked))
        return board.ledger.changed(states, noted, marked)

    def _prices(self, states: States, index: Numbers, price: Price) -> Iterator[tuple[Mask, Price]]:
        """Yield each price that comes of adding a copy's own mana to this one, with the states that it is for."""

        def mark(ledger: Ledger, index: int) -> int:
            copy = ledger.copies[index] if index != NONE else None
            return (copy.gave + 1) * _LEVELS + copy.level if copy else 0

        found, which = self.board.ledger.cases(states, mark, index)
        marks = np.array(found, np.int32)[which]
        for each in sorted(set(found)):
            yield marks == each, self.board.pool.sparing(price, each // _LEVELS - 1, each % _LEVELS)
