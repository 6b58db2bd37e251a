"""The keys of a deck file that say what a card does, and how their text becomes nodes."""

from dataclasses import dataclass, replace
from typing import Annotated, Any, Literal, Self, get_args

from pydantic import BeforeValidator, Field, model_validator

from pipeline.cards.fields import (
    Amount,
    Amounts,
    Lines,
    Tags,
    Word,
    WrittenCost,
    WrittenRule,
    WrittenSteps,
    one_or_many,
)
from pipeline.errors import InputError, suggest
from pipeline.files.forms import Form
from pipeline.language.abilities import (
    OWN_EVENTS,
    AddsTag,
    Allows,
    Destination,
    Discount,
    Effects,
    ExtraMana,
    Grants,
    Mode,
    PlayedFrom,
    Static,
    Trigger,
    Use,
)
from pipeline.language.events import EVENTS
from pipeline.language.names import fold
from pipeline.language.nodes import Node, Written
from pipeline.language.parser import parse
from pipeline.language.step_parser import parse_steps, place_named
from pipeline.language.steps import ALL, Steps


@dataclass(frozen=True)
class Where:
    """The place in a file at which a key stands, so that a fault in its text can name it."""

    place: str
    from_data: bool = False  # the file is a library, written for any deck

    def at(self, *keys: str | int) -> "Where":
        return replace(self, place=", ".join([self.place, *map(str, keys)]))

    def selector(self, text: str) -> Node:
        return ALL if text == ALL.value else parse(self._written("of", text))

    def rule(self, key: str, text: str | None) -> Node | None:
        return None if text is None else parse(self._written(key, text))

    def steps(self, key: str, text: str | None) -> Steps:
        return () if text is None else parse_steps(self._written(key, text))

    def _written(self, key: str, text: str) -> Written:
        return Written(text, self.at(key).place, "deck", self.from_data)


def _one_of(known: tuple[str, ...], what: str) -> BeforeValidator:
    def checked(value: Any) -> Any:
        if isinstance(value, str) and place_named(value) not in known:
            raise InputError(f'"{value[:40]}" is not {what}.', suggest(value, known))
        return place_named(value) if isinstance(value, str) else value

    return BeforeValidator(checked)


def _selector(value: Any) -> Any:
    """YAML takes the quotes off "land", and a bare word would be refused only later."""
    if isinstance(value, str) and value != ALL.value and not any(mark in value for mark in "\"'“<>="):
        raise InputError(
            "the name or tag has no quotes of its own.", f"""Write '"{value[:40]}"', or all for any card."""
        )
    return value


def _zones(value: Any) -> Any:
    """A key with no value has its default, as any other does. Only [] says that a face cannot be played."""
    return one_or_many("hand" if value is None else value)


def _colour(value: Any) -> Any:
    if value and not (isinstance(value, str) and len(value) == 1 and value.isascii() and value.isalpha()):
        raise InputError("should be one colour.", "Write its letter, such as G.")
    return value.upper() if value else ""


_UseEnds = Literal["graveyard", "exile", "hand"]
_Listens = Literal["play", "graveyard"]
_Selector = Annotated[str, BeforeValidator(_selector)]
_From = Annotated[PlayedFrom, _one_of(get_args(PlayedFrom), "a zone that a card is played from")]


class UseKeys(Form):
    cost: WrittenCost = None
    does: WrittenSteps = None
    when: WrittenRule = None
    leaves: bool = False
    taps: bool = False
    repeats: bool = False
    name: Word = ""
    goes_to: Annotated[_UseEnds, _one_of(get_args(_UseEnds), "a zone that a use sends its card to")] = "graveyard"

    @model_validator(mode="after")
    def _leaves_if_it_goes(self) -> Self:
        if "goes_to" in self.model_fields_set and not self.leaves:
            raise InputError("it has goes_to, but does not leave.", "Add leaves: true.")
        return self

    def use(self, where: Where) -> Use:
        does, when = where.steps("does", self.does), where.rule("when", self.when)
        return Use(self.cost, does, when, self.leaves, self.taps, self.repeats, self.name, self.goes_to)


