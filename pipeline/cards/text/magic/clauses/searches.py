"""The clauses that look for cards in the library or on top of it."""

import re
from dataclasses import replace

from pipeline.cards.data.magic import BASIC_LANDS
from pipeline.cards.text.clauses import may_if
from pipeline.cards.text.magic.clauses import CONTROL, IT, PLACE, PLACES, clause
from pipeline.cards.text.magic.context import Context, require
from pipeline.cards.text.magic.flow import only_if
from pipeline.cards.text.magic.phrases.amounts import amount
from pipeline.cards.text.magic.phrases.nouns import cards
from pipeline.cards.text.magic.phrases.numbers import MANY, NUMBER, number
from pipeline.cards.text.magic.registry import Found
from pipeline.cards.text.magic.rules import DID, at_least, both, either
from pipeline.cards.text.magic.tags import subtype_tag
from pipeline.language import build
from pipeline.language.nodes import Node
from pipeline.language.steps import ALL, Step

_SHUFFLE = r"(?:, then|\. then|, and|\. if you do,|\.) shuffle"
_SEARCH = (
    rf"search your library for (up to |(?=any))?({MANY}|any number of) ([^.]+?)(?:,| and"
    rf"|\.)(?: reveal {IT},?(?: and)?)? "
)


def _how_many(word: str, context: Context) -> Node:
    return ALL if word.startswith("any") else amount.read(word, context)


@clause(rf"{_SEARCH}(?:put {IT} ({PLACE}){CONTROL}|exile {IT})(?:{_SHUFFLE})?")
def _search(found: Found, context: Context) -> list[Step]:
    n, to, flags = _how_many(found[2], context), PLACES[found[4] or "into exile"], may_if(found[1] is not None)
    if found[3] == "basic land cards that share a land type":
        require(found[2] == "two")
        return _two_of_a_type(build.step("search", 1, "basic", to=to, flags=flags), context)
    return [build.step("search", n, each, to=to, flags=flags) for each in _wanted(found[3], context)]


def _two_of_a_type(first: Step, context: Context) -> list[Step]:
    if len(context.deck.colours) < 2:
        return [replace(first, n=build.number(2))]
    types = map(subtype_tag, BASIC_LANDS)
    shared = either(*(both(tag, build.compare(build.call("total", "it", tag), ">=", 1)) for tag in types))
    return [first, replace(first, selector=both("basic", shared), when=DID)]


@clause(rf"search your library for a number of (.+? cards) equal to ([^,]+), put {IT} ({PLACE}){_SHUFFLE}")
def _search_for_so_many(found: Found, context: Context) -> list[Step]:
    return [build.step("search", amount.read(found[2], context), cards(found[1], context), to=PLACES[found[3]])]


@clause(
    rf"search your (?:library and/or graveyard|graveyard and/or library) for an? ([^.]+?)(?:,"
    rf"| and)(?: reveal {IT},?(?: and)?)? "
    rf"put {IT} ({PLACE})\. if you search(?:ed)? your library this way, shuffle"
)
def _search_two_zones(found: Found, context: Context) -> list[Step]:
    wanted, to = cards(found[1], context), PLACES[found[2]]
    require(not re.search(r"shuffle\. ", context.face.text))
    first = build.step("search", 1, wanted, source="graveyard", to=to, flags=["may"])
    return [first, build.step("search", 1, wanted, to=to, when=build.negated(DID))]


@clause(rf"{_SEARCH}put one ({PLACE}) and the other ({PLACE}){_SHUFFLE}")
def _search_for_two_places(found: Found, context: Context) -> list[Step]:
    require(found[2] == "two")
    wanted, flags = cards(found[3], context), may_if(found[1])
    first = build.step("search", 1, wanted, to=PLACES[found[4]], flags=flags)
    return [first, build.step("search", 1, wanted, to=PLACES[found[5]], when=DID, flags=flags)]


@clause(
    rf"{_SEARCH}put {IT} onto the battlefield tapped{_SHUFFLE}"
    rf"\. then if you control ({NUMBER}) or more lands, untap that land"
)
def _search_and_untap(found: Found, context: Context) -> list[Step]:
    """Return one search for each way to enter. The first only adds a land, so the two never both run."""
    require(not found[1] and found[2] == "a")
    wanted, enough = cards(found[3], context), at_least(number(found[4]) - 1, "in_play", "land")
    untapped = build.step("search", 1, wanted, to="play", when=enough)
    return [untapped, build.step("search", 1, wanted, to="play tapped", when=build.negated(enough))]


@clause(
    rf"search your library for an? ([^.]+?)(?:(?:,| and) reveal {IT})?{_SHUFFLE}(?:,"
    rf"| and)(?: then)? put {IT} on top(?: of it)?"
)
def _search_to_top(found: Found, context: Context) -> list[Step]:
    return [build.step("search", 1, cards(found[1], context), to="top")]


def _wanted(phrase: str, context: Context) -> list[Node | None]:
    return [cards(part, context) for part in re.split(r"(?<=card),? and an? |(?<=card), an? (?!.* or )", phrase)]


@clause(rf"look at the top ({MANY}) cards of your library(?:, then|\.) put them back in any order(\. you may shuffle)?")
def _reorder(found: Found, context: Context) -> list[Step]:
    look = build.step("look", amount.read(found[1], context), take=0, rest="top")
    return [look, build.step("shuffle", flags=["may"])] if found[2] else [look]


@clause(
    r"(?:reveal|choose|put) an? (.*card) you own from outside the game(?:, reveal it,)?(?: and put it)? into your hand"
)
def _wish(found: Found, context: Context) -> list[Step]:
    return [build.step("search", 1, cards(found[1], context), source="side")]


@clause(
    r"(search your library for up to two [\w ]+ cards) and reveal them\. "
    r"(put one into your hand and the other into your graveyard)\. then shuffle",
    rank=3,
)
def _find_both(found: Found, context: Context) -> list[Step]:
    return clause.read(f"{found[1]}, {found[2]}, then shuffle", context)


@clause(
    rf"search your library for (any number of|up to {NUMBER}|{MANY}) ([^.,]*cards)(?:, reveal them)?, "
    r"then shuffle and put those cards on top in any order",
    rank=8,
)
def _search_several_to_top(found: Found, context: Context) -> list[Step]:
    n = ALL if found[1].startswith("any") else amount.read(found[1].removeprefix("up to "), context)
    return [build.step("search", n, cards(found[2], context), to="top", flags=may_if(found[1][:2] in ("an", "up")))]


@clause(
    r"search your graveyard, hand,? and(?:/or)? library for (a card named [^.]+?) and put it onto the battlefield"
    r"(?:\. if you search your library this way,|, then) shuffle",
    rank=8,
)
def _search_three_zones(found: Found, context: Context) -> list[Step]:
    wanted = cards(found[1].removeprefix("a "), context)
    buried, in_deck = at_least(1, "in_graveyard", wanted), at_least(1, "in_deck", wanted)
    first = build.step("search", 1, wanted, source="graveyard", to="play")
    others = only_if(in_deck, [build.step("search", 1, wanted, to="play")], [build.step("put", 1, wanted)])
    return only_if(buried, [first], others)
