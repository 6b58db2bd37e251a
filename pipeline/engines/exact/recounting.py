"""One graph for many lists. Fewer copies of a card open no new way for a game to go; they only change the chances.

So the graph is built once, for the most copies of every kind, and each draw in it notes what it was drawn from.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from pipeline.engines.exact.budget import Budget, within_memory
from pipeline.engines.exact.game import GameGraph, NeverGiven
from pipeline.engines.exact.graph import Graph
from pipeline.engines.exact.merging import equal_rows, every_rule
from pipeline.engines.exact.mulligans import opening_of
from pipeline.engines.exact.solver import is_plain
from pipeline.rules.scenario import Scenario, Swap

_MOST_KINDS = 30  # bits


def can_share_graph(scenario: Scenario) -> bool:
    """Return False where the counts decide more than the chances of draws, or where no graph is needed."""
    special = scenario.play or scenario.query.casts or scenario.deal.start or isinstance(scenario.mulligan, Swap)
    if special or scenario.can_run_out or len(scenario.kinds) > _MOST_KINDS or is_plain(scenario):
        return False
    return not any(rule.uses("redeals") for rule in every_rule(scenario))


class SharedGraph:
    """A graph that scores any list with no more copies of a kind than `widest` has. It is not thread-safe."""

    def __init__(self, widest: Scenario, most_states: int) -> None:
        graph = self._graph = Graph(Budget(most_states), noting_draws=True)
        with within_memory():
            opening = opening_of(graph, widest)
            game = GameGraph(opening, opening.first_hand())
        self._most, self._answers, self._hits = np.array(widest.counts), game.answers, game.hits
        last = game.stages[widest.last_turn]
        self._given = game.given and {last: game.given[last]}
        every = np.concatenate([drew for _, drew in graph.draws])
        distinct, which = equal_rows(every)
        self._left, kinds, self._total, among = every[distinct].T
        self._sets, sets = np.unique(np.concatenate([kinds, among]), return_inverse=True)
        self._kinds, self._among = np.split(sets, 2)
        parts = np.split(which.astype(np.int32), np.cumsum([len(drew) for _, drew in graph.draws])[:-1])
        # Each move that draws, with the part of its chances that no count changes, and its places among the draws.
        self._draws = [
            (move, move.chance * drew[:, 2] / drew[:, 0], part)
            for (move, drew), part in zip(graph.draws, parts, strict=True)
        ]
        graph.draws.clear()
        self.size = sum(len(move.source) for move in graph.moves)  # about as many as its states

    def score(self, counts: Sequence[int]) -> float:
        """Return a list's chance of the goal by the last turn, or the mean of its measure's total."""
        self._set_chances(self._most - counts)
        graph = self._graph
        if not self._given:
            return float(graph.backward(self._answers, self._hits)[0][0])
        given, reach = graph.backward(self._given, {}), graph.forward(self._hits)
        if not given[0][0]:
            raise NeverGiven
        return float(sum((reach[at] * given[at]) @ each for at, each in self._answers.items()) / given[0][0])

    def _set_chances(self, fewer: NDArray[np.int64]) -> None:
        lacking = (self._sets[:, None] >> np.arange(len(fewer)) & 1) @ fewer
        # A state that these counts cannot come to may have less than nothing left, and must get no chance below 0.
        left, total = np.maximum(self._left - lacking[self._kinds], 0), self._total - lacking[self._among]
        chances = left / np.maximum(np.maximum(total, left), 1)
        for move, fixed, draws in self._draws:
            np.multiply(fixed, chances[draws], out=move.chance)
        if redeal := self._graph.redeal:
            redeal.chance[:] = 1 / self._graph.forward({}, redeal.before)[redeal.before][redeal.source].sum()
