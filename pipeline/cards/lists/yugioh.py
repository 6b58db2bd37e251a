"""Yu-Gi-Oh .ydk files and ydke:// links. Both give passcodes, one for each copy, and no names."""

import base64
import re
import struct
from urllib.parse import unquote

from pipeline.cards.entry import MAIN, SIDEBOARD, DeckList, Entry
from pipeline.cards.lists.lines import ListLine, ListText, leading_count
from pipeline.notes import inform

# Alone, after a deck's name, or inside a site's address.
CODE = re.compile(r".{0,200}?ydke(?:://|%3A%2F%2F|%3A//|=(?!ydke))(?P<parts>.*)", re.IGNORECASE)
# The three parts with no "ydke", alone or as a value in an address, as tools that fill Master Duel's decks write them.
_PART, _END = r"(?:[\w+/-]|%2[BF])", r"(?:=|%3D){0,2}(?:!|%21)"
BARE_CODE = re.compile(
    rf"(?:https?://\S{{1,300}}?[=#?])?(?P<parts>{_PART}{{16,}}{_END}{_PART}*{_END}{_PART}*(?:{_END}.*|=*))",
    re.IGNORECASE | re.ASCII,
)
HEADINGS = {MAIN: "#main", "extra": "#extra", SIDEBOARD: "!side"}

_ZONES = {f"{mark}{heading[1:]}": zone for zone, heading in HEADINGS.items() for mark in "#!"}
_PASSCODE = re.compile(r"([0-9]{1,10})(?:\s*(?:#|--|//).*)?")


def read_ydk(source: ListText) -> DeckList | None:
    cards = [line for line in source.filled if not line.is_comment and _heading(line) not in _ZONES]
    passcodes = [found[1] for line in cards if (found := _PASSCODE.fullmatch(line.text))]
    headed = any(_heading(line) == HEADINGS[MAIN] for line in source.filled)
    if 2 * len(passcodes) <= len(cards) or not (headed or source.game == "yugioh" or max(map(len, passcodes)) >= 8):
        return None
    zone = MAIN
    entries: list[Entry] = []
    for line in source.filled:
        if _heading(line) in _ZONES:
            zone = _ZONES[_heading(line)]
            if zone == MAIN and any(entry.zone == MAIN for entry in entries):
                raise line.fault("starts a second deck.", "Keep one deck in the file.")
        elif passcode := _PASSCODE.fullmatch(line.text):
            entries.append(_entry(int(passcode[1]), zone))
        elif not line.is_comment:
            raise line.fault("is no passcode, nor #main, #extra or !side.", "Mend it, or start it with #.")
    return DeckList(tuple(entries), "yugioh")


def read_link(source: ListText) -> DeckList | None:
    # Base64 may start with //, as a comment does.
    lines = [line for line in source.filled if not line.is_comment or BARE_CODE.fullmatch(line.text)]
    links = [(line, found) for line in lines if (found := CODE.fullmatch(line.text) or BARE_CODE.fullmatch(line.text))]
    if not links:
        return None
    link, found = links[0]
    for line in (line for line in lines if line != link):
        if line != lines[0] or leading_count(line.text):
            raise line.fault("stands beside a deck code.", "Keep one code, and start any other line with #.")
        inform(line.about("is read as the title."))
    try:
        return DeckList(_decode(found["parts"]), "yugioh")
    except (ValueError, struct.error):
        raise link.fault("is not a whole link of the form ydke://MAIN!EXTRA!SIDE!.", "Copy it again.") from None


def _decode(text: str) -> tuple[Entry, ...]:
    """Decode the three parts of a link.

    What follows the third ! is the deck's name. In an address, a + may have become a space or a dash.
    """
    if "ydke:" in (text := unquote(text)).lower():
        raise ValueError
    parts = [part.translate(str.maketrans(" -_", "++/", "=")) for part in text.split("!")[:3]]
    return tuple(
        _entry(passcode, zone)
        for zone, part in zip(HEADINGS, parts, strict=True)
        for (passcode,) in struct.iter_unpack("<I", base64.b64decode(part + "=" * (-len(part) % 4), validate=True))
    )


def _heading(line: ListLine) -> str:
    return "".join(line.text.lower().split())


def _entry(passcode: int, zone: str) -> Entry:
    return Entry(str(passcode), 1, zone, id=str(passcode), printed=str(passcode))
