"""Types and colours that an effect gives. No step follows them, which is exact in a deck where no card can tell."""

import re

from pipeline.cards.text.magic.context import Context
from pipeline.cards.text.magic.phrases.kinds import singular
from pipeline.cards.text.magic.signs import ALL_COLOURS, ALL_TYPES, SOME_COLOUR, SOME_TYPE
from pipeline.cards.text.magic.tags import COLOUR_NAMES, MULTICOLOURED, colour_tag, is_creature_type, subtype_tag

_RETYPED = "A type or a colour that an effect gives to a permanent or a copy is left out."


def retype(words: str, context: Context, *, keeps_types: bool = False, keeps_colours: bool = False) -> None:
    """Leave out what a permanent becomes, such as "a black Zombie in addition to its other types".

    It loses its own creature types or colours to new ones, unless the words or the arguments say that it keeps them.
    """
    keeps_types |= bool(re.search(r"in addition to .*types|\bstill\b", words))
    keeps_colours |= bool(re.search(r"in addition to \w+ other colors", words))
    words = re.sub(r'"[^"]*"|\b(?:protection|hexproof) from \w+|\bX\b', "", words)
    types = [subtype_tag(singular(word)) for word in re.findall(r"\b[A-Z][\w-]+", words)]
    colours = [colour_tag(letter) for name, letter in COLOUR_NAMES.items() if re.search(rf"\b{name}\b", words)]
    signs = [*types, *re.findall(r"\b(?:artifact|enchantment|legendary|snow)\b", words)]
    if types:
        signs.append(ALL_TYPES if keeps_types else SOME_TYPE)
    if re.search(r"(?:all|every|the) creature type", words):
        signs.append(SOME_TYPE)
    if colours:
        signs += [*colours, MULTICOLOURED, ALL_COLOURS] if keeps_colours else [SOME_COLOUR]
    if re.search(r"\b(?:the color|all colors)\b", words) or ("colorless" in words and not keeps_colours):
        signs.append(SOME_COLOUR)
    if not all(map(is_creature_type, types)):  # such a type could bring abilities with it
        context.approximate(_RETYPED)
    elif signs:
        context.approximate_beside(_RETYPED, *signs)
