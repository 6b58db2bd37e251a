"""The clauses that only guard against an opponent's deeds or hinder them, and so do nothing against a goldfish."""

import re

from pipeline.cards.text.magic.clauses import clause, connective
from pipeline.cards.text.magic.context import Context, require
from pipeline.cards.text.magic.phrases.objects import read_object
from pipeline.cards.text.magic.phrases.references import AN_OPPONENT
from pipeline.cards.text.magic.registry import Found
from pipeline.cards.text.magic.rules import at_least
from pipeline.cards.text.magic.wording import lines_of, masked
from pipeline.language.steps import Step

_OF_YOURS = (
    r"(?:you|~|it|him|her|that creature|those \w+|(?:enchanted|equipped) creature|(?:another )?target [\w ]*creature"
    r"|(?:you and )?(?:\w+ )?creatures(?: you control)?)"
)


def _is_all_that_it_does(text: str, context: Context) -> bool:
    """Return whether the text is a whole activated ability, or a whole spell but for a card that it draws."""
    lines = [masked(each) for each in lines_of(context.face)]
    if context.is_spell:
        return text in lines and all(
            each == text or re.match(r"Draw a card|[\w -]+(?:\{.*\})?$", each) for each in lines
        )
    return any(re.fullmatch(rf"[^.]*: {re.escape(text)}(?:\. Activate only .*)?", each) for each in lines)


@connective(
    r"prevent (?:all|the next \w+) (?:combat )?damage (?:(?!, | and (?!dealt|enchant|each)| if )[^.])*"
    r"|the next time [^.,]+ would deal (?:combat )?damage[^.,]*, "
    r"prevent (?:half |all but 1 of )?that damage(?:, rounded \w+)?"
    r"|the next \w+ damage that would be dealt to [\w ~]+ this turn "
    r"is dealt to (?:~|(?:another )?target creature[\w ]*) instead"
    r"|(?:~|(?:enchanted|equipped) creature|target creature you control) phases out"
    r"|(?:target|each) creature (?:attacks|blocks)[\w ~]* this turn if able"
    r"|remove target attacking creature you control from combat",
    rank=9,
)
def _is_never_used(found: Found, context: Context) -> list[Step]:
    require(_is_all_that_it_does(found[0], context))
    if targets := found[0].lower().count("target creature"):
        context.need(at_least(targets, "in_play", "creature"))
    require(not context.is_spell or "Draw" not in context.face.text or found[0].lower().count("target") == targets)
    return []


@clause(r"all creatures able to block (target creature(?: you control)?) this turn do so", rank=8)
def _lures(found: Found, context: Context) -> list[Step]:
    return read_object(found[1], context).after_choosing([])


@clause(r"choose a color", rank=8)
def _colour_to_be_safe_from(found: Found, context: Context) -> list[Step]:
    text = "\n".join(lines_of(context.face))
    uses = re.findall(r"(\w+ \w+) (?:the chosen|that) color", text)
    require(uses and all(each in ("protection from", "hexproof from") for each in uses))
    return []


@clause(r"each player gains control of all (?:creatures|permanents) they own")
@clause(r"counter (?:each|all) (?:other )?spells? (?:you don't|your opponents) control")
@clause(
    r"choose (?:which creatures block|how those creatures block)(?: this (?:turn"
    r"|combat))?(?: and how those creatures block)?"
)
@clause(r"(?:secretly )?choose (?:an opponent(?: at random)?|any number of target opponents)", rank=1)
def _needs_an_opponent_who_acts(found: Found, context: Context) -> list[Step]:
    if "opponent" in found[0]:
        context.player = AN_OPPONENT._replace(opponents="each") if "any number" in found[0] else AN_OPPONENT
    return []


@clause(r"target spell can't be countered", rank=9)
@clause(r"(?:\w+ )?spells your opponents cast cost \{\d\} more to cast(?: until your next turn| this turn)?", rank=9)
@clause(r"prevent all damage that would be dealt to and dealt by target permanent an opponent controls", rank=9)
@clause(r"roll the planar die", rank=9)
def _idle_clause(found: Found, context: Context) -> list[Step]:
    """The planar die does nothing outside a game of Planechase."""
    require(not context.is_spell)  # a spell may need its target for the sake of its other instructions
    return []


