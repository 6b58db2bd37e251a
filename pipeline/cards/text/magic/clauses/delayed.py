"""The abilities that an effect sets up for later or for the rest of the turn. An emblem holds each."""

import re
from dataclasses import replace

from pipeline.cards.text.magic.clauses import connective
from pipeline.cards.text.magic.clauses.emblems import LEAVES, effect_emblem, read_emblem
from pipeline.cards.text.magic.clauses.sentences import steps_of
from pipeline.cards.text.magic.context import AbilityScope, Context, require
from pipeline.cards.text.magic.phrases.nouns import spells
from pipeline.cards.text.magic.phrases.objects import read_object
from pipeline.cards.text.magic.registry import Found
from pipeline.cards.text.magic.rules import at_least
from pipeline.cards.text.magic.wording import unmasked
from pipeline.language import build
from pipeline.language.abilities import Change, Discount, Effects, Trigger
from pipeline.language.steps import ALL, ONE, Step

_ENDS = Trigger("end", (LEAVES,))
_TEXT = r"[^.]+(?:\. (?:you may choose new targets|if you do|it |they )[^.]+)?"
_LATER = r"at the beginning of (?P<time>your next upkeep|the next turn's upkeep|(?:the|your) next end step)"


def _triggers(text: str, context: Context, types: str = "Emblem") -> list[Trigger]:
    """Read an ability by itself, so it cannot speak of anything in the one that sets it up."""
    require(not re.search(r"~|\bX\b(?!.*where X)(?! is)|this way|exiled card|chosen", text))
    effects = read_emblem(text, context, types)
    require(effects == Effects(triggers=effects.triggers))
    return [each for each in effects.triggers if each.event != "their_turn"]


def _set_up(triggers: list[Trigger], context: Context) -> list[Step]:
    context.forget_it()
    context.taken = ""
    return effect_emblem([*triggers, _ENDS], context) if triggers else []


@connective(rf"when you next (?P<when>[^,]+?) this turn, (?P<does>{_TEXT})", rank=-2)
def _the_next_time(found: Found, context: Context) -> list[Step]:
    triggers = _triggers(unmasked(f"Whenever you {found['when']}, {found['does']}."), context)
    return _set_up([replace(each, does=(*each.does, LEAVES), once=True) for each in triggers], context)


@connective(r"copy the next (.+) you cast this turn when you cast it", rank=-2)
def _copy_the_next(found: Found, context: Context) -> list[Step]:
    return steps_of(f"when you next cast a {found[1]} this turn, copy that spell", context)


@connective(rf"whenever (?P<when>[^,]+?) this turn, (?P<does>{_TEXT})", rank=-2)
@connective(rf"until (?:end of turn|your next turn), whenever (?P<when>[^,]+), (?P<does>{_TEXT})", rank=-2)
def _all_turn(found: Found, context: Context) -> list[Step]:
    require("your next turn" not in found[0] or not re.search("draws|land|beginning", found["when"]))
    return _set_up(_triggers(unmasked(f"Whenever {found['when']}, {found['does']}."), context), context)


@connective(
    rf"when(?:ever)? (?P<who>(?:that|target) creature[\w ~]*?|it) (?P<when>(?:dies|deals|attacks)[^,]*?) this turn, "
    rf"(?P<does>{_TEXT})",
    rank=-3,
)
def _to_one_creature(found: Found, context: Context) -> list[Step]:
    return _tied_to(found["who"], unmasked(f"Whenever equipped creature {found['when']}, {found['does']}."), context)


def _tied_to(phrase: str, text: str, context: Context) -> list[Step]:
    """Return the steps that create an emblem and attach it to the creature, as an Equipment would be."""
    what = read_object(phrase, context)
    require(not what.choice or what.choice.n == ONE)
    require(what.on != "it" or not re.search(r"(?:any number of|up to t\w+|two) target", context.face.text))
    if not what.on or not (made := _set_up(_triggers(text, context, "Emblem — Equipment"), context)):
        return what.after_choosing([])
    host = "that" if what.on == "it" else what.on
    context.speak_of(host)
    kept = [build.step("keep")] * (what.on == "it")
    return what.after_choosing([*kept, *made, build.step("attach", on="it", onto=host)])


@connective(r"((?:sacrifice|exile|return) (?:(?! and |, ).)+) at (?:the )?end of combat", rank=-1)
def _after_combat(found: Found, context: Context) -> list[Step]:
    """Mark the cards with a counter, by which an emblem moves them after combat."""
    place, steps = context.place, steps_of(found[1], context)
    context.place = place
    if not steps:
        return []
    require(len(steps) == 1 and steps[0].verb in ("move", "move_itself") and steps[0].source in (None, "play"))
    name, to = f"to {steps[0].to} after combat", steps[0].to
    require(to in ("graveyard", "exile", "hand"))
    leave = build.step("discard", ALL, at_least(1, "counters", name), source="play", to=to)
    mark = build.step("add_counters", text=name, on=steps[0].on or "this")
    return [mark, *_set_up([Trigger("after_combat", (leave, LEAVES))], context)]


def _for_the_turn(text: str, ends: list[Trigger], context: Context) -> list[Step]:
    """Return the step that creates an emblem with a static ability, which the turn's end or these triggers end."""
    require("~" not in text and not re.search(r"\bX\b", text))
    effects = read_emblem(text, context)
    require(effects.statics and effects == Effects(statics=effects.statics))
    require(all(isinstance(each, Discount | Change) for each in effects.statics))
    return effect_emblem([*ends, _ENDS], context, effects.statics)


@connective(r"(the next )?([\w ,]*?spell)s? you cast this turn costs? (\{\d\}) less to cast")
def _cheaper_this_turn(found: Found, context: Context) -> list[Step]:
    used_up = [Trigger("cast", (LEAVES,), spells(found[2], context) or ALL)] if found[1] else []
    return _for_the_turn(f"{found[2]}s you cast cost {found[3]} less to cast.", used_up, context)


@connective(r"(if [^.]+ would [^.]+?) this turn(, [^.]+ instead)", rank=1)
def _changed_this_turn(found: Found, context: Context) -> list[Step]:
    require(not re.search("target|this way|that creature|that permanent|if it ", found[1], re.IGNORECASE))
    return _for_the_turn(f"{found[1]}{found[2]}.", [], context)


@connective(r"the next ([\w ]*?spell) you cast this turn has (cascade|storm)")
def _the_next_has(found: Found, context: Context) -> list[Step]:
    triggers = _triggers(f"{found[1]}s you cast have {found[2]}.", context)
    require(triggers)
    return _set_up([replace(each, does=(*each.does, LEAVES), once=True) for each in triggers], context)


@connective(rf"{_LATER}, (?P<does>[^.]+(?:\. if you don't, [^.]+)?)")
@connective(rf"(?P<does>(?:(?! and |, ).)+) {_LATER}")
def _later(found: Found, context: Context) -> list[Step]:
    require(not re.search(r"~|\btarget\b|exiled (?:card|with)", found["does"]))  # an emblem knows none of them
    event = "end" if "end" in found["time"] else "upkeep" if found["time"].startswith("your") else "their_turn"
    with context.within(AbilityScope()):
        steps = steps_of(found["does"], context)
    return effect_emblem([Trigger(event, (*steps, LEAVES))], context) if steps else []
