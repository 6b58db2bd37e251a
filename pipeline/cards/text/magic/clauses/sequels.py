"""The sentences that hang on the one before: if you do, if you don't, and instead."""

import re
from dataclasses import replace

from pipeline.cards.text.magic.clauses import PLACES, sequel
from pipeline.cards.text.magic.clauses.connectives import branches, leading_condition, with_own_targets
from pipeline.cards.text.magic.clauses.sentences import one_clause, steps_of, with_forced_target
from pipeline.cards.text.magic.context import Context, require
from pipeline.cards.text.magic.flow import TAKING, only_if, was_done
from pipeline.cards.text.magic.phrases.amounts import count
from pipeline.cards.text.magic.phrases.conditions import condition
from pipeline.cards.text.magic.registry import Found
from pipeline.cards.text.magic.rules import DID, IS_IT, both
from pipeline.language import build
from pipeline.language.nodes import Node
from pipeline.language.steps import Step


def _last(context: Context) -> Step:
    require(context.before)
    return context.before[-1]


def _done(context: Context) -> Node:
    rule = was_done(_last(context))
    return DID if context.is_up_to else rule


@sequel(r"if you do, (.+)")
@sequel(r"when you do, (.+(?:\. .+)?)")
def _if_you_do(found: Found, context: Context) -> list[Step]:
    """The targets after "if" are chosen before anything is given up, and those after "when" only afterwards."""
    before = context.before
    if not before and context.that == "nothing":
        return []
    done = _done(context)
    if found[0].lower().startswith("when"):
        return [*before, *only_if(done, _forced(found[1], context))]
    if "target" not in found[1]:
        return [*before, *only_if(done, with_own_targets(found[1], context))]
    steps = steps_of(found[1], context)
    if steps and steps[0].source == "graveyard" == before[-1].to and before[-1].verb in TAKING:
        steps[0] = replace(steps[0], selector=both(steps[0].selector, build.negated(IS_IT)))
    return [*before, *only_if(done, steps)]


def _forced(text: str, context: Context) -> list[Step]:
    """Read what follows "when you do", which is a trigger of its own and so must take a target if it can."""
    before, targets, _ = text.lower().partition("target")
    if not targets or "you may" in before or context.must_aim:
        return with_own_targets(text, context)
    return [*with_forced_target(with_own_targets, text, context)]


@sequel(r"if you (?:don't|can't), (.+)")
def _if_you_do_not(found: Found, context: Context) -> list[Step]:
    before, last = context.before, _last(context)
    require(DID not in (last.when.walk() if last.when else ()))
    if last.verb == "permit":  # the offer comes after the ability, so it is declined beforehand
        require(last.until == "now" and all(step.verb != "choose" for step in before))
        before = (*before[:-1], replace(last, flags=last.flags | {"may"}))
        if "free" not in last.flags:
            context.approximate("A card that is offered counts as cast, even if it then cannot be paid for.")
    done = DID if last.verb == "permit" else _done(context)
    return [*before, *only_if(build.negated(done), with_own_targets(found[1], context))]


@sequel(r"if you do, ([^.]+)\. (?:if you don't|otherwise), ([^.]+)")
def _if_you_do_or_not(found: Found, context: Context) -> list[Step]:
    before, done, place = context.before, _done(context), context.place
    first = with_own_targets(found[1], context)
    context.place = place
    return [*before, *branches(done, first, with_own_targets(found[2], context), context)]


@sequel(r"if (?P<if>.+, instead .+|.+ instead)")
@sequel(r"(?P<does>.+) instead if (?P<condition>.+)")
def _instead(found: Found, context: Context) -> list[Step]:
    """Branch between the earlier steps and the new ones, which share the targets of the earlier."""
    before, words = [*context.before], found.groupdict()
    if words.get("if"):
        rule, text = leading_condition(found["if"], context)
    else:
        rule, text = condition.read(found["condition"], context), found["does"]
    needs = context.needs
    new = steps_of(text.removeprefix("instead ").removesuffix(" instead"), context)
    if "paid" in rule.words():  # the ordinary cast does not need the targets of the other
        context.needs = needs
    shared = before[:1] if before and before[0].verb == "choose" and new and new[0].verb != "choose" else []
    old = before[len(shared) :]
    verbs = [{step.verb.replace("copy", "create") for step in each} for each in (old, new)]
    require(verbs[0] & verbs[1] or not (old or new))
    require(all(step.when is None for step in old) and len({step.verb for step in old} - {"choose"}) <= len(new))
    return [*shared, *branches(rule, new, old, context)]


@sequel(
    r"if (?P<if>[^.]+), (?:return|put) (?:it|that card) (?P<to>(?:on)?to the battlefield(?: tapped)?) instead", rank=-1
)
@sequel(r"return that card from your graveyard (?P<to>to the battlefield) instead if (?P<if>.+)", rank=-1)
def _elsewhere_instead(found: Found, context: Context) -> list[Step]:
    before = [*context.before]
    require(len(before) == 1 and before[0].verb == "search" and not re.search(r"\b(?:it|its|that)\b", found["if"]))
    return branches(condition.read(found["if"], context), [replace(before[0], to=PLACES[found["to"]])], before, context)


@sequel(r"when you (discard|exile|sacrifice|mill) (?:an?|one or more) ([^,]+) this way, (.+)")
def _when_you_take_one(found: Found, context: Context) -> list[Step]:
    before, done = context.before, f"{found[2]} {found[1].removesuffix('e')}ed this way"
    context.much = taken = count.read(done, context)
    return [*before, *only_if(taken, _forced(found[3], context))]


@sequel(r"(?:if|when) you do, ([^.]+\. .+)", rank=-1)
def _if_you_do_a_long_clause(found: Found, context: Context) -> list[Step]:
    before, done = context.before, _done(context)
    return [*before, *only_if(done, one_clause(found[1], context))]


@sequel(r"if you don't (?:put|cast) (?:it|the card|that card)(?: onto the battlefield| into your hand)?, (.+)")
def _if_you_do_not_do_so(found: Found, context: Context) -> list[Step]:
    return sequel.read(f"if you don't, {found[1]}", context)


@sequel(r"if you pay, (.+)")
def _if_you_pay(found: Found, context: Context) -> list[Step]:
    return sequel.read(f"if you do, {found[1]}", context)
