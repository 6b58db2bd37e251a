"""Protection from colours that a card always has. Your own cards of those colours cannot target it."""

import re
from collections.abc import Iterator

from pipeline.cards.data.record import Face
from pipeline.cards.text.magic.tags import COLOUR, COLOUR_NAMES
from pipeline.cards.text.magic.wording import lines_of

_QUALITY = rf"(?:{COLOUR}|monocolored|multicolored|all colors|each color)"
_KEYWORD = re.compile(rf"(?:[A-Za-z ]+[,;] )*[Pp]rotection from ({_QUALITY}(?:,? (?:and )?from {_QUALITY})*)(?:, \w+)*")


def lasting_protections(face: Face) -> Iterator[str]:
    """Yield the words after "protection from" in each of a creature's lists of keywords."""
    lines = lines_of(face) if "Creature" in face.types and not re.search("LEVEL|STATION", face.text) else ()
    return (found[1] for text in lines if (found := _KEYWORD.fullmatch(text)) and not re.search(" ha(s|ve) ", text))


def keeps_off(phrase: str, colours: frozenset[str]) -> bool:
    """Return whether protection from the phrase stops a card of these colours."""
    by_number = {"monocolored": len(colours) == 1, "multicolored": len(colours) > 1}
    return any(
        COLOUR_NAMES[each] in colours if each in COLOUR_NAMES else by_number.get(each, bool(colours))
        for each in re.findall(_QUALITY, phrase)
    )
