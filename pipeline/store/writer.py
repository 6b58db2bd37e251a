"""The one writer of a results folder."""

import hashlib
import json
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack, suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime
from itertools import accumulate, islice
from pathlib import Path
from typing import Any, Self

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from pipeline.atomic import UNFINISHED, write_whole
from pipeline.errors import InputError
from pipeline.notes import warn
from pipeline.store.files import DamagedFileError, as_parquet, read_table, write_table
from pipeline.store.layout import (
    CUT_SHORT,
    DAMAGED,
    DATASETS,
    HISTORY,
    LOCK,
    MANIFEST,
    REPORT,
    SCENARIOS,
    VARIANTS,
    Dataset,
    GridTable,
)
from pipeline.store.lock import locked
from pipeline.store.manifest import Manifest, holds_checks, read_manifest, write_manifest
from pipeline.store.old_formats import DEFAULTS

_BATCH_ROWS = 2_000

Rows = Iterable[Mapping[str, Any]]
Columns = Sequence[NDArray[np.generic]]


@dataclass
class _Unsaved:
    """The rows that will be one file."""

    rows: list[tuple[Any, ...]] = field(default_factory=list)
    cells: list[tuple[str, Columns]] = field(default_factory=list)  # with their scenario's id
    cut_short: list[tuple[str, int, int, int]] = field(default_factory=list)
    height: int = 0

    def tables(self, schema: pa.Schema) -> Iterator[pa.Table]:
        schema = schema.with_metadata({CUT_SHORT: json.dumps(self.cut_short)} if self.cut_short else {})
        if self.rows:
            yield pa.table(list(zip(*self.rows, strict=True)), schema=schema)
        if self.cells:
            ids, parts = zip(*self.cells, strict=True)
            keys, heights = pa.array(ids).dictionary_encode(), [np.broadcast(*columns).size for columns in parts]
            # The ids are dictionary-encoded, since spelling out each row's id would take longer than all the rest.
            named = pa.DictionaryArray.from_arrays(np.repeat(keys.indices, heights), keys.dictionary, safe=False)
            others = [np.empty(sum(heights), kind.to_pandas_dtype()) for kind in schema.types[1:]]
            for columns, end, height in zip(parts, accumulate(heights), heights, strict=True):
                for whole, column in zip(others, np.broadcast_arrays(*columns), strict=True):
                    whole[end - height : end].reshape(column.shape)[:] = column
            yield pa.table([named, *others], schema.names, metadata=schema.metadata)


class Writer:
    """A context that holds the folder's lock. Rows that are added reach the disk at the next `save`."""

    def __init__(self, folder: Path, before_change: Callable[[Path], object] | None = None) -> None:
        """`before_change` is called once, before the grid or the rows first change."""
        self.folder = folder
        self._before_change = before_change
        self._held = ExitStack()
        self._unsaved: dict[tuple[Dataset, str], _Unsaved] = defaultdict(_Unsaved)

    def __enter__(self) -> Self:
        check_folder(self.folder)
        with ExitStack() as held:
            self._check_lock = held.enter_context(locked(self.folder))
            for pattern in [UNFINISHED, *(f"{dataset.name}/*/{UNFINISHED}" for dataset in DATASETS)]:
                for leftover in self.folder.glob(pattern):
                    leftover.unlink(missing_ok=True)
            self._held = held.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        self._held.close()
        pa.default_memory_pool().release_unused()  # a report often follows, and polars has a pool of its own

    def set_grid(self, scenarios: Rows, variants: Rows, manifest: Manifest) -> None:
        """Make this the current grid. One that differs goes to history/ first; the same one is left as it is."""
        scenarios = ({**DEFAULTS, **row} for row in scenarios)
        tables = {SCENARIOS: _table(scenarios, SCENARIOS.schema), VARIANTS: _table(variants, VARIANTS.schema)}
        mark, old = _digest(tables.values()), self._manifest()
        manifest = manifest | {"grid": mark, "work": (old or manifest)["work"]}
        is_new = old is None or _outline(old) != _outline(manifest)
        stale = [kind for kind in tables if self._mark(kind) != mark]
        if is_new or stale:
            self._begin_change()
        if old and is_new:
            self._keep_history()
        for kind in stale:
            write_table(self.folder / kind.name, tables[kind].replace_schema_metadata({"grid": mark}))
        if is_new:
            write_manifest(self.folder, manifest)

    def add(self, dataset: Dataset, ruleset: str, rows: Iterable[tuple[Any, ...]]) -> None:
        """Add rows, as tuples in the order of the dataset's columns. Those of one call land in one file."""
        unsaved, added = self._unsaved[dataset, ruleset], list(rows)
        unsaved.rows += added
        unsaved.height += len(added)

    def add_cells(
        self, dataset: Dataset, ruleset: str, key: str, columns: Columns, cut_short: Iterable[tuple[int, int, int]] = ()
    ) -> None:
        """Add whole cells of the scenario with this id, as arrays that broadcast to the other columns.

        `cut_short` has a cell's trials, its iteration, and its games in which a turn met the limit of actions.
        """
        unsaved = self._unsaved[dataset, ruleset]
        unsaved.cut_short += [(key, *cell) for cell in cut_short]
        unsaved.cells.append((key, columns))
        unsaved.height += np.broadcast(*columns).size

    @property
    def unsaved_rows(self) -> int:
        return sum(unsaved.height for unsaved in self._unsaved.values())

    def save(self) -> None:
        for (dataset, ruleset), unsaved in list(self._unsaved.items()):
            for table in unsaved.tables(dataset.schema):
                self._begin_change()
                content = as_parquet(table)
                # A file is named by its content, so that an interrupted save can be repeated and write no row twice.
                name = f"{hashlib.sha256(content).hexdigest()[:32]}.parquet"
                write_whole(dataset.partition(self.folder, ruleset) / name, content)
            del self._unsaved[dataset, ruleset]

    def add_work(self, games: int, seconds: float, cores: int) -> None:
        if games and (manifest := self._manifest()):
            self._check_lock()
            old = manifest["work"]
            total = {"games": old["games"] + games, "seconds": round(old["seconds"] + seconds, 3)}
            write_manifest(self.folder, manifest | {"work": total | {"cores": max(old["cores"], cores)}})

    def set_aside(self, path: Path, damage: str) -> None:
        self._begin_change()
        # The file gets a new suffix, so that no search for *.parquet finds it.
        place = self.folder / DAMAGED / f"{_now()}-{path.name}.damaged"
        place.parent.mkdir(exist_ok=True)
        path.replace(place)
        warn(f"{path} is damaged ({damage}). It is set aside as {place}, and what it held is recomputed.")

    def _begin_change(self) -> None:
        self._check_lock()
        if self._before_change:
            self._before_change(self.folder)
            self._before_change = None

    def _manifest(self) -> Manifest | None:
        try:
            return read_manifest(self.folder)
        except DamagedFileError as error:
            self.set_aside(self.folder / MANIFEST, error.damage)
            return None

    def _mark(self, kind: GridTable) -> str | None:
        """Return the digest of the grid that a table on disk describes."""
        path = self.folder / kind.name
        try:
            metadata = read_table(path, *kind.schemas).schema.metadata or {}
            return str(metadata.get(b"grid", b"").decode(errors="replace"))
        except DamagedFileError as error:
            self.set_aside(path, error.damage)
        except FileNotFoundError:
            pass
        return None

    def _keep_history(self) -> None:
        place = self.folder / HISTORY / _now()
        for name in (SCENARIOS.name, VARIANTS.name, MANIFEST):
            if (self.folder / name).is_file():
                write_whole(place / name, (self.folder / name).read_bytes())


