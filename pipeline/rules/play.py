"""How cards are played, compiled to data. Cards are kinds, and every rule here is already narrowed to its card."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from pipeline.language.steps import Flag, Place, Until
from pipeline.language.words import Pointer
from pipeline.rules.thresholds import ALWAYS, NEVER, Number, Rule

MOST_COLOURS = 8
MOST_SORTS = 12  # the different sorts of restricted mana
MOST_COUNTER_NAMES = 4  # the different counters on one card
MOST_SHARED_COUNTERS = 16  # the sorts that any card can have
MOST_OPPONENTS = 7
DIRECTLY, SKIPPING = 1, 2  # the ways in which one Pokemon evolves from another, as bits

# For each of the player's rules in order: the candidates of which it can be true, each with what is left of the rule.
Preferences = tuple[tuple[tuple[int, Rule], ...], ...]


class Mana(NamedTuple):
    """A cost, or what a card gives. A symbol is the colours that it can be, or that pay it, as bits.

    Under `mana`, a cost's number is generic, and a given number is mana of no colour that any cost asks for.
    Mana that pays only for some things has bits of its own, and only the costs that it may pay hold them.
    """

    number: int = 0
    symbols: tuple[int, ...] = ()
    restricted: int = 0  # of a cost: the bits of the restricted mana that may pay its number


Price = tuple[Mana, ...]  # the ways to read a cost; the first that can be paid is paid


class Probe(NamedTuple):
    """A number that is worked out as it is asked. Its sort is a word of the language, "by kind" or "product"."""

    sort: str
    group: str = ""  # the cards that it goes through
    kinds: frozenset[int] = frozenset()  # the kinds among them that it may count
    weights: tuple[tuple[int, int], ...] = ()  # kinds, each with its value
    first: Rule = ALWAYS  # what a card of the group must pass, or the first number
    second: Number | None = None  # the value of such a card, if that is not 1; or the second number
    which: int = 0  # the place of a counter, a keyword, a way or a memo; or types of Energy, as bits
    descent: int = 0  # if set, it counts only cards from which the current card evolves in this way
    cost: tuple[int, ...] = ()  # an attack's cost, in the form that `engines.game.energy` describes


@dataclass(frozen=True)
class Instruction:
    """One step of a card, compiled. Its verb is one of `language.steps.VERBS`."""

    verb: str
    n: Number  # read as the step begins, and kept within 0 and MOST_MOVED; for add, how many times
    when: Rule = ALWAYS
    flags: frozenset[Flag] = frozenset()
    matches: frozenset[int] | None = None  # the kinds that it may take; None if it selects none, as a plain draw
    source: Place | None = None
    to: Place | None = None
    take: int = 0  # look only
    rest: Place | None = None
    prefers: Preferences = ()  # among kinds: the take rules, or for a discard the discard rules
    # What its quoted text names.
    mana: Mana = Mana()  # noqa: RUF009
    price: Price = ()
    kind: int | None = None  # the token that it creates, or the face that it transforms into
    which: int = 0  # the limit that it raises, or the place of the counter on its card; or keywords, a memo or an event
    is_shared: bool = False  # `which` is the place of a counter that any card can have
    test: Rule | None = None  # what a card that matches must pass too
    m: Number | None = None
    on: Pointer | None = None
    onto: Pointer | None = None
    until: Until | None = None


Instructions = tuple[Instruction, ...]


class Helpers(NamedTuple):
    """The cards that can each pay one mana of a cost, by kind, with the mana that each stands for."""

    zone: Place
    gives: tuple[tuple[int, Mana], ...]


@dataclass(frozen=True)
class Action:
    """One way to play a kind of card from one zone, or one of its uses in play."""

    kind: int
    becomes: int  # the face that is played: another kind for a mode
    zone: Place = "hand"  # "play" for a use
    price: Price = (Mana(),)
    cheaper: Number | None = None  # taken off the price's number, which stays between 0 and what it was
    when: Rule = ALWAYS
    steps: Instructions = ()
    first_step_is_price: bool = False  # a discard that must be possible in full, the card itself aside
    limits: tuple[int, ...] = ()  # it needs, and uses up, one play of each
    is_cast: bool = False  # it raises the event `cast` beside `played`
    enters: bool = False  # the card enters play, if only to leave at once
    leaves: bool = False  # the card goes to `goes_to` before its steps run
    goes_to: Place = "graveyard"  # a played card that neither enters nor leaves goes there after its steps
    taps: bool = False
    repeats: bool = False  # it neither needs nor spends the copy's one use of the turn
    mode: str = ""  # for display: the name of the mode or the use
    price_steps: int = 0  # so many of its first steps must be done in full
    dearer: Number | None = None
    xs: int = 0  # how often its cost has an X that is chosen
    way: int = 0  # the number by which `paid` knows it
    helpers: Helpers | None = None
    is_ability: bool = False  # it is a use of a card outside play
    in_combat: bool = False
    by_rule: str = ""  # "attack" or "retreat", for a use that is no ability

    @property
    def using(self) -> bool:
        return self.zone == "play"


@dataclass(frozen=True)
class Listener:
    """One trigger of one kind of card, compiled."""

    kind: int
    event: str
    steps: Instructions
    # None: the event must happen to this very copy. Else each other copy in `zone` is set off, when the event happens
    # to one of these kinds, or whenever it happens if it is a point in the turn.
    of: frozenset[int] | None = None
    zone: Place = "play"
    when: Rule = ALWAYS
    once: bool = False
    test: Rule = ALWAYS  # what the card that the event happens to must pass
    batched: bool = False


@dataclass(frozen=True)
class Ongoing:
    """A static ability that a game asks about as it goes. Its sort is "boost", "base", "permit" or what it changes."""

    sort: str
    kinds: frozenset[int]
    test: Rule
    when: Rule
    scope: str  # "this", "host" or "any"
    first: Number | None = None  # power, or what is added
    second: Number | None = None  # toughness
    times: int = 1
    gains: int = 0  # keywords, as bits
    lacks: int = 0
    zone: Place = "play"  # where its own card must be
    place: Place | None = None  # from which it permits
    flags: frozenset[str] = frozenset()


class ManaPain(NamedTuple):
    """The life that a card's mana costs its player, as with a painland."""

    life: int
    painless: Mana
    on_arrival: bool


