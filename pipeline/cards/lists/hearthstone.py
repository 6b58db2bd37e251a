"""Hearthstone's clipboard export, and the deck code inside it."""

import re
from collections import Counter
from collections.abc import Mapping
from urllib.parse import unquote

from pipeline.cards.deck import Origin
from pipeline.cards.entry import MAIN, SIDEBOARD, DeckList, Entry
from pipeline.cards.lists.lines import ListLine, ListText
from pipeline.language.cost import Cost

CODE = re.compile(r"AAE[A-Za-z0-9+/]{5,}={0,2}")
_LINK = re.compile(rf"https?://\S*?[=/#]({CODE.pattern})(?:[&?#]\S*)?")
# Some sites put a coloured square before the count.
_CARD = re.compile(
    r"#(?P<indent>\s*)(?:[^\w\s#]+\s*)?(?P<count>[0-9]{1,9})[xX]\s+\((?P<cost>[0-9]{1,3})\)\s+(?P<name>.+)"
)


def read(source: ListText) -> DeckList | None:
    lines = [_out_of_link(line) for line in source.filled]
    codes = [line for line in lines if CODE.fullmatch(line.text)]
    named = _named_cards(lines)
    if not codes and not named:
        return None
    for line in lines:
        if not line.is_comment and line not in codes[:1]:
            raise line.fault("is no part of a Hearthstone export.", "Keep one deck, and start other lines with #.")
    title = next((line.text[4:] for line in lines if line.text.startswith("### ")), "")
    origin = Origin(title, codes[0].text if codes else "", _owners(named))
    if not codes:
        return DeckList(named, "hearthstone", origin=origin)
    coded = _decode(codes[0])
    if not named:
        return DeckList(coded, "hearthstone", origin=origin)
    if _copies(named) != _copies(coded):
        raise codes[0].fault(
            f"holds other cards than the lines above it ({_size(coded)} against {_size(named)} in the deck).",
            "Remove the code to use the lines, or give the code alone.",
        )
    return DeckList(named, "hearthstone", ids=tuple(entry.name for entry in coded), origin=origin)


def changed_code(code: str, changes: Mapping[int, int]) -> str | None:
    """Return the code with more or fewer copies of these ids, or None if it lacks the copies to take away.

    The hero and the format stay, and so does the sideboard of each card that stays.
    """
    from hearthstone.deckstrings import parse_deckstring, write_deckstring

    listed, heroes, game_format, sideboards = parse_deckstring(_padded(code))
    cards = Counter(dict(listed))
    cards.update(changes)
    if min(cards.values(), default=0) < 0 or len(heroes) != 1:
        return None
    kept = [(card, count, owner) for card, count, owner in sideboards if cards[owner]]
    return str(write_deckstring(list((+cards).items()), heroes, game_format, kept))


def code_cards(code: str) -> tuple[Entry, ...]:
    """Return the cards of a code that has been read before, named by their ids."""
    return _decode(ListLine(code, "", 1))


def _out_of_link(line: ListLine) -> ListLine:
    found = _LINK.fullmatch(unquote(line.text))
    return ListLine(found[1], line.place, line.number) if found else line


def _owners(named: tuple[Entry, ...]) -> tuple[tuple[str, str], ...]:
    """Return each sideboard card with its owner, which is the last card of the deck above it."""
    owner, owners = "", []
    for entry in named:
        if entry.zone == MAIN:
            owner = entry.name
        else:
            owners.append((entry.name, owner))
    return tuple(owners)


def _padded(code: str) -> str:
    code = code.rstrip("=")
    return code + "=" * (-len(code) % 4)


def _named_cards(lines: list[ListLine]) -> tuple[Entry, ...]:
    cards = [card for line in lines if (card := _CARD.fullmatch(line.text))]
    margin = min((len(card["indent"]) for card in cards), default=0)
    return tuple(
        Entry(
            card["name"],
            int(card["count"]),
            SIDEBOARD if len(card["indent"]) >= margin + 2 else MAIN,
            facts={"cost": Cost(int(card["cost"])), "provides": None},
        )
        for card in cards
    )


def _decode(line: ListLine) -> tuple[Entry, ...]:
    from hearthstone.deckstrings import parse_deckstring

    try:
        cards, _, _, sideboard = parse_deckstring(_padded(line.text))
    except (ValueError, TypeError, EOFError):
        raise line.fault("is a Hearthstone deck code that is cut short or damaged.", "Copy it again.") from None
    return (
        *(Entry(str(card), count, id=str(card)) for card, count in cards),
        *(Entry(str(card), count, SIDEBOARD, id=str(card)) for card, count, _ in sideboard),
    )


def _copies(entries: tuple[Entry, ...]) -> Counter[int]:
    return Counter(entry.count for entry in entries if entry.zone == MAIN)


def _size(entries: tuple[Entry, ...]) -> int:
    return sum(entry.count for entry in entries if entry.zone == MAIN)
