"""The fixed words for places, for the cards that an ability points at, and for keywords."""

import re
from collections.abc import Iterable

# Each place, and the words for sending a card there.
PLACES: dict[str | None, tuple[str, str]] = {
    None: ("", ""),
    "hand": ("your hand", "into your hand"),
    "play": ("play", "into play"),
    "play tapped": ("play", "into play tapped"),
    "top": ("the top of the deck", "on top of the deck"),
    "under": ("under the deck", "under the deck"),
    "deck": ("the deck", "into the deck, shuffled"),
    "graveyard": ("the graveyard", "into the graveyard"),
    "exile": ("exile", "into exile"),
    "prizes": ("the prizes", "among the prizes"),
    "side": ("the side", "into the side"),
    "command": ("the command zone", "into the command zone"),
    "permit": ("wherever a step permits it", ""),
}
THIS, THOSE = "this card", "those cards"
ENDS_IN_EXILE = " (a spell so cast ends in exile)"
POINTERS: dict[str | None, str] = {
    None: THIS,
    "this": THIS,
    "it": THOSE,
    "that": "that card",
    "host": "the card that this is attached to",
    "attached": "the cards attached to this",
    "you": "you",
}
# The keywords that no player knows, as the abilities that they stand for.
_SPELLED_OUT = {
    "must be attached": "it dies if it is attached to nothing",
    "hits with toughness": "it deals combat damage by its toughness",
    "does not untap": "it does not untap as your turn begins",
    "exiled if it leaves": "if it would leave play, it is exiled",
    "wins on an empty deck": "if you would draw from an empty deck, you win",
    "cannot lose": "you cannot lose",
}


def keywords(names: Iterable[str]) -> str:
    plain = (name.strip() for name in names)
    return listed(f'"{_SPELLED_OUT[n]}"' if n in _SPELLED_OUT else "a mark" if n == "marked" else n for n in plain)


def listed(parts: Iterable[str]) -> str:
    *others, last = parts
    return f"{', '.join(others)} and {last}" if others else last


def a(phrase: str) -> str:
    """Return a phrase with its article, which joins "other" to make "another"."""
    if phrase.startswith("other "):
        return f"an{phrase}"
    return ("an " if phrase.lstrip('"')[:1].lower() in "aeiou" else "a ") + phrase


def about(template: str, of: str) -> str:
    """Put a card in the place of a template's "it" or "its"."""
    if of == "it":
        return template
    if of in (THIS, POINTERS["that"]):
        template = re.sub(r"\bits\b", f"{of}'s", template)
    template = re.sub(r"\bits (\w+)", rf"the \1 of {of}", template)
    return re.sub(r"\bit\b", of, template, count=1).replace("you has ", "you have ")
