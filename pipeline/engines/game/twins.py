"""Tell when two positions, or two copies of a card, are the same to whatever may still happen."""

from ctypes import sizeof

from pipeline.engines.game.dice import mix
from pipeline.engines.game.jit import ALL_BITS, U16, U64, eight_bytes, inlined, jitted, unsigned
from pipeline.engines.game.state import (
    ACTION,
    CELLS,
    DAMAGE,
    DID,
    LIFE,
    MOST_ROWS,
    ORDERED_ZONES,
    PLAY,
    STATUSES,
    TOP,
    UNDER,
    WON,
    ZONES_AT,
    Game,
    Status,
    in_pile,
    next_with_status,
    offset,
)
from pipeline.engines.game.tables import Tables
from pipeline.rules.play import MOST_COUNTER_NAMES

_ODD = 0x9E3779B97F4A7C15
_STATUS, _HASHED = sizeof(Status), int(Status.blow.offset) // 8 * 8  # type: ignore[attr-defined]
_OF_AN_ABILITY, _OF_A_TURN, _END_OF_BODIES = offset("x"), offset("life_gained"), offset("hit")


@inlined
def _with(mark: U64, number: U64) -> U64:
    mark = (mark ^ number) * _ODD & ALL_BITS
    return mark ^ mark >> 29


@inlined
def _pair(low: int, high: int) -> U64:
    return unsigned(low + (high << 32)) & ALL_BITS


@inlined
def row_mark(tables: Tables, game: Game, row: U16) -> U64:
    """Return a hash of all that can tell a card in play from another copy."""
    card, turn = game.rows[row], game.turn
    flags = (card.came == turn) * (tables.old_at + tables.reads_rows > 0) + 2 * (card.used_on == turn)
    flags += 4 * (card.triggered_on == turn) + 8 * card.is_taken + 16 * (card.tapped_until >= turn)
    flags += 32 * (card.gave_on == turn) * tables.faces[game.kinds[row]].may_give_back + 64 * (game.active == row)
    mark = _pair(flags, game.kinds[row])
    for place in range(0, MOST_COUNTER_NAMES, 2):
        mark = _with(mark, _pair(card.counters[place], card.counters[place + 1]))
    return _with_status(tables, game, row, mark) if tables.has_bodies else mark


@jitted
def _with_status(tables: Tables, game: Game, row: U16, mark: U64) -> U64:
    """A card that others are attached to has no twin."""
    for at in range(STATUSES + _STATUS * row, STATUSES + _STATUS * row + _HASHED, 8):
        mark = _with(mark, eight_bytes(game, at))
    is_host = game.zones[row] != PLAY
    for place in range(game.sizes[PLAY] * tables.attaches):
        is_host |= game.statuses[in_pile(game, PLAY, place)].host == row
    is_new = (
        game.zones[row] == PLAY and game.rows[row].came == game.turn and tables.faces[game.kinds[row]].is_creature != 0
    )
    return _with(mark, _pair(row * is_host, is_new))


@jitted
def _with_bodies(tables: Tables, game: Game, mark: U64) -> U64:
    """What an ability points at is left out once it has ended."""
    is_running = game.step < game.end_step
    if game.ruled_out and game.pauses:
        mark = _with(mark, _pair(game.ruled_out, 0))
    for at in range(_OF_AN_ABILITY if is_running else _OF_A_TURN, _END_OF_BODIES, 8):
        mark = _with(mark, eight_bytes(game, at))
    for place in range(game.picked_count * is_running):
        mark = _with(mark, _pair(game.picked[place], game.subject))
    row = next_with_status(game, 0)
    while row:
        mark = mark if game.zones[row] == PLAY else _with_status(tables, game, row, mark)
        row = next_with_status(game, row)
    return mark


@jitted
def game_mark(tables: Tables, game: Game) -> U64:
    """Return a hash of a position. Two orders of the same actions mostly give the same one."""
    mark = _with(_with(game.dice, _pair(game.turn, game.phase + 32 * game.prompt)), _pair(game.income, game.hit))
    mark = _with(_with(mark, _pair(game.cells[LIFE], game.cells[DAMAGE])), _pair(game.cells[WON], game.passed_over))
    for first in range(0, game.row_count, 8):
        mark = _with(mark, eight_bytes(game, ZONES_AT + first) << 8 * max(first + 8 - game.row_count, 0) & ALL_BITS)
    for row in range(game.row_count - game.created, game.row_count):  # every other row is always the same card
        mark = _with(mark, _pair(game.kinds[row], 0))
    for row in range(game.row_count * game.marks_any_row):
        mark = _with(mark, _pair(game.rows[row].triggered_on == game.turn, 0))
    for cell in range(tables.first_tally_cell, game.cell_count, 2):
        mark = _with(mark, eight_bytes(game, CELLS + 4 * cell))
    for each in range(0, tables.set_count, 2):
        mark = _with(mark, _pair(game.unspent[each], game.unspent[each + 1]))
    for limit in range(tables.limit_count):
        mark = _with(mark, _pair(game.plays_left[limit], 0))
    for opponent in range(tables.opponent_count):
        mark = _with(mark, _pair(game.opponents[opponent], 0))
    for zone in range(TOP, ORDERED_ZONES):
        for place in range(game.sizes[zone] * (zone != UNDER)):  # those are shuffled before any is drawn
            mark = _with(mark, _pair(in_pile(game, zone, place), zone))
    if tables.has_bodies:
        mark = _with_bodies(tables, game, mark)
    may_give_back = False
    for place in range(game.sizes[PLAY]):
        row = in_pile(game, PLAY, place)
        mark = mark + mix(row_mark(tables, game, row)) & ALL_BITS
        may_give_back |= tables.faces[game.kinds[row]].may_give_back != 0 and game.rows[row].tapped_until < game.turn
    return mix(_with_pending(game, _with_ledger(game, mark) if may_give_back else mark))


@inlined
def _with_pending(game: Game, mark: U64) -> U64:
    if game.step < game.end_step:
        mark = _with(
            _with(mark, _pair(game.step, game.stage)), _pair(game.owner + MOST_ROWS * game.spell, game.spell_action)
        )
        mark = _with(_with(mark, _pair(game.cells[DID], game.spell_waits)), _pair(game.end_step, game.early_triggers))
    if game.prompt != ACTION:
        mark = _with(mark, _pair(game.left, 0))
    for each in range(game.next_trigger, game.trigger_count):
        mark = _with(mark, _pair(game.triggers[each].listener, game.triggers[each].row))
        mark = _with(mark, _pair(game.triggers[each].subject * game.has_bodies, game.triggers[each].amount))
    return mark


@inlined
def _with_ledger(game: Game, mark: U64) -> U64:
    """Add the turn's gains and payments, which tell what mana can be spared. A run of either has no order."""
    run = 0
    for entry in range(game.entry_count):
        line = game.ledger[entry]
        run += entry > 0 and line.is_payment != game.ledger[entry - 1].is_payment
        mark = mark + mix(_pair(line.which * 2 + line.is_payment, line.amount * 256 + run)) & ALL_BITS
    return mark
