"""What a card's text says, before the deck that holds the card is known."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Literal, NamedTuple

from pipeline.cards.text.clauses import ANY_CARD
from pipeline.cards.text.yugioh.traits import Profile
from pipeline.language.abilities import Mode
from pipeline.language.nodes import Node
from pipeline.language.steps import Place, Step

Way = Literal[
    "add", "send", "discard", "banish", "banish face-down", "destroy", "tribute", "shuffle", "top", "under", "choose",
    "summon", "normal summon", "ritual summon", "set", "place", "place as a spell", "place as a trap", "equip to",
]  # fmt: skip
DESTINATIONS: dict[Way, Place | None] = {
    "add": "hand", "send": "graveyard", "discard": "graveyard", "banish": "exile", "banish face-down": "exile",
    "destroy": "graveyard", "tribute": "graveyard", "shuffle": "deck", "top": "top", "under": "under", "choose": None,
    "summon": "play", "normal summon": "play", "ritual summon": "play", "set": "play tapped", "place": "play",
    "place as a spell": "play", "place as a trap": "play", "equip to": None,
}  # fmt: skip
SUMMONS: tuple[Way, ...] = ("summon", "ritual summon")
PLACED: dict[Way, str] = {"place as a spell": "spell", "place as a trap": "trap"}
# These counters tell how a card came to where it is.
NORMAL_SUMMONED, RITUAL_SUMMONED, FROM_ELSEWHERE = "normal summoned", "ritual summoned", "not from the field"
IN_THE_EXTRA_DECK, PROPERLY_SUMMONED, STILL_SET = "in the extra deck", "properly summoned", "set"
JUST_SENT = "sent with others"  # the engine clears it once the triggers that wait have run
JUST_SUMMONED = "summoned with others"  # a trigger of the card clears it once the effect is over
ON_THE_FIELD = " on the field"  # it ends the name of an event that does not count in the hand or Deck

# A rider is what an effect says of the cards that it moves. These riders are counters that mark the card.
NEGATED, NEGATED_NOW, SILENCED, MUTED = "negated", "negated this turn", "no effects this turn", "cannot activate"
READY, RETURNING, CENTER, BINDING = "usable this turn", "turns until it returns", "in the center", "its lock holds"
# These riders are not.
BANISHED_LATER, IGNORING, NAME_BARRED = "banished when it leaves", "ignoring", "name barred"
EXTRA_NORMAL_SUMMON = "extra Normal Summon"  # the key of the limit that all cards which give one share

Locked = Literal[
    "special summons",
    "normal summons",
    "summons",
    "draws",
    "monster effects",
    "effects unless special summoned",
    "effects if special summoned",
]
Relation = Callable[[Profile, Profile], bool]  # of the card that was spoken of before, and of a candidate


class UnreadError(Exception):
    """The words are not understood."""


class UnsureError(UnreadError):
    """The words move no card, and it is not known when they may be activated."""


class ImpossibleError(Exception):
    """The words need an opponent's card or action, or a monster from the Extra Deck."""


@dataclass(frozen=True)
class Cards:
    selector: Node = ANY_CARD
    zones: tuple[Place, ...] = ()
    n: int | None = 1  # None is all of them
    up_to: bool = False
    other: bool = False  # the ability's own card is not meant
    differ: bool = False  # no two have one name
    unlike: tuple[Place, ...] = ()  # no card in these places has the same name
    relation: Relation | None = None
    most: Node | None = None  # with `up_to`, a count that takes the place of n
    is_random: bool = False
    in_the_extra_deck: Node | None = None  # those that the words allow beside `zones`, which are never taken
    pointer: Literal["this", "that"] | None = None


@dataclass
class Move:
    cards: Cards
    way: Way
    riders: set[str] = field(default_factory=set)
    fate: Place | None = None  # where the End Phase takes the cards
    is_kept: bool = False  # a later clause speaks of this card
    is_joint: bool = False  # one verb takes it and other cards, all of them or none
    after: "Move | None" = None  # the move whose card `cards.relation` speaks of
    chosen_for: Way | None = None  # what a later clause does to this target
    is_cost: bool = False
    is_optional: bool = False
    must_arrive: bool = False  # the next clause is done only if the card reaches the place that is named
    room_for: int = 0  # the monsters that must be Summoned next, for which it may have to free a zone
    must_leave: "Move | None" = None  # the next move, which needs a card of the zone that this one takes from
    only_in: dict[Place, Node] = field(default_factory=dict)  # a further selector for the cards of a zone

    @property
    def is_written(self) -> bool:
        """Return whether it needs a step. Revealing, targeting and taking from the Extra Deck need none."""
        is_idle = self.way == "choose" and (not self.is_kept or self.cards.pointer is not None)
        return self.cards.zones != ("side",) and not is_idle


