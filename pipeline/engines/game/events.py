"""Raise events: count them for the words that ask, and queue the triggers that listen for them."""

from pipeline.engines.game.jit import U16, U32, inlined, jitted, unsigned
from pipeline.engines.game.rules import count, count_of, holds_for
from pipeline.engines.game.state import NO_ROW, PLAY, Game, in_pile
from pipeline.engines.game.tables import EVENT_COUNT, Tables
from pipeline.language.events import EVENTS
from pipeline.rules.thresholds import MOST_ACTIONS


def event_number(name: str) -> int:
    return list(EVENTS).index(name)


@inlined
def raise_event(tables: Tables, game: Game, event: int, kind: U16, row: U16) -> None:
    """Raise an event that happens to the card in this row, as this kind. One that nobody awaits costs a single test."""
    if tables.faces[kind].events >> event & 1:
        _hear(tables, game, unsigned(kind * EVENT_COUNT + event), kind, row)


@inlined
def raise_phase(tables: Tables, game: Game, event: int) -> None:
    raise_event(tables, game, event, tables.kind_count, NO_ROW)


@jitted
def _hear(tables: Tables, game: Game, place: U32, kind: U16, row: U16) -> None:
    audience = tables.audiences[place]
    for tally in range(audience.first_tally, audience.first_listener):
        count(tables, game, tables.numbers[tally], kind, 1)
    for each in range(audience.first_listener, audience.end_listener):
        number = tables.numbers[each]
        listener = tables.listeners[number]
        if listener.is_own:
            _set_off(tables, game, number, row)
        elif count_of(tables, game, listener.zone, listener.kind):
            _set_off_copies(tables, game, number, row)


@inlined
def _set_off_copies(tables: Tables, game: Game, number: U32, subject: U16) -> None:
    """Set off each copy of a trigger's card but the one that the event happens to. In play, the latest is first."""
    listener = tables.listeners[number]
    for place in range(game.sizes[PLAY] if listener.zone == PLAY else game.row_count, 0, -1):
        row = in_pile(game, PLAY, place - 1) if listener.zone == PLAY else place - 1
        if game.kinds[row] == listener.kind and game.zones[row] == listener.zone and row != subject:
            _set_off(tables, game, number, row)


@jitted
def _set_off(tables: Tables, game: Game, number: U32, row: U16) -> None:
    listener, card = tables.listeners[number], game.rows[row]
    if (listener.once and card.triggered_on == game.turn) or not holds_for(tables, game, listener.when, row):
        return
    if listener.once:
        card.triggered_on = game.turn
    if game.trigger_count < MOST_ACTIONS:  # no turn lasts long enough to run more
        waiting = game.triggers[game.trigger_count]
        waiting.listener, waiting.row = number, row
        game.trigger_count += 1
