"""Run a list of steps, and do those that take no card. The game can stop inside a step for a choice.

A step's function returns False if the game has stopped. It is called again once the player has chosen, with
`game.chosen` set, so it keeps its progress in `game.stage` and `game.left`.
"""

from pipeline.engines.game.bench_steps import perform_on_the_bench
from pipeline.engines.game.body_steps import TOKENS, perform_with_bodies
from pipeline.engines.game.choices import has_room, write_option
from pipeline.engines.game.deck import (
    must_roll,
    roll,
    shuffle,
)
from pipeline.engines.game.event_log import log_card, log_event
from pipeline.engines.game.jit import U16, inlined, jitted
from pipeline.engines.game.mana import NO_COST, first_payable, gain, pay
from pipeline.engines.game.rules import holds_for, value_for
from pipeline.engines.game.state import (
    CHOOSING,
    DECLINED,
    DID,
    GRAVEYARD,
    MIDDLE,
    NO_ROW,
    NOT_STARTED,
    NUMBER,
    PLAY,
    STARTED,
    YES_OR_NO,
    GameState,
)
from pipeline.engines.game.statics import changed, refresh
from pipeline.engines.game.status import note_change, pick
from pipeline.engines.game.tables import StepEntry, Tables
from pipeline.engines.game.taking import (
    choose,
    dig,
    draw,
    finish_moving,
    ink,
    look,
    make_active,
    order,
    search,
    untap_chosen,
)
from pipeline.engines.game.tapping import untap
from pipeline.engines.game.unseen import sink
from pipeline.engines.game.verbs import (
    ADD,
    ADD_COUNTERS,
    ALLOW,
    ATTACH_TO,
    CHOOSE,
    COPY,
    CREATE,
    DECIDE,
    DIG,
    DISCARD,
    DRAW,
    DRAW_UNTIL,
    INCOME,
    INK,
    LOOK,
    MAKE_ACTIVE,
    MILL,
    MOVE_ITSELF,
    ORDER,
    PAY,
    PUT,
    REMOVE_COUNTERS,
    ROLL,
    SCRY,
    SEARCH,
    SHUFFLE,
    SINK,
    TRANSFORM,
    UNTAP,
    UNTAP_ITSELF,
)
from pipeline.engines.game.zones import (
    announce_arrivals,
    move,
    new_row,
    turn_over,
)
from pipeline.engines.log import What
from pipeline.language.steps import MOST_MOVED
from pipeline.rules.thresholds import MOST_POINTS

_MOST_NUMBERS = 21  # that a decision offers


@inlined
def start_steps(game: GameState, first: int, end: int, owner: int) -> None:
    game.step, game.end_step, game.owner, game.cells[DID] = first, end, owner, 0


@inlined
def run_steps(tables: Tables, game: GameState) -> bool:
    """Run the steps that have been started. Return False if the game stops before their end."""
    while game.step < game.end_step:
        step = tables.steps[game.step]
        if game.stage == NOT_STARTED and not _start(tables, game, step):
            return False
        if game.stage != DECLINED and not _perform(tables, game, step):
            return False
        if tables.has_bodies:
            _finish_with_bodies(tables, game, step)
        game.step += 1
        game.stage = NOT_STARTED
    return True


@inlined
def _start(tables: Tables, game: GameState, step: StepEntry) -> bool:
    """Read a step's condition and its number. Return False if the game stops to ask whether to do it."""
    game.stage, game.left = STARTED, step.n
    if step.reads_bodies:
        refresh(tables, game)
    if not holds_for(tables, game, step.when, game.owner):
        game.stage = DECLINED
    elif step.n_rule:
        game.numbers[0] = value_for(tables, game, step.n_rule, game.owner)
        game.left = min(max(game.numbers[0], 0), MOST_MOVED)
        if step.m_rule:
            game.numbers[1] = value_for(tables, game, step.m_rule, game.owner)
    if step.verb != ORDER:
        game.cells[DID] = 0
    if tables.has_bodies:
        game.wanted, game.picked_before = game.left * (game.stage != DECLINED), game.picked_count
    if step.price and not _can_pay(tables, game, step):
        game.stage = DECLINED
    if step.asks and game.stage != DECLINED:
        game.prompt, game.option_count, game.may_stop = YES_OR_NO, 1, True
        write_option(game, 0, 0, NO_ROW, 1)
        return False
    return True