class TriggerKeys(Form):
    event: Annotated[str, _one_of(tuple(EVENTS), "an event")]
    of: _Selector | None = None
    other: bool = False
    when: WrittenRule = None
    once: bool = False
    zone: Annotated[_Listens, _one_of(get_args(_Listens), "a zone in which a trigger works")] = "play"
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

    def trigger(self, where: Where) -> Trigger:
        does, when = where.steps("does", self.does), where.rule("when", self.when)
        of = where.selector(self.of) if self.of else None
        return Trigger(self.event, does, of, self.other, when, self.once, self.zone)


class DiscountKeys(Form):
    of: _Selector | None = None
    by: Amount = 1

    def static(self, where: Where) -> Static:
        return Discount(where.selector(self.of) if self.of else None, self.by)


class GrantKeys(Form):
    of: _Selector
    use: UseKeys

    def static(self, where: Where) -> Static:
        return Grants(where.selector(self.of), self.use.use(where.at("use")))


class ExtraManaKeys(Form):
    of: _Selector
    mana: WrittenCost = None
    only_with: Annotated[str, BeforeValidator(_colour)] = ""

    def static(self, where: Where) -> Static:
        return ExtraMana(where.selector(self.of), self.mana, self.only_with)


class AddsTagKeys(Form):
    of: _Selector
    tag: Word

    def static(self, where: Where) -> Static:
        return AddsTag(where.selector(self.of), fold(self.tag))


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
    played_from: Annotated[tuple[_From, ...], BeforeValidator(_zones)] = Field(default=("hand",), alias="from")
    leaves: bool = False
    goes_to: Annotated[Destination, _one_of(get_args(Destination), "a zone that a card goes to")] | None = None
    tapped: WrittenRule = None
    counters: Amounts = Field(default_factory=dict)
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

    @property
    def effects(self) -> Effects:
        return self.parsed(Where(f'"{self.name}"'))

    def parsed(self, where: Where) -> Effects:
        """Return its effects. A fault in their text is raised here, and not as the file is checked."""
        first = [self.use.use(where.at("use"))] if self.use else []
        own = [Trigger(event, does) for event in OWN_EVENTS if (does := where.steps(event, getattr(self, event)))]
        return Effects(
            does=where.steps("does", self.does),
            when=where.rule("when", self.when),
            fee=self.fee,
            cheaper=where.rule("cheaper", self.cheaper),
            played_from=self.played_from,
            leaves=self.leaves,
            goes_to=self.goes_to,
            tapped=where.rule("tapped", self.tapped),
            counters=tuple(_folded(self.counters).items()),
            stays_tapped=self.stays_tapped,
            uses=(*first, *(keys.use(where.at("other_uses", n)) for n, keys in enumerate(self.other_uses, 1))),
            triggers=(*own, *(keys.trigger(where.at("triggers", n)) for n, keys in enumerate(self.triggers, 1))),
            statics=(*(Allows(*pair) for pair in _folded(self.allows).items()), *self._statics(where)),
        )

    def mode(self, where: Where) -> Mode:
        return Mode(self.name, self.cost, self.provides, frozenset(map(fold, self.tags)), self.parsed(where))

    def _statics(self, where: Where) -> list[Static]:
        keys = ("discounts", "grants", "extra_mana", "adds_tags")
        return [each.static(where.at(key, n)) for key in keys for n, each in enumerate(getattr(self, key), 1)]


class EffectLine(ModeLine):
    """A card's line, with its modes."""

    modes: Lines[ModeLine] = ()

    @property
    def effect_keys(self) -> dict[str, Any]:
        """Only those that the line gives, so that it can correct one and leave the card data's others."""
        return {key: getattr(self, name) for name, key in _EFFECT_KEYS.items() if name in self.model_fields_set}

    @classmethod
    def of_keys(cls, name: str, keys: dict[str, Any]) -> "EffectLine":
        """Return a line of the `effect_keys` of others, which have been checked."""
        return cls.model_construct(name=name, **keys)

    def parsed(self, where: Where) -> Effects:
        effects = super().parsed(where)
        return replace(effects, modes=tuple(line.mode(where.at(f'mode "{line.name}"')) for line in self.modes))


_EFFECT_KEYS = {
    name: field.alias or name
    for name, field in EffectLine.model_fields.items()
    if name not in ("name", "cost", "provides", "tags")
}


def _folded(amounts: dict[str, int]) -> dict[str, int]:
    return {fold(name): amount for name, amount in amounts.items()}
