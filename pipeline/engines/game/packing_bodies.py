"""Fill the parts of the tables that only a game with bodies reads."""

from collections.abc import Callable, Iterable

from pipeline.engines.game.body_steps import EXILES, IS_FREE, IS_OWN
from pipeline.engines.game.filling import Filler
from pipeline.engines.game.packing_mana import ManaPacker
from pipeline.engines.game.packing_rules import RulePacker
from pipeline.engines.game.statics import SCOPES, SORTS
from pipeline.engines.game.tables import OngoingEntry, Tables
from pipeline.engines.log import ZONES
from pipeline.rules.play import Body, Ongoing
from pipeline.rules.relevance import COMBAT_EVENTS, LIFE_EVENTS
from pipeline.rules.scenario import Scenario
from pipeline.rules.thresholds import Number, Rule

_TERMS = {"free": IS_FREE, "own": IS_OWN, "exiles": EXILES}
_OF_WINNING = ("damage", "opponents_out", "won")


def terms_of(flags: Iterable[str]) -> int:
    return sum(_TERMS.get(flag, 0) for flag in flags)


class BodyPacker:
    def __init__(
        self, tables: Tables, scenario: Scenario, rules: RulePacker, mana: ManaPacker, numbers: Filler[int]
    ) -> None:
        assert scenario.play
        self._tables, self._play, self._query = tables, scenario.play, scenario.query
        self._rules, self._mana, self._numbers = rules, mana, numbers

    def pack(self) -> None:
        """Pack the bodies. The static abilities that work outside play come first, and then each kind's others."""
        tables, play = self._tables, self._play
        bodies = {kind: card.body for kind, card in enumerate(play.cards) if card.body}
        filler = Filler(tables.ongoing, "static abilities")
        outside = [self._ongoing(kind, e) for kind, body in bodies.items() for e in body.ongoing if e.zone != "play"]
        tables.outside_ongoing = filler.add(outside) + len(outside)
        for kind, body in bodies.items():
            face, inside = tables.faces[kind], [self._ongoing(kind, e) for e in body.ongoing if e.zone == "play"]
            face.first_ongoing = filler.add(inside)
            face.end_ongoing = face.first_ongoing + len(inside)
            self._pack_body(kind, body)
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
            (bool(self._rules.kinds_read("life")) and self._asks(lambda rule: rule.uses("life")))
            or any(each.event in LIFE_EVENTS for each in play.listeners)
            or any(p.sort == "life_lost" for p in play.probes)
        )
        self._pack_attacking()
        if play.bench:
            self._pack_bench(play.bench.matches)

    def _pack_bench(self, pokemon: frozenset[int]) -> None:
        self._tables.has_bench, rules = True, self._rules
        self._tables.reads_rows = True  # a Pokemon that came this turn differs from one that can evolve
        for kind, card in enumerate(self._play.cards):
            face, body = self._tables.faces[kind], card.body or Body()
            face.is_pokemon, face.retreat_cost = kind in pokemon, body.retreat_cost
            face.bases = rules.by_kind(dict(body.bases))
            face.first_gift = self._numbers.add([n for when, *gift in body.gifts for n in (rules.rule(when), *gift)])
            face.end_gift = face.first_gift + 3 * len(body.gifts)

    def _pack_body(self, kind: int, body: Body) -> None:
        face, rules = self._tables.faces[kind], self._rules
        face.is_creature, face.is_mortal, face.keywords = body.is_creature, body.toughness is not None, body.keywords
        face.power, face.power_rule = self._fixed_or_ruled(body.power)
        face.toughness, face.toughness_rule = self._fixed_or_ruled(body.toughness)
        face.other_type = 0 if body.other_type is None else body.other_type + 1
        face.creature_if = rules.number(body.creature_if) if body.creature_if and face.other_type else 0
        face.first_counter = self._numbers.add(
            [n for place, amount in body.counters for n in (place, rules.number(amount))]
        )
        face.end_counter, face.dredge = face.first_counter + 2 * len(body.counters), body.dredge
        if body.hurt and face.gives:
            face.pain = body.hurt.life
            face.painless = self._mana.vector_of(body.hurt.painless)
            face.hurts_on_arrival = body.hurt.on_arrival

    def _fixed_or_ruled(self, number: Number | None) -> tuple[int, int]:
        """Return a number as a constant and the place of its rule, one of which is 0."""
        if number is None:
            return 0, 0
        return (0, self._rules.number(number)) if number.size else (-number.steps[-1].need, 0)

    def _ongoing(self, kind: int, ongoing: Ongoing) -> OngoingEntry:
        rules = self._rules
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

    def _pack_attacking(self) -> None:
        """Decide which ways to attack are worth a choice."""
        tables, play = self._tables, self._play
        listeners = [each for each in play.listeners if each.event in COMBAT_EVENTS]
        steps = [step for each in listeners for step in each.steps]
        tables.acts_in_combat = any(action.in_combat for action in play.actions)
        tables.hears_attacks = (
            tables.acts_in_combat or bool(listeners) or any(p.sort == "attacking" for p in play.probes)
        )
        tables.gains_by_attacking = tables.acts_in_combat or any(
            step.to or step.verb in ("add", "pay") for step in steps
        )
        is_asked = not {"attacked_now", "hit_now"}.isdisjoint(play.tallies)
        tables.gains_by_attacking |= is_asked or any(probe.sort in ("damage_now", "combats") for probe in play.probes)
        rules = [
            rule for each in listeners if each.event.startswith("attack") for rule in (each.when, each.test) if rule
        ]
        conditions = [step for rule in rules for step in rule.steps]
        tables.likes_one_attacker = any(step.need == 2 and step.weights("probe") for step in conditions)
        is_harmful = any(step.verb in ("lose", "lose_life") and "may" not in step.flags for step in steps)
        tables.may_hold_back = is_harmful or self._asks(
            lambda rule: -1 in rule.trend(lambda step: step.weights(*_OF_WINNING))
        )

    def _asks(self, test: Callable[[Rule], bool]) -> bool:
        """Say whether the test is true of any rule of the question."""
        return any(map(test, {*self._query.asked, self._query.given}))
