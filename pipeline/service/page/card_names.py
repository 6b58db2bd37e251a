"""Complete a card's name from the downloaded card data, and look it up for a deck."""

from functools import lru_cache
from typing import Any

from pipeline.cards.data.index import downloaded, index_path
from pipeline.cards.games import GAMES
from pipeline.errors import nearest
from pipeline.language.names import name_key
from pipeline.service.page.edits import Edit, card_named
from pipeline.service.page.pasted import read_pasted

_MOST_COMPLETIONS = 12
_BY_ID = ("pokemon", "one_piece")  # different cards share a name in these games


def completions(game: str | None, typed: str) -> list[str]:
    """Return the cards for a main deck that hold each typed word, and first those that start so."""
    if game not in GAMES or not (part := name_key(typed)) or not (index := downloaded(game)):
        return []
    known, words = _search_keys(game, index_path(game).stat().st_mtime_ns, str(index_path(game))), part.split()
    keys = [key for key in known if all(word in key for word in words)]
    keys.sort(key=lambda key: (not f"{key} ".startswith(f"{part} "), not key.startswith(part), f" {part}" not in key))
    if not keys and (close := nearest(part, (key for key in known if key[0] == part[0]))):
        keys = [close]
    names: dict[str, None] = {}
    for key in keys:
        if name := known[key] or ((record := index.by_name(key)) and not record.zone and record.name):
            names[name] = None
        if len(names) == _MOST_COMPLETIONS:
            break
    return list(names)


@lru_cache(maxsize=2)
def _search_keys(game: str, _written_at: int, _path: str) -> dict[str, str]:
    """Return the keys to search, each with its card's name and id where the name alone does not tell the card."""
    index = downloaded(game)
    if not index or game not in _BY_ID:
        return dict.fromkeys(index.names() if index else (), "")
    names = {}
    for record in filter(None, map(index.by_id, index.ids())):
        if not record.zone:
            name = f"{record.id} {record.name}" if game == "one_piece" else f"{record.name} {record.id}"
            key = name_key(f"{record.name} {record.id}")
            is_alone = game == "pokemon" and not record.identity
            names[name_key(record.name) if is_alone else key] = record.name if is_alone else name
    return dict(sorted(names.items()))


def new_card(text: str, ruleset: str | None, edits: list[Edit], typed: str) -> dict[str, Any]:
    """Return the card that a typed name would add: its `name`, whether it `is_new`, and names that may be meant."""
    before = read_pasted(text, ruleset, edits).deck
    if (there := card_named(before, typed)) and there in (*before.cards, *before.commanders):
        return {"name": there.name, "is_new": False, "has_data": True, "alike": []}
    deck = read_pasted(text, ruleset, [*edits, {"name": typed, "found": True}]).deck
    old = {card.name for card in before.cards}
    card = next((card for card in deck.cards if card.name not in old), None) or card_named(deck, typed)
    assert card
    has_data = card.text.in_data is not None or card.name in old
    alike = [] if has_data else completions(deck.game, typed)[:3]
    return {"name": card.name, "is_new": card.name not in old, "has_data": has_data, "alike": alike}
