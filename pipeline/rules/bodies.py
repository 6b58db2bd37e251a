"""Compile a face's power, toughness and keywords, and the static abilities that a game asks about as it goes."""

from collections.abc import Iterator
from dataclasses import replace

from pipeline.language import build
from pipeline.language.abilities import Boost, Change, Permit
from pipeline.language.energy import as_bits, provided
from pipeline.language.nodes import Node
from pipeline.rules.bench.lineage import bases_of
from pipeline.rules.face_rules import FaceRules
from pipeline.rules.faces import has_body
from pipeline.rules.play import Body, ManaPain, Ongoing
from pipeline.rules.probes import keyword_bits
from pipeline.rules.thresholds import ALWAYS, Number

_OF_COMBAT = ("damage", "combat damage", "other damage", "life drained", "attacks triggers")
_SCOPES = {build.word("is_this"): "this", build.word("is_host"): "host"}


def body_of(face: FaceRules) -> Body | None:
    """Compile a face's body, or return None if nothing of it can matter."""
    scope, position = face.scope, face.position
    card, matters = scope.game.cards[position], scope.matters
    effects = card.effects
    counters = [
        (matters.counters.index(name), _number(face, n)) for name, n in effects.counters if name in matters.counters
    ]
    body = Body(counters=tuple(counters), dredge=effects.dredge, hurt=_mana_pain(face), ongoing=tuple(_ongoing(face)))
    if matters.bodies:
        is_creature = has_body(card)
        body = replace(
            body,
            is_creature=is_creature,
            power=_number(face, effects.power) if is_creature and effects.power else None,
            toughness=_number(face, effects.toughness) if is_creature and effects.toughness else None,
            keywords=keyword_bits(effects.keywords),
            other_type=twin if (twin := scope.game.other_type.get(position)) in scope.reach.present else None,
            creature_if=face.rule(effects.creature_if, in_play=True) if effects.creature_if else None,
        )
    if scope.game.has_bench:
        body = _with_bench_facts(face, body)
    return None if body == Body() else body


def _with_bench_facts(face: FaceRules, body: Body) -> Body:
    """Add what a Pokemon or an Energy needs to a body. HP is toughness, which damage counters lower for good."""
    scope, card = face.scope, face.scope.game.cards[face.position]
    effects = card.effects
    gifts = [(face.rule(each.when, in_play=True), *provided(each.gives)) for each in effects.energy]
    bases = bases_of(card, scope.game.cards, scope.ruleset)
    return replace(
        body,
        toughness=_number(face, effects.hp) if effects.hp else body.toughness,
        retreat_cost=effects.retreat or 0,
        bases=tuple(sorted((base, how) for base, how in bases.items() if base in scope.reach.present)),
        gifts=tuple((when, as_bits(types), amount) for when, types, amount in gifts),
    )


def _number(face: FaceRules, amount: int | Node) -> Number:
    return face.compiler(in_play=True).number(build.number(amount))


def _mana_pain(face: FaceRules) -> ManaPain | None:
    scope, pain = face.scope, face.scope.game.cards[face.position].effects.pain
    if pain is None or not scope.matters.life or scope.ruleset.payment != "mana":
        return None
    return ManaPain(
        pain.life, face.shared.colours.mana_of(pain.painless, scope.is_snow(face.position)), pain.on_arrival
    )


def _ongoing(face: FaceRules) -> Iterator[Ongoing]:
    matters = face.scope.matters
    for static in face.scope.game.cards[face.position].effects.statics:
        if not isinstance(static, Boost | Change | Permit):
            continue
        scope = _SCOPES.get(static.of or build.TRUE, "any")
        kinds, test = face.selector(static.of) if scope == "any" else (face.scope.select(None), ALWAYS)
        ongoing = Ongoing("", kinds, test, face.rule(static.when, in_play=True), scope)
        if isinstance(static, Permit):
            flags = frozenset(flag for flag in ("free", "once", "exiles", "hidden") if getattr(static, flag))
            ongoing = replace(ongoing, sort="permit", place=static.place, flags=flags)
            yield replace(ongoing, zone="deck") if static.is_own else ongoing
        elif isinstance(static, Change):
            if matters.life if static.what == "life gained" else matters.combat or static.what not in _OF_COMBAT:
                yield replace(ongoing, sort=static.what, first=_number(face, static.plus), times=static.times)
        elif matters.bodies:
            yield replace(
                ongoing,
                sort="base" if static.base else "boost",
                first=_number(face, static.power) if static.power else None,
                second=_number(face, static.toughness) if static.toughness else None,
                gains=keyword_bits(static.keywords),
                lacks=keyword_bits(static.lacks),
                zone=static.zone,
            )
