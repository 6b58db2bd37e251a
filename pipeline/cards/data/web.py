"""The earlier way to hear of a download's progress, until the command line has moved."""

from collections.abc import Callable
from typing import NamedTuple


class Web(NamedTuple):
    progress: Callable[[int, int | None], None]
