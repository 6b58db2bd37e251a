"""Move a card from one zone to another, with all that entering and leaving play bring about."""

from pipeline.engines.game.event_log import append_event, card_number
from pipeline.engines.game.events import event_number, hear_as_its_own, raise_amount, raise_event
from pipeline.engines.game.jit import (
    ALL_BITS,
    BLOCK_BYTES,
    U8,
    U16,
    equal_bytes,
    inlined,
    jitted,
    lowest_bit,
    unsigned,
)
from pipeline.engines.game.mana import NO_ENTRY, change_sources, give
from pipeline.engines.game.rules import count, count_of, holds_for, value_for
from pipeline.engines.game.state import (
    BENEATH,
    EXILE,
    FOR_EVER,
    GRAVEYARD,
    MIDDLE,
    MOST_ROWS,
    NEVER,
    NO_ROW,
    NOWHERE,
    ORDERED_ZONES,
    PLAY,
    STACK,
    TOP,
    GameState,
    in_pile,
    next_with_status,
)
from pipeline.engines.game.statics import SORTS, changed, refresh
from pipeline.engines.game.status import (
    DECAY,
    GROWTH,
    HASTE,
    IS_EXILED,
    as_printed,
    drop_status,
    note_change,
    own_status,
)
from pipeline.engines.game.tables import FaceEntry, Tables
from pipeline.engines.log import What
from pipeline.rules.play import MOST_COUNTER_NAMES

_ENTERS, _LEAVES, _DIES, _SACRIFICED = map(event_number, ("enters", "leaves", "dies", "sacrificed"))
_BURIED, _MILLED, _UNBURIED, _GROWS = map(event_number, ("buried", "milled", "unburied", "grows"))
_EXILED, _TAPPED, _COUNTERS, _GROWTH = map(SORTS.index, ("exiled", "tapped", "counters", "+1/+1 counters"))
_MOST_COUNTERS = 30_000  # of one sort that cards share, which must fit its field


@jitted
def move(tables: Tables, game: GameState, row: U16, to: U8, tapped: bool) -> None:
    """Move a card from any zone to any other. One that enters play is tapped if `tapped` or its own rule says so."""
    source = game.zones[row]
    if source == PLAY:
        leave_play(tables, game, row, to, True)
    elif to == PLAY:
        kind = game.kinds[row]
        take_out(tables, game, row, kind, source)
        enter_play(tables, game, row, kind, source, tapped or would_be_tapped(tables, game, kind, row))
    else:
        shift(tables, game, row, source, to)


@inlined
def shift(tables: Tables, game: GameState, row: U16, source: U8, to: U8) -> None:
    """Move a card between two zones, neither of which is play."""
    if tables.has_bodies:
        _shift_with_body(tables, game, row, source, to)
    else:
        _shift(tables, game, row, source, to)


@inlined
def _shift(tables: Tables, game: GameState, row: U16, source: U8, to: U8) -> None:
    kind = game.kinds[row]
    take_out(tables, game, row, kind, source)
    put_in(tables, game, row, kind, to)
    log_move(tables, game, row, source, to, False)


@jitted
def _shift_with_body(tables: Tables, game: GameState, row: U16, source: U8, to: U8) -> None:
    kind = game.kinds[row]
    if to == GRAVEYARD and changed(tables, game, _EXILED, kind, row, 0):
        to = EXILE
    if source != STACK:
        drop_status(tables, game, row)
    _shift(tables, game, row, source, to)
    note_change(game)
    if source == GRAVEYARD:
        raise_event(tables, game, _UNBURIED, kind, row)
    if to == GRAVEYARD:
        raise_event(tables, game, _BURIED, kind, row)
        if TOP <= source <= MIDDLE:
            raise_event(tables, game, _MILLED, kind, row)


@inlined
def take_out(tables: Tables, game: GameState, row: U16, kind: U16, zone: U8) -> None:
    game.sizes[zone] -= 1
    if zone < ORDERED_ZONES and in_pile(game, zone, game.sizes[zone]) != row:
        _close_gap(game, row, zone)
    count_in(tables, game, zone, kind, -1)


@inlined
def _close_gap(game: GameState, row: U16, zone: U8) -> None:
    """Move down the cards of a pile that lay above one that has been taken out."""
    place = unsigned(zone * MOST_ROWS + game.sizes[zone])
    carried = game.piles[place]
    while carried != row:
        place = unsigned(place - 1)
        game.piles[place], carried = carried, game.piles[place]


