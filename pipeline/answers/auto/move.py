"""One way to play or use a card, and its steps."""

from dataclasses import dataclass
from functools import cached_property

from pipeline.answers.auto.phrases import Cards
from pipeline.language import steps as language
from pipeline.language.cost import Cost
from pipeline.language.nodes import Node
from pipeline.language.steps import AWAY, INTO_PLAY

_WITHIN_REACH = ("hand", "top", *INTO_PLAY)
_UNKNOWN_AMOUNT = 2  # for an n that is a rule


@dataclass(frozen=True)
class Step:
    said: language.Step
    cards: Cards  # those that it may choose, or the one that it creates, moves or turns into

    @property
    def n(self) -> int:
        n = self.said.n
        if n.shape == "number":
            return int(n.value)
        return 1 if n.is_condition or self.takes_all else _UNKNOWN_AMOUNT

    @property
    def takes_all(self) -> bool:
        return self.said.n == language.ALL

    @property
    def varies(self) -> bool:
        """Its number is a rule."""
        return self.said.n.shape != "number" and not self.takes_all

    @property
    def is_conditional(self) -> bool:
        """It happens once or not at all."""
        return self.said.when is not None or self.said.n.is_condition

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
    later: tuple[Step, ...]  # of the uses that it makes possible, and of its triggers
    when: Node | None
    goes_to: str | None  # where the card ends up, if not in play
    is_land: bool  # or power: it is free, one a turn
    gives: Cost  # the mana that it leads to on each turn
    growth: int  # how much more mana each later turn has
    burst: int  # how much more is unspent straight after it
    tapped: str  # as a rule; empty if the player cannot ask it
    limits: tuple[str, ...] = ()  # the tags of which only so many are played in a turn
    repeats: bool = False  # a use that makes mana on every turn
    name: str = ""  # of a use
    givers: Cards = frozenset()  # of a use that is from the text of other cards
    zones: tuple[str, ...] = ("play",)  # where the card must be
    is_spent: bool = False  # a spell that does not stay, though its cast counts as played
    triggered: tuple[Step, ...] = ()  # of its triggers, while it is in play
    sets_off: tuple[Step, ...] = ()  # of other cards' triggers, if those are in play

    @property
    def leaves(self) -> bool:
        return self.goes_to is not None

    @cached_property
    def finds(self) -> Cards:
        return frozenset[int]().union(*(step.cards for step in self.steps + self.later if step.takes))

    @cached_property
    def puts(self) -> Cards:
        """The cards that it may put into play unpaid."""
        steps = [s for s in self.steps + self.later if s.said.to in INTO_PLAY or s.said.verb == "transform"]
        return frozenset[int]().union(*(step.cards for step in steps))

    @cached_property
    def brings_back(self) -> Cards:
        """The cards that it may make playable again, which is how a turn could go on for ever."""
        steps = [step for step in self.steps if step.said.source in (*AWAY, "play") or step.said.verb == "create"]
        steps = [step for step in steps if step.said.to not in AWAY and not self.is_land]
        is_again = self.goes_to in self.zones or self.goes_to == "hand"
        return frozenset([self.home] * is_again).union(*(step.cards for step in steps))

    @property
    def takes(self) -> int:
        return sum(step.takes for step in self.steps + self.later)

    @property
    def draws(self) -> int:
        return sum(step.draws for step in self.steps + self.later)

    @property
    def wipes_hand(self) -> bool:
        return any((s.said.verb, s.said.source) == ("discard", "hand") and s.takes_all for s in self.steps)

    @property
    def discards(self) -> int:
        """From the hand, before it has seen anything."""
        is_first = self.steps and (self.steps[0].said.verb, self.steps[0].said.source) == ("discard", "hand")
        return self.steps[0].n if is_first and not self.steps[0].takes_all else 0

    def leads_to(self, *verbs: str) -> bool:
        return any(step.said.verb in verbs for step in self.steps + self.later + self.sets_off)

    def does(self, *verbs: str) -> bool:
        return any(step.said.verb in verbs for step in self.steps)
