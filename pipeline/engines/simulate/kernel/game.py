"""One game from the shuffle to the last turn, and a run of them."""

from pipeline.engines.policy import NO_CARD
from pipeline.engines.simulate.kernel.asking import holds, make_current
from pipeline.engines.simulate.kernel.casting import find_casts
from pipeline.engines.simulate.kernel.chance import seed
from pipeline.engines.simulate.kernel.lanes import Lanes, compiled, every, how_many, inlined, pasted, where
from pipeline.engines.simulate.kernel.piles import add, clear, draw, note, shuffle_back, total
from pipeline.engines.simulate.kernel.redraw import redraw
from pipeline.engines.simulate.kernel.replace import replace
from pipeline.engines.simulate.kernel.swap import deal_by_name, swap
from pipeline.engines.simulate.layout import (
    BLOCK_GAMES,
    DEALT,
    DRAWN,
    LANES,
    MET,
    NOT_GIVEN,
    PRIZED,
    REDEALT,
    REDRAW,
    REPLACE,
    SETTLED,
    SWAP,
)
from pipeline.engines.simulate.table import Table

_NEVER = 32_767  # as the turn of a game's hit


@pasted
def run(table: Table, key: int, other_key: int, first_game: int, end_game: int) -> None:
    """Add these games of a cell to the tally. The first must start a block."""
    for game in range(first_game, end_game, LANES):
        if game % BLOCK_GAMES == 0:
            seed(table, key, other_key, game // BLOCK_GAMES)
        hit = _play(table)
        counted = holds(table, table.given)
        note(table, NOT_GIVEN, 0 - counted, counted)
        counted &= table.lane[0] < min(end_game - game, LANES)
        table.tally[0] += how_many(counted)
        for turn in range(table.first_turn, table.last_turn + 1):
            table.tally[1 + turn - table.first_turn] += how_many(counted & (hit < turn + 1))
        if table.fault[0]:
            return


@pasted
def _play(table: Table) -> Lanes:
    """Gives the turn on which the goal was first met."""
    table.mulligans[0] = 0
    _deal_first_hand(table)
    hit = _ask_goal(table, -1, every(_NEVER))
    if table.mechanism == SWAP:
        swap(table)
    elif table.mechanism == REPLACE:
        replace(table)
    elif table.mechanism == REDRAW:
        redraw(table)
    left = _settle(table)
    hit = _ask_goal(table, 0, hit)
    for turn in range(1, table.last_turn + 1):
        drawn = every(NO_CARD)
        if turn > 1 or table.first_draws:
            drawn = draw(table, table.deck, table.hand, left)
            if table.most_under and table.can_run_out:
                drawn = where(left > 0, drawn, _draw_from_under(table, left == 0))
            left -= left > 0
            note(table, DRAWN, drawn, every(turn))
        if table.goal_reads_card:
            make_current(table, drawn)
        if table.casts:
            table.arrived[turn] = drawn
            find_casts(table, turn, hit == _NEVER)
        hit = _ask_goal(table, turn, hit)
    return hit


@compiled
def _deal_first_hand(table: Table) -> None:
    who, redeals = every(1), every(0)
    while how_many(who):
        shuffle_back(table, who)
        if table.mechanism == SWAP:
            deal_by_name(table, who)
        else:
            for slot in range(table.hand_size):
                drawn = draw(table, table.deck, table.hand, where(who, table.size - slot, 0))
                table.slots[slot] = where(who, drawn, table.slots[slot])
        who = holds(table, table.redeal_until) == 0
        redeals += who & (redeals < _NEVER)
    if table.logging:
        note(table, REDEALT, (redeals > 0) - 1, redeals)
        for slot in range(table.hand_size):
            seen_before = (table.holder[slot] < slot) & int(table.mechanism == SWAP)
            note(table, DEALT, table.slots[slot], where(seen_before, table.holder[slot], NO_CARD))


@compiled
def _settle(table: Table) -> Lanes:
    """Between the mulligan and the first turn. Gives the number of cards left to draw."""
    note(table, SETTLED, every(0), every(0))
    if table.draws_from_full_deck:
        for kind in range(table.kinds):
            table.deck[kind] = table.counts[kind]
    left = total(table.deck, table.kinds)
    if table.prizes:
        clear(table.prized, table.kinds, 0)
        for _ in range(table.prizes):
            note(table, PRIZED, draw(table, table.deck, table.prized, left), left)
            left -= 1
    if table.casts:
        clear(table.cast, table.casts, 0)
        for kind in range(table.kinds):
            table.opening[kind] = table.hand[kind]
    return left


@inlined
def _ask_goal(table: Table, turn: int, hit: Lanes) -> Lanes:
    if turn < table.first_turn:
        return hit
    met = holds(table, table.goals[turn - table.first_turn]) & (hit == _NEVER)
    note(table, MET, met - 1, every(turn))
    return where(met, turn, hit)


@compiled
def _draw_from_under(table: Table, who: Lanes) -> Lanes:
    """The cards under the deck come up in the order in which they were put there."""
    drawn = where(who, table.under[0], NO_CARD)
    add(table, table.hand, drawn, 1)
    for place in range(table.most_under):
        following = table.under[place + 1] if place + 1 < table.most_under else every(NO_CARD)
        table.under[place] = where(who, following, table.under[place])
    return drawn
