"""Sentences whose subject is a player other than "you", and what an opponent does or suffers."""

import re

from pipeline.cards.text.magic.clauses import connective, theirs
from pipeline.cards.text.magic.clauses.sentences import steps_of
from pipeline.cards.text.magic.context import Context, NotUnderstoodError, require
from pipeline.cards.text.magic.flow import only_if, optional
from pipeline.cards.text.magic.phrases.amounts import amount, per
from pipeline.cards.text.magic.phrases.numbers import MANY
from pipeline.cards.text.magic.phrases.references import YOU, players
from pipeline.cards.text.magic.registry import Found
from pipeline.cards.text.magic.rules import OPPONENT_LIFE, OPPONENTS, product
from pipeline.cards.text.magic.signs import THEIR_GAINS, UNTOLD_DRAWS
from pipeline.language import build
from pipeline.language.build import FALSE
from pipeline.language.nodes import Node
from pipeline.language.steps import Flag, Step

_VERBS = (
    "draw|discard|lose|gain|mill|put|shuffle|search|sacrifice|create|reveal|exile|return|get|add|take|untap|choose"
    "|investigate|look|surveil|tap|pay|separate|manifest|cloak"
)
_CONJUGATED = re.compile(rf"(^|and |then |, )({_VERBS})e?s\b")
_FOR_YOU = ("draw", "gain", "create", "scry", "search", "add", "take", "investigate", "untap", "return", "surveil")
_REST = r"(?:(?!\byou\b|~| and | then |, )[^.])*"
_UNSEEN = "No card sees or stops the life that an opponent gains."


def each_flag(context: Context) -> list[Flag]:
    return ["each"] if context.player and context.player.opponents == "each" else []


@connective(rf"(.+?) (?:each )?((?:may|scries|(?:{_VERBS})(?:e?s)?)\b.*)", rank=-1)
def _a_player_does(found: Found, context: Context) -> list[Step]:
    """Read what a player does. A target player is you for what helps, and an opponent for what hurts."""
    require(found[1].lower() != "you" and not re.search(r"(?:and|then|,) you\b", found[2]))
    who, does = players.read(found[1], context), _CONJUGATED.sub(r"\1\2", found[2]).replace("scries", "scry")
    is_anyone, was_just_taken = found[1].lower() == "target player", bool(context.taken or context.that)
    if is_anyone and does.startswith("mill") and " and " not in does:
        context.player = None
        return optional(steps_of(does, context))
    context.player = who = YOU if is_anyone and does.startswith(_FOR_YOU) else who
    if not who.you and who.opponents == "none":
        require(re.fullmatch(r"(?:(?!\byour?\b|~).)*", does))
        return []
    steps = _opponents_do(does, context) if who.opponents != "none" else []
    if who.you:
        context.it, context.that = (context.it, context.that) if not steps else (None, None)
        as_you = re.sub(r"\bthey\b", "you", re.sub(r"\btheir\b(?! owner)", "your", does))
        yours = steps_of(f"you {as_you}", context)
        if found[1].lower().startswith("the exiled card's") and not was_just_taken:  # there may be no such card
            yours = only_if(build.compare(build.call("total", "attached", 1), ">=", 1), yours)
        steps = [*yours, *steps]
    return steps


def _opponents_do(does: str, context: Context) -> list[Step]:
    failure = NotUnderstoodError()
    for joint in (None, *re.finditer(r",? (?:and|then) |, ", does)):
        try:
            with context.trial():
                if not joint:
                    return theirs.read(does, context)
                return [*theirs.read(does[: joint.start()], context), *_opponents_do(does[joint.end() :], context)]
        except NotUnderstoodError as error:
            failure = failure.or_closer(error)
    raise failure


@theirs(rf"lose (?:({MANY}) life(?: for each (.+))?|life equal to (.+))")
def _loses_life(found: Found, context: Context) -> list[Step]:
    n = per(amount.read(found[1] or found[3], context), found[2], context)
    context.much = _of_them_all(n, context)
    return [build.step("drain", n, flags=each_flag(context))] if n != FALSE else []


