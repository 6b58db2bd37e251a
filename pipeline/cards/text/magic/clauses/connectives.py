"""The words that join clauses: then, and, if, unless, you may and for each."""

import re
from dataclasses import replace

from pipeline.cards.text.magic.clauses import connective
from pipeline.cards.text.magic.clauses.sentences import one_clause, steps_of
from pipeline.cards.text.magic.context import Context, NoTargetError, NotUnderstoodError, require
from pipeline.cards.text.magic.flow import (
    TAKING,
    acts_on_what_it_takes,
    can_change,
    each_when,
    nodes_of,
    one_of,
    only_if,
    optional,
    was_done,
)
from pipeline.cards.text.magic.phrases.amounts import count
from pipeline.cards.text.magic.phrases.conditions import condition
from pipeline.cards.text.magic.phrases.costs import price
from pipeline.cards.text.magic.registry import Found
from pipeline.cards.text.magic.rules import DID, LIFE, both, plus, product
from pipeline.language import build
from pipeline.language.build import FALSE
from pipeline.language.nodes import Node
from pipeline.language.steps import ONE, Step

_MOST_JOINTS = 8  # each further one doubles the ways to part a sentence
_SCALES = ("draw", "create", "add", "gain_life", "lose_life", "drain", "damage", "add_counters", "mill", "copy")


def _in_turn(text: str, joints: str, context: Context) -> list[Step]:
    """Read a text as one instruction and then the rest, split at the first joint where both are understood."""
    failure = NotUnderstoodError()
    require(len(re.findall(joints, text)) <= _MOST_JOINTS)
    for joint in re.finditer(joints, text):
        try:
            with context.trial():
                return [*steps_of(text[: joint.start()], context), *steps_of(text[joint.end() :], context)]
        except NotUnderstoodError as error:
            failure = error if joint[0] != ", " or not failure.phrase else failure
    raise failure


def with_own_targets(text: str, context: Context) -> list[Step]:
    """Read a part that chooses its own targets when its time comes, so that the rest can do without them."""
    needs, context.needs = context.needs, ()
    try:
        steps = steps_of(text, context)
    except NoTargetError:
        steps, context.it, context.that = [], "nothing", "nothing"
    if acts_on_what_it_takes(steps):
        context.needs = ()
    steps, context.needs = only_if(both(*context.needs), steps), needs
    return steps


def steps_if(rule: Node, text: str, context: Context) -> list[Step]:
    """Read what happens only if the rule holds. If it never holds, the text need not be understood."""
    if rule == FALSE and "instead" not in text:
        context.it = context.that = "nothing" if re.search("target|create", text) else context.that
        return []
    goes_to, place = context.goes_to, context.place
    steps = with_own_targets(text, context) if "paid" in rule.words() else steps_of(text, context)
    require(context.goes_to == goes_to)
    context.place = place if context.place == place else None  # the card may have moved or not
    if build.quoted("it") in rule.walk() and any(step.verb in TAKING for step in steps):
        require(not re.search(r"If (?:it|that card)\b.*\. If (?:it|that card)\b", context.face.text))  # `it` is lost
    return only_if(rule, steps)


def paying(phrase: str, context: Context) -> list[Step]:
    """Return the one step by which a cost may be paid while an ability runs."""
    paid = price(phrase, context)
    require(not paid.taps and not paid.goes_to and "{X}" not in paid.mana and len(paid.steps) + bool(paid.mana) == 1)
    step = build.step("pay", text=paid.cost) if paid.cost else paid.steps[0]
    rule = build.compare(LIFE, ">", step.n) if step.verb == "lose_life" else paid.when
    return each_when(both(rule), [replace(step, flags=step.flags | {"may"})])


@connective(r"(?:then|you|also) (?!may )(.+)")
def _lead(found: Found, context: Context) -> list[Step]:
    return steps_of(found[1], context)


@connective(r"until (end of turn|your next turn|your next end step|the end of your next turn), (.+)")
def _for_a_while(found: Found, context: Context) -> list[Step]:
    context.duration = found[1]
    steps = steps_of(found[2], context)
    require(all(step.until != "ever" for step in steps))
    context.duration = ""
    return steps


