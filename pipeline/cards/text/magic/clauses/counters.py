"""The clauses that add, remove, move or double counters, and those that double a creature's size."""

import re
from collections.abc import Callable

from pipeline.cards.text.magic import assumptions
from pipeline.cards.text.magic.clauses import clause
from pipeline.cards.text.magic.clauses.moves import counters_on
from pipeline.cards.text.magic.clauses.sentences import steps_of
from pipeline.cards.text.magic.context import Context, require
from pipeline.cards.text.magic.phrases.amounts import amount, per
from pipeline.cards.text.magic.phrases.costs import ENERGY
from pipeline.cards.text.magic.phrases.numbers import COUNTER, MANY
from pipeline.cards.text.magic.phrases.objects import ClauseObject, read_object
from pipeline.cards.text.magic.phrases.qualities import all_counters
from pipeline.cards.text.magic.phrases.references import value_of
from pipeline.cards.text.magic.registry import Found
from pipeline.cards.text.magic.rules import ANOTHER, CHOICE, POWER, TOUGHNESS, at_least, both, of_card, your_counters
from pipeline.cards.text.magic.signs import POISONING_ALL
from pipeline.cards.text.magic.wording import lines_of
from pipeline.language import build
from pipeline.language.nodes import Node
from pipeline.language.steps import ALL, ONE, Step
from pipeline.language.words import GROWTH, KEYWORDS

_LARGEST = "Where each card of a group has a number doubled, only the cards with the few largest numbers do."
_KINDS = (
    "Of the counters on a card, only +1/+1, loyalty and charge counters are doubled, and only +1/+1 counters moved."
)

_ROUNDS = {GROWTH: 7, "loyalty": 3, "charge": 3}  # how many different numbers of each are told apart
_MOST = build.word("memo", "most")
_CHOSEN = ClauseObject("it")
_ALL_ON_ONE = "Counters that may be distributed among creatures all go on one."
_PROLIFERATED = "Proliferating leaves out lore counters and the rarer sorts."
_HELPFUL = ("oil", "quest", "spore", "storage", "ki", "verse", "growth", "study", "page")  # more of them never hurts


def _each_by_its_own(
    what: ClauseObject, value: Node, rounds: int, act: Callable[[ClauseObject, Node], list[Step]], context: Context
) -> list[Step]:
    """Act on each card by its own number. A step has one number, so the cards are taken from the largest down."""
    if not what.on:
        return []
    if not what.choice or what.choice.n == ONE:
        require(what.choice or what.on != "it" or not re.search(r"\b(?:those|them)\b", context.face.text))
        return act(what, of_card(what.on, value))
    require(what.choice.n == ALL and what.choice.source == "play")
    context.approximate(_LARGEST)
    other = ANOTHER if "other" in what.choice.flags else None
    group, steps = both(what.choice.selector, other), []
    for at in range(rounds):
        smaller = build.compare(value, "<", _MOST) if at else None
        steps.append(build.step("remember", build.call("greatest", "play", both(group, smaller), value), text="most"))
        steps.append(build.step("choose", ALL, both(group, build.compare(value, "==", _MOST)), when=_MOST))
        steps += act(_CHOSEN, _MOST)
    return steps


def _finished(what: ClauseObject, steps: list[Step], context: Context) -> list[Step]:
    if what.choice and what.choice.n != ONE:
        require(not re.search(r"[Dd]ouble [^\n]*\. (?:They|Those|Untap)", context.face.text))
        return steps
    return what.after_choosing(steps)


def _doubled(what: ClauseObject, name: str, context: Context) -> list[Step]:
    def add(cards: ClauseObject, n: Node) -> list[Step]:
        return cards.gets("add_counters", n, text=name, when=n)

    return _each_by_its_own(what, build.word("counters", name), _ROUNDS.get(name, 3), add, context)


@clause(rf"double the number of (?:({COUNTER}) counters|each kind of counter) on (.+)")
def _double_counters(found: Found, context: Context) -> list[Step]:
    what = read_object(found[2], context)
    if not found[1]:
        context.approximate(_KINDS)
    names = [found[1].lower()] if found[1] else [*_ROUNDS]
    return _finished(what, [step for name in names for step in _doubled(what, name, context)], context)


