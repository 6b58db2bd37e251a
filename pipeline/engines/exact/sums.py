"""The sums over the hand that some rules read, each up to the cap past which no answer changes."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from pipeline.engines.exact.merging import UNCAPPED, cap_of
from pipeline.engines.exact.shortfalls import Totals
from pipeline.rules.thresholds import Number, Rule, Term, Threshold

Weights = tuple[tuple[int, int], ...]  # (kind, weight)

_LARGEST = np.iinfo(np.int32).max


class Sums:
    """The sums behind rules that read only the hand. Steps with the same sum share it."""

    def __init__(self, rules: Sequence[Rule], kinds: int) -> None:
        self._numbers: dict[Weights, int] = {}
        self._caps: dict[int, int] = {}
        self.rules = {rule: self._restated(rule) for rule in rules}  # with the number of a sum in place of a kind
        self.weights = weights_by_kind(kinds, list(self._numbers))
        self.caps: Totals = np.array(list(self._caps.values()), np.int32)

    def _restated(self, rule: Rule) -> Rule:
        steps = []
        for place, step in enumerate(rule.steps, start=1):
            weights, sign = sum_of(step)
            number = self._numbers.setdefault(weights, len(self._numbers))
            cap = UNCAPPED if isinstance(rule, Number) and place == len(rule.steps) else cap_of(step)
            self._caps[number] = max(self._caps.get(number, 0), min(cap, _LARGEST) if weights else 0)
            earlier = tuple(term for term in step.terms if term.source != "hand")
            steps.append(Threshold((Term("hand", number, sign),) * bool(weights) + earlier, step.need))
        return type(rule)(tuple(steps))

    def capped(self, totals: Totals) -> Totals:
        return np.minimum(totals, self.caps)

    def answers(self, rule: Rule, totals: Totals) -> NDArray[Any]:
        """Return, for each row of totals, whether the rule holds, or its value if it is a number."""
        read: dict[str, Any] = {"hand": totals.T, "step": []}
        for terms, need in self.rules[rule].steps:
            value = np.full(len(totals), -need, np.int64)
            for source, which, weight in terms:
                value += np.int64(weight) * read[source][which]
            read["step"].append(value >= 0)
        return value if isinstance(rule, Number) else value >= 0


def sum_of(step: Threshold) -> tuple[Weights, int]:
    """Return the weights of the step's sum over the hand, and the sign with which that sum counts."""
    terms = [term for term in step.terms if term.source == "hand"]
    sign = -1 if all(term.weight < 0 for term in terms) else 1
    return tuple((term.which, sign * term.weight) for term in terms), sign


def weights_by_kind(kinds: int, sums: Sequence[Weights]) -> Totals:
    """Return a table of each kind's weight in each sum."""
    table = np.zeros((kinds, len(sums)), np.int32)
    for number, weights in enumerate(sums):
        for kind, weight in weights:
            table[kind, number] = weight
    return table
