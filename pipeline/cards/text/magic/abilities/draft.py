"""One face as far as it has been read, and the register of the patterns for a whole line."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from pipeline.cards.data.record import Face
from pipeline.cards.text.magic import lines
from pipeline.cards.text.magic.context import Ability, Context, NotUnderstoodError
from pipeline.cards.text.magic.phrases.kinds import both
from pipeline.cards.text.magic.tags import SPELL_TYPES
from pipeline.language.abilities import NO_EFFECTS, Destination, Effects, Mode, Static, Trigger, Use
from pipeline.language.cost import Cost
from pipeline.language.nodes import Node
from pipeline.language.steps import Steps


class Way(NamedTuple):
    """One way to follow a spell's text."""

    does: Steps
    when: Node | None = None
    goes_to: Destination | None = None
    name: str = ""  # of its mode; empty for the ordinary way
    cost: Cost | None = None  # None is the printed one


@dataclass
class Draft:
    face: Face
    context: Context
    lines: list[str]
    effects: Effects = NO_EFFECTS  # all but the uses and the ways, which are settled once every line is read
    mana: list[Cost] = field(default_factory=list)  # what each plain way to tap it gives
    uses: list[tuple[str, Use]] = field(default_factory=list)  # each with its line
    ways: list[Way] = field(default_factory=list)
    price: Steps = ()  # the additional cost of casting it
    other_costs: dict[str, tuple[str, Cost]] = field(default_factory=dict)  # by keyword, each with its line
    chapters: dict[int, Steps] = field(default_factory=dict)
    inexact: list[str] = field(default_factory=list)  # the lines that can do more than is modelled
    left: list[str] = field(default_factory=list)  # those that were not understood, whether or not they matter

    @property
    def types(self) -> list[str]:
        return self.face.types.lower().split()

    @property
    def is_spell(self) -> bool:
        return not SPELL_TYPES.isdisjoint(self.types)

    def copy(self) -> "Draft":
        """Return a draft that a reader can change, and that can be dropped if the reader gives up."""
        context = replace(self.context.copy(), inexact=False, ability=Ability())
        held = replace(self, context=context, mana=[*self.mana], uses=[*self.uses], ways=[*self.ways])
        return replace(held, other_costs={**self.other_costs}, chapters={**self.chapters})

    def bears(self, text: str) -> bool:
        return lines.bears(text) or any(f" {kind} counter" in text for kind in self.context.counters)

    def play_only_if(self, rule: Node) -> None:
        self.effects = replace(self.effects, when=both(*filter(None, [self.effects.when, rule])))

    def add_trigger(self, trigger: Trigger) -> None:
        self._must_stay_in_play()
        self.effects = replace(self.effects, triggers=(*self.effects.triggers, trigger))

    def add_static(self, static: Static) -> None:
        self._must_stay_in_play()
        self.effects = replace(self.effects, statics=(*self.effects.statics, static))

    def add_mode(self, mode: Mode) -> None:
        self.effects = replace(self.effects, modes=(*self.effects.modes, mode))

    def _must_stay_in_play(self) -> None:
        if self.is_spell:
            raise NotUnderstoodError


LineReader = Callable[[re.Match[str], Draft], None]
LINES: list[tuple[re.Pattern[str], LineReader]] = []


def line(pattern: str) -> Callable[[LineReader], LineReader]:
    """Register a reader. Of those whose pattern fits a line, the first that understands it has it."""

    def register(reader: LineReader) -> LineReader:
        LINES.append((re.compile(pattern, re.IGNORECASE), reader))
        return reader

    return register
