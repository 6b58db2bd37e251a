"""What a card can do: how it is played, its uses, its triggers and its static abilities."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, Literal, get_args

from pipeline.language.cost import Cost
from pipeline.language.events import EVENTS
from pipeline.language.nodes import Node
from pipeline.language.steps import Step, Steps
from pipeline.language.words import WORDS

# A face or a way that is played from "permit" waits for a step that permits the card's own ways, wherever it is.
PlayedFrom = Literal["hand", "graveyard", "exile", "permit"]
Zone = Literal["play", "graveyard", "hand", "exile", "command"]  # the zones in which an ability can work
# What a static ability can change the size of. Three are 0 or 1: whether a card enters tapped, whether it
# is exiled in place of going to the graveyard, and whether its uses and mana are allowed.
# The last six need a Bench. "attack cost" is an attack's Colorless part, "waived energy" comes off it whatever the
# type, and "room" is for Pokemon in play. "doubled energy" and "abilities" are 0 or 1.
Changed = Literal[
    "tokens", "counters", "+1/+1 counters", "-1/-1 counters", "damage", "combat damage", "other damage",
    "life gained", "life drained", "draws", "triggers", "enters triggers", "dies triggers", "attacks triggers",
    "tapped", "exiled", "uses",
    "retreat cost", "attack cost", "waived energy", "doubled energy", "room", "abilities",
]  # fmt: skip
BENCH_CHANGES = get_args(Changed)[-6:]
Destination = Literal["play", "graveyard", "exile", "hand", "deck"]

# A deck file has a plain key for a card's own trigger on each of these.
OWN_EVENTS = ("enters", "dies")


@dataclass(frozen=True)
class Use:
    """An activated ability."""

    cost: Cost | None = None  # None is free
    does: Steps = ()
    when: Node | None = None
    leaves: bool = False
    taps: bool = False
    repeats: bool = False  # it neither needs nor spends the copy's one use of the turn
    name: str = ""  # a play rule quotes this to tell it from the card's other uses
    goes_to: Literal["graveyard", "exile", "hand"] = "graveyard"  # if it leaves
    price: Steps = ()  # these must be done in full, before `does`
    zone: Zone = "play"  # outside play it always repeats, and only its steps move the card
    in_combat: bool = False  # it is allowed only between attacking and dealing damage
    by_rule: Literal["", "attack", "retreat"] = ""  # the ruleset gives a Pokemon these, which are no abilities

    @property
    def is_free(self) -> bool:
        """Return whether this use is allowed even after the copy's one use of the turn."""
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
    zone: Zone = "play"  # where the card must be to listen for others
    batched: bool = False  # it is not set off again while it waits, as for "one or more"

    def is_own(self, event: str) -> bool:
        """Return whether a deck file writes this trigger as the plain key `enters` or `dies`."""
        return self == Trigger(event, self.does)


@dataclass(frozen=True)
class Allows:
    """The player may make more plays a turn than the ruleset's limit on a tag allows."""

    tag: str  # folded
    more: int


@dataclass(frozen=True)
class Discount:
    """Matching spells cost less, for each copy of this card in play."""

    of: Node | None  # None is any spell
    by: int | Node = 1  # below 0, they cost more
    when: Node | None = None
    zone: Zone = "play"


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


@dataclass(frozen=True)
class Boost:
    """Matching cards in play have more power or toughness, or further keywords."""

    of: Node  # `is_this` and `is_host` are selectors too
    power: Node | None = None
    toughness: Node | None = None
    keywords: tuple[str, ...] = ()
    lacks: tuple[str, ...] = ()  # the keywords that they lose
    base: bool = False  # the two numbers replace the printed ones
    when: Node | None = None
    zone: Zone = "play"


@dataclass(frozen=True)
class Change:
    """A static ability that changes an amount, such as damage. First `plus` is added, and then it is multiplied."""

    what: Changed
    of: Node | None = None  # the card that it is about; None is any
    plus: int | Node = 0
    times: int = 1
    when: Node | None = None


