"""The steps of a game with an Active Spot and a Bench: attaching, evolving, switching and retreating."""

from pipeline.engines.game.choices import offer_cards, take_chosen, write_option
from pipeline.engines.game.event_log import log_card
from pipeline.engines.game.events import event_number, raise_event
from pipeline.engines.game.jit import U16, inlined, jitted, signed
from pipeline.engines.game.rules import POINTERS, descent, group_row, group_size
from pipeline.engines.game.state import CHOOSING, DID, GRAVEYARD, NO_ROW, PLAY, STARTED, GameState, next_with_status
from pipeline.engines.game.statics import refresh
from pipeline.engines.game.status import FOR_GOOD, note_change, pick
from pipeline.engines.game.tables import StepEntry, Tables
from pipeline.engines.game.verbs import ATTACH_TO, END_TURN, EVOLVE, HURT, PAY_RETREAT, SWITCH
from pipeline.engines.game.zones import leave_play, put_beneath
from pipeline.engines.log import What

_IT = POINTERS.index("it")
_PROMOTED, _BENCHED = map(event_number, ("promoted", "benched"))
_HP_OF_A_COUNTER, _MOST_DAMAGE = 10, 30_000


@jitted
def perform_on_the_bench(tables: Tables, game: GameState, step: StepEntry) -> bool:
    """Perform one of these steps. Return False if the game stops for a choice."""
    if step.verb in (ATTACH_TO, EVOLVE):
        return _place_each(tables, game, step)
    if step.verb == SWITCH:
        return _switch(tables, game, step)
    if step.verb == PAY_RETREAT:
        return _pay_retreat(tables, game, step)
    if step.verb == HURT:
        _hurt(tables, game, step)
    elif step.verb == END_TURN:
        game.turn_is_over, game.cells[DID] = True, 1
    else:
        game.is_broken = True  # the verb has a number but no function
    return True


@inlined
def _place_each(tables: Tables, game: GameState, step: StepEntry) -> bool:
    """Put each card that the step points at onto a Pokemon. An evolution that finds none is discarded."""
    game.stage = CHOOSING
    count = signed(game.picked_before) if step.on == _IT else 1
    while game.cells[DID] < count:
        row = signed(game.picked[game.cells[DID]]) if step.on == _IT else signed(game.owner)
        host = take_chosen(game)
        if step.is_together and game.cells[DID]:
            host = signed(game.picked[game.picked_before])
        if game.zones[row] != PLAY:
            break
        if host == NO_ROW:
            if game.left > 0 and _offer(tables, game, step, row):
                return False
            if step.verb == EVOLVE:
                leave_play(tables, game, row, GRAVEYARD, False)
            break
        if step.verb == EVOLVE:
            _evolve(tables, game, row, host)
        else:
            _attach(tables, game, row, host)
        game.cells[DID] += 1
        note_change(game)
    return True


@jitted
def _offer(tables: Tables, game: GameState, step: StepEntry, card: U16) -> bool:
    """Offer the cards in play that match the step, and that fit the card which it is about."""
    refresh(tables, game)
    kept = 0
    for each in range(game.option_count if offer_cards(tables, game, step, PLAY) else 0):
        row = game.options[each].row
        if row != card and _fits(tables, game, step, card, row):
            write_option(game, kept, game.kinds[row], row, 1)
            kept += 1
    game.option_count = kept
    return kept > 0


@inlined
def _fits(tables: Tables, game: GameState, step: StepEntry, card: U16, row: U16) -> bool:
    if step.verb == EVOLVE:
        return descent(tables, game, card, row) & step.which != 0
    if step.verb == PAY_RETREAT:
        return game.statuses[row].host == card and game.statuses[row].energy > 0
    return step.verb == SWITCH or (game.statuses[card].host != row and not (step.is_apart and _has_had_one(game, row)))


@inlined
def _has_had_one(game: GameState, host: U16) -> bool:
    """Say whether the running step has already attached a card to this Pokemon."""
    found = False
    for place in range(game.picked_before, game.picked_count):
        found |= game.picked[place] == host
    return found


@inlined
def _attach(tables: Tables, game: GameState, row: U16, host: U16) -> None:
    game.statuses[row].host = host
    if not _has_had_one(game, host):
        pick(tables, game, host)
    log_card(tables, game, What.ATTACHED, row, 0)
    log_card(tables, game, What.ONTO, host, 0)


@inlined
def _evolve(tables: Tables, game: GameState, row: U16, base: U16) -> None:
    """Give the new card the Pokemon's place, its damage, and all that is attached to it or under it."""
    log_card(tables, game, What.EVOLVED, row, 0)
    log_card(tables, game, What.ONTO, base, 0)
    game.statuses[row].more_toughness[FOR_GOOD] = game.statuses[base].more_toughness[FOR_GOOD]
    if game.active == base:
        game.active = row
    other = next_with_status(game, NO_ROW)
    while other:
        status = game.statuses[other]
        if status.host == base:
            status.host = row
        if status.link == base:
            status.link = row
        other = next_with_status(game, other)
    put_beneath(tables, game, base, row)


@inlined
def _switch(tables: Tables, game: GameState, step: StepEntry) -> bool:
    game.stage = CHOOSING
    row, before = take_chosen(game), game.active
    if row == NO_ROW:
        return game.left <= 0 or not _offer(tables, game, step, before)
    game.active, game.cells[DID] = row, 1
    pick(tables, game, row)
    note_change(game)
    log_card(tables, game, What.PROMOTED, row, 0)
    raise_event(tables, game, _PROMOTED, game.kinds[row], row)
    if before != NO_ROW:
        raise_event(tables, game, _BENCHED, game.kinds[before], before)
    return True


@inlined
def _pay_retreat(tables: Tables, game: GameState, step: StepEntry) -> bool:
    if game.stage == STARTED:
        refresh(tables, game)
        game.stage, game.left = CHOOSING, game.statuses[game.owner].retreat_cost
    row = take_chosen(game)
    if row != NO_ROW:
        game.left, game.cells[DID] = game.left - game.statuses[row].energy, game.cells[DID] + 1
        leave_play(tables, game, row, GRAVEYARD, False)
    return game.left <= 0 or not _offer(tables, game, step, game.owner)


@inlined
def _hurt(tables: Tables, game: GameState, step: StepEntry) -> None:
    """Put damage counters on each Pokemon that the step points at."""
    for place in range(group_size(game, step.on)):
        row = group_row(tables, game, step.on, game.owner, place)
        if row != NO_ROW and game.zones[row] == PLAY:
            lost = game.statuses[row].more_toughness
            lost[FOR_GOOD] = max(lost[FOR_GOOD] - _HP_OF_A_COUNTER * game.left, -_MOST_DAMAGE)
            game.cells[DID] += 1
            log_card(tables, game, What.HURT, row, game.left)