def _of_them_all(n: Node, context: Context) -> Node:
    return product(n, OPPONENTS) if each_flag(context) else n


@theirs(r"lose half their life, rounded (?:(up)|down)")
def _loses_half(found: Found, context: Context) -> list[Step]:
    require(not each_flag(context))
    return [build.step("drain", build.call("half", build.total([OPPONENT_LIFE, *[1] * bool(found[1])])))]


@theirs(rf"get ({MANY}) poison counters?")
def _is_poisoned(found: Found, context: Context) -> list[Step]:
    return [build.step("add_poison", amount.read(found[1], context), flags=each_flag(context))]


@theirs(r"may (?:(?!\byou\b(?! control)|~)[^.])+")
def _declines(found: Found, context: Context) -> list[Step]:
    return []


@theirs(
    rf"(?:discard|mill|draw|sacrifice|reveal|exile|search|shuffle|scry|surveil|investigate|create|look|put"
    rf"|return|tap)\b{_REST}"
    r"|(?:discard|sacrifice|exile) [\w -]+(?:, [\w-]+)+,? or [\w -]+|gain life equal to its (?:power"
    r"|toughness|mana value)"
)
def _of_no_use(found: Found, context: Context) -> list[Step]:
    """An opponent's cards are of no use to you, and no harm."""
    require("gain life" not in found[0] or context.that in ("theirs", "nothing"))
    if found[0].startswith("draw") and "additional" not in found[0]:
        context.inexact |= "Whenever an opponent draws" in context.face.text and context.beside(UNTOLD_DRAWS)
    if not (context.player and context.player.you):
        context.speak_of_nothing()
        context.much = None
    return []


@connective(
    r"([^.]*\b(?:player|opponent) may [^.]+)\. if (?:they|the player|that player|no one) (?:don't|doesn't"
    r"|does), ([^.]+)"
)
def _offer_is_declined(found: Found, context: Context) -> list[Step]:
    steps = steps_of(found[1], context)
    require(not steps and context.player and context.player.opponents == "one" and not context.player.you)
    return steps_of(found[2], context) if re.search(r"if (?:no one does|[\w ]+n't),", found[0], re.IGNORECASE) else []


@theirs(r"mill half their library, rounded (?:up|down)", rank=3)
def _they_mill_half(found: Found, context: Context) -> list[Step]:
    """Give up where something counts the milled cards, or where you could mill yourself instead."""
    text = context.face.text.lower()
    require(not any(words in text for words in ("this way", "graveyard", "player mills", "players")))
    return theirs.read("mill ten cards", context)


@theirs(r"lose (\w+ times x) life", rank=3)
def _they_lose_a_multiple(found: Found, context: Context) -> list[Step]:
    return theirs.read(f"lose life equal to {found[1]}", context)


@theirs(rf"gain (?:({MANY}) life(?: for each (.+))?|life equal to (.+))", rank=1)
def _gains_life(found: Found, context: Context) -> list[Step]:
    n = per(amount.read(found[1] or found[3], context), found[2], context)
    if n == FALSE:
        return []
    if context.beside(THEIR_GAINS):
        context.approximate(_UNSEEN)
    return [build.step("give_life", n, flags=each_flag(context))]


@theirs(
    r"(?:choose|separate|manifest|cloak|untap|add|investigate|exile)\b(?:(?!\byou\b|\byour\b|~| and | then |, )[^.])*"
)
def _with_their_own_cards(found: Found, context: Context) -> list[Step]:
    require(
        not found[0].startswith("choose")
        or re.search("(?:creature|artifact|nonland permanent)s? they control", found[0])
    )
    if not (context.player and context.player.you):
        context.speak_of_nothing()
        context.much = None
    return []


@theirs(r"may have you [^.]+")
def _declines_to_help(found: Found, context: Context) -> list[Step]:
    return []
