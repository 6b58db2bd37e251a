"""A pilot as bytes, and the cache of the latest ones. A pilot that is lost is only trained again."""

import io
import json
import zipfile
from contextlib import suppress
from pathlib import Path

import numpy as np

from pipeline.atomic import write_whole
from pipeline.engines.policy import Pilot, Weights
from pipeline.errors import RunError
from pipeline.files.cache import cache_folder

_MOST_BYTES = 200_000_000
_NETWORKS = ("play", "mulligan")


def as_bytes(pilot: Pilot) -> bytes:
    """Return a zip of NumPy files. It holds no date, so one pilot always has the same bytes."""
    networks = {name: weights for name in _NETWORKS if (weights := getattr(pilot, name))}
    numbers = {name: value for name, value in vars(pilot).items() if name not in _NETWORKS}
    with zipfile.ZipFile(content := io.BytesIO(), "w") as archive:
        about = numbers | {name: weights.places for name, weights in networks.items()}
        archive.writestr(zipfile.ZipInfo("pilot.json"), json.dumps(about))
        for name, weights in networks.items():
            for part in Weights.ARRAYS:
                with archive.open(zipfile.ZipInfo(f"{name}_{part}.npy"), "w") as file:
                    np.save(file, getattr(weights, part))
    return content.getvalue()


def from_bytes(content: bytes) -> Pilot:
    with np.load(io.BytesIO(content)) as archive:
        about = json.loads(archive["pilot.json"])
        for name in filter(about.__contains__, _NETWORKS):
            places = {feature: (first, size) for feature, (first, size) in about[name].items()}
            about[name] = Weights(places, *(archive[f"{name}_{part}"] for part in Weights.ARRAYS))
    return Pilot(**about | {"redraws": tuple(about["redraws"])})


def cached_pilot(key: str) -> Pilot | None:
    with suppress(OSError, ValueError, KeyError, EOFError, zipfile.BadZipFile):
        pilot = from_bytes(_path(key).read_bytes())
        _path(key).touch()
        return pilot
    return None


def keep_pilot(key: str, pilot: Pilot) -> None:
    """Add a pilot to the cache, and drop those that were used longest ago if it is full."""
    with suppress(OSError, RunError):
        write_whole(_path(key), as_bytes(pilot))
        files, room = [(path.stat(), path) for path in _path(key).parent.glob("*.npz")], _MOST_BYTES
        for facts, path in sorted(files, key=lambda file: -file[0].st_mtime):
            if (room := room - facts.st_size) < 0:
                path.unlink()


def _path(key: str) -> Path:
    return cache_folder() / "pilots" / f"{key}.npz"
