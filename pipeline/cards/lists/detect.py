"""The list formats, and what holds for a list of any of them."""

import re
from collections.abc import Callable
from dataclasses import replace

from pipeline.cards.deck import COMMANDER, LEADER
from pipeline.cards.entry import DeckList
from pipeline.cards.lists import (
    digimon,
    exact,
    gods_unchained,
    gundam,
    hearthstone,
    json_decks,
    marvel_snap,
    riftbound,
    spreadsheet,
    text,
    xml_decks,
    yugioh,
)
from pipeline.cards.lists.lines import ListText
from pipeline.cards.lists.printings import join_faces, join_versions
from pipeline.cards.lists.sideboard import (
    WITH_COMMANDER,
    commander_in_sideboard,
    companion_once,
    moved,
    possible_leaders,
    size_of,
)
from pipeline.cards.lists.tokens import without_marked_tokens
from pipeline.errors import InputError
from pipeline.files.text import unfenced
from pipeline.notes import inform

# Each gives None for a text that is not in its format. The first to answer wins, and the last takes anything.
_READERS: tuple[Callable[[ListText], DeckList | None], ...] = (
    xml_decks.read,
    json_decks.read,
    hearthstone.read,
    marvel_snap.read,
    riftbound.read_ids,
    gods_unchained.read,
    yugioh.read_link,
    yugioh.read_ydk,
    text.read_forge,
    spreadsheet.read,
    text.read,
)
_LINK = re.compile(r"https?://\S+", re.IGNORECASE)
_CODES = (hearthstone.CODE, gods_unchained.CODE, yugioh.CODE, yugioh.BARE_CODE, riftbound.IDS, _LINK)
# Lists of these games hold cards that are never drawn, often with no heading above them.
_SETTLERS: dict[str, Callable[[DeckList, ListText], DeckList]] = {
    "digimon": digimon.settle,
    "gundam": gundam.settle,
    "riftbound": riftbound.settle,
}


def is_code(word: str) -> bool:
    """Return whether one line is a deck code or a link, and so no file's name."""
    return any(pattern.fullmatch(word.strip()) for pattern in _CODES) or marvel_snap.is_code(word.strip())


def read_list(content: str, place: str, game: str | None = None) -> DeckList:
    """Read a list of any format.

    `game` settles what the format leaves open: None is not known, and "" is a game with no ways of its own.
    The result names a game only where the list itself tells it.
    """
    source = ListText(unfenced(content), place, game)
    try:
        if not source.text.strip():
            raise source.fault("is empty.", "Paste a deck list or a deck code into it.")
        if not game and (told := riftbound.told_by(source) or digimon.told_by(source)):
            source = replace(source, game=told)
        listed = next(listed for read in _READERS if (listed := read(source)))
        if exact.is_exact(source.text):
            return listed
        if source.game != game and not listed.game:
            listed = replace(listed, game=source.game)
        return _finished(listed, source)
    except InputError as error:
        raise error.within(field="deck") from None


def _finished(listed: DeckList, source: ListText) -> DeckList:
    game = listed.game or source.game
    entries = companion_once(without_marked_tokens(listed.entries))
    if listed.game == "magic":
        entries = join_versions(entries)
    if game in ("magic", None):
        entries = commander_in_sideboard(join_faces(entries, game), source.place)
        if size_of(entries, COMMANDER) and size_of(entries) + size_of(entries, COMMANDER) == WITH_COMMANDER:
            listed = replace(listed, game="magic")
    if game == "one_piece" and (leaders := possible_leaders(entries)):
        entries, listed = moved(entries, leaders[:1], LEADER), replace(listed, guessed_leader=len(leaders) > 1)
        if len(leaders) == 1:
            inform(f'{source.place}: "{entries[leaders[0]].name}" is read as the leader, which is not drawn.')
    listed = replace(listed, entries=tuple(entries))
    settle = _SETTLERS.get(game or "") or _SETTLERS.get(source.game or "")
    return settle(listed, source) if settle else listed
