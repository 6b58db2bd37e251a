"""What a folder already holds of a grid."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from pipeline.store.files import DamagedFileError, read_table
from pipeline.store.layout import EXACT, MEASURE_EXACT, MEASURE_TRIALS, TRIALS, UNSOLVED, Dataset
from pipeline.version import VERSION

OnDamage = Callable[[Path, str], None]


@dataclass(frozen=True)
class Done:
    cells: dict[str, NDArray[np.bool_]]  # for each scenario id, by trial count and iteration
    solved: set[str]
    unsolved: dict[str, str]  # with the reason


def find_done(folder: Path, ids: Iterable[str], trials: Sequence[int], iterations: int, damaged: OnDamage) -> Done:
    """Reads one file at a time, so that memory follows the grid and not the folder."""
    wanted = list(dict.fromkeys(ids))
    cells, _ = cells_in(_tables(folder, [TRIALS, MEASURE_TRIALS], damaged), wanted, trials, iterations)
    exact = _tables(folder, [EXACT, MEASURE_EXACT], damaged)
    solved = {key for table in exact for key in table["scenario_id"].unique().to_pylist()}
    refusals = [row for table in _tables(folder, [UNSOLVED], damaged) for row in table.to_pylist()]
    unsolved = {row["scenario_id"]: row["reason"] for row in refusals if row["version"] == VERSION}
    return Done(dict(zip(wanted, cells, strict=True)), solved, unsolved)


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
                yield read_table(path, dataset.schema)
            except DamagedFileError as error:
                damaged(path, error.damage)
