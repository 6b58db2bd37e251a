"""Store the scores of a search for the best list. Files are immutable and uniquely named, so no lock is needed."""

import shutil
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from uuid import uuid4

import numpy as np
import pyarrow as pa

from pipeline.answers.paired.tasks import Outcome, ScoringTask
from pipeline.answers.tune.objective import Objective
from pipeline.errors import InputError
from pipeline.notes import warn
from pipeline.store.files import DamagedFileError, read_table, write_table

FORMAT = 1
SEARCHES_IN_CACHE = 50

_COUNTS = pa.list_(pa.int32())
_SCHEMA = pa.schema(
    {
        "names": pa.list_(pa.string()),
        "counts": _COUNTS,
        "beside": _COUNTS,
        "stream": pa.string(),
        "first_game": pa.int64(),
        "end_game": pa.int64(),
        "outcome": pa.list_(pa.float64()),
    },
    metadata={"format": str(FORMAT)},
)


def folder_of(objective: Objective, root: Path) -> Path:
    """Return a search's folder. Each format has its own, so releases can share a root."""
    return root / f"format={FORMAT}" / f"search={objective.id}"


def read_scores(folder: Path) -> dict[ScoringTask, Outcome]:
    known = {}
    for path in sorted(folder.glob("*.parquet")):
        try:
            table = read_table(path, _SCHEMA)
        except DamagedFileError as error:
            warn(f"{path} is damaged ({error.damage}), so what it held is scored again.")
            with suppress(OSError):
                path.rename(path.with_suffix(".damaged"))
            continue
        for _, counts, beside, stream, first, end, outcome in zip(*table.to_pydict().values(), strict=True):
            known[ScoringTask(tuple(counts), tuple(beside), stream, first, end)] = np.array(outcome, float)
    return known


def write_scores(folder: Path, objective: Objective, outcomes: Mapping[ScoringTask, Outcome]) -> None:
    names = [[group.name for group in objective.space.groups]] * len(outcomes)
    columns = [names, *map(list, zip(*outcomes, strict=True)), list(outcomes.values())]
    write_table(folder / f"{uuid4().hex}.parquet", pa.table(columns, schema=_SCHEMA))


def make_folder(folder: Path, root: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        folder.touch()
    except OSError as error:
        cause, remedy = f"cannot be written ({error.strerror}).", "Name another folder."
        raise InputError(cause, remedy, field="out", place=str(root), options=["out"]) from None


def drop_old_searches(folder: Path) -> None:
    """Delete the oldest searches beside this one. Call it only on the cache, as a user's folder keeps everything."""
    with suppress(OSError):  # another search may be doing the same
        searches = sorted(folder.parent.glob("search=t*"), key=lambda each: each.stat().st_mtime)
        for old in searches[:-SEARCHES_IN_CACHE]:
            shutil.rmtree(old)
