"""The parts of a card's reading that a player can replace, but cannot edit step by step.

A reading may quote what only its reader can: a note that an effect was used, or a tag that this deck lacks.
"""

from typing import Any

from pipeline.service.page.edits import card_named
from pipeline.service.page.mistakes import Sifted, sift

_STEP_KEYS = ("does", "enters", "dies", "triggers", "uses")
_REPLACED_WHOLE = ("yugioh",)  # there a player's steps take the place of all that was read


def fixed_keys(text: str, ruleset: str | None, sifted: Sifted, name: str) -> list[str]:
    """Return the keys that would be refused as the player's own, or that an edit of another would take away."""
    deck, described = sifted.pasted.deck, sifted.pasted.to_dict()
    every = (*described["cards"], *described["side"])
    card: dict[str, Any] = next((each for each in every if each["name"] == name), {})
    card = card | {"uses": [use for use in (card.get("use"), *card.get("other_uses", ())) if use]}
    read = {key: card[key] for key in _STEP_KEYS if card.get(key)}
    listed = card_named(deck, name)
    if not listed or listed.own_keys - {"provides", "when"}:
        return []
    if deck.game in _REPLACED_WHOLE and len(read) > 1:
        return list(read)

    def is_refused(*keys: str) -> bool:
        edit = {"name": name} | {key: read[key] for key in keys}
        return any(each.name == name for each in sift(text, ruleset, [*sifted.edits, edit], None).mistakes)

    return list(filter(is_refused, read)) if read and is_refused(*read) else []
