"""What differs between the games whose cards are read in Hearthstone's words."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

from pipeline.cards.data.hearthstone import TRIBES
from pipeline.cards.data.record import Record
from pipeline.cards.text.clauses import Traits, within

SCHOOLS = "arcane|fel|fire|frost|holy|nature|shadow"
FACTIONS = "protoss|terran|zerg"
MECHANICS = (
    "battlecry|deathrattle|divine shield|lifesteal|rush|taunt|combo|outcast|overload|stealth|charge|windfury|"
    "choose one|spell damage|poisonous|reborn|frenzy|tradeable|magnetic|corrupt|spellburst|kindred|"
    "elusive|starship piece"
)
GAINED = "crystal"  # the player's counter of the Mana Crystals that cards have given
WEAPON_ATTACK, LOCATIONS = "weapon attack", "locations"  # these are played only in a deck that asks about them
MADE = "that didn't start in your deck"  # a trait of tokens
SEVERAL_TYPES = "of several types"
DESTROYED = "Destroyed crystal"  # an emblem
EARNED = f'turn + total("you", counters("{GAINED}"))'  # the crystals that you would have with no maximum
CAPPED = f"lesser(10, {EARNED})"  # a deck that raises the maximum has its own number put in
SPENDS_CORPSES = re.compile(r"\b(?:spend|raise|detonate) [^.]*Corpse|costs Corpses", re.IGNORECASE)

_DATA_WORDS = {"mech": "MECHANICAL", "spell damage": "SPELLPOWER"}


@dataclass(frozen=True, eq=False)
class Dialect:
    minion: str  # the tag of the cards that stand on the board
    board: int  # how many of them it holds
    tribes: tuple[str, ...]
    crystals: str  # a rule for the mana that this turn began with
    assumes: str  # what the game's readings take for granted about the board
    has_heroes: bool = False  # their attacks and Hero Powers are played
    destroyed: str = "exile"  # where a card goes that is destroyed in the deck
    asked_about: frozenset[str] = frozenset()  # what a card of the deck asks about
    reworded: Callable[[str], str] = str  # one sentence in Hearthstone's words
    prepared: Callable[[Record], Record] = lambda record: record  # a record in the form of Hearthstone's

    @cached_property
    def traits(self) -> Traits:
        return {
            f"({'|'.join(self.tribes)})": _is_of_tribe,
            f"({SCHOOLS}) spell": lambda found, record: found[1].upper() in record.faces[0].types.split(),
            f"({FACTIONS})": lambda found, record: record.details.get("faction") == found[1],
            f"with ({MECHANICS})": _has_mechanic,
            r"(attack|health) (\d+) or (less|more)": lambda m, record: within(record.details.get(m[1]), m[2], m[3]),
            SEVERAL_TYPES: lambda _, record: _has_several_types(record),
            "without attack": lambda _, record: within(record.details.get("attack"), "0", "less"),
            "that spends corpses": lambda _, record: bool(SPENDS_CORPSES.search(record.faces[0].text)),
            "that lasts": lambda _, record: bool(re.search(r"Lasts \d turns", record.faces[0].text)),
            "aura": lambda _, record: record.name.endswith(" Aura") and "Lasts" in record.faces[0].text,
        }


def in_data(word: str) -> str:
    return _DATA_WORDS.get(word, word.upper().replace(" ", "_"))


def _is_of_tribe(found: re.Match[str], record: Record) -> bool:
    types = {*record.faces[0].types.split(), str(record.details.get("tribe", "")).upper()}
    return not types.isdisjoint({in_data(found[1]), "ALL"})


def _has_several_types(record: Record) -> bool:
    types = {*record.faces[0].types.split()}
    return "ALL" in types or len(types & {*map(in_data, TRIBES)}) > 1


def _has_mechanic(found: re.Match[str], record: Record) -> bool:
    is_printed = found[1] == "kindred" and "Kindred:" in record.faces[0].text  # the data does not list it
    return is_printed or in_data(found[1]) in record.details.get("mechanics", ())


HEARTHSTONE = Dialect(
    minion="minion",
    board=7,
    tribes=TRIBES,
    crystals=f'{CAPPED} - in_play("{DESTROYED}")',
    assumes=(
        "A minion dies only if your own card destroys it, or deals its printed Health to it in one blow. "
        "Changes to its Attack or Health, Spell Damage and earlier damage do not count, but one that does something "
        "when it is damaged keeps its damage. It leaves the board before the effect goes on."
    ),
    has_heroes=True,
)