@connective(r"you may (pay .+)", rank=-1)
def _may_pay(found: Found, context: Context) -> list[Step]:
    return paying(found[1], context)


@connective(r"you may (?:have (.+?) (deal|get|gain|lose|become|mill|discard|fight|draw) )?(.+)")
def _may(found: Found, context: Context) -> list[Step]:
    goes_to = context.goes_to
    steps = steps_of(f"{found[1]} {found[2]}s {found[3]}" if found[1] else found[3], context)
    require(context.goes_to == goes_to)
    last_words = re.escape(found[0].rpartition("~")[2])
    sequel = re.search(rf"{last_words}\. (?:if|when) you do\b", context.face.text, re.IGNORECASE)
    return optional(steps, has_sequel=bool(sequel))


@connective(r"(?P<first>[^.]+?,? then |then )?(?P<may>you may )?(?P<does>(?!you may )[^.]+\. .+)", rank=1)
def _before_a_long_clause(found: Found, context: Context) -> list[Step]:
    """Read "then" or "you may" before an instruction that takes several sentences."""
    first = re.sub(r",? ?then $", "", found["first"] or "", flags=re.IGNORECASE)
    require((found["first"] or found["may"]) and not first.lower().startswith(("if ", "you may ", "when")))
    steps = steps_of(first, context) if first else []
    long = one_clause(found["does"], context)
    return steps + (optional(long) if found["may"] else long)


@connective(r"(?:then )?if (?!you do\b)([^.]+\. .+)", rank=1)
def _if_a_long_clause(found: Found, context: Context) -> list[Step]:
    rule, rest = leading_condition(found[1], context)
    return only_if(rule, one_clause(rest, context))


@connective(r"if (?!you do\b)(.+)")
def _if(found: Found, context: Context) -> list[Step]:
    rule, rest = leading_condition(found[1], context)
    return steps_if(rule, rest, context)


def leading_condition(text: str, context: Context) -> tuple[Node, str]:
    """Read the condition that a text begins with, and return it with what follows its comma."""
    failure = NotUnderstoodError()
    for comma in re.finditer(r", (?!or |and |(?:[\w-]+, )+or )", text):
        try:
            return condition.read(text[: comma.start()], context), text[comma.end() :]
        except NotUnderstoodError as error:
            failure = failure if failure.phrase else error
    raise failure


@connective(r"(?:then )?if (?!you do\b)([^.]+)\. otherwise, ([^.]+)")
def _if_else(found: Found, context: Context) -> list[Step]:
    rule, rest = leading_condition(found[1], context)
    scope = context.scope
    first = steps_of(rest, context)
    context.it, context.that, context.taken, context.place = scope.it, scope.that, scope.taken, scope.place
    return branches(rule, first, steps_of(found[2], context), context)


def branches(rule: Node, first: list[Step], second: list[Step], context: Context) -> list[Step]:
    """Return the steps of two branches. A skipped step that takes cards empties `it`, so none may use it after."""
    if first and second and first[0].verb == "copy" and second[0].on == "it":
        # Two numbers of copies become one step, or the skipped one would lose the original.
        (many, *rest), few = first, second[0].n
        require([replace(many, n=few), *rest] == second)
        holds = rule if rule.is_condition else build.compare(rule, ">=", 1)
        return [replace(many, n=plus(product(holds, many.n), product(build.negated(holds), few))), *rest]
    if any(step.on == "it" for step in second) and all(step.verb not in TAKING for step in second):
        if any(step.verb in TAKING for step in first):
            require(first[0].verb in ("create", "draw") and build.quoted("it") not in nodes_of(first[:1]))
            rule, first, second = build.negated(rule), second, first
    elif any(step.verb in TAKING for step in first):
        require(all(step.on != "it" for step in second) or second[0].verb in TAKING)
    if any(step.verb in TAKING for step in (*first, *second)):
        context.it = context.that = context.much = None
        context.taken = ""
    return only_if(rule, first, second)


