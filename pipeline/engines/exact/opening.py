"""From a shuffled deck, or a game in progress, to the hand with which the turns begin."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike

from pipeline.engines.exact.graph import Graph
from pipeline.engines.exact.merging import Rows, every_rule
from pipeline.engines.exact.states import States
from pipeline.engines.policy import NO_CARD
from pipeline.rules.scenario import Scenario, Start
from pipeline.rules.thresholds import ALWAYS, MOST_REDEALS_COUNTED, Number

NamedCard = tuple[int, str]  # its kind, and its name


class Opening:
    """An opening with no mulligan. Each mechanism in mulligans.py changes what it must of this."""

    def __init__(self, graph: Graph, scenario: Scenario) -> None:
        self.graph, self.scenario = graph, scenario
        self.counts = np.array(scenario.counts, np.int16)
        # Under play the cards under the deck are in no order, and are simply those that are nowhere else.
        self.order_under_matters = scenario.can_run_out and not scenario.play

    def first_hand(self) -> States:
        if self.scenario.deal.start:
            return self._in_progress(self.scenario.deal.start)
        dealt = self.deal_first(self.graph.start(**self.columns([])))
        return dealt if self.scenario.deal.redeal_until == ALWAYS else self._redealt(dealt)

    def hands_after(self, taken: int) -> States:
        """The hands about which the player decides after this many mulligans, whatever led to those."""
        return self.first_hand()

    def known_hand(self, hand: Sequence[NamedCard], taken: int, thrown: Sequence[NamedCard]) -> States:
        return self.graph.start(**self.columns([kind for kind, _ in hand]))

    def deal_first(self, shuffled: States) -> States:
        certain = self.by_kind(self.scenario.deal.starts_in_hand)
        states = shuffled.having(hand=shuffled["hand"] + certain, deck=shuffled["deck"] - certain)
        return self.deal(self.graph.merge(states), self.scenario.deal.hand - int(certain.sum()))

    def mulligan(self, hands: States, taken: int = 0) -> list[States]:
        """All the ways in which the mulligan can end."""
        return [hands]

    def columns(self, hand: Sequence[int]) -> dict[str, ArrayLike]:
        """The state with this hand, and all the other cards shuffled."""
        held, under = self.by_kind(hand), [NO_CARD] * self.scenario.most_under
        return {"hand": held, "deck": self.counts - held, "under": under, "mulligans": 0, "redeals": 0}

    def by_kind(self, cards: Sequence[int]) -> Rows:
        return np.bincount(np.array(cards, np.intp), minlength=len(self.scenario.kinds))

    def deal(self, states: States, cards: int) -> States:
        if len(states) and cards:
            # There are at least as many hands as the first state alone gives, so a hopeless deal is never begun.
            self.graph.budget.foresee(count_hands(states["deck"][0].tolist(), cards), states.width)
        for _ in range(cards):
            states = self.graph.merge(states.draw())
        return states

    def _redealt(self, dealt: States) -> States:
        """Dealing until the rule holds is the same as dealing once, given that it holds."""
        allowed = np.flatnonzero(dealt.satisfy(self.scenario.deal.redeal_until))
        chance = min(1.0, self.graph.forward({})[dealt.stage][allowed].sum())
        states = dealt.branch(allowed, 1 / chance)
        if most := _most_redeals_told_apart(self.scenario):
            # How many deals failed says nothing of the one that did not.
            at_least = (1 - chance) ** np.arange(most + 1)
            states, redeals = states.pick(np.tile(-np.diff(at_least, append=0), (len(states), 1)))
            states = states.having(redeals=redeals)
        states = self.graph.merge(states)
        self.graph.redeal = self.graph.moves[-1] if len(states) else None
        return states

    def _in_progress(self, start: Start) -> States:
        placed = self.by_kind([*start.hand, *start.played, *start.gone, *start.top, *start.under])
        middle = self.counts - placed
        hand = self.by_kind(start.hand)
        return self.graph.start(hand=hand, deck=middle, top=start.top, under=start.under, mulligans=0, redeals=0)


def count_hands(counts: Sequence[int], cards: int) -> int:
    """How many different hands of this size there are."""
    ways = np.eye(1, cards + 1)[0]
    for count in counts:
        ways = np.convolve(ways, np.ones(min(count, cards) + 1))[: cards + 1]
    return int(min(ways[-1], 1e18))


def _most_redeals_told_apart(scenario: Scenario) -> int:
    most = 0
    for rule in every_rule(scenario):
        for step in rule.steps if rule.uses("redeals") else ():
            weights = [abs(term.weight) for term in step.terms if term.source == "redeals"]
            alone = len(step.terms) == 1 and not (step is rule.steps[-1] and isinstance(rule, Number))
            if weights:
                most = max(most, abs(step.need) // weights[0] + 1 if alone else MOST_REDEALS_COUNTED)
    return min(most, MOST_REDEALS_COUNTED)
