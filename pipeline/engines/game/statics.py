"""Work out what the static abilities in a game come to: each body's numbers, and how they change an amount."""

from typing import get_args

from pipeline.engines.game.energy import UNCHANGED
from pipeline.engines.game.jit import U16, inlined, jitted
from pipeline.engines.game.rules import count_of, holds_for, passes, value_for
from pipeline.engines.game.state import NO_ROW, PLAY, GameState, in_pile
from pipeline.engines.game.status import DECAY, FOR_GOOD, GROWTH, THIS_TURN
from pipeline.engines.game.tables import OngoingEntry, Tables
from pipeline.language.abilities import Changed
from pipeline.rules.thresholds import MOST_POINTS

SORTS = (*get_args(Changed), "base", "boost", "permit")
SCOPES = ("any", "this", "host")
_BASE, _BOOST, PERMIT, USES = map(SORTS.index, ("base", "boost", "permit", "uses"))
_RETREAT_COST, _ATTACK_COST, _WAIVED, _DOUBLED = map(
    SORTS.index, ("retreat cost", "attack cost", "waived energy", "doubled energy")
)
_MOST_IN_A_BYTE = 255
_ANY, _THIS, _HOST = range(len(SCOPES))


@inlined
def refresh(tables: Tables, game: GameState) -> None:
    """Work out power, toughness and keywords again, if anything has changed since they last were."""
    if game.is_stale:
        _work_out_bodies(tables, game)


@jitted
def _work_out_bodies(tables: Tables, game: GameState) -> None:
    """Set the power, toughness and keywords of all that is in play. A rule in this sees the work so far."""
    game.is_stale = False
    for place in range(game.sizes[PLAY]):
        row = in_pile(game, PLAY, place)
        status, face = game.statuses[row], tables.faces[game.kinds[row]]
        status.keywords = face.keywords | status.granted[THIS_TURN] | status.granted[FOR_GOOD]
        status.power = value_for(tables, game, face.power_rule, row) if face.power_rule else face.power
        status.toughness = value_for(tables, game, face.toughness_rule, row) if face.toughness_rule else face.toughness
    if tables.sorts >> _BASE & 1:
        _apply_all(tables, game, _BASE)
    for place in range(game.sizes[PLAY]):
        status = game.statuses[in_pile(game, PLAY, place)]
        if status.has_base[THIS_TURN] or status.has_base[FOR_GOOD]:
            latest = THIS_TURN if status.has_base[THIS_TURN] else FOR_GOOD
            status.power, status.toughness = status.base_power[latest], status.base_toughness[latest]
        growth = status.counters[GROWTH] - status.counters[DECAY]
        status.power += growth + status.more_power[THIS_TURN] + status.more_power[FOR_GOOD]
        status.toughness += growth + status.more_toughness[THIS_TURN] + status.more_toughness[FOR_GOOD]
    if tables.sorts >> _BOOST & 1:
        _apply_all(tables, game, _BOOST)
    if tables.has_bench:
        _work_out_energy(tables, game)
        _work_out_costs(tables, game)


@jitted
def _work_out_energy(tables: Tables, game: GameState) -> None:
    """Set what each Energy provides, which is the first of its offers whose rule holds."""
    for place in range(game.sizes[PLAY]):
        row = in_pile(game, PLAY, place)
        status, face = game.statuses[row], tables.faces[game.kinds[row]]
        status.energy = 0
        for gift in range(face.first_gift, face.end_gift, 3):
            if holds_for(tables, game, tables.numbers[gift], row):
                times = 2 if changed(tables, game, _DOUBLED, game.kinds[row], row, 0) else 1
                status.energy_types, status.energy = tables.numbers[gift + 1], tables.numbers[gift + 2] * times
                break


