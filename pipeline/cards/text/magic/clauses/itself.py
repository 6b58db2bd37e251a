"""The clauses by which a card acts on itself."""

import re

from pipeline.cards.text.magic.clauses.register import clause
from pipeline.cards.text.magic.context import Context, NotUnderstoodError
from pipeline.cards.text.magic.phrases.amounts import at_least
from pipeline.cards.text.magic.phrases.numbers import NUMBER, number
from pipeline.language import build
from pipeline.language.abilities import Destination, Trigger
from pipeline.language.steps import Step

_DUE_BACK = "due back"  # the counter by which a copy remembers that it goes to the hand as the turn ends


@clause(r"exile ~|(shuffle) ~ into its owner's library")
def _put_away(found: re.Match[str], context: Context) -> list[Step]:
    ability = context.ability
    to: Destination = "deck" if found[1] else "exile"
    if ability.is_spell:
        ability.goes_to = to
        return []
    if ability.place not in ("play", "graveyard"):
        raise NotUnderstoodError
    return [build.step("move_itself", source=ability.place, to=to)]


@clause(r"sacrifice ~")
def _sacrifice_itself(found: re.Match[str], context: Context) -> list[Step]:
    _must_be_in_play(context)
    return [build.step("move_itself")]


@clause(r"if there are no ([a-z]+) counters on ~, sacrifice (?:it|~)(?=$)")
def _sacrifice_when_empty(found: re.Match[str], context: Context) -> list[Step]:
    return [build.step("move_itself", when=build.negated(at_least(1, "counters", _counter(found[1], context))))]


@clause(rf"put ({NUMBER}) ([a-z]+) counters? on ~")
def _add_counters(found: re.Match[str], context: Context) -> list[Step]:
    if found[2] in context.idle_counters:
        return []
    return [build.step("add_counters", number(found[1]), text=_counter(found[2], context))]


@clause(r"return ~ to its owner's hand at the beginning of the next (?:cleanup|end) step")
def _back_as_the_turn_ends(found: re.Match[str], context: Context) -> list[Step]:
    _must_be_in_play(context)
    if not context.ability.is_activated:  # a trigger may itself run in the end step
        raise NotUnderstoodError
    going = (build.step("move_itself", to="hand"),)
    context.delayed.append(Trigger("end", going, when=at_least(1, "counters", _DUE_BACK)))
    return [build.step("add_counters", text=_DUE_BACK)]


def _counter(kind: str, context: Context) -> str:
    _must_be_in_play(context)
    if kind not in context.counters:
        raise NotUnderstoodError
    return kind


def _must_be_in_play(context: Context) -> None:
    if context.ability.place != "play":
        raise NotUnderstoodError
