"""A pilot as bytes, and the cache of the latest pilots and of their games. What is lost is only worked out again."""

import io
import json
import zipfile
from contextlib import suppress
from dataclasses import astuple
from pathlib import Path

import numpy as np

from pipeline.atomic import write_whole
from pipeline.engines.policy import Pilot, Weights
from pipeline.engines.simulate import Counts
from pipeline.errors import RunError
from pipeline.files.cache import cache_folder, trim_cache

_MOST_BYTES = 200_000_000
_LEAST_BYTES = 50_000  # that a file counts as, which bounds their number
_DAMAGE = (OSError, ValueError, KeyError, EOFError, NotImplementedError, zipfile.BadZipFile)
_COUNTS = "counts.json"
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
    with suppress(*_DAMAGE):
        return from_bytes(_read(key))
    return None


def keep_pilot(key: str, pilot: Pilot) -> None:
    _keep(key, as_bytes(pilot))


def cached_counts(key: str) -> Counts | None:
    with suppress(*_DAMAGE), zipfile.ZipFile(io.BytesIO(_read(key))) as archive:
        games, hits, on_turn, values, squares, cut_short = json.loads(archive.read(_COUNTS))
        values = tuple({int(value): count for value, count in turn.items()} for turn in values)
        return Counts(games, tuple(hits), tuple(on_turn), values, squares, cut_short)
    return None


def keep_counts(key: str, counts: Counts) -> None:
    """Cache the counts. They are zipped for the checksum, since damage must not pass for an answer."""
    with zipfile.ZipFile(content := io.BytesIO(), "w") as archive:
        archive.writestr(_COUNTS, json.dumps(astuple(counts)))
    _keep(key, content.getvalue())


def _read(key: str) -> bytes:
    content = _path(key).read_bytes()
    with suppress(OSError):
        _path(key).touch()
    return content


def _keep(key: str, content: bytes) -> None:
    """Add a file to the cache, and drop those that were used longest ago if it is full."""
    with suppress(OSError, RunError):
        write_whole(_path(key), content)
    trim_cache(_path(key).parent, "*.zip", _MOST_BYTES, _LEAST_BYTES)


def _path(key: str) -> Path:
    return cache_folder() / "pilots" / f"{key}.zip"
