"""The game as stages of states joined by moves. Chances flow forward through it, and odds of success backward."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from pipeline.engines.exact.budget import Budget
from pipeline.engines.exact.merging import Rows, equal_rows
from pipeline.engines.exact.states import Chances, Counts, Mask, States, stacked

TIE = 1e-12

_BYTES_PER_STATE = 24  # its chance, its odds, and how soon it wins
_BYTES_TO_SORT = 56
_ONE_ACTION = 1e-6  # as a share of a turn: of two ways to win on the same turn, the shorter is chosen


class Transition(NamedTuple):
    """The edges from one stage to another. Each leads from a `source` row to a `target` row with some chance."""

    before: int
    after: int
    source: NDArray[np.integer]
    target: NDArray[np.integer]
    chance: Chances
    seen: Mask | None = None


@dataclass
class Choice:
    """One decision, in every state where it comes up."""

    before: States
    views: Counts  # for each state, as a Policy has them
    move: Transition  # to the options; its chances become 1 for the chosen ones, and 0 for the rest
    actions: Counts  # for each option, as a policy has them
    given_up: Counts  # for each option: between equal odds, the least is chosen
    odds: Chances = field(init=False)  # for each option; of a measure, the total that is still to come
    chosen: Rows = field(init=False)  # for each state

    def settle(self, odds: Chances, soon: Chances | None = None) -> None:
        source = self.move.source
        worse = self._short_of_best(odds)
        if soon is not None:
            worse |= self._short_of_best(np.where(worse, -np.inf, soon))
        order = np.lexsort((self.given_up, worse, source))
        self.odds, self.chosen = odds, order[np.unique(source[order], return_index=True)[1]]
        self.move.chance[:] = 0
        self.move.chance[self.chosen] = 1

    def _short_of_best(self, values: Chances) -> Mask:
        best = np.full(len(self.before), -np.inf)
        np.maximum.at(best, self.move.source, values)
        short: Mask = values < (best - TIE * np.maximum(1, np.abs(best)))[self.move.source]
        return short


@dataclass(frozen=True)
class Decision:
    taken: int  # redraws or swaps before it
    choice: Choice
    reach: Chances  # for each state, the chance that a game comes to it


class Graph:
    def __init__(self, budget: Budget, noting_draws: bool = False) -> None:
        self.budget = budget
        self.noting_draws = noting_draws
        self.draws: list[tuple[Transition, NDArray[np.int32]]] = []  # as States.drew has them
        self.redeal: Transition | None = None  # keeps the first hands that the game allows
        self.choices: list[Choice] = []  # of the mulligan
        self.plays: dict[int, Choice] = {}  # of the turns, by the stage of their options
        self.sizes: list[int] = []
        self.moves: list[Transition] = []

    def start(self, **columns: ArrayLike) -> States:
        """Add stage 0, which has one state."""
        return self._stage({name: np.array([value], np.int16) for name, value in columns.items()}, 1)

    def merge(self, *parts: States) -> States:
        """Add a stage of these states, with equal ones merged."""
        parts = tuple(filter(len, parts)) or parts[:1]
        copied = 2 * parts[0].width + 16 if len(parts) > 1 else 0
        self.budget.make_room(sum(map(len, parts)) * (_BYTES_TO_SORT + copied))
        every = stacked(parts) if len(parts) > 1 else parts[0]
        if not len(every):
            return self._stage(every.columns, 0)
        representatives, targets = equal_rows(*every.columns.values() or [np.zeros(len(every), np.int16)])
        self.budget.make_room(len(every) * 8 + len(representatives) * 2 * every.width)
        merged = self._stage(
            {name: column.take(representatives, axis=0) for name, column in every.columns.items()}, len(representatives)
        )
        end = 0
        for part in parts:
            target, end = targets[end : end + len(part)].astype(np.int32), end + len(part)
            self._keep(
                Transition(part.stage, merged.stage, part.source.astype(np.int32), target, part.chance, part.seen)
            )
            if part.drew is not None and part.drew.any():
                self.draws.append((self.moves[-1], part.drew))
        return merged

    def advance(self, states: States) -> States:
        """Add a stage of states that are known to differ."""
        after = self._stage(states.columns, len(states))
        source, target = states.source.astype(np.int32), after.source.astype(np.int32)
        self._keep(Transition(states.stage, after.stage, source, target, states.chance, states.seen))
        return after

    def choose(
        self, before: States, views: Counts, options: States, actions: Counts, given_up: Counts, in_turn: bool = False
    ) -> States:
        """Add a stage of options that branch from the stage `before`. The backward pass chooses among them."""
        after = self._stage(options.columns, len(options))
        move = Transition(before.stage, after.stage, options.source, after.source, np.zeros(len(options)), options.seen)
        self._keep(move, views, actions, given_up)
        self.budget.reserve(len(options) * 8)  # their odds
        choice = Choice(before, views, move, actions, given_up)
        if in_turn:
            self.plays[after.stage] = choice
        else:
            self.choices.append(choice)
        return after

    def forward(self, stops: Mapping[int, Mask], last_stage: int | None = None) -> list[Chances]:
        """Return the chance of reaching each state of each stage. A game ends at the first stop that it meets."""
        reach = [np.zeros(size) for size in self.sizes]
        reach[0] += 1
        for before, after, source, target, chance, _ in self.moves:
            if last_stage is not None and after > last_stage:
                break
            going = reach[before] * ~stops[before] if before in stops else reach[before]
            reach[after] += np.bincount(target, going[source] * chance, self.sizes[after])
        return reach

    def backward(
        self,
        gains: Mapping[int, NDArray[Any]],
        stops: Mapping[int, Mask],
        early_gains: Mapping[int, NDArray[Any]] | None = None,
    ) -> list[Chances]:
        """Settle every choice, and return the mean gain from each state of each stage up to a stop.

        Between plays that gain the same, the one with more of the `early_gains` is chosen.
        """
        odds, soon = self._filled(gains), self._filled(early_gains or {}) if self.plays else []
        mulligans = {choice.move.after: choice for choice in self.choices}
        for before, after, source, target, chance, _ in reversed(self.moves):
            if after in self.plays:
                soon[after] -= _ONE_ACTION * self.plays[after].given_up
                self.plays[after].settle(odds[after], soon[after])
            elif after in mulligans:
                # Where the game is won already, every option is as good as any other.
                won = stops[before][source] if before in stops else False
                mulligans[after].settle(np.where(won, 1.0, odds[after]))
            for values in filter(None, (odds, soon)):
                onward = np.bincount(source, values[after][target] * chance, self.sizes[before])
                values[before] += onward * ~stops[before] if before in stops else onward
        return odds

    def _filled(self, gains: Mapping[int, NDArray[Any]]) -> list[Chances]:
        return [
            gains[stage].astype(float) if stage in gains else np.zeros(size) for stage, size in enumerate(self.sizes)
        ]

    def _keep(self, move: Transition, *tables: NDArray[Any]) -> None:
        self.budget.hold(*move[2:], *tables)
        self.moves.append(move)

    def _stage(self, columns: dict[str, Counts], size: int) -> States:
        self.budget.reserve(size * _BYTES_PER_STATE)
        self.sizes.append(size)
        drew = np.zeros((size, 4), np.int32) if self.noting_draws else None
        return States(columns, len(self.sizes) - 1, np.arange(size), np.ones(size), self.budget, drew=drew)
