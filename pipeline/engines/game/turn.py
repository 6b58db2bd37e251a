"""The phases of a turn, and the interface that a pilot uses: `options` and `apply`."""

from pipeline.engines.game.action_options import list_next_group, offer_actions
from pipeline.engines.game.actions import is_pending, resolve, take_action
from pipeline.engines.game.choices import chosen_row
from pipeline.engines.game.deck import turn_up
from pipeline.engines.game.events import event_number, raise_phase
from pipeline.engines.game.jit import inlined, rare, unsigned
from pipeline.engines.game.mana import refill
from pipeline.engines.game.rules import start_counts, value_of
from pipeline.engines.game.state import ACTION, CARD, CHANCE, HAND, NO_HIT, NO_ROW, NOT_BEGUN, OVER, STOP, TURN, Game
from pipeline.engines.game.steps import DECLINED, start_steps
from pipeline.engines.game.tables import Tables
from pipeline.engines.game.telling import tell
from pipeline.engines.game.zones import renew_uses
from pipeline.engines.log import What
from pipeline.rules.thresholds import MOST_ACTIONS

# Each phase is what comes next, once nothing is pending.
_UNTAP, _AFTER_UPKEEP, _DRAW, _DRAWING, _BEFORE_MAIN, _INK, _MAIN, _END, _AFTER_END, _CLEANUP = range(10)
_UPKEEP_BEGINS, _MAIN_BEGINS, _END_BEGINS = map(event_number, ("upkeep", "main", "end"))


@inlined
def options(tables: Tables, game: Game) -> int:
    """Return how many entries of `game.options` the player may choose from, or 0 if the game is over.

    `game.prompt` says what is being asked, and `game.may_stop` whether STOP is an option too. A game that has
    only been dealt has one option, which is to begin.
    """
    while more_options(tables, game):
        pass
    return game.option_count


@inlined
def more_options(tables: Tables, game: Game) -> bool:
    """List one more group of options, for a pilot that may not need them all. Return False if all are listed."""
    return game.prompt == ACTION and list_next_group(tables, game)


@inlined
def apply(tables: Tables, game: Game, option: int) -> None:
    """Take the option at this place, or STOP, and play on as far as the next choice.

    At a pause for chance, STOP passes over the card. That is no move of the game: it lets a pilot think ahead.
    """
    if game.prompt == ACTION:
        if option == STOP:
            game.phase = _END
        else:
            chosen = game.options[unsigned(option)]
            take_action(tables, game, chosen.action, chosen.row)
    elif game.prompt == CARD:
        if option == STOP:
            game.left = 0
        else:
            game.chosen = chosen_row(tables, game, option)
    elif game.prompt == CHANCE:
        if option == STOP:
            game.left, game.passed_over = game.left - 1, game.passed_over + 1
        else:
            game.may_see = True
    elif game.prompt == NOT_BEGUN:
        game.turn, game.phase, game.is_under_way = tables.first_turn - 1, _UNTAP, True
    elif option == STOP:
        game.stage = DECLINED
    _go_on(tables, game)


@inlined
def _go_on(tables: Tables, game: Game) -> None:
    """Play until there is a choice or the game is over. Phases with nothing pending run on into one another."""
    while True:
        if is_pending(game) and game.phase != _DRAWING:  # triggers wait for the last of the turn's draws
            if not resolve(tables, game):
                return
            if game.has_lost:
                _lose(tables, game)
                break
        if game.actions_taken >= MOST_ACTIONS and game.phase != _UNTAP:
            game.is_cut_short, game.phase = True, _AFTER_END
            tell(game, What.CUT_SHORT, 0)
        if game.phase == _MAIN:
            if _is_decided(tables, game):
                break
            if offer_actions(tables, game):
                return
            game.phase = _END
        if game.phase == _END:
            raise_phase(tables, game, _END_BEGINS)
            game.phase = _AFTER_END if game.trigger_count else _CLEANUP
            if game.trigger_count:
                continue
        if game.phase in (_AFTER_END, _AFTER_UPKEEP):
            if _is_decided(tables, game):
                break
            game.phase = _CLEANUP if game.phase == _AFTER_END else _DRAW
        if game.phase == _CLEANUP:
            _read_measure(tables, game)
            if game.turn == tables.last_turn:
                break
            game.phase = _UNTAP
        if game.phase == _UNTAP:
            _begin_turn(tables, game)
            if game.phase != _DRAW:
                continue
        if game.phase == _DRAW:
            draws = tables.turns[game.turn].draws
            game.left = min(draws, tables.draws_up_to - game.sizes[HAND]) if tables.draws_up_to else draws
            game.phase = _DRAWING
            tell(game, What.DRAW_STEP, 0)
        if game.phase == _DRAWING:
            if not turn_up(tables, game, HAND):
                return
            game.phase = _BEFORE_MAIN
            if game.trigger_count:
                continue
        if game.phase == _BEFORE_MAIN:
            raise_phase(tables, game, _MAIN_BEGINS)
            game.phase = _INK if tables.turns[game.turn].inks else _MAIN
        elif game.phase == _INK:
            if _is_decided(tables, game):
                break
            start_steps(game, tables.ink_step, tables.ink_step + 1, NO_ROW)
            game.phase = _MAIN
    game.prompt, game.option_count, game.may_stop = OVER, 0, False


@inlined
def _begin_turn(tables: Tables, game: Game) -> None:
    """Untap and refill, and choose the phase that follows. A card is untapped by the turn's number going up."""
    game.turn += 1
    number = unsigned(game.turn)
    turn = tables.turns[number]
    game.cells[TURN], game.actions_taken, game.by_turn[number], game.turn_count = game.turn, 0, 0, game.turn + 1
    tell(game, What.TURN, game.turn)
    start_counts(tables, game)
    renew_uses(tables, game)
    for limit in range(tables.limit_count):
        game.plays_left[limit] = turn.limits[limit] + game.more_plays[limit]
    refill(tables, game, turn.income + game.income)
    if game.turn == 0:
        game.phase = _AFTER_END
        if tables.active_step:
            start_steps(game, tables.active_step, tables.active_step + 1, NO_ROW)
    elif game.turn == tables.first_turn:
        game.phase = _INK if turn.inks else _MAIN
    else:
        raise_phase(tables, game, _UPKEEP_BEGINS)
        game.phase = _AFTER_UPKEEP if game.trigger_count else _DRAW


@inlined
def _is_decided(tables: Tables, game: Game) -> bool:
    """Ask the goal. Return True if it is met and the game need not go on."""
    turn = tables.turns[unsigned(game.turn)]
    if not turn.has_goal or value_of(tables, game, turn.goal) < 0:
        return False
    game.by_turn[unsigned(game.turn)] = 1
    if game.hit == NO_HIT:
        game.hit = game.turn
        tell(game, What.MET, game.turn)
    return tables.ends_at_hit != 0


@inlined
def _read_measure(tables: Tables, game: Game) -> None:
    measure = tables.turns[unsigned(game.turn)].measure
    if measure:
        value = min(max(value_of(tables, game, measure), tables.least_value), tables.most_value)
        game.by_turn[unsigned(game.turn)] = value
        tell(game, What.MEASURED, value)


@rare
def _lose(tables: Tables, game: Game) -> None:
    """End a game that the player has lost. A measure still reads it, as it was left, on each later turn."""
    tell(game, What.LOST, 0)
    _read_measure(tables, game)
    while game.turn < tables.last_turn:
        game.turn += 1
        game.cells[TURN], game.by_turn[game.turn], game.turn_count = game.turn, 0, game.turn + 1
        _read_measure(tables, game)