@dataclass(frozen=True)
class Permit:
    """Matching cards may be played from a place as if from the hand."""

    of: Node | None
    place: Literal["graveyard", "top", "exile", "hand"] = "graveyard"
    free: bool = False
    once: bool = False  # it spends this card's one use of the turn
    exiles: bool = False
    when: Node | None = None
    hidden: bool = False  # from the top: any other card there stays unseen

    @property
    def is_own(self) -> bool:
        """Return whether this lets its own card be played from the top, and so works from there and not from play."""
        return self.hidden and self.of is not None and (self.of.shape, self.of.value) == ("word", "is_this")


@dataclass(frozen=True)
class EvolvesEarly:
    """Matching Pokemon can evolve on the first turn, and on the turn that they came or evolved."""

    of: Node
    into: Node | None = None  # None is any evolution
    when: Node | None = None


Static = Allows | Discount | Grants | ExtraMana | AddsTag | Boost | Change | Permit | EvolvesEarly


@dataclass(frozen=True)
class Attack:
    """An attack of a Pokemon, or one that an attached card lends to its Pokemon. Using it ends the turn."""

    name: str
    cost: Cost  # its number is Colorless
    does: Steps = ()  # without any, it is never used
    when: Node | None = None
    first_turn: bool = False  # the first player may use it on turn 1


@dataclass(frozen=True)
class Energy:
    """What an attached card provides. Of a card's several, the first whose rule holds counts."""

    gives: Cost
    when: Node | None = None


@dataclass(frozen=True)
class Way:
    """A further way to play the same face: for another cost, from another zone, or with other steps."""

    name: str
    cost: Cost | None = None  # None is the face's own
    price: Steps = ()  # beside the face's own
    does: Steps | None = None  # None is the face's own
    when: Node | None = None  # in place of the face's own
    played_from: tuple[PlayedFrom, ...] = ("hand",)
    goes_to: Destination | None = None  # for a spell that does not stay; None is the face's own
    in_combat: bool = False


@dataclass(frozen=True)
class Help:
    """Matching cards each pay one mana of this spell's cost: by tapping in play, or by leaving the graveyard."""

    of: Node | None
    zone: Literal["play", "graveyard"] = "play"
    coloured: bool = False  # each may pay a symbol of its own colour, and not only the cost's number


@dataclass(frozen=True)
class Pain:
    """The mana that a card provides costs life, on each turn that cannot do without it."""

    life: int
    painless: Cost | None = None  # what it gives for nothing
    on_arrival: bool = False  # only on the turn that it enters


def _sorted_statics(statics: tuple[Static, ...]) -> tuple[Static, ...]:
    """Sort static abilities by their class, and merge those that raise the same limit."""
    allows = [each for each in statics if isinstance(each, Allows)]
    tags = sorted({each.tag for each in allows})
    joined = [Allows(tag, sum(each.more for each in allows if each.tag == tag)) for tag in tags]
    return (*joined, *(each for sort in get_args(Static)[1:] for each in statics if isinstance(each, sort)))


