"""The colours of each game that pays with sources, and the basic card that gives each."""

from collections.abc import Iterable

from pipeline.cards.data.eternal import FACTIONS
from pipeline.cards.data.magic import BASIC_LANDS
from pipeline.cards.deck import OF_TYPE, Card
from pipeline.language.cost import Cost, Symbol
from pipeline.rules.paying import COLOURS, pays
from pipeline.rules.ruleset import Payment

Colours = frozenset[str]

_NAMES = {
    "influence": {letter: name for name, letter in FACTIONS.items()},
    "mana": dict(zip("WUBRGC", ["white", "blue", "black", "red", "green", "colourless"], strict=True)),
}


def name_of(letters: Iterable[str], payment: Payment, joint: str = "or") -> str:
    return f" {joint} ".join(_NAMES[payment].get(letter, letter) for letter in in_order(letters, payment))


def in_order(letters: Iterable[str], payment: Payment) -> list[str]:
    """Sort colours as the game does. Letters of the user's own come after the game's."""
    return sorted(letters, key=lambda letter: ((COLOURS[payment] + letter).index(letter), letter))


def colours_in(given: Symbol, payment: Payment) -> Colours:
    """Return the colours that one provided symbol can be."""
    return frozenset(each for each in (*COLOURS[payment], *given) if pays(given, frozenset(each), payment)) - {"X"}


def basic_of(letter: str, payment: Payment) -> Card:
    """Return the basic land or Sigil of a colour, with no copies."""
    if payment == "influence":
        name = f"{name_of(letter, payment)} Sigil"
        return Card(name, 0, provides=Cost(1, ((letter,),)), tags=frozenset({"power", "sigil"}))
    name = next((name for name, its in BASIC_LANDS.items() if its == letter), "wastes")
    return Card(name.title(), 0, provides=Cost(0, ((letter,),)), tags=frozenset({"land", "basic", name + OF_TYPE}))
