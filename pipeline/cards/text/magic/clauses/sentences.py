"""Read an ability's text sentence by sentence, and keep track of what its pronouns stand for."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import pairwise

from pipeline.cards.text.magic.clauses import clause, connective, sequel
from pipeline.cards.text.magic.context import Context, NoTargetError, NotUnderstoodError, require
from pipeline.cards.text.magic.drawbacks import could_spoil
from pipeline.cards.text.magic.flow import TAKING, can_change, nodes_of, replaced
from pipeline.cards.text.magic.phrases.amounts import DEFINED_X
from pipeline.cards.text.magic.registry import Found
from pipeline.cards.text.magic.rules import CHOICE, DID, IS_IT, RESOLVED, TURN, constant, minus
from pipeline.language import build
from pipeline.language.steps import MOST_STEPS, ONE, Step, Steps

ROW = r"\d+(?: ?[—-] ?\d+|\+)? \| "  # the start of a row in a table of results

_LONGEST_CLAUSE = 4  # sentences
_WHERE_X = re.compile(r",? where X is ([^.\n]+)")
_FOR_ITS_RIDER = re.compile(
    r"[Rr]eturn (?:it|them|that \w+|those \w+|the exiled cards?) to the battlefield|[Ii]f you controlled"
    r"|cards from graveyards\. [^.]*this way"
    r"|from (?:a|a single) graveyard(?:\. \w|,| and)|[Ii]ts controller may search [^\n]*\nDraw"
    r"|(?:up to \w+|any number of|X) target [\w /]+\. [^.]*or each \w+ [\w ]+ this way, (?:its controller )?"
    r"(?:create|reveal)|\. Untap up to \w+ lands|controller draws X cards|^Target creature gets [^.]+ and ~ gets \+"
)
_PAYS_ITS_OWNER = re.compile(  # removal that is played for what it gives, and that no steps can follow
    r"target (?:(?!opponent|don't control)[^.])*\. [^.]*controller (?:reveals cards|creates \w+ tokens that are copies)"
)
_NEEDS_THEIR_CARD = re.compile(
    r"\b[Tt]arget (?:(?:nonland|nontoken|nonlegendary|tapped|attacking|artifact or) )*"
    r"(?:creature|artifact|enchantment|planeswalker|(?<=nonland )permanent)"
    r"(?: or (?:planeswalker|enchantment|creature))?"
    r" (?:an opponent controls|you don't control|defending player controls)(?!,? (?:or|and/or) )"
)
_MAY_NOT_TARGET = re.compile(
    r"(?:up to|any number|\bX|\bor|that many)\b[\w ]*? target(?!.* target )"
    r"|\bwhen|kicked|paid|promised|for each|may have",
    re.IGNORECASE,
)
_THREE_WAYS = re.compile(r"If it[^.]+\. If it[^.]+\. Otherwise")  # the last hangs on both conditions


def effect(text: str, context: Context) -> Steps:
    """Read all that one ability does. Its paragraphs are parted by line breaks."""
    context.aims_at_own = bool(_FOR_ITS_RIDER.search(text))
    try:
        steps = _unless_it_has_no_target(text, context)
    except NoTargetError:
        for other in re.findall(r"(?<=[.\n])[^.\n]*(?:instead[^.]* target|target[^.]* instead)[^.]*", text):
            require(_has_no_target(re.sub(r"^ ?If [^,]+, |instead | instead(?: if .+)?", "", other).strip(), context))
        context.needs, context.goes_to, context.lacks_target = (), None, True
        context.inexact |= bool(_PAYS_ITS_OWNER.search(text))
        return ()
    if build.word("counters", RESOLVED) in nodes_of(steps):
        steps = [*_counting_this_run(), *steps]
    require(len(steps) < MOST_STEPS)
    is_idle = all(step.verb in ("roll", "remember", "decide") for step in steps)
    return () if is_idle else tuple(_with_plain_mills(_without_idle_choices(steps)))


def _unless_it_has_no_target(text: str, context: Context) -> list[Step]:
    """Read the text, which need not be understood if it needs a target that only an opponent's spells could bring."""
    try:
        return _as_far_as_is_safe(text, context)
    except NotUnderstoodError:
        needed = _NEEDS_THEIR_CARD.search(text)
        if needed and not _MAY_NOT_TARGET.search(text[: needed.end()]) and not re.search("instead|•", text):
            raise NoTargetError from None
        raise


