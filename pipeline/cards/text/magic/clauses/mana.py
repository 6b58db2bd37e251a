"""The clauses that add mana."""

import re
from itertools import combinations

from pipeline.cards.data.magic import BASIC_LANDS, one_of
from pipeline.cards.text.magic import assumptions
from pipeline.cards.text.magic.clauses.register import clause
from pipeline.cards.text.magic.context import Context, NotUnderstoodError
from pipeline.cards.text.magic.phrases.amounts import amount, at_least, count
from pipeline.cards.text.magic.phrases.kinds import both, permanents, spells
from pipeline.cards.text.magic.phrases.mana import mana
from pipeline.cards.text.magic.tags import SPELL_FRONT, colour_tag, makes_tag, subtype_tag
from pipeline.language import build
from pipeline.language.cost import ANY_COLOUR
from pipeline.language.nodes import Node
from pipeline.language.steps import Step

_BASICS = {its: both("basic", subtype_tag(name)) for name, its in BASIC_LANDS.items()}


@clause(
    r"add (?!one mana of any (?:color among|\w+ that [^.]+ you control)|x mana|an amount)"
    r"((?:\{.\}(?:,? (?:or |and/or )?(?=\{|one mana))?|[^.,{])+?)(?: for each ([^.,]+))?(?=$|\.|, then| and )"
)
def _add(found: re.Match[str], context: Context) -> list[Step]:
    added, times = mana(found[1], context), count(found[2], context) if found[2] else 1
    return [build.step("add", times, text=added)] if added else []


@clause(r"add ((?:\{C\})+)\. spend this mana only to cast ([^.]+) spells(?=$)")
def _add_for_some_spells(found: re.Match[str], context: Context) -> list[Step]:
    return [build.step("add", 1, spells(found[2]), text=mana(found[1], context))]


@clause(
    r"add (?:x mana (?:of any one color|(in any combination of colors)), where x is"
    r"|an amount of \{([WUBRGC])\} equal to) (the [^.,]+ you control)"
)
def _add_as_many(found: re.Match[str], context: Context) -> list[Step]:
    colour = ANY_COLOUR if found[1] else found[2] or context.chosen_colour()
    return [build.step("add", amount(found[3], context), text=colour)]


@clause(r"add one mana of any (color|type) that an? ([^.]+) you control could produce")
def _add_what_lands_make(found: re.Match[str], context: Context) -> list[Step]:
    if (found[1], found[2]) == ("color", "basic land"):
        return _one_among({colour: _BASICS[colour] for colour in context.deck.colours}, "in_play", context)
    lands = None if found[2] == "land" else permanents(found[2], context)
    letters = [letter for letter in "WUBRG" + "C" * (found[1] == "type") if letter in context.deck.land_mana]
    return _one_among({letter: both(makes_tag(letter), lands) for letter in letters}, "in_play", context)


@clause(r"add one mana of any color among legendary (creatures and planeswalkers you control|creature cards in [^.]+)")
def _add_what_legends_are(found: re.Match[str], context: Context) -> list[Step]:
    if found[1].endswith("you control"):
        kind, word = permanents("a legendary creature or a legendary planeswalker", context), "in_play"
    elif found[1].endswith("in your graveyard"):
        kind, word = both("legendary", "creature"), "in_graveyard"
    else:
        raise NotUnderstoodError
    return _one_among({colour: both(kind, colour_tag(colour)) for colour in context.deck.colours}, word, context)


@clause(r"for each color among permanents you control, add one mana of that color")
def _add_each_colour(found: re.Match[str], context: Context) -> list[Step]:
    context.assumes.add(assumptions.TOKENS)
    coloured = {colour: both(colour_tag(colour), build.negated(SPELL_FRONT)) for colour in context.deck.colours}
    return [build.step("add", text=colour, when=at_least(1, "in_play", cards)) for colour, cards in coloured.items()]


def _one_among(cards: dict[str, Node], word: str, context: Context) -> list[Step]:
    """There is a step for each set of colours, of which one adds. C is a choice beside them only if a cost asks."""
    with_c = context.deck.unasked != "C" and len(cards) < 6  # all six would take too many steps
    colours = [letter for letter in cards if letter != "C" or with_c]
    there = {letter: at_least(1, word, selector) for letter, selector in cards.items()}
    context.ability.needs.append(at_least(1, word, build.any_of(cards.values())) if cards else build.FALSE)
    steps = []
    for some in (each for size in range(len(colours) + 1) for each in combinations(colours, size)):
        if some or len(colours) < len(cards):
            rules = [there[letter] if letter in some else build.negated(there[letter]) for letter in colours]
            when = build.all_of([*rules, None if some else there["C"]])
            steps.append(build.step("add", text=one_of({*some} or {"C"}), when=when))
    return steps
