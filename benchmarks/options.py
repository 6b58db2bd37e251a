"""What the command line gives to the parts of the benchmark."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple


class Options(NamedTuple):
    article_speed: float | None = None  # games a second of the Gods Unchained article's script on this machine
    decks: Sequence[Path] = ()
    cards: str | None = None  # a file of card data
    lists: Sequence[str] = ()  # folders of Magic lists
    games: Sequence[Sequence[str]] = ()  # each is a game's name, its card data, and its lists
    most: int | None = None
