"""From the instructions of a spell or an ability to steps. One clause that is not understood, and none is read."""

import re
from collections.abc import Callable
from dataclasses import replace

from pipeline.cards.cost import Cost
from pipeline.cards.data.magic import BASIC_LANDS
from pipeline.cards.effects import Effects, Mode, Use
from pipeline.cards.text.magic import sources
from pipeline.cards.text.magic.phrases import (
    LIFE,
    MARKER,
    NUMBER,
    OPPONENT,
    PLAIN_COST,
    SPELL_FRONT,
    TOKENS,
    Context,
    NotUnderstoodError,
    amount,
    condition,
    count,
    mana,
    match,
    number,
    selector,
    subtype_tag,
)

Reader = Callable[[re.Match[str], Context], list[str]]

A_LAND = 'played("land") >= 1'

_CLAUSES: list[tuple[re.Pattern[str], Reader]] = []
_TOKEN = "token"
_ALL = 100
_SPELLS = '("instant" or "sorcery")'
_END = r"(?=$|[.,]| and | then )"
_LEAD = re.compile(r"(?:[.,]? ?(?:and |then )*)(?:you may |you )?", re.IGNORECASE)
_IT = r"(?:it|them|that card|those cards|the card)"
_PLACES = {
    "into your hand": "hand",
    "to your hand": "hand",
    "onto the battlefield tapped": "play tapped",
    "to the battlefield tapped": "play tapped",
    "onto the battlefield": "play",
    "to the battlefield": "play",
    "into your graveyard": "gone",
    "on the bottom of your library": "under",
    "on the bottom": "under",
    "on top of your library": "top",
}
_PLACE = f"(?:{'|'.join(_PLACES)})"
_ORDER = r"(?: in (?:any|a random) order)?"
_SHUFFLE = r"(?:, then|\. then|, and|\. if you do,|\.) shuffle"
_REVEAL = rf"(?:,| and)(?: reveal {_IT},?(?: and)?)?"
_WHO = r"(?:each|target) (?:opponent|player)"


def _token(name: str, types: str, use: Use) -> tuple[str, Mode]:
    return name.lower(), Mode(
        name, tags=frozenset({types, _TOKEN, *map(subtype_tag, name.split())}), effects=Effects(use=use)
    )


_ANY_MANA = Use(does='add("X")', leaves=True, taps=True)
_TOKENS = dict(
    [
        _token("Treasure", "artifact", _ANY_MANA),
        _token("Gold", "artifact", replace(_ANY_MANA, taps=False)),
        _token("Clue", "artifact", Use(Cost(2), "draw(1)", leaves=True)),
        _token("Blood", "artifact", Use(Cost(1), "discard(1); draw(1)", leaves=True, taps=True)),
        _token("Lander", "artifact", Use(Cost(2), 'search(1, "basic", to="play tapped")', leaves=True, taps=True)),
        _token("Eldrazi Spawn", "creature", Use(does='add("C")', leaves=True)),
        _token("Eldrazi Scion", "creature", Use(does='add("C")', leaves=True)),
    ]
)


def read_steps(text: str, context: Context) -> list[str]:
    text = re.sub(r"(?:^|(?<=\. ))(?:Target|Each) player (?=[^.]*\bdraws\b)([^.]*)", _as_you, text).removesuffix(".")
    steps, at = [], 0
    while at < len(text):
        at = lead.end() if (lead := _LEAD.match(text, at)) else at
        found, reader = _clause_at(text, at)
        steps += reader(found, context)
        at = found.end()
    return steps


def _as_you(sentence: re.Match[str]) -> str:
    return re.sub(r"\b(draw|discard|lose|gain|mill)s\b", r"\1", sentence[1]).replace("their", "your")


def _clause_at(text: str, at: int) -> tuple[re.Match[str], Reader]:
    for pattern, reader in _CLAUSES:
        if found := pattern.match(text, at):
            return found, reader
    raise NotUnderstoodError


def _clause(pattern: str) -> Callable[[Reader], Reader]:
    def register(reader: Reader) -> Reader:
        _CLAUSES.append((re.compile(f"(?:{pattern}){_END}", re.IGNORECASE), reader))
        return reader

    return register


def _call(verb: str, *arguments: object, **places: str) -> str:
    named = [f'{key.rstrip("_")}="{place}"' for key, place in places.items()]
    return f"{verb}({', '.join([*(str(each) for each in arguments if each != ''), *named])})"


