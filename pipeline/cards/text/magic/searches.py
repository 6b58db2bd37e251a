"""The clauses that look for cards: in the library, on top of it, or in the graveyard."""

import re

from pipeline.cards.data.magic import BASIC_LANDS
from pipeline.cards.text.magic.clauses import ORDER, PLACE, PLACES, call, cards_in, clause
from pipeline.cards.text.magic.phrases import (
    MARKER,
    NUMBER,
    SELF_EXILING,
    SPELL_FRONT,
    TOKEN,
    Context,
    NotUnderstoodError,
    amount,
    number,
    subtype_tag,
)

_SPELLS = '("instant" or "sorcery")'
_IT = r"(?:it|them|that card|those cards|the card)"
_SHUFFLE = r"(?:, then|\. then|, and|\. if you do,|\.) shuffle"
_REVEAL = rf"(?:,| and)(?: reveal {_IT},?(?: and)?)?"


@clause(
    rf"search your library for (?:up to )?({NUMBER}) ([^.]+?){_REVEAL} "
    rf"put (?:{_IT} ({PLACE})(?: under (?:your|target player's) control)?"
    rf"|one ({PLACE}) and the other ({PLACE})){_SHUFFLE}"
    rf"(?:\. then if you control ({NUMBER}) or more lands, untap that land)?"
)
def _search(found: re.Match[str], context: Context) -> list[str]:
    n, wanted = number(found[1]), _wanted(found[2], context)
    if found[4] and (n, len(wanted)) == (2, 1):
        return [call("search", 1, wanted[0], to=PLACES[place]) for place in (found[4], found[5])]
    if found[4] or (found[6] and (n, len(wanted)) != (1, 1)):
        raise NotUnderstoodError
    if found[6]:  # the first search only adds a land, so never both find one
        others = number(found[6]) - 1
        ways = ((f'played("land") >= {others}', "play"), (f'played("land") < {others}', "play tapped"))
        return [call("search", enough, wanted[0], to=place) for enough, place in ways]
    return [call("search", n, cards, to=PLACES[found[3]]) for cards in wanted]


@clause(rf"search your library for up to x ([^.,]+), where x is ([^.,]+)(?:\.|,) put {_IT} ({PLACE}){_SHUFFLE}")
def _search_as_many(found: re.Match[str], context: Context) -> list[str]:
    return [call("search", amount(found[2], context), cards_in(found[1], context), to=PLACES[found[3]])]


def _wanted(phrase: str, context: Context) -> list[str]:
    if phrase == "basic land cards that share a land type":
        colour = context.chosen_colour()
        return [f'"basic" and "{subtype_tag(name)}"' for name, its in BASIC_LANDS.items() if its == colour]
    return [cards_in(part, context) for part in re.split(r"(?<=card) and an? ", phrase)]


@clause(
    rf"search your library for an? ([^.]+?)(?:(?:,| and) reveal {_IT})?{_SHUFFLE}(?:,| and)"
    rf"(?: then)? put {_IT} on top(?: of it)?"
)
def _search_to_top(found: re.Match[str], context: Context) -> list[str]:
    return [call("search", 1, cards_in(found[1], context), to="top")]


@clause(
    rf"(?:look at|reveal) the top ({NUMBER}) cards of your library(?:\.|, then|,) (?:you may )?"
    rf"(?:put (?:up to )?({NUMBER}) (?:of them|of those cards)|(?:reveal|put) (?:up to )?({NUMBER}) "
    r"([^.]+?) from among them"
    rf"(?: and put {_IT})?) ({PLACE})(?:\. if that card [^.]+ \+1/\+1 counters on it)?"
    rf"(?:\. (?:then )?put|,? and(?: put)?) the (?:rest|other) ({PLACE}){ORDER}"
)
def _look(found: re.Match[str], context: Context) -> list[str]:
    if (rest := PLACES[found[6]]) not in ("under", "gone", "top"):
        raise NotUnderstoodError
    only = found[4] and cards_in(found[4], context)
    taken = f"take={number(found[2] or found[3])}", f"only={only}" if only else ""
    return [call("look", number(found[1]), *taken, to=PLACES[found[5]], rest=rest)]


@clause(rf"look at the top ({NUMBER}) cards of your library, then put them back in any order(\. you may shuffle)?")
def _reorder(found: re.Match[str], context: Context) -> list[str]:
    context.inexact |= bool(found[2])
    return [call("look", number(found[1]), "take=0", rest="top")]


@clause(rf"(?:return|put) (up to )?({NUMBER} )?(target )?([^.]+?) from your graveyard ({PLACE})")
def _take_back(found: re.Match[str], context: Context) -> list[str]:
    n, cards, to = number((found[2] or "a").strip()), cards_in(found[4], context), PLACES[found[5]]
    if not (found[2] or found[3]):
        raise NotUnderstoodError
    cards = f"({cards}) and " if " or " in cards else cards and f"{cards} and "
    place, verb, source = "gone", "search", "gone"
    if not cards or (re.search("instant|sorcery|^non|^card", found[4]) and "permanent" not in found[4]):
        if n > 1 or to not in ("hand", "top"):
            raise NotUnderstoodError
        context.takes_spells = True
        if context.looks_in_play:
            place, verb, source = "played", "discard", "play"
            cards += f'{_SPELLS} and not "{SPELL_FRONT}" and '
    cards += f'not {context.itself} and not "{SELF_EXILING}"'
    if place == "gone" and re.search("artifact|creature|permanent|Eldrazi|historic|^non|^card", found[4]):
        cards += f' and not "{TOKEN}"' + f' and not "{MARKER}"' * bool(re.match("non|card", found[4]))
    if found[3] and not found[1]:
        context.needs.append(f"{place}({cards}) >= {n}")
    return [call(verb, n, cards, from_=source, to=to)]
