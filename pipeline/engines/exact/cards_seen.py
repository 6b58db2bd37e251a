"""The odds that a rule holds after a plain deal, for every number of cards at once.

Kinds are folded in one at a time over (capped totals, cards taken), so no hand is ever listed. That reaches costs
with many kinds of source, where following the hand turn by turn would not.
"""

from collections.abc import Callable, Sequence
from functools import lru_cache
from math import comb

import numpy as np

from pipeline.engines.exact.budget import MOST_STATES, Budget, within_memory
from pipeline.engines.exact.merging import Rows, equal_rows
from pipeline.engines.exact.shortfalls import Outlook, Totals, closing_order, demands_of
from pipeline.engines.exact.states import Chances, Mask
from pipeline.engines.exact.sums import Sums, sum_of, weights_by_kind
from pipeline.rules.thresholds import Rule, Threshold

Capped = Callable[[Totals], Totals]
FoldIn = Callable[[Totals, Chances, int, Totals, Capped], tuple[Totals, Chances]]

_COMPARISONS_PER_STATE = 2048


class Hands:
    """Every hand of up to `most` cards, described only by its count of each class. The smallest come first."""

    def __init__(self, classes: int, most: int) -> None:
        every = np.indices((most + 1,) * classes).reshape(classes, -1).T
        sizes = every.sum(axis=1)
        self.places = np.argsort(sizes, kind="stable")[: np.count_nonzero(sizes <= most)]  # as digits of one number
        self.most, self.sizes = most, sizes[self.places]
        self.digits = (most + 1) ** np.arange(classes)[::-1]
        self._at_place = np.zeros(len(every), np.intp)
        self._at_place[self.places] = np.arange(len(self.places))
        self._with_more: dict[tuple[int, int], Rows] = {}

    def __len__(self) -> int:
        return len(self.places)

    def with_more(self, of_class: int, cards: int) -> Rows:
        """Return the hand that each hand becomes with more cards of a class. Hands without room are left out."""
        if (of_class, cards) not in self._with_more:
            room = np.searchsorted(self.sizes, self.most - cards, "right")
            self._with_more[of_class, cards] = self._at_place[self.places[:room] + cards * self.digits[of_class]]
        return self._with_more[of_class, cards]


hands_of = lru_cache(32)(Hands)  # every cost of a deck asks for the same few


@within_memory()
def odds_by_cards_seen(counts: Sequence[int], rule: Rule, most: int, most_states: int = MOST_STATES) -> list[float]:
    """Return the odds of a rule that reads only the hand, for 0 to `most` cards seen.

    Past the deck's end, the whole deck is seen.
    """
    size = sum(counts)
    odds = odds_by_hand(counts, [0] * len(counts), hands_of(1, min(most, size)), rule, Budget(most_states))
    return [float(odds[min(seen, size)]) for seen in range(most + 1)]


def odds_by_hand(counts: Sequence[int], classes: Sequence[int], hands: Hands, rule: Rule, budget: Budget) -> Chances:
    """Return the rule's odds for each hand, whose cards of each class are random. `classes` is by kind."""
    demands, start = demands_of(rule), np.eye(1, len(hands))

    def fold_in(totals: Totals, ways: Chances, kind: int, weights: Totals, capped: Capped) -> tuple[Totals, Chances]:
        return _fold_in(totals, ways, hands, classes[kind], counts[kind], weights, capped, budget)

    if demands:
        ways, holds = _fold_demands(counts, demands, hands.most, start, fold_in, budget)
    else:
        ways, holds = _fold_rule(len(counts), rule, start, fold_in, budget)
    # Cards that no rule reads are folded in last, when two rows are left: the hands that pass, and all hands.
    read = {term.which for step in demands or rule.steps for term in step.terms if term.source == "hand"}
    both = np.stack([ways[holds].sum(axis=0), ways.sum(axis=0)])
    for each in range(len(hands.digits)):
        idle = sum(count for kind, count in enumerate(counts) if classes[kind] == each and kind not in read)
        before, both = both, np.zeros_like(both)
        for taken in range(min(idle, hands.most) + 1):
            after = hands.with_more(each, taken)
            both[:, after] += before[:, : len(after)] * float(comb(idle, taken))
    odds: Chances = np.divide(both[0], both[1], out=np.zeros(len(hands)), where=both[1] > 0)
    return odds


