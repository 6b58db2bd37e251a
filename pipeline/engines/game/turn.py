"""The phases of a turn, and the interface that a pilot uses: `options` and `apply`.

A start is taken as it is given, even with two copies of a legend in play.
"""

from pipeline.engines.game.action_options import list_next_group, offer_actions
from pipeline.engines.game.actions import is_pending, resolve, take_action
from pipeline.engines.game.casting import shows_top
from pipeline.engines.game.choices import chosen_row
from pipeline.engines.game.combat import (
    deal_combat_damage,
    declare_attack,
    end_combat,
    offer_attacks,
    share_out_attackers,
)
from pipeline.engines.game.deck import answer_dredge, deck_size, next_card, turn_up
from pipeline.engines.game.event_log import log_event
from pipeline.engines.game.events import event_number, raise_phase
from pipeline.engines.game.jit import inlined, jitted, rare, unsigned
from pipeline.engines.game.mana import refill
from pipeline.engines.game.rules import start_counts, value_of
from pipeline.engines.game.settling import (
    begin_with_bodies,
    clean_up,
    has_delayed_moves,
    log_bodies,
    make_delayed_moves,
    make_older,
    settle,
    suffer_pain,
)
from pipeline.engines.game.state import (
    ACTION,
    CARD,
    CHANCE,
    DECLINED,
    DREDGE,
    HAND,
    MIDDLE,
    NO_HIT,
    NO_ROW,
    NOT_BEGUN,
    NUMBER,
    OVER,
    PLAY,
    STOP,
    TOP,
    TURN,
    YES_OR_NO,
    GameState,
    in_pile,
)
from pipeline.engines.game.steps import start_steps
from pipeline.engines.game.tables import Tables
from pipeline.engines.game.unseen import show_if_permitted
from pipeline.engines.game.zones import renew_uses, shift
from pipeline.engines.log import What
from pipeline.rules.thresholds import MOST_ACTIONS

# Each phase is what comes next, once nothing is pending.
_UNTAP, _AFTER_UPKEEP, _DRAW, _DRAWING, _BEFORE_MAIN, _INK, _MAIN, _END, _AFTER_END, _CLEANUP = range(10)
# Only a game with bodies has these.
_COMBAT, _DECLARE, _ATTACKING, _FIRST_DAMAGE, _DAMAGE, _AFTER_DAMAGE, _THEIR_TURNS = range(10, 17)
_GAME_BEGINS, _HAS_DRAWN, _COMBAT_BEGINS, _COMBAT_ENDS, _THEIR_TURN = map(
    event_number, ("begins", "draw_step", "combat", "after_combat", "their_turn")
)
_MOST_EXTRA_TURNS, _MOST_COMBATS = 100, 100  # in a row; in a turn
_UPKEEP_BEGINS, _MAIN_BEGINS, _END_BEGINS = map(event_number, ("upkeep", "main", "end"))


@inlined
def options(tables: Tables, game: GameState) -> int:
    """Return how many entries of `game.options` the player may choose from, or 0 if the game is over.

    `game.prompt` says what is being asked, and `game.may_stop` whether STOP is an option too. A game that has
    only been dealt has one option, which is to begin.
    """
    while more_options(tables, game):
        pass
    return game.option_count


@inlined
def more_options(tables: Tables, game: GameState) -> bool:
    """List one more group of options, for a pilot that may not need them all. Return False if all are listed."""
    return game.prompt == ACTION and list_next_group(tables, game)


