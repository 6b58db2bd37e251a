"""The keys of one use, one trigger, one way to play a card, and what helps to pay for it or hurts to tap."""

from typing import Annotated, Any, Literal, Self, get_args

from pydantic import Field, model_validator

from pipeline.cards.effect_values import From, GoesTo, KeyPath, Selector, WorksIn, one_of
from pipeline.cards.fields import Amount, Word, WrittenCost, WrittenRule, WrittenSteps
from pipeline.errors import InputError
from pipeline.files.forms import Form
from pipeline.language.abilities import Help, Pain, Trigger, Use, Way
from pipeline.language.events import EVENTS

_UseEnds = Literal["graveyard", "exile", "hand"]
_Helps = Literal["play", "graveyard"]


class UseKeys(Form):
    cost: WrittenCost = None
    price: WrittenSteps = None
    does: WrittenSteps = None
    when: WrittenRule = None
    leaves: bool = False
    taps: bool = False
    repeats: bool = False
    name: Word = ""
    goes_to: Annotated[_UseEnds, one_of(get_args(_UseEnds), "a zone that a use sends its card to")] = "graveyard"
    zone: WorksIn = "play"
    in_combat: bool = False

    @model_validator(mode="after")
    def _leaves_if_it_goes(self) -> Self:
        if "goes_to" in self.model_fields_set and not self.leaves:
            raise InputError("it has goes_to, but does not leave.", "Add leaves: true.")
        if self.zone != "play" and (self.taps or self.leaves):
            remedy = "Remove taps." if self.taps else """Remove leaves, and give it a price such as move(to="exile")."""
            raise InputError(f"only a card in play can {'tap' if self.taps else 'leave'}.", remedy)
        return self

    def use(self, where: KeyPath) -> Use:
        does, when = where.steps("does", self.does), where.rule("when", self.when)
        further = self.name, self.goes_to, where.steps("price", self.price), self.zone, self.in_combat
        return Use(self.cost, does, when, self.leaves, self.taps, self.repeats, *further)


class TriggerKeys(Form):
    event: Annotated[str, one_of(tuple(EVENTS), "an event")]
    of: Selector | None = None
    other: bool = False
    when: WrittenRule = None
    once: bool = False
    zone: WorksIn = "play"
    batched: bool = False
    does: WrittenSteps

    @model_validator(mode="after")
    def _can_be_set_off(self) -> Self:
        if self.does is None:
            raise InputError("does is empty.", "Give it steps, such as draw(1).")
        if not EVENTS[self.event].of_a_card and (self.of or self.other):
            raise InputError(f"{self.event} happens to no card.", f"Remove {'of' if self.of else 'other'}.")
        if self.other and not self.of:
            raise InputError("other needs of.", """Say which other cards, as in of: '"creature"'.""")
        return self

    def trigger(self, where: KeyPath) -> Trigger:
        does, when = where.steps("does", self.does), where.rule("when", self.when)
        of = where.any_selector(self.of)
        return Trigger(self.event, does, of, self.other, when, self.once, self.zone, self.batched)


class WayKeys(Form):
    name: Word
    cost: WrittenCost = None
    price: WrittenSteps = None
    does: WrittenSteps = None  # an empty list says that it has none of the face's steps
    when: WrittenRule = None
    played_from: From = Field(default=("hand",), alias="from")
    goes_to: GoesTo | None = None
    in_combat: bool = False

    def way(self, where: KeyPath) -> Way:
        does = None if self.does is None else where.steps("does", self.does or None)
        price, when = where.steps("price", self.price), where.rule("when", self.when)
        return Way(self.name, self.cost, price, does, when, self.played_from, self.goes_to, self.in_combat)


class HelpKeys(Form):
    of: Selector | None = None
    zone: Annotated[_Helps, one_of(get_args(_Helps), "a zone from which cards help to pay")] = "play"
    coloured: bool = False

    def help(self, where: KeyPath) -> Help:
        return Help(where.any_selector(self.of), self.zone, self.coloured)


class PainKeys(Form):
    life: Amount
    painless: WrittenCost = None
    on_arrival: bool = False

    @model_validator(mode="before")
    @classmethod
    def _a_number_is_the_life(cls, given: Any) -> Any:
        return {"life": given} if isinstance(given, int) or (isinstance(given, str) and given.isdigit()) else given

    def pain(self) -> Pain:
        return Pain(self.life, self.painless, self.on_arrival)
