"""Count X in the mana value of a spell that sets a trigger off, in a deck that has spells with X."""

from dataclasses import replace

from pipeline.cards.deck import Deck
from pipeline.cards.text.magic.rewriting import with_each_face
from pipeline.cards.text.magic.rules import COST, of_card, spent_on_x
from pipeline.cards.text.magic.signs import X_SPELLS
from pipeline.cards.text.magic.tags import X_COST
from pipeline.language import build
from pipeline.language.abilities import Effects, Trigger
from pipeline.language.nodes import Node

_PRINTED = of_card("that", COST)
_WITH_X = build.total([_PRINTED, spent_on_x(X_COST)])


def with_x_counted(deck: Deck, signs: frozenset[str]) -> Deck:
    return with_each_face(deck, _counting) if X_SPELLS in signs else deck


def asks_a_spells_value(trigger: Trigger) -> bool:
    return _of_a_trigger(trigger) != trigger


def _counting(effects: Effects) -> Effects:
    return replace(effects, triggers=tuple(map(_of_a_trigger, effects.triggers)))


def _of_a_trigger(trigger: Trigger) -> Trigger:
    if trigger.event not in ("cast", "copied") or not trigger.of:
        return trigger
    does = tuple(step.changed(_in_a_rule, _in_a_rule) for step in trigger.does)
    when = trigger.when and _in_a_rule(trigger.when)
    return replace(trigger, of=trigger.of.rewritten(_of_the_spell), does=does, when=when)


def _in_a_rule(rule: Node) -> Node:
    return rule.rewritten(lambda part: _WITH_X if part == _PRINTED else None)


def _of_the_spell(part: Node) -> Node | None:
    """Add X to the mana value in a trigger's selector. Calls are left alone, since there it is other cards' value."""
    return _WITH_X if part in (COST, _PRINTED) else part if part.shape == "call" else None
