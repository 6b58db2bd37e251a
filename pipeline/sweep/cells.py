"""Cells cut into pieces for the workers, added up again, and laid out as rows."""

from collections import deque
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from pipeline.engines.simulate import BLOCK_GAMES, Counts, blocks_of
from pipeline.rules.scenario import Scenario

CELL_EFFORT = 3_000  # what it costs to start on a cell, in games of a fast scenario


class Piece(NamedTuple):
    """Some whole cells of one count of trials, or some of the blocks of one cell."""

    trials: int
    iterations: range
    blocks: range

    @classmethod
    def whole(cls, trials: int, iterations: range) -> "Piece":
        return cls(trials, iterations, blocks_of(trials))

    @property
    def games_each(self) -> int:
        return min(self.blocks.stop * BLOCK_GAMES, self.trials) - self.blocks.start * BLOCK_GAMES

    @property
    def effort(self) -> int:
        return (self.games_each + CELL_EFFORT) * len(self.iterations)


def take_piece(pieces: deque[Piece], effort: float, most_cells: int) -> Piece:
    """As much of the first piece as is allowed, but at least one block. The rest stays in front."""
    piece = pieces.popleft()
    cells = max(1, min(int(effort // (piece.games_each + CELL_EFFORT)), most_cells))
    if later := piece.iterations[cells:]:
        pieces.appendleft(piece._replace(iterations=later))
        piece = piece._replace(iterations=piece.iterations[:cells])
    blocks = max(1, int(effort // BLOCK_GAMES))
    if piece.effort > effort and (later := piece.blocks[blocks:]):
        pieces.appendleft(piece._replace(blocks=later))
        piece = piece._replace(blocks=piece.blocks[:blocks])
    return piece


class Cell(NamedTuple):
    """A cell of some scenario, as far as it has been dealt."""

    trials: int
    iteration: int
    dealt: int
    counts: Counts


class BegunCells:
    """Of one scenario."""

    def __init__(self) -> None:
        self.cells: dict[tuple[int, int], Cell] = {}

    def add(self, part: Cell) -> Cell | None:
        """The whole cell, if this part completes it."""
        key = part.trials, part.iteration
        if before := self.cells.pop(key, None):
            part = Cell(*key, before.dealt + part.dealt, before.counts + part.counts)
        if part.dealt == part.trials:
            return part
        self.cells[key] = part
        return None


class CellRows(NamedTuple):
    """Whole cells of one scenario. The workers lay them out, so that the driver has no work to do for each cell."""

    columns: Sequence[NDArray[np.generic]]  # those of the store after the scenario's id, once broadcast together
    cut_short: Sequence[tuple[int, int, int]]  # trials, iteration and games
    dealt: int
    on_turn: NDArray[np.generic] | None = None  # for a goal that must last: as the column of hits, on each turn alone


def rows_of(scenario: Scenario, cells: Sequence[Cell]) -> CellRows:
    columns = _of_measure(scenario.turns, cells) if scenario.query.measures else _of_goal(scenario.turns, cells)
    cut_short = [(cell.trials, cell.iteration, cell.counts.cut_short) for cell in cells if cell.counts.cut_short]
    rows = CellRows(columns, cut_short, sum(cell.dealt for cell in cells))
    if not scenario.query.must_last:
        return rows
    return rows._replace(on_turn=_narrow(np.array([cell.counts.on_turn or cell.counts.hits for cell in cells]).T))


def _of_goal(turns: range, cells: Sequence[Cell]) -> list[NDArray[np.generic]]:
    rows = [(cell.trials, cell.iteration, cell.counts.games, *cell.counts.hits) for cell in cells]
    return goal_columns(turns, np.array(rows).T)


def goal_columns(turns: range, table: NDArray[np.int64]) -> list[NDArray[np.generic]]:
    """From each cell's trials, iteration, games and hits by turn. What its turns have in common travels once."""
    return [*map(_narrow, (table[0], table[1], np.array(turns)[:, None], table[2], table[3:]))]


def _of_measure(turns: range, cells: Sequence[Cell]) -> list[NDArray[np.generic]]:
    rows, squares = [], []
    for trials, iteration, _, counts in cells:
        for turn, values in zip(turns, counts.values, strict=True):
            # A cell in which no game satisfied `given` has rows too, or it would never count as done.
            for value, hits in sorted(each for each in values.items() if each[1]) or [(0, 0)]:
                rows.append((trials, iteration, turn, value, counts.games, hits))
                squares.append(float(counts.squares))
    return [*map(_narrow, np.array(rows).T), np.array(squares)]


def _narrow(numbers: NDArray[np.int64]) -> NDArray[np.generic]:
    """In as few bits as they fit, since every byte passes through the scheduler."""
    return numbers.astype(np.min_scalar_type(-1 - np.abs(numbers).max()), order="C")
