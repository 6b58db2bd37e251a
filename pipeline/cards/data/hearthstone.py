"""HearthstoneJSON's card objects."""

import re
from typing import Any

from pipeline.cards.data.database import Database
from pipeline.cards.data.hearthstone_tokens import TOKENS, with_tokens
from pipeline.cards.data.named_minions import named_details, with_named_minions
from pipeline.cards.data.record import Face, Listing, Record, joined
from pipeline.language.names import fold

QUEST = "quest"

ZILLIAX = 102983  # it costs what its modules do, and the data says 0
TRIBES = (
    *("beast", "demon", "draenei", "dragon", "elemental", "mech"),
    *("murloc", "naga", "pirate", "quilboar", "totem", "undead"),
)
_PRINTED = {"MECHANICAL": ("mech",), "ALL": TRIBES}  # where the data's word is not the card's
# The data names no StarCraft faction, but numbers each one's cards together. SC_013 belongs to none.
_FACTIONS = {"SC_013": "", "SC_0": "zerg", "SC_4": "terran", "SC_7": "protoss"}
_MARKUP = re.compile(r"</?\w+>|\[x\]|[$#](?=[0-9])")


def read_card(card: dict[str, Any]) -> Listing | None:
    if "name" not in card or card.get("type") in (None, "ENCHANTMENT"):
        return None
    text = " ".join(_MARKUP.sub("", card.get("text", "")).split())
    mechanics = card.get("mechanics", [])
    tags = {fold(card["type"])} | {fold(word) for word in mechanics} & {QUEST, "secret"}
    if text.startswith("Questline:"):  # they carry no mechanic
        tags.add(QUEST)
    cost = None if card["dbfId"] == ZILLIAX else str(int(card.get("cost", 0)))
    types = " ".join(filter(None, [card["type"], *card.get("races", [card.get("race")]), card.get("spellSchool")]))
    faces = (Face(card["name"], types, cost or "", text),)
    record = Record(card["name"], cost, "", joined(tags), faces=faces, id=str(card["dbfId"]))
    details = _details(card) | named_details(card, read_card)
    details |= {"one_in_a_deck": True} if card.get("rarity") == "LEGENDARY" else {}
    details |= {TOKENS: card[TOKENS]} if TOKENS in card else {}
    is_retired = str(card.get("set")).startswith("PLACEHOLDER")  # a copy from an earlier Core set, whose text is stale
    return Listing(record._replace(details=details), (record.id,), by_name=_is_current(card), minor=is_retired)


def _is_current(card: dict[str, Any]) -> bool:
    """Return whether this is today's card of its name, and not a portrait or an old version from Classic."""
    return bool(card.get("collectible")) and card.get("set") not in ("HERO_SKINS", "VANILLA")


def _is_a_current_minion(card: dict[str, Any]) -> bool:
    return card.get("type") == "MINION" and _is_current(card)


def _details(card: dict[str, Any]) -> dict[str, Any]:
    """Return what the reader of effects needs. A weapon's Durability and a location's uses count as its health."""
    classes = card.get("classes") or [card.get("cardClass", "NEUTRAL")]
    faction = next((name for start, name in _FACTIONS.items() if str(card.get("id")).startswith(start)), "")
    stats = {"attack": card.get("attack"), "health": card.get("durability") or card.get("health")}
    return {"mechanics": card.get("mechanics", []), "classes": classes, "faction": faction, **stats}


def _subtypes(record: Record) -> list[str] | None:
    """Return a minion's tribes or a spell's school."""
    if not record.faces:
        return None
    return [subtype for word in record.faces[0].types.split()[1:] for subtype in _PRINTED.get(word, [word])]


DATABASE = Database(
    source="HearthstoneJSON",
    # Not the smaller file of collectible cards: many real deck codes hold ids that it lacks.
    address="https://api.hearthstonejson.com/v1/latest/enUS/cards.json",
    marks=("dbfId",),
    tags=("minion", "spell", "weapon", "hero", "location", QUEST, "secret"),
    read_card=read_card,
    complete=lambda cards, _: with_named_minions(with_tokens(cards), "text", _is_a_current_minion),
    subtypes=_subtypes,
)