@inlined
def apply(tables: Tables, game: GameState, option: int) -> None:
    """Take the option at this place, or STOP, and play on as far as the next choice.

    At a pause for chance, STOP passes over the card, or takes it that the top card is not shown. That is no move of the
    game: it lets a pilot think ahead.
    """
    if game.prompt == ACTION:
        if option == STOP:
            _pass(game)
        else:
            chosen = game.options[unsigned(option)]
            take_action(tables, game, chosen.action, chosen.row, chosen.extra)
    elif game.prompt == CARD:
        if option == STOP:
            game.left = 0
        else:
            game.chosen = chosen_row(tables, game, option)
    elif game.prompt == CHANCE:
        if option != STOP:
            game.may_see = True
        elif not game.looking_for:
            game.left, game.passed_over = game.left - 1, game.passed_over + 1
        game.ruled_out, game.looking_for = game.looking_for * (option == STOP), 0
    elif game.prompt == NOT_BEGUN:
        game.turn, game.phase, game.is_under_way = tables.first_turn - 1, _UNTAP, True
    elif game.prompt != YES_OR_NO:
        _answer_with_bodies(tables, game, option)
    elif option == STOP:
        game.stage = DECLINED
    _go_on(tables, game)


@inlined
def _pass(game: GameState) -> None:
    """Take no more actions: decline an offer, or go on to the next part of the turn."""
    if game.has_offer:
        game.has_offer, game.is_unsettled = False, True
    else:
        if game.combats >= _MOST_COMBATS and game.combats_left:
            game.combats_left, game.is_cut_short = 0, True
        game.phase = _FIRST_DAMAGE if game.is_in_combat else _COMBAT if game.combats_left else _END


@jitted
def _answer_with_bodies(tables: Tables, game: GameState, option: int) -> None:
    if game.prompt == DREDGE:
        answer_dredge(tables, game, option)
    elif game.prompt == NUMBER:
        game.choice = game.options[option].label
    elif option == STOP:
        game.phase = _AFTER_DAMAGE
    else:
        declare_attack(tables, game, game.options[option].label, game.options[option].row)
        game.phase = _ATTACKING


@inlined
def _go_on(tables: Tables, game: GameState) -> None:
    """Play until there is a choice or the game is over. Phases with nothing pending run on into one another."""
    while True:
        if is_pending(game) and game.phase != _DRAWING:  # triggers wait for the last of the turn's draws
            if not resolve(tables, game):
                return
            if game.has_lost:
                _lose(tables, game)
                break
        if game.is_unsettled and tables.has_bodies and game.phase != _DRAWING and game.actions_taken < MOST_ACTIONS:
            game.actions_taken += game.is_settling_again
            settle(tables, game)
            game.is_settling_again = game.is_unsettled
            continue
        if game.actions_taken >= MOST_ACTIONS and game.phase not in (_UNTAP, _THEIR_TURNS, _DRAWING):
            _cut_short(tables, game)
        if game.has_offer and game.phase != _DRAWING:
            if _offer(tables, game):
                return
            _pass(game)
            continue
        if game.phase >= _COMBAT:
            if _go_on_with_bodies(tables, game):
                continue
            return
        if game.phase == _MAIN:
            if _is_decided(tables, game):
                break
            if tables.has_bodies and not _show_top(tables, game):
                return
            if offer_actions(tables, game):
                return
            _pass(game)
            if game.phase == _COMBAT:
                continue
        if game.phase == _END:
            raise_phase(tables, game, _END_BEGINS)
            if tables.has_bodies:
                suffer_pain(tables, game)
                make_delayed_moves(tables, game)
            has_more = game.trigger_count > 0 or game.has_lost != 0 or (game.is_unsettled & tables.has_bodies) != 0
            game.phase = _AFTER_END if has_more else _CLEANUP
            if has_more:
                continue
        if game.phase in (_AFTER_END, _AFTER_UPKEEP):
            if _is_decided(tables, game):
                break
            game.phase = _CLEANUP if game.phase == _AFTER_END else _DRAW
        if game.phase == _CLEANUP:
            _read_measure(tables, game)
            if tables.has_bodies and _end_with_bodies(tables, game):
                continue
            if game.turn == tables.last_turn:
                break
            game.phase = _UNTAP
        if game.phase == _UNTAP:
            _begin_turn(tables, game)
            if game.phase != _DRAW:
                continue
        if game.phase == _DRAW:
            draws = max(tables.turns[game.turn].draws, game.extra_turns_had > 0)
            game.left = min(draws, tables.draws_up_to - game.sizes[HAND]) if tables.draws_up_to else draws
            game.phase = _DRAWING
            log_event(game, What.DRAW_STEP, 0)
        if game.phase == _DRAWING:
            if not turn_up(tables, game, HAND):
                return
            game.phase = _BEFORE_MAIN
            raise_phase(tables, game, _HAS_DRAWN)
            if game.trigger_count or game.has_lost:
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


