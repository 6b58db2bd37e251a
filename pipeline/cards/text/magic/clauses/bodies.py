"""The clauses that change a permanent where it is: its size, its keywords, its host, and whether it is tapped."""

import re

from pipeline.cards.text.clauses import may_if
from pipeline.cards.text.magic.clauses import clause, sequel
from pipeline.cards.text.magic.context import Context, require
from pipeline.cards.text.magic.phrases.amounts import amount
from pipeline.cards.text.magic.phrases.nouns import noun
from pipeline.cards.text.magic.phrases.numbers import MANY, NUMBER, number
from pipeline.cards.text.magic.phrases.objects import ClauseObject, read_object
from pipeline.cards.text.magic.phrases.traits import STARTS, Traits, traits
from pipeline.cards.text.magic.registry import Found
from pipeline.cards.text.magic.rules import IS_MARKED, at_least, both
from pipeline.language import build
from pipeline.language.build import FALSE
from pipeline.language.steps import ONE, Step, Until
from pipeline.language.words import GROWTH

_MORE_THAN_A_CARD = re.compile(
    r"\byou\b|, then | and (?:~|each opponent|target) |^(?:lose|gain|get)s? [\w ]*?\b(?:life|game|poison)\b"
)
_FOR_THE_TURN = re.compile(
    r" (?:until end of turn|until your next turn|until end of combat|this turn|this combat)(?! and only)"
)
_HARMS = re.compile(r"gets? (?:-|\+0/-)|can't attack|loses? (?!defender)|n't untap|toughness [01]/[01]|blocks? ")
_EVERY_LAND = 100
_LANDS = r"(?:basic |snow )?(?:lands?|Forests?|Islands?|Swamps?|Mountains?|Plains|Gates?)"


@clause(rf"(.+?) (?:each |also )?({STARTS} .+)", rank=1)
def _changes(found: Found, context: Context) -> list[Step]:
    said, is_brief = re.subn(_FOR_THE_TURN, "", found[2]) if "for each" not in found[2] else _before_each(found[2])
    what = read_object(found[1], context, harms=bool(_HARMS.search(said)))
    if not what.on:
        require(not _MORE_THAN_A_CARD.search(said))
        return []
    return what.after_choosing(
        trait_steps(what, traits(said, context), "turn" if is_brief or context.duration else "ever")
    )


def _before_each(said: str) -> tuple[str, int]:
    """Remove the duration from a text with "for each", in which "this turn" is part of the count."""
    return re.subn(r" until end of turn", "", said)


def trait_steps(what: ClauseObject, new: Traits, until: Until) -> list[Step]:
    require(not new.abilities and not new.lacks)
    steps: list[Step] = []
    if new.base:
        power, toughness = new.base
        steps += what.gets("animate", power, m=toughness, until=until) * new.animated
        steps += what.gets("pump", power, m=toughness, until=until, flags=["base"]) * (not new.animated)
    if new.power or new.toughness:
        steps += what.gets("pump", new.power or FALSE, m=new.toughness or FALSE, until=until)
    return steps + (what.gets("grant", text=", ".join(new.keywords), until=until) if new.keywords else [])


@sequel(r"(?:it's|they're|that's) still (?:a land|lands)|(?:it|they) can't be regenerated")
def _changes_nothing(found: Found, context: Context) -> list[Step]:
    return [*context.before]


@clause(rf"untap (?:(up to )?({NUMBER}) |(all ))?(?:target )?({_LANDS})(?: you control)?", rank=-1)
def _untap_lands(found: Found, context: Context) -> list[Step]:
    lands = both(noun.read(found[4], context).kind)
    return [build.step("untap", _EVERY_LAND if found[3] else number(found[2] or "a"), lands, flags=may_if(found[1]))]


@clause(r"(?:tap or )?untap (.+)")
def _untap(found: Found, context: Context) -> list[Step]:
    return read_object(found[1], context).does("untap_itself")


@clause(r"tap (.+)")
def _tap(found: Found, context: Context) -> list[Step]:
    return read_object(found[1], context, harms=True).does("tap")


@clause(r"attach (.+?) to (.+)")
def _attach(found: Found, context: Context) -> list[Step]:
    if found[1] == "~":  # or it would be taken for "it"
        host, what = read_object(found[2], context), ClauseObject(context.itself)
    else:
        what, host = read_object(found[1], context), read_object(found[2], context)
    if what.on == "it" == host.on and host.choice:  # the second choice takes the pointer, so the first is kept
        require(not what.choice or what.choice.n == build.number(1))
        context.it = context.that = None
        return what.after_choosing(
            [build.step("keep"), *host.after_choosing(ClauseObject("that").gets("attach", onto="it"))]
        )
    require(what.on and host.on and what.on != host.on)
    return what.after_choosing(host.after_choosing(what.gets("attach", onto=host.on)))


@clause(rf"(adapt|monstrosity) ({MANY})")
def _grows_once(found: Found, context: Context) -> list[Step]:
    n, is_adapt = amount.read(found[2], context), found[1].lower() == "adapt"
    has_grown = at_least(1, "counters", GROWTH) if is_adapt else IS_MARKED
    grows = build.step("add_counters", n, text=GROWTH, when=build.negated(has_grown))
    return [grows] if is_adapt else [grows, build.step("grant", text="marked", until="ever")]


@clause(r"attach ((?:an?|any number of|all|up to \w+) .*Equipment.*?)(?<! up) to (.+)", rank=8)
def _attach_some(found: Found, context: Context) -> list[Step]:
    """Choose and keep the creature first, and then choose the Equipment."""
    require("Aura" not in found[1] and "attached" not in found[1] and context.itself == "this")
    host = read_object(found[2], context)
    require(host.on and (not host.choice or host.choice.n == ONE))
    steps, onto = host.after_choosing([build.step("keep")] * (host.on == "it")), "that" if host.on == "it" else host.on
    steps += read_object(found[1], context).does("attach", onto=onto)
    context.it = context.that = None
    return steps
