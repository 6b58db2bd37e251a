"""The register of the clauses that are understood, and the places that they name."""

import re
from collections.abc import Callable

from pipeline.cards.text.magic.context import Context, NotUnderstoodError
from pipeline.language.steps import Place, Step

Reader = Callable[[re.Match[str], Context], list[Step]]

_CLAUSES: list[tuple[re.Pattern[str], Reader]] = []
_END = r"(?=$|[.,]| and | then )"

PLACES: dict[str, Place] = {
    "into your hand": "hand",
    "to your hand": "hand",
    "onto the battlefield tapped": "play tapped",
    "to the battlefield tapped": "play tapped",
    "onto the battlefield": "play",
    "to the battlefield": "play",
    "into your graveyard": "graveyard",
    "on the bottom of your library": "under",
    "on the bottom": "under",
    "on top of your library": "top",
}
PLACE = f"(?:{'|'.join(PLACES)})"
ORDER = r"(?: in (?:any|a random) order)?"


def clause(pattern: str) -> Callable[[Reader], Reader]:
    def register(reader: Reader) -> Reader:
        _CLAUSES.append((re.compile(f"(?:{pattern}){_END}", re.IGNORECASE), reader))
        return reader

    return register


def clause_at(text: str, at: int) -> tuple[re.Match[str], Reader]:
    """Return the longest clause that starts here, so that the order of the register decides nothing."""
    found = [(match, reader) for pattern, reader in _CLAUSES if (match := pattern.match(text, at))]
    if not found:
        raise NotUnderstoodError
    return max(found, key=lambda each: each[0].end())
