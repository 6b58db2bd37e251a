"""What a folder already holds of a grid."""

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
    # The same for the rows on each turn by itself, which only goals that must last have.
    on_turn_cells: dict[str, NDArray[np.bool_]]
    on_turn_solved: set[str]
    pilots: dict[tuple[str, int], bytes]  # by scenario id and number, for the scenarios with games still to play


def find_done(
    folder: Path, must_last: Mapping[str, bool], trials: Sequence[int], iterations: int, damaged: OnDamage
) -> Done:
    """`must_last` has each scenario's id. Files are read one at a time, so memory follows the grid, not the folder."""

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
    pilots = (row for table in _tables(folder, [PILOTS], damaged) for row in table.to_pylist())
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
    """Which cells of a grid are there, by scenario, trial count and iteration; and how many rows they have."""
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
