"""A rule that only asks for enough of several things, as a cost does, needs far fewer states than its totals have.

What matters of a hand is what it still lacks, and that only as far as the kinds yet to come can tell. So once every
source of one colour is folded in, the totals that differ only by that colour become one.
"""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from pipeline.rules.thresholds import Rule, Threshold

Totals = NDArray[np.int32]

MOST_DEMANDS = 300  # they are compared in pairs; a cost of eight different symbols makes 256


def demands_of(rule: Rule) -> list[Threshold] | None:
    """Return the counts of the hand that a rule needs all of, or None if it has another form or is very long."""
    demands, waiting = [], {len(rule.steps) - 1}
    while waiting:
        waiting.remove(number := max(waiting))
        step = rule.steps[number]
        sources, weights = {term.source for term in step.terms}, [term.weight for term in step.terms]
        if min(weights, default=0) <= 0:
            return None
        if sources == {"hand"}:
            demands.append(step)
        elif sources == {"step"} and step.need == sum(weights):
            waiting.update(term.which for term in step.terms)
        else:
            return None
    return demands if len(demands) <= MOST_DEMANDS else None


def closing_order(by_kind: Totals) -> Iterator[int]:
    """Yield the kinds so that the total with the fewest kinds left is completed next.

    Kinds that add to no total are left out.
    """
    touches = by_kind > 0
    while touches.any():
        left = touches.sum(axis=0)
        kinds = np.flatnonzero(touches[:, np.where(left > 0, left, len(touches) + 1).argmin()])
        yield from sorted(map(int, kinds), key=lambda kind: touches[kind].sum())
        touches[kinds] = False


class Outlook:
    """What the kinds yet to come can add to each total. Totals start below zero, and are met at zero."""

    def __init__(self, by_kind: Totals, counts: NDArray[np.int64], most: int) -> None:
        # Whatever lifts total a lifts total b as far, where no kind gives more to a.
        lifts = np.asarray((by_kind[:, :, None] <= by_kind[:, None, :]).all(axis=0))
        self.distinct = np.flatnonzero(~np.tril(lifts & lifts.T, -1).any(axis=1))
        self._harder = lifts.T[self.distinct]
        reach = np.minimum(counts @ by_kind, most * by_kind.max(axis=0, initial=0))
        self._lowest = -reach[self.distinct, None].astype(np.int32)

    def simplified(self, totals: Totals) -> Totals:
        """Return the distinct totals, in one form for all hands with the same prospects, hopeless ones included."""
        columns = np.ascontiguousarray(totals.T)
        lacking = np.stack([columns[harder].min(axis=0, initial=0) for harder in self._harder])
        simple: Totals = np.where((lacking < self._lowest).any(axis=0), self._lowest - 1, lacking).T
        return simple