@dataclass(frozen=True)
class Body:
    """What a kind of card has beyond its zone: power, keywords, shared counters and static abilities."""

    is_creature: bool = False
    power: Number | None = None
    toughness: Number | None = None
    keywords: int = 0  # as bits
    other_type: int | None = None  # the same face as a creature, or as none
    creature_if: Rule | None = None
    counters: tuple[tuple[int, Number], ...] = ()  # the shared ones that it enters with, by place
    dredge: int = 0
    hurt: ManaPain | None = None
    ongoing: tuple[Ongoing, ...] = ()
    retreat_cost: int = 0
    bases: tuple[tuple[int, int], ...] = ()  # the kinds that it evolves from, each with the way
    gifts: tuple[tuple[Rule, int, int], ...] = ()  # what an Energy provides: a rule, its types and its amount

    def rules(self) -> Iterator[Rule]:
        own = (self.power, self.toughness, self.creature_if, *(amount for _, amount in self.counters))
        yield from filter(None, own)
        yield from (when for when, _, _ in self.gifts)
        yield from (rule for each in self.ongoing for rule in (each.test, each.when, each.first, each.second) if rule)


@dataclass(frozen=True)
class InPlay:
    """What a kind of card does by entering play and being there."""

    home: int  # the kind that it is anywhere else: another one for a mode
    gives: Mana = Mana()  # noqa: RUF009
    tapped: Rule = NEVER  # asked just before it enters
    has_room: Rule = ALWAYS  # must hold for a step to put it into play; the `when` of its actions holds it too
    counters: tuple[int, ...] = ()  # the counters that it enters with, by place
    stays_tapped: bool = False  # then it gives nothing but by its uses
    vanishes: bool = False  # it ceases to exist when it leaves play
    allows: tuple[tuple[int, int], ...] = ()  # limits, each with the further plays a turn that one copy allows
    body: Body | None = None
    is_commander: bool = False  # set only where a game has bodies
    # These two are for display: the name of the mode that it is, and those of its own counters by place.
    mode: str = field(default="", compare=False, repr=False)
    counter_names: tuple[str, ...] = field(default=(), compare=False, repr=False)