@clause(r"double (?:the power( and toughness)? of (.+)|(?:(.+)'s|(its)) power( and toughness)?) until end of turn")
def _double_size(found: Found, context: Context) -> list[Step]:
    what, is_both = read_object(found[2] or found[3] or "it", context), bool(found[1] or found[5])
    if is_both and what.on and (not what.choice or what.choice.n == ONE):
        return what.does("pump", of_card(what.on, POWER), m=of_card(what.on, TOUGHNESS))
    steps = _each_by_its_own(what, POWER, _ROUNDS[GROWTH], lambda cards, n: cards.gets("pump", n, m=0), context)
    if is_both:
        steps += _each_by_its_own(
            what, TOUGHNESS, _ROUNDS[GROWTH], lambda cards, n: cards.gets("pump", 0, m=n), context
        )
    return _finished(what, steps, context)


@clause(rf"move (an?|all|any number of) (?:({COUNTER}) )?counters? from (.+?) (?:on)?to (.+)")
def _move_counters(found: Found, context: Context) -> list[Step]:
    """Move all the counters onto one card."""
    name = (found[2] or GROWTH).lower()
    if not found[2]:
        require("-1/-1" not in context.face.text)
        context.approximate(_KINDS)
    counters, source = build.word("counters", name), read_object(found[3], context)
    require(source.on and (not source.choice or source.choice.n == ONE))
    steps = source.after_choosing([])
    if source.on == "it":
        require(source.choice)
        steps, source, context.it, context.that = [*steps, build.step("keep")], ClauseObject("that"), "that", "that"
    onto = read_object(
        re.sub(r"^other creatures$", "another creature", found[4]).replace("a second", "another"), context
    )
    require(onto.on and onto.on != source.on and (not onto.choice or onto.choice.n == ONE))
    has, moved = of_card(source.on or "this", counters), build.word("memo", "moved")
    steps += onto.after_choosing([build.step("decide", has)] * found[1].startswith("any"))
    n = CHOICE if found[1].startswith("any") else has if found[1] == "all" else build.call("lesser", has, 1)
    there = build.call("total", onto.on, 1)
    steps.append(build.step("remember", Node("product", parts=(n, there)), text="moved"))
    return (
        steps
        + source.gets("remove_counters", moved, text=name)
        + onto.gets("add_counters", moved, text=name, when=moved)
    )


@clause(rf"(put .+? counters? on .+?),? and ((?:{MANY}) {COUNTER} counters? on .+)", rank=1)
def _on_two_cards(found: Found, context: Context) -> list[Step]:
    return steps_of(found[1], context) + steps_of(f"put {found[2]}", context)


@clause(rf"put ({MANY} {COUNTER} counters?)(?:,? and|,) ((?:{MANY}) {COUNTER} counters?.*) on (.+)", rank=1)
def _two_kinds(found: Found, context: Context) -> list[Step]:
    first = steps_of(f"put {found[1]} on {found[3]}", context)
    return first + steps_of(f"put {found[2].removeprefix('and ')} on it", context)


@clause(r"proliferate (?:(twice)|again)")
def _proliferate_again(found: Found, context: Context) -> list[Step]:
    return steps_of("proliferate", context) * (2 if found[1] else 1)


@clause(r"get an amount of \{E\} equal to (.+)")
def _energy(found: Found, context: Context) -> list[Step]:
    return ClauseObject("you").gets("add_counters", amount.read(found[1], context), text=ENERGY)


@clause(r"put (?:its|~'s|those) (\+1/\+1 )?counters on (.+)", rank=8)
def _leaves_its_counters(found: Found, context: Context) -> list[Step]:
    source = "this" if "~'s" in found[0] else context.it
    require(source in ("this", "that") and ("those" not in found[0] or "had counters on it" in context.face.text))
    counted = all_counters(context) if not found[1] else build.word("counters", GROWTH)
    kinds_, what = [part for part in counted.walk() if part.shape == "call"], read_object(found[2], context)
    amounts = [(each.parts[0].value, value_of(source, each)) for each in kinds_]
    return what.after_choosing(
        [step for name, n in amounts for step in what.gets("add_counters", n, text=name, when=n)]
    )


@clause(r"remove (?:those counters|all of them(?: from it)?|them(?: all)?)", rank=8)
def _remove_them(found: Found, context: Context) -> list[Step]:
    names = re.findall(r"or more (\S+) counters on (?:it|~), remove", "\n".join(lines_of(context.face)))
    require(len(names) == 1 and context.it == "this")
    return steps_of(f"remove all {names[0]} counters from ~", context)


