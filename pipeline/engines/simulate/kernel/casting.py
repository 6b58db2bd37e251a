"""can_cast: a depth-first search for a line of play, one game at a time.

A position is a list of numbers: unspent power, power, whether a power card may still be played, influence, and
the cards in hand. A play needs some sums of them to be large enough, and changes some of them. Playing early never
hurts someone who knows the draws, so a turn ends only when no play is left.
"""

from numba import int64, uint64

from pipeline.engines.simulate.kernel.asking import holds, list_lanes
from pipeline.engines.simulate.kernel.lanes import Lanes, compiled, inlined
from pipeline.engines.simulate.layout import (
    MAY_PLAY,
    MEMORY_BITS,
    MOST_POSITIONS,
    POWER,
    SEARCH_TOO_LONG,
    UNSPENT,
)
from pipeline.engines.simulate.table import Table


@compiled
def find_casts(table: Table, turn: int, who: Lanes) -> None:
    """Bring up to date each `cast` that this turn's goal reads. What could be cast once can be cast ever after."""
    for cast in range(table.casts):
        if table.cast_asked[turn * table.casts + cast] and table.cast_power[cast] <= turn * table.most_power:
            open_games = who & (table.cast[cast] == 0) & holds(table, table.cast_payable[cast])
            for each in range(list_lanes(table, open_games)):
                if not table.fault[0]:
                    table.cast[cast, table.listed[each]] = _search(table, cast, table.listed[each], turn)


@compiled
def _search(table: Table, cast: int, lane: int, last_turn: int) -> int:
    position, path = table.position, table.path
    end_of_turn, most_at_once = _set_up(table, lane, last_turn)
    # Each search starts from its own key, so what earlier ones left in `visited` never matches.
    table.searches[0] += table.place_salts[table.places + 1]
    key, turn, depth, play = table.searches[0], 1, 0, 0

    for _ in range(MOST_POSITIONS):
        fresh = play == 0
        if fresh and _affords(table, table.cast_price[cast]):
            return 1
        # The most unspent power that the last turn could still have.
        reach = position[UNSPENT] + position[MAY_PLAY] * most_at_once
        if turn < last_turn:
            reach = position[POWER] + (last_turn - turn - 1 + position[MAY_PLAY]) * table.most_power + most_at_once
        if fresh and (reach < table.cast_power[cast] or _visited(table, key)):
            play = end_of_turn + 1
        while play < end_of_turn and not _affords(table, table.play_needs[table.in_reach[play]]):
            play += 1

        if play < end_of_turn or (play == end_of_turn and fresh and turn < last_turn):
            path[depth], path[depth + 1], path[depth + 2], path[depth + 3] = (
                play,
                key,
                position[UNSPENT],
                position[MAY_PLAY],
            )
            depth += 4
            if play < end_of_turn:
                _change(table, table.in_reach[play], 1)
                key += table.play_key[table.in_reach[play]]
            else:
                turn += 1
                key += table.place_salts[table.places] + _refill(table, position[POWER], 1)
                position[_arriving(table, lane, turn)] += 1
            play = 0
        elif depth:
            depth -= 4
            play, key = path[depth], path[depth + 1]
            if play < end_of_turn:
                _change(table, table.in_reach[play], -1)
            else:
                position[_arriving(table, lane, turn)] -= 1
                turn -= 1
                _refill(table, path[depth + 2], path[depth + 3])
            play += 1
        else:
            return 0
    table.fault[0] = SEARCH_TOO_LONG
    return 0


@inlined
def _set_up(table: Table, lane: int, last_turn: int) -> tuple[int, int]:
    """Set the position of turn 1, and list in `in_reach` the plays whose cards this game sees.

    Gives their number, and the most power that one of them adds on the turn it is played.
    """
    position = table.position
    for place in range(table.places):
        position[place] = 0
    for kind in range(table.kinds):
        position[table.place_of_kind[kind]] += table.opening[kind, lane]
    for turn in range(1, last_turn + 1):
        position[_arriving(table, lane, turn)] += 1
    plays = most_at_once = 0
    for play in range(table.plays):
        table.in_reach[plays] = play
        seen = position[table.play_source[play]] > 0
        plays += seen
        most_at_once = max(most_at_once, seen * table.play_at_once[play])
    for turn in range(2, last_turn + 1):
        position[_arriving(table, lane, turn)] -= 1
    position[MAY_PLAY] = 1
    return plays, most_at_once


@inlined
def _arriving(table: Table, lane: int, turn: int) -> int:
    """The place of the card drawn on this turn. Cards that provide nothing, and no card, share a place."""
    kind = table.arrived[turn, lane]
    place: int = table.place_of_kind[kind if kind >= 0 else table.kinds]
    return place


@inlined
def _affords(table: Table, needs: int) -> bool:
    """The code is a number of needs; then for each: the need, a number of places, and those places."""
    code, at = table.code, needs + 1
    for _ in range(code[needs]):
        have = 0
        for each in range(code[at + 1]):
            have += table.position[code[at + 2 + each]]
        if have < code[at]:
            return False
        at += 2 + code[at + 1]
    return True


@inlined
def _change(table: Table, play: int, sign: int) -> None:
    """The code is a number of changes; then for each: the place and the amount."""
    code, at = table.code, table.play_changes[play]
    for each in range(code[at]):
        table.position[code[at + 1 + 2 * each]] += sign * code[at + 2 + 2 * each]


@inlined
def _refill(table: Table, unspent: int, may_play: int) -> int:
    """Set the two numbers that a new turn resets, and give the change in the position's key."""
    position, salts = table.position, table.place_salts
    change: int = (unspent - position[UNSPENT]) * salts[UNSPENT] + (may_play - position[MAY_PLAY]) * salts[MAY_PLAY]
    position[UNSPENT], position[MAY_PLAY] = unspent, may_play
    return change


@inlined
def _visited(table: Table, key: int) -> bool:
    entry = int64(uint64(key) >> uint64(64 - MEMORY_BITS))
    before: bool = table.visited[entry] == key
    table.visited[entry] = key
    return before
