"""What every reader of a phrase is told about the deck, the card and the ability at hand."""

import re
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from pipeline.cards.data.magic import COLOURS
from pipeline.cards.text.magic import assumptions
from pipeline.language.abilities import Destination, Mode, Trigger
from pipeline.language.nodes import Node


class NotUnderstoodError(Exception):
    """Whatever ability this phrase is part of must stay unread."""


class DeckFacts(NamedTuple):
    """What a card's meaning may depend on beside its own text."""

    commanders_colours: str | None = None  # None if they are not known
    colours: str = "WUBRG"  # the deck's, the most asked for first
    multiplayer: bool = True
    spell_fronts: bool = False
    land_mana: str = COLOURS  # all that its lands can make
    unasked: str = "C"  # a kind of mana that no cost asks for, if there is one
    greatest_power: int = 1
    commanders_types: tuple[str, ...] = ()  # as tags


@dataclass
class Ability:
    """The ability that is being read, and what its clauses tell beside their steps."""

    # Where the card is while the steps run. A spell, and a card that is about to be played, are in no zone.
    place: Literal["play", "graveyard", "exile", "hand"] | None = None
    is_spell: bool = False
    is_activated: bool = False
    needs: list[Node] = field(default_factory=list)  # what must hold for it to have its targets
    goes_to: Destination | None = None  # where a spell sends itself


@dataclass
class Context:
    name: str
    deck: DeckFacts
    toughness: int = 0
    counters: frozenset[str] = frozenset()  # the kinds that the card both gets and spends
    idle_counters: frozenset[str] = frozenset()  # those that only an ability which is not understood spends
    back: str = ""  # the mode that it can transform into
    barred_colour: str = ""  # "choose a color other than red"
    assumes: set[str] = field(default_factory=set)
    tokens: dict[str, Mode] = field(default_factory=dict)
    delayed: list[Trigger] = field(default_factory=list)  # triggers that the card's steps set up for later
    counts_tokens: bool = False  # or it would, were they kept track of
    inexact: bool = False  # the line at hand can do more than is modelled
    ability: Ability = field(default_factory=Ability)

    def copy(self) -> "Context":
        return replace(self, assumes={*self.assumes}, tokens={**self.tokens}, delayed=[*self.delayed])

    def chosen_colour(self) -> str:
        self.assumes.add(assumptions.CHOSEN)
        return next(colour for colour in self.deck.colours + "WU" if colour != self.barred_colour)


def match(pattern: str, text: str) -> re.Match[str] | None:
    return re.fullmatch(pattern, text, re.IGNORECASE)
