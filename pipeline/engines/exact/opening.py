"""Deal the hand with which the turns begin, from a shuffled deck or a game in progress."""

from collections.abc import Sequence
from math import comb

import numpy as np
from numpy.typing import ArrayLike

from pipeline.engines.exact.graph import Graph
from pipeline.engines.exact.merging import Rows, every_rule
from pipeline.engines.exact.states import Chances, Counts, States
from pipeline.engines.policy import NO_CARD
from pipeline.rules.scenario import Scenario, Start
from pipeline.rules.thresholds import ALWAYS, MOST_REDEALS_COUNTED, Number

NamedCard = tuple[int, str]  # its kind, and its name


class Opening:
    """An opening with no mulligan. Each mechanism in mulligans.py is a subclass."""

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
        """Return the hands about which the player decides after `taken` mulligans, whatever led to those."""
        return self.first_hand()

    def known_hand(self, hand: Sequence[NamedCard], taken: int, thrown: Sequence[NamedCard]) -> States:
        return self.graph.start(**self.columns([kind for kind, _ in hand]))

    def deal_first(self, shuffled: States) -> States:
        if not self.scenario.deal.starts_in_hand:
            return self.deal(shuffled, self.scenario.deal.hand)
        certain = self.by_kind(self.scenario.deal.starts_in_hand)
        states = shuffled.having(hand=shuffled["hand"] + certain, deck=shuffled["deck"] - certain)
        return self.deal(self.graph.merge(states), self.scenario.deal.hand - int(certain.sum()))

    def mulligan(self, hands: States, taken: int = 0) -> list[States]:
        """Return all the states in which the mulligan can end."""
        return [hands]

    def columns(self, hand: Sequence[int]) -> dict[str, ArrayLike]:
        """Return the columns of the state that has this hand, with all the other cards shuffled."""
        held, under = self.by_kind(hand), [NO_CARD] * self.scenario.most_under
        return {"hand": held, "deck": self.counts - held, "under": under, "mulligans": 0, "redeals": 0}

    def by_kind(self, cards: Sequence[int]) -> Rows:
        return np.bincount(np.array(cards, np.intp), minlength=len(self.scenario.kinds))

    def deal(self, states: States, cards: int) -> States:
        if len(states) == 1 and cards and states.drew is None:
            return self._deal_at_once(states, cards)
        if len(states) and cards:
            # There are at least as many hands as the first state alone gives, so a hopeless deal is never begun.
            self.graph.budget.foresee(count_hands(states["deck"][0].tolist(), cards), states.width)
        for _ in range(cards):
            states = self.graph.merge(states.draw())
        return states

    def _deal_at_once(self, shuffled: States, cards: int) -> States:
        deck = shuffled["deck"][0].tolist()
        self.graph.budget.foresee(count_hands(deck, cards), shuffled.width)
        hands, ways = every_hand(deck, cards)
        dealt = shuffled.branch(np.zeros(len(hands), np.intp), ways / ways.sum())
        dealt["hand"][:] += hands
        dealt["deck"][:] -= hands
        return self.graph.advance(dealt)

    def _redealt(self, dealt: States) -> States:
        """Return the hands that the game allows.

        Dealing until the rule holds equals dealing once, given that it holds.
        """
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
        placed = self.by_kind([*start.hand, *start.played, *start.graveyard, *start.exile, *start.top, *start.under])
        middle = self.counts - placed
        hand = self.by_kind(start.hand)
        return self.graph.start(hand=hand, deck=middle, top=start.top, under=start.under, mulligans=0, redeals=0)


def count_hands(counts: Sequence[int], cards: int) -> int:
    """Return how many different hands of this size there are."""
    ways = [1] + [0] * cards
    for count in counts:
        ways = [sum(ways[max(0, size - count) : size + 1]) for size in range(cards + 1)]
    return min(ways[-1], 10**18)


def count_choices(counts: Sequence[int], cards: int) -> list[int]:
    """Return, for each n, the number of pairs of a hand of this size and n cards of it, told apart by kind."""
    ways = np.zeros((cards + 1, cards + 1))  # by the cards in hand, and those picked
    ways[0, 0] = 1
    for count in counts:
        before = ways.copy()
        for held in range(1, min(count, cards) + 1):
            for picked in range(held + 1):
                ways[held:, picked:] += before[: cards + 1 - held, : cards + 1 - picked]
    return [int(min(each, 1e18)) for each in ways[-1]]


def every_hand(counts: Sequence[int], cards: int) -> tuple[Counts, Chances]:
    """Return each hand of this size by kind, in the order that merging gives, and the ways to deal it."""
    room, ways, left, steps = np.array([cards]), np.ones(1), sum(counts), []
    for count in reversed(counts):
        left, takes = left - count, np.arange(min(count, cards), -1, -1)
        after = room[:, None] - takes
        rows, picked = ((after >= 0) & (after <= left)).nonzero()
        room, ways = after[rows, picked], ways[rows] * np.array([float(comb(count, n)) for n in takes])[picked]
        steps.append((rows.astype(np.int32), takes.astype(np.int16)[picked]))
    hands, at = np.empty((len(room), len(counts)), np.int16), np.arange(len(room))
    for kind, (parents, taken) in enumerate(reversed(steps)):
        hands[:, kind], at = taken[at], parents[at]
    return hands, ways


def _most_redeals_told_apart(scenario: Scenario) -> int:
    most = 0
    for rule in every_rule(scenario):
        for step in rule.steps if rule.uses("redeals") else ():
            weights = [abs(term.weight) for term in step.terms if term.source == "redeals"]
            alone = len(step.terms) == 1 and not (step is rule.steps[-1] and isinstance(rule, Number))
            if weights:
                most = max(most, abs(step.need) // weights[0] + 1 if alone else MOST_REDEALS_COUNTED)
    return min(most, MOST_REDEALS_COUNTED)