def check_folder(folder: Path) -> None:
    """Refuse, without touching it, a folder that a sweep must not write to."""
    if folder.exists() and not folder.is_dir():
        raise InputError("is a file.", "Name a folder.", field="out", place=str(folder), options=["out"])
    if holds_checks(folder):
        cause = "holds a check of many decks, which a sweep cannot share."
        raise InputError(cause, "Use another folder.", field="out", place=str(folder), options=["out"])
    if not _is_ours(folder):
        for name in (MANIFEST, REPORT, SCENARIOS.name, VARIANTS.name, *(dataset.name for dataset in DATASETS)):
            if (folder / name).exists():
                cause = f"is no results folder, and its {name} is in the way."
                raise InputError(cause, "Use another folder.", field="out", place=str(folder), options=["out"])


def _is_ours(folder: Path) -> bool:
    """Return whether this is a results folder. One sign will do, as the others may be damaged or not copied."""
    with suppress(DamagedFileError):
        if read_manifest(folder):
            return True
    tables = [(folder / kind.name, kind.schemas) for kind in (SCENARIOS, VARIANTS)]
    tables += [(path, dataset.schemas) for dataset in DATASETS for path in dataset.files(folder)]
    for path, schemas in tables:
        with suppress(DamagedFileError, FileNotFoundError, NotADirectoryError):
            read_table(path, *schemas)
            return True
    return (folder / LOCK).exists()


def _outline(manifest: Manifest) -> tuple[Any, ...]:
    """Return all that a reader takes from a manifest. Where and how the work was run is no part of it."""
    config = {key: value for key, value in manifest["config"].items() if key != "cluster"}
    versions = manifest["format_version"], manifest["versions"].get("deckodds")
    return manifest.get("grid"), manifest["experiment"], config, versions, manifest.get("left_out", [])


def _table(rows: Rows, schema: pa.Schema) -> pa.Table:
    """Build a table in batches, since a large grid takes several times the memory as Python objects."""
    left = iter(rows)
    batches = iter(lambda: list(islice(left, _BATCH_ROWS)), [])
    return pa.Table.from_batches([pa.RecordBatch.from_pylist(batch, schema) for batch in batches], schema)


def _digest(tables: Iterable[pa.Table]) -> str:
    digest = hashlib.sha256()
    for batch in (batch for table in tables for batch in table.to_batches()):
        for row in batch.to_pylist():
            digest.update(json.dumps(row, sort_keys=True).encode())
    return digest.hexdigest()[:16]


def _now() -> str:
    return datetime.now(UTC).strftime("%Y%m%dT%H%M%S.%fZ")
