"""Playing and using cards: taking an action, and running all that it sets off."""

from pipeline.engines.game.action_options import discount_of
from pipeline.engines.game.deck import shuffle
from pipeline.engines.game.events import event_number, raise_event
from pipeline.engines.game.jit import U16, U32, inlined, jitted
from pipeline.engines.game.mana import first_payable, gain, pay, take_back
from pipeline.engines.game.rules import holds_for
from pipeline.engines.game.state import (
    DID,
    MIDDLE,
    NO_ROW,
    PLAY,
    STACK,
    Game,
)
from pipeline.engines.game.steps import run_steps, start_steps
from pipeline.engines.game.tables import ActionEntry, Tables
from pipeline.engines.game.telling import tell_of
from pipeline.engines.game.zones import (
    count_in,
    enter_play,
    leave_play,
    put_in,
    row_in,
    shift,
    tapped_until,
    tell_move,
    would_be_tapped,
)
from pipeline.engines.log import What
from pipeline.rules.thresholds import MOST_ACTIONS

_PLAYED, _CAST, _USED = map(event_number, ("played", "cast", "used"))


@inlined
def take_action(tables: Tables, game: Game, number: U32, row: U16) -> None:
    """Pay for an action and move its card. Its steps and the triggers are left for `resolve`."""
    action = tables.actions[number]
    game.actions_taken += 1
    for limit in range(tables.limit_count):
        game.plays_left[limit] -= action.limits >> limit & 1
    if action.zone == PLAY:
        _use(tables, game, action, row)
    else:
        _play(tables, game, action, number, row_in(tables, game, action.zone, action.kind))


@inlined
def _pay(tables: Tables, game: Game, action: ActionEntry, row: U16) -> None:
    if action.price:
        discount = discount_of(tables, game, action, row)
        has_one_way = tables.costs[action.price].is_last
        pay(
            tables, game, action.price if has_one_way else first_payable(tables, game, action.price, discount), discount
        )


@jitted
def _use(tables: Tables, game: Game, action: ActionEntry, row: U16) -> None:
    card = game.rows[row]
    tell_of(tables, game, What.USED, row, action.label)
    if action.taps:
        take_back(tables, game, row)
        card.tapped_until = tapped_until(game, tables.faces[game.kinds[row]])
    _pay(tables, game, action, row)
    if not action.repeats:
        card.used_on = game.turn
    raise_event(tables, game, _USED, game.kinds[row], row)
    if action.leaves:
        leave_play(tables, game, row, action.goes_to)
    start_steps(game, action.first_step, action.end_step, row)


@inlined
def _play(tables: Tables, game: Game, action: ActionEntry, number: U32, row: U16) -> None:
    source, face = action.zone, action.becomes
    tell_of(tables, game, What.PLAYED, row, action.label)
    _pay(tables, game, action, row)
    tapped = would_be_tapped(tables, game, face, row)
    raise_event(tables, game, _PLAYED, face, row)
    if action.is_cast:
        raise_event(tables, game, _CAST, face, row)
    early = game.trigger_count
    game.sizes[source] -= 1  # no zone that a card is played from has an order
    count_in(tables, game, source, action.kind, -1)
    if action.enters:
        enter_play(tables, game, row, face, source, tapped)
        if action.leaves:
            _leave_at_once(tables, game, action, row, tapped)
    else:
        put_in(tables, game, row, action.kind, STACK)
        tell_move(tables, game, row, source, STACK, False)
        if action.leaves:
            _leave_at_once(tables, game, action, row, tapped)
    start_steps(game, action.first_step, action.first_step + action.has_price_step if early else action.end_step, row)
    game.spell = row if early or not (action.enters or action.leaves) else NO_ROW
    game.spell_action, game.early_triggers, game.spell_waits = number, early, early > 0


@jitted
def _leave_at_once(tables: Tables, game: Game, action: ActionEntry, row: U16, tapped: bool) -> None:
    gives = tables.faces[action.becomes].gives
    if not action.enters and gives and not tapped:
        _give_in_passing(tables, game, row, gives)
    _put_away(tables, game, action, row)


@inlined
def _give_in_passing(tables: Tables, game: Game, row: U16, gives: U32) -> None:
    """Add the mana of a card that never stays. Its influence would last only while it was in play."""
    if tables.spends_colours:
        gain(tables, game, gives, 1, row)
    else:
        gain(tables, game, tables.one, tables.vectors[gives], row)


@jitted
def _put_away(tables: Tables, game: Game, action: ActionEntry, row: U16) -> None:
    if game.zones[row] == PLAY:
        leave_play(tables, game, row, action.goes_to)
    else:
        shift(tables, game, row, STACK, action.goes_to)
    if action.goes_to == MIDDLE:
        shuffle(tables, game)


@inlined
def is_pending(game: Game) -> bool:
    return (game.step < game.end_step) | (game.spell != NO_ROW) | (game.trigger_count > 0)


@jitted
def resolve(tables: Tables, game: Game) -> bool:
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
def _go_on_with_spell(tables: Tables, game: Game) -> None:
    action, row = tables.actions[game.spell_action], game.spell
    if game.spell_waits:
        game.spell_waits = False
        tell_of(tables, game, What.RESUMED, row, 0)
        start_steps(game, action.first_step + action.has_price_step, action.end_step, row)
        game.cells[DID] = tables.steps[action.first_step].n if action.has_price_step else 0
        return
    game.spell = NO_ROW
    if game.zones[row] == STACK:
        _put_away(tables, game, action, row)


@inlined
def _start_trigger(tables: Tables, game: Game) -> None:
    waiting = game.triggers[game.next_trigger]
    listener = tables.listeners[waiting.listener]
    game.next_trigger += 1
    game.actions_taken += 1
    if holds_for(tables, game, listener.when, waiting.row):
        tell_of(tables, game, What.TRIGGERED, waiting.row, waiting.listener)
        start_steps(game, listener.first_step, listener.end_step, waiting.row)
