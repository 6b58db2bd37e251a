"""The odds that a rule holds after a plain deal, for every number of cards at once.

Kinds are folded in one at a time over (capped totals, cards taken), so no hand is ever listed. That reaches costs
with many kinds of source, where following the hand turn by turn would not.
"""

from collections.abc import Sequence
from math import comb

import numpy as np
from numpy.typing import NDArray

from pipeline.engines.exact.budget import MOST_STATES, Budget
from pipeline.engines.exact.caps import cap_of
from pipeline.engines.exact.merging import equal_rows
from pipeline.engines.exact.states import Chances, Mask
from pipeline.rules.thresholds import Rule, Threshold

Totals = NDArray[np.int32]
Weights = tuple[tuple[int, int], ...]  # (kind, weight)


def odds_by_cards_seen(counts: Sequence[int], rule: Rule, most: int, most_states: int = MOST_STATES) -> list[float]:
    """For 0 to `most` cards seen. The rule reads only the hand. Past the deck's end, the whole deck is seen."""
    caps: dict[Weights, int] = {}
    for step in rule.steps:
        weights, _ = _counter(step)
        caps[weights] = min(max(caps.get(weights, 0), cap_of(step)), np.iinfo(np.int32).max)
    by_kind = np.zeros((len(counts), len(caps)), np.int32)
    for counter, weights in enumerate(caps):
        for kind, weight in weights:
            by_kind[kind, counter] = weight

    size, budget = sum(counts), Budget(most_states)
    totals, ways = np.zeros((1, len(caps)), np.int32), np.eye(1, min(most, size) + 1)
    # Kinds that count for nothing come first, while there is one state; the rest in order of how much they touch.
    for kind in np.argsort(np.count_nonzero(by_kind, axis=1), kind="stable"):
        totals, ways = _fold_in(totals, ways, counts[kind], by_kind[kind], np.array([*caps.values()], np.int32), budget)
    budget.spend_on_rule(len(totals), len(rule.steps))
    odds = ways[_holds(rule, dict(zip(caps, totals.T, strict=True)))].sum(axis=0) / ways.sum(axis=0)
    return [float(odds[min(seen, size)]) for seen in range(most + 1)]


def only_grows(rule: Rule) -> bool:
    """True if the rule reads only the hand, and one more card can never undo it."""
    return all(term.source in ("hand", "step") and term.weight > 0 for term in rule.terms())


def _counter(step: Threshold) -> tuple[Weights, int]:
    """The step's sum over the hand, and the sign with which it counts. Steps with the same sum share a counter."""
    terms = [term for term in step.terms if term.source == "hand"]
    sign = -1 if all(term.weight < 0 for term in terms) else 1
    return tuple((term.which, sign * term.weight) for term in terms), sign


def _fold_in(
    totals: Totals, ways: Chances, copies: int, weights: Totals, caps: Totals, budget: Budget
) -> tuple[Totals, Chances]:
    width = ways.shape[1]
    takes = min(copies, width - 1) + 1
    # States that already hold too many cards for a take are left out, which also keeps the totals in range.
    fewest = (ways > 0).argmax(axis=1)
    rows = [np.flatnonzero(fewest + taken < width) for taken in range(takes)]
    budget.spend(sum(map(len, rows)), 2 * len(caps) + 2 * width)
    reached = np.concatenate([np.minimum(totals[each] + taken * weights, caps) for taken, each in enumerate(rows)])
    standing, targets = equal_rows(reached)
    merged = np.zeros(len(standing) * width)
    for taken, (each, target) in enumerate(zip(rows, np.split(targets, np.cumsum([*map(len, rows)])), strict=False)):
        cells = target[:, None] * width + np.arange(taken, width)
        np.add.at(merged, cells.ravel(), (ways[each, : width - taken] * float(comb(copies, taken))).ravel())
    return reached[standing], merged.reshape(-1, width)


def _holds(rule: Rule, totals: dict[Weights, Totals]) -> Mask:
    verdicts: list[Mask] = []
    for step in rule.steps:
        weights, sign = _counter(step)
        earlier = sum(term.weight * verdicts[term.which] for term in step.terms if term.source != "hand")
        verdicts.append(sign * totals[weights] + earlier >= step.need)
    return verdicts[-1]
