"""can_cast without play: a depth-first search for a line of play, one game at a time.

A position is a list of numbers: unspent power, power, whether a power card may still be played, influence, and
the cards in hand. A move needs some sums of them to be large enough, and changes some of them. Playing early never
hurts someone who knows the draws, so a turn ends only when no move is left.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from string import ascii_uppercase

import numpy as np

from pipeline.engines.simulate.constants import MOST_POSITIONS, SEARCH_TOO_LONG
from pipeline.engines.simulate.jit.functions import compiled, inlined, int64, uint64
from pipeline.engines.simulate.jit.records import Numbers, Variable, numbers
from pipeline.engines.simulate.jit.vectors import Lanes, Rows, empty_rows
from pipeline.engines.simulate.lanes.piles import Games, clear, list_lanes
from pipeline.engines.simulate.lanes.rules import Code, Coder, holds, salts
from pipeline.rules.casting import PowerCost, PowerSource
from pipeline.rules.scenario import Scenario

_MEMORY_BITS = 15  # how many positions are remembered, as a power of 2

# The first places of a position. Then come influence by colour, the cards that provide nothing, and the sources.
_UNSPENT, _POWER, _MAY_PLAY, _INFLUENCE = range(4)
_IDLE = _INFLUENCE + len(ascii_uppercase)  # a colour is a letter

# Tried in this order, a line that works is mostly found at once: depleted power early, and fetches before they are due.
_ORDER = ("fetch", "depleted", "power", "influence")


@dataclass
class LeastSum:
    least: int
    places: Sequence[int]  # what they must add up to


@dataclass
class CastMove:
    source: int  # the place of its card
    at_once: int  # the unspent power that it adds
    needs: Sequence[LeastSum]
    places: Sequence[int]
    changes: Sequence[int]
    key: int


@dataclass
class WantedCast:
    power: int
    needs: Sequence[LeastSum]
    payable: Code
    asked: Sequence[int]  # by turn


@dataclass
class CastSearch:
    wanted: Sequence[WantedCast]
    found: Rows  # what the rules read as `cast`
    moves: Sequence[CastMove]
    most_power: int
    place_of_kind: Sequence[int]  # NO_CARD's comes first
    draws_by: Sequence[int]
    opening: Rows
    arrived: Rows  # the kind of each draw
    places: int
    salts: Numbers  # for each place, the turn and the search
    position: Numbers
    in_reach: Numbers
    path: Numbers
    visited: Numbers
    searches: Variable = 0


def search_args(scenario: Scenario, code: Coder) -> CastSearch:
    sources = sorted(
        {kind.source for kind in scenario.kinds if kind.source}, key=lambda p: (_ORDER.index(p.role), repr(p))
    )
    # Each source has a place, and the next one holds the power cards that it has fetched.
    place = {source: _IDLE + 1 + 2 * number for number, source in enumerate(sources)}
    places, draws = _IDLE + 1 + 2 * len(place), sum(scenario.deal.draws)
    place_salts = salts(places + 2)
    moves = list(_moves(place, place_salts))
    return CastSearch(
        wanted=[
            WantedCast(cast.price.power, _needs(cast.price), code(cast.payable), _turns_asked(scenario, which))
            for which, cast in enumerate(scenario.query.casts)
        ],
        found=code.casts,
        moves=moves,
        most_power=max((source.power for source in sources), default=0),
        place_of_kind=[_IDLE, *(place[kind.source] if kind.source else _IDLE for kind in scenario.kinds)],
        draws_by=[scenario.deal.draws_by(turn) for turn in range(scenario.last_turn + 1)],
        opening=empty_rows(len(scenario.kinds)),
        arrived=empty_rows(draws),
        places=places,
        salts=place_salts,
        position=numbers(places),
        in_reach=numbers(len(moves)),
        # A line has a step for each turn and at most two for each card, and a step is four numbers.
        path=numbers(4 * (scenario.last_turn + 1 + 2 * (scenario.most_dealt + draws))),
        visited=numbers(2**_MEMORY_BITS),
    )


def _turns_asked(scenario: Scenario, cast: int) -> list[bool]:
    reads = {
        rule: any(term[:2] == ("cast", cast) for term in rule.terms()) for rule in dict.fromkeys(scenario.query.asked)
    }
    asked = dict(zip(scenario.turns, scenario.query.asked, strict=True))
    return [turn > 0 and turn in asked and reads[asked[turn]] for turn in range(scenario.last_turn + 1)]


def _moves(place: dict[PowerSource, int], place_salts: Numbers) -> Iterator[CastMove]:
    cards = [(source, at, at) for source, at in place.items()]
    for fetch in (source for source in place if source.role == "fetch"):
        cards.append((PowerSource("power", PowerCost(0, ()), fetch.power, fetch.gains), place[fetch], place[fetch] + 1))
    for source, first_at, at in cards:
        for needs, changes in _ways_to_play(source, at):
            key = int(place_salts[list(changes)] @ np.array([*changes.values()]))
            yield CastMove(first_at, changes.get(_UNSPENT, 0), needs, [*changes], [*changes.values()], key)


def _ways_to_play(source: PowerSource, place: int) -> Iterator[tuple[list[LeastSum], dict[int, int]]]:
    held, paid = LeastSum(1, [place]), {_UNSPENT: -source.price.power}
    if source.role == "fetch":
        yield [held, *_needs(source.price)], {place: -1, place + 1: 1} | paid
        return
    for gain in source.gains:
        changes = {place: -1} | {_INFLUENCE + colour: amount for colour, amount in enumerate(gain) if amount}
        if source.role == "influence":
            yield [held, *_needs(source.price)], changes | paid
        else:
            at_once = source.power if source.role == "power" else 0
            yield [held, LeastSum(1, [_MAY_PLAY])], changes | {_MAY_PLAY: -1, _POWER: source.power, _UNSPENT: at_once}


def _needs(price: PowerCost) -> list[LeastSum]:
    influence = [LeastSum(need, [_INFLUENCE + colour for colour in colours]) for colours, need in price.influence]
    return [LeastSum(price.power, [_UNSPENT]), *influence]


@inlined
def start_search(games: Games, search: CastSearch) -> None:
    clear(search.found, len(search.wanted), 0)
    for kind in range(games.kinds):
        search.opening[kind] = games.hand[kind]


@compiled
def find_casts(games: Games, search: CastSearch, turn: int, who: Lanes) -> None:
    """Bring up to date each `cast` that this turn's goal reads. What could be cast once can be cast ever after."""
    for cast in range(len(search.wanted)):
        wanted = search.wanted[cast]
        if wanted.asked[turn] and wanted.power <= turn * search.most_power:
            for each in range(list_lanes(games, who & (search.found[cast] == 0) & holds(wanted.payable))):
                if not games.fault[0]:
                    search.found[cast, games.listed[each]] = _search(games, search, wanted, games.listed[each], turn)