def _cards(phrase: str, context: Context) -> str:
    """Of "creature card with mana value 3 or less". Empty for any card."""
    if len(parts := re.split(r"(?<= cards) and/or |(?<= card) or (?:an? )?", phrase)) > 1:
        if not all(each := [_cards(part, context) for part in parts]) or "mana value" in phrase:
            raise NotUnderstoodError
        return " or ".join(each)
    if found := match(r"(.+) card with mana cost \{0\} or \{1\}", phrase):
        return f'({selector(found[1], context)}) and "{PLAIN_COST}"'
    found = match(r"(?:(.+?) )?cards?(?: with mana value (\d+)(?: or (less|greater))?)?", phrase)
    if not found:
        raise NotUnderstoodError
    kind = selector(found[1], context) if found[1] else ""
    if not found[2]:
        return kind
    sign = {"less": "<=", "greater": ">=", None: "=="}[found[3]]
    cost = f"cost {sign} {found[2]}"
    if sign == "<=" or (sign, found[2]) == ("==", "0"):  # a land has no cost here, and a mana value of 0 there
        cost = f"not cost > {found[2]}"
    return f"({kind}) and {cost}" if " or " in kind else f"{kind} and {cost}" if kind else cost


@_clause(rf"draw ({NUMBER}) cards?(?: for each ([^.,]+ you control))?(?:\. if you do(?=, discard))?")
def _draw(found: re.Match[str], context: Context) -> list[str]:
    return [_call("draw", _times(number(found[1]), found[2], context))]


@_clause(r"draw cards equal to (the [^.,]+? you control|the number of cards in your hand)( plus one)?")
def _draw_as_many(found: re.Match[str], context: Context) -> list[str]:
    return [_call("draw", amount(found[1], context) + " + 1" * bool(found[2]))]


@_clause(r"draw a card if (you control [^.,]+)|if (you control [^.,]+), draw a card(?=$)")
def _draw_if(found: re.Match[str], context: Context) -> list[str]:
    return [_call("draw", condition(found[1] or found[2], context))]


def _times(n: int, each: str | None, context: Context) -> str:
    return str(n) if not each else count(each, context) + f" * {n}" * (n > 1)


@_clause(rf"(scry|surveil|mill) ({NUMBER})(?: cards?)?")
def _scry(found: re.Match[str], context: Context) -> list[str]:
    verb, n = found[1].lower(), number(found[2])
    return [_call("scry", n, rest="gone") if verb == "surveil" else _call(verb, n)]


@_clause(rf"discard (?:({NUMBER}) cards?|your hand)")
def _discard(found: re.Match[str], context: Context) -> list[str]:
    return [_call("discard", number(found[1]) if found[1] else "all")]


@_clause(rf"put ({NUMBER}) cards? from your hand ({_PLACE}){_ORDER}")
def _put_back(found: re.Match[str], context: Context) -> list[str]:
    if _PLACES[found[2]] not in ("top", "under"):
        raise NotUnderstoodError
    return [_call("discard", number(found[1]), to=_PLACES[found[2]])]


@_clause(rf"put (?:up to )?({NUMBER}) ([^.]+? cards?) from your hand (onto the battlefield(?: tapped)?)")
def _put(found: re.Match[str], context: Context) -> list[str]:
    return [_call("put", number(found[1]), _cards(found[2], context), to=_PLACES[found[3]])]


@_clause(rf"play (?:up to )?({NUMBER}) additional lands? this turn")
def _more_lands(found: re.Match[str], context: Context) -> list[str]:
    return [_call("allow", number(found[1]), '"land"')]


@_clause(r"add one mana of any (color among [^.]+|(?:color|type) that [^.]+ you control could produce)")
def _add_among(found: re.Match[str], context: Context) -> list[str]:
    return sources.among(found[1], context)


@_clause(r"for each color among permanents you control, add one mana of that color")
def _add_each_colour(found: re.Match[str], context: Context) -> list[str]:
    return sources.each_colour(context)


@_clause(
    r"add (?:x mana (?:of any one color|(in any combination of colors)), where x is"
    r"|an amount of \{([WUBRGC])\} equal to) (the [^.,]+ you control)"
)
def _add_as_many(found: re.Match[str], context: Context) -> list[str]:
    colour = "X" if found[1] else found[2] or context.chosen_colour()
    return [_call("add", f'"{colour}"', f"times={amount(found[3], context)}")]


@_clause(
    rf"untap (?:(?:up to )?({NUMBER}) )?(?:target )?((?:basic |snow )?(?:lands?|{'s?|'.join(BASIC_LANDS)}s?))"
    r"(?: you control)?"
)
def _untap(found: re.Match[str], context: Context) -> list[str]:
    n = number(found[1] or "a")
    return [_call("untap", n, selector(found[2], context, in_play=True, plural=n > 1))]


@_clause(r"untap all lands you control")
def _untap_all(found: re.Match[str], context: Context) -> list[str]:
    return [_call("untap", _ALL, '"land"')]


