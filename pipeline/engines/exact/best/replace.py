"""The best cards to replace. They are shuffled back, so the turns depend only on the hand that comes of it."""

from dataclasses import replace
from math import comb

import numpy as np

from pipeline.engines.exact.best.tables import MulliganTables, OptionTable, can_be_tabled, cancels_little, net
from pipeline.engines.exact.budget import Budget
from pipeline.engines.exact.game import ExactOdds, GameGraph
from pipeline.engines.exact.graph import Graph
from pipeline.engines.exact.merging import Rows
from pipeline.engines.exact.opening import Opening
from pipeline.engines.exact.states import Counts
from pipeline.rules.scenario import Replace, Scenario


class BestReplace(MulliganTables):
    @staticmethod
    def fits(scenario: Scenario) -> bool:
        if not (isinstance(rules := scenario.mulligan, Replace) and can_be_tabled(scenario)) or rules.goes_under:
            return False
        return cancels_little(scenario.size - scenario.deal.hand, rules.most, rules.most)

    def __init__(self, scenario: Scenario, most_states: int) -> None:
        assert isinstance(scenario.mulligan, Replace)
        size, most = scenario.deal.hand, scenario.mulligan.most
        super().__init__(scenario, Budget(most_states), [size])
        opening = Opening(Graph(self.budget), scenario)
        kept = opening.deal(opening.graph.start(**opening.columns([])), size)
        self._kept = opening.graph.moves[-1]  # its chances are set when the choices are known
        self._game = GameGraph(opening, kept)
        # Count the ways to fill each hand from the whole deck, and from the deck that the first hand left.
        self._fillings = np.zeros(len(self.hands))
        for held, hands in enumerate(self.hands.of_size):
            self._fillings[hands] = comb(scenario.size - held, size - held)
        self._shares = np.array([1 / comb(scenario.size - size, thrown) for thrown in range(most + 1)])
        masks = np.flatnonzero(np.bitwise_count(np.arange(1 << size)) <= most)
        thrown = np.bitwise_count(masks).astype(np.intp)
        worth = self.hands.averaged(self._game.onward[kept.stage]) * self._fillings
        self._options = OptionTable(size, masks, thrown, worth, self._shares[thrown])
        self.choose(0)

    def options(self, taken: int) -> OptionTable:
        return self._options

    def actions(self, hands: Rows, masks: Rows, size: int) -> Counts:
        thrown, rows = np.zeros((len(hands), len(self.scenario.kinds)), np.int16), np.arange(len(hands))
        for slot, kinds in enumerate(self.hands.cards):
            thrown[rows, kinds[hands]] += (masks >> slot & 1).astype(np.int16)
        return thrown

    def odds(self) -> ExactOdds:
        terms = self.terms(0, self.dealt(0) * self._shares[np.bitwise_count(self.chosen[0])])
        chances = net(*(self.hands.drawn_up(each * self._fillings) for each in terms))
        self._kept.chance[:] = chances / chances.sum()
        odds = self._game.odds()
        return replace(odds, policy=replace(self.policy(), play=odds.policy.play if odds.policy else None))