@rare
def _cut_short(tables: Tables, game: GameState) -> None:
    """Stop a turn that has reached its limit of actions. With bodies, its attack and its end step still take place.

    Each of those then gets half the limit for its own triggers.
    """
    game.is_cut_short, game.has_offer = True, False
    log_event(game, What.CUT_SHORT, 0)
    if game.is_in_combat and game.phase < _AFTER_DAMAGE and game.phase >= _COMBAT:
        game.actions_taken, game.phase = MOST_ACTIONS // 2, game.phase + (game.phase == _ATTACKING)
    elif game.combats_left and not game.combats and game.phase <= _MAIN:
        game.actions_taken, game.phase = MOST_ACTIONS // 2, _COMBAT
    elif tables.has_bodies and game.phase not in (_AFTER_END, _CLEANUP):
        game.actions_taken, game.phase, game.is_in_combat = MOST_ACTIONS // 2, _END, False
    else:
        game.phase = _AFTER_END


@jitted
def _offer(tables: Tables, game: GameState) -> bool:
    """Call `offer_actions` without inlining it."""
    return offer_actions(tables, game)


@jitted
def _show_top(tables: Tables, game: GameState) -> bool:
    """Turn up the top card if it may be played from there. Return False if the game stops for chance first."""
    if game.sizes[TOP] == 0 and deck_size(game) and shows_top(tables, game):
        row = next_card(tables, game)
        if row == NO_ROW:
            return False
        shift(tables, game, row, MIDDLE, TOP)
    return not tables.hides_top or show_if_permitted(tables, game)


@jitted
def _go_on_with_bodies(tables: Tables, game: GameState) -> bool:
    """Play one phase of combat, or one opponent's turn. Return False if the game stops for a choice."""
    phase = game.phase
    game.phase, game.victim = phase + 1, 0
    if phase == _COMBAT:
        game.combats_left, game.combats, game.is_in_combat = game.combats_left - 1, game.combats + 1, True
        raise_phase(tables, game, _COMBAT_BEGINS)
        game.had_combat = game.trigger_count > 0
    elif phase == _DECLARE:
        ways = offer_attacks(tables, game)
        game.had_combat |= ways > 0
        if ways > 1 or (ways and game.may_stop):
            return False
        _answer_with_bodies(tables, game, 0 if ways else STOP)
    elif phase == _ATTACKING:
        if tables.acts_in_combat and _offer(tables, game):
            game.phase = _ATTACKING
            return False
    elif phase == _FIRST_DAMAGE:
        share_out_attackers(tables, game)
        deal_combat_damage(tables, game, True)
    elif phase == _DAMAGE:
        deal_combat_damage(tables, game, False)
    elif phase == _AFTER_DAMAGE:
        end_combat(tables, game)
        raise_phase(tables, game, _COMBAT_ENDS)
        game.phase = _MAIN if game.had_combat or game.trigger_count or game.combats_left else _END
    else:
        _let_opponent_play(tables, game)
    return True


@inlined
def _let_opponent_play(tables: Tables, game: GameState) -> None:
    make_delayed_moves(tables, game)
    clean_up(tables, game)
    game.phase = _THEIR_TURNS if game.their_turns < tables.opponent_count else _UNTAP
    if game.phase == _THEIR_TURNS and game.opponents[game.their_turns]:
        start_counts(tables, game)
        for place in range(game.sizes[PLAY]):
            card = game.rows[in_pile(game, PLAY, place)]
            card.came = min(card.came, game.turn - 1)
        game.actions_taken, game.victim = 0, game.their_turns + 1
        raise_phase(tables, game, _THEIR_TURN)
        if game.trigger_count:
            log_event(game, What.THEIR_TURN, game.their_turns)
    game.their_turns += 1


