"""Mana whose amount or colours hang on the other cards in play."""

from itertools import combinations

from pipeline.cards.data.magic import BASIC_LANDS, one_of
from pipeline.cards.text.magic.phrases import (
    SPELL_FRONT,
    TOKENS,
    Context,
    NotUnderstoodError,
    colour_tag,
    makes_tag,
    match,
    selector,
    subtype_tag,
    symbols_tag,
)

_BASICS = {its: f'"basic" and "{subtype_tag(name)}"' for name, its in BASIC_LANDS.items()}
_PERMANENT = f'not "instant" and not "sorcery" and not "{SPELL_FRONT}"'


def among(phrase: str, context: Context) -> list[str]:
    """The steps for one mana of any colour or type that certain cards have."""
    if match(r"color that a basic land you control could produce", phrase):
        return _one_of({colour: _BASICS[colour] for colour in context.deck.colours}, context)
    if found := match(r"(color|type) that an? (.+) you control could produce", phrase):
        lands = "" if found[2] == "land" else f"({selector(found[2], context, in_play=True)}) and "
        letters = [letter for letter in "WUBRG" + "C" * (found[1] == "type") if letter in context.deck.land_mana]
        return _one_of({letter: f'{lands}"{makes_tag(letter)}"' for letter in letters}, context)
    if match(r"color among legendary creatures and planeswalkers you control", phrase):
        legends = '"legendary" and ("creature" or "planeswalker")'
        return _one_of({colour: f'{legends} and "{colour_tag(colour)}"' for colour in context.deck.colours}, context)
    if match(r"color among legendary creature cards in your graveyard", phrase):
        cards = {colour: f'"legendary" and "creature" and "{colour_tag(colour)}"' for colour in context.deck.colours}
        return _one_of(cards, context, "gone")
    raise NotUnderstoodError


def _one_of(cards: dict[str, str], context: Context, place: str = "played") -> list[str]:
    """A step for each set of colours, of which one adds. C is a choice beside them only if a cost asks for it."""
    with_c = context.deck.unasked != "C" and len(cards) < 6  # all six would take too many steps
    colours = [letter for letter in cards if letter != "C" or with_c]
    there = {letter: f"{place}({cards[letter]})" for letter in cards}
    context.needs.append(f"{place}({' or '.join(cards.values())}) >= 1" if cards else "false")
    steps = []
    for some in (each for size in range(len(colours) + 1) for each in combinations(colours, size)):
        rule = [f"{there[letter]} {'>= 1' if letter in some else '== 0'}" for letter in colours]
        if some or len(colours) < len(cards):
            rule += [] if some else [f"{there['C']} >= 1"]
            steps.append(f'add("{one_of({*some} or {"C"})}", times={" and ".join(rule)})')
    return steps


def each_colour(context: Context) -> list[str]:
    """One mana of each colour among the permanents."""
    context.assumes.add(TOKENS)
    there = {colour: f'played("{colour_tag(colour)}" and {_PERMANENT}) >= 1' for colour in context.deck.colours}
    return [f'add("{colour}", times={rule})' for colour, rule in there.items()]


def devotion(colour: str) -> str:
    """The symbols of this colour in the costs of the permanents."""
    return " + ".join(f'played("{symbols_tag(colour, least)}" and {_PERMANENT})' for least in range(1, 6))
