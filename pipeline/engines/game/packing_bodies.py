"""Fill the parts of the tables that only a game with bodies reads."""

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING

from pipeline.engines.game.body_steps import EXILES, IS_FREE, IS_OWN
from pipeline.engines.game.shelf import Shelf
from pipeline.engines.game.statics import SCOPES, SORTS
from pipeline.engines.game.tables import OngoingEntry
from pipeline.engines.log import ZONES
from pipeline.rules.mattering import COMBAT_EVENTS, LIFE_EVENTS
from pipeline.rules.play import Body, Ongoing
from pipeline.rules.thresholds import Number, Rule

if TYPE_CHECKING:
    from pipeline.engines.game.packing import Packer

_TERMS = {"free": IS_FREE, "own": IS_OWN, "exiles": EXILES}
_OF_WINNING = ("damage", "opponents_out", "won")


def terms_of(flags: Iterable[str]) -> int:
    return sum(_TERMS.get(flag, 0) for flag in flags)


def pack_bodies(packer: "Packer") -> None:
    """The static abilities that work outside play come first, and then each kind's others."""
    tables, play = packer.tables, packer.play
    bodies = {kind: card.body for kind, card in enumerate(play.cards) if card.body}
    shelf = Shelf(tables.ongoing, "static abilities")
    outside = [_ongoing(packer, kind, e) for kind, body in bodies.items() for e in body.ongoing if e.zone != "play"]
    tables.outside_ongoing = shelf.add(outside) + len(outside)
    for kind, body in bodies.items():
        face, inside = tables.faces[kind], [_ongoing(packer, kind, e) for e in body.ongoing if e.zone == "play"]
        face.first_ongoing = shelf.add(inside)
        face.end_ongoing = face.first_ongoing + len(inside)
        _pack_body(packer, kind, body)
    tables.sorts = sum({1 << SORTS.index(each.sort) for body in bodies.values() for each in body.ongoing})
    tables.has_dredge = any(body.dredge for body in bodies.values())
    hides = any("hidden" in each.flags for body in bodies.values() for each in body.ongoing)
    tables.hides_top = hides or any(step.verb == "sink" for step in play.steps())
    tables.attaches = any(step.verb == "attach" for step in play.steps()) or play.bench is not None
    tables.has_pain = any(body.hurt for body in bodies.values())
    tables.has_combat, tables.counts_life = play.combat, play.counts_life
    tables.commander_tax, tables.commander_damage = play.commander_tax, play.commander_damage
    tables.deadly_poison = play.deadly_poison
    tables.reads_life = (
        (bool(packer.rules.kinds_read("life")) and _asks(packer, lambda rule: rule.uses("life")))
        or any(each.event in LIFE_EVENTS for each in play.listeners)
        or any(p.sort == "life_lost" for p in play.probes)
    )
    _pack_attacking(packer)
    if play.bench:
        _pack_bench(packer, play.bench.matches)


def _pack_bench(packer: "Packer", pokemon: frozenset[int]) -> None:
    packer.tables.has_bench, rules = True, packer.rules
    packer.tables.reads_rows = True  # a Pokemon that came this turn differs from one that can evolve
    for kind, card in enumerate(packer.play.cards):
        face, body = packer.tables.faces[kind], card.body or Body()
        face.is_pokemon, face.retreat_cost = kind in pokemon, body.retreat_cost
        face.bases = rules.by_kind(dict(body.bases))
        face.first_gift = packer.numbers.add([n for when, *gift in body.gifts for n in (rules.rule(when), *gift)])
        face.end_gift = face.first_gift + 3 * len(body.gifts)


def _pack_body(packer: "Packer", kind: int, body: Body) -> None:
    face, rules = packer.tables.faces[kind], packer.rules
    face.is_creature, face.is_mortal, face.keywords = body.is_creature, body.toughness is not None, body.keywords
    face.power, face.power_rule = _fixed_or_ruled(packer, body.power)
    face.toughness, face.toughness_rule = _fixed_or_ruled(packer, body.toughness)
    face.other_type = 0 if body.other_type is None else body.other_type + 1
    face.creature_if = rules.number(body.creature_if) if body.creature_if and face.other_type else 0
    face.first_counter = packer.numbers.add(
        [n for place, amount in body.counters for n in (place, rules.number(amount))]
    )
    face.end_counter, face.dredge = face.first_counter + 2 * len(body.counters), body.dredge
    if body.hurt and face.gives:
        face.pain, face.painless, face.hurts_on_arrival = (
            body.hurt.life,
            packer.mana.gift(body.hurt.painless),
            body.hurt.on_arrival,
        )


def _fixed_or_ruled(packer: "Packer", number: Number | None) -> tuple[int, int]:
    if number is None:
        return 0, 0
    return (0, packer.rules.number(number)) if number.size else (-number.steps[-1].need, 0)


def _ongoing(packer: "Packer", kind: int, ongoing: Ongoing) -> OngoingEntry:
    rules = packer.rules
    return OngoingEntry(
        sort=SORTS.index(ongoing.sort),
        scope=SCOPES.index(ongoing.scope),
        zone=ZONES.index(ongoing.zone),
        place=ZONES.index(ongoing.place or "nowhere"),
        terms=terms_of(ongoing.flags),
        once="once" in ongoing.flags,
        hides_others="hidden" in ongoing.flags,
        kind=kind,
        matches=rules.by_kind(dict.fromkeys(ongoing.kinds, 1)),
        test=rules.rule(ongoing.test),
        when=rules.rule(ongoing.when),
        first=rules.number(ongoing.first) if ongoing.first else 0,
        second=rules.number(ongoing.second) if ongoing.second else 0,
        times=ongoing.times,
        gains=ongoing.gains,
        lacks=ongoing.lacks,
    )


def _pack_attacking(packer: "Packer") -> None:
    """Decide which ways to attack are worth a choice."""
    tables, play = packer.tables, packer.play
    listeners = [each for each in play.listeners if each.event in COMBAT_EVENTS]
    steps = [step for each in listeners for step in each.steps]
    tables.acts_in_combat = any(action.in_combat for action in play.actions)
    tables.hears_attacks = tables.acts_in_combat or bool(listeners) or any(p.sort == "attacking" for p in play.probes)
    tables.gains_by_attacking = tables.acts_in_combat or any(step.to or step.verb in ("add", "pay") for step in steps)
    is_asked = not {"attacked_now", "hit_now"}.isdisjoint(play.tallies)
    tables.gains_by_attacking |= is_asked or any(probe.sort in ("damage_now", "combats") for probe in play.probes)
    rules = [rule for each in listeners if each.event.startswith("attack") for rule in (each.when, each.test) if rule]
    conditions = [step for rule in rules for step in rule.steps]
    tables.likes_one_attacker = any(step.need == 2 and step.weights("probe") for step in conditions)
    is_harmful = any(step.verb in ("lose", "lose_life") and "may" not in step.flags for step in steps)
    tables.may_hold_back = is_harmful or _asks(
        packer, lambda rule: -1 in rule.trend(lambda step: step.weights(*_OF_WINNING))
    )


def _asks(packer: "Packer", test: Callable[[Rule], bool]) -> bool:
    query = packer.scenario.query
    return any(map(test, {*query.asked, query.given}))
