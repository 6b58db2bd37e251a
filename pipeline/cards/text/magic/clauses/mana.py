"""The clauses that add mana."""

import re
from dataclasses import replace
from itertools import combinations

from pipeline.cards.data.magic import BASIC_LANDS, one_of
from pipeline.cards.text.magic import assumptions
from pipeline.cards.text.magic.clauses import clause, sequel
from pipeline.cards.text.magic.context import Context, require
from pipeline.cards.text.magic.phrases.amounts import amount, per
from pipeline.cards.text.magic.phrases.kinds import singular
from pipeline.cards.text.magic.phrases.mana import mana
from pipeline.cards.text.magic.phrases.nouns import noun, size, spells
from pipeline.cards.text.magic.phrases.numbers import MANA_COST, mana_cost
from pipeline.cards.text.magic.registry import Found
from pipeline.cards.text.magic.rules import at_least, both, either, of_card, tags_only
from pipeline.cards.text.magic.signs import sign
from pipeline.cards.text.magic.tags import SPELL_FRONT, colour_tag, makes_tag, subtype_tag
from pipeline.language import build
from pipeline.language.cost import ANY_COLOUR
from pipeline.language.nodes import Node
from pipeline.language.steps import ONE, Flag, Step

_ONLY_SPELLS = "Mana that may pay for some spells, or for the abilities of other cards, pays only for the spells."
_OUTSIDE_PLAY = "Mana for the abilities of some permanents also pays for those of such cards outside play."
_BASICS = {its: both("basic", subtype_tag(name)) for name, its in BASIC_LANDS.items()}


@clause(r"add (?:an additional )?(.+?)(?: for each (.+))?")
def _add(found: Found, context: Context) -> list[Step]:
    added = mana(found[1], context)
    return [build.step("add", per(ONE, found[2], context), text=added)] if added else []


@clause(
    r"add (?P<n>x|that much) (?:mana (?:of any one color|(?P<any>in any combination of colors))|\{(?P<one>[WUBRGC])\})"
)
@clause(r"add an amount of (?:\{(?P<one>[WUBRGC])\}|mana of the chosen color)(?P<any>) equal to (?P<n>.+)")
def _add_as_many(found: Found, context: Context) -> list[Step]:
    colour = ANY_COLOUR if found["any"] else found["one"] or context.chosen_colour()
    return [build.step("add", amount.read(found["n"], context), text=colour)]


@clause(r"add (x|that much) mana in any combination of ((?:\{[WUBRG]\}|,| |and/or)+)")
def _add_as_many_of_some_colours(found: Found, context: Context) -> list[Step]:
    return [build.step("add", amount.read(found[1], context), text=one_of({*found[2]}))]


@clause(rf"pay ({MANA_COST})")
def _pay(found: Found, context: Context) -> list[Step]:
    require("X" not in found[1] and "P" not in found[1])
    return [build.step("pay", text=mana_cost(found[1]))]


@sequel(
    r"spend this mana only to cast (?:an? )?(.+?)(,? (?:or|and) (?:to )?activate (?:an )?abilit[^.]+?)?"
    r"(?:, and that spell can't be countered)?"
)
def _only_for_some_spells(found: Found, context: Context) -> list[Step]:
    require(context.before and all(step.verb == "add" for step in context.before))
    only = "commander" if found[1] == "your commander" else tags_only(spells(found[1], context))
    selector = both(only or build.negated("land"))
    flags: set[Flag] = (
        {"for_uses"} if found[2] and _pays_for_their_uses(found[1], found[2], selector, context) else set()
    )
    return [replace(step, selector=selector, flags=step.flags | flags) for step in context.before]


def _pays_for_their_uses(cast: str, activated: str, selector: Node, context: Context) -> bool:
    """Return whether the mana pays for the abilities of the cards that it may cast. It pays for no others."""

    def kind(phrase: str) -> set[str]:
        return {*map(singular, re.sub(r"\b(?:spells?|sources?|permanents?|cards?|an?|or)\b", "", phrase).split())}

    whose = activated.partition(" of ")[2]
    if kind(cast) != kind(whose):
        context.approximate(assumptions.SPENDING if not whose else _ONLY_SPELLS)
        return not whose
    tags = (
        sign("use outside play", node.value)
        for node in selector.walk()
        if node.shape == "text" and "colour" not in node.value
    )
    if not re.search("source|card", whose) and context.beside(*tags):
        context.approximate(_OUTSIDE_PLAY, is_kinder=True)
    return True


@clause(r"add one mana of any (color|type) that an? ([^.]+) you control could produce")
def _add_what_lands_make(found: Found, context: Context) -> list[Step]:
    if (found[1], found[2]) == ("color", "basic land"):
        return _one_among({each: at_least(1, "in_play", _BASICS[each]) for each in context.deck.colours}, context)
    lands = None if found[2] == "land" else noun.read(found[2], context).selector
    letters = [letter for letter in "WUBRG" + "C" * (found[1] == "type") if letter in context.deck.land_mana]
    return _one_among({each: at_least(1, "in_play", both(makes_tag(each), lands)) for each in letters}, context)


@clause(r"add one mana of any color among (.+)")
def _add_a_colour_among(found: Found, context: Context) -> list[Step]:
    group = noun.read(found[1], context)
    there = {each: size(group.narrowed(colour_tag(each)), context) for each in context.deck.colours}
    return _one_among({each: build.compare(n, ">=", 1) for each, n in there.items()}, context)


@clause(r"add one mana of any of the exiled card's colors")
def _add_an_imprinted_colour(found: Found, context: Context) -> list[Step]:
    return _one_among(
        {each: of_card("attached", build.quoted(colour_tag(each))) for each in context.deck.colours}, context
    )


@clause(r"for each color among permanents you control, add one mana of that color")
def _add_each_colour(found: Found, context: Context) -> list[Step]:
    coloured = {colour: both(colour_tag(colour), build.negated(SPELL_FRONT)) for colour in context.deck.colours}
    return [build.step("add", text=colour, when=at_least(1, "in_play", cards)) for colour, cards in coloured.items()]


def _one_among(there: dict[str, Node], context: Context) -> list[Step]:
    """Add one mana of a kind whose rule holds. There is a step for each set of colours, of which one adds."""
    colours = [letter for letter in there if letter != "C" or len(there) < len("WUBRGC")]  # six take too many steps
    context.need(either(*there.values()))
    steps = []
    for some in (each for n in range(len(colours) + 1) for each in combinations(colours, n)):
        if some or len(colours) < len(there):
            rules = [there[letter] if letter in some else build.negated(there[letter]) for letter in colours]
            when = build.all_of([*rules, None if some else there["C"]])
            steps.append(build.step("add", text=one_of({*some} or {"C"}), when=when))
    return steps
