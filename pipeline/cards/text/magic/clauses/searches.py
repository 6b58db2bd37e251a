"""The clauses that look for cards: in the library, on top of it, or in the graveyard."""

import re

from pipeline.cards.data.magic import BASIC_LANDS
from pipeline.cards.text.clauses import may_if
from pipeline.cards.text.magic.clauses.register import ORDER, PLACE, PLACES, clause
from pipeline.cards.text.magic.context import Context, NotUnderstoodError
from pipeline.cards.text.magic.phrases.amounts import DID, amount, at_least
from pipeline.cards.text.magic.phrases.kinds import both, card_phrase
from pipeline.cards.text.magic.phrases.numbers import NUMBER, number
from pipeline.cards.text.magic.tags import subtype_tag
from pipeline.language import build
from pipeline.language.nodes import Node
from pipeline.language.steps import Step

_IT = r"(?:it|them|that card|those cards|the card)"
_SHUFFLE = r"(?:, then|\. then|, and|\. if you do,|\.) shuffle"
_SEARCH = rf"search your library for (up to )?({NUMBER}) ([^.]+?)(?:,| and)(?: reveal {_IT},?(?: and)?)? put "


@clause(rf"{_SEARCH}{_IT} ({PLACE})(?: under (?:your|target player's) control)?{_SHUFFLE}")
def _search(found: re.Match[str], context: Context) -> list[Step]:
    n, to, flags = number(found[2]), PLACES[found[4]], may_if(found[1])
    return [build.step("search", n, cards, to=to, flags=flags) for cards in _wanted(found[3], context)]


@clause(rf"{_SEARCH}one ({PLACE}) and the other ({PLACE}){_SHUFFLE}")
def _search_for_two_places(found: re.Match[str], context: Context) -> list[Step]:
    cards, *others = _wanted(found[3], context)
    if others or number(found[2]) != 2:
        raise NotUnderstoodError
    first = build.step("search", 1, cards, to=PLACES[found[4]], flags=may_if(found[1]))
    return [first, build.step("search", 1, cards, to=PLACES[found[5]], when=DID, flags=may_if(found[1]))]


@clause(
    rf"{_SEARCH}{_IT} onto the battlefield tapped{_SHUFFLE}"
    rf"\. then if you control ({NUMBER}) or more lands, untap that land"
)
def _search_and_untap(found: re.Match[str], context: Context) -> list[Step]:
    """The first search only adds a land, so the two never both run."""
    if found[1] or number(found[2]) != 1:
        raise NotUnderstoodError
    cards, enough = card_phrase(found[3], context), at_least(number(found[4]) - 1, "in_play", "land")
    untapped = build.step("search", 1, cards, to="play", when=enough)
    return [untapped, build.step("search", 1, cards, to="play tapped", when=build.negated(enough))]


@clause(rf"search your library for up to x ([^.,]+), where x is ([^.,]+)(?:\.|,) put {_IT} ({PLACE}){_SHUFFLE}")
def _search_as_many(found: re.Match[str], context: Context) -> list[Step]:
    n, cards = amount(found[2], context), card_phrase(found[1], context)
    return [build.step("search", n, cards, to=PLACES[found[3]], flags=["may"])]


@clause(
    rf"search your library for an? ([^.]+?)(?:(?:,| and) reveal {_IT})?{_SHUFFLE}(?:,| and)"
    rf"(?: then)? put {_IT} on top(?: of it)?"
)
def _search_to_top(found: re.Match[str], context: Context) -> list[Step]:
    return [build.step("search", 1, card_phrase(found[1], context), to="top")]


def _wanted(phrase: str, context: Context) -> list[Node | None]:
    if phrase == "basic land cards that share a land type":
        colour = context.chosen_colour()
        return [both("basic", subtype_tag(name)) for name, its in BASIC_LANDS.items() if its == colour]
    return [card_phrase(part, context) for part in re.split(r"(?<=card) and an? ", phrase)]


@clause(
    rf"(?:look at|reveal) the top (?P<seen>{NUMBER}) cards of your library(?:\.|, then|,) (?P<may>you may )?"
    rf"(?:reveal|put) (?P<up_to>up to )?(?P<taken>{NUMBER}) "
    rf"(?:of them|of those cards|(?P<only>[^.]+?) from among them(?: and put {_IT})?) (?P<to>{PLACE})"
    r"(?:\. if that card [^.]+ \+1/\+1 counters on it)?"
    rf"(?:\. (?:then )?put|,? and(?: put)?) the (?:rest|other) (?P<rest>{PLACE}){ORDER}"
)
def _look(found: re.Match[str], context: Context) -> list[Step]:
    if (rest := PLACES[found["rest"]]) not in ("under", "graveyard", "top"):
        raise NotUnderstoodError
    only = card_phrase(found["only"], context) if found["only"] else None
    seen, taken, flags = number(found["seen"]), number(found["taken"]), may_if(found["may"] or found["up_to"])
    return [build.step("look", seen, only, take=taken, to=PLACES[found["to"]], rest=rest, flags=flags)]


@clause(rf"look at the top ({NUMBER}) cards of your library, then put them back in any order(\. you may shuffle)?")
def _reorder(found: re.Match[str], context: Context) -> list[Step]:
    context.inexact |= bool(found[2])
    return [build.step("look", number(found[1]), take=0, rest="top")]


@clause(rf"(?:return|put) (up to )?({NUMBER} )?(target )?([^.]+?) from your graveyard ({PLACE})")
def _take_back(found: re.Match[str], context: Context) -> list[Step]:
    """A use's target is chosen before its cost is paid, so a card that gives itself up cannot take itself back."""
    if not (found[2] or found[3]):
        raise NotUnderstoodError
    n, cards, flags = number((found[2] or "a").strip()), card_phrase(found[4], context), may_if(found[1])
    if found[3] and not found[1]:
        context.ability.needs.append(at_least(n, "in_graveyard", cards))
    if found[3] and context.ability.is_activated and context.ability.place == "graveyard":
        flags += ("other",)
    return [build.step("search", n, cards, source="graveyard", to=PLACES[found[5]], flags=flags)]
