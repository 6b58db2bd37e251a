"""The keys of a Pokemon's attack, of what an Energy provides, and of evolving early."""

from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, model_validator

from pipeline.cards.effect_values import KeyPath, Selector
from pipeline.cards.fields import Word, WrittenCost, WrittenRule, WrittenSteps
from pipeline.files.forms import Form
from pipeline.language.abilities import Attack, Energy, EvolvesEarly, Static
from pipeline.language.cost import Cost
from pipeline.language.energy import attack_cost, provided


def _checked_energy(gives: Cost | None) -> Cost | None:
    provided(gives or Cost())
    return gives


class AttackKeys(Form):
    name: Word
    cost: Annotated[WrittenCost, AfterValidator(lambda cost: attack_cost(cost or Cost()))]
    does: WrittenSteps = None
    when: WrittenRule = None
    first_turn: bool = False

    def attack(self, where: KeyPath) -> Attack:
        does, when = where.steps("does", self.does), where.rule("when", self.when)
        return Attack(self.name, self.cost or Cost(), does, when, self.first_turn)


class EnergyKeys(Form):
    gives: Annotated[WrittenCost, AfterValidator(_checked_energy)]
    when: WrittenRule = None

    @model_validator(mode="before")
    @classmethod
    def _a_cost_is_what_it_gives(cls, given: Any) -> Any:
        return given if isinstance(given, dict | cls) else {"gives": given}

    def energy(self, where: KeyPath) -> Energy:
        return Energy(self.gives or Cost(), where.rule("when", self.when))


class EvolvesEarlyKeys(Form):
    of: Selector
    into: Selector | None = None
    when: WrittenRule = None

    def static(self, where: KeyPath) -> Static:
        return EvolvesEarly(where.selector(self.of), where.any_selector(self.into), where.rule("when", self.when))


def _as_a_list(value: Any) -> Any:
    return value if isinstance(value, list | tuple) else () if value is None else [value]


EnergyLines = Annotated[tuple[EnergyKeys, ...], BeforeValidator(_as_a_list)]
