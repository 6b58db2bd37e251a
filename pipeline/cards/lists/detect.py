"""Tell the format of a list by its look, and hand it to its reader."""

import re

from pipeline.cards.entry import DeckList
from pipeline.cards.lists import gods_unchained, hearthstone, spreadsheet, yugioh
from pipeline.cards.lists.lines import Line, numbered_lines
from pipeline.cards.lists.text import read_text_list
from pipeline.errors import InputError
from pipeline.files.text import unfenced

_LINK = re.compile(r"https?://\S+", re.IGNORECASE)
_MOST_LINES = 3_000


def is_code(text: str) -> bool:
    """Whether one word is a deck code or a link, and so no file's name."""
    word = text.strip()
    return any(pattern.fullmatch(word) for pattern in (hearthstone.CODE, gods_unchained.CODE, yugioh.CODE, _LINK))


def read_list(text: str, place: str, game: str | None = None) -> DeckList:
    text = unfenced(text)
    lines = numbered_lines(text, place)
    filled = [line for line in lines if line.text]
    if not filled:
        raise InputError(f"{place}: is empty. Paste a deck list or a deck code into it.")
    if len(filled) > _MOST_LINES:
        raise InputError(f"{place}: is past the limit of {_MOST_LINES:,} lines. Check that it is one deck.")
    if any(hearthstone.CODE.fullmatch(line.text) or hearthstone.CARD.fullmatch(line.text) for line in filled):
        return hearthstone.read(filled)
    if any(gods_unchained.CODE.fullmatch(line.text) for line in filled):
        return gods_unchained.read(_only_line(filled))
    if any(yugioh.CODE.fullmatch(line.text) for line in filled):
        return yugioh.read_code(_only_line(filled))
    if yugioh.is_ydk(filled, game):
        return yugioh.read_ydk(filled)
    _refuse_other_formats(filled)
    return spreadsheet.read(text, place) or read_text_list(lines, game)


def _only_line(lines: list[Line]) -> Line:
    first, *others = (line for line in lines if not line.is_comment)
    if others:
        stray = others[0] if is_code(first.text) else first
        raise stray.fault("stands beside a deck code. Keep one code, and start any other line with #.")
    return first


def _refuse_other_formats(lines: list[Line]) -> None:
    if lines[0].text.startswith(("<?xml", "<Deck", "<!", "<html", "<cockatrice")):
        raise lines[0].fault("starts XML or HTML, which is not read. Export the deck as text.")
    for line in lines:
        if _LINK.fullmatch(line.text):
            raise line.fault("is a link, and decks are never fetched. Export the deck there as text, and give that.")
