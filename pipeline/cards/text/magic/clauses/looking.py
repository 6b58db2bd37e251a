"""The clauses that look at or turn up cards from the top of the library, and say where each of them goes."""

import re
from dataclasses import replace

from pipeline.cards.text.clauses import may_if
from pipeline.cards.text.magic.clauses import CONTROL, IT, ORDER, PLACE, PLACES, clause
from pipeline.cards.text.magic.clauses.sentences import steps_of
from pipeline.cards.text.magic.context import Context, NotUnderstoodError, match, require
from pipeline.cards.text.magic.flow import TAKING
from pipeline.cards.text.magic.phrases.amounts import amount
from pipeline.cards.text.magic.phrases.kinds import kinds
from pipeline.cards.text.magic.phrases.nouns import cards
from pipeline.cards.text.magic.phrases.numbers import MANY, NUMBER, number
from pipeline.cards.text.magic.registry import Found
from pipeline.cards.text.magic.rules import DID, both, constant, minus, plus
from pipeline.cards.text.magic.signs import ORIGINS
from pipeline.language import build
from pipeline.language.nodes import Node
from pipeline.language.steps import VERBS, Place, Step

_PILES = "Of an opponent's two piles you take the larger, whose cards are no better and no worse than the others."

_ALL_SEEN = 99
_TOP = rf"(?:the top (?P<seen>{MANY}) cards of|(?P<many>{MANY}) cards from the top of) your library"
_AMONG = r"(?:from among (?:them|those cards|the revealed cards|cards revealed this way)|revealed this way)"
_OTHERS = (
    r"(?:the (?:rest|others?)(?: of (?:the|those) (?:revealed )?cards(?: revealed this way)?)?"
    r"|all other (?:revealed cards|cards revealed this way)|all revealed cards not cast this way"
    r"|(?:all|the) (?:exiled )?cards (?:revealed this way )?that weren't (?:put onto the battlefield|cast this way))"
)
_REST = (
    rf"(?:(?:\.|,|,? and)(?: then)?(?: put)? {_OTHERS} (?P<rest>{PLACE}){ORDER}"
    rf"|(?:\.|,|,? and)(?: then)? (?:(?P<exiles>exile) {_OTHERS}|shuffle(?: {_OTHERS} into your library)?))"
)
_TAKE = (
    rf"(?:then )?(?P<may>you may )?(?:(?P<verb>reveal|put|exile|cast) )?(?P<up_to>up to )?"
    rf"(?P<n>{NUMBER}|all|any number of)(?: (?:of )?(?:them|those cards)| (?P<only>.+?)(?: {_AMONG})?)??"
    rf"(?:(?:,? and|, then) put (?:{IT}|the revealed cards?))?"
    rf"(?: (?P<to>{PLACE})(?P<attacks> and attacking)?| face down|(?P<free> without paying its mana cost))?"
)
_JOINT = re.compile(r"\. |,? and (?:then )?|, ")
_UNTIL = (
    r"(?P<verb>reveal|exile) cards from the top of (?:your library|it) until you (?:reveal|exile) "
    rf"(?P<n>{MANY}) (?P<wanted>[^.]+?)"
)
_FOUND = rf"(?:{IT}|(?:that|those) [\w ]+? cards?|all [\w ]+? cards revealed this way)"


@clause(r"(?:look at|reveal) the top card of your library")
def _top_card(found: Found, context: Context) -> list[Step]:
    """Leave the card on top of the library, and point `it` at it."""
    return [build.step("dig", to="top")]


def _rest(found: Found) -> Place:
    return PLACES[found["rest"].lower()] if found["rest"] else "exile" if found["exiles"] else "deck"


@clause(rf"(?:look at|reveal) {_TOP}(?:\. |, then |, | and )(?P<takes>.+?){_REST}", rank=1)
def _look(found: Found, context: Context) -> list[Step]:
    seen, rest = amount.read(found["seen"] or found["many"], context), _rest(found)
    takes = _takes(found["takes"], context)
    if rest == "hand":  # no look puts the rest there, so a second one takes them
        takes, rest = [*takes, [build.step("look", take=_ALL_SEEN)]], "under"
    return _one_after_another(seen, takes, rest)


@clause(rf"look at {_TOP}\. (?P<takes>put one [^.]+, and (?:exile )?one [^.]+)", rank=1)
def _look_and_share_out(found: Found, context: Context) -> list[Step]:
    seen, takes = amount.read(found["seen"] or found["many"], context), _takes(found["takes"], context)
    require(constant(seen) == len(takes))
    return _one_after_another(seen, sorted(takes, key=lambda take: take[0].to == "top"), "under")


