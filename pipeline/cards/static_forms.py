"""The keys of each sort of static ability."""

from typing import Annotated, Any, Literal, Self, get_args

from pydantic import BeforeValidator, model_validator

from pipeline.cards.ability_forms import UseKeys
from pipeline.cards.effect_values import KeyPath, Keywords, Selector, SignedCount, WorksIn, one_of
from pipeline.cards.fields import Amount, Word, WrittenCost, WrittenRule
from pipeline.errors import InputError
from pipeline.files.forms import Form
from pipeline.language.abilities import AddsTag, Boost, Change, Changed, Discount, ExtraMana, Grants, Permit, Static
from pipeline.language.names import fold

_Permitted = Literal["graveyard", "top", "exile", "hand"]


def _colour(value: Any) -> Any:
    if value and not (isinstance(value, str) and len(value) == 1 and value.isascii() and value.isalpha()):
        raise InputError("should be one colour.", "Write its letter, such as G.")
    return value.upper() if value else ""


class DiscountKeys(Form):
    of: Selector | None = None
    by: SignedCount = 1
    when: WrittenRule = None
    zone: WorksIn = "play"

    def static(self, where: KeyPath) -> Static:
        by, when = where.amount("by", self.by), where.rule("when", self.when)
        return Discount(where.any_selector(self.of), by, when, self.zone)


class GrantKeys(Form):
    of: Selector
    use: UseKeys

    def static(self, where: KeyPath) -> Static:
        return Grants(where.selector(self.of), self.use.use(where.at("use")))


class ExtraManaKeys(Form):
    of: Selector
    mana: WrittenCost = None
    only_with: Annotated[str, BeforeValidator(_colour)] = ""

    def static(self, where: KeyPath) -> Static:
        return ExtraMana(where.selector(self.of), self.mana, self.only_with)


class AddsTagKeys(Form):
    of: Selector
    tag: Word

    def static(self, where: KeyPath) -> Static:
        return AddsTag(where.selector(self.of), fold(self.tag))


class BoostKeys(Form):
    of: Selector
    power: WrittenRule = None
    toughness: WrittenRule = None
    keywords: Keywords = ()
    lacks: Keywords = ()
    base: bool = False
    when: WrittenRule = None
    zone: WorksIn = "play"

    @model_validator(mode="after")
    def _gives_something(self) -> Self:
        if not (self.power or self.toughness or self.keywords or self.lacks):
            raise InputError("it changes nothing.", "Give it power, toughness, keywords or lacks.")
        return self

    def static(self, where: KeyPath) -> Static:
        body = where.rule("power", self.power), where.rule("toughness", self.toughness)
        when = where.rule("when", self.when)
        return Boost(where.selector(self.of), *body, self.keywords, self.lacks, self.base, when, self.zone)


class ChangeKeys(Form):
    what: Annotated[Changed, one_of(get_args(Changed), "something that a card can change")]
    of: Selector | None = None
    plus: SignedCount = 0
    times: Amount = 1
    when: WrittenRule = None

    @model_validator(mode="after")
    def _changes_something(self) -> Self:
        if (self.plus, self.times) == (0, 1):
            raise InputError("it changes nothing.", "Give it plus or times.")
        return self

    def static(self, where: KeyPath) -> Static:
        plus, when = where.amount("plus", self.plus), where.rule("when", self.when)
        return Change(self.what, where.any_selector(self.of), plus, self.times, when)


class PermitKeys(Form):
    of: Selector | None = None
    place: Annotated[_Permitted, one_of(get_args(_Permitted), "a place that cards are played from")] = "graveyard"
    free: bool = False
    once: bool = False
    exiles: bool = False
    when: WrittenRule = None
    hidden: bool = False

    @model_validator(mode="after")
    def _hides_only_the_top(self) -> Self:
        if self.hidden and (self.place != "top" or self.free or self.once or self.exiles):
            raise InputError("can be hidden only from the top, on no other terms.", "Give place: top, of and when.")
        return self

    def static(self, where: KeyPath) -> Static:
        when = where.rule("when", self.when)
        return Permit(where.any_selector(self.of), self.place, self.free, self.once, self.exiles, when, self.hidden)
