"""The clauses that move cards from one zone to another: destroy, exile, sacrifice, return and put."""

import re
from dataclasses import replace

from pipeline.cards.text.magic.clauses import CONTROL, ORDER, PLACES, clause, connective
from pipeline.cards.text.magic.clauses.sentences import steps_of
from pipeline.cards.text.magic.context import Context, NotUnderstoodError, require
from pipeline.cards.text.magic.flow import only_if
from pipeline.cards.text.magic.phrases.amounts import amount
from pipeline.cards.text.magic.phrases.conditions import condition
from pipeline.cards.text.magic.phrases.numbers import COUNTER, KEYWORD, MANY, NUMBER, number
from pipeline.cards.text.magic.phrases.objects import ClauseObject, move_steps, read_object
from pipeline.cards.text.magic.registry import Found
from pipeline.cards.text.magic.wording import lines_of
from pipeline.language import build
from pipeline.language.steps import Place, Step
from pipeline.language.words import KEYWORDS

LOYALTY = "loyalty"
_SHIELDS = "A shield counter does not save a creature from your own spells."

_OWNERS = r"(?:your|(?:its|their|his|her) owners?'s?)"
_NEXT_END = r"at the beginning of (?:the|your) next (?:end|cleanup) step"
_TARGET = r"(?:up to \w+ )?(?:other |another )?target (?:(?!target |, ).)+?"
_LIST = rf"((?:{_TARGET}|~)(?:, {_TARGET})*,? and(?:/or)? {_TARGET})"
_NEXT = r",? and(?:/or)? (?=(?:up to \w+ )?(?:other |another )?target )|, (?=(?:up to \w+ )?target )"


@clause(r"destroy (.+)")
def _destroy(found: Found, context: Context) -> list[Step]:
    return move_steps(read_object(found[1], context, harms=True), "graveyard", context, destroy=True)


@clause(r"sacrifice (.+)")
def _sacrifice(found: Found, context: Context) -> list[Step]:
    return move_steps(read_object(found[1], context), "graveyard", context)


@clause(r"exile (.+?)( until ~ leaves the battlefield)?")
def _exile(found: Found, context: Context) -> list[Step]:
    """Exile the cards, and attach them to this card if another of its abilities speaks of "the exiled card"."""
    what = read_object(found[1], context, harms=True)
    require(not (found[2] and what.on))
    steps = move_steps(what, "exile", context)
    is_kept = (
        what.on in ("it", "that")
        and not context.is_spell
        and re.search("the exiled card|exiled with", context.face.text)
    )
    return [*steps, build.step("attach", on=what.on, onto="this")] if is_kept else steps


@clause(rf"(?:return|put) (.+?) (?:to|into) {_OWNERS} (hand|graveyard)s?")
def _to_hand(found: Found, context: Context) -> list[Step]:
    require(found[1] != "that spell")  # its steps would run all the same
    is_removal = " card" not in found[1]
    return move_steps(
        read_object(found[1], context, harms=is_removal), "hand" if found[2] == "hand" else "graveyard", context
    )


@clause(rf"put (.+?) on (?:(top)|the bottom) of {_OWNERS} librar(?:y|ies){ORDER}")
@clause(rf"shuffle (.+?) into {_OWNERS} (librar)(?:y|ies)")
def _to_library(found: Found, context: Context) -> list[Step]:
    places: dict[str | None, Place] = {"top": "top", None: "under", "librar": "deck"}
    is_removal = not re.search(r"your| card", found[1])
    return move_steps(read_object(found[1], context, harms=is_removal), places[found[2]], context)


@clause(
    rf"(?:return|put) (?P<what>.+?) (?P<to>(?:on)?to the battlefield){CONTROL}(?P<tapped> tapped)?(?P<attacks>"
    rf" and attacking)?"
    rf"(?P<turned>(?: and)? transformed)?{CONTROL}"
    rf"(?: with (?P<n>{MANY}) (?:additional )?(?P<counter>{COUNTER}) counters? on (?:it|them|each of them))?"
)
def _to_play(found: Found, context: Context) -> list[Step]:
    what = read_object(found["what"], context)
    require(not what.choice or what.choice.source != "play")
    require(what.on or not re.search(r"\bland card", found["what"]))  # an opponent's land would be of use
    steps = move_steps(what, PLACES[found["to"] + (found["tapped"] or "")], context)
    there = ClauseObject(what.on)
    if found["turned"]:
        require(what.on == "this")
        steps += transform_steps(context)
    if found["counter"]:
        steps += counters_on(there, found["n"], found["counter"], context)
    return steps + there.gets("join_attack") * bool(found["attacks"])


