"""What can happen in a sample game."""

from enum import IntEnum, auto
from typing import Literal, NamedTuple, get_args

from pipeline.engines.policy import NO_CARD

# "deck" is its shuffled middle, "seen" the cards that a look or scry is choosing from, and "new" where a created card
# or the Coin comes from.
Place = Literal[
    "hand", "play", "play tapped", "top", "deck", "under", "gone", "prizes", "side", "commanders", "seen", "new",
]  # fmt: skip
PLACES: tuple[Place, ...] = get_args(Place)


class What(IntEnum):
    """Beside each is its event's detail. Those marked "card" also have a kind."""

    REDEALT = auto()  # how often
    DEALT = auto()  # card; under swap, the slot at which its name was seen before, or -1
    THROWN = auto()  # card; its slot
    OFFERED = auto()  # card; as for DEALT
    REDRAWN = auto()
    UNDER = auto()  # card; put there by a mulligan. Under replace, it is one that was thrown
    SETTLED = auto()  # the mulligan is over
    PRIZED = auto()  # card
    DRAWN = auto()  # card; the turn
    MET = auto()  # the turn
    MEASURED = auto()  # the value; there is one for each of the scenario's turns
    NOT_GIVEN = auto()

    # Only under play. From the first TURN on, each card that changes place has an event with `source` and `to`.
    TURN = auto()  # its number
    INKED = auto()  # card
    PLAYED = auto()  # card; the action's index in Play.actions. It pays, and then the card is MOVED
    USED = auto()  # card; as for PLAYED
    PAID = auto()  # the card that gave the mana, or NO_CARD for the ruleset's and ink; how much
    ENTERS = auto()  # card, whose `enters` steps now run; 1 if they are those of `dies`
    MOVED = auto()  # card; for one that goes to the top, how many cards will lie above it
    ADDED = auto()  # the card whose step adds mana; how much
    SHUFFLED = auto()  # the top and the cards under are in the middle again
    CUT_SHORT = auto()  # the turn reached its limit of actions

    TOO_LONG = auto()  # the game went on, but its events are past their limit


class Event(NamedTuple):
    what: What
    kind: int = NO_CARD  # a card that is played by a mode has its ordinary kind
    detail: int = 0
    source: Place | None = None
    to: Place | None = None
