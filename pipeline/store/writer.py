"""The one writer of a results folder."""

import hashlib
import json
import logging
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, Self
from uuid import uuid4

import pyarrow as pa
from filelock import FileLock, Timeout

from pipeline.errors import InputError
from pipeline.store.files import UNFINISHED, DamagedFileError, read_table, write_table, write_whole
from pipeline.store.layout import (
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
from pipeline.store.manifest import Manifest, read_manifest, write_manifest

log = logging.getLogger(__name__)

Rows = Sequence[Mapping[str, Any]]


class Writer:
    """A context that holds the folder's lock. Rows that are added reach the disk at the next `save`."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._lock = FileLock(folder / LOCK, timeout=0)
        self._unsaved: dict[tuple[Dataset, str], list[tuple[Any, ...]]] = defaultdict(list)

    def __enter__(self) -> Self:
        check_folder(self.folder)
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
            self._lock.acquire()
        except Timeout:
            raise InputError(
                f"{self.folder}: another sweep is writing to it. Wait for that one, or name another folder with --out."
            ) from None
        except OSError as error:
            raise InputError(f"{self.folder}: cannot be written ({error.strerror}). Name another with --out.") from None
        for pattern in [UNFINISHED, *(f"{dataset.name}/*/{UNFINISHED}" for dataset in DATASETS)]:
            for leftover in self.folder.glob(pattern):
                leftover.unlink(missing_ok=True)
        return self

    def __exit__(self, *_: object) -> None:
        self._lock.release()

    def set_grid(self, scenarios: Rows, variants: Rows, manifest: Manifest) -> None:
        """Make this the current grid. One that differs goes to history/ first; the same one is left as it is."""
        old = self._manifest()
        mark = _digest([*scenarios, *variants])
        manifest = manifest | {"grid": mark, "work": (old or manifest)["work"]}
        tables = {SCENARIOS: scenarios, VARIANTS: variants}
        stale = [kind for kind in tables if self._mark(kind) != mark]
        if old and _outline(old) != _outline(manifest):
            self._keep_history()
        for kind in stale:
            table = pa.Table.from_pylist(tables[kind], kind.schema.with_metadata({"grid": mark}))
            write_table(self.folder / kind.name, table)
        if old is None or _outline(old) != _outline(manifest):
            write_manifest(self.folder, manifest)

    def add(self, dataset: Dataset, ruleset: str, rows: Iterable[tuple[Any, ...]]) -> None:
        """Rows are tuples in the order of the dataset's columns. Those of one call land in one file."""
        self._unsaved[dataset, ruleset] += list(rows)

    @property
    def unsaved_rows(self) -> int:
        return sum(map(len, self._unsaved.values()))

    def save(self) -> None:
        while self._unsaved:
            # Taken before they are written: an interruption may lose these rows, but cannot write them twice.
            (dataset, ruleset), rows = self._unsaved.popitem()
            if rows:
                table = pa.table(list(zip(*rows, strict=True)), schema=dataset.schema)
                write_table(dataset.partition(self.folder, ruleset) / f"{uuid4().hex}.parquet", table)

    def add_work(self, games: int, seconds: float, cores: int) -> None:
        if games and (manifest := self._manifest()):
            old = manifest["work"]
            total = {"games": old["games"] + games, "seconds": round(old["seconds"] + seconds, 3)}
            write_manifest(self.folder, manifest | {"work": total | {"cores": max(old["cores"], cores)}})

    def set_aside(self, path: Path, cause: str) -> None:
        # With a new ending, so that no search for *.parquet finds it.
        place = self.folder / DAMAGED / f"{_now()}-{path.name}.damaged"
        place.parent.mkdir(exist_ok=True)
        path.replace(place)
        log.warning(f"{path} is damaged ({cause}). It is set aside as {place}, and what it held is recomputed.")

    def _manifest(self) -> Manifest | None:
        try:
            return read_manifest(self.folder)
        except DamagedFileError as error:
            self.set_aside(self.folder / MANIFEST, error.cause)
            return None

    def _mark(self, kind: GridTable) -> str | None:
        """Which grid a table on disk describes."""
        path = self.folder / kind.name
        try:
            return str((read_table(path, kind.schema).schema.metadata or {}).get(b"grid", b"").decode(errors="replace"))
        except DamagedFileError as error:
            self.set_aside(path, error.cause)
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
        raise InputError(f"{folder}: is a file. Name a folder with --out.")
    if not _is_ours(folder):
        for name in (REPORT, SCENARIOS.name, VARIANTS.name, *(dataset.name for dataset in DATASETS)):
            if (folder / name).exists():
                raise InputError(f"{folder}: is no results folder, and its {name} is in the way. Use another folder.")


def _is_ours(folder: Path) -> bool:
    """Any one of three signs will do, as the others may be damaged or left out of a copy."""
    with suppress(DamagedFileError):
        if read_manifest(folder):
            return True
    with suppress(DamagedFileError, FileNotFoundError, NotADirectoryError):
        read_table(folder / SCENARIOS.name, SCENARIOS.schema)
        return True
    return (folder / LOCK).exists()


def _outline(manifest: Manifest) -> tuple[Any, ...]:
    """All that a reader takes from a manifest. Where and how the work was run is no part of it."""
    config = {key: value for key, value in manifest["config"].items() if key != "cluster"}
    return manifest.get("grid"), manifest["experiment"], config, manifest["versions"].get("deckodds")


def _digest(rows: Rows) -> str:
    digest = hashlib.sha256()
    for row in rows:
        digest.update(json.dumps(row, sort_keys=True).encode())
    return digest.hexdigest()[:16]


def _now() -> str:
    return datetime.now(UTC).strftime("%Y%m%dT%H%M%S.%fZ")
