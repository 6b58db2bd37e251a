"""Hash positions and copies of a card, so that those which nothing can tell apart any more get the same hash."""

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
    GameState,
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
def _with(hashed: U64, number: U64) -> U64:
    hashed = (hashed ^ number) * _ODD & ALL_BITS
    return hashed ^ hashed >> 29


@inlined
def _pair(low: int, high: int) -> U64:
    return unsigned(low + (high << 32)) & ALL_BITS


@inlined
def row_hash(tables: Tables, game: GameState, row: U16) -> U64:
    """Return a hash of all that can tell a card in play from another copy."""
    card, turn = game.rows[row], game.turn
    flags = (card.came == turn) * (tables.old_at + tables.reads_rows > 0) + 2 * (card.used_on == turn)
    flags += 4 * (card.triggered_on == turn) + 8 * card.is_taken + 16 * (card.tapped_until >= turn)
    flags += 32 * (card.gave_on == turn) * tables.faces[game.kinds[row]].may_give_back + 64 * (game.active == row)
    hashed = _pair(flags, game.kinds[row])
    for place in range(0, MOST_COUNTER_NAMES, 2):
        hashed = _with(hashed, _pair(card.counters[place], card.counters[place + 1]))
    return _with_status(tables, game, row, hashed) if tables.has_bodies else hashed


@jitted
def _with_status(tables: Tables, game: GameState, row: U16, hashed: U64) -> U64:
    """Add a card's status to a hash. A host, or a card outside play, also adds its row, so it equals no other."""
    for at in range(STATUSES + _STATUS * row, STATUSES + _STATUS * row + _HASHED, 8):
        hashed = _with(hashed, eight_bytes(game, at))
    is_host = game.zones[row] != PLAY
    for place in range(game.sizes[PLAY] * tables.attaches):
        is_host |= game.statuses[in_pile(game, PLAY, place)].host == row
    is_new = (
        game.zones[row] == PLAY and game.rows[row].came == game.turn and tables.faces[game.kinds[row]].is_creature != 0
    )
    return _with(hashed, _pair(row * is_host, is_new))


@jitted
def _with_bodies(tables: Tables, game: GameState, hashed: U64) -> U64:
    """Add the parts that only a game with bodies has. What an ability points at is left out once it has ended."""
    is_running = game.step < game.end_step
    if game.ruled_out and game.pauses:
        hashed = _with(hashed, _pair(game.ruled_out, 0))
    for at in range(_OF_AN_ABILITY if is_running else _OF_A_TURN, _END_OF_BODIES, 8):
        hashed = _with(hashed, eight_bytes(game, at))
    for place in range(game.picked_count * is_running):
        hashed = _with(hashed, _pair(game.picked[place], game.subject))
    row = next_with_status(game, 0)
    while row:
        hashed = hashed if game.zones[row] == PLAY else _with_status(tables, game, row, hashed)
        row = next_with_status(game, row)
    return hashed


@jitted
def game_hash(tables: Tables, game: GameState) -> U64:
    """Return a hash of a position. Two orders of the same actions mostly give the same one."""
    hashed = _with(_with(game.dice, _pair(game.turn, game.phase + 32 * game.prompt)), _pair(game.income, game.hit))
    hashed = _with(_with(hashed, _pair(game.cells[LIFE], game.cells[DAMAGE])), _pair(game.cells[WON], game.passed_over))
    for first in range(0, game.row_count, 8):
        hashed = _with(hashed, eight_bytes(game, ZONES_AT + first) << 8 * max(first + 8 - game.row_count, 0) & ALL_BITS)
    for row in range(game.row_count - game.created, game.row_count):  # every other row is always the same card
        hashed = _with(hashed, _pair(game.kinds[row], 0))
    for row in range(game.row_count * game.marks_any_row):
        hashed = _with(hashed, _pair(game.rows[row].triggered_on == game.turn, 0))
    for cell in range(tables.first_tally_cell, game.cell_count, 2):
        hashed = _with(hashed, eight_bytes(game, CELLS + 4 * cell))
    for each in range(0, tables.set_count, 2):
        hashed = _with(hashed, _pair(game.unspent[each], game.unspent[each + 1]))
    for limit in range(tables.limit_count):
        hashed = _with(hashed, _pair(game.plays_left[limit], 0))
    for opponent in range(tables.opponent_count):
        hashed = _with(hashed, _pair(game.opponents[opponent], 0))
    for zone in range(TOP, ORDERED_ZONES):
        for place in range(game.sizes[zone] * (zone != UNDER)):  # those are shuffled before any is drawn
            hashed = _with(hashed, _pair(in_pile(game, zone, place), zone))
    if tables.has_bodies:
        hashed = _with_bodies(tables, game, hashed)
    may_give_back = False
    for place in range(game.sizes[PLAY]):
        row = in_pile(game, PLAY, place)
        hashed = hashed + mix(row_hash(tables, game, row)) & ALL_BITS
        may_give_back |= tables.faces[game.kinds[row]].may_give_back != 0 and game.rows[row].tapped_until < game.turn
    return mix(_with_pending(game, _with_ledger(game, hashed) if may_give_back else hashed))


@inlined
def _with_pending(game: GameState, hashed: U64) -> U64:
    if game.step < game.end_step:
        hashed = _with(
            _with(hashed, _pair(game.step, game.stage)), _pair(game.owner + MOST_ROWS * game.spell, game.spell_action)
        )
        hashed = _with(
            _with(hashed, _pair(game.cells[DID], game.spell_waits)), _pair(game.end_step, game.early_triggers)
        )
    if game.prompt != ACTION:
        hashed = _with(hashed, _pair(game.left, 0))
    for each in range(game.next_trigger, game.trigger_count):
        hashed = _with(hashed, _pair(game.triggers[each].listener, game.triggers[each].row))
        hashed = _with(hashed, _pair(game.triggers[each].subject * game.has_bodies, game.triggers[each].amount))
    return hashed


@inlined
def _with_ledger(game: GameState, hashed: U64) -> U64:
    """Add the turn's gains and payments, which tell what mana can be spared. A run of either has no order."""
    run = 0
    for entry in range(game.entry_count):
        line = game.ledger[entry]
        run += entry > 0 and line.is_payment != game.ledger[entry - 1].is_payment
        hashed = hashed + mix(_pair(line.which * 2 + line.is_payment, line.amount * 256 + run)) & ALL_BITS
    return hashed
