"""Riftbound's lists. The legend, the chosen champion, the battlefields and the runes are never drawn."""

import re
from dataclasses import replace
from itertools import groupby

from pipeline.cards.entry import BATTLEFIELDS, CHAMPION, LEGEND, MAIN, RUNES, SIDEBOARD, DeckList, Doubt, Entry
from pipeline.cards.lists.lines import ListText
from pipeline.cards.lists.sideboard import blocks_of, moved, size_of
from pipeline.errors import listing
from pipeline.language.names import fold
from pipeline.notes import inform

GAME = "riftbound"

_DRAWN, _RUNES, _BATTLEFIELDS, _MOST_COPIES, _LARGEST_SIDEBOARD = 39, 12, 3, 3, 10
_WORDS = {LEGEND: "the legend", CHAMPION: "the chosen champion", BATTLEFIELDS: "the battlefields"}
_ID = r"[A-Z]{3}-R?[0-9]{2,3}[a-z*]?(?:[-/][0-9]{1,3})?"
_ID_MARK = re.compile(rf" ?[(\[]?\b{_ID}[)\]]?")
_KNOWN_SET = re.compile(r"\b(?:OGN|OGS|SFD|UNL|VEN)-[0-9]{3}")
_RUNE_NAME = r"(?:fury|calm|mind|body|chaos|order) rune"
_RUNE = re.compile(rf"^{_RUNE_NAME}(?! ?[a-z])|\bOGN-(?:007|042|089|126|166|214)|\b[A-Z]{{3}}-R0[1-6]", re.IGNORECASE)
_HEADINGS = [
    re.compile(rf"^[^\w\n]*{word}\b", re.I | re.M) for word in ("legend", "champion", "battlefields?", "runes?")
]
# Tabletop Simulator's importer takes one id for each copy, all on one line.
IDS = re.compile(rf"{_ID}(?:\s+{_ID}){{9,}}")


def told_by(source: ListText) -> str | None:
    """Return the game if the list has two kinds of rune, a rune and a heading, all the headings, or the game's ids."""
    runes = {name.lower() for name in re.findall(rf"(?i)\b{_RUNE_NAME}(?! ?[a-wyz])", source.text)}
    headings = sum(bool(heading.search(source.text)) for heading in _HEADINGS)
    by_runes = len(runes) + bool(headings) > 1
    is_told = (runes and by_runes) or headings == len(_HEADINGS) or len(_KNOWN_SET.findall(source.text)) >= 3
    return GAME if is_told else None


def read_ids(source: ListText) -> DeckList | None:
    if not IDS.fullmatch(text := " ".join(line.text for line in source.filled if not line.is_comment)):
        return None
    return DeckList(tuple(Entry(card, len(list(copies))) for card, copies in groupby(text.split())), GAME)


def settle(listed: DeckList, source: ListText) -> DeckList:
    """Take out of the deck what the list shows is never drawn, and record a doubt if that may not be all."""
    entries = [replace(entry, aliases=_aliases(entry.name)) for entry in listed.entries]
    _check_headed(entries, source)
    runes = [n for n, entry in enumerate(entries) if entry.zone == MAIN and _RUNE.search(entry.name)]
    entries = moved(entries, runes, RUNES)
    if not size_of(entries, LEGEND) and not size_of(entries, CHAMPION):
        entries = _by_layout(entries, runes, source.place)
    entries = _one_champion(entries, source)
    # A list with runes is a whole one, so each pile that it does not mark may stand in the deck.
    needed = (LEGEND, CHAMPION, BATTLEFIELDS) if size_of(entries, RUNES) else (CHAMPION,)
    missing = [_WORDS[zone] for zone in needed if not size_of(entries, zone)]
    if size_of(entries) > _DRAWN + 1 and missing == [_WORDS[CHAMPION]]:
        missing = [word for zone, word in _WORDS.items() if not size_of(entries, zone)]
    error = source.fault(
        f"does not tell which cards are {listing(missing)}, which Riftbound never draws.",
        'Head its parts "Legend:", "Champion:", "MainDeck:", "Battlefields:" and "Runes:".',
    )
    return replace(listed, entries=tuple(entries), doubt=Doubt(_DRAWN, error) if missing else None)


def _aliases(name: str) -> tuple[str, ...]:
    """Return what a rule may call a card: its name without the id, its id, or its champion's name."""
    plain = _ID_MARK.sub("", name).strip()
    return tuple(filter(None, [plain, *re.findall(rf"\b{_ID}", name), _champion_of(name)]))


def _champion_of(name: str) -> str:
    """Return "orla" for "Orla, Unbowed" and "Orla - Unbowed", and nothing for a name with no title."""
    champion, *title = re.split(r", | [-–—] ", fold(_ID_MARK.sub("", name)), maxsplit=1)
    return champion if title else ""


def _check_headed(entries: list[Entry], source: ListText) -> None:
    for zone, most in ((RUNES, _RUNES), (BATTLEFIELDS, _BATTLEFIELDS)):
        if (size := size_of(entries, zone)) > most and size_of(entries) < _DRAWN:
            cause = f'has {size} cards under "{zone}", and {most} is the most.'
            raise source.fault(cause, 'Write "MainDeck:" above the first card of the deck.')