@connective(r".+ then .+", rank=1)
def _then(found: Found, context: Context) -> list[Step]:
    return _in_turn(found[0], r",? (?:and )?then ", context)


@connective(r"(.+?) (?:if|(unless)) (.+)", rank=2)
def _trailing_condition(found: Found, context: Context) -> list[Step]:
    require(", then " not in found[1] or "search" in found[1].lower())  # it would be of the last instruction alone
    if "target" in found[1] and re.match(r"it\b|its |that ", found[3]):
        steps = steps_of(found[1], context)
        require(not steps)
        return []
    if re.search(r"(?:equipped|enchanted) creature", found[1]) and re.match(r"it\b|its ", found[3]):
        context.speak_of(context.host)
    rule = condition.read(found[3], context)
    return steps_if(build.negated(rule) if found[2] else rule, found[1], context)


@connective(r"(.+?) unless you (.+)", rank=2)
def _unless_you_pay(found: Found, context: Context) -> list[Step]:
    scope, (pays,) = context.scope, paying(found[2], context)
    context.it, context.that = scope.it, scope.that
    require(pays.verb not in TAKING or scope.it != "it")
    return [pays, *only_if(build.negated(was_done(pays)), steps_of(found[1], context))]


@connective(r"(.+?) unless (?:that player|they|an opponent|any player|its controller|target opponent) [^,]+", rank=2)
def _unless_they_pay(found: Found, context: Context) -> list[Step]:
    """An opponent declines every offer."""
    require(re.search(r"unless [\w ]+? (?:pays?|sacrifices?|discards?) ", found[0]))
    require("each player" not in found[1].lower())
    steps = steps_of(found[1], context)
    require("its controller" not in found[0] or context.that in ("theirs", "nothing"))
    return steps


@connective(r".+(?:,| and) .+", rank=3)
def _and(found: Found, context: Context) -> list[Step]:
    return _in_turn(found[0], r",? and |, (?!then |and |or )", context)


@connective(r"for each (?P<each>[^,]+), (?P<does>.+)", rank=2)
@connective(r"(?P<does>.+?) for each (?P<each>.+)", rank=4)
def _for_each(found: Found, context: Context) -> list[Step]:
    may_mean_each = found[0].lower().startswith("for") and not found["each"].startswith("flip")
    require(not (may_mean_each and re.search(r"\b(?:it|that|its|they)\b", found["does"])))
    times = count.read(found["each"], context)
    if times == FALSE:
        require(found[0].lower().startswith("for each") or " and " not in found["does"])
        if re.search("create|target", found["does"]):
            context.speak_of_nothing()
        return []
    steps = steps_of(found["does"], context)
    require(found[0].lower().startswith("for each") or sum(step.verb in _SCALES for step in steps) <= 1)
    return scaled(steps, times)


def scaled(steps: list[Step], times: Node) -> list[Step]:
    """Return the steps of one instruction, done so many times."""
    if steps and steps[0].verb in ("create", "copy") and all(step.on == "it" for step in steps[1:]):
        return [replace(steps[0], n=product(times, steps[0].n)), *steps[1:]]
    acting = [step for step in steps if step.verb != "choose"]
    if acting == steps and all(step.verb in _SCALES for step in steps) and not can_change(steps[:-1], times):
        return [replace(step, n=product(times, step.n)) for step in steps]
    if len(steps) == 1 and steps[0].verb in ("discard", "search", "put") and steps[0].n == ONE:
        return [replace(steps[0], n=times)]
    require(len(acting) == 1 and acting[0].verb in _SCALES)
    require(len(steps) == 1 or not {DID, build.quoted("it")} & {*times.walk()})
    return [*steps[:-1], replace(steps[-1], n=product(times, steps[-1].n))]


@connective(r"(.+?),? or (.+)", rank=5)
def _or(found: Found, context: Context) -> list[Step]:
    require("target" not in found[0])
    first, second = steps_of(found[1], context), steps_of(found[2], context)
    require(first and second and all(step.verb not in ("discard", "pay") for step in (*first, *second)))
    return one_of([first, second])
