"""What is paid for an ability or a spell: mana, tapping, and the steps of a price."""

import re
from dataclasses import replace
from typing import NamedTuple

from pipeline.cards.text.magic.context import Context, NotUnderstoodError, require
from pipeline.cards.text.magic.phrases.amounts import amount
from pipeline.cards.text.magic.phrases.nouns import cards, noun
from pipeline.cards.text.magic.phrases.numbers import COUNTER, MANA_COST, MANY, NUMBER, mana_cost, number
from pipeline.cards.text.magic.phrases.objects import move_steps, read_object
from pipeline.cards.text.magic.registry import Found, Registry
from pipeline.cards.text.magic.rules import (
    ANOTHER,
    COST,
    DID,
    JUST_ENTERED,
    X,
    at_least,
    both,
    either,
    unless_true,
    your_counters,
)
from pipeline.cards.text.magic.tags import CARD_TYPES
from pipeline.cards.text.magic.untapping import EXERTED
from pipeline.language import build
from pipeline.language.abilities import Zone
from pipeline.language.cost import Cost
from pipeline.language.nodes import Node
from pipeline.language.steps import ALL, Flag, Place, Step, Steps

ENERGY = "energy"
_PHYREXIAN_LIFE = 2

_EVIDENCE = "Evidence is collected from the cards with the greatest mana value."
_MOST_EVIDENCE = 10


class ParsedCost(NamedTuple):
    """A list of costs as it was read."""

    mana: str = ""  # as it is printed
    steps: Steps = ()
    taps: bool = False
    goes_to: Place | None = None  # where the card itself goes
    zone: Zone | None = None  # where the card itself must be, if the cost tells
    when: Node | None = None

    @property
    def cost(self) -> Cost | None:
        return mana_cost(self.mana) if self.mana else None


cost = Registry[Context, ParsedCost]("cost")


def price(phrase: str, context: Context) -> ParsedCost:
    """Read a whole list of costs."""
    if re.search(r"\bX\b", phrase):
        context.x = X
    failure = NotUnderstoodError()
    for joint in (None, *re.finditer(r",? and |, ", phrase)):
        try:
            with context.trial():
                if not joint:
                    return cost.read(phrase, context)
                a, b = cost.read(phrase[: joint.start()], context), price(phrase[joint.end() :], context)
                when = build.all_of([a.when, b.when])
                return ParsedCost(
                    a.mana + b.mana, a.steps + b.steps, a.taps or b.taps, a.goes_to or b.goes_to, a.zone or b.zone, when
                )
        except NotUnderstoodError as error:
            failure = failure.or_closer(error)
    raise failure


def life_for(mana: str) -> Steps:
    """Return the price of the Phyrexian symbols in a printed cost."""
    return (build.step("lose_life", _PHYREXIAN_LIFE * n),) if (n := mana.upper().count("/P}")) else ()


def _paying(steps: list[Step]) -> ParsedCost:
    require(steps)
    return ParsedCost(steps=tuple(steps))


@cost(rf"(?:pay )?({MANA_COST})")
def _mana(found: Found, context: Context) -> ParsedCost:
    return ParsedCost(found[1], life_for(found[1]))


@cost(r"\{T\}")
def _tap(found: Found, context: Context) -> ParsedCost:
    return ParsedCost(taps=True)


@cost(r"\{Q\}")
def _untap(found: Found, context: Context) -> ParsedCost:
    is_ready = (
        either(build.negated(JUST_ENTERED), build.word("keyword", "haste")) if "creature" in context.types else None
    )
    return ParsedCost(steps=(build.step("untap_itself"),), when=both(build.word("tapped"), is_ready))


@cost(r"sacrifice (?:~|it)|(exile) (?:~|it)|(return) ~ to its owner's hand")
def _itself(found: Found, context: Context) -> ParsedCost:
    return ParsedCost(goes_to="exile" if found[1] else "hand" if found[2] else "graveyard", zone="play")


@cost(r"discard ~|exile ~ from your (hand|graveyard)")
def _itself_from_elsewhere(found: Found, context: Context) -> ParsedCost:
    return ParsedCost(
        goes_to="exile" if found[1] else "graveyard", zone="graveyard" if found[1] == "graveyard" else "hand"
    )


@cost(rf"pay (?:({MANY}) life|(half your life, rounded \w+)|life equal to (.+))")
def _life(found: Found, context: Context) -> ParsedCost:
    return _paying([build.step("lose_life", amount.read(found[1] or found[2] or found[3], context))])


@cost(rf"pay (?:((?:\{{E\}})+)|({MANY}) \{{E\}})")
def _energy(found: Found, context: Context) -> ParsedCost:
    n = found[1].count("E") if found[1] else amount.read(found[2], context)
    has_it = build.compare(your_counters(ENERGY), ">=", n)
    return ParsedCost(steps=(build.step("remove_counters", n, text=ENERGY, on="you"),), when=has_it)


@cost(r"discard your hand")
def _hand(found: Found, context: Context) -> ParsedCost:
    return _paying([build.step("discard", ALL)])


@cost(rf"discard ((?:{MANY}|another) .+?)( at random)?")
def _discard(found: Found, context: Context) -> ParsedCost:
    return _paying(move_steps(read_object(f"{found[1]} from your hand{found[2] or ''}", context), "graveyard", context))


@cost(rf"mill ({MANY}) cards?|exile the top (?:({MANY}) )?cards? of your library")
def _mill(found: Found, context: Context) -> ParsedCost:
    n = amount.read(found[1] or found[2] or "a", context)
    return _paying([build.step("mill", n, to="graveyard" if found[1] else "exile")])


@cost(rf"(?:sacrifice|(exile)) ((?:{MANY}|another) .+)")
def _give_up(found: Found, context: Context) -> ParsedCost:
    return _paying(move_steps(read_object(found[2], context), "exile" if found[1] else "graveyard", context))


