"""The conditions on one card: what it is, what it has, and how it was cast."""

from pipeline.cards.text.magic.context import Context, require
from pipeline.cards.text.magic.phrases.amounts import COMPARISON, FIGURE, amount, comparison, count, figure
from pipeline.cards.text.magic.phrases.conditions import NOT, SOME, condition, negated_if_not, so_many
from pipeline.cards.text.magic.phrases.nouns import noun, quality
from pipeline.cards.text.magic.phrases.numbers import COUNTER, NUMBER, number
from pipeline.cards.text.magic.phrases.references import reference, value_of
from pipeline.cards.text.magic.registry import Found
from pipeline.cards.text.magic.rules import (
    ATTACKING,
    IS_MARKED,
    IS_THIS,
    JUST_ENTERED,
    LEADER_IS_ATTACKED,
    POWER,
    TOUGHNESS,
    WAS_CAST,
    at_least,
    both,
    compared,
)
from pipeline.language import build
from pipeline.language.nodes import Node


@condition(rf"(?:~|it|s?he) was{NOT} (kicked|bargained)")
def _kicked(found: Found, context: Context) -> Node:
    require(found[0].startswith("~") or context.it in (None, "this"))
    return negated_if_not(found, build.word("paid", {"kicked": "kicker", "bargained": "bargain"}[found[2]]))


@condition(rf"(?:~'s|its) (\w+) cost was{NOT} paid|(?:~|it) (escape)d")
def _paid(found: Found, context: Context) -> Node:
    require((found[1] or "escape").lower() != "additional")
    return negated_if_not(found, build.word("paid", (found[1] or found[3]).lower()))


@condition(
    r"(?:you (?P<not>didn't )?cast (?P<who>~|it)|(?P<what>~|it) was cast)"
    r"(?: from (?:your |a )?(?P<zone>hand|graveyard|exile))?"
)
def _was_cast(found: Found, context: Context) -> Node:
    referent = "this" if context.is_spell else reference.read(found["who"] or found["what"], context)
    rule = both(WAS_CAST, build.word("came_from", found["zone"]) if found["zone"] else None)
    return negated_if_not(found, value_of(referent, rule))


@condition(rf"(.+?) has ({SOME}) ({COUNTER}) counters? on it")
def _has_counters(found: Found, context: Context) -> Node:
    referent = reference.read(found[1], context)
    context.speak_of(referent)
    return so_many(found[2], value_of(referent, build.word("counters", found[3].lower())))


@condition(rf"(.+?) has ({FIGURE}) ({COMPARISON})")
def _has_a_figure(found: Found, context: Context) -> Node:
    return compared(value_of(reference.read(found[1], context), figure(found[2])), *comparison(found[3], context))


@condition(r"(.+?) (?:has|(?P<not>doesn't) have) ([\w ]+)", rank=1)
def _has_a_keyword(found: Found, context: Context) -> Node:
    return negated_if_not(found, value_of(reference.read(found[1], context), quality.read(f"with {found[3]}", context)))


@condition(rf"(.+?)(?:'s| is| was){NOT} (?:an? )?(.+)", rank=2)
def _is_of_a_kind(found: Found, context: Context) -> Node:
    group = noun.read(found[3], context)
    require(not found[0].endswith(" was enchanted"))  # its Auras have gone by the time that this is asked
    is_taken = group.zone == "card" and found[1].lower() == "it" and context.taken not in ("", "create")
    referent = "it" if is_taken else reference.read(found[1], context)
    require((group.zone, referent, context.taken) != ("card", "it", "create"))  # a token has taken the card's place
    require(referent != "theirs" and group.whose != "theirs" and group.zone in ("play", "card", "stack"))
    context.speak_of(referent)
    return negated_if_not(found, value_of(referent, group.kind))


@condition(r"(~|it|that creature) (?:wasn't cast|(was cast from anywhere other than your hand))", rank=8)
def _not_cast_as_usual(found: Found, context: Context) -> Node:
    referent, was_cast = reference.read(found[1], context), WAS_CAST
    elsewhere = both(was_cast, build.negated(build.word("came_from", "hand")))
    return build.compare(value_of(referent, elsewhere if found[2] else build.negated(was_cast)), ">=", 1)


@condition(
    r"(it|that creature) entered from (?:a|your) (graveyard|library) or (?:you cast it|was cast) from (?:a|your) \2",
    rank=-1,
)
def _came_from(found: Found, context: Context) -> Node:
    require(found[2] == "graveyard")
    referent = reference.read(found[1], context)
    return value_of(referent, build.word("came_from", "graveyard"))


@condition(r"(it|that creature)(?:'s| is) (\d+)/(\d+)", rank=-1)
def _of_that_size(found: Found, context: Context) -> Node:
    referent = reference.read(found[1], context)
    sizes = zip((POWER, TOUGHNESS), (found[2], found[3]), strict=True)
    return both(*(compared(value_of(referent, figure), "==", int(n)) for figure, n in sizes))


@condition(r"(.+?) entered this turn", rank=1)
def _is_new(found: Found, context: Context) -> Node:
    return value_of(reference.read(found[1], context), JUST_ENTERED)


@condition(r"(.+?)(?:'s| is)(n't| not)? (monstrous|renowned)")
def _is_marked(found: Found, context: Context) -> Node:
    referent = reference.read(found[1], context)
    context.speak_of(referent)
    rule = value_of(referent, IS_MARKED)
    return build.negated(rule) if found[2] else rule


@condition(r"~ is (?:still )?on the battlefield")
def _is_in_play(found: Found, context: Context) -> Node:
    require(context.itself == "this")
    return at_least(1, "in_play", IS_THIS)


@condition(
    rf"(.+?) (?:had|has|(didn't have|doesn't have)) (?:({SOME}) )?((?:{COUNTER} )?counters?) on (?:it|him|her)", rank=1
)
def _had_counters(found: Found, context: Context) -> Node:
    referent = reference.read(found[1], context)
    rule = so_many(found[3] or "a", count.read(f"{found[4]} on {found[1]}", context))
    context.speak_of(referent)
    return build.negated(rule) if found[2] else rule


@condition(rf"(?:no mana|at least ({NUMBER}) mana) was spent to cast (it|~|that spell)")
def _so_much_was_spent(found: Found, context: Context) -> Node:
    said = "~" if context.is_spell and found[2] == "it" else found[2]
    spent = amount.read(f"the amount of mana spent to cast {said}", context)
    return build.compare(spent, ">=", number(found[1])) if found[1] else build.compare(spent, "==", 0)


@condition(r"(.+?)(?:'s| is) attacking the player with the most life or tied for most life")
def _attacks_the_leader(found: Found, context: Context) -> Node:
    return both(value_of(reference.read(found[1], context), ATTACKING), LEADER_IS_ATTACKED)


@condition(r"~ is attached to a creature")
def _has_a_host(found: Found, context: Context) -> Node:
    return value_of("host", build.quoted("creature"))
