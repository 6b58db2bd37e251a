"""The folder in which deckodds keeps what it can fetch or build again."""

import os
from contextlib import suppress
from pathlib import Path

from platformdirs import user_cache_path


def cache_folder() -> Path:
    return Path(os.environ.get("DECKODDS_CACHE") or user_cache_path("deckodds"))


def trim_cache(folder: Path, pattern: str, most_bytes: float, least_bytes: int = 0) -> None:
    """Delete the matching files that were used longest ago, until the rest fit. None counts under `least_bytes`."""
    with suppress(OSError):
        files = [(path.stat(), path) for path in folder.glob(pattern)]
        for facts, path in sorted(files, key=lambda file: -file[0].st_mtime):
            if (most_bytes := most_bytes - max(facts.st_size, least_bytes)) < 0:
                path.unlink()
