"""Move a card from one zone to another, with all that entering and leaving play bring about."""

from pipeline.engines.game.events import event_number, raise_event
from pipeline.engines.game.jit import U8, U16, inlined, jitted
from pipeline.engines.game.mana import NO_ENTRY, change_sources, give
from pipeline.engines.game.rules import count, holds_for
from pipeline.engines.game.state import FOR_EVER, GRAVEYARD, NEVER, NO_ROW, NOWHERE, PLAY, Game
from pipeline.engines.game.tables import Face, Tables
from pipeline.engines.game.telling import write
from pipeline.engines.log import What
from pipeline.rules.play import MOST_COUNTER_NAMES

_ENTERS, _LEAVES, _DIES = map(event_number, ("enters", "leaves", "dies"))


@jitted
def move(tables: Tables, game: Game, row: U16, to: U8, tapped: bool) -> None:
    """Move a card from any zone to any other. One that enters play is tapped if `tapped` or its own rule says so."""
    card = game.rows[row]
    source = card.zone
    if source == PLAY:
        leave_play(tables, game, row, to)
    elif to == PLAY:
        take_out(tables, game, row, source)
        enter_play(tables, game, row, source, tapped or would_be_tapped(tables, game, card.kind, row))
    else:
        shift(tables, game, row, source, to)


@inlined
def shift(tables: Tables, game: Game, row: U16, source: U8, to: U8) -> None:
    """Move a card between two zones, neither of which is play."""
    take_out(tables, game, row, source)
    put_in(tables, game, row, to, to)
    tell_move(tables, game, row, source, to, False)


@inlined
def take_out(tables: Tables, game: Game, row: U16, zone: U8) -> None:
    card = game.rows[row]
    before, after = card.previous, card.next
    game.rows[before].next, game.rows[after].previous = after, before
    game.sizes[zone] -= 1
    count(tables, game, tables.counts_at[zone], card.kind, -1)


@inlined
def put_in(tables: Tables, game: Game, row: U16, zone: U8, head: U16) -> None:
    card, first = game.rows[row], game.rows[head].next
    kind = card.kind
    card.zone, card.previous, card.next = zone, head, first
    game.rows[head].next = game.rows[first].previous = row
    game.sizes[zone] += 1
    count(tables, game, tables.counts_at[zone], kind, 1)


@inlined
def new_row(tables: Tables, game: Game, kind: U16) -> U16:
    """Return the row of a new card, which is nowhere yet."""
    row = game.row_count
    game.row_count += 1
    game.rows[row].kind, game.rows[row].triggered_on = kind, NEVER
    put_in(tables, game, row, NOWHERE, NOWHERE)
    return row


@inlined
def would_be_tapped(tables: Tables, game: Game, kind: U16, row: U16) -> bool:
    face = tables.faces[kind]
    return face.may_be_tapped != 0 and holds_for(tables, game, face.tapped, row)


@inlined
def enter_play(tables: Tables, game: Game, row: U16, source: U8, tapped: bool) -> None:
    """Put a card that has been taken out of its zone into play, and raise the event."""
    tell_move(tables, game, row, source, PLAY, tapped)
    place_in_play(tables, game, row, tapped)
    raise_event(tables, game, _ENTERS, game.rows[row].kind, row)


@inlined
def place_in_play(tables: Tables, game: Game, row: U16, tapped: bool) -> None:
    card = game.rows[row]
    face = tables.faces[card.kind]
    card.came, card.used_on, card.triggered_on, card.gave_on = game.turn, NEVER, NEVER, NEVER
    card.tapped_until = tapped_until(game, face) if tapped else NEVER
    for place in range(MOST_COUNTER_NAMES):
        card.counters[place] = face.counters[place]
    put_in(tables, game, row, PLAY, face.play_list)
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
    card = game.rows[row]
    kind = card.kind
    face = tables.faces[kind]
    _remove_from_play(tables, game, row)
    card.kind, goes_to = face.home, NOWHERE if face.vanishes else to
    put_in(tables, game, row, goes_to, goes_to)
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
    card.kind, card.gave_on, card.entry = kind, game.turn, NO_ENTRY
    if card.tapped_until >= game.turn:
        card.tapped_until = tapped_until(game, face)
    put_in(tables, game, row, PLAY, face.play_list)
    if card.came < game.turn:
        count(tables, game, tables.old_at, kind, 1)
    change_sources(tables, game, face.gives, 1, True)
    _allow(tables, game, face, 1)


@inlined
def _remove_from_play(tables: Tables, game: Game, row: U16) -> None:
    card = game.rows[row]
    face = tables.faces[card.kind]
    take_out(tables, game, row, PLAY)
    if card.came < game.turn:
        count(tables, game, tables.old_at, card.kind, -1)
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
        write(game, What.MOVED, tables.faces[game.rows[row].kind].home, tapped, source, to)
