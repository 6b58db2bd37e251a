"""The decisions of `redraw`: to redraw, or what to put under. A subclass says what a kept hand is worth."""

from abc import abstractmethod

import numpy as np

from pipeline.engines.exact.best.tables import REDRAW, MulliganTables, OptionTable, can_be_tabled
from pipeline.engines.exact.budget import Budget
from pipeline.engines.exact.merging import Rows
from pipeline.engines.exact.mulligans import can_fill
from pipeline.engines.exact.states import Chances, Counts
from pipeline.engines.policy import NO_CARD
from pipeline.rules.scenario import NewHand, Redraw, Scenario


class RedrawTables(MulliganTables):
    @staticmethod
    def fits(scenario: Scenario) -> bool:
        if not (isinstance(rules := scenario.mulligan, Redraw) and can_be_tabled(scenario)) or rules.sets_aside:
            return False
        return not (scenario.play or scenario.can_run_out) and all(can_fill(scenario, n) for n, _ in rules.hands)

    def __init__(self, scenario: Scenario, budget: Budget) -> None:
        self.deals = deals_of(scenario)
        super().__init__(scenario, budget, [deal.cards for deal in self.deals])
        self._odds: dict[int, float] = {}  # by mulligans taken, before the hand is seen

    @abstractmethod
    def worth(self, taken: int) -> Chances:
        """Return the worth of each hand that is kept after `taken` mulligans, in the form of `OptionTable.worth`."""

    def choose_from_the_last(self) -> None:
        for taken in reversed(range(len(self.deals))):
            self._odds[taken] = float(self.choose(taken) @ self.dealt(taken))

    def ways_to_keep(self, taken: int) -> Rows:
        size, under = self.deals[taken]
        return np.flatnonzero(np.bitwise_count(np.arange(1 << size)) == under)[::-1]

    def options(self, taken: int) -> OptionTable:
        masks = np.append(self.ways_to_keep(taken), np.full(int(taken + 1 in self._odds), REDRAW))
        given_up, onward = (masks == REDRAW).astype(np.intp), self._odds.get(taken + 1, 0.0)
        return OptionTable(self.sizes[taken], masks, given_up, self.worth(taken), np.ones(len(masks)), onward)

    def dealt(self, taken: int) -> Chances:
        rules, chances = self.scenario.mulligan, super().dealt(taken)
        assert isinstance(rules, Redraw)
        if not (taken and rules.guaranteed_counts):
            return chances
        cards = self.hands.cards[: self.sizes[taken], self.hands.of_size[self.sizes[taken]]]
        tagged = np.array([kind.guaranteed for kind in self.scenario.kinds])[cards].sum(axis=0)
        allowed = [chances * (tagged == count) for count in rules.guaranteed_counts]
        mean: Chances = np.mean([each / each.sum() for each in allowed], axis=0)
        return mean

    def actions(self, hands: Rows, masks: Rows, size: int) -> Counts:
        actions, put = np.full((len(hands), 1 + self.scenario.most_under), NO_CARD, np.int16), np.ones_like(hands)
        actions[:, 0] = masks == REDRAW
        for slot in reversed(range(size)):
            rows = np.flatnonzero((masks != REDRAW) & (masks >> slot & 1 > 0))
            actions[rows, put[rows]] = self.hands.cards[slot, hands[rows]]
            put[rows] += 1
        return actions


def deals_of(scenario: Scenario) -> list[NewHand]:
    return [NewHand(scenario.deal.hand, 0), *scenario.redraws]
