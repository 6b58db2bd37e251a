"""The Gods Unchained API's proto records."""

from typing import Any

from pipeline.cards.data.record import Listing, Record
from pipeline.cards.names import fold

TAGS = ("creature", "spell", "weapon")


def read_card(card: dict[str, Any]) -> Listing:
    ids = [str(card["id"])]  # old deck codes hold this one, and GU_1 codes the lib_id
    if card.get("lib_id"):
        ids.append(card["lib_id"])
    elif fold(card.get("set") or "") == "genesis":
        ids.append(f"L1-{int(card['id']):03}")
    cost = None if card.get("mana") is None else str(int(card["mana"]))
    record = Record(card["name"], cost, "", fold(card.get("type") or "") or None)
    return Listing(record, tuple(ids), by_name=bool(card.get("collectable", True)))