@dataclass
class OffTheTop:
    """A draw, a mill or an excavation."""

    step: Step
    is_hidden: bool = False  # the cards are banished face-down
    as_many_as: Move | None = None  # the move just before, whose number of cards it takes


@dataclass
class MakeTokens:
    token: Mode
    n: int


@dataclass(frozen=True)
class Lock:
    what: Locked
    spared: Node | None = None
    zones: tuple[Place, ...] = ()  # none stands for all
    whole_turn: bool = False  # it also cannot follow what it bars


@dataclass
class Ritual:
    summon: Move
    tributes: Cards
    levels: int | None = None  # None is the Level of the Ritual Monster
    is_exact: bool = False  # the Levels may not exceed it


@dataclass
class SmallWorld:
    """A search from a monster in the hand to one in the Deck, over a third that shares one thing with each."""


@dataclass
class Either:
    branches: list[list["Clause"]]


@dataclass
class Later:
    """Clauses that are done later in this turn, wherever their card is by then."""

    clauses: list["Clause"]


class InTheEndPhase(Later):
    """Clauses that wait for the End Phase."""


class OneMoreSummon(Later):
    """A Normal Summon that the player may make at any time, beside the usual one."""


@dataclass
class Noting:
    """The making of a note that a limited choice has been taken."""

    note: str


# None is an action that moves no card, such as paying LP.
Action = Move | OffTheTop | MakeTokens | Lock | Ritual | SmallWorld | Either | Later | Noting | None


@dataclass
class Clause:
    action: Action
    when: Node | None = None
    is_optional: bool = False
    follows: bool = True  # it is done only if the clause before was
    is_cost: bool = False
    is_needed: bool = False  # it has a target, without which the ability cannot be activated


class Tracked(NamedTuple):
    """Something that other cards do, and that the engine has no event for."""

    what: Literal["card activated", "card or effect activated", "monster removed by a trap", "spell or trap paid"]
    by: Node
    note: str  # the name of the emblem that is made each time


class Cause(NamedTuple):
    """The moves of its own card that a trigger waits for."""

    ways: tuple[Way, ...]
    zones: tuple[Place, ...]  # none stands for all
    is_cost: bool | None  # None if it may be a cost or not
    by: Node = ANY_CARD  # the card whose effect it is
    is_own: bool = False  # this very copy must have moved itself


class TriggerEvent(NamedTuple):
    name: str  # the engine's, or a narrower one that `triggers` says in the engine's terms
    of: Node | None = None
    cause: Cause | None = None
    is_face_up: bool = False  # its own Spell or Trap must have been face-up as it left the field
    reaches_the_gy: bool = False  # it does not count for a card that vanishes or goes elsewhere


class UseLimit(NamedTuple):
    key: str  # abilities of one card that have the same key share the limit
    per: Literal["turn", "duel"] = "turn"
    times: int = 1


@dataclass
class ParsedAbility:
    number: int  # the alternatives of one effect share it
    zone: Place = "play"
    event: TriggerEvent | None = None
    when: Node | None = None
    clauses: list[Clause] = field(default_factory=list)
    sort: Literal["effect", "activation", "procedure"] = "effect"
    is_optional: bool = True
    can_miss_timing: bool = False  # it says "when ... you can", so its event must be the last thing that happened
    targets_its_subject: bool = False  # it targets "1 of those" cards that set it off
    once_a_copy: bool = False
    limits: list[UseLimit] = field(default_factory=list)
    treated_as: str = ""  # "spell" or "trap", if it works only while its monster is in the Spell & Trap Zone
    branch: int = 0  # which of the effects that the player chooses among, from 1

    def __post_init__(self) -> None:
        """Let each move know what its clause says of it."""
        choices = (each for each in self.actions() if isinstance(each, Either))
        for clause in [*self.clauses, *(clause for each in choices for branch in each.branches for clause in branch)]:
            for move in moves_in([clause]):
                move.is_cost |= clause.is_cost or self.sort == "procedure"
                move.is_optional |= clause.is_optional
        for clause, following in pairwise(self.clauses):
            if isinstance(clause.action, Move) and following.follows and following.action and clause.action.cards.n:
                clause.action.must_arrive = True
        first = next((each for each in self.clauses if not each.is_cost and acts([each])), None)
        for clause, following in pairwise(each for each in self.clauses if not _is_passed_over(each)):
            is_chosen = clause.is_cost or (following.follows and (self.is_optional or self.sort == "activation"))
            if isinstance(clause.action, Move) and is_chosen and not (following.is_optional or following.when):
                _look_ahead(clause.action, following.action, is_cost=clause.is_cost, is_first=clause is first)

    def actions(self) -> Iterator[Action]:
        return actions_in(self.clauses)

    def moves(self) -> Iterator[Move]:
        return moves_in(self.clauses)


