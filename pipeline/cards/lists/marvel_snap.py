"""Marvel Snap's clipboard text, and the deck code inside it."""

import base64
import json
import re

from pipeline.cards.entry import DeckList, Entry
from pipeline.cards.lists.lines import ListText
from pipeline.language.cost import Cost
from pipeline.notes import inform

GAME = "marvel_snap"

_SIZE = 12
_CARD = re.compile(r"(?:#\s*)?\((?P<cost>[0-9]{1,2})\)\s+(?P<name>.+)")
_BASE64 = re.compile(r"[A-Za-z0-9+/]{16,}={0,2}")
_SHORT_NAMES = re.compile(r"\w+(?:,\w+){2,}", re.ASCII)


def is_code(word: str) -> bool:
    return bool(_decode(word))


def read(source: ListText) -> DeckList | None:
    cards = [card for line in source.filled if (card := _CARD.fullmatch(line.text))]
    others = [line for line in source.filled if not line.is_comment and not _CARD.fullmatch(line.text)]
    code = next((line for line in others if _decode(line.text)), None)
    if code is None:
        # The lines say all that is needed, so a code that cannot be read does no harm beside them.
        only_cards = len(others) <= 1 and all(_BASE64.fullmatch(line.text) for line in others)
        if not (cards and only_cards and (source.game == GAME or len(cards) == _SIZE)):
            return None
    else:
        for line in (line for line in others if line != code):
            raise line.fault("is no part of a Marvel Snap export.", "Keep one deck, and start other lines with #.")
        ids = _decode(code.text)
        if not cards:
            inform(f"{source.place}: a code has only ids, such as {ids[0]}. For names and costs, give the whole text.")
            return DeckList(tuple(Entry(card, 1, aliases=_spellings(card)) for card in ids), GAME)
        if len(ids) != len(cards):
            raise code.fault(
                f"holds other cards than the lines above it ({len(ids)} against {len(cards)}).",
                "Remove the code to use the lines, or give the code alone.",
            )
    named = (Entry(card["name"], 1, facts={"cost": Cost(int(card["cost"])), "provides": None}) for card in cards)
    return DeckList(tuple(named), GAME)


def _decode(word: str) -> list[str]:
    """Return the ids in a deck code, or none for other text.

    A code is base64 of JSON with each card's id, or of shortened ids joined by commas.
    """
    if not _BASE64.fullmatch(word):
        return []
    try:
        text = base64.b64decode(word.rstrip("=") + "==").decode()
        if _SHORT_NAMES.fullmatch(text):
            return text.split(",")
        ids = [card["CardDefId"] for card in json.loads(text)["Cards"]]
        return ids if all(re.fullmatch(r"\w{1,100}", card) for card in ids) else []
    except (ValueError, KeyError, TypeError, RecursionError):
        return []


def _spellings(card_id: str) -> tuple[str, ...]:
    """Return the other spellings of an id, so that AntMan also answers to "Ant Man" and "Ant-Man"."""
    return tuple(re.sub(r"(?<=[a-z])(?=[A-Z0-9])", joint, card_id) for joint in " -")
