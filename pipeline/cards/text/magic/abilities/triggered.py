"""Triggered abilities: the event, the condition and the steps."""

import re
from dataclasses import replace

from pipeline.cards.text.magic.clauses.choices import triggered_effect
from pipeline.cards.text.magic.clauses.connectives import leading_condition
from pipeline.cards.text.magic.context import AbilityScope, NotUnderstoodError, require
from pipeline.cards.text.magic.draft import FaceDraft, head, line
from pipeline.cards.text.magic.flow import acts_on_what_it_takes, nodes_of
from pipeline.cards.text.magic.registry import Found
from pipeline.cards.text.magic.rules import GOES_SECOND, IS_THAT, JUST_ENTERED, X, both, unless_true
from pipeline.cards.text.magic.tags import SPELL_TYPES
from pipeline.language import build
from pipeline.language.abilities import Trigger, Zone
from pipeline.language.build import FALSE, TRUE
from pipeline.language.nodes import Node
from pipeline.language.steps import Step

END_OF_HEAD = r", (?!or |and |non|(?:[\w-]+, )+or )"  # a comma that is no part of a list
_ONCE = re.compile(r"\. (?:This ability triggers|Do this) only once each turn$")
_IN_THE_GRAVEYARD = re.compile(r"~ from your graveyard|if ~ is in your graveyard")
_AFTER_THEIR_LAND = re.compile(r"\bland\b|end step|combat|second main")
_DECLINED = "What may be done only once each turn is offered only once, even if it is declined."
_NOT_THE_SPELL = build.negated(IS_THAT)
_BEFORE_MANA = ("upkeep", "draw_step", "end", "their_turn")  # mana that is made then does not last into a main phase


@line(r"(?:when|whenever|at) (.+)", rank=5)
def _triggered(found: Found, draft: FaceDraft) -> None:
    failure = NotUnderstoodError()
    for comma in re.finditer(END_OF_HEAD, found[1]):
        try:
            with draft.trial():
                draft.begin(
                    AbilityScope(itself="that" if draft.bearer else "this", x=X if "{X}" in draft.face.cost else None)
                )
                events = head.read(found[1][: comma.start()], draft)
        except NotUnderstoodError as error:
            failure = failure if failure.phrase else error
        else:
            known = draft.effects.triggers
            add_triggers(events, found[1][comma.end() :], draft)
            if _AFTER_THEIR_LAND.search(found[1][: comma.start()]):
                triggers = (each if each in known else _with_their_land(each) for each in draft.effects.triggers)
                draft.effects = replace(draft.effects, triggers=tuple(triggers))
            return
    raise failure


def _with_their_land(trigger: Trigger) -> Trigger:
    """Count one more land for an opponent late in its own turn than in yours."""

    def one_more(rule: Node) -> Node:
        return rule.rewritten(lambda part: build.total([part, 1]) if part == GOES_SECOND else None)

    if trigger.event != "their_turn":
        return trigger
    does = tuple(step.changed(one_more, one_more) for step in trigger.does)
    return replace(trigger, does=does, when=trigger.when and one_more(trigger.when))


def add_triggers(events: list[Trigger], text: str, draft: FaceDraft) -> None:
    """Give each event the steps that the text says. What can never happen need not be understood."""
    is_spent_by_doing = text.endswith(". Do this only once each turn")
    text, once = _ONCE.subn("", text)
    zone: Zone = "play"
    if _IN_THE_GRAVEYARD.search(text) and draft.place == "play":
        draft.place = zone = "graveyard"
        text = re.sub(r"^if ~ is in your graveyard(?:, | and (?=.))", lambda it: "if " * it[0].endswith("and "), text)
    rule, text = leading_condition(text[3:], draft) if events and text.startswith("if ") else (TRUE, text)
    if not events or rule == FALSE or not (steps := triggered_effect(text, draft)):
        return
    if all(step.verb == "pay" and "may" in step.flags for step in steps):  # what it pays for is idle
        return
    if is_spent_by_doing and any("may" in step.flags or step.verb == "decide" for step in steps):
        draft.approximate(_DECLINED)
    makes_mana = any(step.verb == "add" for step in steps)
    require(not (makes_mana and any(each.event in _BEFORE_MANA for each in events)))
    is_idle_without = not is_spent_by_doing and acts_on_what_it_takes(steps)
    if all(step.verb == "move_itself" for step in steps) and any(each.event == "end" for each in events):
        events = [each for each in events if each.event != "their_turn"]  # it has gone by then
    if JUST_ENTERED in {*rule.walk(), *nodes_of(steps)} and any(each.event != "their_turn" for each in events):
        events = [each for each in events if each.event != "their_turn"]  # what entered in your turn would count
    for each in events:
        require(
            not draft.is_spell
            or zone != "play"
            or (not each.of and each.event in ("cast", "cycled", "discarded", "milled"))
        )
        when = unless_true(both(each.when, rule, *(() if is_idle_without else draft.needs)))
        trigger = replace(each, does=steps, when=when, once=each.once or bool(once), zone=zone)
        draft.add_trigger(_without_the_spell(trigger) if each.event == "cast" and each.of else trigger)


def _without_the_spell(trigger: Trigger) -> Trigger:
    """Leave the spell out of a cast trigger's counts and choices, since the engine has a permanent in play by then."""
    tags = {node.value for node in both(trigger.of).walk() if node.shape in ("text", "not")}
    if (tags and tags <= SPELL_TYPES) or any(step.verb == "keep" for step in trigger.does):
        return trigger

    def counted(part: Node) -> Node | None:
        is_a_count = (part.shape, part.value) == ("call", "in_play") and part.parts != (build.quoted("land"),)
        return build.word("in_play", both(*part.parts, _NOT_THE_SPELL)) if is_a_count else None

    def in_rule(rule: Node) -> Node:
        return rule.rewritten(counted)

    def spared(step: Step) -> Step:
        step = step.changed(in_rule, in_rule)
        takes = step.verb in ("choose", "discard") and step.source == "play"
        return replace(step, selector=both(step.selector, _NOT_THE_SPELL)) if takes else step

    return replace(trigger, does=tuple(map(spared, trigger.does)), when=trigger.when and in_rule(trigger.when))
