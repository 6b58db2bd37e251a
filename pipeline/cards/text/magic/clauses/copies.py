"""The clauses that copy a spell or a card, and the exceptions that a token copy is made with."""

import re
from dataclasses import replace

from pipeline.cards.text.magic.clauses import clause, connective, sequel
from pipeline.cards.text.magic.clauses.bodies import trait_steps
from pipeline.cards.text.magic.clauses.sentences import steps_of
from pipeline.cards.text.magic.context import Context, match, require
from pipeline.cards.text.magic.flow import is_on_itself, only_if
from pipeline.cards.text.magic.phrases.amounts import amount, per
from pipeline.cards.text.magic.phrases.conditions import condition
from pipeline.cards.text.magic.phrases.nouns import spells
from pipeline.cards.text.magic.phrases.numbers import MANY
from pipeline.cards.text.magic.phrases.objects import ClauseObject, read_object
from pipeline.cards.text.magic.phrases.retyping import retype
from pipeline.cards.text.magic.phrases.traits import traits
from pipeline.cards.text.magic.registry import Found
from pipeline.cards.text.magic.rules import either, of_card
from pipeline.cards.text.magic.signs import sign
from pipeline.language import build
from pipeline.language.steps import Step

_COPIED_NEXT = "What copies a target spell is played just before that spell, and not in answer to it."

_NEW_TARGETS = r"(?:you )?may choose (?:a )?new targets? for (?:the|that|each|those) (?:additional )?cop(?:y|ies)"
_TYPES = r"(?:(?:white|blue|black|red|green|colorless|artifact|and|(?-i:[A-Z][\w-]+)) ?)*"
_BESIDE = r"(?: ?in addition to (?:its|their) other (?:colors and |creature )?types)?"
_MADE = ClauseObject("it")


@clause(rf"copy (that spell|it|~)(?: (twice)| ({MANY}) times| for each (.+))?")
def _copy_a_spell(found: Found, context: Context) -> list[Step]:
    """A copy of a permanent spell is a token."""
    n = per(amount.read("two" if found[2] else found[3] or "a", context), found[4], context)
    if found[1] == "~" or (found[1] == "it" and context.it == "this"):
        require(
            context.place is None
            and "you cast ~" in context.face.text.replace("this spell", "~").replace(context.face.name, "~")
        )
        return [build.step("copy_spell" if context.is_spell else "copy", n)]
    require(context.that == "that" and re.search(r"(?:When|Whenever) [\w ]+ casts? ", context.face.text, re.IGNORECASE))
    if re.search(r"cast (?:\w+ ){1,5}(?:instant|sorcery) spell", context.face.text):
        return [build.step("copy_spell", n, on="that")]
    is_brief = of_card("that", either("instant", "sorcery"))
    context.inexact |= "this way" in context.face.text
    return only_if(is_brief, [build.step("copy_spell", n, on="that")], [build.step("copy", n, on="that")])


@clause(r"copy target (.*spell(?: you control)?(?: with .+?)?)( twice)?")
def _copy_a_target_spell(found: Found, context: Context) -> list[Step]:
    kind = found[1].replace(" you control", "")
    spells(kind, context)
    require(not re.search(r"\bX\b", kind))
    context.approximate(_COPIED_NEXT)
    return steps_of(f"when you next cast a {kind} this turn, copy that spell{found[2] or ''}", context)


@clause(r"(?:you may )?choose new targets for target instant or sorcery spell\. then copy that spell")
def _turn_and_copy(found: Found, context: Context) -> list[Step]:
    return steps_of("copy target instant or sorcery spell", context)


@sequel(rf"if ([^,]+), you may copy ~ and {_NEW_TARGETS}")
def _copies_itself(found: Found, context: Context) -> list[Step]:
    """Repeat the spell's earlier steps. The copy was not cast, so it makes no further copy."""
    before = context.before
    require(context.is_spell and "cast" in found[1] and context.face.text.split("\n")[0].count(". ") == 1)
    context.approximate_beside("A spell that copies itself sets off no ability by that.", sign("event", "copied"))
    return [*before, *only_if(condition.read(found[1], context), before)]


@connective(rf"(?:(.+?),? and )?{_NEW_TARGETS}", rank=-2)
def _new_targets(found: Found, context: Context) -> list[Step]:
    return steps_of(found[1], context) if found[1] else []


