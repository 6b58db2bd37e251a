"""Move a card from one zone to another, with all that entering and leaving play bring about."""

from pipeline.engines.game.events import event_number, raise_event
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
from pipeline.engines.game.rules import count, count_of, holds_for
from pipeline.engines.game.state import (
    FOR_EVER,
    GRAVEYARD,
    MIDDLE,
    MOST_ROWS,
    NEVER,
    NO_ROW,
    NOWHERE,
    ORDERED_ZONES,
    PLAY,
    Game,
    in_pile,
)
from pipeline.engines.game.tables import Face, Tables
from pipeline.engines.game.telling import card_number, write
from pipeline.engines.log import What
from pipeline.rules.play import MOST_COUNTER_NAMES

_ENTERS, _LEAVES, _DIES = map(event_number, ("enters", "leaves", "dies"))


@jitted
def move(tables: Tables, game: Game, row: U16, to: U8, tapped: bool) -> None:
    """Move a card from any zone to any other. One that enters play is tapped if `tapped` or its own rule says so."""
    source = game.zones[row]
    if source == PLAY:
        leave_play(tables, game, row, to)
    elif to == PLAY:
        kind = game.kinds[row]
        take_out(tables, game, row, kind, source)
        enter_play(tables, game, row, kind, source, tapped or would_be_tapped(tables, game, kind, row))
    else:
        shift(tables, game, row, source, to)


@inlined
def shift(tables: Tables, game: Game, row: U16, source: U8, to: U8) -> None:
    """Move a card between two zones, neither of which is play."""
    kind = game.kinds[row]
    take_out(tables, game, row, kind, source)
    put_in(tables, game, row, kind, to)
    tell_move(tables, game, row, source, to, False)


@inlined
def take_out(tables: Tables, game: Game, row: U16, kind: U16, zone: U8) -> None:
    game.sizes[zone] -= 1
    if zone < ORDERED_ZONES and in_pile(game, zone, game.sizes[zone]) != row:
        _close_gap(game, row, zone)
    count_in(tables, game, zone, kind, -1)


@inlined
def _close_gap(game: Game, row: U16, zone: U8) -> None:
    """Move down the cards of a pile that lay above one that has been taken out."""
    place = unsigned(zone * MOST_ROWS + game.sizes[zone])
    carried = game.piles[place]
    while carried != row:
        place = unsigned(place - 1)
        game.piles[place], carried = carried, game.piles[place]


@inlined
def put_in(tables: Tables, game: Game, row: U16, kind: U16, zone: U8) -> None:
    game.zones[row], game.kinds[row] = zone, kind
    if zone < ORDERED_ZONES:
        game.piles[unsigned(zone * MOST_ROWS + game.sizes[zone])] = row
    game.sizes[zone] += 1
    count_in(tables, game, zone, kind, 1)


@inlined
def count_in(tables: Tables, game: Game, zone: U8, kind: U16, change: int) -> None:
    """Change a kind's count in a zone. Its actions there are ready from its first copy until its last has gone."""
    count(tables, game, tables.counts_at[zone], kind, change)
    if zone != MIDDLE and tables.has_actions[zone]:
        is_here = change > 0 or count_of(tables, game, zone, kind) > 0
        if_here, first = unsigned(ALL_BITS * is_here), tables.faces[kind].actions[zone]
        game.ready[0] ^= (game.ready[0] ^ if_here) & tables.masks[first]
        for word in range(1, tables.word_count):
            game.ready[unsigned(word)] ^= (game.ready[unsigned(word)] ^ if_here) & tables.masks[unsigned(first + word)]


@inlined
def row_in(tables: Tables, game: Game, zone: U8, kind: U16) -> U16:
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
def new_row(tables: Tables, game: Game, kind: U16) -> U16:
    """Return the row of a new card, which is nowhere yet."""
    row = game.row_count
    game.row_count += 1
    game.rows[row].triggered_on = NEVER
    put_in(tables, game, row, kind, NOWHERE)
    return row


@inlined
def would_be_tapped(tables: Tables, game: Game, kind: U16, row: U16) -> bool:
    face = tables.faces[kind]
    return face.may_be_tapped != 0 and holds_for(tables, game, face.tapped, row)


@inlined
def enter_play(tables: Tables, game: Game, row: U16, kind: U16, source: U8, tapped: bool) -> None:
    """Put a card that has been taken out of its zone into play, and raise the event."""
    tell_move(tables, game, row, source, PLAY, tapped)
    place_in_play(tables, game, row, kind, tapped)
    raise_event(tables, game, _ENTERS, kind, row)


@inlined
def place_in_play(tables: Tables, game: Game, row: U16, kind: U16, tapped: bool) -> None:
    card, face = game.rows[row], tables.faces[kind]
    card.came, card.used_on, card.triggered_on, card.gave_on = game.turn, NEVER, NEVER, NEVER
    card.tapped_until = tapped_until(game, face) if tapped else NEVER
    card.is_taken = False
    for place in range(MOST_COUNTER_NAMES * tables.has_counters):
        card.counters[place] = face.counters[place]
    put_in(tables, game, row, kind, PLAY)
    renew_uses(tables, game)
    if face.gives:
        change_sources(tables, game, face.gives, 1, tapped)
        if not tapped:
            give(tables, game, row, face.gives)
    if face.has_allows:
        _allow(tables, game, face, 1)


@inlined
def tapped_until(game: Game, face: Face) -> int:
    """Return the last turn on which a card that is tapped now is still tapped."""
    return FOR_EVER if face.stays_tapped else game.turn


@jitted
def leave_play(tables: Tables, game: Game, row: U16, to: U8) -> None:
    kind = game.kinds[row]
    face = tables.faces[kind]
    _remove_from_play(tables, game, row)
    goes_to = NOWHERE if face.vanishes else to
    put_in(tables, game, row, face.home, goes_to)
    tell_move(tables, game, row, PLAY, goes_to, False)
    if game.active == row:
        game.active = NO_ROW
    raise_event(tables, game, _LEAVES, kind, row)
    if to == GRAVEYARD:
        raise_event(tables, game, _DIES, kind, row)


@jitted
def turn_over(tables: Tables, game: Game, row: U16, kind: U16) -> None:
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


@inlined
def _remove_from_play(tables: Tables, game: Game, row: U16) -> None:
    kind = game.kinds[row]
    face = tables.faces[kind]
    take_out(tables, game, row, kind, PLAY)
    if game.rows[row].came < game.turn:
        count(tables, game, tables.old_at, kind, -1)
    change_sources(tables, game, face.gives, -1, True)
    if face.has_allows:
        _allow(tables, game, face, -1)


@jitted
def _allow(tables: Tables, game: Game, face: Face, sign: int) -> None:
    for limit in range(tables.limit_count):
        game.plays_left[limit] += sign * face.allows[limit]
        game.more_plays[limit] += sign * face.allows[limit]


@inlined
def tell_move(tables: Tables, game: Game, row: U16, source: int, to: int, tapped: bool) -> None:
    if game.log:
        write(game, What.MOVED, card_number(tables, game, row), tapped, source, to)


@inlined
def renew_uses(tables: Tables, game: Game) -> None:
    """Forget which uses no copy had left, since a card has come, or has been untapped."""
    for word in range(tables.word_count if tables.has_actions[PLAY] else 0):
        game.unused[unsigned(word)] = ALL_BITS