@jitted
def _can_pay(tables: Tables, game: GameState, step: StepEntry) -> bool:
    """Say whether the price of a step `pay` can be paid as many times as the step says."""
    way = first_payable(tables, game, step.price, 0)
    needs = tables.costs[max(way, 0)].needs
    is_short = way == NO_COST
    for each in range(tables.set_count * (game.left > 1)):
        is_short |= game.unspent[each] < game.left * tables.vectors[needs + each]
    return not is_short or game.left == 0


@jitted
def _finish_with_bodies(tables: Tables, game: GameState, step: StepEntry) -> None:
    """Point `it` at what the step took, and cancel the ability if the step was a price that fell short."""
    note_change(game)
    if step.takes_cards and not (step.verb == COPY and game.stage != DECLINED):
        game.picked_count -= game.picked_before
        for place in range(game.picked_count):
            game.picked[place] = game.picked[game.picked_before + place]
    if step.is_price and step.takes_cards and game.picked_count and game.has_status[game.owner]:
        game.statuses[game.owner].paid_with = game.picked[0]
    is_counted = (step.takes_cards != 0 and not step.takes_all and not step.may_stop) or step.verb == PAY
    if step.is_price and is_counted and game.cells[DID] < (min(game.wanted, 1) if step.verb == PAY else game.wanted):
        game.end_step, game.spell_waits = 0, False
        _undo_cast(tables, game)
    if game.has_arrivals and not (game.step + 1 < game.end_step and tables.steps[game.step + 1].shapes_arrival):
        announce_arrivals(tables, game)


@inlined
def _undo_cast(tables: Tables, game: GameState) -> None:
    """Put a permanent whose price has fallen short into the graveyard, as if it had never entered."""
    status = game.statuses[game.owner]
    if game.zones[game.owner] == PLAY and status.was_cast:
        action = tables.actions[status.action]
        if action.first_step <= game.step < action.end_step:
            status.is_leaving, game.trigger_count, game.early_triggers = True, game.next_trigger, 0
            move(tables, game, game.owner, GRAVEYARD, False)


@inlined
def _perform(tables: Tables, game: GameState, step: StepEntry) -> bool:
    verb = step.verb
    if step.needs_bodies:
        return _perform_with_bodies(tables, game, step)
    if verb in (DRAW, DRAW_UNTIL, MILL):
        return draw(tables, game, step)
    if verb in (SEARCH, DISCARD, PUT):
        return search(tables, game, step)
    if verb in (LOOK, SCRY):
        return look(tables, game, step)
    if verb == ORDER:
        return order(tables, game, step)
    if verb == UNTAP:
        return untap_chosen(tables, game, step)
    if verb == INK:
        return ink(tables, game, step)
    if verb == MAKE_ACTIVE:
        return make_active(tables, game, step)
    game.cells[DID] = _perform_at_once(tables, game, step)
    return True


@jitted
def _perform_with_bodies(tables: Tables, game: GameState, step: StepEntry) -> bool:
    if step.verb == CHOOSE:
        return choose(tables, game, step)
    if step.verb == DIG:
        return dig(tables, game, step)
    if step.verb in (DECIDE, ROLL):
        return _find_number(game, step)
    if step.verb == SINK:
        game.cells[DID] = 1
        return sink(tables, game, game.left, game.numbers[1])
    if step.verb >= ATTACH_TO and tables.has_bench:
        return perform_on_the_bench(tables, game, step)
    game.cells[DID] = perform_with_bodies(tables, game, step)
    return True


