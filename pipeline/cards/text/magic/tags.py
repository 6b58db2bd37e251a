"""The tags that a Magic card has under play beside its card types."""

import re

from pipeline.cards.data.magic import LAND_TYPES, TAGS
from pipeline.cards.data.record import Face
from pipeline.cards.deck import OF_TYPE
from pipeline.language.names import fold
from pipeline.language.nodes import Node

COLOUR_NAMES = {"white": "W", "blue": "U", "black": "B", "red": "R", "green": "G"}
COLOUR = "|".join(COLOUR_NAMES)  # a pattern
SPELL_TYPES = frozenset({"instant", "sorcery"})
CARD_TYPES = ("land", "creature", "instant", "sorcery", "artifact", "enchantment", "planeswalker", "battle", "kindred")
SPELL_FRONT = "spell front"  # a card that is a land only once it is played as one
TOKEN = "token"
EMBLEM = "emblem"
FACE_DOWN = "face down"
PLAIN_COST = "mana cost 0 or 1"
X_COST = "x in its cost"
XX_COST = "x twice in its cost"
MULTICOLOURED = "multicoloured"
EVERY_TYPE = "every creature type"
# The abilities that a card may be asked to have, beside the keywords that the engine knows.
ASKED_FOR = ("cycling", "flashback", "madness", "mutate", "cascade", "devoid", "foretell", "kicker", "morph", "convoke")

_PRINTED_KEYWORDS = ("flying", "flash", "defender")
_MOST_POWER_ASKED = 8
_OTHER_SUBTYPES = (
    *("aura", "equipment", "vehicle", "saga", "class", "case", "room", "curse", "shrine", "background", "role", "rune"),
    *("treasure", "food", "clue", "blood", "gold", "map", "junk", "lander", "powerstone", "incubator", "spacecraft"),
    *("arcane", "lesson", "adventure", "omen", "trap", "urza's", "mine", "tower", "power-plant", "lair", "planet"),
    *LAND_TYPES,
)


def subtype_tag(subtype: str) -> str:
    """Return a subtype's tag. It is not the bare word, or has("Island") would count dual lands."""
    return fold(subtype) + OF_TYPE


def is_creature_type(tag: str) -> bool:
    return tag.endswith(OF_TYPE) and tag.removesuffix(OF_TYPE) not in (*_OTHER_SUBTYPES, "every creature")


def colour_tag(letter: str) -> str:
    return f"colour {_colour_name(letter)}"


def makes_tag(letter: str) -> str:
    return f"makes {_colour_name(letter)}"


def has_tag(ability: str) -> str:
    return f"has {ability}"


def as_printed(selector: Node | None) -> Node | None:
    """Return a selector of spells with tags in place of its keywords and its least power."""

    def tag(part: Node) -> Node | None:
        if part.shape == "call" and part.value == "keyword" and part.parts[0].value in _PRINTED_KEYWORDS:
            return Node("text", has_tag(part.parts[0].value))
        is_least = part.shape == "compare" and part.value == ">=" and part.parts[0] == Node("word", "power")
        if is_least and part.parts[1].shape == "number" and int(part.parts[1].value) <= _MOST_POWER_ASKED:
            return Node("text", _power_tag(int(part.parts[1].value)))
        return None

    return selector and selector.rewritten(tag)


def _power_tag(least: int) -> str:
    return f"power {least} or more"


def _colour_name(letter: str) -> str:
    return next((name for name, its in COLOUR_NAMES.items() if its == letter), "colourless")


def types_of(face: Face) -> frozenset[str]:
    return frozenset(face.types.lower().replace("tribal", "kindred").split()) & {*TAGS}


def colours_of(face: Face) -> frozenset[str]:
    """Return a face's colours, which are those of its cost if the card data gives none."""
    return frozenset(face.colours or ("" if "Devoid" in face.text else face.cost)) & {*"WUBRG"}


def subtypes_and_colours(face: Face) -> frozenset[str]:
    return frozenset({*map(subtype_tag, face.types.partition("—")[2].split()), *map(colour_tag, colours_of(face))})


def traits_of(face: Face) -> frozenset[str]:
    """Return the tags that a face gets only in a deck where some card asks about them."""
    traits = {
        PLAIN_COST: face.cost in ("{0}", "{1}"),
        X_COST: "{X}" in face.cost,
        XX_COST: "{X}{X}" in face.cost,
        MULTICOLOURED: len(colours_of(face)) > 1,
        EVERY_TYPE: face.text.startswith("Changeling") or "\nChangeling" in face.text,
    }
    listed = re.findall(
        r"(?:^|, )(?:\w*(?: land)?(?=cycling)|mega)?(\w+)(?= \{|—|, |$)", _keyword_lines(face), re.MULTILINE
    )
    power = min(int(face.power), _MOST_POWER_ASKED) if face.power.isdecimal() else -1
    return frozenset(
        {tag for tag, holds in traits.items() if holds}
        | {has_tag(each) for each in listed if each in (*ASKED_FOR, *_PRINTED_KEYWORDS)}
        | {*map(_power_tag, range(power + 1))}
    )


def _keyword_lines(face: Face) -> str:
    """Return the face's lines that are not sentences, in small letters and without reminder text."""
    lines = re.sub(r" ?\([^()]*\)", "", face.text.lower()).split("\n")
    return "\n".join(each for each in lines if "." not in each.partition("—")[0])
