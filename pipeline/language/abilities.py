"""What a card can do: how it is played, its uses, its triggers and its static abilities."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from typing import Literal, get_args

from pipeline.language.cost import Cost
from pipeline.language.events import EVENTS
from pipeline.language.nodes import Node
from pipeline.language.steps import Step, Steps
from pipeline.language.words import WORDS

PlayedFrom = Literal["hand", "graveyard", "exile"]
Destination = Literal["play", "graveyard", "exile", "hand", "deck"]

# A deck file has a plain key for a card's own trigger on each of these.
OWN_EVENTS = ("enters", "dies")


@dataclass(frozen=True)
class Use:
    """An activated ability of a card in play."""

    cost: Cost | None = None  # None is free
    does: Steps = ()
    when: Node | None = None
    leaves: bool = False
    taps: bool = False
    repeats: bool = False  # it neither needs nor spends the copy's one use of the turn
    name: str = ""  # by which a play rule tells it from the card's other uses
    goes_to: Literal["graveyard", "exile", "hand"] = "graveyard"  # if it leaves

    @property
    def is_free(self) -> bool:
        """Whether it can be had even after the copy's one use of the turn."""
        return self.repeats or (self.leaves and not self.taps)


@dataclass(frozen=True)
class Trigger:
    """Steps that an event sets off."""

    event: str
    does: Steps
    of: Node | None = None  # the cards that the event must happen to, ALL for any; None is this card, or no card
    other: bool = False  # with `of`: this very copy does not count
    when: Node | None = None  # must hold as it is set off, and again as it runs
    once: bool = False  # each copy is set off at most once a turn
    zone: Literal["play", "graveyard"] = "play"  # where the card must be to listen for others

    def is_own(self, event: str) -> bool:
        """Whether a deck file writes it as the plain key `enters` or `dies`."""
        return self == Trigger(event, self.does)


@dataclass(frozen=True)
class Allows:
    """More plays a turn under the ruleset's limit on a tag."""

    tag: str  # folded
    more: int


@dataclass(frozen=True)
class Discount:
    """Matching spells cost less, for each copy of this card in play."""

    of: Node | None  # None is any spell
    by: int = 1


@dataclass(frozen=True)
class Grants:
    """Matching cards in play have a further use."""

    of: Node
    use: Use


@dataclass(frozen=True)
class ExtraMana:
    """Matching cards give one more mana when they are tapped for mana, for each copy of this card in play."""

    of: Node
    mana: Cost | None = None  # None is one of the type that they made
    only_with: str = ""  # the colour that they must have been tapped for


@dataclass(frozen=True)
class AddsTag:
    """Matching cards in play count as having a tag too."""

    of: Node
    tag: str  # folded


Static = Allows | Discount | Grants | ExtraMana | AddsTag


def _in_order(statics: tuple[Static, ...]) -> tuple[Static, ...]:
    """Return them by their sort, with one Allows for each tag."""
    allows = [each for each in statics if isinstance(each, Allows)]
    tags = sorted({each.tag for each in allows})
    joined = [Allows(tag, sum(each.more for each in allows if each.tag == tag)) for tag in tags]
    return (*joined, *(each for sort in get_args(Static)[1:] for each in statics if isinstance(each, sort)))