@clause(r"for each ([^,]+), create a token that's a copy of (?:it|that \w+)(, except .+)?")
def _copy_each(found: Found, context: Context) -> list[Step]:
    if match(r"of (?:them|those \w+)|(?:creature )?(?:card|creature) (?:exiled|chosen) this way", found[1]):
        return steps_of(f"create a token that's a copy of them{found[2] or ''}", context)
    each = found[1].replace("target player controls", "you control")
    return steps_of(f"create a token that's a copy of each {each}{found[2] or ''}", context)


@clause(r"(create .+ cop(?:y|ies) of .+?)(?: and that(?:'s| are))? tapped and attacking(, except .+)?")
def _copy_attacks(found: Found, context: Context) -> list[Step]:
    return steps_of(
        re.sub(r"(tokens? that)", r"tapped and attacking \1", found[1], count=1) + (found[2] or ""), context
    )


@clause(r"(create .+ cop(?:y|ies) of .+?), except (.+)", rank=1)
def _copy_but(found: Found, context: Context) -> list[Step]:
    steps = steps_of(found[1], context)
    parts = re.split(r"(?:,? and|,) (?=it\b|they\b|has |have )", found[2])
    return steps + [step for part in parts for step in _exception(part, context)] if steps else []


def _exception(phrase: str, context: Context) -> list[Step]:
    said = re.sub(r"^(?:it|they|the tokens?)(?:'s|'re| is(?!n)| are(?!n))? ", "", phrase)
    if match(r"(?:not|isn't|aren't) legendary(?: if .+)?", said):
        context.inexact = True
        return []
    if grows := match(r"enters? with (an|\w+) additional (\+1/\+1) counters? on (?:it|them)", said):
        return _MADE.gets("add_counters", amount.read(grows[1], context), text=grows[2])
    if not (shape := match(rf"(?:an? )?(?:(\d+)/(\d+) ?)?({_TYPES})(creatures?)?{_BESIDE}(?: with (.+))?", said)):
        return trait_steps(_MADE, traits(said, context), "ever")
    if shape[3]:
        retype(said, context)
    require(shape[1] or not shape[4])
    steps = trait_steps(_MADE, traits(f"has {shape[5]}", context), "ever") if shape[5] else []
    if shape[4]:
        return _MADE.gets("animate", int(shape[1]), m=int(shape[2]), until="ever") + steps
    return (
        _MADE.gets("pump", int(shape[1]), m=int(shape[2]), until="ever", flags=["base"]) + steps if shape[1] else steps
    )


@sequel(
    rf"(?:it's|they're|that creature is|each of those creatures is) (?:an? )?(?:black )?"
    rf"(?-i:[A-Z]\w+){_BESIDE}(?<=types)"
)
def _gains_a_type(found: Found, context: Context) -> list[Step]:
    require(not re.search("Forest|Island|Swamp|Mountain|Plains|Food|Treasure|Clue", found[0]))
    require(all(not is_on_itself(step) for step in context.before))
    if context.before:
        retype(found[0].partition(" ")[2], context)
    return [*context.before]


@sequel(r"(?:the tokens?|that token|it|they|(?-i:[A-Z]\w+)) enters? tapped and attacking(?: that player)?")
def _enters_attacking(found: Found, context: Context) -> list[Step]:
    require(context.taken in ("create", "copy", "put", "look", "search"))
    return [*context.before, *_MADE.gets("join_attack")]


@clause(rf"create ({MANY}) of those tokens")
def _more_of_those(found: Found, context: Context) -> list[Step]:
    steps = [step for step in context.before if step.verb != "choose"]
    require(steps)
    made, *others = steps
    require(made.verb in ("create", "copy") and not made.when and all(step.on == "it" for step in others))
    return [replace(made, n=amount.read(found[1], context)), *others]


@clause(r"~ becomes a copy of (.+?)( until end of turn)?")
def _becomes_a_copy(found: Found, context: Context) -> list[Step]:
    """Read only a copy for the turn. For a lasting one, the step would also run the other card's enters triggers."""
    require((found[2] or context.duration) and context.place == "play" and context.itself == "this")
    what = read_object(
        found[1].replace("target", "another target") if found[1].startswith("target") else found[1], context
    )
    require(what.on != "this")
    return what.does("become", until="turn")
