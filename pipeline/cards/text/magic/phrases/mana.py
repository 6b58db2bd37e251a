"""Mana as it is printed after "add"."""

import re
from collections.abc import Iterable

from pipeline.cards.data.magic import COLOURS, one_of
from pipeline.cards.text.magic import assumptions
from pipeline.cards.text.magic.context import Context, NotUnderstoodError, match
from pipeline.cards.text.magic.phrases.numbers import NUMBER, number
from pipeline.cards.text.magic.rules import THEIR_LANDS
from pipeline.language import build
from pipeline.language.cost import ANY_COLOUR, Cost, letters_in

_MANA = r"(?:\{[WUBRGC]\}){1,20}"


def mana(phrase: str, context: Context) -> Cost | None:
    """Read the mana that is added. Return None if it is nothing in this deck."""
    symbols = _symbols(phrase, context)
    return Cost.parse(symbols) if symbols else None


def colours_in(ways: Iterable[Cost | None]) -> set[str]:
    """Return the kinds of mana that any of these can be."""
    letters = {letter for way in ways for letter in (*letters_in(way), *"C" * bool(way and way.number))}
    return (letters | {*"WUBRG"} if ANY_COLOUR in letters else letters) & {*COLOURS}


def _symbols(phrase: str, context: Context) -> str:
    if match(rf"{_MANA}(?:(?:,| or|, or) {_MANA})*", phrase):
        return _either([re.findall(r"\{(.)\}", option) for option in re.findall(_MANA, phrase.upper())])
    if found := match(rf"({NUMBER}) \{{([WUBRGC])\}}", phrase):
        return found[2] * number(found[1])
    if found := match(rf"({NUMBER}) mana (?:of any (one )?color|in any combination of colors)", phrase):
        return (context.chosen_colour() if found[2] and number(found[1]) > 1 else ANY_COLOUR) * number(found[1])
    if found := match(rf"({NUMBER}) mana in any combination of ((?:\{{[WUBRG]\}}|,| |and/or)+)", phrase):
        return one_of({*found[2]}) * number(found[1])
    if found := match(r"(?:\{([WUBRG])\} or )?one mana of the chosen color", phrase):
        return one_of({context.chosen_colour(), found[1] or ""})
    if found := match(rf"({NUMBER}) mana of the chosen color", phrase):
        return context.chosen_colour() * number(found[1])
    if match(r"two mana of different colors", phrase):
        first = context.chosen_colour()
        if len(context.deck.colours) > 2:
            context.approximate("Of two mana of different colours, one is of the deck's commonest.")
        return first + one_of({*"WUBRG"} - {first})
    if match(r"one mana of any color in your commander's color identity", phrase):
        if context.deck.commanders_colours is None:
            context.assume(assumptions.COMMANDERS)
        return one_of({*(context.deck.colours if (known := context.deck.commanders_colours) is None else known)})
    if match(r"one mana of any (?:color|type) that a land an opponent controls could produce", phrase):
        context.assume(assumptions.THEIR_COLOURS)
        context.need(build.compare(THEIR_LANDS, ">=", 1))
        return ANY_COLOUR
    raise NotUnderstoodError(phrase, "mana")


def _either(options: list[list[str]]) -> str:
    letters = {letter for option in options for letter in option}
    if len(options) == 1:
        return "".join(options[0])
    if all(len(option) == 1 for option in options):
        return one_of(letters)
    if len(letters) == 2 and len({"".join(sorted(option)) for option in options if len(option) == 2}) == 3:
        return one_of(letters) * 2
    raise NotUnderstoodError
