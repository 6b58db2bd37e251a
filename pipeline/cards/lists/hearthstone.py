"""Hearthstone's clipboard export, and the deck code inside it."""

import re
from collections import Counter

from pipeline.cards.cost import Cost
from pipeline.cards.entry import MAIN, DeckList, Entry
from pipeline.cards.lists.lines import Line, ListText

CODE = re.compile(r"AAE[A-Za-z0-9+/]{5,}={0,2}")
# Some sites put a coloured square before the count.
_CARD = re.compile(
    r"#(?P<indent>\s*)(?:[^\w\s#]+\s*)?(?P<count>[0-9]{1,9})[xX]\s+\((?P<cost>[0-9]{1,3})\)\s+(?P<name>.+)"
)


def read(source: ListText) -> DeckList | None:
    lines = source.filled
    codes = [line for line in lines if CODE.fullmatch(line.text)]
    named = _named_cards(lines)
    if not codes and not named:
        return None
    for line in lines:
        if not line.is_comment and line not in codes[:1]:
            raise line.fault("is no part of a Hearthstone export.", "Keep one deck, and start other lines with #.")
    if not codes:
        return DeckList(named, "hearthstone")
    coded = _decode(codes[0])
    if not named:
        return DeckList(coded, "hearthstone")
    if _copies(named) != _copies(coded):
        raise codes[0].fault(
            f"holds other cards than the lines above it ({_size(coded)} against {_size(named)} in the deck).",
            "Remove the code to use the lines, or give the code alone.",
        )
    return DeckList(named, "hearthstone", ids=tuple(entry.name for entry in coded))


def _named_cards(lines: list[Line]) -> tuple[Entry, ...]:
    cards = [card for line in lines if (card := _CARD.fullmatch(line.text))]
    margin = min((len(card["indent"]) for card in cards), default=0)
    return tuple(
        Entry(
            card["name"],
            int(card["count"]),
            "sideboard" if len(card["indent"]) >= margin + 2 else MAIN,
            facts={"cost": Cost(int(card["cost"])), "provides": None},
        )
        for card in cards
    )


def _decode(line: Line) -> tuple[Entry, ...]:
    from hearthstone.deckstrings import parse_deckstring

    code = line.text.rstrip("=")
    try:
        cards, _, _, sideboard = parse_deckstring(code + "=" * (-len(code) % 4))
    except (ValueError, TypeError, EOFError):
        raise line.fault("is a Hearthstone deck code that is cut short or damaged.", "Copy it again.") from None
    return (
        *(Entry(str(card), count, id=str(card)) for card, count in cards),
        *(Entry(str(card), count, "sideboard", id=str(card)) for card, count, _ in sideboard),
    )


def _copies(entries: tuple[Entry, ...]) -> Counter[int]:
    return Counter(entry.count for entry in entries if entry.zone == MAIN)


def _size(entries: tuple[Entry, ...]) -> int:
    return sum(entry.count for entry in entries if entry.zone == MAIN)
