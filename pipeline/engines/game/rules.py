"""Keep the counts that rules read, and ask rules of them.

A long sum over the kinds in a zone has a cell of its own, which is kept up to date as cards move. So a rule costs the
same for 5 kinds as for 99. A probe is worked out as it is asked, and may itself ask rules of each card in a group.
"""

from typing import get_args

from pipeline.engines.game.energy import energy_lacking, energy_on
from pipeline.engines.game.jit import BLOCK, U8, U16, U32, add_block, copy_block, copy_bytes, inlined, jitted, unsigned
from pipeline.engines.game.mana import NO_COST, NO_MANA, can_spare, first_payable
from pipeline.engines.game.state import CELLS, COUNTERS, JUST_ENTERED, NO_ROW, OPPONENTS_OUT, PLAY, GameState, in_pile
from pipeline.engines.game.status import is_picked, is_tapped, read_status
from pipeline.engines.game.tables import ProbeEntry, Tables, TermPair
from pipeline.language.words import Pointer
from pipeline.rules.play import MOST_COUNTER_NAMES
from pipeline.rules.thresholds import MOST_POINTS

PROBES = (
    "by kind", "total", "greatest", "different", "half", "lesser", "product",
    "x", "amount", "choice", "memo", "life_gained", "life_lost", "damage_now", "opponents", "opponent_life", "poison",
    "commander_casts", "unspent", "combats", "is_this", "is_it", "is_that", "is_host", "tapped", "untapped",
    "just_entered", "counters", "power", "toughness", "mana_spent", "keyword", "paid", "came_from", "was_cast",
    "attacking", "is_token", "is_active", "energy", "retreat_cost", "covers",
)  # fmt: skip
(
    _BY_KIND, _TOTAL, _GREATEST, _DIFFERENT, _HALF, _LESSER, _PRODUCT,
    _X, _AMOUNT, _CHOICE, _MEMO, _LIFE_GAINED, _LIFE_LOST, _DAMAGE_NOW, _OPPONENTS, _OPPONENT_LIFE, _POISON,
    _COMMANDER_CASTS, _UNSPENT, _COMBATS, _IS_THIS, _IS_IT, _IS_THAT, _IS_HOST, _TAPPED, _UNTAPPED, _JUST_ENTERED,
    _COUNTERS, _POWER, _TOUGHNESS, _MANA_SPENT, _KEYWORD, _PAID, _CAME_FROM, _WAS_CAST, _ATTACKING, _IS_TOKEN,
    _IS_ACTIVE, _ENERGY, _RETREAT_COST, _COVERS,
) = range(len(PROBES))  # fmt: skip
# A group is a pointer, or FIRST_ZONE plus a zone.
POINTERS = get_args(Pointer)
_THIS, _IT, _THAT, _HOST, _ATTACHED, YOU = map(POINTERS.index, ("this", "it", "that", "host", "attached", "you"))
FIRST_ZONE = len(POINTERS)


@inlined
def count(tables: Tables, game: GameState, at: U32, kind: U16, change: int) -> None:
    """Change a kind's count in the zone or tally whose cells begin at `at`. If that is 0, nothing reads it."""
    if at:
        game.cells[unsigned(at + tables.sum_count + kind)] += change
        if tables.sum_count:
            add_block(game.cells, at, tables.weights, kind * tables.sum_count, change)
            if tables.sum_count > BLOCK:
                _count_further_sums(tables, game, at, kind, change)


@jitted
def _count_further_sums(tables: Tables, game: GameState, at: U32, kind: U16, change: int) -> None:
    for first in range(BLOCK, tables.sum_count, BLOCK):
        add_block(game.cells, at + first, tables.weights, kind * tables.sum_count + first, change)


@inlined
def count_of(tables: Tables, game: GameState, zone: U8, kind: U16) -> int:
    """Return how many cards of a kind are in a zone.

    The zone must be counted, as it is if it has actions or a step takes from it.
    """
    return game.cells[unsigned(tables.counts_at[zone] + tables.sum_count + kind)]


@inlined
def start_counts(tables: Tables, game: GameState) -> None:
    """Empty the tallies of one turn, and count all that is in play as old."""
    for first in range(tables.first_turn_cell, tables.end_turn_cell, BLOCK):
        copy_block(game.cells, first, tables.vectors, NO_MANA)
    if tables.old_at:
        old, in_play = CELLS + 4 * tables.old_at, CELLS + 4 * tables.counts_at[PLAY]
        copy_bytes(game, old, game, in_play, 4 * tables.count_width)


