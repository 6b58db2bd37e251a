"""Boil many hands, each with its advice, down to a short list that is read from the top: the first line that fits."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from pipeline.engines.exact.states import Chances, Mask

Features = NDArray[np.int64]  # for each hand, the counts that a line may speak of, the most telling first

_SEEDS = 6


class Line(NamedTuple):
    bounds: dict[int, tuple[int, int]]  # by feature: the least and the most
    advice: str
    hands: Mask  # those for which this is the first line that fits


def rules_of_thumb(features: Features, chances: Chances, good: Mapping[str, Mask]) -> Iterator[Line]:
    """`good` holds, for each piece of advice, the hands for which it is best. No hand gets worse advice than that."""

    def share(line: Line) -> float:
        return round(float(chances[line.hands].sum()), 12)

    left, order = chances > 0, [*reversed(range(features.shape[1]))]
    while left.any():
        seeds = np.flatnonzero(left)[np.argsort(-chances[left], kind="stable")[:_SEEDS]]
        starts = [(seed, advice) for seed in seeds for advice, fits in good.items() if fits[seed]]
        lines = [(_widest(features, seed, left, advice, good[advice], order), seed) for seed, advice in starts]
        line, seed = max(lines, key=lambda pair: (share(pair[0]), -len(pair[0].bounds)))
        # Another count may say it better: "2+ Plains" covers what would take a line for each number of Islands.
        others = [_widest(features, seed, left, line.advice, good[line.advice], [f, *order]) for f in line.bounds]
        line = max([line, *others], key=share)
        left = left & ~line.hands
        yield line


def _widest(features: Features, seed: int, left: Mask, advice: str, fits: Mask, order: list[int]) -> Line:
    """Start from one hand's own counts, and let go of each bound, in this order, as far as no other advice gets in."""
    wrong = features[left & ~fits]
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