@_clause(r"add ((?:\{.\}(?:,? (?:or |and/or )?(?=\{|one mana))?|[^.,{])+?)(?: for each ([^.,]+))?(?=$|\.|, then| and )")
def _add(found: re.Match[str], context: Context) -> list[str]:
    added = mana(found[1], context)
    return [_call("add", f'"{added}"', f"times={count(found[2], context)}" if found[2] else "")] * bool(added)


@_clause(
    rf"search your library for (?:up to )?({NUMBER}) ([^.]+?){_REVEAL} "
    rf"put (?:{_IT} ({_PLACE})(?: under (?:your|target player's) control)?"
    rf"|one ({_PLACE}) and the other ({_PLACE})){_SHUFFLE}"
    rf"(?:\. then if you control ({NUMBER}) or more lands, untap that land)?"
)
def _search(found: re.Match[str], context: Context) -> list[str]:
    n, wanted = number(found[1]), _wanted(found[2], context)
    if found[4] and (n, len(wanted)) == (2, 1):
        return [_call("search", 1, wanted[0], to=_PLACES[place]) for place in (found[4], found[5])]
    if found[4] or (found[6] and (n, len(wanted)) != (1, 1)):
        raise NotUnderstoodError
    if found[6]:  # the first search only adds a land, so never both find one
        others = number(found[6]) - 1
        ways = ((f'played("land") >= {others}', "play"), (f'played("land") < {others}', "play tapped"))
        return [_call("search", enough, wanted[0], to=place) for enough, place in ways]
    return [_call("search", n, cards, to=_PLACES[found[3]]) for cards in wanted]


@_clause(rf"search your library for up to x ([^.,]+), where x is ([^.,]+)(?:\.|,) put {_IT} ({_PLACE}){_SHUFFLE}")
def _search_as_many(found: re.Match[str], context: Context) -> list[str]:
    return [_call("search", amount(found[2], context), _cards(found[1], context), to=_PLACES[found[3]])]


def _wanted(phrase: str, context: Context) -> list[str]:
    if phrase == "basic land cards that share a land type":
        colour = context.chosen_colour()
        return [f'"basic" and "{subtype_tag(name)}"' for name, its in BASIC_LANDS.items() if its == colour]
    return [_cards(part, context) for part in re.split(r"(?<=card) and an? ", phrase)]


@_clause(
    rf"search your library for an? ([^.]+?)(?:(?:,| and) reveal {_IT})?{_SHUFFLE}(?:,| and)"
    rf"(?: then)? put {_IT} on top(?: of it)?"
)
def _search_to_top(found: re.Match[str], context: Context) -> list[str]:
    return [_call("search", 1, _cards(found[1], context), to="top")]


@_clause(
    rf"(?:look at|reveal) the top ({NUMBER}) cards of your library(?:\.|, then|,) (?:you may )?"
    rf"(?:put (?:up to )?({NUMBER}) (?:of them|of those cards)|(?:reveal|put) (?:up to )?({NUMBER}) "
    r"([^.]+?) from among them"
    rf"(?: and put {_IT})?) ({_PLACE})(?:\. if that card [^.]+ \+1/\+1 counters on it)?"
    rf"(?:\. (?:then )?put|,? and(?: put)?) the (?:rest|other) ({_PLACE}){_ORDER}"
)
def _look(found: re.Match[str], context: Context) -> list[str]:
    if (rest := _PLACES[found[6]]) not in ("under", "gone", "top"):
        raise NotUnderstoodError
    only = found[4] and _cards(found[4], context)
    taken = f"take={number(found[2] or found[3])}", f"only={only}" if only else ""
    return [_call("look", number(found[1]), *taken, to=_PLACES[found[5]], rest=rest)]


@_clause(rf"look at the top ({NUMBER}) cards of your library, then put them back in any order(\. you may shuffle)?")
def _reorder(found: re.Match[str], context: Context) -> list[str]:
    context.inexact |= bool(found[2])
    return [_call("look", number(found[1]), "take=0", rest="top")]


@_clause(rf"(?:return|put) (up to )?({NUMBER} )?(target )?([^.]+?) from your graveyard ({_PLACE})")
def _take_back(found: re.Match[str], context: Context) -> list[str]:
    n, cards, to = number((found[2] or "a").strip()), _cards(found[4], context), _PLACES[found[5]]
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
    cards += f"not {context.itself}"
    if place == "gone" and re.search("artifact|creature|permanent|Eldrazi|historic|^non|^card", found[4]):
        cards += f' and not "{_TOKEN}"' + f' and not "{MARKER}"' * bool(re.match("non|card", found[4]))
    if found[3] and not found[1]:
        context.needs.append(f"{place}({cards}) >= {n}")
    return [_call(verb, n, cards, from_=source, to=to)]