@inlined
def value_of(tables: Tables, game: GameState, rule: U32) -> int:
    """Return a rule's last sum less its need. That is its number, and it holds if that is 0 or more."""
    at, total = unsigned(rule), 0
    while True:
        term = tables.terms[at]
        if term.price:
            game.cells[term.cell] = _asked(tables, game, term)
        total += game.cells[term.cell] * term.weight + game.cells[term.other_cell] * term.other_weight
        if term.is_last:
            return total - term.need
        game.cells[term.verdict] = total >= term.need
        total *= term.goes_on
        at = unsigned(at + 1)


@inlined
def holds(tables: Tables, game: GameState, rule: U32) -> bool:
    return rule == 0 or value_of(tables, game, rule) >= 0


@jitted
def value_for(tables: Tables, game: GameState, rule: U32, row: U16) -> int:
    """Return the value of one of a card's own rules, which may read that copy's state."""
    game.asker = game.current = row
    if tables.reads_rows:
        card = game.rows[row]
        game.cells[JUST_ENTERED] = card.came == game.turn
        for place in range(MOST_COUNTER_NAMES):
            game.cells[COUNTERS + place] = card.counters[place]
    return value_of(tables, game, rule)


@inlined
def holds_for(tables: Tables, game: GameState, rule: U32, row: U16) -> bool:
    return rule == 0 or value_for(tables, game, rule, row) >= 0


@jitted
def value_of_card(tables: Tables, game: GameState, rule: U32, row: U16) -> int:
    """Return the value of a rule whose card words speak of this card."""
    current, game.current = game.current, row
    value = value_of(tables, game, rule)
    game.current = current
    return value


@inlined
def passes(tables: Tables, game: GameState, test: U32, owner: U16, row: U16) -> bool:
    """Say whether a card passes the test of a selector that stands on the card `owner`."""
    game.asker = owner
    return test == 0 or value_of_card(tables, game, test, row) >= 0


@jitted
def _asked(tables: Tables, game: GameState, term: TermPair) -> int:
    """Return the value of a term that is worked out when it is asked: a can_cast or a probe."""
    if not term.is_probe:
        return first_payable(tables, game, term.price, 0) != NO_COST
    probe = tables.probes[term.price - 1]
    if probe.sort == _BY_KIND:
        return tables.numbers[probe.by_kind + game.kinds[game.current]] * (game.current != NO_ROW)
    if probe.sort <= _DIFFERENT:
        return _of_a_group(tables, game, probe)
    if probe.sort <= _PRODUCT:
        first = value_of_card(tables, game, probe.first, game.current)
        second = value_of_card(tables, game, probe.second, game.current)
        value = first >> 1 if probe.sort == _HALF else min(first, second) if probe.sort == _LESSER else first * second
        return min(max(value, -MOST_POINTS), MOST_POINTS)
    if probe.sort >= _IS_ACTIVE:
        return _of_a_pokemon(tables, game, probe, game.current)
    return (
        _of_the_game(tables, game, probe) if probe.sort <= _COMBATS else _of_a_card(tables, game, probe, game.current)
    )


@inlined
def descent(tables: Tables, game: GameState, card: U16, base: U16) -> int:
    """Return the ways in which one card evolves from another, as bits."""
    return tables.numbers[tables.faces[game.kinds[card]].bases + game.kinds[base]]


@jitted
def _of_a_pokemon(tables: Tables, game: GameState, probe: ProbeEntry, row: U16) -> int:
    """Return a probe's value for a Pokemon. For any other card in play, `energy` is what it provides itself."""
    if game.zones[row] != PLAY:
        return 0
    if not tables.faces[game.kinds[row]].is_pokemon:
        status = game.statuses[row]
        return status.energy * (probe.sort == _ENERGY and status.energy_types & probe.which != 0)
    if probe.sort == _IS_ACTIVE:
        return row == game.active
    if probe.sort == _ENERGY:
        return energy_on(game, row, probe.which)
    if probe.sort == _RETREAT_COST:
        return game.statuses[row].retreat_cost
    return energy_lacking(tables, game, probe.by_kind, row) == 0


@inlined
def group_size(game: GameState, group: U8) -> int:
    """Return how many places of a group `group_row` must be asked about."""
    if group == _IT:
        return game.picked_count
    if group == FIRST_ZONE + PLAY:
        return game.sizes[PLAY]
    return game.row_count if group == _ATTACHED or group >= FIRST_ZONE else 1


