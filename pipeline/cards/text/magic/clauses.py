"""The register of the clauses that are understood, and what their readers share."""

import re
from collections.abc import Callable

from pipeline.cards.text.magic.phrases import (
    PLAIN_COST,
    Context,
    NotUnderstoodError,
    match,
    selector,
)

Reader = Callable[[re.Match[str], Context], list[str]]

_CLAUSES: list[tuple[re.Pattern[str], Reader]] = []
_END = r"(?=$|[.,]| and | then )"
PLACES = {
    "into your hand": "hand",
    "to your hand": "hand",
    "onto the battlefield tapped": "play tapped",
    "to the battlefield tapped": "play tapped",
    "onto the battlefield": "play",
    "to the battlefield": "play",
    "into your graveyard": "gone",
    "on the bottom of your library": "under",
    "on the bottom": "under",
    "on top of your library": "top",
}
PLACE = f"(?:{'|'.join(PLACES)})"
ORDER = r"(?: in (?:any|a random) order)?"


def clause_at(text: str, at: int) -> tuple[re.Match[str], Reader]:
    for pattern, reader in _CLAUSES:
        if found := pattern.match(text, at):
            return found, reader
    raise NotUnderstoodError


def clause(pattern: str) -> Callable[[Reader], Reader]:
    def register(reader: Reader) -> Reader:
        _CLAUSES.append((re.compile(f"(?:{pattern}){_END}", re.IGNORECASE), reader))
        return reader

    return register


def call(verb: str, *arguments: object, **places: str) -> str:
    named = [f'{key.rstrip("_")}="{place}"' for key, place in places.items()]
    return f"{verb}({', '.join([*(str(each) for each in arguments if each != ''), *named])})"


def cards_in(phrase: str, context: Context) -> str:
    """Of "creature card with mana value 3 or less". Empty for any card."""
    if len(parts := re.split(r"(?<= cards) and/or |(?<= card) or (?:an? )?", phrase)) > 1:
        if not all(each := [cards_in(part, context) for part in parts]) or "mana value" in phrase:
            raise NotUnderstoodError
        return " or ".join(each)
    if found := match(r"(.+) card with mana cost \{0\} or \{1\}", phrase):
        return f'({selector(found[1], context)}) and "{PLAIN_COST}"'
    found = match(r"(?:(.+?) )?cards?(?: with mana value (\d+)(?: or (less|greater))?)?", phrase)
    if not found:
        raise NotUnderstoodError
    kind = selector(found[1], context) if found[1] else ""
    if not found[2]:
        return kind
    sign = {"less": "<=", "greater": ">=", None: "=="}[found[3]]
    cost = f"cost {sign} {found[2]}"
    if sign == "<=" or (sign, found[2]) == ("==", "0"):  # a land has no cost here, and a mana value of 0 there
        cost = f"not cost > {found[2]}"
    return f"({kind}) and {cost}" if " or " in kind else f"{kind} and {cost}" if kind else cost
