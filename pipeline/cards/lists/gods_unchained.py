"""Gods Unchained deck codes: GU_1_, alone or in a link, and the older base64 ones."""

import base64
import re
from collections.abc import Iterator
from string import ascii_lowercase, ascii_uppercase

from pipeline.cards.entry import DeckList, Entry
from pipeline.cards.lists.lines import Line, ListText

# The old codes start with the bytes 1 (the version) and 1 to 6 (the god).
CODE = re.compile(r"(?:\w\S*[/=])?(?P<new>GU_[0-9]+_[^\s?#&/.]*)(?:[?#&/]\S*)?|AQ[EIMQUY][A-Za-z0-9+/]{9,}={0,2}")

_LETTERS = ascii_uppercase + ascii_lowercase


def read(source: ListText) -> DeckList | None:
    line = next((line for line in source.filled if CODE.fullmatch(line.text)), None)
    if line is None:
        return None
    for other in source.filled:
        if other != line and not other.is_comment:
            raise other.fault("stands beside a deck code.", "Keep one code, and start any other line with #.")
    found = CODE.fullmatch(line.text)
    cards = _new_code(found["new"], line) if found and found["new"] else _old_code(line)
    return DeckList(tuple(Entry(card, count, id=card) for card, count in cards), "gods_unchained")


def _new_code(code: str, line: Line) -> Iterator[tuple[str, int]]:
    whole = re.fullmatch(r"GU_1_[0-9]_((?:[A-Za-z]{3})+)", code)
    if not whole:
        raise line.fault("is not a whole deck code: GU_1_, the god, _, three letters a card.", "Copy it again.")
    for letters in re.findall("...", whole[1]):
        card_set, high, low = map(_LETTERS.index, letters)
        yield f"L{card_set}-{52 * high + low:03}", 1


def _old_code(line: Line) -> list[tuple[str, int]]:
    code = line.text.rstrip("=")
    cards: list[tuple[str, int]] = []
    try:
        numbers = list(_varints(base64.b64decode(code + "=" * (-len(code) % 4))))[2:]
        while numbers:
            copies, length, *numbers = numbers
            if length > len(numbers):
                raise ValueError
            cards += [(str(card), copies) for card in numbers[:length]]
            numbers = numbers[length:]
    except ValueError:
        raise line.fault("is a Gods Unchained deck code that is cut short or damaged.", "Copy it again.") from None
    return cards


def _varints(raw: bytes) -> Iterator[int]:
    """Seven bits a byte, low bits first; the top bit means that more follow."""
    number = shift = 0
    for byte in raw:
        number |= (byte & 127) << shift
        shift += 7
        if byte < 128:
            yield number
            number = shift = 0
    if shift:
        raise ValueError
