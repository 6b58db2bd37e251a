"""Describe the Active Spot and the Bench to the network, and how near a Pokemon is to being powered."""

from ctypes import Structure
from typing import Annotated

from pipeline.engines.game import GameState, Tables
from pipeline.engines.game.energy import ANY_TYPE, energy_lacking, energy_on, need_count, shortfall, types_needed
from pipeline.engines.game.jit import I32, U16, array, inlined, jitted, record, signed
from pipeline.engines.game.state import HAND, NO_ROW, PLAY, in_pile
from pipeline.engines.game.statics import refresh
from pipeline.engines.pilot.network import Network, note

MOST_ATTACKERS, STAGES = 3, 3
_LACKS, _NEEDS = 5, 4  # so many amounts of lacking Energy, and needs of a cost, are told apart

# Each feature with its size: those of the board, then those of each attacker, then those of each kind of card.
OF_THE_BOARD = {"turn is over": 1, "loose cards": 3, "can retreat": 1, "active's energy": 3, "pokemon": 6}
OF_AN_ATTACKER = {
    "nearness": 8, "turns to wait": 6, "is active": 1, "next stage in hand": 2, "lacking beside the hand": 5,
    "wait with the hand": 8,
    **{f"need {need}": 4 for need in range(_NEEDS)},
    **{
        f"{stage} stages and {lack} energy short, {age}": 2
        for stage in range(STAGES) for lack in range(_LACKS) for age in ("old", "new")
    },
}  # fmt: skip
OF_A_POKEMON = {"active": 1, "energy on": 4}
_TURN_IS_OVER, _LOOSE, _CAN_RETREAT, _ACTIVE_ENERGY, _POKEMON, _FIRST_ATTACKER = range(len(OF_THE_BOARD) + 1)
_NEARNESS, _WAIT, _IS_ACTIVE, _NEXT_STAGE, _BESIDE_HAND, _WAIT_WITH_HAND, _NEED = range(7)
_SHORT, _PER_ATTACKER, _PER_KIND = _NEED + _NEEDS, len(OF_AN_ATTACKER), len(OF_A_POKEMON)
_FAR = OF_AN_ATTACKER["nearness"]


@record
class Attacker(Structure):
    """A Pokemon that the goal wants powered. Both fields are places in Tables.numbers."""

    cost: I32
    stages: I32  # for each kind, 1 more than the times that it must evolve; or 0 if it is of another line


@record
class BenchSpec(Structure):
    first_feature: I32
    attacker_count: I32
    attackers: Annotated[list[Attacker], array(Attacker, MOST_ATTACKERS)]


@jitted
def note_bench(tables: Tables, game: GameState, spec: BenchSpec, network: Network, at: int) -> int:
    refresh(tables, game)
    first = spec.first_feature
    of_kinds = first + _FIRST_ATTACKER + spec.attacker_count * _PER_ATTACKER
    at = note(network, at, first + _TURN_IS_OVER, game.turn_is_over)
    for place in range(game.sizes[PLAY]):
        row = in_pile(game, PLAY, place)
        status = game.statuses[row]
        if tables.faces[game.kinds[row]].is_pokemon:
            at = note(network, at, first + _POKEMON, 1)
        elif status.host != NO_ROW:
            at = note(network, at, of_kinds + game.kinds[status.host] * _PER_KIND + 1, status.energy)
        else:
            at = note(network, at, first + _LOOSE, status.energy > 0)
    if game.active != NO_ROW:
        energy = energy_on(game, game.active, ANY_TYPE)
        at = note(network, at, of_kinds + game.kinds[game.active] * _PER_KIND, 1)
        at = note(network, at, first + _ACTIVE_ENERGY, energy)
        at = note(network, at, first + _CAN_RETREAT, energy >= game.statuses[game.active].retreat_cost)
    for each in range(spec.attacker_count):
        own = first + _FIRST_ATTACKER + each * _PER_ATTACKER
        at = _note_attacker(tables, game, spec.attackers[each], network, at, own)
    return at


@inlined
def _stages_left(tables: Tables, attacker: Attacker, kind: U16) -> int:
    return signed(tables.numbers[attacker.stages + kind]) - 1


@jitted
def _note_attacker(tables: Tables, game: GameState, attacker: Attacker, network: Network, at: int, first: int) -> int:
    """Count the Pokemon of an attacker's line by what they still lack, and describe the nearest in detail."""
    nearest, least = NO_ROW, 0
    for place in range(game.sizes[PLAY]):
        row = in_pile(game, PLAY, place)
        stages = _stages_left(tables, attacker, game.kinds[row])
        if stages >= 0:
            lacking = energy_lacking(tables, game, attacker.cost, row)
            is_new = stages > 0 and game.rows[row].came == game.turn
            at = note(network, at, first + _SHORT + 2 * (stages * _LACKS + min(lacking, _LACKS - 1)) + is_new, 1)
            distance = 2 * (stages + lacking) + is_new
            if nearest == NO_ROW or distance < least:
                nearest, least = signed(row), distance
    if nearest == NO_ROW:
        return at
    at = note(network, at, first + _NEARNESS, max(_FAR - least // 2, 1))
    return _note_nearest(tables, game, attacker, network, at, first, nearest)


@inlined
def _note_nearest(
    tables: Tables, game: GameState, attacker: Attacker, network: Network, at: int, first: int, row: U16
) -> int:
    stages, lacking, beside_hand = _stages_left(tables, attacker, game.kinds[row]), 0, 0
    for need in range(need_count(tables, attacker.cost)):
        short = shortfall(tables, game, attacker.cost, need, row)
        at = note(network, at, first + _NEED + min(need, _NEEDS - 1), max(short, 0) * (need < _NEEDS))
        if short > 0:
            in_hand = _energy_in_hand(tables, game, types_needed(tables, attacker.cost, need))
            lacking, beside_hand = max(lacking, short), max(beside_hand, short - in_hand)
    held = 0  # as bits, the later stages of its line that are in the hand
    for card in range(game.row_count * (stages > 0)):
        later = _stages_left(tables, attacker, game.kinds[card]) if game.zones[card] == HAND else -1
        if 0 <= later < stages:
            held |= 1 << later
    is_new = stages > 0 and game.rows[row].came == game.turn
    at = note(network, at, first + _WAIT, 1 + max(stages + is_new, lacking))
    at = note(network, at, first + _IS_ACTIVE, row == game.active)
    at = note(network, at, first + _NEXT_STAGE, held >> max(stages - 1, 0) & 1)
    at = note(network, at, first + _BESIDE_HAND, 1 + beside_hand)
    return note(network, at, first + _WAIT_WITH_HAND, 1 + beside_hand + stages - (held & 1) - (held >> 1))


@jitted
def _energy_in_hand(tables: Tables, game: GameState, types: int) -> int:
    """Return how much Energy of these types the cards in the hand give at their best."""
    found = 0
    for row in range(game.row_count):
        if game.zones[row] == HAND:
            face, most = tables.faces[game.kinds[row]], 0
            for gift in range(face.first_gift, face.end_gift, 3):
                most = max(most, signed(tables.numbers[gift + 2]) * (tables.numbers[gift + 1] & types != 0))
            found += most
    return found