def only_grows(rule: Rule) -> bool:
    """Say whether the rule reads only the hand, and one more card can never make it false."""
    return all(term.source in ("hand", "step") and term.weight > 0 for term in rule.terms())


def _fold_rule(kinds: int, rule: Rule, ways: Chances, fold_in: FoldIn, budget: Budget) -> tuple[Chances, Mask]:
    sums = Sums([rule], kinds)
    by_kind, totals = sums.weights, np.zeros_like(sums.caps)[None]
    # A kind with a total of its own multiplies the states, so it waits; the rest go in order of how much they touch.
    touched = np.count_nonzero(by_kind, axis=1)
    own_total = np.count_nonzero(by_kind[:, np.count_nonzero(by_kind, axis=0) == 1], axis=1) > 0
    for kind in sorted(map(int, np.flatnonzero(touched)), key=lambda kind: (own_total[kind], touched[kind])):
        totals, ways = fold_in(totals, ways, kind, by_kind[kind], sums.capped)
    budget.spend_on_rule(len(totals), len(rule.steps))
    return ways, sums.answers(rule, totals)


def _fold_demands(
    counts: Sequence[int], demands: Sequence[Threshold], most: int, ways: Chances, fold_in: FoldIn, budget: Budget
) -> tuple[Chances, Mask]:
    by_kind = weights_by_kind(len(counts), [sum_of(step)[0] for step in demands])
    totals = np.array([[-step.need for step in demands]], np.int32)
    order = list(closing_order(by_kind))
    by_kind, copies = by_kind[order], np.array(counts, np.int64)[order]
    for place, kind in enumerate(order):
        budget.spend(by_kind[place:].size * by_kind.shape[1] // _COMPARISONS_PER_STATE, 1)
        outlook = Outlook(by_kind[place + 1 :], copies[place + 1 :], most)
        totals, ways = fold_in(totals, ways, kind, by_kind[place], outlook.simplified)
        by_kind = by_kind[:, outlook.distinct]
    return ways, (totals == 0).all(axis=1)


def _fold_in(
    totals: Totals, ways: Chances, hands: Hands, of_class: int, copies: int, weights: Totals, capped: Capped,
    budget: Budget,
) -> tuple[Totals, Chances]:  # fmt: skip
    width = len(hands)
    held = ways > 0
    # States that already hold too many cards for a take are left out, which also keeps the totals in range.
    fits = np.arange(min(copies, hands.most) + 1)[:, None] + hands.sizes[held.argmax(axis=1)] <= hands.most
    budget.spend(int(np.count_nonzero(fits)), 2 * len(weights) + 2 * width)
    budget.make_room(3 * ways.nbytes + int(np.count_nonzero(fits)) * (80 + 12 * len(weights)))
    takes, rows = np.nonzero(fits)
    reached = capped(totals[rows] + takes.astype(np.int32)[:, None] * weights)
    targets = np.zeros(fits.shape, np.intp)
    representatives, targets[fits] = equal_rows(reached)

    # Few hands lead to any one state. In the hands' order, those that leave room for a take come first.
    budget.make_room(3 * ways.nbytes + 2 * reached.nbytes + 32 * len(reached) + 8 * len(representatives) * width)
    hand, states = np.nonzero(held.T)
    known, merged = ways[states, hand], np.zeros(len(representatives) * width)
    for taken in range(len(fits)):
        after = hands.with_more(of_class, taken)
        end = np.searchsorted(hand, len(after))
        cells = targets[taken, states[:end]] * width + after[hand[:end]]
        np.add.at(merged, cells, known[:end] * float(comb(copies, taken)))
    return reached[representatives], merged.reshape(-1, width)
