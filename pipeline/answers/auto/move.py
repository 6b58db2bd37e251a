"""One way to play or use a card, and its steps."""

from dataclasses import dataclass
from functools import cached_property

from pipeline.answers.auto.phrases import Cards
from pipeline.language.cost import Cost
from pipeline.rules.steps import Instruction

INTO_PLAY = ("play", "play tapped")
_WITHIN_REACH = ("hand", "top", *INTO_PLAY)
_UNKNOWN_AMOUNT = 2  # for an n that is a rule


@dataclass(frozen=True)
class Step:
    said: Instruction
    cards: Cards  # those that it may choose, or the one that it creates

    @property
    def n(self) -> int:
        n = self.said.n
        if n is None or n.shape == "number":
            return int(n.value) if n else 1
        return 1 if self.is_conditional else _UNKNOWN_AMOUNT

    @property
    def is_conditional(self) -> bool:
        """It happens once or not at all."""
        return self.said.n is not None and self.said.n.shape != "number" and self.said.n.is_condition

    @property
    def takes(self) -> int:
        """How many chosen cards it brings within reach."""
        said = self.said
        chooses = said.verb in ("search", "look") or (said.verb == "draw" and said.selector is not None)
        return (said.take if said.verb == "look" else self.n) if chooses and said.to in _WITHIN_REACH else 0

    @property
    def draws(self) -> int:
        """How many cards it shows from the top, whichever they are."""
        said = self.said
        orders = said.verb == "scry" or (said.verb == "look" and said.rest == "top")
        return self.n if orders or (said.verb in ("draw", "draw_until") and said.selector is None) else 0


@dataclass(frozen=True, eq=False)
class Move:
    face: int  # what is in play
    home: int  # what is in the hand
    mode: str
    using: bool
    cost: Cost
    price: int
    steps: tuple[Step, ...]
    later: tuple[Step, ...]  # of the uses that it makes possible
    when: str | None
    leaves: bool
    is_land: bool  # or power: it is free, one a turn
    gives: Cost  # the mana that it leads to on each turn
    growth: int  # how much more mana each later turn has
    burst: int  # how much more is unspent straight after it
    tapped: str  # as a rule
    limits: tuple[str, ...] = ()  # the tags of which only so many are played in a turn
    repeats: bool = False  # a use that makes mana on every turn
    name: str = ""  # of a use
    givers: Cards = frozenset()  # of a use that is from the text of other cards

    @cached_property
    def finds(self) -> Cards:
        return frozenset[int]().union(*(step.cards for step in self.steps + self.later if step.takes))

    @cached_property
    def puts(self) -> Cards:
        """The cards that it may put into play unpaid."""
        return frozenset[int]().union(*(step.cards for step in self.steps + self.later if step.said.to in INTO_PLAY))

    @cached_property
    def brings_back(self) -> Cards:
        """The cards that it may make playable again, which is how a turn could go on for ever."""
        steps = [step for step in self.steps if step.said.source in ("gone", "play") or step.said.verb == "create"]
        return frozenset[int]().union(*(step.cards for step in steps if step.said.to != "gone" and not self.is_land))

    @property
    def takes(self) -> int:
        return sum(step.takes for step in self.steps + self.later)

    @property
    def draws(self) -> int:
        return sum(step.draws for step in self.steps + self.later)

    @property
    def wipes_hand(self) -> bool:
        return any((s.said.verb, s.said.source, s.said.n) == ("discard", "hand", None) for s in self.steps)

    @property
    def discards(self) -> int:
        """From the hand, before it has seen anything."""
        first = self.steps[0].said if self.steps else None
        return self.steps[0].n if first and first.n and (first.verb, first.source) == ("discard", "hand") else 0

    def does(self, *verbs: str) -> bool:
        return any(step.said.verb in verbs for step in self.steps)