def _has_no_target(text: str, context: Context) -> bool:
    try:
        steps_of(text, context)
    except NoTargetError:
        return True
    return False


def _counting_this_run() -> list[Step]:
    """Return the steps that count an ability's runs in this turn. A second counter holds the turn of the latest."""
    latest = "turn resolved"
    since = build.total([TURN, minus(build.word("counters", latest))])
    return [
        build.step("remove_counters", build.word("counters", RESOLVED), text=RESOLVED, when=since),
        build.step("add_counters", since, text=latest),
        build.step("add_counters", text=RESOLVED),
    ]


def steps_of(text: str, context: Context) -> list[Step]:
    """Read any part of an ability: a clause, a sentence or several."""
    require(not _THREE_WAYS.search(text))
    read: list[list[Step]] = []
    for paragraph in text.split("\n"):
        sentences, hangs = _sentences(paragraph), False
        while sentences:
            first, known = sentences[0], len(read)
            sentences = sentences[_read_next(sentences, read, context) :]
            if hangs and len(read) > known:  # it is not plain whether this sentence hangs on "if you do" too
                require(all(step.on == "it" for step in read[-1]))
            hangs |= first.startswith("If you do,")
    return [step for each in read for step in each]


def _sentences(paragraph: str) -> list[str]:
    """Split a paragraph into sentences. A row of a table counts as one."""
    first, *rows = re.split(rf"\. ?(?={ROW})", paragraph)
    return [*first.split(". "), *rows]


def _read_next(sentences: list[str], read: list[list[Step]], context: Context) -> int:
    """Read the longest run of sentences that is understood together, and return its length."""
    failure = NotUnderstoodError()
    for length in range(min(len(sentences), _LONGEST_CLAUSE), 0, -1):
        text = ". ".join(sentences[:length])
        try:
            if read:
                context.before = tuple(read[-1])
                read[-1] = sequel.read(text, context)
                return length
        except NotUnderstoodError as error:
            failure = error if error.sort != sequel.sort else failure
        try:
            read.append(connective.read(text, context))
        except NotUnderstoodError as error:
            failure = failure.or_closer(error) if length == 1 else NotUnderstoodError()
        else:
            return length
    raise failure


@connective(r"[^.]+(?:\. [^.]+)*", rank=-5)
def _one_clause(found: Found, context: Context) -> list[Step]:
    return one_clause(found[0], context)


def one_clause(text: str, context: Context) -> list[Step]:
    """Read one instruction, and note what its cards are called from then on."""
    steps = clause.read(text, context)
    if taking := [step for step in steps if step.verb in TAKING]:
        last, context.taken = taking[-1], taking[-1].verb
        context.lies = last.to or last.source
        context.much = DID if last is steps[-1] else context.much if context.much != DID else None
        is_emblem = bool(last.text and last.text.value.startswith(("effect ", "emblem ")))
        if is_emblem or last.verb == "draw" or (last.verb, last.source, last.to) == ("discard", "hand", "graveyard"):
            context.forget_it()
        elif last.verb == "create" and last.n.shape == "number" and last.n != ONE and context.it == context.itself:
            context.that = "it"  # several tokens are not called "it"
        elif last.verb != "choose":
            context.speak_of("it")
    elif steps and context.much == DID:
        context.much = None
    if steps and steps[-1].verb == "move" and steps[-1].on == "it":
        context.lies = None
    return steps


def _as_far_as_is_safe(text: str, context: Context) -> list[Step]:
    """Read the text, and leave its last sentences unread if they cannot be a cost, a condition or a drawback."""
    try:
        with context.trial():
            return _with_x(text, context)
    except NotUnderstoodError as error:
        failure = error
    for end in reversed([*re.finditer(r"\. |\n", text)]):
        if could_spoil(text[end.end() :]):
            break
        try:
            with context.trial():
                steps = _with_x(text[: end.start()], context)
                require(not all(map(_only_costs, steps)))
        except NotUnderstoodError:
            continue
        context.inexact = True
        return steps
    raise failure