@inlined
def group_row(tables: Tables, game: GameState, group: U8, owner: U16, place: int) -> U16:
    """Return the row at one place of a group, or NO_ROW if no card of the group is there."""
    if group == FIRST_ZONE + PLAY:
        return in_pile(game, PLAY, place)
    if group >= FIRST_ZONE:
        return place if game.zones[place] == group - FIRST_ZONE else NO_ROW
    if group == _ATTACHED:
        status = game.statuses[place]
        is_attached = (
            game.has_status[place] != 0 and (status.host if game.zones[place] == PLAY else status.link) == owner
        )
        return place if is_attached else NO_ROW
    if group == _HOST:
        return (game.statuses[owner].host or game.statuses[owner].link) if game.has_status[owner] else NO_ROW
    return game.picked[place] if group == _IT else game.subject if group == _THAT else owner * (group == _THIS)


@inlined
def _of_a_group(tables: Tables, game: GameState, probe: ProbeEntry) -> int:
    """Return a probe's value over a group of cards. `different` tells values apart by their remainder by 63."""
    if probe.group == YOU:
        return value_of_card(tables, game, probe.second, NO_ROW)
    found, seen = 0, 0
    owner = game.current if probe.which else game.asker
    for place in range(group_size(game, probe.group)):
        row = group_row(tables, game, probe.group, owner, place)
        if row == NO_ROW or not tables.numbers[probe.by_kind + game.kinds[row]]:
            continue
        if probe.descent and not descent(tables, game, owner, row) & probe.descent:
            continue
        if probe.first == 0 or value_of_card(tables, game, probe.first, row) >= 0:
            value = value_of_card(tables, game, probe.second, row) if probe.second else 1
            if probe.sort == _DIFFERENT:
                found, seen = found + (seen >> value % 63 & 1 == 0), seen | 1 << value % 63
            else:
                found = found + value if probe.sort == _TOTAL else max(found, value)
    return min(max(found, -MOST_POINTS), MOST_POINTS)


@inlined
def opponent_under_attack(tables: Tables, game: GameState) -> int:
    """Return the opponent that the running ability is about, or else the first still in, or else the last."""
    opponent = 0
    while opponent + 1 < tables.opponent_count and game.opponents[opponent] == 0:
        opponent += 1
    return game.victim - 1 if game.victim and game.opponents[game.victim - 1] else opponent


@inlined
def _of_the_game(tables: Tables, game: GameState, probe: ProbeEntry) -> int:
    sort = probe.sort
    if sort == _X:
        return game.x if game.x_row == game.asker else game.statuses[game.asker].x * game.has_status[game.asker]
    if sort <= _MEMO:
        return game.amount if sort == _AMOUNT else game.choice if sort == _CHOICE else game.memos[probe.which]
    if sort <= _DAMAGE_NOW:
        return game.life_gained if sort == _LIFE_GAINED else game.life_lost if sort == _LIFE_LOST else game.damage_now
    if sort == _OPPONENTS:
        return tables.opponent_count - game.cells[OPPONENTS_OUT]
    if sort == _UNSPENT:
        return game.unspent[0]
    if sort == _COMMANDER_CASTS:
        casts = 0
        for row in range(game.row_count):
            casts += game.statuses[row].casts * game.has_status[row]
        return casts
    opponent = opponent_under_attack(tables, game)
    return game.combats if sort == _COMBATS else game.poison[opponent] if sort == _POISON else game.opponents[opponent]


@inlined
def _of_a_card(tables: Tables, game: GameState, probe: ProbeEntry, row: U16) -> int:
    sort = probe.sort
    if row == NO_ROW:
        return game.counters[probe.which] if sort == _COUNTERS else 0
    if sort <= _IS_THAT:
        return (
            row == game.asker if sort == _IS_THIS else is_picked(game, row) if sort == _IS_IT else row == game.subject
        )
    if sort == _IS_HOST:
        return row == group_row(tables, game, _HOST, game.asker, 0)
    if sort <= _JUST_ENTERED:
        if game.zones[row] != PLAY:
            return 0
        if sort == _UNTAPPED:
            return not is_tapped(game, row) and can_spare(tables, game, row)
        return is_tapped(game, row) if sort == _TAPPED else game.rows[row].came == game.turn
    read_status(tables, game, row)
    status = game.statuses[row]
    if sort <= _TOUGHNESS:
        return (
            status.counters[probe.which] if sort == _COUNTERS else status.power if sort == _POWER else status.toughness
        )
    if sort <= _PAID:
        return (
            status.spent
            if sort == _MANA_SPENT
            else status.keywords >> probe.which & 1
            if sort == _KEYWORD
            else status.way == probe.which
        )
    if sort == _CAME_FROM:
        return status.came_from == probe.group - FIRST_ZONE
    return status.was_cast if sort == _WAS_CAST else status.is_attacking if sort == _ATTACKING else status.is_token
