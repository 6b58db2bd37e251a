"""Text that offers a choice among its options."""

import re
from itertools import combinations, combinations_with_replacement
from typing import NamedTuple

from pipeline.cards.text.magic.clauses.sentences import effect, with_forced_target
from pipeline.cards.text.magic.context import Context, NotUnderstoodError, match, require
from pipeline.cards.text.magic.flow import one_of, only_if
from pipeline.cards.text.magic.phrases.conditions import condition
from pipeline.cards.text.magic.rules import both
from pipeline.language.abilities import Destination
from pipeline.language.nodes import Node
from pipeline.language.steps import MOST_STEPS, Steps

_MOST_CHOICES = 15  # every way to choose among four options
_CHOOSE = (
    r"choose (one|two|three|four|one or both|one or more|up to one|any number)(?: ?—"
    r"|(?P<again>\. you may choose the same mode "
    r"more than once\.)|\. if (?P<if>[^.]+?)(?: as you cast ~)?, (?:you may )?choose (?P<more>both|two"
    r"|any number|one or more)(?: instead)?\.) • (?P<options>.+)"
)
_HOW_MANY = {"one": (1,), "up to one": (1,), "two": (2,), "three": (3,), "four": (4,), "one or both": (2, 1)}


class ModalChoice(NamedTuple):
    """One way to choose among a text's modes."""

    does: Steps
    needs: tuple[Node, ...] = ()
    goes_to: Destination | None = None


def choices(text: str, context: Context) -> list[ModalChoice] | None:
    """Read "Choose one —" and its like into each way to choose. Return None for any other text."""
    if not (found := match(_CHOOSE, text)):
        return None
    options, scope = [option.removesuffix(".") for option in found["options"].split(" • ")], context.scope
    acting: list[ModalChoice] = []
    idle = unread = 0  # an option that has no target cannot be chosen, so it is not among the idle ones
    failure = NotUnderstoodError()
    for option in options:
        try:
            with context.trial():
                context.begin(scope)
                steps = effect(option, context)
        except NotUnderstoodError as error:
            failure, unread = error, unread + 1
        else:
            acting += [ModalChoice(steps, context.needs, context.goes_to)] * bool(steps)
            idle += not steps and not context.lacks_target
    if unread:
        if not acting:
            raise failure
        context.inexact = True
    context.begin(scope)
    sizes = _HOW_MANY.get(found[1].lower(), range(len(acting), 0, -1))
    least = max(0, min(sizes, default=0) - idle - (found[1] in ("up to one", "any number")))
    least = 0 if found["again"] and idle else least
    some = combinations_with_replacement if found["again"] else combinations
    ways = [_joined(pick) for n in range(max(sizes, default=0), least - 1, -1) for pick in some(acting, n)]
    if found["if"]:
        more = ModalChoice((), (condition.read(found["if"], context),))
        most = 2 if found["more"] in ("both", "two") else len(acting)
        require("paid" not in more.needs[0].words())
        ways += [_joined((more, *pick)) for n in range(most, 1, -1) for pick in combinations(acting, n)]
    require(ways or not unread)
    if any(way.does and not way.needs and _is_a_gain(way) for way in ways):
        ways = [way for way in ways if way.does]
    if not (found["again"] and all(map(_is_a_gain, ways))):  # else the ways that are cut only do less
        context.inexact |= len(ways) > _MOST_CHOICES
    return ways[:_MOST_CHOICES] or [ModalChoice(())]


def _is_a_gain(way: ModalChoice) -> bool:
    return all(step.verb not in ("discard", "move", "move_itself", "lose_life", "wound") for step in way.does)


def _joined(pick: tuple[ModalChoice, ...]) -> ModalChoice:
    steps, needs = tuple(step for each in pick for step in each.does), (rule for each in pick for rule in each.needs)
    require(len(steps) < MOST_STEPS)
    return ModalChoice(steps, tuple(needs), next((each.goes_to for each in pick if each.goes_to), None))


def triggered_effect(text: str, context: Context) -> Steps:
    """Read what a trigger does. Unless it says "you may", it must take a target."""
    before, targets, _ = text.lower().partition("target")
    if not targets or re.search(r"\byou may\b", before) or match(_CHOOSE, text):
        return effect_or_choice(text, context)
    return with_forced_target(effect, text, context)


def effect_or_choice(text: str, context: Context) -> Steps:
    """Read what an activated or triggered ability does. A choice among its options is a step."""
    if (ways := choices(text, context)) is None:
        return effect(text, context)
    branches = [only_if(both(*way.needs), way.does) for way in ways if way.does or not _is_a_gain(ways[0])]
    steps = one_of(branches) if any(branches) else []
    require(len(steps) < MOST_STEPS)
    return tuple(steps)