@inlined
def _find_number(game: GameState, step: StepEntry) -> bool:
    """Set `choice` by a decision or by the dice. A decision offers the largest numbers, in falling order, and 0."""
    if step.verb == ROLL:
        if must_roll(game):
            return False
        game.choice = 1 + roll(game, max(game.left, 1))
    elif game.stage == STARTED:
        game.stage, game.prompt, game.may_stop = CHOOSING, NUMBER, False
        game.option_count = min(game.left + 1, _MOST_NUMBERS)
        for each in range(game.option_count):
            write_option(game, each, (game.left - each) * (each + 1 < game.option_count), NO_ROW, 1)
        return False
    game.cells[DID] = 1
    log_event(game, What.NUMBER, game.choice)
    return True


@inlined
def _perform_at_once(tables: Tables, game: GameState, step: StepEntry) -> int:
    """Perform a step that has no choice and no chance in it. Return what `did` is afterwards."""
    verb, n = step.verb, game.left
    if verb == ADD:
        _add(tables, game, step.gives, n)
    elif verb == CREATE:
        return _create(tables, game, step, n)
    elif verb == SHUFFLE:
        shuffle(tables, game)
    elif verb == PAY:
        way = first_payable(tables, game, step.price, 0)
        for _ in range(n):
            pay(tables, game, way, 0)
    elif verb == INCOME:
        game.income = min(game.income + n, MOST_POINTS)
        log_event(game, What.INCOME, n)
    elif verb == ALLOW:
        game.plays_left[step.which] += n
    elif verb == UNTAP_ITSELF:
        return _untap_itself(tables, game)
    elif verb == MOVE_ITSELF:
        return _move_itself(tables, game, step)
    elif verb == TRANSFORM:
        return _transform(tables, game, step)
    elif verb in (ADD_COUNTERS, REMOVE_COUNTERS):
        return _change_counters(tables, game, step.which, n if verb == ADD_COUNTERS else -n)
    else:
        game.is_broken = True  # the verb has a number but no function
    return 1


@inlined
def _untap_itself(tables: Tables, game: GameState) -> int:
    card = game.rows[game.owner]
    if game.zones[game.owner] == PLAY and card.tapped_until >= game.turn:
        untap(tables, game, game.owner)
    return game.zones[game.owner] == PLAY


@inlined
def _add(tables: Tables, game: GameState, vector: int, times: int) -> None:
    gain(tables, game, vector, times, game.owner)
    log_card(tables, game, What.ADDED, game.owner, times * tables.vectors[vector])


@inlined
def _create(tables: Tables, game: GameState, step: StepEntry, n: int) -> int:
    made = 0
    if n and step.to == PLAY:
        n = changed(tables, game, TOKENS, step.kind, NO_ROW, n)
    while made < n and game.created < MOST_MOVED and has_room(tables, game, step, step.kind):
        game.created += 1
        made += 1
        row = new_row(tables, game, step.kind)
        pick(tables, game, row)
        move(tables, game, row, step.to, step.enters_tapped != 0)
    return made


@inlined
def _move_itself(tables: Tables, game: GameState, step: StepEntry) -> int:
    if game.zones[game.owner] != step.source or not has_room(tables, game, step, game.kinds[game.owner]):
        return 0
    move(tables, game, game.owner, step.to, step.enters_tapped != 0)
    finish_moving(tables, game, step.to == MIDDLE)
    return 1


@inlined
def _transform(tables: Tables, game: GameState, step: StepEntry) -> int:
    if game.zones[game.owner] != PLAY:
        return 0
    turn_over(tables, game, game.owner, step.kind)
    log_card(tables, game, What.TRANSFORMED, game.owner, 0)
    return 1


@inlined
def _change_counters(tables: Tables, game: GameState, place: U16, change: int) -> int:
    card = game.rows[game.owner]
    if game.zones[game.owner] != PLAY:
        return 0
    card.counters[place] = min(max(card.counters[place] + change, 0), MOST_POINTS)
    log_card(tables, game, What.COUNTERS, game.owner, card.counters[place])
    return 1
