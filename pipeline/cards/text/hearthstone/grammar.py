"""The registry of clauses, and the reading of one sentence as clauses and the words that join them."""

import re
from collections.abc import Callable
from functools import partial

from pipeline.cards.text.hearthstone.conditions import NEVER, condition
from pipeline.cards.text.hearthstone.context import NO_ENEMIES, UNKNOWN_TARGET, Context, Dos, acts
from pipeline.cards.text.hearthstone.inert import is_inert

# From a clause's match to its steps. None means that it is not understood after all.
Maker = Callable[[re.Match[str], Context], Dos | None]

_CLAUSES: list[tuple[re.Pattern[str], Maker]] = []
_LAST_RESORTS: list[tuple[re.Pattern[str], Maker]] = []
_JOIN = re.compile(r",? (?:and )?then,? |,? and |, ")
_IF = re.compile(r"if (?P<condition>.+?), (?:also |then )?(?P<does>.+)", re.IGNORECASE)
_IF_AFTER = re.compile(r"(?P<does>.+?) if (?P<condition>.+)", re.IGNORECASE)
_TARGET = re.compile(
    r"\b(?:an?|another) (?!random|copy)((?:\w+ ){0,2})minion(?! in your|s\b)( with| that)?", re.IGNORECASE
)
_IT = re.compile(r"\b(?:its?|they|them|their)\b", re.IGNORECASE)
_MOST_JOINS = 6


def clause(pattern: str, *, is_last: bool = False) -> Callable[[Maker], Maker]:
    """Register a function that reads the words of this pattern. With `is_last`, it is tried after all others."""

    def registered(maker: Maker) -> Maker:
        (_LAST_RESORTS if is_last else _CLAUSES).append((re.compile(pattern, re.IGNORECASE), maker))
        return maker

    return registered


def effect(words: str, context: Context) -> Dos | None:
    """Return the steps of a sentence or of a part of one, or None unless all of it is understood."""
    words = words.strip(" .!")
    is_about_a_blank = context.it == "unknown" and _IT.search(words) and not _sets_stats_in_play(words, context)
    for pattern, make in (*_CLAUSES, *_LAST_RESORTS):
        found = pattern.fullmatch(words)
        if found and (steps := context.attempt(partial(make, found, context))) is not None:
            context.last = tuple(steps) or context.last
            context.skip(None if steps or is_about_a_blank or context.needs_enemy else words)
            return steps
    if found := _IF.fullmatch(words):
        return context.attempt(partial(_conditional, found, context))
    joins = list(_JOIN.finditer(words))
    for join in joins if len(joins) <= _MOST_JOINS else ():
        steps = context.attempt(partial(_one_after_another, words[: join.start()], words[join.end() :], context))
        if steps is not None:
            return steps
    if is_inert(words):
        _note_target(words, context)
        context.skip(None if is_about_a_blank or context.needs_enemy else words)
        return []
    return context.attempt(partial(_conditional, found, context)) if (found := _IF_AFTER.fullmatch(words)) else None


def _sets_stats_in_play(words: str, context: Context) -> bool:
    """Return whether the words give stats to blanks that were just summoned, which damage could then kill."""
    is_summoned = any(re.match(r'create\(.*"Random [\w ]*minion"\)', step.call) for step in context.last)
    return is_summoned and bool(re.search(r"(?<![+\d])\d+/\d+|\bset\b", words, re.IGNORECASE))


def effect_of_another_card(words: str, context: Context) -> Dos | None:
    """Read another card's ability, which leaves "it" and the target as they were."""
    before = context.it, context.target, context.aimed
    steps = effect(words, context)
    context.it, context.target, context.aimed = before
    return steps


def under(rule: str | None, words: str, context: Context) -> Dos | None:
    """Return the steps of an effect that has a condition. That need not be understood if the effect moves no card."""
    before = context.target, context.needs_enemy, context.gives_attack, context.aimed
    steps = effect(words, context)
    context.target, context.needs_enemy, context.gives_attack, context.aimed = before
    if rule and rule != NEVER and not re.search('"it"|"that"|did|memo', rule):
        _note_conditional_damage(rule, words, context)
    if steps is None or (rule is None and acts(steps)):
        return None
    return context.only_if(rule, steps) if rule and rule != NEVER and acts(steps) else []


def _note_conditional_damage(rule: str, words: str, context: Context) -> None:
    is_the_only_one = not context.aimed.damage or "damage instead" in context.record.faces[0].text
    is_aimed = context.aimed.damage or "instead" not in context.record.faces[0].text
    if is_the_only_one and is_aimed and (found := re.fullmatch(r"[Dd]eal (\d+) damage", words.strip(" .!"))):
        context.aimed = context.aimed._replace(harder=int(found[1]), when=rule)


def _note_target(words: str, context: Context) -> None:
    """Note the minion that these words aim at, since the card needs one even though they move no card."""
    if not (found := _TARGET.search(words)):
        return
    if "enemy" in found[1]:
        context.needs_enemy = True
        context.assume(NO_ENEMIES)
    else:
        is_any = found[1].strip() in ("", "friendly", "undamaged") and not found[2] and context.target != '"weapon"'
        context.target = context.aimable(context.minion) if is_any else UNKNOWN_TARGET


def _conditional(found: re.Match[str], context: Context) -> Dos | None:
    rule = condition(found["condition"], context)
    steps = under(rule, found["does"], context)
    context.condition = rule
    return steps


def _one_after_another(first: str, second: str, context: Context) -> Dos | None:
    steps = effect(first, context)
    more = None if steps is None else effect(second, context)
    return None if steps is None or more is None else steps + more