def _takes(text: str, context: Context, *, may: bool = False) -> list[list[Step]]:
    """Return the steps of each thing that is done with some of the cards. The first of them is a look."""
    for joint in (*_JOINT.finditer(text), None):
        if found := match(_TAKE, text[: joint.start()] if joint else text):
            try:
                with context.trial():
                    is_free = may or bool(found["may"])
                    first = _take(found, context, may=is_free)
                    return first + _takes(text[joint.end() :], context, may=is_free) if joint else first
            except NotUnderstoodError:
                continue
    raise NotUnderstoodError


def _take(found: Found, context: Context, *, may: bool) -> list[list[Step]]:
    verb, only = (found["verb"] or "put").lower(), found["only"]
    require(bool(found["to"]) == (verb in ("put", "reveal")) and bool(found["free"]) == (verb == "cast"))
    n = _ALL_SEEN if found["n"] in ("all", "any number of") else number(found["n"])
    flags = may_if(may or found["up_to"] or found["n"].startswith("any"))
    then = [build.step("join_attack", on="it")] * bool(found["attacks"])
    then += [build.step("permit", until="now", flags=["free"])] * (verb == "cast")
    sorts = re.split(r"(?<=card)(?:,? and(?:/or)?|,(?=.* and)) an? ", only) if only else [None]
    wanted = [cards(re.sub(r"\bspell\b", "card", each), context) if each else None for each in sorts]
    if verb == "cast":
        context.approximate_beside("A card that is cast from among those looked at is cast from exile.", ORIGINS)
        wanted = [both(each, kinds("nonland", context, in_play=False)) for each in wanted]
    to = PLACES[(found["to"] or "into exile").lower()]
    return [[build.step("look", 1, each, take=n, to=to, flags=flags), *then] for each in wanted]


def _one_after_another(seen: Node, takes: list[list[Step]], rest: Place) -> list[Step]:
    """Return one look for each take. Each but the last leaves the other cards on top, for the next to see."""
    require(rest in VERBS["look"].rest)
    steps: list[Step] = []
    if len(takes) > 1 and constant(seen) is None:
        steps, seen = [build.step("remember", seen, text="seen")], build.word("memo", "seen")
    for at, (look, *then) in enumerate(takes, 1):
        is_last, size = at == len(takes), constant(seen)
        require(is_last or (not then and look.to != "top"))
        take = look.take if size is None else min(look.take, size)
        steps += [replace(look, n=seen, take=take, rest=rest if is_last else "top"), *then]
        if size is not None and not look.flags and not look.selector:
            seen = build.number(size - take)
        elif at < len(takes) - 1:
            steps.append(build.step("remember", plus(seen, minus(DID)), text="seen"))
            seen = build.word("memo", "seen")
        else:
            seen = plus(seen, minus(DID))
    return steps


@clause(
    rf"reveal the top ({NUMBER}) cards of your library\. an opponent separates those cards into two piles\. "
    rf"put one pile into your hand and the other (into your graveyard|on the bottom of your library){ORDER}"
)
def _two_piles(found: Found, context: Context) -> list[Step]:
    context.approximate(_PILES, is_kinder=True)
    left, taken = number(found[1]) // 2, (number(found[1]) + 1) // 2
    return [build.step("look", left, take=0, rest=PLACES[found[2]]), build.step("look", taken, take=taken)]


def _dig(found: Found, to: Place, rest: Place, context: Context) -> Step:
    require(rest in VERBS["dig"].rest)
    return build.step("dig", amount.read(found["n"], context), cards(found["wanted"], context), to=to, rest=rest)


@clause(
    rf"{_UNTIL}(?:\. |, )(?:then )?(?:put {_FOUND} (?P<to>{PLACE}){CONTROL}(?P<attacks> and attacking)?"
    rf"|exile {_FOUND}){_REST}"
)
def _dig_and_put(found: Found, context: Context) -> list[Step]:
    dig = _dig(found, PLACES[found["to"] or "into exile"], _rest(found), context)
    return [dig, *[build.step("join_attack", on="it")] * bool(found["attacks"])]


@clause(rf"{_UNTIL}\. (?P<does>you may .+?){_REST}", rank=1)
def _dig_and_offer(found: Found, context: Context) -> list[Step]:
    """Exile the card, where it stays if it is declined. So the other cards must end up out of reach too."""
    dig = _dig(found, "exile", _rest(found), context)
    context.speak_of("it")
    context.taken, context.lies = "dig", "exile"
    steps = steps_of(found["does"], context)
    require(dig.rest in ("under", "deck") and all(step.verb not in TAKING for step in steps))
    return [dig, *steps]


@clause(rf"{_UNTIL}(?P<all>, then put all cards revealed this way into your hand)?", rank=2)
def _dig_alone(found: Found, context: Context) -> list[Step]:
    """Give up if the text speaks of the other revealed cards, since `it` holds only those that were looked for."""
    require(
        found["all"] or (found["verb"].lower() == "exile" and not re.search("this way|the rest", context.face.text))
    )
    place: Place = "hand" if found["all"] else "exile"
    return [_dig(found, place, place, context)]