@_clause(r"return ~ to its owner's hand at the beginning of the next (?:cleanup|end) step")
def _back_for_next_turn(found: re.Match[str], context: Context) -> list[str]:
    """It goes back at once, and a marker keeps it from being played again this turn."""
    context.waits = True
    marker = context.marker("returned")
    return [_call("discard", 1, context.itself, from_="play", to="hand"), _call("create", 1, marker)]


@_clause(r"shuffle ~ into its owner's library")
def _back_into_the_deck(found: re.Match[str], context: Context) -> list[str]:
    return [_call("discard", 1, context.itself, from_="play", to="deck")]


@_clause(rf"put ({NUMBER}) ([a-z]+) counters? on ~")
def _store(found: re.Match[str], context: Context) -> list[str]:
    if found[2] != context.stored:
        raise NotUnderstoodError
    return [_call("create", number(found[1]), context.marker(context.stored))]


@_clause(r"sacrifice another permanent")
def _give_up_another(found: re.Match[str], context: Context) -> list[str]:
    cards = selector("permanent", context, in_play=True)
    return [_call("discard", 1, f"{cards} and not {context.itself}", from_="play")]


@_clause(r"sacrifice a land\. if you do")
def _trade_a_land(found: re.Match[str], context: Context) -> list[str]:
    context.needs.append(A_LAND)
    return [_call("discard", 1, '"land"', from_="play")]


@_clause(rf"sacrifice ({NUMBER}) (lands?)|return ({NUMBER}) (lands?) you control to (?:its|their) owner's hand")
def _give_up_lands(found: re.Match[str], context: Context) -> list[str]:
    return [_call("discard", number(found[1] or found[3]), '"land"', from_="play", to="gone" if found[1] else "hand")]


@_clause(
    rf"create ({NUMBER}) (tapped )?(?:\d/1 colorless )?({'|'.join(_TOKENS)})(?: creature)? tokens?"
    r'(?:(?: with|\. (?:it has|they have)) "sacrifice ~: add \{C\}\.")?|(investigate)'
)
def _create(found: re.Match[str], context: Context) -> list[str]:
    token = _TOKENS[(found[3] or "clue").lower()]
    context.tokens[token.name] = token
    return [_call("create", number(found[1] or "a"), f'"{token.name}"', to="play tapped" if found[2] else "play")]


@_clause(
    r"if (?:another|an?|it|that) [^.,]+, (?:scry|surveil) \d(?=$)|proliferate|exile all (?:cards from all )?graveyards"
)
def _left_out(found: re.Match[str], context: Context) -> list[str]:
    context.inexact = True
    return []


@_clause(r"if (you control [^.,]+), (create [^.,]+)(?=$)")
def _idle_bonus(found: re.Match[str], context: Context) -> list[str]:
    if read_steps(found[2], context):
        raise NotUnderstoodError
    return []


@_clause(rf"lose (?:{NUMBER} life|life equal to the number of cards in your hand)|(?:~|it) deals \d+ damage to you")
def _pay_life(found: re.Match[str], context: Context) -> list[str]:
    context.assumes.add(LIFE)
    return []


@_clause(
    rf"{_WHO} (?:loses|gains) \d+ life|(?:~|it) deals \d+ damage to (?:{_WHO}|any target|target player or planeswalker)"
    rf"|(?:each|target) opponent (?:discards|mills) {NUMBER} cards?|target player mills {NUMBER} cards?"
    rf"|look at target (?:player|opponent)'s hand|exile (?:{_WHO}'s graveyard|all cards from {_WHO}'s graveyard)"
)
def _at_an_opponent(found: re.Match[str], context: Context) -> list[str]:
    if "target" in found[0].lower():
        context.assumes.add(OPPONENT)
    return []


@_clause(
    rf"create {NUMBER} (?:tapped )?(?:\d+/\d+ [\w ]+? creature|food) tokens?(?: with (?:flying|haste|vigilance"
    r"|trample|lifelink|deathtouch|menace|reach|changeling|defender|first strike))?"
)
def _other_token(found: re.Match[str], context: Context) -> list[str]:
    if " land " in found[0]:
        raise NotUnderstoodError
    context.assumes.add(TOKENS)
    return []


@_clause(
    rf"gain \d+ life|get (?:\{{E\}})+|exile ~|~ can't be countered|put {NUMBER} \+1/\+1 counters? on (?:~|it)"
    r"|if you control ten or more \w+ with different names, you win the game"
    r"|have no maximum hand size for the rest of the game"
    r"|any number of target players each lose \d life and sacrifice a creature"
    r"|until end of turn, you don't lose this mana as steps and phases end"
    r"|prevent all combat damage that would be dealt this turn"
    r"|(?:~|creatures you control) (?:gets? \+\d/\+\d|gains? (?!haste)[a-z]+(?: strike)?) until end of turn"
)
def _beside_the_point(found: re.Match[str], context: Context) -> list[str]:
    return []
