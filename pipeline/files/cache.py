"""The folder in which deckodds keeps what it can fetch or build again."""

import os
from pathlib import Path

from platformdirs import user_cache_path


def cache_folder() -> Path:
    return Path(os.environ.get("DECKODDS_CACHE") or user_cache_path("deckodds"))
