"""HearthstoneJSON's card objects."""

from typing import Any

from pipeline.cards.data.record import Listing, Record, joined
from pipeline.cards.names import fold

TAGS = ("minion", "spell", "weapon", "hero", "location", "quest", "secret")


def read_card(card: dict[str, Any]) -> Listing | None:
    if "name" not in card or "type" not in card:
        return None
    tags = {fold(card["type"])} | {fold(word) for word in card.get("mechanics", [])} & {"quest", "secret"}
    # Zilliax Deluxe 3000 costs what its modules do, and the data says 0.
    cost = None if card["dbfId"] == 102983 else str(int(card.get("cost", 0)))
    # Portraits and the Classic format's old versions share the names of today's cards.
    current = bool(card.get("collectible")) and card.get("set") not in ("HERO_SKINS", "VANILLA")
    return Listing(Record(card["name"], cost, "", joined(tags)), (str(card["dbfId"]),), by_name=current)
