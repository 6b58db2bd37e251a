"""The keys of a deck file that say what a card does."""

from dataclasses import replace
from typing import Annotated, Any, TypeVar

from pydantic import BeforeValidator, Field

from pipeline.cards.ability_forms import HelpKeys, PainKeys, TriggerKeys, UseKeys, WayKeys
from pipeline.cards.bench_forms import AttackKeys, EnergyLines, EvolvesEarlyKeys
from pipeline.cards.effect_values import Count, From, GoesTo, KeyPath, Keywords
from pipeline.cards.fields import Amount, Amounts, Lines, Tags, Word, WrittenCost, WrittenRule, WrittenSteps, or_no_keys
from pipeline.cards.static_forms import (
    AddsTagKeys,
    BoostKeys,
    ChangeKeys,
    DiscountKeys,
    ExtraManaKeys,
    GrantKeys,
    PermitKeys,
)
from pipeline.files.forms import Form
from pipeline.language.abilities import OWN_EVENTS, Allows, Effects, Mode, Static, Trigger
from pipeline.language.energy import MOST_ENERGY
from pipeline.language.names import fold

_Amount = TypeVar("_Amount")


class ModeLine(Form):
    """The keys that a card shares with each of its modes."""

    name: Word
    cost: WrittenCost = None
    provides: WrittenCost = None
    tags: Tags = ()
    does: WrittenSteps = None
    when: WrittenRule = None
    fee: WrittenCost = None
    cheaper: WrittenRule = None
    dearer: WrittenRule = None
    played_from: From = Field(default=("hand",), alias="from")
    leaves: bool = False
    goes_to: GoesTo | None = None
    price: WrittenSteps = None
    ways: Lines[WayKeys] = ()
    helped_by: HelpKeys | None = None
    in_combat: bool = False
    dredge: Amount = 0
    power: WrittenRule = None
    toughness: WrittenRule = None
    keywords: Keywords = ()
    creature_if: WrittenRule = None
    pain: PainKeys | None = None
    tapped: WrittenRule = None
    counters: Annotated[dict[Word, Count], BeforeValidator(or_no_keys)] = Field(default_factory=dict)
    stays_tapped: bool = False
    enters: WrittenSteps = None
    dies: WrittenSteps = None
    triggers: Lines[TriggerKeys] = ()
    use: UseKeys | None = None
    other_uses: Lines[UseKeys] = ()
    allows: Amounts = Field(default_factory=dict)
    discounts: Lines[DiscountKeys] = ()
    grants: Lines[GrantKeys] = ()
    extra_mana: Lines[ExtraManaKeys] = ()
    adds_tags: Lines[AddsTagKeys] = ()
    boosts: Lines[BoostKeys] = ()
    changes: Lines[ChangeKeys] = ()
    permits: Lines[PermitKeys] = ()
    hp: Amount = 0
    retreat: Annotated[Amount, Field(le=MOST_ENERGY)] | None = None
    evolves_from: Word = ""
    first_stage: Word = ""
    attacks: Lines[AttackKeys] = ()
    energy: EnergyLines = ()
    evolves_early: Lines[EvolvesEarlyKeys] = ()

    @property
    def effects(self) -> Effects:
        return self.parsed(KeyPath(f'"{self.name}"'))

    def parsed(self, where: KeyPath) -> Effects:
        """Parse the line's effects. A fault in their text is raised here, and not as the file is checked."""
        first = [self.use.use(where.at("use"))] if self.use else []
        own = [Trigger(event, does) for event in OWN_EVENTS if (does := where.steps(event, getattr(self, event)))]
        return Effects(
            does=where.steps("does", self.does),
            when=where.rule("when", self.when),
            fee=self.fee,
            cheaper=where.rule("cheaper", self.cheaper),
            dearer=where.rule("dearer", self.dearer),
            played_from=self.played_from,
            leaves=self.leaves,
            goes_to=self.goes_to,
            price=where.steps("price", self.price),
            ways=tuple(keys.way(where.at(f'way "{keys.name}"')) for keys in self.ways),
            helped_by=self.helped_by.help(where.at("helped_by")) if self.helped_by else None,
            in_combat=self.in_combat,
            dredge=self.dredge,
            power=where.rule("power", self.power),
            toughness=where.rule("toughness", self.toughness),
            keywords=self.keywords,
            creature_if=where.rule("creature_if", self.creature_if),
            pain=self.pain.pain() if self.pain else None,
            tapped=where.rule("tapped", self.tapped),
            counters=tuple((name, where.at("counters").amount(name, n)) for name, n in _folded(self.counters).items()),
            stays_tapped=self.stays_tapped,
            uses=(*first, *(keys.use(where.at("other_uses", n)) for n, keys in enumerate(self.other_uses, 1))),
            triggers=(*own, *(keys.trigger(where.at("triggers", n)) for n, keys in enumerate(self.triggers, 1))),
            statics=(*(Allows(*pair) for pair in _folded(self.allows).items()), *self._statics(where)),
            hp=self.hp,
            retreat=self.retreat,
            evolves_from=self.evolves_from,
            first_stage=self.first_stage,
            attacks=tuple(keys.attack(where.at(f'attack "{keys.name}"')) for keys in self.attacks),
            energy=tuple(keys.energy(where.at("energy", n)) for n, keys in enumerate(self.energy, 1)),
        )

    def mode(self, where: KeyPath) -> Mode:
        return Mode(self.name, self.cost, self.provides, frozenset(map(fold, self.tags)), self.parsed(where))

    def _statics(self, where: KeyPath) -> list[Static]:
        keys = ("discounts", "grants", "extra_mana", "adds_tags", "boosts", "changes", "permits", "evolves_early")
        return [each.static(where.at(key, n)) for key in keys for n, each in enumerate(getattr(self, key), 1)]


class EffectLine(ModeLine):
    """A card's line, with its modes."""

    modes: Lines[ModeLine] = ()

    @property
    def effect_keys(self) -> dict[str, Any]:
        """Return only the keys that the line gives, so that it can correct one and leave the card data's others."""
        return {key: getattr(self, name) for name, key in _EFFECT_KEYS.items() if name in self.model_fields_set}

    @classmethod
    def of_keys(cls, name: str, keys: dict[str, Any]) -> "EffectLine":
        """Return a line made of keys that `effect_keys` gave, without checking them again."""
        return cls.model_construct(name=name, **keys)

    def parsed(self, where: KeyPath) -> Effects:
        effects = super().parsed(where)
        return replace(effects, modes=tuple(line.mode(where.at(f'mode "{line.name}"')) for line in self.modes))


_EFFECT_KEYS = {
    name: field.alias or name
    for name, field in EffectLine.model_fields.items()
    if name not in ("name", "cost", "provides", "tags")
}


def _folded(amounts: dict[str, _Amount]) -> dict[str, _Amount]:
    return {fold(name): amount for name, amount in amounts.items()}
