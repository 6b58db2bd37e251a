"""Gods Unchained deck codes: GU_1_, alone or in a link, and the older base64 ones."""

import base64
import re
from collections.abc import Iterator, Mapping
from string import ascii_lowercase, ascii_uppercase

from pipeline.cards.deck import Origin
from pipeline.cards.entry import DeckList, Entry
from pipeline.cards.lists.lines import ListLine, ListText

# The old codes start with the bytes 1 (the version) and 1 to 6 (the god).
CODE = re.compile(r"(?:\w\S*[/=])?(?P<new>GU_[0-9]+_[^\s?#&/.]*)(?:[?#&/]\S*)?|AQ[EIMQUY][A-Za-z0-9+/]{9,}={0,2}")

_LETTERS = ascii_uppercase + ascii_lowercase
_NEW_GODS = {1: "5", 2: "6", 3: "1", 4: "3", 5: "4", 6: "2"}  # by their numbers in the old codes


def read(source: ListText) -> DeckList | None:
    line = next((line for line in source.filled if CODE.fullmatch(line.text)), None)
    if line is None:
        return None
    for other in source.filled:
        if other != line and not other.is_comment:
            raise other.fault("stands beside a deck code.", "Keep one code, and start any other line with #.")
    found = CODE.fullmatch(line.text)
    cards = _new_code(found["new"], line) if found and found["new"] else _old_code(line)
    origin = Origin(code=found["new"] if found and found["new"] else line.text)
    return DeckList(tuple(Entry(card, count, id=card) for card, count in cards), "gods_unchained", origin=origin)


def write_code(cards: Mapping[str, int], old_code: str) -> str | None:
    """Return the GU_1 code of these copies by id, with the god of another code, or None if an id has no letters."""
    god = old_code[5] if old_code.startswith("GU_") else _NEW_GODS[base64.b64decode(old_code[:4])[1]]
    letters = ""
    for card, count in cards.items():
        found = re.fullmatch(r"L([0-9]+)-([0-9]+)", card)
        if not found or max(digits := (int(found[1]), *divmod(int(found[2]), 52))) >= len(_LETTERS):
            return None
        letters += "".join(_LETTERS[digit] for digit in digits) * count
    return f"GU_1_{god}_{letters}"


def write_old_code(cards: Mapping[str, int], old_code: str) -> str | None:
    """Return a code of the older kind with the god of another such code, or None if an id is not of that kind."""
    if old_code.startswith("GU_") or not all(map(str.isdecimal, cards)):
        return None
    raw = bytearray(base64.b64decode(old_code[:4])[:2])
    for copies in sorted(set(cards.values())):
        ids = sorted(int(card) for card, count in cards.items() if count == copies)
        for number in (copies, len(ids), *ids):
            *low, high = (number >> shift & 127 for shift in range(0, number.bit_length() or 1, 7))
            raw += bytes([*(part | 128 for part in low), high])
    return base64.b64encode(raw).decode()


def _new_code(code: str, line: ListLine) -> Iterator[tuple[str, int]]:
    whole = re.fullmatch(r"GU_1_[0-9]_((?:[A-Za-z]{3})+)", code)
    if not whole:
        raise line.fault("is not a whole deck code: GU_1_, the god, _, three letters a card.", "Copy it again.")
    for letters in re.findall("...", whole[1]):
        card_set, high, low = map(_LETTERS.index, letters)
        yield f"L{card_set}-{52 * high + low:03}", 1


def _old_code(line: ListLine) -> list[tuple[str, int]]:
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
    """Yield numbers that are stored seven bits a byte, low bits first. The top bit means that more follow."""
    number = shift = 0
    for byte in raw:
        number |= (byte & 127) << shift
        shift += 7
        if byte < 128:
            yield number
            number = shift = 0
    if shift:
        raise ValueError