@inlined
def put_in(tables: Tables, game: GameState, row: U16, kind: U16, zone: U8) -> None:
    game.zones[row], game.kinds[row] = zone, kind
    if zone < ORDERED_ZONES:
        game.piles[unsigned(zone * MOST_ROWS + game.sizes[zone])] = row
    if zone == TOP:
        game.rows[row].is_unseen = False
    game.sizes[zone] += 1
    count_in(tables, game, zone, kind, 1)


@inlined
def count_in(tables: Tables, game: GameState, zone: U8, kind: U16, change: int) -> None:
    """Change a kind's count in a zone. Its actions there are ready from its first copy until its last has gone."""
    count(tables, game, tables.counts_at[zone], kind, change)
    if zone != MIDDLE and tables.has_actions[zone]:
        is_here = change > 0 or count_of(tables, game, zone, kind) > 0
        if_here, first = unsigned(ALL_BITS * is_here), tables.faces[kind].actions[zone]
        game.ready[0] ^= (game.ready[0] ^ if_here) & tables.masks[first]
        for word in range(1, tables.word_count):
            game.ready[unsigned(word)] ^= (game.ready[unsigned(word)] ^ if_here) & tables.masks[unsigned(first + word)]


@inlined
def row_in(tables: Tables, game: GameState, zone: U8, kind: U16) -> U16:
    """Return the row of a card of this kind in a zone other than play. There must be one."""
    row = unsigned(tables.faces[kind].first_row)
    while True:
        found = equal_bytes(game.zones, row, zone)
        row = unsigned(row + (lowest_bit(found) if found else BLOCK_BYTES))
        if found:
            if game.kinds[row] == kind:
                return row
            row = unsigned(row + 1)


@inlined
def new_row(tables: Tables, game: GameState, kind: U16) -> U16:
    """Return the row of a new card, which is nowhere yet."""
    row = game.row_count
    game.row_count += 1
    game.rows[row].triggered_on, game.has_status[row] = NEVER, False
    put_in(tables, game, row, kind, NOWHERE)
    return row


@inlined
def would_be_tapped(tables: Tables, game: GameState, kind: U16, row: U16) -> bool:
    face = tables.faces[kind]
    return face.may_be_tapped != 0 and holds_for(tables, game, face.tapped, row)


@inlined
def enter_play(tables: Tables, game: GameState, row: U16, kind: U16, source: U8, tapped: bool) -> None:
    """Put a card that has been taken out of its zone into play, and raise the event."""
    if tables.has_bodies:
        _enter_with_body(tables, game, row, kind, source, tapped)
    else:
        log_move(tables, game, row, source, PLAY, tapped)
        place_in_play(tables, game, row, kind, tapped)
        raise_event(tables, game, _ENTERS, kind, row)


@jitted
def _enter_with_body(tables: Tables, game: GameState, row: U16, kind: U16, source: U8, tapped: bool) -> None:
    """Put a card into play with a status. One that is being played keeps its own, and any other starts afresh."""
    status, home = game.statuses[row], game.kinds[row]
    if game.spell != row or not game.has_status[row] or status.is_last_state:
        is_token = source == NOWHERE and game.has_status[row] != 0 and status.is_token != 0
        as_printed(tables, game, row)
        status.is_token |= is_token
        status.came_from = MIDDLE if TOP <= source <= MIDDLE else source
    game.has_status[row] = True
    tapped = changed(tables, game, _TAPPED, kind, row, tapped) > 0
    log_move(tables, game, row, source, PLAY, tapped)
    other = next_with_status(game, NO_ROW)
    while other:
        game.statuses[other].link *= game.statuses[other].link != row
        other = next_with_status(game, other)
    place_in_play(tables, game, row, kind, tapped)
    if source == GRAVEYARD:
        raise_event(tables, game, _UNBURIED, home, row)
    if game.step < game.end_step:
        status.is_arriving = game.has_arrivals = True
    else:
        raise_event(tables, game, _ENTERS, game.kinds[row], row)


@jitted
def _give_body(tables: Tables, game: GameState, row: U16) -> None:
    """Give a card that has just been placed in play its type and its counters."""
    own_status(tables, game, row)
    status, face = game.statuses[row], tables.faces[game.kinds[row]]
    status.owes_mana = face.gives != 0 and face.is_creature != 0 and not face.keywords & HASTE
    _add_first_counters(tables, game, row)
    if face.creature_if and holds_for(tables, game, face.creature_if, row) != (face.is_creature != 0):
        change_type(tables, game, row)
    note_change(game)


@inlined
def _add_first_counters(tables: Tables, game: GameState, row: U16) -> None:
    face = tables.faces[game.kinds[row]]
    for pair in range(face.first_counter, face.end_counter, 2):
        refresh(tables, game)
        add_shared_counters(
            tables, game, row, tables.numbers[pair], value_for(tables, game, tables.numbers[pair + 1], row)
        )


