"""Who makes the choices that no rule does: a solved `best`, or a pilot that has learned them.

The first is the one thing that the simulator may take from the exact engine.
"""

from dataclasses import dataclass
from typing import ClassVar

import numpy as np
from numpy.typing import NDArray

NO_CARD = -1

LANES = 128  # games dealt abreast; changing it changes every random stream
# What the lanes ask a learned pilot: a card to put under, whether to redraw, the cards to replace, or the one to swap.
# They also tell it when the games have ended.
UNDER, REDRAW, REPLACE, SWAP, ENDED = range(5)

DONE = 0  # the node after which no choice matters: stop wherever that is allowed, and otherwise take any candidate
NO_NODE = -1
STOP = -1  # the last column of `after`: end the turn, ink no more, or put no more cards of a scry back


@dataclass(frozen=True, eq=False)
class PlayPolicy:
    """The solved `play: best`, as a state machine that is told each card that the player sees, and no other.

    When the mulligan is over, before the Coin and the prizes, find the game's row of `openings`: redraws taken; the
    hand by kind; the cards under the deck by kind. Its node is that row of `first_nodes`. A game from a `start` has
    one row, which need not be looked for. From then on, until the node is DONE:

    - Tell it each card that is dealt as a prize, that comes off the top (known or not: a draw, a mill, each card of
      a look or a scry), or that a `draw_matching` finds: `node = after[node, kind]`.
    - Ask it wherever `play`, `take` or `discard` rules would be asked of one candidate or more, so once for each
      card that a step moves, even if there is no other. A candidate's column is its kind, or for an action its place
      in `Play.actions`. Take any candidate, or STOP, whose `after[node, column]` is not NO_NODE: that is the next node.

    `decides` is true of the nodes that wait to be asked, and false of those that wait to be told. Meeting the wrong
    one, or finding only NO_NODE, means that the engines disagree about the game.
    """

    openings: NDArray[np.int16]
    first_nodes: NDArray[np.int32]
    after: NDArray[np.int32]
    decides: NDArray[np.bool_]


@dataclass(frozen=True, eq=False)
class Policy:
    """A solved mulligan. Each row has what the player sees, and what to do then. It holds no odds.

    ========  ==========================================================  =========================================
    swap      swaps taken; for each slot its kind, its holder, its spare  the slot to throw back, or NO_CARD
              copies and its first kind; untouched cards by kind
    replace   0; the hand by kind                                         how many of each kind to throw back
    redraw    redraws taken; the hand by kind                             1 to redraw; the kinds to put under
    ========  ==========================================================  =========================================

    It has no rows if only the play is `best`.
    """

    views: NDArray[np.int16]
    actions: NDArray[np.int16]
    play: PlayPolicy | None = None


@dataclass(frozen=True, eq=False)
class Weights:
    """A trained network. Its features go by name, so it also serves a list or a question that differs a little."""

    places: dict[str, tuple[int, int]]  # by each feature's name, its first row of `inputs` and how many it has
    inputs: NDArray[np.float32]
    outputs: NDArray[np.float32]  # by turn, then by what it predicts
    paces: NDArray[np.float32]  # by row of `inputs`: how fast it learns, which is faster the rarer its feature is

    ARRAYS: ClassVar = ("inputs", "outputs", "paces")


@dataclass(frozen=True, eq=False)
class Pilot:
    """What `auto` has learned of one scenario."""

    play: Weights | None = None
    mulligan: Weights | None = None
    redraws: tuple[float, ...] = ()  # what it expects of each redraw, in order
    unit: float = 1.0  # a measure's total is predicted as a multiple of this
    extra_cards: float = 0.0  # the mean number that training deals, to make a rare goal common enough to learn from
    games: int = 0  # the games that trained it
    positions: int = 0  # the positions that it looked at in those games