def _only_costs(step: Step) -> bool:
    """Return whether a player would take this step only for the sake of what follows it."""
    verbs = ("choose", "discard", "pay", "move_itself", "attach", "keep", "remember", "decide", "lose_life")
    return step.verb in verbs or (step.to == "exile" and step.verb in ("search", "mill", "move"))


def _with_x(text: str, context: Context) -> list[Step]:
    """Read a text that may define X. The words after "where X is" end with their sentence, or at a joint in it."""
    if not (where := _WHERE_X.search(text)):
        return steps_of(text, context)
    failure = NotUnderstoodError()
    for end in (len(where[1]), *(joint.start() for joint in re.finditer(r", | and ", where[1]))):
        try:
            with context.trial():
                context.x_means = where[1][:end]
                steps = steps_of(text[: where.start()] + text[where.start(1) + end :], context)
                require(not context.x_means or end == len(where[1]))
                return _x_settled(steps, context)
        except NotUnderstoodError as error:
            failure = failure.or_closer(error)
    raise failure


def _x_settled(steps: list[Step], context: Context) -> list[Step]:
    """Put X's definition into the steps, or note its value first if a step could change it before its last use."""
    x, uses = context.x, [n for n, step in enumerate(steps) if DEFINED_X in nodes_of([step])]
    if not x or not context.x_is_defined:
        return steps
    own = build.call("total", "this", x) if x.words() & {"power", "toughness", "counters"} else x  # not the target's
    context.needs = tuple(need.rewritten(lambda part: own if part == DEFINED_X else None) for need in context.needs)
    if uses and uses[0] and "base" in steps[uses[0]].flags and steps[uses[0] - 1].verb == "create":
        uses.insert(0, uses[0] - 1)  # the size of an X/X token is settled before it is there
    in_a_selector = any(step.selector and DEFINED_X in step.selector.walk() for step in steps)
    if not uses or not (in_a_selector or can_change(steps[uses[0] : uses[-1]], x)):
        return [replaced(step, DEFINED_X, x) for step in steps]
    require(DID not in nodes_of([steps[uses[0]]]))
    return [*steps[: uses[0]], build.step("remember", x, text="x"), *steps[uses[0] :]]


def _speak_of_the_last(later: list[Step]) -> bool:
    """Return whether these steps ask for the cards that the step before them took, or for their number."""
    reads = {build.quoted("it"), IS_IT} & {*nodes_of(later)} or DID in nodes_of(later[:1])
    return bool(reads) or any("it" in (step.on, step.onto) for step in later)


def _with_plain_mills(steps: list[Step]) -> list[Step]:
    """Let the first card of an optional mill stand for the choice, since the exact engine does not follow `decide`."""
    for at, (asks, mill) in enumerate(pairwise(steps)):
        n, later = constant(mill.n), steps[at + 2 :]
        is_offered = asks == build.step("decide", 1) and (mill.verb, mill.when) == ("mill", CHOICE)
        if is_offered and n and n > 1 and CHOICE not in nodes_of(later) and not _speak_of_the_last(later):
            first = replace(mill, n=ONE, when=None, flags=mill.flags | {"may"})
            return [*steps[:at], first, replace(mill, n=build.number(n - 1), when=DID), *later]
    return steps


def _without_idle_choices(steps: list[Step]) -> list[Step]:
    only_points = [
        step.verb == "choose" or (step.verb, step.selector, step.to) == ("dig", None, "top") for step in steps
    ]
    return [step for at, step in enumerate(steps) if not only_points[at] or _speak_of_the_last(steps[at + 1 :])]


def with_forced_target(read: Callable[[str, Context], Sequence[Step]], text: str, context: Context) -> Steps:
    """Read a trigger that cannot be declined, and so hits your own card if there is no other target.

    Where that harm is not understood, the target is spared and the card is read only in part.
    """
    try:
        with context.trial():
            context.must_aim = True
            steps = read(text, context)
            context.must_aim = False
    except NotUnderstoodError:
        steps = read(text, context)
        context.inexact = context.may_harm = True
    return tuple(steps)
