"""A card's effects seen as the keys of a deck file: printed as such, or replaced one key at a time."""

from collections.abc import Collection
from dataclasses import replace
from typing import Any

from pipeline.language.abilities import (
    NO_EFFECTS,
    OWN_EVENTS,
    AddsTag,
    Allows,
    Attack,
    Boost,
    Change,
    Discount,
    Effects,
    EvolvesEarly,
    ExtraMana,
    Grants,
    Help,
    Mode,
    Pain,
    Permit,
    Trigger,
    Use,
    Way,
)
from pipeline.language.build import FALSE, TRUE
from pipeline.language.cost import Cost
from pipeline.language.nodes import Node
from pipeline.language.printer import number_text, rule_text, steps_text

Keys = dict[str, Any]

# The keys that are one field of Effects each, with that field.
_FIELDS = {
    **{key: key for key in ("does", "when", "fee", "cheaper", "dearer", "leaves", "goes_to", "modes")},
    **{key: key for key in ("tapped", "counters", "stays_tapped", "price", "ways", "helped_by", "in_combat", "dredge")},
    **{key: key for key in ("power", "toughness", "keywords", "creature_if", "pain")},
    **{key: key for key in ("hp", "retreat", "evolves_from", "first_stage", "attacks", "energy")},
    "from": "played_from",
}
_STATICS = {Allows: "allows", Discount: "discounts", Grants: "grants", ExtraMana: "extra_mana", AddsTag: "adds_tags"}
_STATICS |= {Boost: "boosts", Change: "changes", Permit: "permits", EvolvesEarly: "evolves_early"}


def keys_of(effects: Effects) -> Keys:
    """Return the keys that parse back to equal effects. Those that have their defaults are left out."""
    own, statics = _plain_triggers(effects), effects.statics
    keys = {
        "does": steps_text(effects.does),
        "when": _rule(effects.when),
        "fee": _cost(effects.fee),
        "cheaper": effects.cheaper and number_text(effects.cheaper),
        "dearer": effects.dearer and number_text(effects.dearer),
        "leaves": effects.leaves,
        "goes_to": effects.goes_to,
        "price": steps_text(effects.price),
        "ways": list(map(_way, effects.ways)),
        "in_combat": effects.in_combat,
        "dredge": effects.dredge or None,
        "power": _amount(effects.power),
        "toughness": _amount(effects.toughness),
        "keywords": list(effects.keywords),
        "creature_if": _rule(effects.creature_if),
        "pain": effects.pain and _pain(effects.pain),
        "tapped": _rule(effects.tapped),
        "counters": {name: _amount(amount) for name, amount in effects.counters},
        "stays_tapped": effects.stays_tapped,
        **{trigger.event: steps_text(trigger.does) for trigger in own},
        "triggers": list(map(_trigger, _other_triggers(effects))),
        "other_uses": list(map(_use, effects.uses[1:])),
        "allows": {each.tag: each.more for each in statics if isinstance(each, Allows)},
        "discounts": [_discount(each) for each in statics if isinstance(each, Discount)],
        "grants": [_of(each.of) | {"use": _use(each.use)} for each in statics if isinstance(each, Grants)],
        "extra_mana": [_extra_mana(each) for each in statics if isinstance(each, ExtraMana)],
        "adds_tags": [_of(each.of) | {"tag": each.tag} for each in statics if isinstance(each, AddsTag)],
        "boosts": [_boost(each) for each in statics if isinstance(each, Boost)],
        "changes": [_change(each) for each in statics if isinstance(each, Change)],
        "permits": [_permit(each) for each in statics if isinstance(each, Permit)],
        "evolves_early": [_evolves_early(each) for each in statics if isinstance(each, EvolvesEarly)],
        "hp": effects.hp or None,
        "retreat": effects.retreat,
        "evolves_from": effects.evolves_from,
        "first_stage": effects.first_stage,
        "attacks": list(map(_attack, effects.attacks)),
        "energy": [_given({"gives": _cost(each.gives), "when": _rule(each.when)}) for each in effects.energy],
        "modes": list(map(mode_keys, effects.modes)),
    }
    # These three mean something even when they are empty.
    helped = {"helped_by": _help(effects.helped_by)} if effects.helped_by else {}
    return _given(keys) | _from(effects) | helped | ({"use": _use(effects.uses[0])} if effects.uses else {})


def mode_keys(mode: Mode) -> Keys:
    facts = {"name": mode.name, "cost": _cost(mode.cost), "provides": _cost(mode.provides), "tags": sorted(mode.tags)}
    return _given(facts) | keys_of(mode.effects)


def with_own_keys(read: Effects, own: Effects, keys: Collection[str]) -> Effects:
    """Lay the user's keys over a reading. `own` holds those keys alone, as `Card.own_effects` does."""
    first, others = read.uses[:1], read.uses[1:]
    if "provides" in keys:  # or a Signet would give its mana twice
        first, others = (tuple(use for use in uses if not _adds_mana(use)) for uses in (first, others))
    uses = (*(() if "use" in keys else first), *own.uses, *(() if "other_uses" in keys else others))
    triggers = [*_plain_triggers(read), *(() if "triggers" in keys else _other_triggers(read))]
    # `enters` and `dies` also replace such a trigger that has a condition.
    kept = [each for each in triggers if each.of or each.event not in OWN_EVENTS or each.event not in keys]
    plain = _plain_triggers(own)
    works_in_play = own.uses or own.triggers or own.statics or own.counters or own.power or "provides" in keys
    if works_in_play and read.goes_to == "graveyard" and not read.leaves:  # a spent card could do none of that
        read = replace(read, goes_to=None)
    return replace(
        read,
        **{field: getattr(own, field) for key, field in _FIELDS.items() if key in keys},
        uses=uses,
        triggers=(*plain, *kept, *_other_triggers(own)),
        statics=(*(each for each in read.statics if _STATICS[type(each)] not in keys), *own.statics),
    )


