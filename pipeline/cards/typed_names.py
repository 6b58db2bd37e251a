"""Several names typed in one piece of text, where a comma may also be part of a name."""

import re
from collections.abc import Callable

from pipeline.cards.deck import MOST_CARDS

_MOST_PIECES = 4  # a name has at most so many parts between commas


def split_names(text: str, fits: Callable[[str], object]) -> list[str]:
    """Split text into names. The longest run of pieces that `fits` a card is one, and any other piece stands alone."""
    pieces, names = re.split(r"(?<=[,;])", text, maxsplit=MOST_CARDS), list[str]()
    while pieces:
        runs = {end: _trimmed("".join(pieces[:end])) for end in range(min(len(pieces), _MOST_PIECES), 0, -1)}
        end = next((end for end, run in runs.items() if end > 1 and run and fits(run)), 1)
        names += filter(None, [runs[end]])
        pieces = pieces[end:]
    return names


def _trimmed(name: str) -> str:
    name = name.strip(" ,;")
    return re.sub(r"\s*,\s*(?=\D)", ", ", name)
