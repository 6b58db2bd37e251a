"""What is printed on a card, for a page that draws it."""

import re
from typing import NamedTuple

from pipeline.cards.deck import Card
from pipeline.language.cost import ANY_COLOUR
from pipeline.language.english import in_words

_BODY_KEYS = ("atk", "def", "attack", "health")
_BODIES = frozenset({"creature", "vehicle", "monster", "minion", "character", "leader", "unit"})
_TYPES = _BODIES | {"token", "land", "artifact", "enchantment", "instant", "sorcery", "spell", "trap", "power"}


class CardFace(NamedTuple):
    cost: str = ""  # as the card has it, such as {X}{2}{G}, or else in the short form
    types: str = ""
    text: str = ""  # for a card that the user wrote, its effects in English
    stats: str = ""  # such as 2/3 or 70 HP
    provides: str = ""


def printed(card: Card) -> CardFace:
    record = card.text.in_data
    face = record.faces[0] if record and record.faces else None
    cost = "" if card.cost is None else str(card.cost)
    provides = "" if card.provides is None else str(card.provides)
    if not record or not face:
        text = "" if card.fault or not card.effects else re.sub(r"(?<=[Aa]dd )[A-Z]+\b", _mana, in_words(card.effects))
        return CardFace(cost, ", ".join(sorted(card.own_tags or card.tags & _TYPES)).capitalize(), text, "", provides)
    details = record.details
    numbers = (face.power, face.toughness) if face.power else tuple(details.get(key) for key in _BODY_KEYS)
    stats = "/".join(str(each) for each in numbers if each not in (None, ""))
    stats = f"{details['hp']} HP" if details.get("hp") else face.loyalty or stats * bool(card.tags & _BODIES)
    types = face.types.title() if face.types.isupper() else face.types
    has_x = "{X}" in face.cost and "cost" not in card.own_keys
    text = card.text.printed_text
    for attack, energy in details.get("attacks", ()):
        text = text.replace(f"Attack: {attack}:", f"{_symbols(energy)} {attack}:".strip(), 1)
        text = re.sub(f"(?m)({re.escape(attack)}):$", r"\1", text)
    return CardFace(face.cost if has_x else cost, types, text, stats, provides)


def _mana(letters: re.Match[str]) -> str:
    found = letters[0]
    return f"{len(found)} mana of any colour" if set(found) == {ANY_COLOUR} else _symbols(found)


def _symbols(letters: str) -> str:
    return "".join(f"{{{letter}}}" for letter in letters)