def _adds_mana(use: Use) -> bool:
    return any(step.verb == "add" for step in use.does)


def _plain_triggers(effects: Effects) -> list[Trigger]:
    """Return the triggers that are written as `enters` and `dies`, which come first among those of their event."""
    firsts = {trigger.event: trigger for trigger in reversed(effects.triggers)}
    return [firsts[event] for event in OWN_EVENTS if event in firsts and firsts[event].is_own(event)]


def _other_triggers(effects: Effects) -> list[Trigger]:
    others = list(effects.triggers)
    for trigger in _plain_triggers(effects):
        others.remove(trigger)
    return others


def _use(use: Use) -> Keys:
    said = {"cost": _cost(use.cost), "price": steps_text(use.price), "does": steps_text(use.does)}
    ends = use.leaves and use.goes_to != Use().goes_to and use.goes_to
    flags = {"leaves": use.leaves, "taps": use.taps, "repeats": use.repeats}
    further = {"name": use.name, "goes_to": ends, "zone": _zone(use.zone), "in_combat": use.in_combat}
    return _given(said | {"when": _rule(use.when)} | flags | further)


def _trigger(trigger: Trigger) -> Keys:
    limits = {"other": trigger.other, "when": _rule(trigger.when), "once": trigger.once}
    limits |= {"zone": _zone(trigger.zone), "batched": trigger.batched}
    return {"event": trigger.event} | _of(trigger.of) | _given(limits) | {"does": steps_text(trigger.does)}


def _way(way: Way) -> Keys:
    paid = _given({"name": way.name, "cost": _cost(way.cost), "price": steps_text(way.price)})
    does: Keys = {} if way.does is None else {"does": steps_text(way.does) or []}
    limits = {"when": _rule(way.when), "goes_to": way.goes_to, "in_combat": way.in_combat}
    return paid | does | _from(way) | _given(limits)


def _attack(attack: Attack) -> Keys:
    said = {"name": attack.name, "cost": _cost(attack.cost), "does": steps_text(attack.does)}
    return _given(said | {"when": _rule(attack.when), "first_turn": attack.first_turn})


def _evolves_early(static: EvolvesEarly) -> Keys:
    return _of(static.of) | _given({"into": _rule(static.into), "when": _rule(static.when)})


def _help(helped_by: Help) -> Keys:
    return _of(helped_by.of) | _given({"zone": _zone(helped_by.zone), "coloured": helped_by.coloured})


def _pain(pain: Pain) -> Keys:
    return _given({"life": pain.life, "painless": _cost(pain.painless), "on_arrival": pain.on_arrival})


def _discount(static: Discount) -> Keys:
    return _of(static.of) | _given({"by": _amount(static.by), "when": _rule(static.when), "zone": _zone(static.zone)})


def _boost(static: Boost) -> Keys:
    body = {"power": _amount(static.power), "toughness": _amount(static.toughness), "base": static.base}
    keywords = {"keywords": list(static.keywords), "lacks": list(static.lacks)}
    return _of(static.of) | _given(body | keywords | {"when": _rule(static.when), "zone": _zone(static.zone)})


def _change(static: Change) -> Keys:
    by = {"plus": _amount(static.plus) or None, "times": static.times != 1 and static.times}
    return {"what": static.what} | _of(static.of) | _given(by | {"when": _rule(static.when)})


def _permit(static: Permit) -> Keys:
    terms = {"free": static.free, "once": static.once, "exiles": static.exiles, "when": _rule(static.when)}
    return _of(static.of) | {"place": static.place} | _given(terms | {"hidden": static.hidden})


def _extra_mana(static: ExtraMana) -> Keys:
    return _of(static.of) | _given({"mana": _cost(static.mana), "only_with": static.only_with})


def _of(selector: Node | None) -> Keys:
    return _given({"of": _rule(selector)})


def _from(played: Effects | Way) -> Keys:
    return {} if played.played_from == NO_EFFECTS.played_from else {"from": list(played.played_from)}


def _zone(zone: str) -> str | None:
    return None if zone == "play" else zone


def _amount(amount: int | Node | None) -> int | str | None:
    if not isinstance(amount, Node):
        return amount
    return int(amount.value) if amount.shape == "number" else number_text(amount)


def _rule(node: Node | None) -> str | None:
    if node is None:
        return None
    return {TRUE: "true", FALSE: "false"}.get(node) or rule_text(node)


def _cost(cost: Cost | None) -> str | None:
    return None if cost is None else str(cost)


def _given(keys: Keys) -> Keys:
    """Leave out what is false or empty. The number 0 stays, as a power of 0 is not the lack of one."""
    return {key: value for key, value in keys.items() if value or type(value) is int}