@dataclass
class ParsedCard:
    """All that was read of one card."""

    profile: Profile
    abilities: list[ParsedAbility] = field(default_factory=list)
    tags: set[str] = field(default_factory=set)
    locks: list[Lock] = field(default_factory=list)  # those that hold while it is face-up on the field
    marked_locks: list[Lock] = field(default_factory=list)  # those that hold only for a copy that its own effect marked
    watches: list[Tracked] = field(default_factory=list)
    activation_limits: list[UseLimit] = field(default_factory=list)
    play_when: Node | None = None
    is_unique: bool = False  # only one copy may be face-up on the field
    special_when: Node | None = None
    without_tributes: Node | None = None  # when it can be Normal Summoned so
    waives_tributes: Node | None = None  # the monsters that need none while it is face-up on the field
    summoned_by: Node | None = None  # the cards whose effect may Special Summon it, though others may not
    quick_cost: list[Clause] | None = None  # for which a Trap can be activated on the turn that it is Set
    from_hand_when: Node | None = None  # when a Trap can be activated from the hand
    whole_tribute: Node | None = None  # the Ritual Monsters for which it is Tribute enough
    skipped_activation: str = ""  # the text of an activation that moves no card and is not understood
    unread: list[str] = field(default_factory=list)
    in_battle: list[str] = field(default_factory=list)  # the optional effects that only an attack can set off
    may_harm: bool = False  # unread text could bind its player, so it has no abilities and never enters the field
    only_hinders: bool = False  # all that its unread text does is to forbid something
    assumes: list[str] = field(default_factory=list)

    @property
    def is_read(self) -> bool:
        """Return whether any of its text is played."""
        rules = (self.whole_tribute, self.without_tributes, self.waives_tributes)
        has_rule = bool(self.locks) or any(rule is not None for rule in rules)
        return has_rule or any(acts(each.clauses) for each in self.abilities)


def _is_passed_over(clause: Clause) -> bool:
    """Return whether the clause is sure to be done, and takes no card and no zone."""
    is_idle = clause.action is None or isinstance(clause.action, Lock)
    is_idle |= (
        isinstance(clause.action, Move) and not clause.action.is_written and clause.action.cards.zones == ("side",)
    )
    return is_idle and (clause.follows or clause.is_cost) and not (clause.when or clause.is_optional)


def _look_ahead(move: Move, following: Action, *, is_cost: bool, is_first: bool) -> None:
    """Tell the move what the next clause needs, so that its cards are not chosen to make that impossible."""
    if not move.cards.n or move.cards.pointer or move.cards.is_random or DESTINATIONS[move.way] is None:
        return
    if isinstance(following, MakeTokens):
        move.room_for = following.n
    elif isinstance(following, Move):
        cards = following.cards
        move.room_for = (1 if cards.up_to else cards.n or 1) if following.way in SUMMONS else 0
        is_spent = is_cost or (is_first and DESTINATIONS[move.way] not in cards.zones and not move.is_kept)
        is_shared = is_spent and {*cards.zones} & {*move.cards.zones} - {"side"} and not cards.relation
        move.must_leave = following if is_shared and not cards.pointer and cards.n and move.cards.n == 1 else None


def listens_from_the_gy(ability: ParsedAbility) -> bool:
    """Return whether it is a trigger in the GY that waits for anything of another card but its Summon."""
    event = ability.event
    if not (event and event.of and ability.zone == "graveyard"):
        return False
    return "summoned" not in event.name


def actions_in(clauses: list[Clause]) -> Iterator[Action]:
    for clause in clauses:
        yield clause.action
        if isinstance(clause.action, Either):
            yield from (action for branch in clause.action.branches for action in actions_in(branch))
        elif isinstance(clause.action, Later):
            yield from actions_in(clause.action.clauses)
        elif isinstance(clause.action, Ritual):
            yield from (Move(clause.action.tributes, "tribute"), clause.action.summon)


def moves_in(clauses: list[Clause]) -> Iterator[Move]:
    return (action for action in actions_in(clauses) if isinstance(action, Move))


def acts(clauses: list[Clause]) -> bool:
    """Return whether any of these clauses moves a card."""
    moving = (OffTheTop, MakeTokens, SmallWorld)
    return any(isinstance(each, moving) for each in actions_in(clauses)) or any(
        DESTINATIONS[move.way] and move.cards.zones != ("side",) for move in moves_in(clauses)
    )