@dataclass(frozen=True)
class Effects:
    """All the abilities of one face of a card. An instance is falsy if it has none."""

    # These say how the card is played.
    does: Steps = ()
    when: Node | None = None
    fee: Cost | None = None  # paid for a card that is otherwise free to play
    cheaper: Node | None = None
    dearer: Node | None = None
    played_from: tuple[PlayedFrom, ...] = ("hand",)  # none for a face that a card only transforms into
    leaves: bool = False  # it is put away before its steps run
    goes_to: Destination | None = None  # where it ends up; None leaves that to the ruleset
    modes: tuple["Mode", ...] = ()
    price: Steps = ()  # these must be done in full, as it is paid for
    ways: tuple[Way, ...] = ()
    helped_by: Help | None = None
    in_combat: bool = False
    dredge: int = 0  # in the graveyard, it may be taken in place of a draw by milling so many
    # These say what it is and does in play.
    tapped: Node | None = None
    counters: tuple[tuple[str, int | Node], ...] = ()  # it enters with these: folded names in order, and how many
    stays_tapped: bool = False  # it does not untap as a turn begins
    uses: tuple[Use, ...] = ()
    triggers: tuple[Trigger, ...] = ()
    statics: tuple[Static, ...] = ()
    power: Node | None = None  # a card that has one can attack
    toughness: Node | None = None  # None where no lack of it can kill the card
    keywords: tuple[str, ...] = ()
    creature_if: Node | None = None  # in play, it is a creature only while this holds
    pain: Pain | None = None
    # These matter only where the ruleset has a Bench.
    hp: int = 0
    retreat: int | None = None  # None where it cannot retreat
    evolves_from: str = ""
    first_stage: str = ""  # the Basic of a Stage 2
    attacks: tuple[Attack, ...] = ()
    energy: tuple[Energy, ...] = ()

    def __post_init__(self) -> None:
        """Sort each field whose order means nothing, so that effects which differ only in such an order are equal."""
        settle = partial(object.__setattr__, self)
        if self.played_from[1:]:
            settle("played_from", tuple(zone for zone in get_args(PlayedFrom) if zone in self.played_from))
        if self.counters[1:]:
            settle("counters", tuple(sorted(self.counters, key=lambda counter: counter[0])))
        if self.keywords[1:]:
            settle("keywords", tuple(sorted(set(self.keywords))))
        if self.triggers[1:]:
            settle("triggers", tuple(sorted(self.triggers, key=lambda trigger: [*EVENTS].index(trigger.event))))
        if self.statics[1:]:
            settle("statics", _sorted_statics(self.statics))

    def __bool__(self) -> bool:
        return self != NO_EFFECTS

    def own(self, event: str) -> Steps:
        """Return the steps of the card's plain `enters` or `dies` trigger."""
        return tuple(step for trigger in self.triggers if trigger.is_own(event) for step in trigger.does)

    def steps(self) -> Iterator[Step]:
        """Yield every step of this face, and of the uses that it grants. Modes are left out."""
        uses = [*self.uses, *(static.use for static in self.statics if isinstance(static, Grants))]
        yield from (*self.price, *self.does)
        yield from (step for way in self.ways for step in (*way.price, *(way.does or ())))
        yield from (step for use in uses for step in (*use.price, *use.does))
        yield from (step for trigger in self.triggers for step in trigger.does)
        yield from (step for attack in self.attacks for step in attack.does)

    def changed(self, rule: Callable[[Node], Node], selector: Callable[[Node], Node]) -> "Effects":
        """Return a copy with every rule and every bare selector put through a function, those of the modes too."""
        changed: Effects = _changed(self, rule, selector)
        return changed

    def rules(self, *, selectors: bool = True) -> list[Node]:
        """Return every rule of these effects and their modes, with or without the bare selectors."""
        found: list[Node] = []

        def collect(node: Node) -> Node:
            found.append(node)
            return node

        self.changed(collect, collect if selectors else lambda selector: selector)
        return found

    def reworded(self, new: Callable[[Node], Node]) -> "Effects":
        """Return a copy with each quoted name or tag that selects cards put through a function."""

        def selector(node: Node) -> Node:
            return node.rewritten(lambda part: new(part) if part.shape == "text" else in_call(part))

        def in_call(node: Node) -> Node | None:
            if node.shape != "call" or (argument := WORDS[node.value].argument) == "numbers":
                return None
            if argument == "attacker":
                return replace(node, parts=(*map(selector, node.parts[:1]), *node.parts[1:]))
            first = {"cards": 0, "roles": 0, "group": 1}.get(argument or "", len(node.parts))
            return replace(node, parts=(*node.parts[:first], *map(selector, node.parts[first:])))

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


def _changed(part: Any, rule: Callable[[Node], Node], selector: Callable[[Node], Node]) -> Any:
    """Map the nodes in any part of a card's abilities. `of` and `into` are selectors, and any other node is a rule."""
    if isinstance(part, Node):
        return rule(part)
    if isinstance(part, Step):
        return part.changed(rule, selector)
    if isinstance(part, tuple):
        return tuple(_changed(each, rule, selector) for each in part)
    if isinstance(part, Cost) or not hasattr(part, "__dataclass_fields__"):
        return part
    given = {key: value for key, value in vars(part).items() if value not in (None, ())}
    new = {k: selector(each) if k in ("of", "into") else _changed(each, rule, selector) for k, each in given.items()}
    return replace(part, **new)


@dataclass(frozen=True)
class Mode:
    """A further face of a card, or a token. It inherits nothing but the card's name."""

    name: str
    cost: Cost | None = None
    provides: Cost | None = None
    tags: frozenset[str] = frozenset()  # folded
    effects: Effects = NO_EFFECTS
