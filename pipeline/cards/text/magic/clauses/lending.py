"""The effects that give permanents an ability, or that set a static ability up for the turn. An emblem holds each."""

import re

from pipeline.cards.text.magic.clauses import clause, connective, sequel
from pipeline.cards.text.magic.clauses.bodies import trait_steps
from pipeline.cards.text.magic.clauses.emblems import LEAVES, effect_emblem, read_emblem
from pipeline.cards.text.magic.context import Context, match, require
from pipeline.cards.text.magic.phrases.objects import ClauseObject, read_object
from pipeline.cards.text.magic.phrases.traits import STARTS, traits
from pipeline.cards.text.magic.registry import Found
from pipeline.cards.text.magic.rules import DID, at_least
from pipeline.cards.text.magic.wording import unmasked
from pipeline.language import build
from pipeline.language.abilities import Boost, Change, Effects, Grants, Trigger
from pipeline.language.steps import ALL, ONE, Step, Steps

_ONE_CARD = r"~|it|s?he|(?:that|the|enchanted|equipped) \w+(?<!s)"
_A_WHILE = r" (?:until end of turn|this turn)"
_UNKNOWN_TO_AN_EMBLEM = r"\bX\b|this way|exiled|chosen|\btarget\b|\b(?:that|those) (?!many|much|player adds)"


def _read(text: str, types: str, context: Context) -> Effects:
    effects = read_emblem(unmasked(text), context, types)
    require(effects == Effects(triggers=effects.triggers, statics=effects.statics))
    return effects


def _emblem(effects: Effects, ending: Steps | None, context: Context) -> list[Step]:
    """Return the step that creates an emblem. With `ending`, it runs those steps in the end step and leaves."""
    triggers = [each for each in effects.triggers if ending is None or each.event != "their_turn"]
    steps = effect_emblem(
        triggers if ending is None else [*triggers, Trigger("end", (*ending, LEAVES))], context, effects.statics
    )
    context.forget_it()
    context.taken, context.much = "", None if context.much == DID else context.much
    return steps


def _to_one(what: ClauseObject, text: str, context: Context, *, is_brief: bool) -> list[Step]:
    """Return the steps that create an emblem and attach it to the card, as an Equipment would be."""
    require(context.itself == "this" and (what.on != "it" or context.given_up != "that"))
    require(what.on != "this" or context.place == "play")
    if not (effects := _read(text, "Emblem — Equipment", context)):
        return []
    made, host = _emblem(effects, () if is_brief else None, context), "that" if what.on == "it" else what.on
    context.speak_of(host)
    return [*[build.step("keep")] * (what.on == "it"), *made, build.step("attach", on="it", onto=host)]


def _to_several(what: ClauseObject, effects: Effects, name: str, context: Context) -> list[Step]:
    """Return the steps that mark the cards with a counter for the turn, and create an emblem that looks for it."""
    require(not any(each.once for each in effects.triggers))
    counters = build.word("counters", name)
    clears = (
        build.step("choose", ALL, at_least(1, "counters", name)),
        build.step("remove_counters", build.call("total", "it", counters), text=name, on="it"),
    )
    return [*what.gets("add_counters", text=name), *_emblem(effects, clears, context)] if effects else []


def _counter_of(context: Context) -> str:
    return "lent" + re.sub("[^a-z]", "", context.face.name.lower())


@clause(rf"(.+?) (?:each |also )?({STARTS} .+)", rank=8)
def _gains_an_ability(found: Found, context: Context) -> list[Step]:
    said, is_brief = re.subn(_A_WHILE, "", found[2])
    require('"' in said or "defender" in said or re.search(r"gains? [a-z]", said))
    require(context.duration in ("", "end of turn") and not re.search(r"\bcards?\b|\bspell\b", found[1]))
    is_brief, what = bool(is_brief or context.duration), read_object(found[1], context)
    new = traits(said, context)
    require(what.on and (new.abilities or new.lacks == ("defender",)) and not new.harms)
    require(not any(re.search(r"\bX\b|exiled|the.giver|quipped|nchanted|~.enters", each) for each in new.abilities))
    first = trait_steps(what, new._replace(abilities=(), lacks=()), "turn" if is_brief else "ever")
    says = [*(f"has {each}" for each in new.abilities), *["loses defender"] * bool(new.lacks)]
    says = [re.sub(r'(?<!\.)"$', '."', each.replace("~", "this creature")) for each in says]
    if what.choice.n == ONE if what.choice else match(_ONE_CARD, found[1]):
        text = "\n".join(f"Equipped creature {each}" for each in says)
        return what.after_choosing(first + _to_one(what, text, context, is_brief=is_brief))
    require(is_brief and not re.search(r"permanent|\bland|artifacts|tokens", found[1]))
    name = _counter_of(context)
    effects = _read("\n".join(f"Each creature with a {name} counter on it {each}" for each in says), "Emblem", context)
    return what.after_choosing(first + _to_several(what, effects, name, context))


@connective(r"until end of turn, (whenever [^.]*~[^.]*)", rank=8)
def _all_turn_for_itself(found: Found, context: Context) -> list[Step]:
    require(not re.search(_UNKNOWN_TO_AN_EMBLEM, found[1]))
    return _to_one(ClauseObject("this"), found[1].replace("~", "equipped permanent") + ".", context, is_brief=True)


@connective(r"(?:until end of turn|this turn), ([^.]+)|([^.]+) this turn", rank=8)
def _static_for_the_turn(found: Found, context: Context) -> list[Step]:
    """Leave boosts and granted uses to other readers, since they hold only for the cards that are there now."""
    text = found[1] or found[2]
    require(
        re.match(r"if |you may (?:play|cast) |whenever .* for mana|[^,]* enters? (?:with|tapped)", text, re.IGNORECASE)
    )
    require("~" not in text and not re.search(_UNKNOWN_TO_AN_EMBLEM, text))
    require(not re.search(r"(?:play|cast) (?:an?|up to|one|two) ", text))
    effects = _read(f"{text}.", "Emblem", context)
    require(not any(isinstance(each, Boost | Grants) for each in effects.statics))
    return _emblem(effects, (), context) if effects else []


@sequel(
    r"if (?:an? (?:creature|permanent) dealt damage this way|that creature) would die this turn, exile it instead",
    rank=8,
)
def _exiled_if_it_dies(found: Found, context: Context) -> list[Step]:
    before = [*context.before]
    require(
        context.victim and all(step.verb in ("choose", "wound", "damage", "lose_life", "gain_life") for step in before)
    )
    if not (wounds := [at for at, step in enumerate(before) if step.verb == "wound"]):
        return before
    at, name = wounds[0], _counter_of(context)
    require(len(wounds) == 1 and before[at - 1].verb == "choose" and not before[at].when)
    exiles = Effects(statics=(Change("exiled", at_least(1, "counters", name), plus=1),))
    marks, made = _to_several(ClauseObject("it"), exiles, name, context)
    return [*before[: at - 1], made, before[at - 1], marks, *before[at:]]