def _by_layout(entries: list[Entry], runes: list[int], place: str) -> list[Entry]:
    """Read a list that has the legend and the champion first, and the battlefields and the runes each together."""
    blocks = blocks_of(entries)
    drawn = [n for block in blocks for n in block]
    if len(drawn) < 3 or entries[drawn[0]].count != 1 or (runes and runes[-1] - runes[0] >= len(runes)):
        return entries
    legend, champion, *rest = drawn
    names = [_champion_of(entries[n].name) for n in (legend, champion)]
    apart = blocks[:2] == [[legend], [champion]] or blocks[0] == [legend, champion]
    only_ids = all(re.fullmatch(_ID, entries[n].name) for n in drawn)
    has_champion = apart or (only_ids and entries[champion].count == 1) or (bool(names[0]) and names[0] == names[1])
    if not has_champion and blocks[0] != [legend]:
        return entries
    rest, due = (rest, _DRAWN + 1 - entries[champion].count) if has_champion else (drawn[1:], _DRAWN + 1)
    parts = _deck_fields_and_side(entries, rest, blocks, runes, due)
    if parts is None:
        return entries
    zones = {LEGEND: [legend], CHAMPION: [champion] * has_champion, BATTLEFIELDS: parts[0], SIDEBOARD: parts[1]}
    for zone, positions in zones.items():
        entries = moved(entries, positions, zone)
    said = (f"{zone}: {listing(entries[n].name for n in positions)}" for zone, positions in zones.items() if positions)
    inform(f"{place}: read by their places in the list, and not drawn: {'; '.join(said)}.")
    return entries


def _deck_fields_and_side(
    entries: list[Entry], rest: list[int], blocks: list[list[int]], runes: list[int], due: int
) -> tuple[list[int], list[int]] | None:
    """Return the battlefields and the sideboard, if only one choice of them leaves the `due` cards to draw."""

    def size(positions: list[int]) -> int:
        return sum(entries[n].count for n in positions)

    def are_fields(positions: list[int]) -> bool:
        return len(positions) == size(positions) == _BATTLEFIELDS

    after = [n for n in rest if runes and n > runes[-1]]
    before = [n for n in rest if n not in after]
    if size_of(entries, BATTLEFIELDS):
        choices: list[list[int]] = [[]]
    elif not (choices := [block for block in blocks if are_fields(block) and block[0] in rest]):
        if not runes:
            return ([], []) if size(rest) == due and len(blocks) > 1 else None
        # With no blank lines they stand at one end of the cards, and no three singles elsewhere could be them.
        cards = before or after
        runs = [list(run) for single, run in groupby(cards, lambda n: entries[n].count == 1) if single]
        runs = [run for run in runs if len(run) >= _BATTLEFIELDS]
        ends = [end for end in (cards[:_BATTLEFIELDS], cards[-_BATTLEFIELDS:]) if are_fields(end) and len(runs) == 1]
        choices = [*ends, *([after[:_BATTLEFIELDS]] if before and are_fields(after[:_BATTLEFIELDS]) else [])]
    found = []
    for fields in choices:
        side = [n for n in after if n not in fields] if size(before) >= due else []
        if size(rest) - size(fields) - size(side) == due and size(side) <= _LARGEST_SIDEBOARD:
            found.append((fields, side))
    return found[0] if len(found) == 1 else None


def _one_champion(entries: list[Entry], source: ListText) -> list[Entry]:
    """Leave exactly one copy of one card as the chosen champion, if the list tells which. The others are drawn."""
    headed = [n for n, entry in enumerate(entries) if entry.zone == CHAMPION]
    if len(headed) == 1:
        entries = _without_repeat(entries, entries[headed[0]], source)
        candidates = headed
    else:
        entries = moved(entries, headed, MAIN)
        legends = {_champion_of(entry.name) for entry in entries if entry.zone == LEGEND} - {""}
        candidates = [
            n for n, e in enumerate(entries) if e.zone == MAIN and e.count and _champion_of(e.name) in legends
        ]
        if size_of(entries) <= _DRAWN or len({entries[n].aliases[0] for n in candidates}) != 1:
            return entries
        name = entries[candidates[0]].name
        inform(f'{source.place}: one "{name}" is the chosen champion, as no other card has the legend\'s name.')
    chosen = entries[position := candidates[0]]
    others = [replace(chosen, count=chosen.count - 1, zone=MAIN)] * (chosen.count > 1)
    return [*entries[:position], replace(chosen, count=1, zone=CHAMPION), *others, *entries[position + 1 :]]


def _without_repeat(entries: list[Entry], champion: Entry, source: ListText) -> list[Entry]:
    """Take the chosen champion off the main deck, where a list names it and also counts it among the 40."""
    same = [n for n, e in enumerate(entries) if e.zone == MAIN and e.count and fold(e.name) == fold(champion.name)]
    if size_of(entries) != _DRAWN + 1 or champion.count != 1 or not same:
        return entries
    if sum(entries[n].count for n in same) < _MOST_COPIES:
        raise source.fault(
            f'has 40 cards in the main deck, so the chosen "{champion.name}" may be listed twice.',
            'If it is, take one copy off the main deck; if not, put all its copies under "Champion:".',
        )
    inform(f'{source.place}: the main deck repeats the chosen "{champion.name}", so one copy there is not drawn.')
    return [replace(entry, count=entry.count - (n == same[0])) for n, entry in enumerate(entries)]