@jitted
def _work_out_costs(tables: Tables, game: GameState) -> None:
    for place in range(game.sizes[PLAY]):
        row = in_pile(game, PLAY, place)
        status, kind = game.statuses[row], game.kinds[row]
        if tables.faces[kind].is_pokemon:
            retreat = changed(tables, game, _RETREAT_COST, kind, row, tables.faces[kind].retreat_cost)
            status.retreat_cost = min(retreat, _MOST_IN_A_BYTE)
            status.attack_cost = min(changed(tables, game, _ATTACK_COST, kind, row, UNCHANGED), _MOST_IN_A_BYTE)
            status.waived = min(changed(tables, game, _WAIVED, kind, row, 0), _MOST_IN_A_BYTE)


@jitted
def _apply_all(tables: Tables, game: GameState, sort: int) -> None:
    for place in range(game.sizes[PLAY]):
        owner = in_pile(game, PLAY, place)
        face = tables.faces[game.kinds[owner]]
        for each in range(face.first_ongoing, face.end_ongoing):
            if tables.ongoing[each].sort == sort:
                _apply(tables, game, tables.ongoing[each], owner)
    for each in range(tables.outside_ongoing):
        ongoing = tables.ongoing[each]
        if ongoing.sort == sort and count_of(tables, game, ongoing.zone, ongoing.kind):
            for owner in range(tables.faces[ongoing.kind].first_row, tables.faces[ongoing.kind].end_row):
                if game.zones[owner] == ongoing.zone:
                    _apply(tables, game, ongoing, owner)


@jitted
def _apply(tables: Tables, game: GameState, ongoing: OngoingEntry, owner: U16) -> None:
    only = owner if ongoing.scope == _THIS else game.statuses[owner].host
    if (ongoing.scope != _ANY and only == NO_ROW) or not holds_for(tables, game, ongoing.when, owner):
        return
    power = value_for(tables, game, ongoing.first, owner) if ongoing.first else 0
    toughness = value_for(tables, game, ongoing.second, owner) if ongoing.second else 0
    for place in range(game.sizes[PLAY] if ongoing.scope == _ANY else 1):
        row = in_pile(game, PLAY, place) if ongoing.scope == _ANY else only
        if reaches(tables, game, ongoing, owner, game.kinds[row], row):
            status = game.statuses[row]
            status.keywords = (status.keywords | ongoing.gains) & ~ongoing.lacks
            if ongoing.sort == _BOOST:
                status.power = min(status.power + power, MOST_POINTS)
                status.toughness = min(status.toughness + toughness, MOST_POINTS)
            else:
                status.power = power if ongoing.first else status.power
                status.toughness = toughness if ongoing.second else status.toughness


@inlined
def reaches(tables: Tables, game: GameState, ongoing: OngoingEntry, owner: U16, kind: U16, row: U16) -> bool:
    """Say whether a static ability is about a card. One that has no row yet goes by its kind alone."""
    if ongoing.scope != _ANY:
        return row != NO_ROW and row == (owner if ongoing.scope == _THIS else game.statuses[owner].host)
    if not tables.numbers[ongoing.matches + kind]:
        return False
    return ongoing.test == 0 or row == NO_ROW or passes(tables, game, ongoing.test, owner, row)


@inlined
def changed(tables: Tables, game: GameState, sort: int, kind: U16, row: U16, amount: int) -> int:
    """Return an amount as the static abilities in play make it. A deck with none of this sort pays one test."""
    return _changed(tables, game, sort, kind, row, amount) if tables.sorts >> sort & 1 else amount


@jitted
def _changed(tables: Tables, game: GameState, sort: int, kind: U16, row: U16, amount: int) -> int:
    refresh(tables, game)
    times = 1
    for place in range(game.sizes[PLAY]):
        owner = in_pile(game, PLAY, place)
        face = tables.faces[game.kinds[owner]]
        for each in range(face.first_ongoing, face.end_ongoing):
            ongoing = tables.ongoing[each]
            if (
                ongoing.sort == sort
                and (kind == tables.kind_count or reaches(tables, game, ongoing, owner, kind, row))
                and holds_for(tables, game, ongoing.when, owner)
            ):
                amount += value_for(tables, game, ongoing.first, owner)
                times = min(times * ongoing.times, MOST_POINTS)
    return min(max(amount, 0) * times, MOST_POINTS)
