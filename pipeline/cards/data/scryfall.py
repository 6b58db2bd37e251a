"""Scryfall's card objects."""

import re
from typing import Any

from pipeline.cards.data.record import Listing, Record, joined

# Subtypes are left out: the tag "island" would make has("Island") count dual lands.
TAGS = (
    *("land", "creature", "instant", "sorcery", "artifact", "enchantment", "planeswalker", "battle", "kindred"),
    *("basic", "legendary", "snow"),
)
COLOURS = "WUBRGC"
LAND_TYPES = ("plains", "island", "swamp", "mountain", "forest", "gate", "desert", "cave", "locus", "sphere", "town")

_NOT_CARDS = ("token", "double_faced_token", "emblem", "art_series", "vanguard", "planar", "scheme")
_EITHER_FACE = ("split", "modal_dfc")
_SEARCH = re.compile(r"search your library for (.+?) cards?\b.*onto the battlefield")


def read_card(card: dict[str, Any]) -> Listing | None:
    if card["layout"] in _NOT_CARDS or card.get("type_line") == "Card":
        return None
    faces = card.get("card_faces") or [card]
    playable = faces if card["layout"] in _EITHER_FACE else faces[:1]
    types = {word for face in playable for word in face.get("type_line", "").lower().split()}
    tags = joined(types & set(TAGS))
    # A card with a spell and a land to choose from keeps the spell's cost.
    record = Record(card["name"], faces[0].get("mana_cost") or "", "", tags)
    if "land" in types:
        produced = card.get("produced_mana") or []
        text = "\n".join(face.get("oracle_text", "") for face in playable).lower()
        land_types = joined(set(faces[0]["type_line"].lower().split()) & {"basic", "snow", "land", *LAND_TYPES})
        record = record._replace(provides=one_of(produced), land_types=land_types, finds=_finds(text, bool(produced)))
    return Listing(record, front=faces[0]["name"] if len(faces) > 1 else "")


def one_of(colours: list[str] | set[str]) -> str:
    """One mana of any of these colours."""
    letters = [letter for letter in COLOURS if letter in colours]
    return "{" + "/".join(letters) + "}" if letters else ""


def _finds(text: str, makes_mana: bool) -> str:
    """A land that makes mana of its own is a fetch land only if its search costs no mana."""
    for line in text.split("\n"):
        price = line.partition(":")[0] if ":" in line else ""
        free = "sacrifice" in price and not re.search(r"\{[^t]", price)
        if (search := _SEARCH.search(line)) and (free or not makes_mana):
            words = re.findall(r"\w+", search[1])
            kinds = [word for word in words if word in LAND_TYPES] or [word for word in words if word == "land"]
            needs = "".join(f"{word} " for word in ("basic", "snow") if word in words)
            return ",".join(needs + kind for kind in kinds)
    return ""
