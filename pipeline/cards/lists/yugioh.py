"""Yu-Gi-Oh .ydk files and ydke:// links. Both give passcodes, one for each copy, and no names."""

import base64
import re
import struct

from pipeline.cards.entry import MAIN, DeckList, Entry
from pipeline.cards.lists.lines import Line

CODE = re.compile(r"ydke://\S*", re.IGNORECASE)

_ZONES = {"#main": MAIN, "#extra": "extra", "!side": "sideboard", "#side": "sideboard"}
_PASSCODE = re.compile(r"([0-9]{1,10})(?:\s*(?:#|--).*)?")


def is_ydk(lines: list[Line], game: str | None) -> bool:
    cards = [line for line in lines if not line.is_comment and _header(line) not in _ZONES]
    passcodes = sum(bool(_PASSCODE.fullmatch(line.text)) for line in cards)
    return 2 * passcodes > len(cards) and (game == "yugioh" or any(_header(line) == "#main" for line in lines))


def read_ydk(lines: list[Line]) -> DeckList:
    zone = MAIN
    entries = []
    for line in lines:
        if _header(line) in _ZONES:
            zone = _ZONES[_header(line)]
        elif passcode := _PASSCODE.fullmatch(line.text):
            entries.append(_entry(int(passcode[1]), zone))
        elif not line.is_comment:
            raise line.fault("is no passcode, nor #main, #extra or !side. Mend it, or start it with #.")
    return DeckList(tuple(entries), "yugioh")


def read_code(line: Line) -> DeckList:
    try:
        *parts, rest = line.text[len("ydke://") :].split("!")
        if rest:
            raise ValueError
        entries = tuple(
            _entry(passcode, zone)
            for zone, part in zip((MAIN, "extra", "sideboard"), parts, strict=True)
            for (passcode,) in struct.iter_unpack("<I", base64.b64decode(part, validate=True))
        )
    except (ValueError, struct.error):
        raise line.fault("is not a whole link of the form ydke://MAIN!EXTRA!SIDE!. Copy it again.") from None
    return DeckList(entries, "yugioh")


def _header(line: Line) -> str:
    return "".join(line.text.lower().split())


def _entry(passcode: int, zone: str) -> Entry:
    return Entry(str(passcode), 1, zone, id=str(passcode))
