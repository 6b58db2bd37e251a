"""Weigh the Energy on a Pokemon against the cost of an attack.

A cost lies in Tables.numbers as its Colorless part, its typed part, and a number of needs. Each need is a set of
types, with how much Energy of those types the cost takes. By Hall's theorem, the cost can be paid if each is met.
"""

from pipeline.engines.game.jit import U16, inlined, jitted, signed
from pipeline.engines.game.state import PLAY, GameState, in_pile
from pipeline.engines.game.tables import Tables

ANY_TYPE = 2**16 - 1
UNCHANGED = 100  # the `attack_cost` of a Pokemon whose attacks cost what is printed


@jitted
def energy_on(game: GameState, row: U16, types: int) -> int:
    found = 0
    for place in range(game.sizes[PLAY]):
        status = game.statuses[in_pile(game, PLAY, place)]
        if status.host == row and status.energy_types & types:
            found += signed(status.energy)
    return found


@inlined
def need_count(tables: Tables, cost: int) -> int:
    """Return how many needs a cost has. The first need is for its total amount of Energy."""
    return signed(tables.numbers[cost + 2]) + 1


@inlined
def types_needed(tables: Tables, cost: int, need: int) -> int:
    return signed(tables.numbers[cost + 1 + 2 * need]) if need else ANY_TYPE


@jitted
def shortfall(tables: Tables, game: GameState, cost: int, need: int, row: U16) -> int:
    """Return by how much a Pokemon falls short of one need. It is below 0 where there is Energy to spare."""
    status = game.statuses[row]
    colourless = max(signed(tables.numbers[cost]) + signed(status.attack_cost) - UNCHANGED, 0)
    wanted = signed(tables.numbers[cost + 2 + 2 * need]) if need else signed(tables.numbers[cost + 1]) + colourless
    return wanted - signed(status.waived) - energy_on(game, row, types_needed(tables, cost, need))


@jitted
def energy_lacking(tables: Tables, game: GameState, cost: int, row: U16) -> int:
    """Return the least Energy that a Pokemon must still be given to pay a cost."""
    lacking = 0
    for need in range(need_count(tables, cost)):
        lacking = max(lacking, shortfall(tables, game, cost, need, row))
    return lacking
