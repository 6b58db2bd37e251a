"""From the instructions of a spell or an ability to steps. One clause that is not understood, and none is read."""

import re
from dataclasses import replace

from pipeline.cards.data.magic import BASIC_LANDS
from pipeline.cards.text.magic import searches, sources  # noqa: F401 - it registers its clauses
from pipeline.cards.text.magic.clauses import ORDER, PLACE, PLACES, call, cards_in, clause, clause_at
from pipeline.cards.text.magic.phrases import (
    LIFE,
    NONBASIC,
    NUMBER,
    OPPONENT,
    SPELL_FRONT,
    TOKEN,
    TOKENS,
    Context,
    NotUnderstoodError,
    amount,
    condition,
    count,
    mana,
    number,
    selector,
    subtype_tag,
)
from pipeline.language.abilities import Effects, Mode, Use
from pipeline.language.cost import Cost

A_LAND = 'played("land") >= 1'

_ALL = 100
_NO_CREATURE = f'(not "creature" or "{SPELL_FRONT}")'  # which could not tap on the turn when it came
_LEAD = re.compile(r"(?:[.,]? ?(?:and |then )*)(?:you may |you )?", re.IGNORECASE)
_WHO = r"(?:each|target) (?:opponent|player)"


def _token(name: str, types: str, use: Use) -> tuple[str, Mode]:
    return name.lower(), Mode(
        name, tags=frozenset({types, TOKEN, *map(subtype_tag, name.split())}), effects=Effects(use=use)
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
    text = re.sub(
        r"(?:^|(?<=\. ))(?:Target|Each) player (?=[^.]*\bdraws\b|searches )([^.]*)", _as_you, text
    ).removesuffix(".")
    steps, at = [], 0
    while at < len(text):
        at = lead.end() if (lead := _LEAD.match(text, at)) else at
        found, reader = clause_at(text, at)
        read, at = reader(found, context), found.end()
        is_optional = bool(lead and "may" in lead[0].lower()) and at >= len(text)
        if is_optional and read and reader in (_discard, _give_up_lands, _give_up_another):
            context.inexact, read = True, []  # a step cannot be declined, and this one only gives cards up
        steps += read
    return steps


def _as_you(sentence: re.Match[str]) -> str:
    return re.sub(r"\b(draw|discard|lose|gain|mill|put|shuffle|search)e?s\b", r"\1", sentence[1]).replace(
        "their", "your"
    )


@clause(rf"draw ({NUMBER}) cards?(?: for each ([^.,]+ you control))?(?:\. if you do(?=, discard))?")
def _draw(found: re.Match[str], context: Context) -> list[str]:
    return [call("draw", _times(number(found[1]), found[2], context))]


@clause(r"draw cards equal to (the [^.,]+? you control|the number of cards in your hand)( plus one)?")
def _draw_as_many(found: re.Match[str], context: Context) -> list[str]:
    return [call("draw", amount(found[1], context) + " + 1" * bool(found[2]))]


@clause(r"draw a card if (you control [^.,]+)|if (you control [^.,]+), draw a card(?=$)")
def _draw_if(found: re.Match[str], context: Context) -> list[str]:
    return [call("draw", condition(found[1] or found[2], context))]


def _times(n: int, each: str | None, context: Context) -> str:
    return str(n) if not each else count(each, context) + f" * {n}" * (n > 1)


@clause(rf"(scry|surveil|mill) ({NUMBER})(?: cards?)?")
def _scry(found: re.Match[str], context: Context) -> list[str]:
    verb, n = found[1].lower(), number(found[2])
    return [call("scry", n, rest="gone") if verb == "surveil" else call(verb, n)]


@clause(rf"discard (?:({NUMBER}) cards?|your hand)")
def _discard(found: re.Match[str], context: Context) -> list[str]:
    return [call("discard", number(found[1]) if found[1] else "all")]


@clause(rf"put ({NUMBER}) cards? from your hand ({PLACE}){ORDER}")
def _put_back(found: re.Match[str], context: Context) -> list[str]:
    if PLACES[found[2]] not in ("top", "under"):
        raise NotUnderstoodError
    return [call("discard", number(found[1]), to=PLACES[found[2]])]


@clause(rf"put (?:up to )?({NUMBER}) ([^.]+? cards?) from your hand (onto the battlefield(?: tapped)?)")
def _put(found: re.Match[str], context: Context) -> list[str]:
    return [call("put", number(found[1]), cards_in(found[2], context), to=PLACES[found[3]])]


@clause(rf"play (?:up to )?({NUMBER}) additional lands? this turn")
def _more_lands(found: re.Match[str], context: Context) -> list[str]:
    return [call("allow", number(found[1]), '"land"')]


@clause(r"add one mana of any (color among [^.]+|(?:color|type) that [^.]+ you control could produce)")
def _add_among(found: re.Match[str], context: Context) -> list[str]:
    return sources.among(found[1], context)


@clause(r"for each color among permanents you control, add one mana of that color")
def _add_each_colour(found: re.Match[str], context: Context) -> list[str]:
    return sources.each_colour(context)


@clause(
    r"add (?:x mana (?:of any one color|(in any combination of colors)), where x is"
    r"|an amount of \{([WUBRGC])\} equal to) (the [^.,]+ you control)"
)
def _add_as_many(found: re.Match[str], context: Context) -> list[str]:
    colour = "X" if found[1] else found[2] or context.chosen_colour()
    return [call("add", f'"{colour}"', f"times={amount(found[3], context)}")]


@clause(
    rf"untap (?:(?:up to )?({NUMBER}) )?(?:target )?((?:basic |snow )?(?:lands?|{'s?|'.join(BASIC_LANDS)}s?))"
    r"(?: you control)?"
)
def _untap(found: re.Match[str], context: Context) -> list[str]:
    n = number(found[1] or "a")
    return [call("untap", n, f"{selector(found[2], context, in_play=True, plural=n > 1)} and {_NO_CREATURE}")]


@clause(r"untap all lands you control")
def _untap_all(found: re.Match[str], context: Context) -> list[str]:
    return [call("untap", _ALL, f'"land" and {_NO_CREATURE}')]


@clause(r"add ((?:\{.\}(?:,? (?:or |and/or )?(?=\{|one mana))?|[^.,{])+?)(?: for each ([^.,]+))?(?=$|\.|, then| and )")
def _add(found: re.Match[str], context: Context) -> list[str]:
    added = mana(found[1], context)
    return [call("add", f'"{added}"', f"times={count(found[2], context)}" if found[2] else "")] * bool(added)


@clause(r"return ~ to its owner's hand at the beginning of the next (?:cleanup|end) step")
def _back_for_next_turn(found: re.Match[str], context: Context) -> list[str]:
    """It goes back at once, and a marker keeps it from being played again this turn."""
    context.waits = True
    marker = context.marker("returned")
    return [call("discard", 1, context.itself, from_="play", to="hand"), call("create", 1, marker)]


@clause(r"shuffle ~ into its owner's library")
def _back_into_the_deck(found: re.Match[str], context: Context) -> list[str]:
    return [call("discard", 1, context.itself, from_="play", to="deck")]


@clause(rf"put ({NUMBER}) ([a-z]+) counters? on ~")
def _store(found: re.Match[str], context: Context) -> list[str]:
    if found[2] != context.stored:
        raise NotUnderstoodError
    return [call("create", number(found[1]), context.marker(context.stored))]


@clause(r"sacrifice another permanent")
def _give_up_another(found: re.Match[str], context: Context) -> list[str]:
    cards = selector("permanent", context, in_play=True)
    return [call("discard", 1, f"{cards} and not {context.itself}", from_="play")]


@clause(r"sacrifice a land\. if you do")
def _trade_a_land(found: re.Match[str], context: Context) -> list[str]:
    context.needs.append(A_LAND)
    return [call("discard", 1, '"land"', from_="play")]


@clause(rf"sacrifice ({NUMBER}) (lands?)|return ({NUMBER}) (lands?) you control to (?:its|their) owner's hand")
def _give_up_lands(found: re.Match[str], context: Context) -> list[str]:
    return [call("discard", number(found[1] or found[3]), '"land"', from_="play", to="gone" if found[1] else "hand")]


@clause(
    rf"create ({NUMBER}) (tapped )?(?:\d/1 colorless )?({'|'.join(_TOKENS)})(?: creature)? tokens?"
    r'(?:(?: with|\. (?:it has|they have)) "sacrifice ~: add \{C\}\.")?|(investigate)'
)
def _create(found: re.Match[str], context: Context) -> list[str]:
    token = _TOKENS[(found[3] or "clue").lower()]
    context.tokens[token.name] = token
    return [call("create", number(found[1] or "a"), f'"{token.name}"', to="play tapped" if found[2] else "play")]


@clause(
    r"if (?:another|an?|it|that) [^.,]+, (?:scry|surveil) \d(?=$)|proliferate|exile all (?:cards from all )?graveyards"
)
def _left_out(found: re.Match[str], context: Context) -> list[str]:
    context.inexact = True
    return []


@clause(r"if (you control [^.,]+), (create [^.,]+)(?=$)")
def _idle_bonus(found: re.Match[str], context: Context) -> list[str]:
    if read_steps(found[2], context):
        raise NotUnderstoodError
    return []


@clause(rf"lose (?:{NUMBER} life|life equal to the number of cards in your hand)|(?:~|it) deals \d+ damage to you")
def _pay_life(found: re.Match[str], context: Context) -> list[str]:
    context.assumes.add(LIFE)
    return []


@clause(
    rf"{_WHO} (?:loses|gains) \d+ life|(?:~|it) deals \d+ damage to (?:{_WHO}|any target|target player or planeswalker)"
    rf"|(?:each|target) opponent (?:discards|mills) {NUMBER} cards?|target player mills {NUMBER} cards?"
    rf"|look at target (?:player|opponent)'s hand|exile (?:{_WHO}'s graveyard|all cards from {_WHO}'s graveyard)"
)
def _at_an_opponent(found: re.Match[str], context: Context) -> list[str]:
    if "target" in found[0].lower():
        context.assumes.add(OPPONENT)
    return []


@clause(
    r"destroy target nonbasic land an opponent controls(?:\. that land's controller may search their library [^.]+)?"
)
def _at_an_opponents_land(found: re.Match[str], context: Context) -> list[str]:
    context.assumes.add(NONBASIC)
    return []


@clause(
    rf"create {NUMBER} (?:tapped )?(?:\d+/\d+ [\w ]+? creature|food) tokens?(?: with (?:flying|haste|vigilance"
    r"|trample|lifelink|deathtouch|menace|reach|changeling|defender|first strike))?"
)
def _other_token(found: re.Match[str], context: Context) -> list[str]:
    if " land " in found[0]:
        raise NotUnderstoodError
    context.assumes.add(TOKENS)
    return []


@clause(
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
