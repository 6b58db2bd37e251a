"""Read and write manifest.json, which holds the format version and how the current grid came about."""

import hashlib
import json
from importlib.metadata import version
from pathlib import Path
from platform import python_version
from typing import Any

from pipeline.atomic import write_whole
from pipeline.errors import InputError
from pipeline.store.files import DamagedFileError
from pipeline.store.layout import CHECKS, DATASETS, FORMAT_VERSION, MANIFEST, RANKING, SCENARIOS, VARIANTS
from pipeline.version import ENGINE_VERSION, PLAY_ENGINE_VERSION, VERSION

Manifest = dict[str, Any]

# Readers rely on these keys without checking for them.
_SHAPE = {
    "format_version": int,
    "experiment": str,
    "config": {"trials": [int], "iterations": int},
    "versions": dict,
    "command": str,
    "work": {"games": int, "seconds": int | float, "cores": int},
}
_LIBRARIES = ("numpy", "numba", "distributed", "hydra-core", "pyarrow", "polars", "altair")
_OPENING = b'{\n  "format_version"'


def new_manifest(experiment: str, config: dict[str, Any], command: str) -> Manifest:
    engines = {"engine": str(ENGINE_VERSION), "play_engine": str(PLAY_ENGINE_VERSION)}
    ours = {"deckodds": VERSION, **engines, "python": python_version()}
    return {
        "format_version": FORMAT_VERSION,
        "experiment": experiment,
        "config": config,
        "versions": ours | {library: version(library) for library in _LIBRARIES},
        "command": command,
        "work": {"games": 0, "seconds": 0.0, "cores": 0},
    }


def read_manifest(folder: Path) -> Manifest | None:
    """Return the folder's manifest, if it has one. Refuse a newer format, and another program's manifest."""
    path = folder / MANIFEST
    if not path.is_file():
        return None
    text = path.read_bytes()
    try:
        content = json.loads(text)
    except (ValueError, RecursionError):
        content = None
    manifest: Manifest = content if isinstance(content, dict) else {}
    _refuse_newer(folder, manifest)
    if _fits(manifest, _SHAPE):
        if manifest.get("digest", digest := _digest(manifest)) != digest:
            raise DamagedFileError(path, "it fails its checksum")
        return manifest
    if text.startswith(_OPENING) or holds_tables(folder):
        raise DamagedFileError(path, "it is not a whole manifest")
    raise InputError(f"its {MANIFEST} was not written by deckodds.", "Use another folder.", place=str(folder))


def write_manifest(folder: Path, manifest: Manifest) -> None:
    write_whole(folder / MANIFEST, (json.dumps(manifest | {"digest": _digest(manifest)}, indent=2) + "\n").encode())


def holds_tables(folder: Path) -> bool:
    """Return whether any table of a results folder is there, whole or not."""
    return any((folder / table.name).exists() for table in (SCENARIOS, VARIANTS)) or any(
        dataset.files(folder) for dataset in DATASETS
    )


def holds_checks(folder: Path) -> bool:
    """Return whether a check of many decks, finished or not, has written to this folder."""
    return (folder / RANKING).is_file() or any((folder / CHECKS).glob("ruleset=*"))


def _refuse_newer(folder: Path, manifest: Manifest) -> None:
    if not isinstance(found := manifest.get("format_version"), int) or found <= FORMAT_VERSION:
        return
    as_ours = [manifest | {"format_version": ours} for ours in range(1, FORMAT_VERSION + 1)]
    if manifest.get("digest") not in [*map(_digest, as_ours)]:  # or else it is the number that is damaged
        raise InputError(
            f"holds results in format version {found}, and deckodds {VERSION} knows only up to {FORMAT_VERSION}.",
            "Upgrade deckodds, or use another folder.",
            place=str(folder),
        )


def _digest(manifest: Manifest) -> str:
    """Hash all of a manifest but `work`, which decides no row."""
    covered = {key: value for key, value in manifest.items() if key not in ("digest", "work")}
    return hashlib.sha256(json.dumps(covered).encode()).hexdigest()


def _fits(value: Any, shape: Any) -> bool:
    if isinstance(shape, dict):
        return isinstance(value, dict) and all(_fits(value.get(key), part) for key, part in shape.items())
    if isinstance(shape, list):
        return isinstance(value, list) and all(_fits(item, shape[0]) for item in value)
    return isinstance(value, shape)