@dataclass(frozen=True)
class Effects:
    """All the abilities of one face of a card. It is false if there are none."""

    # Playing it.
    does: Steps = ()
    when: Node | None = None
    fee: Cost | None = None  # paid for a card that is otherwise free to play
    cheaper: Node | None = None
    played_from: tuple[PlayedFrom, ...] = ("hand",)  # none for a face that a card only transforms into
    leaves: bool = False  # it is put away before its steps run
    goes_to: Destination | None = None  # where it ends up; None leaves that to the ruleset
    modes: tuple["Mode", ...] = ()
    # In play.
    tapped: Node | None = None
    counters: tuple[tuple[str, int], ...] = ()  # those that it enters with: folded names in order, and how many
    stays_tapped: bool = False  # it does not untap as a turn begins
    uses: tuple[Use, ...] = ()
    triggers: tuple[Trigger, ...] = ()
    statics: tuple[Static, ...] = ()

    def __post_init__(self) -> None:
        """Settle each order that means nothing, so that effects which differ only in it are equal."""
        settle = partial(object.__setattr__, self)
        if self.played_from[1:]:
            settle("played_from", tuple(zone for zone in get_args(PlayedFrom) if zone in self.played_from))
        if self.counters[1:]:
            settle("counters", tuple(sorted(self.counters)))
        if self.triggers[1:]:
            settle("triggers", tuple(sorted(self.triggers, key=lambda trigger: [*EVENTS].index(trigger.event))))
        if self.statics[1:]:
            settle("statics", _in_order(self.statics))

    def __bool__(self) -> bool:
        return self != NO_EFFECTS

    def own(self, event: str) -> Steps:
        """Return the steps of its plain `enters` or `dies`."""
        return tuple(step for trigger in self.triggers if trigger.is_own(event) for step in trigger.does)

    def steps(self) -> Iterator[Step]:
        """Yield every step of this face, and of the uses that it grants. Modes are left out."""
        granted = [static.use for static in self.statics if isinstance(static, Grants)]
        abilities: list[Use | Trigger] = [*self.uses, *granted, *self.triggers]
        yield from self.does
        yield from (step for ability in abilities for step in ability.does)

    def changed(self, rule: Callable[[Node], Node], selector: Callable[[Node], Node]) -> "Effects":
        """Return it with every rule and every bare selector put through a function, those of its modes too."""

        def steps(does: Steps) -> Steps:
            return tuple(step.changed(rule, selector) for step in does)

        def use(old: Use) -> Use:
            return replace(old, does=steps(old.does), when=old.when and rule(old.when))

        def trigger(old: Trigger) -> Trigger:
            return replace(old, does=steps(old.does), when=old.when and rule(old.when), of=old.of and selector(old.of))

        def static(old: Static) -> Static:
            if isinstance(old, Allows) or old.of is None:
                return old
            return (
                Grants(selector(old.of), use(old.use)) if isinstance(old, Grants) else replace(old, of=selector(old.of))
            )

        return replace(
            self,
            does=steps(self.does),
            when=self.when and rule(self.when),
            cheaper=self.cheaper and rule(self.cheaper),
            tapped=self.tapped and rule(self.tapped),
            modes=tuple(replace(mode, effects=mode.effects.changed(rule, selector)) for mode in self.modes),
            uses=tuple(map(use, self.uses)),
            triggers=tuple(map(trigger, self.triggers)),
            statics=tuple(map(static, self.statics)),
        )

    def reworded(self, new: Callable[[Node], Node]) -> "Effects":
        """Return it with each quoted name or tag that selects cards put through a function."""

        def selector(node: Node) -> Node:
            return node.rewritten(lambda part: new(part) if part.shape == "text" else None)

        def in_call(node: Node) -> Node | None:
            if node.shape != "call":
                return None
            selects = WORDS[node.value].argument in ("cards", "roles")
            return replace(node, parts=tuple(map(selector, node.parts))) if selects else node

        return self.changed(lambda node: node.rewritten(in_call), selector)

    def quoted(self) -> list[Node]:
        """Return each quoted name or tag that selects cards."""
        found: list[Node] = []

        def note(node: Node) -> Node:
            found.append(node)
            return node

        self.reworded(note)
        return found


NO_EFFECTS = Effects()


@dataclass(frozen=True)
class Mode:
    """A further face of a card, or a token. It inherits nothing but the card's name."""

    name: str
    cost: Cost | None = None
    provides: Cost | None = None
    tags: frozenset[str] = frozenset()  # folded
    effects: Effects = NO_EFFECTS
