"""The game as stages of states joined by moves. Chances flow forward through it, and odds of success backward."""

from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from pipeline.engines.exact.budget import Budget
from pipeline.engines.exact.merging import Rows, equal_rows
from pipeline.engines.exact.states import Chances, Counts, Mask, States, stacked

TIE = 1e-12


class Move(NamedTuple):
    before: int
    after: int
    source: Rows
    target: Rows
    chance: Chances


@dataclass
class Choice:
    """One decision of the mulligan, in every state where it comes up."""

    before: States
    views: Counts  # for each state, as a Policy has them
    move: Move  # to the options; its chances become 1 for the chosen ones, and 0 for the rest
    actions: Counts  # for each option, as a Policy has them
    given_up: Counts  # for each option: between equal odds, the least is chosen
    odds: Chances = field(init=False)  # for each option
    chosen: Rows = field(init=False)  # for each state

    def settle(self, odds: Chances) -> None:
        source = self.move.source
        best = np.zeros(len(self.before))
        np.maximum.at(best, source, odds)
        order = np.lexsort((self.given_up, odds < best[source] - TIE, source))
        self.odds, self.chosen = odds, order[np.unique(source[order], return_index=True)[1]]
        self.move.chance[:] = 0
        self.move.chance[self.chosen] = 1


class Graph:
    def __init__(self, most_states: int) -> None:
        self.budget = Budget(most_states)
        self.choices: list[Choice] = []
        self._sizes: list[int] = []
        self._moves: list[Move] = []

    def start(self, **columns: ArrayLike) -> States:
        """Stage 0: one state."""
        return self._stage({name: np.array([value], np.int16) for name, value in columns.items()}, 1)

    def merge(self, *parts: States) -> States:
        """A new stage, with one state for all those that are equal."""
        every = stacked(parts) if len(parts) > 1 else parts[0]
        if not len(every):
            return self._stage(every.columns, 0)
        standing, targets = equal_rows(*every.columns.values())
        merged = self._stage(
            {name: column.take(standing, axis=0) for name, column in every.columns.items()}, len(standing)
        )
        for part, target in zip(
            parts, np.split(targets, np.cumsum([len(part) for part in parts[:-1]], dtype=int)), strict=True
        ):
            self._moves.append(Move(part.stage, merged.stage, part.source, target, part.chance))
        return merged

    def choose(self, before: States, views: Counts, options: States, actions: Counts, given_up: Counts) -> States:
        """A new stage of options that branch from the stage `before`. The backward pass chooses among them."""
        after = self._stage(options.columns, len(options))
        move = Move(before.stage, after.stage, options.source, after.source, np.zeros(len(options)))
        self._moves.append(move)
        self.choices.append(Choice(before, views, move, actions, given_up))
        return after

    def forward(self, stops: dict[int, Mask]) -> list[Chances]:
        """The chance of reaching each state of each stage, where a game ends at the first stop that it meets."""
        reach = [np.zeros(size) for size in self._sizes]
        reach[0] += 1
        for before, after, source, target, chance in self._moves:
            going = reach[before] * ~stops[before] if before in stops else reach[before]
            reach[after] += np.bincount(target, going[source] * chance, self._sizes[after])
        return reach

    def backward(self, wins: dict[int, Mask]) -> list[Chances]:
        """From each state of each stage, the chance of coming to a win. Settles each choice on the way."""
        odds = [
            wins[stage].astype(float) if stage in wins else np.zeros(size) for stage, size in enumerate(self._sizes)
        ]
        unsettled = {choice.move.after: choice for choice in self.choices}
        for before, after, source, target, chance in reversed(self._moves):
            if after in unsettled:
                # Where the game is won already, every option is as good as any other.
                unsettled[after].settle(
                    np.maximum(odds[after], wins[before][source]) if before in wins else odds[after]
                )
            onward = np.bincount(source, odds[after][target] * chance, self._sizes[before])
            odds[before] += onward * ~wins[before] if before in wins else onward
        return odds

    def _stage(self, columns: dict[str, Counts], size: int) -> States:
        self._sizes.append(size)
        return States(columns, len(self._sizes) - 1, np.arange(size), np.ones(size), self.budget)
