"""Copy the parts of a game that are in use: into another game, or tightly packed into a snapshot.

A pilot copies a game for each option that it judges, so `copy` takes whole blocks and skips what a new game lacks. A
search keeps a snapshot for each choice on its path, so `save` wastes no byte. A new array of the state goes in both.
"""

from ctypes import Structure, sizeof
from typing import Annotated

from pipeline.engines.game.jit import BLOCK, BLOCK_BYTES, U8, array, copy_block, copy_bytes, inlined, jitted, record
from pipeline.engines.game.state import (
    CELLS,
    MOST_ROWS,
    ORDERED_ZONES,
    PLAY,
    STATUSES,
    ZONES_AT,
    CardRow,
    GameState,
    LedgerLine,
    Option,
    QueuedTrigger,
    Status,
    in_pile,
    next_with_status,
    offset,
)

ROOM = 24_000_000  # bytes; no snapshot may begin past this

_KINDS, _ROWS, _PILES, _READY, _UNUSED = map(offset, ("kinds", "rows", "piles", "ready", "unused"))
_UNSPENT, _REFILL, _AT_REFILL, _BY_TURN = map(offset, ("unspent", "refill", "at_refill", "by_turn"))
_TRIGGERS, _OPTIONS, _LEDGER = map(offset, ("triggers", "options", "ledger"))
_HAS_STATUS, _PICKED = map(offset, ("has_status", "picked"))
_ROW, _WAITING, _OPTION, _ENTRY, _STATUS = map(sizeof, (CardRow, QueuedTrigger, Option, LedgerLine, Status))


@inlined
def copy(target: GameState, source: GameState) -> None:
    """Make one game the same as another, its dice too. The copy writes to no log."""
    _copy_part(target, source, 0, CELLS + 4 * source.cell_count)
    _copy_part(target, source, ZONES_AT, source.row_count)
    _copy_part(target, source, _KINDS, 2 * source.row_count)
    for first in range(0, source.set_count, BLOCK):
        copy_block(target.refill, first, source.refill, first)
    for word in range(source.word_count):
        target.ready[word], target.unused[word] = source.ready[word], source.unused[word]
    target.log = 0
    if source.is_under_way:
        _copy_the_rest(target, source)


@jitted
def _copy_the_rest(target: GameState, source: GameState) -> None:
    """Copy the parts that a game does not use until its cards are dealt."""
    if _needs_every_row(source):
        _copy_part(target, source, _ROWS, _ROW * source.row_count)
    else:
        for place in range(source.sizes[PLAY]):
            _copy_part(target, source, _ROWS + _ROW * in_pile(source, PLAY, place), _ROW)
    for zone in range(ORDERED_ZONES):
        _copy_blocks(target, source, _PILES + 2 * zone * MOST_ROWS, 2 * source.sizes[zone])
    _copy_blocks(target, source, _UNSPENT, 4 * source.set_count)
    _copy_blocks(target, source, _AT_REFILL, 4 * source.set_count)
    _copy_blocks(target, source, _BY_TURN, 4 * source.turn_count)
    _copy_blocks(target, source, _TRIGGERS, _WAITING * source.trigger_count)
    _copy_blocks(target, source, _OPTIONS, _OPTION * source.option_count)
    _copy_blocks(target, source, _LEDGER, _ENTRY * source.entry_count)
    if source.has_bodies:
        _copy_blocks(target, source, _HAS_STATUS, source.row_count)
        _copy_blocks(target, source, _PICKED, 2 * source.picked_count)
        row = next_with_status(source, 0)
        while row:
            _copy_part(target, source, STATUSES + _STATUS * row, _STATUS)
            row = next_with_status(source, row)


@inlined
def _needs_every_row(game: GameState) -> bool:
    """Say whether the row of a card outside play can still be read, as by the trigger of one that has just left."""
    return game.marks_any_row != 0 or game.trigger_count > 0 or game.step < game.end_step


@inlined
def _copy_blocks(target: GameState, source: GameState, first: int, length: int) -> None:
    """Copy a short part with no call. What follows it, up to a whole block, is copied too."""
    for at in range(first, first + length, 2 * BLOCK_BYTES):
        _copy_part(target, source, at, 2 * BLOCK_BYTES)


@inlined
def _copy_part(target: GameState, source: GameState, first: int, length: int) -> None:
    copy_bytes(target, first, source, first, length)


@record
class Snapshots(Structure):
    content: Annotated[list[int], array(U8, ROOM + sizeof(GameState))]


@jitted
def save(game: GameState, snapshots: Snapshots, at: int) -> int:
    """Write a game from this byte on, and return the end of it."""
    return _transfer(game, snapshots, at, True)


@jitted
def restore(game: GameState, snapshots: Snapshots, at: int) -> None:
    _transfer(game, snapshots, at, False)


@inlined
def _transfer(game: GameState, snapshots: Snapshots, at: int, saves: bool) -> int:
    """Copy each part in use into the snapshot if `saves`, and else back out of it. Return the snapshot's end."""
    at = _transfer_part(game, snapshots, at, saves, 0, CELLS)  # first, as it tells how long the others are
    at = _transfer_part(game, snapshots, at, saves, CELLS, 4 * game.cell_count)
    at = _transfer_part(game, snapshots, at, saves, ZONES_AT, game.row_count)
    at = _transfer_part(game, snapshots, at, saves, _KINDS, 2 * game.row_count)
    for zone in range(ORDERED_ZONES):
        at = _transfer_part(game, snapshots, at, saves, _PILES + 2 * zone * MOST_ROWS, 2 * game.sizes[zone])
    if _needs_every_row(game):
        at = _transfer_part(game, snapshots, at, saves, _ROWS, _ROW * game.row_count)
    else:
        for place in range(game.sizes[PLAY]):
            at = _transfer_part(game, snapshots, at, saves, _ROWS + _ROW * in_pile(game, PLAY, place), _ROW)
    at = _transfer_part(game, snapshots, at, saves, _READY, 8 * game.word_count)
    at = _transfer_part(game, snapshots, at, saves, _UNUSED, 8 * game.word_count)
    at = _transfer_part(game, snapshots, at, saves, _UNSPENT, 4 * game.set_count)
    at = _transfer_part(game, snapshots, at, saves, _REFILL, 4 * game.set_count)
    at = _transfer_part(game, snapshots, at, saves, _AT_REFILL, 4 * game.set_count)
    at = _transfer_part(game, snapshots, at, saves, _BY_TURN, 4 * game.turn_count)
    at = _transfer_part(game, snapshots, at, saves, _TRIGGERS, _WAITING * game.trigger_count)
    at = _transfer_part(game, snapshots, at, saves, _OPTIONS, _OPTION * game.option_count)
    if game.has_bodies:
        at = _transfer_part(game, snapshots, at, saves, _HAS_STATUS, game.row_count)
        at = _transfer_part(game, snapshots, at, saves, _PICKED, 2 * game.picked_count)
        row = next_with_status(game, 0)
        while row:
            at = _transfer_part(game, snapshots, at, saves, STATUSES + _STATUS * row, _STATUS)
            row = next_with_status(game, row)
    return _transfer_part(game, snapshots, at, saves, _LEDGER, _ENTRY * game.entry_count)


@inlined
def _transfer_part(game: GameState, snapshots: Snapshots, at: int, saves: bool, first: int, length: int) -> int:
    if length and saves:
        copy_bytes(snapshots, at, game, first, length)
    elif length:
        copy_bytes(game, first, snapshots, at, length)
    return at + length