@dataclass(frozen=True)
class Ink:
    """Cards that go from the hand to exile before a turn's actions. Each gives 1 on this and every later turn."""

    by_turn: tuple[int, ...]  # how many, on each turn from 0
    matches: frozenset[int]
    prefers: Preferences
    already: int = 0


@dataclass(frozen=True)
class Active:
    """The card that goes from the hand into play on turn 0, once the prizes are dealt. It raises no event."""

    matches: frozenset[int]
    prefers: Preferences  # among kinds, from the play rules


@dataclass(frozen=True)
class Play:
    payment: Literal["mana", "influence", "number"] | None
    colours: int  # how many bits the symbols use
    cards: tuple[InPlay, ...]  # by kind
    actions: tuple[Action, ...]
    prefers: Preferences  # among actions: the play rules
    listeners: tuple[Listener, ...] = ()  # one event sets them off in this order, but a card's own come first
    best: bool = False  # a policy decides in place of play rules; it is solved, or learned for `Scenario.auto`
    casts: tuple[Price, ...] = ()  # the costs of can_cast, which the rules read as `cast`
    restricted: int = 0  # the bits of all mana that pays only for some things
    limits: tuple[tuple[int, ...], ...] = ()  # for each, the plays allowed on each turn from 0
    income: tuple[int, ...] = ()  # the number that the ruleset itself gives on each turn from 0
    most_at_refill: int | None = None  # a cap on the number with which a turn starts
    ink: Ink | None = None
    active: Active | None = None
    bench: Active | None = None  # where the Bench matters: the Pokemon, of which one fills an empty Active Spot
    life: int = 0  # as the game or its start begins; 0 where the ruleset counts none
    opponents: tuple[int, ...] = ()  # the life of each
    # Each card as its kind. None of them is among the deck's counts.
    commanders: tuple[int, ...] = ()  # the commanders that are still set aside
    side: tuple[int, ...] = ()
    coin: tuple[int, ...] = ()  # comes to the hand when the mulligan is over
    letters: str = ""  # for display: the letters of the colours, lowest bit first
    counter_names: tuple[str, ...] = field(default=(), compare=False, repr=False)  # for display: the shared ones
    probes: tuple[Probe, ...] = ()
    tallies: tuple[str, ...] = ()  # the tallies that some rule names
    combat: bool = False
    counts_life: bool = False
    loses_on_empty_deck: bool = False
    # Each of these is 0 where the game has no such rule, or it cannot matter.
    commander_tax: int = 0
    commander_damage: int = 0
    deadly_poison: int = 0

    @property
    def can_be_lost(self) -> bool:
        hurts = any(card.body and card.body.hurt for card in self.cards)
        return hurts or any(step.verb in ("lose_life", "lose") for step in self.steps())

    @property
    def abilities(self) -> list[Action | Listener]:
        return [*self.actions, *self.listeners]

    def steps(self) -> Iterator[Instruction]:
        """Yield the steps of every action and every listener."""
        yield from (step for ability in self.abilities for step in ability.steps)

    def rules(self) -> Iterator[Rule]:
        """Yield every rule and number that a game may ask, some more than once."""
        yield from (rule for action in self.actions for rule in (action.when, action.cheaper, action.dearer) if rule)
        yield from (rule for card in self.cards for rule in (card.tapped, card.has_room))
        yield from (rule for card in self.cards if card.body for rule in card.body.rules())
        yield from (rule for listener in self.listeners for rule in (listener.when, listener.test))
        yield from (rule for step in self.steps() for rule in (step.n, step.when, step.m, step.test) if rule)
        yield from (rule for probe in self.probes for rule in (probe.first, probe.second) if rule)
        choices = (each.prefers for each in (self.ink, self.active, self.bench, *self.steps()) if each)
        for preferences in (self.prefers, *choices):
            yield from (rule for candidates in preferences for _, rule in candidates)
