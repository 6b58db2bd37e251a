"""Find what a folder already holds of a grid."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from pipeline.store.files import DamagedFileError, read_table
from pipeline.store.layout import (
    EXACT,
    MEASURE_EXACT,
    MEASURE_TRIALS,
    ON_TURN_EXACT,
    ON_TURN_TRIALS,
    PILOTS,
    TRIALS,
    UNSOLVED,
    Dataset,
)
from pipeline.version import VERSION

OnDamage = Callable[[Path, str], None]


@dataclass(frozen=True)
class Done:
    cells: dict[str, NDArray[np.bool_]]  # for each scenario id, by trial count and iteration
    solved: set[str]
    unsolved: dict[str, str]  # with the reason
    # A goal that must last also has rows for each turn by itself, and these two say which of those are there.
    on_turn_cells: dict[str, NDArray[np.bool_]]
    on_turn_solved: set[str]
    pilots: dict[tuple[str, int], bytes]  # by scenario id and number, for the scenarios with games still to play


def find_done(
    folder: Path, must_last: Mapping[str, bool], trials: Sequence[int], iterations: int, damaged: OnDamage
) -> Done:
    """Return what is done of the scenarios whose ids are the keys of `must_last`.

    Files are read one at a time, so memory grows with the grid and not with the folder.
    """

    def cells(ids: list[str], *datasets: Dataset) -> dict[str, NDArray[np.bool_]]:
        there, _ = cells_in(_tables(folder, datasets, damaged), ids, trials, iterations)
        return dict(zip(ids, there, strict=True))

    def solved(*datasets: Dataset) -> set[str]:
        tables = _tables(folder, datasets, damaged)
        return {key for table in tables for key in table["scenario_id"].unique().to_pylist()}

    refusals = [row for table in _tables(folder, [UNSOLVED], damaged) for row in table.to_pylist()]
    dealt = cells(list(must_last), TRIALS, MEASURE_TRIALS)
    on_turn = cells([key for key, lasting in must_last.items() if lasting], ON_TURN_TRIALS)
    unfinished = {key for key, there in (*dealt.items(), *on_turn.items()) if not there.all()}
    # Pilots are large, so they are not read where none can be needed.
    pilots = (row for table in _tables(folder, [PILOTS] if unfinished else [], damaged) for row in table.to_pylist())
    return Done(
        cells=dealt,
        solved=solved(EXACT, MEASURE_EXACT),
        unsolved={row["scenario_id"]: row["reason"] for row in refusals if row["version"] == VERSION},
        on_turn_cells=on_turn,
        on_turn_solved=solved(ON_TURN_EXACT),
        pilots={
            (row["scenario_id"], row.get("number", 0)): row["pilot"]
            for row in pilots
            if row["scenario_id"] in unfinished
        },
    )


def cells_in(
    tables: Iterable[pa.Table], ids: Sequence[str], trials: Sequence[int], iterations: int
) -> tuple[NDArray[np.bool_], int]:
    """Return which cells of a grid are there, by scenario, trial count and iteration, and their number of rows."""
    done, rows = np.zeros((len(ids), len(trials), iterations), dtype=np.bool_), 0
    axes = {"scenario_id": pa.array(ids, pa.string()), "trials": pa.array(trials, pa.int64())}
    for table in tables:
        # A cell's turns are written together, so any one of its rows stands for all.
        scenario, count = (pc.index_in(table[name], axis).fill_null(-1).to_numpy() for name, axis in axes.items())
        iteration = table["iteration"].to_numpy() - 1
        inside = (scenario >= 0) & (count >= 0) & (iteration >= 0) & (iteration < iterations)
        done[scenario[inside], count[inside], iteration[inside]] = True
        rows += int(inside.sum())
    return done, rows


def _tables(folder: Path, datasets: Sequence[Dataset], damaged: OnDamage) -> Iterator[pa.Table]:
    for dataset in datasets:
        for path in dataset.files(folder):
            try:
                yield read_table(path, *dataset.schemas)
            except DamagedFileError as error:
                damaged(path, error.damage)
