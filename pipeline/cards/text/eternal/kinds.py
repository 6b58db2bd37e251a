"""The rules that a card has by its type: a weapon is wielded, and a new site or relic weapon replaces the old."""

from dataclasses import replace

from pipeline.cards.text.eternal.context import LASTING_WEAPON, LOSES_CARDS, EternalContext, rule, steps
from pipeline.cards.text.eternal.printed import EternalCard
from pipeline.language.abilities import Effects, Trigger
from pipeline.language.build import all_of
from pipeline.language.nodes import Node


def with_rules_of_its_type(effects: Effects, card: EternalCard, context: EternalContext, *, lasts: bool) -> Effects:
    """Return the effects with the rules for sites, relic weapons and weapons.

    A weapon is made to leave play only where some card could notice. `lasts` says that the card does something while it
    is in play.
    """
    marks, traits = context.facts.marks, context.facts.traits
    if "site" in card.tags:
        return _replacing("site", effects)
    if "relic weapon" in card.tags:
        context.marks.update([LASTING_WEAPON] * lasts)
        is_seen = LASTING_WEAPON in marks or traits & {"relic", "weapon", "relic weapon"}
        return _replacing("relic weapon", effects) if is_seen else effects
    if not card.needs_a_wielder:
        return effects
    effects = requiring_targets([rule('in_play("unit")')], effects)
    if LOSES_CARDS not in marks or not (lasts or "weapon" in traits):
        return effects
    wielded = Trigger("enters", steps('choose(1, "unit"); attach()'))
    return replace(effects, triggers=(wielded, *effects.triggers), keywords=(*effects.keywords, "must be attached"))


def requiring_targets(targets: list[Node], effects: Effects) -> Effects:
    """Return the effects, changed so that the card cannot be played in any way without its targets."""

    def with_targets(when: Node | None) -> Node | None:
        asked = (when, *when.parts) if when and when.shape == "and" else (when,)
        return all_of([*(each for each in dict.fromkeys(targets) if each not in asked), when])

    ways = tuple(replace(way, when=way.when and with_targets(way.when)) for way in effects.ways)
    return replace(effects, when=with_targets(effects.when), ways=ways)


def _replacing(kind: str, effects: Effects) -> Effects:
    replaces = Trigger("enters", steps(f'discard(all, "{kind}", from="play", other=true, destroy=true)'))
    return replace(effects, triggers=(replaces, *effects.triggers))