@clause(r"(?:return|put) (.+? (?:on)?to the battlefield)(?: under your control)? attached to (.+)")
def _to_play_attached(found: Found, context: Context) -> list[Step]:
    host = read_object(found[2], context)
    require(host.on in ("this", "that", "host") and "Aura" not in found[1] and "aura" not in context.types)
    steps = steps_of(f"put {found[1]}", context)
    return [*steps, build.step("attach", on="this" if found[1].startswith("~") else "it", onto=host.on)]


def counters_on(what: ClauseObject, n: str, name: str, context: Context) -> list[Step]:
    """Return the step that adds counters, or grants what a keyword or finality counter stands for.

    Give up on a counter whose rules are not played.
    """
    if name == "finality":
        return what.gets("grant", text="exiled if it leaves", until="ever")
    if name in KEYWORDS:
        return what.gets("grant", text=name, until="ever")
    if name == "shield":
        context.approximate(_SHIELDS)
    require(name != "stun" and ("/" not in name or name in ("+1/+1", "-1/-1")))
    return what.gets("add_counters", amount.read(n, context), text=name)


def transform_steps(context: Context) -> list[Step]:
    if not context.back:
        raise NotUnderstoodError
    counters = (build.step("add_counters", n, text=name) for name, n in context.back.counters)
    return [build.step("transform", text=context.back.mode), *counters]


@clause(r"(?:transform|convert) (~|it)")
def _transform(found: Found, context: Context) -> list[Step]:
    require(read_object(found[1], context).on == "this" and context.place == "play")
    return transform_steps(context)


@connective(rf"(?P<does>.+) {_NEXT_END}", rank=-1)
@connective(rf"{_NEXT_END}, (?P<does>.+)", rank=-1)
def _moves_later(found: Found, context: Context) -> list[Step]:
    require(not re.search(r" and |, ", found["does"]))
    place, steps = context.place, steps_of(found["does"], context)
    require(len(steps) <= 1 and all(step.verb in ("move", "move_itself") for step in steps))
    context.place = place
    as_moves = (build.step("move", on=step.on, to=step.to, flags=step.flags) for step in steps)
    return [replace(step, flags=step.flags | {"later"}) for step in as_moves]


@clause(rf"(untap|tap|destroy|exile) {_LIST}()", rank=8)
@clause(rf"(return) {_LIST}( to their owners' hands| from your graveyard to (?:your hand|the battlefield))", rank=8)
def _each_in_turn(found: Found, context: Context) -> list[Step]:
    """No pointer holds all the cards afterwards, so a later sentence cannot speak of them."""
    parts = re.split(_NEXT, found[2])
    require(parts[1:] and ("~" not in parts or found[1].lower() != "return" or context.place == "graveyard"))
    steps = [step for part in parts for step in steps_of(f"{found[1]} {part}{found[3]}", context)]
    require(
        not steps
        or not re.search(
            r"\b(?:them|those|they|it)\b",
            "\n".join(lines_of(context.face)).partition(found[2])[2].partition("\n")[0],
            re.IGNORECASE,
        )
    )
    context.it = context.that = None if steps else "nothing"
    context.taken = ""
    return steps


@clause(
    rf"((?:return|put) .+ the battlefield[\w ']*?) with (an? (?:{KEYWORD}) counter) and (an? [\w ]+ counter) on it",
    rank=8,
)
def _with_two_counters(found: Found, context: Context) -> list[Step]:
    steps = steps_of(f"{found[1]} with {found[2]} on it", context)
    return (
        steps
        + counters_on(ClauseObject(steps[-1].on), "a", found[3].split(" ", 1)[1].removesuffix(" counter"), context)
        if steps
        else []
    )


@clause(rf"exile ~ with ({NUMBER}) time counters on it", rank=8)
def _suspends_itself(found: Found, context: Context) -> list[Step]:
    require(context.is_spell and context.place is None and "Suspend " in context.face.text)
    return [build.step("move", on="this", to="exile"), build.step("add_counters", number(found[1]), text="time")]


@clause(r"put ~ on the bottom of its owner's library", rank=8)
def _spell_goes_under(found: Found, context: Context) -> list[Step]:
    require(context.is_spell and context.place is None and "Flashback" not in context.face.text)
    return [build.step("move", on="this", to="under")]


@connective(r"(?:then )?if ([^.,]+), return ~ to its owner's hand", rank=8)
def _spell_may_return(found: Found, context: Context) -> list[Step]:
    require(context.is_spell and context.place is None and "Flashback" not in context.face.text)
    return only_if(condition.read(found[1], context), [build.step("move", on="this", to="hand")])