@clause(r"target opponent skips (?:their next combat phase|all combat phases of their next turn)", rank=9)
def _they_never_attack(found: Found, context: Context) -> list[Step]:
    context.player = AN_OPPONENT
    return []


@clause(
    r"have target creature block (?:it|~) this turn if able"
    r"|all creatures able to block (?:it|~|that creature) this turn do so"
    r"|(?:~|it|that creature) must be blocked (?:each combat )?this turn if able"
    r"|gain (?:shroud|hexproof) until end of turn|players gain hexproof until end of turn"
    r"|(?:that spell|it) can't be countered|counter all abilities your opponents control"
    r"|gain control of all (?:permanents|creatures) you own|destroy all curses attached to you"
    r"|have no maximum hand size until your next turn|creatures dealt damage this way can't block this turn"
    r"|(?:your opponents and )?(?:creatures|permanents) your opponents control with hexproof can be the targets of "
    r"spells and abilities you control as though they didn't have hexproof",
    rank=8,
)
@clause(
    r"the next time a source of your choice would deal damage to you this turn, prevent that damage"
    r"(?:\. if damage is prevented this way, ~ deals that much damage to that source's controller)?"
)
@clause(
    r"prevent all damage that would be dealt to you[\w ]* this turn by sources you don't control"
    r"(?:\. if damage from [\w ]+ is prevented this way, [^.]+)*"
)
@clause(r"(~|it) and (up to one other target creature) (can't be blocked this turn)", rank=8)
@clause(
    r"prevent (?:all|the next \w+) (?:combat )?damage (?:that would be dealt (?:to (?:you|any target|~) )?"
    r"|that sources of the color of your choice would deal )this turn"
    r"|(?:the )?damage can't be prevented(?: this turn)?|(?:players|your opponents) can't gain life this turn"
    r"|have no maximum hand size for the rest of the game|regenerate ~|spells you control can't be countered this turn"
    r"|(?:your opponents|target (?:player|opponent)) can't cast (?:\w+ )?spells this turn"
    r"|(?:until end of turn, )?(?:you )?don't lose this mana as steps and phases end"
)
def _changes_nothing(found: Found, context: Context) -> list[Step]:
    return []


@clause(
    rf"prevent (?:all|the next \w+) (?:combat )?damage that would be dealt (?:to {_OF_YOURS} this turn"
    rf"|this turn to {_OF_YOURS})(?: by (?:creatures|a source of your choice))?",
    rank=8,
)
@clause(
    r"prevent all (?:combat )?damage that would be dealt (?:this turn )?to (?:you and )?(?:other )?"
    r"(?:creatures|permanents|planeswalkers|(?-i:[A-Z]\w+)) you control(?: this turn)?"
    r"|prevent all (?:combat )?damage that would be dealt (?:to you )?this turn by (?:creatures|sources) "
    r"(?:your opponents|target opponent|you don't) controls?"
    r"|prevent (?:all|the next \w+) damage that would be dealt (?:this turn )?to (?:another )?target "
    r"(?:creature|permanent|player)(?: you control)?(?: this turn)?"
    r"|gain (?:hexproof|protection from (?:the color|everything|each of your opponents)) until (?:end of"
    r"|your next) turn"
    r"|(?:\w+ )?spells you (?:cast|control) (?:this turn can't be countered|can't be countered this turn)"
    r"|the next [\w ]*spell [\w ]*you cast this turn (?:can be cast as though it had flash|can't be countered)"
    r"|you may cast (?:[\w ]+ )?spells this turn as though they had flash"
    r"|each opponent loses all counters",
    rank=-1,
)
def _guards(found: Found, context: Context) -> list[Step]:
    require("prevented this way" not in context.face.text)
    return []
