"""Number every hand up to some size, and link each to the hands that are parts of it."""

from collections.abc import Sequence
from functools import cached_property
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from pipeline.engines.exact.budget import Budget
from pipeline.engines.exact.opening import count_hands
from pipeline.engines.exact.states import Chances, Counts

Numbers = NDArray[np.int32]


class AllHands:
    """Hands are numbered by size, and within a size in the order in which the graph deals them.

    A hand's cards stand in slots, the highest kind first. A set of slots is a mask of bits.
    """

    def __init__(self, counts: Sequence[int], most: int, budget: Budget) -> None:
        sizes = [count_hands(counts, cards) for cards in range(most + 1)]
        budget.spend(total := sum(sizes), 0)
        budget.reserve(total * (40 + 6 * most) + sizes[-1] * 2 * len(counts))
        self._counts, self.most = np.array(counts), most
        self._kinds = np.flatnonzero(self._counts)[::-1]
        self.of_size = [slice(*ends) for ends in pairwise(np.cumsum([0, *sizes]).tolist())]
        self.cards = np.zeros((most, total), np.int16)  # by slot, the kind
        self.without = np.zeros((most, total), np.int32)  # by slot, the hand less that card
        self.ways = np.ones(total)  # the sets of real cards that make it
        self._children = np.zeros(total, np.int32)  # plus a kind's place in `_kinds`: the hand with that card last
        place, held = np.zeros(1, np.intp), np.zeros(1, np.intp)
        for size in range(most):
            place, held = self._add_a_card(size, place, held)

    def __len__(self) -> int:
        return len(self.ways)

    def _add_a_card(self, size: int, place: NDArray[np.intp], held: NDArray[np.intp]) -> tuple[NDArray[np.intp], ...]:
        """List the hands of one more card.

        `place` and `held` give each hand's last kind and its copies of that kind. Return the same two arrays for the
        new hands.
        """
        old, new, copies = self.of_size[size], self.of_size[size + 1], self._counts[self._kinds]
        lowest = place + (held == copies[place])
        children = len(copies) - lowest
        self._children[old] = new.start + np.cumsum(children) - children - lowest
        rows = np.repeat(np.arange(len(place)), children)
        parents = old.start + rows
        added = np.arange(new.start, new.stop) - self._children[parents]
        before = held[rows] * (added == place[rows])
        self.ways[new] = self.ways[parents] * (copies[added] - before) / (before + 1)
        self.cards[size, new], self.without[size, new] = self._kinds[added], parents
        for slot in range(size):
            self.cards[slot, new] = self.cards[slot, parents]
            self.without[slot, new] = self._children[self.without[slot, parents]] + added
        return added, before + 1

    def by_kind(self, hands: NDArray[np.integer], size: int) -> Counts:
        table, rows = np.zeros((len(hands), len(self._counts)), np.int16), np.arange(len(hands))
        for kinds in self.cards[:size]:
            table[rows, kinds[hands]] += 1
        return table

    def find(self, by_kind: NDArray[np.integer]) -> Numbers:
        hands = np.zeros(len(by_kind), np.int32)
        for place, copies in enumerate(by_kind.T[self._kinds]):
            for copy in range(copies.max(initial=0)):
                hands = np.where(copies > copy, self._children[hands] + place, hands)
        return hands

    def parts(self, hands: NDArray[np.integer], slots: Sequence[int]) -> Numbers:
        """Return, for each mask over these slots, the hands without those cards. The slots must be in rising order."""
        parts = np.empty((1 << len(slots), len(hands)), np.int32)
        parts[0] = hands
        for bit in reversed(range(len(slots))):  # from the right, so that no card has moved
            parts[1 << bit :: 2 << bit] = self.without[slots[bit]].take(parts[:: 2 << bit])
        return parts

    @cached_property
    def _deck(self) -> int:
        return int(self._counts.sum())

    def averaged(self, full: Chances) -> Chances:
        """Return each hand's mean value once it is drawn up to the largest size, whose hands have the values `full`."""
        values = np.zeros(len(self))
        values[self.of_size[-1]] = full
        for size in reversed(range(self.most)):
            small, large = self.of_size[size], self.of_size[size + 1]
            weights = values[large] * self.ways[large] / (self._deck - size)
            for smaller in self.without[: size + 1, large]:
                values[small] += np.bincount(smaller - small.start, weights, small.stop - small.start)
            values[small] /= self.ways[small]
        return values

    def drawn_up(self, chances: Chances) -> Chances:
        """Return the chance of each of the largest hands, if hands with these chances are drawn up to that size."""
        each_set = chances / self.ways
        for size, large in enumerate(self.of_size[1:]):
            for smaller in self.without[: size + 1, large]:
                each_set[large] += each_set[smaller] / (self._deck - size)
        return (each_set * self.ways)[self.of_size[-1]]
