"""Play and use cards: take an action, and run all that it sets off.

A land with `leaves` uses the land drop and passes through play, while any other such card never enters. The mana that a
leaving card gave stays. Among a card's several uses, one that leaves without tapping can be repeated.
"""

from pipeline.engines.game.action_options import discount_of
from pipeline.engines.game.casting import GIVER_AT, MOST_X, ends_in_exile, pay_with_bodies
from pipeline.engines.game.deck import shuffle
from pipeline.engines.game.event_log import log_card, log_event
from pipeline.engines.game.events import event_number, raise_event
from pipeline.engines.game.jit import U8, U16, U32, inlined, jitted
from pipeline.engines.game.mana import first_payable, gain, pay, take_back
from pipeline.engines.game.rules import holds_for
from pipeline.engines.game.settling import SAFE_LIFE, suffer_pain
from pipeline.engines.game.state import (
    A_COPY,
    COMMAND,
    DID,
    EXILE,
    GRAVEYARD,
    LIFE,
    MIDDLE,
    NO_ROW,
    PLAY,
    STACK,
    TOP,
    GameState,
)
from pipeline.engines.game.statics import refresh
from pipeline.engines.game.status import as_printed, note_change, pick
from pipeline.engines.game.steps import run_steps, start_steps
from pipeline.engines.game.tables import ActionEntry, Tables
from pipeline.engines.game.zones import (
    enter_play,
    leave_play,
    log_move,
    move,
    put_in,
    row_in,
    shift,
    take_out,
    tapped_until,
    would_be_tapped,
)
from pipeline.engines.log import What
from pipeline.language.steps import MOST_MEMOS
from pipeline.rules.thresholds import MOST_ACTIONS

_PLAYED, _CAST, _USED, _TAPPED, _UNBURIED = map(event_number, ("played", "cast", "used", "tapped", "unburied"))


@inlined
def take_action(tables: Tables, game: GameState, number: U32, row: U16, extra: U32) -> None:
    """Pay for an action and move its card. Its steps and the triggers are left for `resolve`."""
    action = tables.actions[number]
    game.actions_taken += 1
    for limit in range(tables.limit_count):
        game.plays_left[limit] -= action.limits >> limit & 1
    if tables.has_bodies:
        _take_with_bodies(tables, game, action, row, extra)
    elif action.zone == PLAY:
        _use(tables, game, action, row, 0)
    else:
        row = row_in(tables, game, action.zone, action.kind)
        log_card(tables, game, What.PLAYED, row, action.label)
        _pay(tables, game, action, row)
        _play(tables, game, action, row, action.zone)


@jitted
def _take_with_bodies(tables: Tables, game: GameState, action: ActionEntry, row: U16, extra: U32) -> None:
    _begin_ability(game, NO_ROW, 0, 0)
    note_change(game)
    if extra >> GIVER_AT:
        game.rows[extra >> GIVER_AT].used_on = game.turn
    if action.zone == PLAY or action.is_ability:
        game.x, game.x_row = extra & MOST_X, row * (action.xs > 0)
        _use(tables, game, action, row, extra)
        return
    source, status = game.zones[row], game.statuses[row]
    log_card(tables, game, What.PLAYED, row, action.label)
    spent = pay_with_bodies(tables, game, action, row, extra)
    as_printed(tables, game, row)
    game.has_status[row], game.spell, game.spell_is_exiled = True, row, ends_in_exile(extra)
    status.x, status.way, status.action, status.spent = extra & MOST_X, action.way, action.place, spent
    status.was_cast, status.came_from = action.is_cast, MIDDLE if source == TOP else source
    status.casts += source == COMMAND
    _play(tables, game, action, row, source)
    if action.xs:
        log_event(game, What.NUMBER, extra & MOST_X)
    if source == GRAVEYARD and not action.enters:
        raise_event(tables, game, _UNBURIED, action.kind, row)
    if tables.reads_life or game.cells[LIFE] <= SAFE_LIFE:
        suffer_pain(tables, game)


@inlined
def _begin_ability(game: GameState, subject: U16, amount: int, victim: int) -> None:
    """Clear what the last ability pointed at and remembered, and set what the new one is about."""
    game.subject, game.amount, game.victim, game.picked_count = subject, amount, victim, 0
    game.x, game.x_row, game.choice, game.has_just_won = 0, NO_ROW, 0, False
    for each in range(MOST_MEMOS):
        game.memos[each] = 0


@inlined
def _pay(tables: Tables, game: GameState, action: ActionEntry, row: U16) -> None:
    if action.price:
        discount = discount_of(tables, game, action, row)
        has_one_way = tables.costs[action.price].is_last
        pay(
            tables, game, action.price if has_one_way else first_payable(tables, game, action.price, discount), discount
        )


@jitted
def _use(tables: Tables, game: GameState, action: ActionEntry, row: U16, extra: U32) -> None:
    card = game.rows[row]
    log_card(tables, game, What.USED, row, action.label)
    if action.taps:
        take_back(tables, game, row)
        card.tapped_until = tapped_until(game, tables.faces[game.kinds[row]])
        raise_event(tables, game, _TAPPED, game.kinds[row], row)
    if tables.has_bodies:
        pay_with_bodies(tables, game, action, row, extra)
    else:
        _pay(tables, game, action, row)
    if action.xs:
        log_event(game, What.NUMBER, extra & MOST_X)
    if not action.repeats:
        card.used_on = game.turn
    if not action.is_by_rule:
        raise_event(tables, game, _USED, game.kinds[row], row)
    if action.leaves:
        move(tables, game, row, action.goes_to, False)
    start_steps(game, action.first_step, action.end_step, row)


