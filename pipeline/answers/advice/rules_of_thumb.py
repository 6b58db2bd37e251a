"""Boil many hands, each with its advice, down to a few lines, each of which is true when read alone."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from pipeline.engines.exact import Chances, Mask

Features = NDArray[np.int64]  # for each hand, the counts that a line may speak of, the most telling first

_SEEDS = 6


class Line(NamedTuple):
    bounds: dict[int, tuple[int, int]]  # by feature: the least and the most
    advice: str
    hands: Mask  # those that it fits, and no earlier line does


def rules_of_thumb(features: Features, chances: Chances, good: Mapping[str, Mask]) -> Iterator[Line]:
    """`good` holds, for each piece of advice, the hands for which it is best. Lines overlap only if they agree."""

    def share(line: Line) -> float:
        return round(float(chances[line.hands].sum()), 12)

    def widest(seed: int, advice: str, order: list[int]) -> Line:
        barred = possible & ~(good[advice] & (left | advised[advice]))
        return _widest(features, seed, left, advice, features[barred], order)

    possible, order = chances > 0, [*reversed(range(features.shape[1]))]
    left, advised = possible, {advice: np.zeros_like(possible) for advice in good}
    while left.any():
        seeds = np.flatnonzero(left)[np.argsort(-chances[left], kind="stable")[:_SEEDS]]
        starts = [(seed, advice) for seed in seeds for advice, fits in good.items() if fits[seed]]
        lines = [(widest(seed, advice, order), seed) for seed, advice in starts]
        line, seed = max(lines, key=lambda pair: (share(pair[0]), -len(pair[0].bounds)))
        # Another count may say it better: "2+ Plains" covers what would take a line for each number of Islands.
        others = [widest(seed, line.advice, [feature, *order]) for feature in line.bounds]
        line = max([line, *others], key=share)
        left = left & ~line.hands
        advised[line.advice] |= line.hands
        yield line


def _widest(features: Features, seed: int, left: Mask, advice: str, wrong: Features, order: list[int]) -> Line:
    """Start from one hand's own counts, and let go of each bound, in this order, as far as no wrong hand gets in."""
    low, high = features[seed].copy(), features[seed].copy()
    outside = wrong != low
    bounded = list(range(features.shape[1]))
    for feature in dict.fromkeys(order):
        if (outside.sum(axis=1) > outside[:, feature]).all():
            outside[:, feature] = False
            bounded.remove(feature)
    for feature in bounded:
        # The wrong hands that only this feature keeps out set its bounds.
        values = wrong[outside.sum(axis=1) == outside[:, feature], feature]
        low[feature] = values[values < low[feature]].max(initial=-1) + 1
        high[feature] = values[values > high[feature]].min(initial=features[:, feature].max() + 1) - 1
        outside[:, feature] = (wrong[:, feature] < low[feature]) | (wrong[:, feature] > high[feature])
    inside = ((features >= low) & (features <= high))[:, bounded].all(axis=1)
    return Line({feature: (int(low[feature]), int(high[feature])) for feature in bounded}, advice, inside & left)
