"""When to redraw and what to put under, where the order of the later cards matters, so that the turns must be played.

Options that the turns cannot tell apart share one state, and those are found a mask at a time, in little memory.
"""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from pipeline.engines.exact.best.redraw_tables import RedrawTables, deals_of
from pipeline.engines.exact.best.tables import REDRAW
from pipeline.engines.exact.budget import Budget
from pipeline.engines.exact.game import ExactOdds, GameGraph
from pipeline.engines.exact.graph import Graph
from pipeline.engines.exact.merging import equal_rows
from pipeline.engines.exact.opening import Opening, count_choices
from pipeline.engines.exact.states import Chances, States, stacked
from pipeline.engines.exact.turns import Turns
from pipeline.rules.scenario import Scenario

_STATES_PER_OPTION = 3  # about what each costs to make, reduce and choose among; so too many are refused at once
_NO_STATE = -1  # for a mask that takes the same kinds as another


class BestRedrawByTurns(RedrawTables):
    def __init__(self, scenario: Scenario, most_states: int) -> None:
        budget, choices = Budget(most_states), sum(count_choices(scenario.counts, n)[m] for n, m in deals_of(scenario))
        budget.expect(_STATES_PER_OPTION * choices, 2 * len(scenario.kinds))
        super().__init__(scenario, budget)
        opening = Opening(graph := Graph(budget), scenario)
        self._start = graph.start(**opening.columns([])).without("under", "redeals")
        self._turns = Turns(graph, scenario)
        self._states: list[NDArray[np.int32]] = []  # by mulligans taken, mask and hand
        kept = graph.advance(stacked(list(self._kept_hands())))
        self._to_kept = graph.moves[-1]  # its chances are set when the choices are known
        self._game = GameGraph(opening, kept)
        self._onward = np.append(self._game.onward[kept.stage], -np.inf)
        self.choose_from_the_last()

    def _kept_hands(self) -> Iterator[States]:
        known = 0
        for taken, size in enumerate(self.sizes):
            hands, masks = self.numbers(taken), self.ways_to_keep(taken)
            self.budget.reserve(16 * len(masks) * len(hands))
            self._states.append(states := np.full((len(masks), len(hands)), _NO_STATE, np.int32))
            dealt, distinct_masks = self.hands.by_kind(hands, size), self.distinct_masks(size, masks, hands)
            for place, mask in enumerate(masks):
                if len(rows := np.flatnonzero(distinct_masks[place])):
                    kept = self._start.branch(np.zeros(len(rows), np.intp)).having(hand=dealt[rows], mulligans=taken)
                    kept["deck"][:] -= kept["hand"]
                    for slot in np.flatnonzero(mask >> np.arange(size) & 1):
                        kept.add("hand", self.hands.cards[slot, hands[rows]].astype(np.intp), -1)
                    representatives, same = equal_rows(*self._turns.reduced(kept).columns.values())
                    states[place, rows], known = known + same, known + len(representatives)
                    yield kept.branch(representatives)

    def worth(self, taken: int) -> Chances:
        return self._onward[self._states[taken]]

    def odds(self) -> ExactOdds:
        self._to_kept.chance[:] = 0
        for taken, chances in self.reached():
            rows = np.flatnonzero(self.chosen[taken] != REDRAW)
            places = np.searchsorted(-self.ways_to_keep(taken), -self.chosen[taken][rows])
            np.add.at(self._to_kept.chance, self._states[taken][places, rows], chances[rows])
        return replace(self._game.odds(), policy=self.policy())
