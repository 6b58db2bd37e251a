"""Triggered abilities: the event, the condition and the steps."""

import re
from dataclasses import replace

from pipeline.cards.text.magic import assumptions, lines
from pipeline.cards.text.magic.abilities.draft import Draft, line
from pipeline.cards.text.magic.abilities.spells import choices
from pipeline.cards.text.magic.clauses import read_steps
from pipeline.cards.text.magic.context import Ability, Context, NotUnderstoodError, match
from pipeline.cards.text.magic.phrases.amounts import DID, JUST_ENTERED, condition
from pipeline.cards.text.magic.phrases.kinds import both, is_of_lands, permanents, spells
from pipeline.cards.text.magic.tags import TOKEN
from pipeline.language import build
from pipeline.language.abilities import Trigger, Use
from pipeline.language.nodes import Node

_ONCE = " This ability triggers only once each turn."
_DIES = "dies|is put into a graveyard from the battlefield"


@line(r"When ~ enters, sacrifice it\. When you do, (search .+)")
def _cracks_at_once(found: re.Match[str], draft: Draft) -> None:
    first, *others = read_steps(found[1], draft.context)
    if others or first.when:
        raise NotUnderstoodError
    draft.add_trigger(Trigger("enters", (build.step("move_itself"), replace(first, when=DID))))


@line(r"When ~ enters untapped, you may (.+)")
def _enters_untapped(found: re.Match[str], draft: Draft) -> None:
    """No rule can ask whether a card is tapped, but a use that taps the new land for its mana shows that it was not."""
    draft.context.ability = ability = Ability("play")
    steps = read_steps(found[1], draft.context)
    if "land" not in draft.types or len(draft.mana) != 1 or not steps:
        raise NotUnderstoodError
    does = (build.step("add", text=draft.mana[0]), *steps)
    draft.uses.append((found[0], Use(does=does, when=both(JUST_ENTERED, *ability.needs), taps=True)))


@line(rf"When(?:ever)? ~ (enters)(?: or (?:({_DIES})|(leaves the battlefield)|(attacks)))?, (.+)")
def _enters(found: re.Match[str], draft: Draft) -> None:
    draft.context.inexact |= bool(found[4])
    for event in ("enters", *["dies"] * bool(found[2]), *["leaves"] * bool(found[3])):
        _add(Trigger(event, ()), found[5], draft)


@line(rf"When ~ (?:{_DIES}), (.+)")
def _dies(found: re.Match[str], draft: Draft) -> None:
    _add(Trigger("dies", ()), found[1], draft)


@line(r"When you cast ~, (.+)")
def _is_cast(found: re.Match[str], draft: Draft) -> None:
    _add(Trigger("cast", ()), found[1], draft)


@line(r"When(?:ever)? you cast an? (?:([^.]+?) )?spell, (.+)")
def _a_spell_is_cast(found: re.Match[str], draft: Draft) -> None:
    _add(Trigger("cast", (), spells(found[1])), found[2], draft)


@line(r"When(?:ever)? you play (?:a|(another)) land, (.+)")
def _a_land_is_played(found: re.Match[str], draft: Draft) -> None:
    _add(Trigger("played", (), build.quoted("land"), other=bool(found[1])), found[2], draft)


@line(r"When(?:ever)? (an?|another|~ or another) ([^,]+) you control( with [^,]+)? (enters|dies), (.+)")
def _another_enters_or_dies(found: re.Match[str], draft: Draft) -> None:
    _add_for_cards(found[4], found[1], found[2] + (found[3] or ""), found[5], draft)


@line(r"When(?:ever)? you sacrifice (an?|another|~ or another) ([^,]+), (.+)")
def _another_is_sacrificed(found: re.Match[str], draft: Draft) -> None:
    _add_for_cards("dies", found[1], found[2], found[3], draft)


@line(r"At the beginning of your end step, if ([^,]+), transform ~\.")
def _transforms(found: re.Match[str], draft: Draft) -> None:
    if not draft.context.back:
        raise NotUnderstoodError
    draft.context.ability = Ability("play")
    turning = (build.step("transform", text=draft.context.back),)
    draft.add_trigger(Trigger("end", turning, when=condition(found[1], draft.context)))


@line(
    r"At the beginning of (?:your|(the|each)(?= end step)) "
    r"(upkeep|draw step|(?:precombat|first) main phase|end step), (.+)"
)
def _each_turn(found: re.Match[str], draft: Draft) -> None:
    """Nothing happens between the draw and the main phase, so a trigger of the draw step is one of the main phase."""
    trigger = _add(Trigger({"upkeep": "upkeep", "end step": "end"}.get(found[2], "main"), ()), found[3], draft)
    verbs = {step.verb for step in trigger.does}
    if "main" not in found[2] and verbs & {"add", "untap"}:  # that mana would not last into a main phase
        raise NotUnderstoodError
    draft.context.inexact |= bool(found[1]) and verbs != {"move_itself"}  # the opponents' turns would count too


@line(
    r"At the beginning of each player's (?:precombat|first) main phase, (?:if ~ is untapped, )?that player adds "
    r"(.+) they control\."
)
def _each_players_turn(found: re.Match[str], draft: Draft) -> None:
    _add(Trigger("main", ()), f"add {found[1]} you control.", draft)


def _add_for_cards(event: str, article: str, phrase: str, effect: str, draft: Draft) -> None:
    context = draft.context
    cards = _cards(phrase, context)
    if event == "enters" and not (phrase.startswith("nontoken ") or is_of_lands(phrase)):
        context.inexact = True  # most tokens are left out
    if article.startswith("~"):
        _add(Trigger(event, ()), effect, draft)
    _add(Trigger(event, (), cards, other=article.endswith("another")), effect, draft)


def _cards(phrase: str, context: Context) -> Node:
    if found := match(r"nontoken (.+)", phrase):
        return both(permanents(found[1], context.copy()), build.negated(TOKEN))
    return permanents(phrase, context)


def _add(event: Trigger, text: str, draft: Draft) -> Trigger:
    """Add the trigger of this event that follows the text, and return it."""
    context = draft.context
    if not (draft.bears(text) or lines.is_drawback(text)):
        raise NotUnderstoodError
    is_own = event.of is None
    context.ability = Ability("graveyard" if is_own and event.event == "dies" else "play")
    if is_own and event.event in ("cast", "leaves"):
        context.ability = Ability()
    if event.event in ("dies", "leaves"):
        context.assumes.add(assumptions.DEATHS)
    effect, when = text.removesuffix(_ONCE), None
    if found := match(r"if ([^,]+), (.+)", effect):
        effect, when = found[2], condition(found[1], context)
    way, *others = choices(effect, context)
    if not way.does:
        raise NotUnderstoodError
    context.inexact |= bool(others)
    has_targets = way.when if way.does[1:] else None  # without them, a single step does nothing anyway
    trigger = replace(event, does=way.does, when=build.all_of([when, has_targets]), once=text.endswith(_ONCE))
    draft.add_trigger(trigger)
    return trigger