@cost(r"(sacrifice|discard) (an? [^,]+(?:, an? [^,]+)*),? and (an? [^,]+)")
def _one_of_each(found: Found, context: Context) -> ParsedCost:
    parts = [*found[2].split(", "), found[3]]
    return _paying([step for part in parts for step in cost.read(f"{found[1]} {part}", context).steps])


@cost(rf"return ((?:{MANY}|another) .+) to (?:its|their) owners?'s? hands?")
def _take_back(found: Found, context: Context) -> ParsedCost:
    return _paying(move_steps(read_object(found[1], context), "hand", context))


@cost(rf"tap ({MANY}|another) (other )?untapped (.+)")
def _tap_others(found: Found, context: Context) -> ParsedCost:
    is_another = found[1].lower() == "another"
    flags: list[Flag] = ["untapped", "other"] if is_another or found[2] else ["untapped"]
    n, group = 1 if is_another else amount.read(found[1], context), noun.read(found[3], context)
    return _paying([build.step("choose", n, unless_true(group.kind), flags=flags), build.step("tap", on="it")])


@cost(rf"remove ({MANY}) ({COUNTER}) counters? from ~")
def _remove_counters(found: Found, context: Context) -> ParsedCost:
    n, name = amount.read(found[1], context), found[2].lower()
    return ParsedCost(steps=(build.step("remove_counters", n, text=name),), when=at_least(n, "counters", name))


@cost(rf"put ({MANY}) (-1/-1|[a-z]+) counters? on ~")
def _add_counters(found: Found, context: Context) -> ParsedCost:
    return _paying([build.step("add_counters", amount.read(found[1], context), text=found[2].lower())])


@cost(r"put a -0/-1 counter on ~")
def _shrink(found: Found, context: Context) -> ParsedCost:
    return _paying([build.step("pump", 0, m=-1, until="ever")])


@cost(r"reveal an? (.+ card) (?:in|from) your hand", rank=1)
def _reveal(found: Found, context: Context) -> ParsedCost:
    require("revealed" not in context.face.text)
    return ParsedCost(when=at_least(1, "in_hand", both(cards(found[1], context), ANOTHER)))


@cost(r"behold an? (\w+)")
def _behold(found: Found, context: Context) -> ParsedCost:
    kind = both(noun.read(found[1], context).kind, ANOTHER)
    return ParsedCost(when=either(at_least(1, "in_play", kind), at_least(1, "in_hand", kind)))


@cost(r"exert ~")
def _exert(found: Found, context: Context) -> ParsedCost:
    require(context.itself == "this")
    return _paying([build.step("add_counters", text=EXERTED)])


@cost(rf"blight ({MANY})")
def _blight(found: Found, context: Context) -> ParsedCost:
    wither = build.step("add_counters", amount.read(found[1], context), text="-1/-1", on="it")
    return _paying([build.step("choose", 1, "creature"), wither])


@cost(r"collect evidence (\d+)")
def _collect_evidence(found: Found, context: Context) -> ParsedCost:
    """Exile the cards with the greatest mana value one by one, until their total is enough."""
    n, so_far, steps = int(found[1]), build.word("memo", "evidence"), []
    dearest = build.compare(COST, ">=", build.call("greatest", "graveyard", ANOTHER, COST))
    for taken in range(min(n, _MOST_EVIDENCE)):
        short = build.compare(so_far, "<", n) if taken else None
        more = build.total([*[so_far] * bool(taken), build.call("total", "it", COST)])
        steps += [
            build.step("search", 1, dearest, source="graveyard", to="exile", when=short, flags=["other"]),
            build.step("remember", more, text="evidence"),
        ]
    require(n <= _MOST_EVIDENCE)
    context.assume(_EVIDENCE)
    return ParsedCost(steps=tuple(steps), when=build.compare(build.call("total", "graveyard", ANOTHER, COST), ">=", n))


@cost(r"exile any number of other cards from your graveyard with four or more card types among them")
def _four_types(found: Found, context: Context) -> ParsedCost:
    """Exile a card of each type in turn, until there are four."""
    so_far, steps = build.word("memo", "types"), list[Step]()
    there = [at_least(1, "in_graveyard", both(tag, ANOTHER)) for tag in CARD_TYPES]
    for tag, has_one in zip(CARD_TYPES, there, strict=True):
        when = both(build.compare(so_far, "<", 4) if steps else None, has_one)
        more = build.total([*[so_far] * bool(steps), DID])
        steps += [
            build.step("search", 1, tag, source="graveyard", to="exile", when=when, flags=["other"]),
            build.step("remember", more, text="types"),
        ]
    return ParsedCost(steps=tuple(steps), when=build.compare(build.total(there), ">=", 4))


def sparing_itself(steps: Steps) -> Steps:
    """Return a price that cannot be paid with the card whose price it is."""
    return tuple(
        replace(each, flags=each.flags | {"other"}) if "other" in each.record.by_name else each for each in steps
    )


@cost(r"put a -1/-1 counter on a creature you control", rank=8)
def _wither_one(found: Found, context: Context) -> ParsedCost:
    return cost.read("blight 1", context)


@cost(rf"remove ({NUMBER}) ({COUNTER}) counters? from ((?:an?|another) .+ you control)", rank=8)
def _counters_from_another(found: Found, context: Context) -> ParsedCost:
    n, name = number(found[1]), found[2].lower()
    group = noun.read(re.sub(r"^an? ", "", found[3]), context)
    choice = build.step("choose", 1, both(group.selector, at_least(n, "counters", name)))
    return ParsedCost(steps=(choice, build.step("remove_counters", n, text=name, on="it")))
