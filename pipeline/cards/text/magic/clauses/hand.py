"""The clauses that draw, scry, mill, and move cards from the hand."""

import re

from pipeline.cards.text.clauses import may_if
from pipeline.cards.text.magic.clauses.register import ORDER, PLACE, PLACES, clause
from pipeline.cards.text.magic.context import Context, NotUnderstoodError
from pipeline.cards.text.magic.phrases.amounts import amount, condition, count
from pipeline.cards.text.magic.phrases.kinds import card_phrase
from pipeline.cards.text.magic.phrases.numbers import NUMBER, number
from pipeline.language import build
from pipeline.language.steps import ALL, Step


@clause(rf"draw ({NUMBER}) (?:additional )?cards?(?: for each ([^.,]+ you control))?")
def _draw(found: re.Match[str], context: Context) -> list[Step]:
    n = number(found[1])
    return [build.step("draw", build.times(count(found[2], context), n) if found[2] else n)]


@clause(r"draw cards equal to (the [^.,]+? you control|the number of cards in your hand)( plus one)?")
def _draw_as_many(found: re.Match[str], context: Context) -> list[Step]:
    return [build.step("draw", build.total([amount(found[1], context), *[1] * bool(found[2])]))]


@clause(r"draw a card if (you control [^.,]+)|if (you control [^.,]+), draw a card(?=$)")
def _draw_if(found: re.Match[str], context: Context) -> list[Step]:
    return [build.step("draw", when=condition(found[1] or found[2], context))]


@clause(rf"(scry|surveil|mill) ({NUMBER})(?: cards?)?")
def _scry(found: re.Match[str], context: Context) -> list[Step]:
    verb, n = found[1].lower(), number(found[2])
    return [build.step("scry", n, rest="graveyard") if verb == "surveil" else build.step(verb, n)]


@clause(rf"discard (?:({NUMBER}) cards?|your hand)")
def _discard(found: re.Match[str], context: Context) -> list[Step]:
    return [build.step("discard", number(found[1]) if found[1] else ALL)]


@clause(rf"put ({NUMBER}) cards? from your hand ({PLACE}){ORDER}")
def _put_back(found: re.Match[str], context: Context) -> list[Step]:
    if PLACES[found[2]] not in ("top", "under"):
        raise NotUnderstoodError
    return [build.step("discard", number(found[1]), to=PLACES[found[2]])]


@clause(rf"put (up to )?({NUMBER}) ([^.]+? cards?) from your hand (onto the battlefield(?: tapped)?)")
def _put(found: re.Match[str], context: Context) -> list[Step]:
    cards = card_phrase(found[3], context)
    return [build.step("put", number(found[2]), cards, to=PLACES[found[4]], flags=may_if(found[1]))]


@clause(rf"play (?:up to )?({NUMBER}) additional lands? this turn")
def _more_lands(found: re.Match[str], context: Context) -> list[Step]:
    return [build.step("allow", number(found[1]), text="land")]
