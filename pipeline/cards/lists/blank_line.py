"""In a Magic list without headers a blank line starts the sideboard, unless it only groups the cards."""

import logging
from dataclasses import replace

from pipeline.cards.entry import Entry
from pipeline.cards.lists.lines import Line

log = logging.getLogger(__name__)

_DECK_SIZES = (60, 80, 98, 99, 100)
_SMALLEST_DECK = 40
_LARGEST_SIDEBOARD = 15


def split_sideboard(entries: list[Entry], breaks: dict[int, Line]) -> list[Entry]:
    """`breaks` holds the first line after each gap, by the position of its entry."""
    total = sum(entry.count for entry in entries)
    for position, line in breaks.items():
        before = sum(entry.count for entry in entries[:position])
        if _starts_sideboard(before, total - before, len(breaks) == 1, line):
            log.info(line.about(f"follows a blank line, so it starts the sideboard: {total - before} not drawn."))
            return [*entries[:position], *(replace(entry, zone="sideboard") for entry in entries[position:])]
    if breaks:
        place = next(iter(breaks.values())).place
        log.info(f'{place}: the blank lines only group the cards. If there is a sideboard, head it "Sideboard".')
    return entries


def _starts_sideboard(before: int, after: int, only_gap: bool, line: Line) -> bool:
    if before in _DECK_SIZES and after <= _LARGEST_SIDEBOARD + 2:  # the commanders may follow the sideboard
        return True
    if not only_gap or (after >= before and before < _SMALLEST_DECK):
        return False
    if before + after in (_SMALLEST_DECK, *_DECK_SIZES) or after > _LARGEST_SIDEBOARD:
        if before < _SMALLEST_DECK and after > _LARGEST_SIDEBOARD:
            return False
        raise line.fault(
            f"follows a blank line, which may start a sideboard ({before} cards, then {after}) or only group the "
            'cards. Write "Sideboard" above this line, or remove the blank line.'
        )
    return True
