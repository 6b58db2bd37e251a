"""Boil many hands, each with its advice, down to a few lines, each of which is true when read alone."""

from collections.abc import Iterator
from itertools import zip_longest
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from pipeline.engines.exact import Chances, Mask
from pipeline.progress import stop_if_cancelled

Features = NDArray[np.int64]  # for each hand, the counts that a line may speak of, the most telling first
Bounds = dict[int, tuple[int, int]]  # by feature: the least and the most
Rows = NDArray[np.intp]

_SEEDS = 6
_MANY_HANDS = 12_000


class GuideLine(NamedTuple):
    bounds: Bounds
    advice: str
    hands: Mask  # the hands that fit this line and no earlier one


class OtherHands(NamedTuple):
    """The hands that fit no line."""

    hands: Mask
    advice: str
    doubt: float  # the share of these hands for which the advice may not be the best


class BestAdvice(NamedTuple):
    """Pairs of a hand and a piece of advice that is best for it."""

    hands: Rows
    advice: Rows  # places in `words`
    words: list[str]


def rules_of_thumb(
    features: Features, chances: Chances, good: BestAdvice, most_counts: int
) -> tuple[list[GuideLine], OtherHands | None]:
    """Return the lines that cover the hands, and the hands that are left over.

    Among very many hands, one of the two commonest pieces of advice gets no lines: the one that saves the most.
    """
    if len(chances) <= _MANY_HANDS:
        usuals, wanted = [0], [chances > 0]
    else:
        usuals = np.argsort(-np.bincount(good.advice, chances[good.hands]), kind="stable")[:2].tolist()
        wanted = [~np.isin(np.arange(len(chances)), good.hands[good.advice == usual]) for usual in usuals]
    searches = [_lines(features, chances, good, each, most_counts // len(wanted)) for each in wanted]
    found: list[list[GuideLine]] = [[] for _ in wanted]
    left = [chances > 0 for _ in wanted]
    for step in zip_longest(*searches):
        for number, line in ((number, line) for number, line in enumerate(step) if line):
            found[number].append(line)
            left[number] &= ~line.hands
        if not all((hands & each).any() for hands, each in zip(left, wanted, strict=True)):
            break
    best = int(np.argmin([chances[hands & each].sum() for hands, each in zip(left, wanted, strict=True)]))
    if not (rest := left[best]).any():
        return found[best], None
    return found[best], OtherHands(
        rest, good.words[usuals[best]], chances[rest & wanted[best]].sum() / chances[rest].sum()
    )


def _lines(
    features: Features, chances: Chances, good: BestAdvice, wanted: Mask, most_counts: int
) -> Iterator[GuideLine]:
    """Yield lines for the `wanted` hands, the commonest first, until `most_counts` counts have been looked at.

    Lines overlap only if they agree.
    """

    def share(line: GuideLine) -> float:
        return round(float(chances[line.hands].sum()), 12)

    def widest(seed: int, advice: int, order: list[int]) -> GuideLine:
        nonlocal most_counts
        stop_if_cancelled()
        most_counts -= columns.size
        fitting, barred = good.hands[good.advice == advice], possible.copy()
        barred[fitting[left[fitting] | (advised[fitting] == advice)]] = False
        bounds, inside = _widest(columns, seed, barred, order)
        return GuideLine(bounds, good.words[advice], inside & left)

    columns = np.ascontiguousarray(features.T, np.int8)
    possible, order = chances > 0, [*reversed(range(len(columns)))]
    left, advised, commonest = possible, np.full(len(chances), -1), np.argsort(-chances, kind="stable")
    commonest = commonest[wanted[commonest]]
    while (left & wanted).any() and most_counts > 0:
        seeds = commonest[left[commonest]][:_SEEDS]
        starts = [(seed, advice) for seed in seeds for advice in np.unique(good.advice[good.hands == seed])]
        lines = [(widest(seed, advice, order), seed, advice) for seed, advice in starts]
        line, seed, advice = max(lines, key=lambda each: (share(each[0]), -len(each[0].bounds)))
        # Another count may say it better: "2+ Plains" covers what would take a line for each number of Islands.
        line = max([line, *(widest(seed, advice, [feature, *order]) for feature in line.bounds)], key=share)
        left = left & ~line.hands
        advised[line.hands] = advice
        yield line


def _widest(columns: NDArray[np.int8], seed: int, wrong: Mask, order: list[int]) -> tuple[Bounds, Mask]:
    """Start from one hand's own counts, and let go of each bound, in this order, as far as no wrong hand gets in."""
    own = columns[:, seed]
    outside = columns != own[:, None]
    kept_out_by = outside.sum(axis=0, dtype=np.int16)
    bounded, bounds = list(range(len(columns))), {}
    for feature in dict.fromkeys(order):
        if not (wrong & (kept_out_by == outside[feature])).any():
            kept_out_by -= outside[feature]
            bounded.remove(feature)
    for feature in bounded:
        # The wrong hands that only this feature keeps out set its bounds.
        counts = columns[feature]
        kept_out_by -= outside[feature]
        values = counts[wrong & (kept_out_by == 0)]
        low = int(values[values < own[feature]].max(initial=-1)) + 1
        high = int(values[values > own[feature]].min(initial=counts.max() + 1)) - 1
        kept_out_by += (counts < low) | (counts > high)
        bounds[feature] = low, high
    return bounds, kept_out_by == 0