@jitted
def raise_own_entering(tables: Tables, game: GameState, row: U16) -> None:
    """Give a card that has entered as a copy what the original enters with: its mana, its counters and its triggers."""
    face = tables.faces[game.kinds[row]]
    for place in range(MOST_COUNTER_NAMES):
        game.rows[row].counters[place] = face.counters[place]
    _add_first_counters(tables, game, row)
    game.statuses[row].owes_mana = face.gives != 0 and not would_be_tapped(tables, game, game.kinds[row], row)
    hear_as_its_own(tables, game, _ENTERS, row)


@jitted
def add_shared_counters(tables: Tables, game: GameState, row: U16, which: int, n: int) -> None:
    if n <= 0:
        return
    kind, status = game.kinds[row], game.statuses[row]
    if game.zones[row] == PLAY:
        n = changed(
            tables,
            game,
            _COUNTERS,
            kind,
            row,
            changed(tables, game, _GROWTH + which, kind, row, n) if which <= DECAY else n,
        )
    status.counters[which] = min(status.counters[which] + n, _MOST_COUNTERS)
    pairs = min(status.counters[GROWTH], status.counters[DECAY])
    status.counters[GROWTH], status.counters[DECAY] = status.counters[GROWTH] - pairs, status.counters[DECAY] - pairs
    note_change(game)
    if which == GROWTH and n and game.zones[row] == PLAY and game.turn >= 0:
        raise_amount(tables, game, _GROWS, kind, row, n)


@inlined
def place_in_play(tables: Tables, game: GameState, row: U16, kind: U16, tapped: bool) -> None:
    card, face = game.rows[row], tables.faces[kind]
    card.came, card.used_on, card.triggered_on, card.gave_on = game.turn, NEVER, NEVER, NEVER
    card.tapped_until = tapped_until(game, face) if tapped else NEVER
    card.is_taken = False
    for place in range(MOST_COUNTER_NAMES * tables.has_counters):
        card.counters[place] = face.counters[place]
    put_in(tables, game, row, kind, PLAY)
    renew_uses(tables, game)
    if tables.has_bodies:
        _give_body(tables, game, row)
    if face.gives:
        change_sources(tables, game, face.gives, 1, tapped)
        if tables.has_bodies and (tapped or game.statuses[row].owes_mana):
            card.gave_on, card.entry = game.turn, NO_ENTRY
        elif not tapped:
            give(tables, game, row, face.gives)
    if face.has_allows:
        _allow(tables, game, face, 1)


@inlined
def tapped_until(game: GameState, face: FaceEntry) -> int:
    """Return the last turn on which a card that is tapped now is still tapped."""
    return FOR_EVER if face.stays_tapped else game.turn


@jitted
def leave_play(tables: Tables, game: GameState, row: U16, to: U8, is_sacrifice: bool) -> None:
    """Take a card out of play. With bodies, its status stays as it was for the triggers that follow."""
    kind, status = game.kinds[row], game.statuses[row]
    home, vanishes, is_announced = tables.faces[kind].home, tables.faces[kind].vanishes, False
    is_sacrifice &= to == GRAVEYARD
    if tables.has_bodies:
        to, is_announced = _destination(tables, game, row, to), status.is_leaving != 0
        home, vanishes, status.is_last_state, status.delayed_move = status.home, status.is_token, True, 0
        note_change(game)
    _remove_from_play(tables, game, row)
    goes_to = NOWHERE if vanishes else to
    put_in(tables, game, row, kind if vanishes and tables.has_bodies else home, goes_to)
    log_move(tables, game, row, PLAY, goes_to, False)
    if game.active == row:
        game.active, game.needs_active = NO_ROW, True
    if not is_announced:
        _raise_leaving(tables, game, kind, row, to, is_sacrifice)
    if tables.has_bodies:
        if goes_to == GRAVEYARD:
            raise_event(tables, game, _BURIED, home, row)
        for place in range(game.sizes[PLAY]):
            other = game.statuses[in_pile(game, PLAY, place)]
            other.host *= other.host != row
        if game.sizes[BENEATH]:
            _take_along(tables, game, row, to)


@jitted
def _take_along(tables: Tables, game: GameState, top: U16, to: U8) -> None:
    """Move the cards under a Pokemon to the zone where it has gone."""
    for row in range(game.row_count):
        if game.zones[row] == BENEATH and game.statuses[row].link == top:
            shift(tables, game, row, BENEATH, to)


