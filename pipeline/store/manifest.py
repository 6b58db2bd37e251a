"""manifest.json: the format version, and how the current grid came about."""

import json
from importlib.metadata import version
from pathlib import Path
from platform import python_version
from typing import Any

from pipeline.errors import InputError
from pipeline.store.files import DamagedFileError, write_whole
from pipeline.store.layout import FORMAT_VERSION, MANIFEST, SCENARIOS
from pipeline.version import ENGINE_VERSION, VERSION

Manifest = dict[str, Any]

# All that readers take from a manifest without asking.
_SHAPE = {
    "format_version": int,
    "experiment": str,
    "config": {"trials": [int], "iterations": int},
    "versions": dict,
    "command": str,
    "work": {"games": int, "seconds": int | float, "cores": int},
}
_LIBRARIES = ("numpy", "numba", "distributed", "hydra-core", "pyarrow", "polars", "altair")


def new_manifest(experiment: str, config: dict[str, Any], command: str) -> Manifest:
    ours = {"deckodds": VERSION, "engine": str(ENGINE_VERSION), "python": python_version()}
    return {
        "format_version": FORMAT_VERSION,
        "experiment": experiment,
        "config": config,
        "versions": ours | {library: version(library) for library in _LIBRARIES},
        "command": command,
        "work": {"games": 0, "seconds": 0.0, "cores": 0},
    }


def read_manifest(folder: Path) -> Manifest | None:
    """None if there is none. A newer format is refused, and so is another program's manifest."""
    path = folder / MANIFEST
    if not path.is_file():
        return None
    try:
        content = json.loads(path.read_bytes())
    except ValueError:
        content = None
    manifest: Manifest = content if isinstance(content, dict) else {}
    if isinstance(found := manifest.get("format_version"), int) and found > FORMAT_VERSION:
        raise InputError(
            f"{folder}: holds results in format version {found}, which is newer than the version {FORMAT_VERSION} "
            f"that deckodds {VERSION} knows. Upgrade deckodds, or use another folder."
        )
    if _fits(manifest, _SHAPE):
        return manifest
    if (folder / SCENARIOS.name).exists():
        raise DamagedFileError(path, "it is not a whole manifest")
    raise InputError(f"{folder}: its {MANIFEST} was not written by deckodds. Use another folder.")


def write_manifest(folder: Path, manifest: Manifest) -> None:
    write_whole(folder / MANIFEST, (json.dumps(manifest, indent=2) + "\n").encode())


def _fits(value: Any, shape: Any) -> bool:
    if isinstance(shape, dict):
        return isinstance(value, dict) and all(_fits(value.get(key), part) for key, part in shape.items())
    if isinstance(shape, list):
        return isinstance(value, list) and all(_fits(item, shape[0]) for item in value)
    return isinstance(value, shape)
