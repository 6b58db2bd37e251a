"""The tags that a Magic card has under play beside its card types."""

import re

from pipeline.cards.data.magic import TAGS
from pipeline.cards.data.record import Face
from pipeline.cards.deck import OF_TYPE
from pipeline.cards.text.magic import lines
from pipeline.language.names import fold

COLOUR_NAMES = {"white": "W", "blue": "U", "black": "B", "red": "R", "green": "G"}
SPELL_TYPES = frozenset({"instant", "sorcery"})
SPELL_FRONT = "spell front"  # a card that is a land only once it is played as one
TOKEN = "token"
HASTE = "haste"
PLAIN_COST = "mana cost 0 or 1"


def subtype_tag(subtype: str) -> str:
    """It is not the bare word, or has("Island") would count dual lands."""
    return fold(subtype) + OF_TYPE


def colour_tag(letter: str) -> str:
    return f"colour {_colour_name(letter)}"


def makes_tag(letter: str) -> str:
    return f"makes {_colour_name(letter)}"


def power_tag(least: int) -> str:
    return f"power {least} or more"


def symbols_tag(letter: str, least: int) -> str:
    return f"{least} or more {_colour_name(letter)} symbols"


def _colour_name(letter: str) -> str:
    return next((name for name, its in COLOUR_NAMES.items() if its == letter), "colourless")


def types_of(face: Face) -> frozenset[str]:
    return frozenset(face.types.lower().split()) & {*TAGS}


def subtypes_and_colours(face: Face, colours: str = "") -> frozenset[str]:
    """Where the card data gives no colours, they are those of the cost."""
    letters = {*(colours or ("" if "Devoid" in face.text else face.cost))} & {*"WUBRG"}
    return frozenset({*map(subtype_tag, face.types.partition("—")[2].split()), *map(colour_tag, letters)})


def traits_of(face: Face, power: int) -> frozenset[str]:
    """Return the tags that a face gets only in a deck where some card asks about them."""
    tags = {symbols_tag(letter, n + 1) for letter in "WUBRG" for n in range(face.cost.count(letter))}
    tags |= {power_tag(n + 1) for n in range(power)}
    return frozenset({*tags, *[PLAIN_COST] * (face.cost in ("{0}", "{1}")), *[HASTE] * has_haste(face)})


def has_haste(face: Face) -> bool:
    keywords = filter(lines.is_keyword, lines.abilities(face) if "aste" in face.text else ())
    return any(re.match(r"(?:[\w ]+, )*haste\b", line, re.IGNORECASE) for line in keywords)
