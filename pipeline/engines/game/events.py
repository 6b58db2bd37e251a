"""Raise events: count them for the words that ask, and queue the triggers that listen for them.

One event sets off the card's own triggers first, and then other cards' in the order of their names. `enters` is raised
when the step ends. It also waits for a `transform` that follows at once, and for the steps with `on="it"` that set up
the card, so a card that returns transformed runs only the triggers of its back.
"""

from ctypes import sizeof

from pipeline.engines.game.jit import U16, U32, copy_bytes, inlined, jitted, rare, unsigned
from pipeline.engines.game.rules import count, count_of, holds_for, passes
from pipeline.engines.game.state import A_COPY, NO_ROW, PLAY, GameState, QueuedTrigger, in_pile, offset
from pipeline.engines.game.statics import SORTS, changed, refresh
from pipeline.engines.game.tables import EVENT_COUNT, Tables
from pipeline.language.events import EVENTS
from pipeline.rules.thresholds import MOST_ACTIONS


def event_number(name: str) -> int:
    return list(EVENTS).index(name)


_QUEUE, _WAITING = offset("triggers"), sizeof(QueuedTrigger)
_ENTERS, _DIES, _ATTACKS = map(event_number, ("enters", "dies", "attacks"))
_TRIGGERS, _OF_ENTERING, _OF_DYING, _OF_ATTACKING = map(
    SORTS.index, ("triggers", "enters triggers", "dies triggers", "attacks triggers")
)


@inlined
def raise_event(tables: Tables, game: GameState, event: int, kind: U16, row: U16) -> None:
    """Raise an event that happens to the card in this row, as this kind. One that nobody awaits costs a single test."""
    if tables.faces[kind].events >> event & 1:
        _hear(tables, game, event, kind, row)


@inlined
def raise_amount(tables: Tables, game: GameState, event: int, kind: U16, row: U16, amount: int) -> None:
    """Raise an event that has an amount, which its triggers can read."""
    if tables.faces[kind].events >> event & 1:
        own, game.amount = game.amount, amount
        _hear(tables, game, event, kind, row)
        game.amount = own


@inlined
def raise_phase(tables: Tables, game: GameState, event: int) -> None:
    raise_event(tables, game, event, tables.kind_count, NO_ROW)


@jitted
def _hear(tables: Tables, game: GameState, event: int, kind: U16, row: U16) -> None:
    """Count an event in its tallies, and set off the triggers that listen for it."""
    audience = tables.audiences[unsigned(kind * EVENT_COUNT + event)]
    for tally in range(audience.first_tally, audience.first_listener):
        count(tables, game, tables.numbers[tally], kind, 1)
    subject, game.subject = game.subject, row
    for each in range(audience.first_listener, audience.end_listener):
        number = tables.numbers[each]
        listener = tables.listeners[number]
        if listener.is_own:
            _set_off(tables, game, number, row, event)
        elif count_of(tables, game, listener.zone, listener.kind):
            _set_off_copies(tables, game, number, event)
    game.subject = subject


@jitted
def hear_as_its_own(tables: Tables, game: GameState, event: int, row: U16) -> None:
    """Set off a card's own triggers on an event, and no other card's."""
    audience = tables.audiences[game.kinds[row] * EVENT_COUNT + event]
    subject, game.subject = game.subject, row
    for each in range(audience.first_listener, audience.end_listener):
        if tables.listeners[tables.numbers[each]].is_own:
            _set_off(tables, game, tables.numbers[each], row, event)
    game.subject = subject


@inlined
def _set_off_copies(tables: Tables, game: GameState, number: U32, event: int) -> None:
    """Set off each copy of a trigger's card but the one that the event happens to. In play, the latest is first."""
    listener = tables.listeners[number]
    for place in range(game.sizes[PLAY] if listener.zone == PLAY else game.row_count, 0, -1):
        row = in_pile(game, PLAY, place - 1) if listener.zone == PLAY else place - 1
        if game.kinds[row] == listener.kind and game.zones[row] == listener.zone and row != game.subject:
            _set_off(tables, game, number, row, event)


@jitted
def _set_off(tables: Tables, game: GameState, number: U32, row: U16, event: int) -> None:
    listener, card = tables.listeners[number], game.rows[row]
    if listener.once and card.triggered_on == game.turn:
        return
    times = _times_set_off(tables, game, number, row, event) if tables.has_bodies else 1
    if times and holds_for(tables, game, listener.when, row):
        if listener.once:
            card.triggered_on = game.turn
        for _ in range(times):
            _queue(game, number, row)


@jitted
def _times_set_off(tables: Tables, game: GameState, number: U32, row: U16, event: int) -> int:
    """Return how often an event sets a trigger off, after its test, its batch and the static abilities."""
    listener, subject = tables.listeners[number], game.subject
    if listener.test or listener.when:
        refresh(tables, game)
    if not passes(tables, game, listener.test, row, subject):
        return 0
    for each in range(game.next_trigger, game.trigger_count * (listener.batch != 0)):
        waiting = game.triggers[each]
        is_same = waiting.listener != A_COPY and tables.listeners[waiting.listener].batch == listener.batch
        if is_same and waiting.row == row and waiting.victim == game.victim:
            return 0
    times = (
        changed(tables, game, _TRIGGERS, game.kinds[row], row, 1)
        if listener.zone == PLAY and _was_in_play(game, row)
        else 1
    )
    if event in (_ENTERS, _DIES, _ATTACKS) and listener.zone == PLAY:
        sort = _OF_ENTERING if event == _ENTERS else _OF_DYING if event == _DIES else _OF_ATTACKING
        times = changed(tables, game, sort, game.kinds[subject], subject, times)
    return min(times, 1 if listener.once else MOST_ACTIONS)


@inlined
def _was_in_play(game: GameState, row: U16) -> bool:
    return game.zones[row] == PLAY or (game.has_status[row] != 0 and game.statuses[row].is_last_state != 0)


@inlined
def queue_copy(game: GameState, spell: U16) -> None:
    _queue(game, A_COPY, spell)


@inlined
def _queue(game: GameState, listener: U32, row: U16) -> None:
    if game.trigger_count == MOST_ACTIONS and game.has_bodies:
        _drop_those_done(game)
    if game.trigger_count < MOST_ACTIONS:  # no turn lasts long enough to run more, unless it hurts an opponent
        waiting = game.triggers[game.trigger_count]
        waiting.listener, waiting.row, waiting.subject = listener, row, game.subject
        waiting.amount, waiting.victim = game.amount, game.victim
        game.trigger_count += 1
    else:
        game.is_cut_short |= game.has_bodies


@rare
def _drop_those_done(game: GameState) -> None:
    """Make room in the queue by dropping the triggers that have already run."""
    done = game.next_trigger
    for place in range(done, game.trigger_count):
        copy_bytes(game, _QUEUE + _WAITING * (place - done), game, _QUEUE + _WAITING * place, _WAITING)
    game.trigger_count = game.trigger_count - done
    game.next_trigger = 0
    game.early_triggers = max(game.early_triggers - done, 0)