@compiled
def _search(games: Games, search: CastSearch, wanted: WantedCast, lane: int, last_turn: int) -> int:
    position, path, moves, in_reach = search.position, search.path, search.moves, search.in_reach
    end_of_turn, most_at_once = _set_up(games, search, lane, last_turn)
    # Each search starts from its own key, so what earlier ones left in `visited` never matches.
    search.searches += search.salts[search.places + 1]
    key, turn, depth, move = search.searches, 1, 0, 0

    for _ in range(MOST_POSITIONS):
        fresh = move == 0
        if fresh and _affords(position, wanted.needs):
            return 1
        # The most unspent power that the last turn could still have.
        reach = position[_UNSPENT] + position[_MAY_PLAY] * most_at_once
        if turn < last_turn:
            reach = position[_POWER] + (last_turn - turn - 1 + position[_MAY_PLAY]) * search.most_power + most_at_once
        if fresh and (reach < wanted.power or _visited(search, key)):
            move = end_of_turn + 1
        while move < end_of_turn and not _affords(position, moves[in_reach[move]].needs):
            move += 1

        if move < end_of_turn or (move == end_of_turn and fresh and turn < last_turn):
            path[depth], path[depth + 1] = move, key
            path[depth + 2], path[depth + 3] = position[_UNSPENT], position[_MAY_PLAY]
            depth += 4
            if move < end_of_turn:
                _change(position, moves[in_reach[move]], 1)
                key += moves[in_reach[move]].key
            else:
                turn += 1
                key += search.salts[search.places] + _refill(search, position[_POWER], 1)
                _arrive(search, lane, search.draws_by[turn - 1], search.draws_by[turn], 1)
            move = 0
        elif depth:
            depth -= 4
            move, key = path[depth], path[depth + 1]
            if move < end_of_turn:
                _change(position, moves[in_reach[move]], -1)
            else:
                _arrive(search, lane, search.draws_by[turn - 1], search.draws_by[turn], -1)
                turn -= 1
                _refill(search, path[depth + 2], path[depth + 3])
            move += 1
        else:
            return 0
    games.fault[0] = SEARCH_TOO_LONG
    return 0


@inlined
def _set_up(games: Games, search: CastSearch, lane: int, last_turn: int) -> tuple[int, int]:
    """Set the position of turn 1, and list in `in_reach` the moves whose cards this game sees.

    Return their number, and the most power that one of them adds on the turn it is made.
    """
    position = search.position
    for place in range(search.places):
        position[place] = 0
    for kind in range(games.kinds):
        position[search.place_of_kind[kind + 1]] += search.opening[kind, lane]
    _arrive(search, lane, 0, search.draws_by[last_turn], 1)
    moves = most_at_once = 0
    for move in range(len(search.moves)):
        search.in_reach[moves] = move
        seen = position[search.moves[move].source] > 0
        moves += seen
        most_at_once = max(most_at_once, seen * search.moves[move].at_once)
    _arrive(search, lane, search.draws_by[1], search.draws_by[last_turn], -1)
    position[_MAY_PLAY] = 1
    return moves, most_at_once


@inlined
def _arrive(search: CastSearch, lane: int, first_draw: int, end_draw: int, sign: int) -> None:
    """Add these draws to the position, or with the sign -1 take them off."""
    while first_draw < end_draw:
        search.position[search.place_of_kind[search.arrived[first_draw, lane] + 1]] += sign
        first_draw += 1


@inlined
def _affords(position: Numbers, needs: Sequence[LeastSum]) -> bool:
    for need in needs:
        have = 0
        for place in need.places:
            have += position[place]
        if have < need.least:
            return False
    return True


@inlined
def _change(position: Numbers, move: CastMove, sign: int) -> None:
    for each in range(len(move.places)):
        position[move.places[each]] += sign * move.changes[each]


@inlined
def _refill(search: CastSearch, unspent: int, may_play: int) -> int:
    """Set the two numbers that a new turn resets, and return the change in the position's key."""
    position, salts = search.position, search.salts
    change = (unspent - position[_UNSPENT]) * salts[_UNSPENT] + (may_play - position[_MAY_PLAY]) * salts[_MAY_PLAY]
    position[_UNSPENT], position[_MAY_PLAY] = unspent, may_play
    return int(change)


@inlined
def _visited(search: CastSearch, key: int) -> bool:
    """Say whether the search has seen this key, and remember it."""
    entry = int64(uint64(key) >> uint64(64 - _MEMORY_BITS))
    before: bool = search.visited[entry] == key
    search.visited[entry] = key
    return before