@inlined
def _play(tables: Tables, game: GameState, action: ActionEntry, row: U16, source: U8) -> None:
    face = action.becomes
    tapped = would_be_tapped(tables, game, face, row)
    raise_event(tables, game, _PLAYED, face, row)
    if action.is_cast:
        raise_event(tables, game, _CAST, face, row)
    early = game.trigger_count
    take_out(tables, game, row, action.kind, source)
    if action.enters:
        enter_play(tables, game, row, face, source, tapped)
        if action.leaves:
            _leave_at_once(tables, game, action, row, tapped)
    else:
        put_in(tables, game, row, action.kind, STACK)
        log_move(tables, game, row, source, STACK, False)
        if action.leaves:
            _leave_at_once(tables, game, action, row, tapped)
    start_steps(game, action.first_step, action.first_step + action.price_steps if early else action.end_step, row)
    game.spell = row if early or not (action.enters or action.leaves) else NO_ROW
    game.spell_action, game.early_triggers, game.spell_waits = action.place, early, early > 0


@jitted
def _leave_at_once(tables: Tables, game: GameState, action: ActionEntry, row: U16, tapped: bool) -> None:
    """Put away a card that leaves as soon as it is played, once it has given its mana."""
    gives = tables.faces[action.becomes].gives
    if not action.enters and gives and not tapped:
        _give_in_passing(tables, game, row, gives)
    _put_away(tables, game, action, row)


@inlined
def _give_in_passing(tables: Tables, game: GameState, row: U16, gives: U32) -> None:
    """Add the mana of a card that never stays. Its influence would last only while it was in play."""
    if tables.spends_colours:
        gain(tables, game, gives, 1, row)
    else:
        gain(tables, game, tables.one, tables.vectors[gives], row)


@jitted
def _put_away(tables: Tables, game: GameState, action: ActionEntry, row: U16) -> None:
    if game.zones[row] == PLAY:
        leave_play(tables, game, row, action.goes_to, True)
    else:
        is_exiled = game.spell_is_exiled != 0 and action.goes_to == GRAVEYARD
        shift(tables, game, row, STACK, EXILE if is_exiled else action.goes_to)
        if tables.has_bodies:
            game.statuses[row].is_last_state = not action.leaves
    if action.goes_to == MIDDLE:
        shuffle(tables, game)


@inlined
def is_pending(game: GameState) -> bool:
    return (game.step < game.end_step) | (game.spell != NO_ROW) | (game.trigger_count > 0) | (game.has_lost != 0)


@jitted
def resolve(tables: Tables, game: GameState) -> bool:
    """Run the steps, the spell and the triggers that are pending. Return False if the game stops before their end."""
    while run_steps(tables, game):
        if game.has_lost:
            game.spell, game.next_trigger = NO_ROW, game.trigger_count
        if game.actions_taken >= MOST_ACTIONS:
            game.next_trigger = game.trigger_count
        if game.spell != NO_ROW and game.next_trigger >= game.early_triggers:
            _go_on_with_spell(tables, game)
        elif game.next_trigger < game.trigger_count:
            _start_trigger(tables, game)
        else:
            game.next_trigger = game.trigger_count = 0
            return True
    return False


@inlined
def _go_on_with_spell(tables: Tables, game: GameState) -> None:
    action, row = tables.actions[game.spell_action], game.spell
    if game.spell_waits:
        game.spell_waits = False
        log_card(tables, game, What.RESUMED, row, 0)
        start_steps(game, action.first_step + action.price_steps, action.end_step, row)
        game.cells[DID] = tables.steps[action.first_step].n if action.price_steps else 0
        if tables.has_bodies:
            _point_at_price(tables, game, row)
        return
    game.spell = NO_ROW
    if game.zones[row] == STACK:
        _put_away(tables, game, action, row)


@jitted
def _point_at_price(tables: Tables, game: GameState, spell: U16) -> None:
    """Begin an ability whose `it` is the first card that the spell's price took."""
    _begin_ability(game, NO_ROW, 0, 0)
    if game.has_status[spell] and game.statuses[spell].paid_with:
        pick(tables, game, game.statuses[spell].paid_with)


@inlined
def _start_trigger(tables: Tables, game: GameState) -> None:
    waiting = game.triggers[game.next_trigger]
    game.next_trigger += 1
    game.actions_taken += 1
    if waiting.listener == A_COPY:
        action = tables.actions[game.statuses[waiting.row].action]
        log_card(tables, game, What.COPIED, waiting.row, action.label)
        start_steps(
            game,
            action.first_step + action.price_steps,
            action.end_step * game.statuses[waiting.row].was_cast,
            waiting.row,
        )
        _point_at_price(tables, game, waiting.row)
        return
    listener = tables.listeners[waiting.listener]
    if tables.has_bodies:
        _begin_ability(game, waiting.subject, waiting.amount, waiting.victim)
        if listener.when:
            refresh(tables, game)
    if holds_for(tables, game, listener.when, waiting.row):
        log_card(tables, game, What.TRIGGERED, waiting.row, waiting.listener)
        start_steps(game, listener.first_step, listener.end_step, waiting.row)
