"""One face as far as it has been read, and the registries of the patterns that add to it."""

from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from pipeline.cards.text.magic.clauses.choices import ModalChoice
from pipeline.cards.text.magic.context import Context, NotUnderstoodError, require
from pipeline.cards.text.magic.phrases.nouns import CardGroup
from pipeline.cards.text.magic.registry import Registry
from pipeline.cards.text.magic.rules import IS_THIS, X, both, unless_true
from pipeline.language.abilities import (
    NO_EFFECTS,
    Boost,
    Change,
    Discount,
    Effects,
    Grants,
    Mode,
    Permit,
    Static,
    Trigger,
    Use,
    Way,
)
from pipeline.language.cost import Cost
from pipeline.language.nodes import Node
from pipeline.language.steps import Steps


class ManaAbility(NamedTuple):
    """An ability that only taps a card for mana, perhaps at a cost in life."""

    gives: Cost
    life: int = 0  # that it costs


@dataclass
class FaceDraft(Context):
    lines: tuple[str, ...] = ()
    effects: Effects = NO_EFFECTS
    mana: tuple[ManaAbility, ...] = ()
    instructions: tuple[str, ...] = ()  # a spell's paragraphs, masked
    choices: tuple[ModalChoice, ...] = ()  # the ways to follow them, the ordinary one first
    chapters: tuple[tuple[int, Steps], ...] = ()
    is_aimless: bool = False  # it is a spell that needs a target which a goldfish never offers
    x_price: Steps = ()  # the steps that decide and pay an X which is not in its mana cost
    cumulative_upkeep: Steps = ()  # the steps that pay it or sacrifice the card
    turning_up: Use | None = None  # what it costs and does to turn it face up, if it can be cast face down
    turned_up: Steps = ()  # what follows then
    prototype: tuple[str, int, int] | None = None  # its other cost, power and toughness
    embalm_keyword: str = ""  # "embalm" or "eternalize", if it has either
    bestow: Way | None = None
    disturb: Cost | None = None  # the cost of its back, from the graveyard
    enchants: CardGroup | None = None
    gate: Node | None = None  # the abilities that are read now work only while this holds
    bearer: Node | None = None  # the abilities that are read now are granted to the cards that this selects
    is_locked: bool = False  # the lines that follow need a level or the like that was not understood
    unread: tuple[str, ...] = ()  # the lines that were not understood
    in_part: tuple[str, ...] = ()  # those that can do more than is modelled
    left_out: tuple[str, ...] = ()  # sentences on what is not played, where no one line says it
    failures: tuple[tuple[str, str], ...] = ()  # the sort and the words of each phrase at which a reader gave up

    @property
    def does_nothing(self) -> bool:
        """Return whether this is a spell whose instructions are all idle, so that other ways to cast it are too."""
        is_idle = not (self.unread or self.in_part or self.effects.does or any(each.does for each in self.choices))
        return self.is_spell and is_idle and not self.effects.triggers

    @property
    def spells_x(self) -> Node | None:
        return X if "{X}" in self.face.cost else None

    def only_choice(self) -> ModalChoice:
        """Return all that a spell does, or give up if it has several modes or unread lines."""
        require(len(self.choices) <= 1 and not self.unread)
        choice = self.choices[0] if self.choices else ModalChoice(())
        return choice._replace(does=(*choice.does, *self.effects.does))

    def change(self, **fields: Any) -> None:
        """Set fields of the face's effects, or give up if they would hang on a condition or go to other cards."""
        require(not self.gate and not self.bearer)
        self.effects = replace(self.effects, **fields)

    def play_only_if(self, rule: Node) -> None:
        self.change(when=unless_true(both(self.effects.when, rule)))

    def add_way(self, way: Way) -> None:
        """Add a way to cast the card. Its condition must hold as well as the face's own."""
        self.change(ways=(*self.effects.ways, way))

    def add_mode(self, mode: Mode) -> None:
        self.change(modes=(*self.effects.modes, mode))

    def add_counters(self, name: str, n: int | Node) -> None:
        require(name not in dict(self.effects.counters))
        self.change(counters=(*self.effects.counters, (name, n)))

    def add_keywords(self, *keywords: str) -> None:
        if self.gate or self.bearer:
            self.add_static(Boost(IS_THIS, keywords=keywords))
        else:
            self.change(keywords=(*self.effects.keywords, *keywords))

    def add_trigger(self, trigger: Trigger) -> None:
        """Add a trigger. One that is granted to other cards must have their selector, and call each `that`."""
        require(not self.bearer or (trigger.of and self.itself == "that"))
        self.effects = replace(self.effects, triggers=(*self.effects.triggers, self._gated(trigger)))

    def add_use(self, use: Use) -> None:
        if self.bearer:
            require(not self.gate and use.zone == "play")
            self.effects = replace(self.effects, statics=(*self.effects.statics, Grants(self.bearer, use)))
        else:
            self.effects = replace(self.effects, uses=(*self.effects.uses, self._gated(use)))

    def add_static(self, static: Static) -> None:
        require(not self.is_spell)
        if self.bearer:
            if not isinstance(static, Boost) or static.of != IS_THIS or static.power or static.when:
                raise NotUnderstoodError
            static = replace(static, of=self.bearer)
        if self.gate:
            require(isinstance(static, Boost | Change | Permit | Discount))
        self.effects = replace(self.effects, statics=(*self.effects.statics, self._gated(static)))

    def _gated(self, ability: Any) -> Any:
        return replace(ability, when=unless_true(both(self.gate, ability.when))) if self.gate else ability


line = Registry[FaceDraft, None]("line", by_sentence=False)  # one whole ability
keyword = Registry[FaceDraft, None]("keyword")  # one of a line's list of keywords, with its number or cost
# This reads what follows "when" into triggers with no steps. There are none if it never happens.
head = Registry[FaceDraft, list[Trigger]]("trigger")
