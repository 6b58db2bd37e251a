"""The events that the log of a sample game can hold."""

from enum import IntEnum, auto
from typing import Literal, NamedTuple, get_args

from pipeline.engines.policy import NO_CARD

MOST_EVENTS = 10_000  # of one sample game
ROW_FACTOR = 2**16  # one number for a card of a played game is its kind, plus its row times this

# "deck" is its shuffled middle, "seen" the cards that a look or scry is choosing from, "chosen" those that wait to go
# on top, and "stack" a spell whose steps are running. A created card comes from "nowhere", and a token goes there.
# "beneath" holds the cards under evolved Pokemon.
Zone = Literal[
    "play", "top", "under", "seen", "chosen", "deck", "hand", "graveyard", "exile", "prizes", "side", "command",
    "stack", "nowhere", "beneath",
]  # fmt: skip
ZONES: tuple[Zone, ...] = get_args(Zone)


class What(IntEnum):
    """The sorts of event. The comment beside each gives its `detail`, and those marked "card" also have a `kind`."""

    REDEALT = auto()  # how often
    DEALT = auto()  # card; under swap, the slot at which its name was seen before, or -1
    THROWN = auto()  # card; its slot
    OFFERED = auto()  # card; as for DEALT
    REDRAWN = auto()
    UNDER = auto()  # card; put there by a mulligan. Under replace, it is one that was thrown
    SETTLED = auto()  # the mulligan is over
    PRIZED = auto()  # card
    DRAWN = auto()  # card, in a game without play; the turn
    MET = auto()  # the turn
    MEASURED = auto()  # the value; there is one for each of the scenario's turns
    NOT_GIVEN = auto()

    # Only under play. From the first TURN on, each card that changes zone is MOVED.
    TURN = auto()  # its number
    DRAW_STEP = auto()  # the turn's own draws follow
    ACTIVE = auto()  # card, which is now MOVED into play
    INKED = auto()  # card, which is now MOVED
    PLAYED = auto()  # card; the action's index in Play.actions. It pays, and then the card is MOVED
    USED = auto()  # card; as for PLAYED
    TRIGGERED = auto()  # card; the index in Play.listeners of the trigger whose steps now run
    RESUMED = auto()  # card, whose steps go on after the triggers that playing it set off
    PAID = auto()  # the card that gave the mana, or NO_CARD for the ruleset's and ink; how much
    MOVED = auto()  # card, with `source` and `to`; 1 if it enters play tapped
    ADDED = auto()  # the card whose step adds mana; how much
    UNTAPPED = auto()  # card
    COUNTERS = auto()  # card; how many it now has of the kind that changed
    TRANSFORMED = auto()  # card
    INCOME = auto()  # how much more each later turn gives
    DAMAGE = auto()  # card, the source; how much life the opponents lost, out of combat
    HIT = auto()  # card; as for DAMAGE, in combat
    POISON = auto()  # card; how much poison the opponents got
    OPPONENT_LIFE = auto()  # the life of one who has just lost or gained some; `row` is that opponent's number, from 0
    OUT = auto()  # an opponent has lost: how many have now
    WON = auto()  # card, which says that the player wins
    COMBAT = auto()  # the attackers follow
    ATTACKED = auto()  # card
    COMBAT_DAMAGE = auto()  # the attackers' hits follow
    CHOSE = auto()  # card, which a step points at
    TAPPED = auto()  # card
    PUMPED = auto()  # card, whose power, toughness or keywords a step changed; its power now
    ATTACHED = auto()  # card, which is attached to that of the ONTO that follows
    ONTO = auto()  # card
    NUMBER = auto()  # the X that was paid, or the number that was decided or rolled
    COPIED = auto()  # card, a spell whose steps now run once more
    DREDGED = auto()  # card, which is now MOVED
    SETTLING = auto()  # no ability makes the moves that follow: deaths, and what was put off until the end step
    EXTRA_TURN = auto()  # another turn of the same number begins
    THEIR_TURN = auto()  # an opponent's turn sets off triggers
    BODY = auto()  # card; as a turn ends, one for each creature in play: its power
    LIFE = auto()  # the player's new total
    SHUFFLED = auto()  # the top and the cards under are in the middle again
    CUT_SHORT = auto()  # the turn reached its limit of actions
    LOST = auto()
    # A choice of the learned pilot that matters has a WEIGHED for it and for the next best. A sure line has a SURE.
    WEIGHED = auto()  # the option's worth in thousandths; `kind` is its label or STOP, `row` its verb and prompt
    SURE = auto()

    # The kernel writes these two, and `sampling` turns them into PAID. `source` and `to` hold numbers.
    GAINED = auto()  # card; its mana's number, how many times, and its place in the turn's ledger
    SPENT = auto()  # the cost's number, its generic part after any discount, and its place in the turn's ledger

    EVOLVED = auto()  # card, which evolves from that of the ONTO that follows
    PROMOTED = auto()  # card, which is now the Active Pokemon
    HURT = auto()  # card; how many damage counters were put on it

    TOO_LONG = auto()  # the game went on, but its events are past their limit


class LogEvent(NamedTuple):
    what: What
    kind: int = NO_CARD  # a card that is played by a mode has its ordinary kind
    detail: int = 0
    source: Zone | None = None
    to: Zone | None = None
    row: int = 0  # in a played game, which copy it is