@clause(rf"(?:that creature|it) enters with ({MANY}) additional (\+1/\+1) counters? on it(?: for each (.+))?", rank=8)
def _enters_larger(found: Found, context: Context) -> list[Step]:
    """A creature spell is in play by the time that its casting sets a trigger off."""
    is_cast = context.that == "that" and re.search(r"Whenever you cast [^,]*creature spell", context.face.text)
    is_put = context.that == "it" and context.lies in ("play", "play tapped") and context.taken != "choose"
    require((is_cast and not found[3]) or is_put)
    context.approximate(assumptions.LATE_COUNTERS)
    n = per(amount.read(found[1], context), found[3], context)
    return ClauseObject("that" if is_cast else "it").gets("add_counters", n, text=found[2])


@clause(
    rf"put (?P<n>{MANY}|another) (?:additional )?(?P<name>{COUNTER}) counters? on (?P<what>.+?)(?: for each "
    rf"(?P<each>.+))?"
)
@clause(rf"put a number of (?P<name>{COUNTER}) counters on (?P<what>.+?) equal to (?P<n>.+)")
@clause(rf"put a number of (?P<name>{COUNTER}) counters equal to (?P<n>.+) on (?P<what>.+?)")
def _put_counters(found: Found, context: Context) -> list[Step]:
    is_earlier = found.start("n") < found.start("what") and found["n"].startswith("its ")  # so "its" is no target's
    early = amount.read(found["n"], context) if is_earlier else None
    name, what = found["name"].lower(), read_object(found["what"], context, harms=found["name"] in ("-1/-1", "stun"))
    if not what.on:
        return []
    if name in KEYWORDS:
        return what.does("grant", text=name, until="ever")
    counters_on(what, "a", name, context)
    n = early or per(amount.read(found["n"].replace("another", "a"), context), found.groupdict().get("each"), context)
    return what.does("add_counters", n, text=name)


@clause(rf"distribute ({MANY} \+1/\+1 counters) among [\w ,]+? (other )?target creatures( you control)?")
def _distribute(found: Found, context: Context) -> list[Step]:
    require("two target" not in found[0] or re.search("(?:or|up to) two target", found[0]))
    context.assume(_ALL_ON_ONE)
    return steps_of(f"put {found[1]} on {'another ' * bool(found[2])}target creature{found[3] or ''}", context)


@clause(rf"remove ({MANY}|all) ({COUNTER}) counters? from (.+)")
def _remove_counters(found: Found, context: Context) -> list[Step]:
    what, name = read_object(found[3], context), found[2].lower()
    n = (
        of_card(what.on or "this", build.word("counters", name))
        if found[1] == "all"
        else amount.read(found[1], context)
    )
    text, has = context.face.text, of_card(what.on or "this", build.word("counters", name))
    is_a_price = bool(re.search(r"remove [^.]+\. (?:If|When) you do", text, re.IGNORECASE))
    enough = build.compare(has, ">=", 1 if found[1] == "all" else n) if is_a_price else None
    steps = what.gets("remove_counters", n, text=name, when=enough)
    context.much = None
    if steps and re.search("that many|that much|removed this way", text):  # `did` does not tell how many they were
        require(not what.choice or what.choice.n == ONE)
        context.much = build.word("memo", "removed")
        steps.insert(0, build.step("remember", n if n == has else build.call("lesser", n, has), text="removed"))
    return what.after_choosing(steps)


@clause(r"proliferate")
def _proliferate(found: Found, context: Context) -> list[Step]:
    if {*context.deck.counters} - {*_HELPFUL}:
        context.approximate(_PROLIFERATED)
    if context.deck.multiplayer and context.beside(POISONING_ALL):
        context.approximate("Proliferating adds poison only to the opponent under attack.")
    steps = []
    for name in (GROWTH, "loyalty", "charge", *(each for each in context.deck.counters if each in _HELPFUL)):
        steps += ClauseObject("it", build.step("choose", ALL, at_least(1, "counters", name))).does(
            "add_counters", text=name
        )
    for name in (ENERGY, "experience"):
        steps += ClauseObject("you").gets("add_counters", text=name, when=your_counters(name))
    context.forget_it()
    return [*steps, build.step("add_poison", when=build.word("poison"))]
