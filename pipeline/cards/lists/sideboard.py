"""Cards outside the deck that a list does not mark: a sideboard, a commander, a companion or a leader."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from pipeline.cards.deck import COMMANDER, LEADER
from pipeline.cards.entry import COMPANION, MAIN, SIDEBOARD, Entry
from pipeline.cards.lists.lines import ListLine
from pipeline.errors import listing
from pipeline.language.names import fold
from pipeline.notes import inform, warn

WITH_COMMANDER = 100
_WITH_LEADER = 51
_DECK_SIZES = (60, 80, 98, 99, 100)
_SMALLEST_DECK = 40
_LARGEST_SIDEBOARD = 15


def size_of(entries: Sequence[Entry], zone: str = MAIN) -> int:
    return sum(entry.count for entry in entries if entry.zone == zone)


def moved(entries: Sequence[Entry], positions: Sequence[int], zone: str) -> list[Entry]:
    return [replace(entry, zone=zone) if n in positions else entry for n, entry in enumerate(entries)]


def blocks_of(entries: Sequence[Entry]) -> list[list[int]]:
    """Return the positions of the cards that are drawn, in the groups that blank lines part."""
    blocks: list[list[int]] = [[]]
    for position, entry in enumerate(entries):
        if entry.after_gap:
            blocks.append([])
        if entry.zone == MAIN and entry.count:
            blocks[-1].append(position)
    return [block for block in blocks if block]


def commander_by_blank_line(entries: list[Entry], breaks: dict[int, ListLine], place: str) -> list[Entry]:
    """Take one or two cards that stand alone above or below the rest of a hundred for commanders.

    `breaks` has the line after each gap, by entry.
    """
    if not breaks or size_of(entries, COMMANDER):
        return entries
    ends = [range(min(breaks)), range(max(breaks), len(entries))]
    found = [end for end in ends if _completes_a_hundred(entries, end)]
    if not found and any(_completes_a_hundred(entries[:gap], ends[0]) for gap in breaks):
        found = ends[:1]  # and a sideboard follows
    if len(found) == 2:
        raise breaks[max(breaks)].fault(
            "may be the commander, and so may the first card.", 'Write "Commander" above the one that is.'
        )
    # A deck that is still being built is a few cards off.
    if not found and list(breaks) == [1] and _are_singles(entries[:1], MAIN) and 90 <= size_of(entries) <= 110:
        found = ends[:1]
    return _commanders(entries, found[0], place, "a blank line parts it from the deck") if found else entries


def _completes_a_hundred(entries: list[Entry], end: range) -> bool:
    cards = [entries[n] for n in end]
    if any(card.labels for card in cards):
        return False
    if _are_singles(cards, MAIN):
        return size_of(entries) == WITH_COMMANDER
    return _are_singles(cards, SIDEBOARD) and size_of(entries) + len(cards) == WITH_COMMANDER


def sort_key(name: str) -> str:
    return re.sub(r"[^a-z]", "", fold(name))


def commander_by_order(entries: list[Entry], place: str) -> list[Entry]:
    """Take the first cards for commanders where the rest runs from A to Z, as Moxfield writes a list."""
    keys = [sort_key(entry.name) for entry in entries if entry.zone == MAIN]
    if size_of(entries) != WITH_COMMANDER or size_of(entries, COMMANDER) or len(keys) < 30:
        return entries
    falls = [n for n, (key, following) in enumerate(pairwise(keys), start=1) if key > following]
    count = max((n for n in falls if n <= 2), default=0)
    # Sites differ on where a space or an accent sorts, so a few later names may be out of order.
    if not count or len(falls) > len(keys) / 15 or not _are_singles(entries[:count], MAIN):
        return entries
    if min(keys[:count]) < keys[count + 1]:
        return entries
    return _commanders(entries, range(count), place, "it stands above a deck in alphabetical order")


def commander_in_sideboard(entries: list[Entry], place: str) -> list[Entry]:
    """Take a lone sideboard card for the commander, since MTGO, XMage and Cockatrice have no other place for it."""
    side = [n for n, entry in enumerate(entries) if entry.zone == SIDEBOARD]
    singles = _are_singles([entries[n] for n in side], SIDEBOARD)
    if singles and size_of(entries) + len(side) == WITH_COMMANDER and not size_of(entries, COMMANDER):
        return _commanders(entries, side, place, "it is alone in the sideboard of a 100-card list")
    return entries


def _are_singles(cards: Sequence[Entry], zone: str) -> bool:
    return len(cards) in (1, 2) and all(card.count == 1 and card.zone == zone for card in cards)


def _commanders(entries: list[Entry], positions: Sequence[int], place: str, reason: str) -> list[Entry]:
    names = listing(f'"{entries[n].name}"' for n in positions)
    inform(f"{place}: read as the commander, since {reason}: {names}.")
    return moved(entries, positions, COMMANDER)


def sideboard_by_blank_line(entries: list[Entry], breaks: dict[int, ListLine], *, strict: bool) -> list[Entry]:
    """Start the sideboard at a blank line of a Magic list without headings, unless the line only groups the cards.

    With `strict`, which is for a list that is surely of this kind, a doubt is an error and not a warning.
    """
    if size_of(entries, COMMANDER) and size_of(entries) + size_of(entries, COMMANDER) == WITH_COMMANDER:
        return entries
    for position, line in breaks.items():
        before, after = size_of(entries[:position]), size_of(entries[position:])
        starts = _starts_sideboard(before, after, len(breaks) == 1) if after else False
        if starts and (strict or before in _DECK_SIZES):
            inform(line.about(f"follows a blank line, so it starts the sideboard: {after} not drawn."))
            rest = [n for n in range(position, len(entries)) if entries[n].zone == MAIN]
            return moved(entries, rest, SIDEBOARD)
        if starts is not False:
            cause = f"follows a blank line, which may start a sideboard ({before} cards, then {after})."
            if strict:
                raise line.fault(cause, 'Write "Sideboard" above this line, or remove the blank line.')
            warn(line.about(f'{cause} All are drawn; if that is wrong, write "Sideboard" above this line.'))
    if breaks and strict:
        place = next(iter(breaks.values())).place
        inform(f'{place}: the blank lines only group the cards. If there is a sideboard, head it "Sideboard".')
    return entries


def _starts_sideboard(before: int, after: int, only_gap: bool) -> bool | None:
    """Return whether a blank line starts the sideboard, or None where it could be either."""
    if before in _DECK_SIZES and after <= _LARGEST_SIDEBOARD + 2:  # the commanders may follow the sideboard
        return True
    if not only_gap or (before < _SMALLEST_DECK and (after >= before or after > _LARGEST_SIDEBOARD)):
        return False
    return None if before + after in (_SMALLEST_DECK, *_DECK_SIZES) or after > _LARGEST_SIDEBOARD else True


def companion_once(entries: list[Entry]) -> list[Entry]:
    """Drop the copy of the companion that Arena repeats in the sideboard."""
    entries = list(entries)
    for companion in [entry for entry in entries if entry.zone == COMPANION]:
        for position, entry in enumerate(entries):
            if entry.zone == SIDEBOARD and entry.count and fold(entry.name) == fold(companion.name):
                entries[position] = replace(entry, count=entry.count - 1)
                break
    return [entry for entry in entries if entry.count or entry.zone == MAIN]


def possible_leaders(entries: list[Entry]) -> list[int]:
    """Return the positions where the 51st card of One Piece may be. The simulator writes it first, some sites last."""
    drawn = [n for n, entry in enumerate(entries) if entry.zone == MAIN]
    if size_of(entries) != _WITH_LEADER or size_of(entries, LEADER):
        return []
    ids = [entries[n].id or entries[n].name for n in drawn]
    singles = [n for n, card_id in zip(drawn, ids, strict=True) if entries[n].count == ids.count(card_id) == 1]
    return [n for n in singles if len(singles) == 1 or n in (drawn[0], drawn[-1])]
