"""Keep the counts that rules read, and ask rules of them.

A long sum over the kinds in a zone has a cell of its own, which is kept up to date as cards move. So a rule costs the
same for 5 kinds as for 99.
"""

from pipeline.engines.game.jit import BLOCK, U8, U16, U32, add_block, copy_block, copy_bytes, inlined, jitted, unsigned
from pipeline.engines.game.mana import NO_COST, NO_MANA, first_payable
from pipeline.engines.game.state import CELLS, COUNTERS, JUST_ENTERED, PLAY, Game
from pipeline.engines.game.tables import Tables
from pipeline.rules.play import MOST_COUNTER_NAMES


@inlined
def count(tables: Tables, game: Game, at: U32, kind: U16, change: int) -> None:
    """Change a kind's count in the zone or tally whose cells begin at `at`. If that is 0, nothing reads it."""
    if at:
        game.cells[unsigned(at + tables.sum_count + kind)] += change
        if tables.sum_count:
            add_block(game.cells, at, tables.weights, kind * tables.sum_count, change)
            if tables.sum_count > BLOCK:
                _count_further_sums(tables, game, at, kind, change)


@jitted
def _count_further_sums(tables: Tables, game: Game, at: U32, kind: U16, change: int) -> None:
    for first in range(BLOCK, tables.sum_count, BLOCK):
        add_block(game.cells, at + first, tables.weights, kind * tables.sum_count + first, change)


@inlined
def count_of(tables: Tables, game: Game, zone: U8, kind: U16) -> int:
    """Return how many cards of a kind are in a zone. One is counted if it has actions or if a step takes from it."""
    return game.cells[unsigned(tables.counts_at[zone] + tables.sum_count + kind)]


@inlined
def start_counts(tables: Tables, game: Game) -> None:
    """Empty the tallies of one turn, and count all that is in play as old."""
    for first in range(tables.first_turn_cell, tables.end_turn_cell, BLOCK):
        copy_block(game.cells, first, tables.vectors, NO_MANA)
    if tables.old_at:
        old, in_play = CELLS + 4 * tables.old_at, CELLS + 4 * tables.counts_at[PLAY]
        copy_bytes(game, old, game, in_play, 4 * tables.count_width)


@inlined
def value_of(tables: Tables, game: Game, rule: U32) -> int:
    """Return a rule's last sum less its need. That is its number, and it holds if that is 0 or more."""
    at, total = unsigned(rule), 0
    while True:
        term = tables.terms[at]
        if term.price:
            game.cells[term.cell] = first_payable(tables, game, term.price, 0) != NO_COST
        total += game.cells[term.cell] * term.weight + game.cells[term.other_cell] * term.other_weight
        if term.is_last:
            return total - term.need
        game.cells[term.verdict] = total >= term.need
        total *= term.goes_on
        at = unsigned(at + 1)


@inlined
def holds(tables: Tables, game: Game, rule: U32) -> bool:
    return rule == 0 or value_of(tables, game, rule) >= 0


@jitted
def value_for(tables: Tables, game: Game, rule: U32, row: U16) -> int:
    """Return the value of one of a card's own rules, which may read that copy's state."""
    if tables.reads_rows:
        card = game.rows[row]
        game.cells[JUST_ENTERED] = card.came == game.turn
        for place in range(MOST_COUNTER_NAMES):
            game.cells[COUNTERS + place] = card.counters[place]
    return value_of(tables, game, rule)


@inlined
def holds_for(tables: Tables, game: Game, rule: U32, row: U16) -> bool:
    return rule == 0 or value_for(tables, game, rule, row) >= 0