@jitted
def _end_with_bodies(tables: Tables, game: GameState) -> bool:
    """Clean up after a turn. Return True if an extra turn or the opponents' turns follow."""
    log_bodies(tables, game)
    clean_up(tables, game)
    if game.extra_turns and game.extra_turns_had < _MOST_EXTRA_TURNS:
        game.extra_turns, game.extra_turns_had = game.extra_turns - 1, game.extra_turns_had + 1
        log_event(game, What.EXTRA_TURN, game.turn)
        make_older(tables, game)
        _untap(tables, game)
        raise_phase(tables, game, _UPKEEP_BEGINS)
        game.phase = _AFTER_UPKEEP
        return True
    game.is_cut_short |= game.extra_turns > 0
    game.extra_turns = game.extra_turns_had = game.their_turns = 0
    game.phase = _THEIR_TURNS
    is_eventful = tables.faces[tables.kind_count].events >> _THEIR_TURN & 1 != 0 or has_delayed_moves(game)
    return 0 < game.turn < tables.last_turn and is_eventful


@inlined
def _untap(tables: Tables, game: GameState) -> None:
    turn = tables.turns[unsigned(game.turn)]
    game.actions_taken = 0
    start_counts(tables, game)
    renew_uses(tables, game)
    for limit in range(tables.limit_count):
        game.plays_left[limit] = turn.limits[limit] + game.more_plays[limit]
    refill(tables, game, turn.income + game.income)
    if tables.has_bodies:
        begin_with_bodies(tables, game)


@inlined
def _begin_turn(tables: Tables, game: GameState) -> None:
    """Untap and refill, and choose the phase that follows. A card is untapped by the turn's number going up."""
    game.turn += 1
    number = unsigned(game.turn)
    turn = tables.turns[number]
    game.cells[TURN], game.by_turn[number], game.turn_count = game.turn, 0, game.turn + 1
    log_event(game, What.TURN, game.turn)
    _untap(tables, game)
    if game.turn == 0:
        game.phase = _AFTER_END
        raise_phase(tables, game, _GAME_BEGINS)
        if tables.active_step:
            start_steps(game, tables.active_step, tables.active_step + 1, NO_ROW)
    elif game.turn == tables.first_turn:
        game.phase = _INK if turn.inks else _MAIN
    else:
        raise_phase(tables, game, _UPKEEP_BEGINS)
        game.phase = _AFTER_UPKEEP if game.trigger_count else _DRAW


@inlined
def _is_decided(tables: Tables, game: GameState) -> bool:
    """Ask the goal. Return True if it is met and the game need not go on."""
    turn = tables.turns[unsigned(game.turn)]
    if not turn.has_goal or value_of(tables, game, turn.goal) < 0:
        return False
    game.by_turn[unsigned(game.turn)] = 1
    if game.hit == NO_HIT:
        game.hit = game.turn
        log_event(game, What.MET, game.turn)
    return tables.ends_at_hit != 0


@inlined
def _read_measure(tables: Tables, game: GameState) -> None:
    measure = tables.turns[unsigned(game.turn)].measure
    if measure:
        value = min(max(value_of(tables, game, measure), tables.least_value), tables.most_value)
        game.by_turn[unsigned(game.turn)] = value
        log_event(game, What.MEASURED, value)


@rare
def _lose(tables: Tables, game: GameState) -> None:
    """End a game that the player has lost. A measure still reads it, as it was left, on each later turn."""
    log_event(game, What.LOST, 0)
    _read_measure(tables, game)
    while game.turn < tables.last_turn:
        game.turn += 1
        game.cells[TURN], game.by_turn[game.turn], game.turn_count = game.turn, 0, game.turn + 1
        _read_measure(tables, game)
