"""The clauses that draw, scry, mill, and move cards from the hand."""

import re

from pipeline.cards.text.magic.clauses import IT, clause
from pipeline.cards.text.magic.context import Context, require
from pipeline.cards.text.magic.phrases.amounts import amount, per
from pipeline.cards.text.magic.phrases.numbers import MANY, NUMBER, number
from pipeline.cards.text.magic.phrases.objects import move_steps, read_object
from pipeline.cards.text.magic.registry import Found
from pipeline.cards.text.magic.rules import minus, plus
from pipeline.language import build
from pipeline.language.build import FALSE
from pipeline.language.steps import ALL, Step


@clause(rf"(draw|mill) (?:({MANY}) (?:additional )?cards?(?: for each (.+)| plus (one))?|cards equal to (.+))")
def _draw(found: Found, context: Context) -> list[Step]:
    n = per(amount.read(found[2] or found[5], context), found[3], context)
    n = plus(n, build.number(1)) if found[4] else n
    return [build.step(found[1].lower(), n)] if n != FALSE else []


@clause(rf"put the top (?:({MANY}) )?cards? of your library into your graveyard")
def _mill(found: Found, context: Context) -> list[Step]:
    """Read the wording that card data from before the keyword "mill" has."""
    return [build.step("mill", amount.read(found[1] or "a", context))]


@clause(rf"reveal the top card of your library and put {IT} into your hand")
def _top_card_to_hand(found: Found, context: Context) -> list[Step]:
    return [build.step("look", 1, take=1)]


@clause(rf"(scry|surveil) ({MANY})")
def _scry(found: Found, context: Context) -> list[Step]:
    """The engine tells scrying from surveilling by where the rest of the cards go."""
    return [
        build.step("scry", amount.read(found[2], context), rest="graveyard" if found[1].lower() == "surveil" else None)
    ]


@clause(r"discard (?:your hand|all the cards in your hand)")
def _discard_all(found: Found, context: Context) -> list[Step]:
    return [build.step("discard", ALL)]


@clause(rf"discard ((?:up to |any number of |{MANY} ).*cards?)( at random)?")
def _discard(found: Found, context: Context) -> list[Step]:
    said = context.it, context.that
    steps = move_steps(read_object(f"{found[1]} from your hand{found[2] or ''}", context), "graveyard", context)
    context.it, context.that = said
    return steps


@clause(r"shuffle")
def _shuffle(found: Found, context: Context) -> list[Step]:
    return [build.step("shuffle")]


@clause(r"shuffle (?:the cards from )?your (hand|graveyard|hand and graveyard|graveyard and hand) into your library")
def _shuffle_back(found: Found, context: Context) -> list[Step]:
    hand, graveyard = build.step("discard", ALL, to="deck"), build.step("search", ALL, source="graveyard", to="deck")
    return [*[hand] * ("hand" in found[1]), *[graveyard] * ("graveyard" in found[1])]


@clause(r"exile (?:all (?:cards from all )?graveyards|your graveyard|each player's graveyard)")
def _exile_graveyards(found: Found, context: Context) -> list[Step]:
    return [build.step("search", ALL, source="graveyard", to="exile")]


@clause(rf"(?:you may )?play (?:up to )?({NUMBER}) additional lands? this turn")
def _more_lands(found: Found, context: Context) -> list[Step]:
    return [build.step("allow", number(found[1]), text="land")]


@clause(rf"reveal {IT}")
def _reveal(found: Found, context: Context) -> list[Step]:
    require(context.taken)
    return []


@clause(r"draw cards equal to the difference")
def _draw_the_difference(found: Found, context: Context) -> list[Step]:
    sizes = re.findall(rf"you have fewer than ({NUMBER}) cards in hand, draw cards equal to the d", context.face.text)
    require(len(sizes) == 1)
    return [build.step("draw", build.total([number(sizes[0]), minus(build.word("in_hand"))]))]
