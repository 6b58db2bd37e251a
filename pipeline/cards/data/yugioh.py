"""YGOPRODeck's card objects."""

from typing import Any

from pipeline.cards.data.database import Database
from pipeline.cards.data.record import Face, Listing, Record, joined
from pipeline.language.names import fold

_EXTRA_DECK = ("fusion", "synchro", "xyz", "link")
_MONSTERS = ("normal", "effect", "ritual", "pendulum", *_EXTRA_DECK)
_ATTRIBUTES = ("dark", "divine", "earth", "fire", "light", "water", "wind")
_ABILITIES = ("flip", "gemini", "spirit", "toon", "tuner", "union")
_DETAILS = ("level", "atk", "def", "attribute", "race", "archetype")
_SHORTEST_PASSCODE = 6


def read_card(card: dict[str, Any]) -> Listing | None:
    words = fold(card["type"]).split()
    kind = next((word for word in ("spell", "trap", "monster") if word in words), None)
    if kind is None:  # a token or a skill
        return None
    race = fold(card.get("race") or "")
    tags = _monster_tags(card, words) if kind == "monster" else {f"{race} {kind}".strip()}
    record = Record(
        card["name"],
        "",
        "",
        joined({kind, *tags}),
        faces=(Face(card["name"], f"{card.get('race') or ''} {card['type']}".strip(), "", card.get("desc") or ""),),
        details={key: card[key] for key in _DETAILS if card.get(key) is not None},
        id=str(card["id"]),
        zone="extra" if kind == "monster" and {*words} & {*_EXTRA_DECK} else "",
    )
    artworks = (str(image["id"]) for image in card.get("card_images", []))
    families = tuple(filter(None, [card.get("archetype")]))
    return Listing(record, (record.id, *artworks), families=families)


def _monster_tags(card: dict[str, Any], words: list[str]) -> set[str]:
    frame = fold(card.get("frameType") or "").split("_")
    if frame == ["normal"] and "normal" not in words and {*words} & {*_ABILITIES}:
        frame = ["effect"]  # a "Tuner Monster" or a "Spirit Monster" has an effect, whatever frame the data gives it
    tags = {f"{word} monster" for word in _MONSTERS if word in (*words, *frame)} | {*words} & {"tuner"}
    tags |= {fold(card[key]) for key in ("attribute", "race") if card.get(key)}
    return tags | ({f"level {int(card['level'])}"} if card.get("level") and "xyz" not in words else set())


def _subtypes(record: Record) -> list[str] | None:
    """Return a monster's Type and abilities, such as Dragon and Flip, or the property of a Spell or a Trap."""
    if not record.faces:
        return None
    abilities = [word for word in fold(record.faces[0].types).split() if word in _ABILITIES]
    return [*filter(None, [record.details.get("race")]), *abilities]


def _next_passcodes(passcode: str) -> tuple[str, ...]:
    """Return the neighbouring passcodes.

    A new artwork is numbered next to its card, and unrelated cards hardly ever are.
    """
    if not passcode.isdecimal() or not _SHORTEST_PASSCODE <= len(passcode) <= 10:
        return ()
    return str(int(passcode) - 1), str(int(passcode) + 1)


DATABASE = Database(
    source="YGOPRODeck",
    address="https://db.ygoprodeck.com/api/v7/cardinfo.php",
    marks=("frameType", "card_images"),
    tags=("monster", "spell", "trap", "tuner", *_ATTRIBUTES, *(f"{word} monster" for word in _MONSTERS)),
    read_card=read_card,
    subtypes=_subtypes,
    next_ids=_next_passcodes,
    family_word="archetype",
)
