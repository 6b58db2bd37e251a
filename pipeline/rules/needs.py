"""What a rule needs of a hand: conditions that say whether the current card helps the rule or is in its way.

A rule is a tree of thresholds. A card helps a threshold if the threshold is not sure to come out right without the
card, and the card pushes it the right way, by its own weight or by helping a threshold below.
"""

from collections import defaultdict
from collections.abc import Callable
from itertools import accumulate
from math import inf
from typing import NamedTuple

from pipeline.rules.builder import FALSE, TRUE, Builder, Sum
from pipeline.rules.scenario import Scenario
from pipeline.rules.thresholds import ONLY_IN_PLAY, Number, Rule, Threshold

_MOST_WORK = 12_000  # terms times kinds, as the engines ask a bottom rule once for each kind
_KNOWN = ("mulligans", "redeals")
_FROM_THE_HAND = ("hand", "graveyard", "exile", *ONLY_IN_PLAY)

ByVerdict = dict[bool, Sum]  # a condition for a threshold that is to be true, and one for a threshold to be false


class _Step(NamedTuple):
    """A threshold as the opening hand sees it."""

    weights: dict[int, int]  # by kind in hand
    below: dict[int, int]  # by earlier step
    rest: Sum | None  # the other terms less the need, or None if the hand cannot tell them
    size: float  # how many cards it asks for

    def kinds(self, up: bool) -> set[int]:
        """Return the kinds that raise its sum, or those that lower it."""
        return {kind for kind, weight in self.weights.items() if (weight > 0) == up}


class RuleNeeds:
    """The needs of one rule that the player wants to be `wanted`, or of a number that the player wants to be high.

    `draws` are the cards that will be drawn before the rule is asked, where it is asked only once.
    """

    def __init__(self, builder: Builder, rule: Rule, scenario: Scenario, wanted: bool = True, draws: int = 0) -> None:
        self._builder, self._wanted = builder, wanted
        self._all_steps = self._steps = [_seen_from_the_hand(step, scenario) for step in rule.steps]
        if isinstance(rule, Number):
            self._steps[-1] = self._steps[-1]._replace(rest=None, size=inf)  # more is always better
        elif draws:
            self._steps = _with_room_for_draws(self._steps, scenario, draws, self.kinds(helpful=False))
        self._steps = _trimmed(self._steps, _MOST_WORK // len(scenario.kinds))
        self._sure_without = self._sure(without_card=True)

    @property
    def sizes(self) -> set[float]:
        """Return how many cards each part of the rule asks for."""
        return {step.size for step in self._steps if step.weights}

    def kinds(self, helpful: bool) -> set[int]:
        """Return the kinds that can bring the rule nearer in some hand, or those that can spoil it."""
        pushing: list[dict[bool, set[int]]] = []
        for step in self._all_steps:
            pushing.append({})
            for up in (True, False):
                below = (pushing[n][up == (weight > 0)] for n, weight in step.below.items())
                pushing[-1][up] = step.kinds(up).union(*below)
        return pushing[-1][self._wanted == helpful]

    def helps(self, under: float | None = None) -> Sum:
        """Return a condition that the rule would miss the current card, in a part that asks for `under` so many."""
        return self._pushes(self._wanted, lambda n, up: TRUE - self._sure_without[n][up], under)

    def spoils(self) -> Sum:
        """Return a condition that the rule fails as the hand is now, and that the current card is to blame."""
        sure = self._sure(without_card=False)
        return self._pushes(not self._wanted, lambda n, up: sure[n][up])

    def _pushes(self, towards: bool, matters: Callable[[int, bool], Sum], under: float | None = None) -> Sum:
        """Return a condition that the card pushes the verdict this way, along a path of steps that all matter."""
        pushes: list[ByVerdict] = []
        for number, step in enumerate(self._steps):
            pushes.append({})
            for up in (True, False):
                own = Sum.of("card", step.kinds(up) if under is None or step.size < under else ())
                ways = self._builder.any_of([own, *(pushes[n][up == (w > 0)] for n, w in step.below.items())])
                pushes[-1][up] = self._builder.all_of([matters(number, up), ways])
        return pushes[-1][towards]

    def _sure(self, without_card: bool) -> list[ByVerdict]:
        """Return, for each step, conditions that it is sure to be true and sure to be false with this hand."""
        sure: list[ByVerdict] = []
        for weights, below, rest, _ in self._steps:
            if rest is None:
                sure.append({True: FALSE, False: FALSE})
                continue
            own = Sum({("hand", kind): weight for kind, weight in weights.items()})
            own -= Sum({("card", kind): weight for kind, weight in weights.items()}) * without_card
            least, most = (
                Sum.total([own, rest, *(_bound(sure[n], low == (w > 0)) * w for n, w in below.items())])
                for low in (True, False)
            )
            sure.append({True: self._builder.at_least(least, 0), False: TRUE - self._builder.at_least(most, 0)})
        return sure


def _bound(sure: ByVerdict, low: bool) -> Sum:
    return sure[True] if low else TRUE - sure[False]


def _trimmed(steps: list[_Step], most_terms: int) -> list[_Step]:
    """Cut a very large rule down to its largest part and its smallest ones, and leave the others undecided."""
    *smaller, largest = sorted(
        range(len(steps)), key=lambda n: (steps[n].size * bool(steps[n].weights), len(steps[n].weights))
    )
    terms = accumulate(len(steps[n].weights) for n in smaller)
    kept = {largest, *(n for n, so_far in zip(smaller, terms, strict=True) if so_far <= most_terms)}
    return [step if n in kept else step._replace(weights={}, rest=None) for n, step in enumerate(steps)]


def _with_room_for_draws(steps: list[_Step], scenario: Scenario, draws: int, capped: set[int]) -> list[_Step]:
    """Shift each count of `capped` kinds that must end within a range by the draws that would pass its middle."""
    by_sum = defaultdict(list)
    for step in steps:
        by_sum[frozenset(step.weights.items())].append(step.size)
    shifted = []
    for step in steps:
        ends = by_sum[frozenset(step.weights.items())]
        if step.rest and not capped.isdisjoint(step.weights) and min(ends) < max(ends):
            expected = draws * sum(w * scenario.kinds[kind].count for kind, w in step.weights.items()) / scenario.size
            room = max(0, round(expected - (max(ends) - 1 - min(ends)) / 2))
            step = step._replace(rest=Sum.total([step.rest, Sum(constant=room)]))
        shifted.append(step)
    return shifted


def _seen_from_the_hand(step: Threshold, scenario: Scenario) -> _Step:
    """Restate a threshold for the opening hand, where a card counts as played and as missing from the deck."""
    places: dict[int, list[int]] = defaultdict(list)
    below, known, is_known = {}, [Sum(constant=-step.need)], True
    for source, which, weight in step.terms:
        if source == "step":
            below[which] = weight
        elif source in _KNOWN:
            known.append(Sum.of(source) * weight)
        elif source in _FROM_THE_HAND:
            places[scenario.play.cards[which].home if scenario.play else which].append(weight)
        elif source == "deck":
            places[which].append(-weight)
            known.append(Sum(constant=weight * scenario.kinds[which].count))
        else:
            is_known = False
    weights = {kind: max(each, key=abs) for kind, each in places.items() if scenario.kinds[kind].count}
    return _Step(weights, below, Sum.total(known) if is_known else None, abs(step.need))
