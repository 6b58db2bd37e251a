"""The odds that a rule holds after a plain deal, for every number of cards at once.

Kinds are folded in one at a time over (capped totals, cards taken), so no hand is ever listed. That reaches costs
with many kinds of source, where following the hand turn by turn would not.
"""

from collections.abc import Callable, Sequence
from functools import partial
from math import comb

import numpy as np

from pipeline.engines.exact.budget import MOST_STATES, Budget, within_memory
from pipeline.engines.exact.merging import cap_of, equal_rows
from pipeline.engines.exact.shortfalls import Outlook, Totals, closing_order, demands_of
from pipeline.engines.exact.states import Chances, Mask
from pipeline.rules.thresholds import Rule, Threshold

Weights = tuple[tuple[int, int], ...]  # (kind, weight)

_COMPARISONS_PER_STATE = 2048


@within_memory()
def odds_by_cards_seen(counts: Sequence[int], rule: Rule, most: int, most_states: int = MOST_STATES) -> list[float]:
    """For 0 to `most` cards seen. The rule reads only the hand. Past the deck's end, the whole deck is seen."""
    size, budget, demands = sum(counts), Budget(most_states), demands_of(rule)
    start = np.eye(1, min(most, size) + 1)
    ways, holds = _fold_demands(counts, demands, start, budget) if demands else _fold_rule(counts, rule, start, budget)
    # Cards that count for nothing come last, when there are only the hands that hold and all hands to add them to.
    read = {term.which for step in demands or rule.steps for term in step.terms if term.source == "hand"}
    idle = size - sum(counts[kind] for kind in read)
    fillings = [float(comb(idle, taken)) for taken in range(start.size)]
    good, every = (np.convolve(some.sum(axis=0), fillings)[: start.size] for some in (ways[holds], ways))
    odds = good / every
    return [float(odds[min(seen, size)]) for seen in range(most + 1)]


def only_grows(rule: Rule) -> bool:
    """True if the rule reads only the hand, and one more card can never undo it."""
    return all(term.source in ("hand", "step") and term.weight > 0 for term in rule.terms())


def _fold_rule(counts: Sequence[int], rule: Rule, ways: Chances, budget: Budget) -> tuple[Chances, Mask]:
    caps: dict[Weights, int] = {}
    for step in rule.steps:
        weights, _ = _counter(step)
        caps[weights] = min(max(caps.get(weights, 0), cap_of(step)), np.iinfo(np.int32).max)
    by_kind, totals = _by_kind(len(counts), list(caps)), np.zeros((1, len(caps)), np.int32)
    capped = partial(np.minimum, np.array([*caps.values()], np.int32))
    # A kind with a total of its own multiplies the states, so it waits; the rest go in order of how much they touch.
    touched = np.count_nonzero(by_kind, axis=1)
    own_total = np.count_nonzero(by_kind[:, np.count_nonzero(by_kind, axis=0) == 1], axis=1) > 0
    for kind in sorted(map(int, np.flatnonzero(touched)), key=lambda kind: (own_total[kind], touched[kind])):
        totals, ways = _fold_in(totals, ways, counts[kind], by_kind[kind], capped, budget)
    budget.spend_on_rule(len(totals), len(rule.steps))
    return ways, _holds(rule, dict(zip(caps, totals.T, strict=True)))


def _fold_demands(
    counts: Sequence[int], demands: Sequence[Threshold], ways: Chances, budget: Budget
) -> tuple[Chances, Mask]:
    by_kind = _by_kind(len(counts), [_counter(step)[0] for step in demands])
    totals = np.array([[-step.need for step in demands]], np.int32)
    order = list(closing_order(by_kind))
    by_kind, copies = by_kind[order], np.array(counts, np.int64)[order]
    for place in range(len(order)):
        budget.spend(by_kind[place:].size * by_kind.shape[1] // _COMPARISONS_PER_STATE, 1)
        outlook = Outlook(by_kind[place + 1 :], copies[place + 1 :], ways.shape[1] - 1)
        totals, ways = _fold_in(totals, ways, int(copies[place]), by_kind[place], outlook.simplified, budget)
        by_kind = by_kind[:, outlook.distinct]
    return ways, (totals == 0).all(axis=1)


def _by_kind(kinds: int, counters: Sequence[Weights]) -> Totals:
    table = np.zeros((kinds, len(counters)), np.int32)
    for counter, weights in enumerate(counters):
        for kind, weight in weights:
            table[kind, counter] = weight
    return table


def _counter(step: Threshold) -> tuple[Weights, int]:
    """The step's sum over the hand, and the sign with which it counts. Steps with the same sum share a counter."""
    terms = [term for term in step.terms if term.source == "hand"]
    sign = -1 if all(term.weight < 0 for term in terms) else 1
    return tuple((term.which, sign * term.weight) for term in terms), sign


def _fold_in(
    totals: Totals, ways: Chances, copies: int, weights: Totals, capped: Callable[[Totals], Totals], budget: Budget
) -> tuple[Totals, Chances]:
    width = ways.shape[1]
    held = ways > 0
    # States that already hold too many cards for a take are left out, which also keeps the totals in range.
    fits = np.arange(min(copies + 1, width))[:, None] + held.argmax(axis=1) < width
    budget.spend(int(np.count_nonzero(fits)), 2 * len(weights) + 2 * width)
    budget.make_room(3 * ways.nbytes + int(np.count_nonzero(fits)) * (80 + 12 * len(weights)))
    takes, rows = np.nonzero(fits)
    reached = capped(totals[rows] + takes.astype(np.int32)[:, None] * weights)
    targets = np.zeros(fits.shape, np.intp)
    standing, targets[fits] = equal_rows(reached)

    # Few numbers of cards lead to any one state. In order of that number, those that leave room for a take come first.
    budget.make_room(3 * ways.nbytes + 2 * reached.nbytes + 32 * len(reached) + 8 * len(standing) * width)
    cards, states = np.nonzero(held.T)
    known, merged = ways[states, cards], np.zeros(len(standing) * width)
    for taken, end in enumerate(np.searchsorted(cards, width - np.arange(len(fits)))):
        cells = targets[taken, states[:end]] * width + cards[:end]
        np.add.at(merged[taken:], cells, known[:end] * float(comb(copies, taken)))
    return reached[standing], merged.reshape(-1, width)


def _holds(rule: Rule, totals: dict[Weights, Totals]) -> Mask:
    verdicts: list[Mask] = []
    for step in rule.steps:
        weights, sign = _counter(step)
        earlier = sum(term.weight * verdicts[term.which] for term in step.terms if term.source != "hand")
        verdicts.append(sign * totals[weights] + earlier >= step.need)
    return verdicts[-1]
