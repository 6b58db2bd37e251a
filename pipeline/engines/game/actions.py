"""Playing and using cards: which actions can be taken now, taking one, and running all that it sets off."""

from pipeline.engines.game.choices import write_option
from pipeline.engines.game.deck import shuffle
from pipeline.engines.game.events import event_number, raise_event
from pipeline.engines.game.jit import U8, U16, U32, inlined, jitted
from pipeline.engines.game.mana import NO_COST, can_pay_without, first_payable, gain, has_at_least, pay, take_back
from pipeline.engines.game.rules import holds_for, value_for
from pipeline.engines.game.state import (
    ACTION,
    COMMAND,
    DID,
    EXILE,
    GRAVEYARD,
    HAND,
    MIDDLE,
    NO_ROW,
    PLAY,
    STACK,
    WITH_ABILITIES,
    Game,
)
from pipeline.engines.game.steps import run_steps, start_steps
from pipeline.engines.game.tables import NO_ACTION, ActionEntry, Tables
from pipeline.engines.game.telling import tell_of
from pipeline.engines.game.zones import (
    enter_play,
    leave_play,
    put_in,
    shift,
    take_out,
    tapped_until,
    tell_move,
    would_be_tapped,
)
from pipeline.engines.log import What
from pipeline.rules.thresholds import MOST_ACTIONS

BARRED = 1 << 31  # among the limits of NO_ACTION
_PLAYED, _CAST, _USED = map(event_number, ("played", "cast", "used"))


@inlined
def offer_actions(tables: Tables, game: Game) -> bool:
    """Stop the game for a choice among the actions that can be taken now. Return False if there is none."""
    used_up = BARRED
    for limit in range(tables.limit_count):
        used_up |= (game.plays_left[limit] <= 0) << limit
    found = _list_actions(tables, game, HAND, HAND, used_up, 0)
    if tables.acts_from:
        if tables.acts_from >> COMMAND & 1:
            found = _list_actions(tables, game, COMMAND, COMMAND, used_up, found)
        if tables.acts_from >> PLAY & 1:
            found = _list_actions(tables, game, PLAY, WITH_ABILITIES, used_up, found)
        for zone in range(GRAVEYARD, EXILE + 1):
            if tables.acts_from >> zone & 1:
                found = _list_actions(tables, game, zone, zone, used_up, found)
    game.prompt, game.option_count, game.may_stop = ACTION, found, True
    return found > 0


@inlined
def _list_actions(tables: Tables, game: Game, zone: U8, head: U16, used_up: U32, found: int) -> int:
    """Add the actions of one zone's cards to the options. Most are settled with no branch."""
    row = game.rows[head].next
    while row != head:
        number = tables.faces[game.rows[row].kind].first_action[zone]
        while True:
            action = tables.actions[number]
            is_open = has_at_least(tables, game, action.needs) & (action.limits & used_up == 0)
            if is_open & (action.is_plain == 0):
                is_open = _is_possible(tables, game, action, row)
            write_option(game, found, action.label, row, 1)
            found += is_open
            number = action.next
            if number == NO_ACTION:
                break
        row = game.rows[row].next
    return found


@jitted
def _is_possible(tables: Tables, game: Game, action: ActionEntry, row: U16) -> bool:
    card = game.rows[row]
    is_spent = (card.used_on == game.turn and not action.repeats) or (action.taps and card.tapped_until >= game.turn)
    if card.zone == PLAY and is_spent:
        return False
    if not holds_for(tables, game, action.when, row) or not holds_for(tables, game, action.can_discard, row):
        return False
    if action.taps and tables.faces[card.kind].gives:
        return can_pay_without(tables, game, row, action.price)
    if action.cheaper or not tables.costs[action.price].is_last:
        return first_payable(tables, game, action.price, _discount(tables, game, action, row)) != NO_COST
    return True


@inlined
def _discount(tables: Tables, game: Game, action: ActionEntry, row: U16) -> int:
    return max(0, value_for(tables, game, action.cheaper, row)) if action.cheaper else 0


@inlined
def take_action(tables: Tables, game: Game, number: U32, row: U16) -> None:
    """Pay for an action and move its card. Its steps and the triggers are left for `resolve`."""
    action = tables.actions[number]
    game.actions_taken += 1
    for limit in range(tables.limit_count):
        game.plays_left[limit] -= action.limits >> limit & 1
    if game.rows[row].zone == PLAY:
        _use(tables, game, action, row)
    else:
        _play(tables, game, action, number, row)


@inlined
def _pay(tables: Tables, game: Game, action: ActionEntry, row: U16) -> None:
    if action.price:
        discount = _discount(tables, game, action, row)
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
        card.tapped_until = tapped_until(game, tables.faces[card.kind])
    _pay(tables, game, action, row)
    if not action.repeats:
        card.used_on = game.turn
    raise_event(tables, game, _USED, card.kind, row)
    if action.leaves:
        leave_play(tables, game, row, action.goes_to)
    start_steps(game, action.first_step, action.end_step, row)


@inlined
def _play(tables: Tables, game: Game, action: ActionEntry, number: U32, row: U16) -> None:
    card, face = game.rows[row], action.becomes
    source = card.zone
    tell_of(tables, game, What.PLAYED, row, action.label)
    _pay(tables, game, action, row)
    tapped = would_be_tapped(tables, game, face, row)
    raise_event(tables, game, _PLAYED, face, row)
    if action.is_cast:
        raise_event(tables, game, _CAST, face, row)
    early = game.trigger_count
    take_out(tables, game, row, source)
    if action.enters:
        card.kind = face
        enter_play(tables, game, row, source, tapped)
        if action.leaves:
            _leave_at_once(tables, game, action, row, tapped)
    else:
        put_in(tables, game, row, STACK, STACK)
        tell_move(tables, game, row, source, STACK, False)
        if action.leaves:
            _leave_at_once(tables, game, action, row, tapped)
    start_steps(game, action.first_step, action.first_step + action.has_price_step if early else action.end_step, row)
    game.spell = row if early or card.zone == STACK else NO_ROW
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
    if game.rows[row].zone == PLAY:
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
    if game.rows[row].zone == STACK:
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
