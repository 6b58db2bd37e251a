"""This program's own JSON list, whose names are taken as they stand. It holds any deck that no other list can."""

import json
import re
from typing import Any

from pipeline.cards.deck import Deck
from pipeline.cards.entry import DeckList, Entry
from pipeline.cards.lists.lines import ListText

KEY = "deckodds_list"


def is_exact(text: str) -> bool:
    return bool(re.match(rf'[\s\ufeff]*\{{\s*"{KEY}"', text))


def write(deck: Deck) -> str:
    cards = [
        {"zone": card.zone, "count": card.count, "name": card.name} | ({"id": card.id} if card.id else {})
        for card in (*deck.cards, *deck.side)
        if card.count
    ]
    lines = ",\n".join(f"  {json.dumps(card)}" for card in cards)
    return f'{{"{KEY}": [\n{lines}\n], "game": {json.dumps(deck.game or None)}}}\n'


def read(content: dict[str, Any], source: ListText) -> DeckList:
    entries = [Entry(card["name"], card["count"], card["zone"], card.get("id")) for card in content[KEY]]
    texts = [
        content.get("game") or "",
        *(text for entry in entries for text in (entry.name, entry.zone, entry.id or "")),
    ]
    counted = all(type(entry.count) is int and entry.count >= 0 and entry.name.strip() for entry in entries)
    if not counted or not all(isinstance(text, str) for text in texts):
        raise source.fault("has a card with no name, zone or whole count.", "Mend it, or write the list again.")
    return DeckList(tuple(entries), content.get("game"))
