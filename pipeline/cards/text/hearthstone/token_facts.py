"""What the card data lacks of Hearthstone's tokens. All of it is model-labelled."""

import re
from typing import Any, NamedTuple

from pipeline.cards.data.hearthstone_tokens import token_in_data
from pipeline.cards.data.record import Record
from pipeline.cards.text.hearthstone.dialect import SCHOOLS
from pipeline.cards.text.hearthstone.token_types import TYPES_BY_MAKER

STATS = {"Silver Hand Recruit": "1/1"}
FACTIONS = {
    "Zealot": "protoss",
    "Interceptor": "protoss",
    "Marine": "terran",
    "Starship Piece": "terran",
    "Baneling": "zerg",
    "Ultralisk": "zerg",
}
BRIEF = ("Frail Ghoul",)  # these die at the end of the turn
# The words of each Deathrattle that can act.
DEATHRATTLES = {
    "Baneling": "",
    "Boom Bot": "",
    "Eternal Seedling": "summon an Eternal Bloodpetal",
    "Frozen Champion": "add a random Legendary minion to your hand",
    "Goblin Bomb": "",
    "Sizzling Cinder": "",
    "Splitting Boulder": "summon two 2/2 Splitting Stones",
    "Splitting Sapling": "summon two 1/1 Woodchips",
    "Splitting Stone": "summon two 1/1 Pebbles",
    "Val'kyr": "",
    "Volatile Skeleton": "",
}
# The keywords that a token has though its maker does not print them.
_KEYWORDS = {
    "Elekk": "TAUNT",
    "Frail Ghoul": "CHARGE",
    "Kodo": "RUSH",
    "Nagaling": "BATTLECRY",
    "Spirit Raptor": "SPELLPOWER",
    "Warhorse": "DIVINE_SHIELD",
}
_RANDOM_KEYWORDS = ("Adventurer", "Chameleon", "Gargon Companion", "Magnetic Sparkbot")
# The types of the tokens that are the same whatever makes them.
_COMMON = {"1/1 Frail Ghoul": "UNDEAD", "1/1 Silver Hand Recruit": "", "1/1 Wisp": "UNDEAD", "2/2 Treant": ""}
_DEARER = {"Ambush Predators": "2", "Imported Tarantula": "2"}  # the other listed makers' 1/1 tokens cost 1
_SCHOOLS = {"Dream Portal": "NATURE", "Eruption": "FIRE", "Soul Fragment": "SHADOW"} | dict.fromkeys(
    (
        *("Acorn", "Ambush", "Asteroid", "Bandage", "Cheese", "Crate", "Emerald Portal", "Golem Part"),
        *("Gorishi Stinger", "Parachute", "Portal", "Rock", "Shred of Time", "Sunscreen", "Ticket"),
    ),
    "",
)

UNSURE = "unsure"  # the key, in a token's details, of the facts that nothing tells
TYPE, KEYWORD, SCHOOL = "minion types", "keywords", "spell school"


class MinionFacts(NamedTuple):
    types: list[str]  # in the words of the card data
    cost: str | None  # only of a 1/1
    keywords: list[str]
    unsure: tuple[str, ...]


def minion_facts(stats: str, name: str, about: str, maker: Record) -> MinionFacts:
    """Return what the card data, or else the list of makers, tells of a token. Its name is no evidence."""
    own = maker.faces[0].name
    keys = (f"{own}/{name}", own)
    listed = _COMMON.get(f"{stats} {name}", next((TYPES_BY_MAKER[key] for key in keys if key in TYPES_BY_MAKER), None))
    if found := token_in_data(maker, stats, name):
        types, cost, keywords = found
    elif listed is not None:
        types, cost, keywords = listed, _DEARER.get(own, "1"), _KEYWORDS.get(name, "")
    else:
        return MinionFacts([], None, [], (TYPE, KEYWORD))
    is_random = name in _RANDOM_KEYWORDS or "bonus effect" in about.lower()
    return MinionFacts(types.split(), cost if stats == "1/1" else None, keywords.split(), (KEYWORD,) * is_random)


def spell_facts(name: str) -> tuple[str, dict[str, Any]]:
    """Return the types and the details of a spell token, whose name may be a school, as in "Holy spell"."""
    told = re.fullmatch(rf"({SCHOOLS}) spell", name, re.IGNORECASE)
    school = told[1].upper() if told else _SCHOOLS.get(name.removesuffix(" in the deck"))
    return f"SPELL {school or ''}".strip(), {UNSURE: (SCHOOL,) * (school is None)}
