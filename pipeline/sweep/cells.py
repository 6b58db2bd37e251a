"""Cut cells into pieces for the workers, add the pieces up again, and lay whole cells out as rows."""

from collections import deque
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from pipeline.engines.simulate import BLOCK_GAMES, Counts
from pipeline.rules.scenario import Scenario

CELL_EFFORT = 3_000  # what it costs to start on a cell, in games of a fast scenario
PILOTED_BLOCK_GAMES = 256  # a learned pilot may need a second for so many


def block_games_of(scenario: Scenario) -> int:
    """Return the games in a block, which is the least that a task can deal. Each block has its own random stream."""
    return PILOTED_BLOCK_GAMES if scenario.auto and scenario.play else BLOCK_GAMES


class CellRange(NamedTuple):
    """Some whole cells of one count of trials, or some of the blocks of one cell."""

    trials: int
    iterations: range
    blocks: range
    block_games: int

    @classmethod
    def whole(cls, trials: int, iterations: range, block_games: int = BLOCK_GAMES) -> "CellRange":
        return cls(trials, iterations, range(-(-trials // block_games)), block_games)

    @property
    def games_each(self) -> int:
        return min(self.blocks.stop * self.block_games, self.trials) - self.blocks.start * self.block_games

    @property
    def effort_each(self) -> int:
        """The work of one cell, in games. Where games are slow, starting on a cell is worth fewer of them."""
        return self.games_each + CELL_EFFORT * self.block_games // BLOCK_GAMES

    @property
    def effort(self) -> int:
        return self.effort_each * len(self.iterations)


def take_piece(pieces: deque[CellRange], effort: float, most_cells: int) -> CellRange:
    """Take as much of the first piece as is allowed, but at least one block. The rest stays in front."""
    piece = pieces.popleft()
    cells = max(1, min(int(effort // piece.effort_each), most_cells))
    if later := piece.iterations[cells:]:
        pieces.appendleft(piece._replace(iterations=later))
        piece = piece._replace(iterations=piece.iterations[:cells])
    blocks = max(1, int(effort // piece.block_games))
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
    """The cells of one scenario of which only some blocks are dealt."""

    def __init__(self) -> None:
        self.cells: dict[tuple[int, int], Cell] = {}

    def add(self, part: Cell) -> Cell | None:
        """Add a part of a cell, and return the whole cell if that completes it."""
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
    """Make columns of each cell's trials, iteration, games and hits by turn. What its turns share is sent once."""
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
    """Return the numbers in the smallest type that fits, since every byte passes through the scheduler."""
    return numbers.astype(np.min_scalar_type(-1 - np.abs(numbers).max()), order="C")
