"""How cards are played, compiled to data. Cards are kinds, and every rule here is already narrowed to its card."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal, NamedTuple

from pipeline.rules.thresholds import ALWAYS, NEVER, Number, Rule

MOST_MOVED = 1_000  # by one step, and created in one game
MOST_COLOURS = 8

Verb = Literal[
    "draw", "draw_until", "draw_matching", "mill", "search", "look", "scry", "discard", "put", "add", "create",
    "shuffle", "allow", "untap",
]  # fmt: skip
Place = Literal["hand", "play", "play tapped", "top", "under", "deck", "gone", "prizes", "side"]

# For each of the player's rules in order: the candidates of which it can be true, each with what is left of the rule.
Preferences = tuple[tuple[tuple[int, Rule], ...], ...]


class Mana(NamedTuple):
    """A cost, or what a card gives. A symbol is the colours that it can be, or that pay it, as bits.

    Under `mana`, a cost's number is generic, and a given number is mana of no colour that any cost asks for.
    """

    number: int = 0
    symbols: tuple[int, ...] = ()


Price = tuple[Mana, ...]  # the ways to read a cost; the first that can be paid is paid


@dataclass(frozen=True)
class Step:
    verb: Verb
    n: Number  # read as the step begins, and kept within 0 and MOST_MOVED; for add, how many times
    matches: frozenset[int] = frozenset()  # the kinds that it may choose; for create, the one that it makes
    source: Place = "deck"
    to: Place = "hand"
    take: int = 0  # look only
    rest: Place = "under"  # look and scry
    prefers: Preferences = ()  # among kinds: the take rules, or for a discard the discard rules
    mana: Mana = Mana()  # add only  # noqa: RUF009
    limit: int = 0  # allow only: which limit is raised by n for this turn


@dataclass(frozen=True)
class Action:
    """One way to play a kind of card from the hand or the commanders, or one of its uses in play."""

    kind: int
    becomes: int  # the kind that enters play and counts in this_turn: another one for a mode
    price: Price = (Mana(),)
    cheaper: Number | None = None  # taken off the price's number, which stays between 0 and what it was
    when: Rule = ALWAYS
    steps: tuple[Step, ...] = ()
    first_step_is_price: bool = False  # a discard that must be possible in full, the card itself aside
    limits: tuple[int, ...] = ()  # it needs, and uses up, one play of each
    using: bool = False
    leaves: bool = False
    taps: bool = False
    mode: str = ""  # for telling of it: the name of the mode or the use
    repeats: bool = False  # it neither needs nor spends the copy's one use of the turn


@dataclass(frozen=True)
class InPlay:
    """What a kind of card does by entering play and being there."""

    home: int  # the kind that it is anywhere else: another one for a mode
    gives: Mana = Mana()  # noqa: RUF009
    tapped: Rule = NEVER  # asked just before it enters
    enters: tuple[Step, ...] = ()
    allows: tuple[tuple[int, int], ...] = ()  # limits, each with the further plays a turn that one copy allows
    dies: tuple[Step, ...] = ()  # when it goes from play to the gone


@dataclass(frozen=True)
class Ink:
    """Cards that go from the hand before a turn's actions. Each is gone, and gives 1 on this and every later turn."""

    by_turn: tuple[int, ...]  # how many, on each turn from 0
    matches: frozenset[int]
    prefers: Preferences
    already: int = 0


@dataclass(frozen=True)
class Play:
    payment: Literal["mana", "influence", "number"] | None
    colours: int  # how many bits the symbols use
    cards: tuple[InPlay, ...]  # by kind
    actions: tuple[Action, ...]
    prefers: Preferences  # among actions: the play rules
    best: bool = False  # no preferences are asked: a solved policy decides
    casts: tuple[Price, ...] = ()  # the costs of can_cast, which the rules read as `cast`
    limits: tuple[tuple[int, ...], ...] = ()  # for each, the plays allowed on each turn from 0
    income: tuple[int, ...] = ()  # the number that the ruleset itself gives on each turn from 0
    most_at_refill: int | None = None  # a cap on the number with which a turn starts
    ink: Ink | None = None
    # Each card as its kind. None of them is among the deck's counts.
    commanders: tuple[int, ...] = ()  # those still set aside
    side: tuple[int, ...] = ()
    coin: tuple[int, ...] = ()  # comes to the hand when the mulligan is over
    letters: str = ""  # of the colours, lowest bit first, for telling of them

    def steps(self) -> Iterator[Step]:
        """Of every action, and of every card's `enters` and `dies`."""
        yield from (step for action in self.actions for step in action.steps)
        yield from (step for card in self.cards for step in card.enters + card.dies)

    def rules(self) -> Iterator[Rule]:
        """Every rule and number that a game may ask, some more than once."""
        yield from (rule for action in self.actions for rule in (action.when, action.cheaper) if rule)
        yield from (card.tapped for card in self.cards)
        yield from (step.n for step in self.steps())
        for preferences in (self.prefers, self.ink.prefers if self.ink else (), *(s.prefers for s in self.steps())):
            yield from (rule for candidates in preferences for _, rule in candidates)
