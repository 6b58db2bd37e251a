"""The pilot that follows `play: best`: a machine that is told each card that the player sees, and no other."""

from ctypes import Structure

import numpy as np
from numpy.typing import NDArray

from pipeline.engines.game import GameState, Tables, options
from pipeline.engines.game.jit import I64, U8, U32, U64, inlined, int32s, jitted, rare, record
from pipeline.engines.game.state import CHANCE, NOT_BEGUN, STOP
from pipeline.engines.pilot.copies import usual_copy
from pipeline.engines.policy import DONE, NO_NODE, PlayPolicy


@record
class SolvedPlay(Structure):
    after: U64  # the addresses of a PlayPolicy's arrays
    decides: U64
    nodes: I64
    columns: I64
    node: I64
    cards_told: U32
    is_lost: U8  # it met a state that the policy does not know


def pack_policy(pilot: SolvedPlay, policy: PlayPolicy) -> list[NDArray[np.int32]]:
    """Return the arrays that the pilot points to, which must be kept for as long as it is."""
    after, decides = (np.ascontiguousarray(each, np.int32) for each in (policy.after, policy.decides))
    pilot.after, pilot.decides, (pilot.nodes, pilot.columns) = after.ctypes.data, decides.ctypes.data, after.shape
    return [after, decides]


@rare
def choose_by_policy(tables: Tables, game: GameState, pilot: SolvedPlay) -> int:
    """Return the policy's option. The game must pause for chance, so that at most one card is seen between calls."""
    if pilot.cards_told != game.cards_shown:
        pilot.cards_told = game.cards_shown
        tell_card(pilot, game.last_shown)
    if game.prompt in (CHANCE, NOT_BEGUN):
        return 0
    if pilot.node != DONE:
        for each in range(options(tables, game) + game.may_stop):
            is_stop = each == game.option_count
            following = _after(pilot, pilot.columns - 1 if is_stop else game.options[each].label)
            if following != NO_NODE and _decides(pilot):
                pilot.node = following
                return STOP if is_stop else usual_copy(tables, game, each)
        go_to(pilot, NO_NODE)
    return STOP if game.may_stop else 0


@jitted
def tell_card(pilot: SolvedPlay, kind: int) -> None:
    """Tell the policy of a card that the player has seen."""
    if pilot.node != DONE:
        go_to(pilot, NO_NODE if _decides(pilot) else _after(pilot, kind))


@inlined
def go_to(pilot: SolvedPlay, node: int) -> None:
    """Move to a node. NO_NODE means that the policy does not know this state, which is a fault."""
    pilot.node = node
    if node == NO_NODE:
        pilot.node, pilot.is_lost = DONE, True


@inlined
def _after(pilot: SolvedPlay, column: int) -> int:
    following: int = int32s(pilot.after, pilot.nodes * pilot.columns)[pilot.node * pilot.columns + column]
    return following


@inlined
def _decides(pilot: SolvedPlay) -> bool:
    return bool(int32s(pilot.decides, pilot.nodes)[pilot.node])