@jitted
def put_beneath(tables: Tables, game: GameState, row: U16, top: U16) -> None:
    """Put a Pokemon under the card that evolves from it. It raises no event, since the Pokemon stays in play."""
    _remove_from_play(tables, game, row)
    put_in(tables, game, row, game.statuses[row].home, BENEATH)
    as_printed(tables, game, row)
    game.statuses[row].link = top
    log_move(tables, game, row, PLAY, BENEATH, False)


@jitted
def announce_leaving(tables: Tables, game: GameState, row: U16, to: U8, is_sacrifice: bool) -> None:
    """Raise the events of a card that is about to leave with others, while all of them can still hear it."""
    game.statuses[row].is_leaving = True
    _raise_leaving(
        tables, game, game.kinds[row], row, _destination(tables, game, row, to), is_sacrifice and to == GRAVEYARD
    )


@inlined
def _destination(tables: Tables, game: GameState, row: U16, to: U8) -> U8:
    refresh(tables, game)
    is_exiled = game.statuses[row].keywords & IS_EXILED != 0
    return EXILE if is_exiled or (to == GRAVEYARD and changed(tables, game, _EXILED, game.kinds[row], row, 0)) else to


@inlined
def _raise_leaving(tables: Tables, game: GameState, kind: U16, row: U16, to: U8, is_sacrifice: bool) -> None:
    raise_event(tables, game, _LEAVES, kind, row)
    if to == GRAVEYARD:
        raise_event(tables, game, _DIES, kind, row)
    if is_sacrifice:
        raise_event(tables, game, _SACRIFICED, kind, row)


@jitted
def announce_arrivals(tables: Tables, game: GameState) -> None:
    """Raise the events of the cards that steps have put into play together, so that they hear of each other."""
    game.has_arrivals = False
    for place in range(game.sizes[PLAY]):
        row = in_pile(game, PLAY, place)
        if game.statuses[row].is_arriving:
            game.statuses[row].is_arriving = False
            raise_event(tables, game, _ENTERS, game.kinds[row], row)


@jitted
def change_type(tables: Tables, game: GameState, row: U16) -> None:
    """Make a card in play a creature, or stop it being one. All else stays as it is, its mana too."""
    kind = game.kinds[row]
    if tables.faces[kind].other_type:
        game.kinds[row] = other = tables.faces[kind].other_type - 1
        count_in(tables, game, PLAY, kind, -1)
        count_in(tables, game, PLAY, other, 1)
        if game.rows[row].came < game.turn:
            count(tables, game, tables.old_at, kind, -1)
            count(tables, game, tables.old_at, other, 1)
        note_change(game)


@jitted
def turn_over(tables: Tables, game: GameState, row: U16, kind: U16) -> None:
    """Give a card in play another face, which provides mana from the next turn."""
    card, face = game.rows[row], tables.faces[kind]
    _remove_from_play(tables, game, row)
    card.gave_on, card.entry = game.turn, NO_ENTRY
    if card.tapped_until >= game.turn:
        card.tapped_until = tapped_until(game, face)
    put_in(tables, game, row, kind, PLAY)
    if card.came < game.turn:
        count(tables, game, tables.old_at, kind, 1)
    renew_uses(tables, game)
    change_sources(tables, game, face.gives, 1, True)
    _allow(tables, game, face, 1)
    if tables.has_bodies:
        game.statuses[row].owes_mana = False
        note_change(game)


@inlined
def _remove_from_play(tables: Tables, game: GameState, row: U16) -> None:
    kind = game.kinds[row]
    face = tables.faces[kind]
    take_out(tables, game, row, kind, PLAY)
    if game.rows[row].came < game.turn:
        count(tables, game, tables.old_at, kind, -1)
    change_sources(tables, game, face.gives, -1, True)
    if face.has_allows:
        _allow(tables, game, face, -1)


@jitted
def _allow(tables: Tables, game: GameState, face: FaceEntry, sign: int) -> None:
    for limit in range(tables.limit_count):
        game.plays_left[limit] += sign * face.allows[limit]
        game.more_plays[limit] += sign * face.allows[limit]


@inlined
def log_move(tables: Tables, game: GameState, row: U16, source: int, to: int, tapped: bool) -> None:
    if game.log:
        append_event(game, What.MOVED, card_number(tables, game, row), tapped, source, to)


@inlined
def renew_uses(tables: Tables, game: GameState) -> None:
    """Mark every use as possible again, since a card has entered play or been untapped."""
    for word in range(tables.word_count if tables.has_actions[PLAY] else 0):
        game.unused[unsigned(word)] = ALL_BITS
