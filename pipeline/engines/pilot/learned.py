"""The pilot of `play: auto`. It takes a sure line if it finds one, and else the line that its network values most.

It thinks on a view of the game, which has no dice and in which unseen prizes and top cards are back in the middle.
"""

from ctypes import Structure

from pipeline.engines.game import GameState, Tables, copy
from pipeline.engines.game.event_log import append_event, log_event
from pipeline.engines.game.jit import I32, U8, U32, U64, inlined, jitted, rare, record
from pipeline.engines.game.state import (
    ACTION,
    CARD,
    CHANCE,
    DAMAGE,
    HAND,
    MIDDLE,
    NO_HIT,
    NOT_BEGUN,
    OVER,
    PLAY,
    PRIZES,
    STOP,
    TOP,
)
from pipeline.engines.game.zones import shift
from pipeline.engines.log import What
from pipeline.engines.pilot.judging import TIE, Judge, all_turns, choose_best, judge_position, soonness
from pipeline.engines.pilot.lines import (
    NOT_THERE,
    LineOfPlay,
    SavedChoice,
    copy_line,
    find_choice,
    list_candidates,
    remove_choices,
    take,
    write_choice,
)
from pipeline.engines.pilot.network import AIM, SOONNESS
from pipeline.engines.pilot.search import FOUND, HOPELESS, UNSURE, LineSearch, find_line
from pipeline.engines.pilot.written import WrittenRules

_LONGEST_PLAN = 80  # choices; a plan that is still going is taken for a loop
# The positions that a search may look at: from a start, once; to keep a sure line; and to find one later in a game.
_FROM_THE_START, _TO_KEEP, _TO_FIND = 400_000, 2_000, 200
_TO_FINISH = 60  # positions, for a line that uses nothing but mana and the cards that win
_NEAR = 1.5  # turns
_LIKELY = 0.9  # a sure line over several turns is looked for where the goal is at least this likely


@record
class LearnedPilot(Structure):
    judge: Judge
    last_turn_budget: I32  # the positions of a search for a line that meets the goal on this turn
    earlier_budget: I32
    looks_ahead: U8  # it also seeks lines that are sure over several turns
    has_sought: U8  # for `first_line`
    is_sure: U8  # of `line`
    dice_seen: U64  # as the game's were when `line` was made; they change with each unknown card
    deck_seen: U32
    line: LineOfPlay  # that it is following
    first_line: LineOfPlay  # a sure one from the start, or empty
    known: GameState  # its view
    ahead: GameState
    search: LineSearch


@inlined
def begin_game(tables: Tables, game: GameState, rules: WrittenRules, pilot: LearnedPilot) -> None:
    pilot.line.length = pilot.line.taken = pilot.search.hint.length = pilot.search.hint.taken = 0
    pilot.is_sure, pilot.judge.recent_count = False, 0
    if pilot.looks_ahead:
        if not pilot.has_sought:
            _seek_first_line(tables, game, rules, pilot)
        copy_line(pilot.search.hint, pilot.first_line)


@rare
def _seek_first_line(tables: Tables, game: GameState, rules: WrittenRules, pilot: LearnedPilot) -> None:
    """Search once for a sure line from the start, where every game begins alike. Nearer turns are tried first."""
    look(tables, game, pilot.known)
    take(tables, pilot.known, 0)
    pilot.has_sought = True
    for turn in range(tables.first_turn, tables.last_turn + 1):
        budget = _FROM_THE_START // (tables.last_turn + 1 - tables.first_turn)
        if find_line(tables, pilot.known, rules, pilot.search, turn, budget) == FOUND:
            copy_line(pilot.first_line, pilot.search.found)
            return


@jitted
def look(tables: Tables, game: GameState, view: GameState) -> None:
    """Fill `view` with the game as the player knows it."""
    copy(view, game)
    view.dice, view.pauses, view.may_see = 0, True, False
    if game.sizes[PRIZES] and not game.has_seen_deck:
        view.passed_over = game.sizes[PRIZES]
        for row in range(game.row_count):
            if game.zones[row] == PRIZES:
                shift(tables, view, row, PRIZES, MIDDLE)
    for row in range(game.row_count * (game.has_unseen_top != 0)):
        if game.zones[row] == TOP and game.rows[row].is_unseen:
            shift(tables, view, row, TOP, MIDDLE)
    if game.sizes[TOP] == 0 or view.sizes[TOP]:  # the card that was ruled out is no longer the top one
        view.ruled_out = 0


@jitted
def choose_by_network(tables: Tables, game: GameState, rules: WrittenRules, pilot: LearnedPilot) -> int:
    if game.prompt == NOT_BEGUN:
        return 0
    option = next_in_line(game, pilot)
    if option == NOT_THERE:
        if not seek_line(tables, game, rules, pilot):
            _plan(tables, rules, pilot)
        if pilot.is_sure and (game.log or tables.given):  # else a needless action changes nothing that is seen
            _trim(tables, pilot, True)
        if pilot.is_sure or (pilot.search.hint.length and pilot.judge.aim.weights[AIM]):
            log_event(game, What.SURE, 0)
        option = next_in_line(game, pilot)
    if game.log:
        _log_reason(tables, game, pilot.line.choices[pilot.line.taken - 1])
    return option


@inlined
def next_in_line(game: GameState, pilot: LearnedPilot) -> int:
    """Return the line's next option, or NOT_THERE if it has ended or the player has seen something since."""
    line = pilot.line
    has_news = game.dice != pilot.dice_seen or (game.has_seen_deck != pilot.deck_seen and game.sizes[PRIZES] > 0)
    option = NOT_THERE if has_news or line.taken == line.length else find_choice(game, line.choices[line.taken])
    line.taken += option != NOT_THERE
    return option


@jitted
def seek_line(tables: Tables, game: GameState, rules: WrittenRules, pilot: LearnedPilot) -> bool:
    """Look at the game anew, and search for a line that meets the goal on this turn.

    Return True if that settles what to do, because a line was found or none can exist.
    """
    search, line, is_last = pilot.search, pilot.line, game.turn == tables.last_turn
    look(tables, game, pilot.known)
    if pilot.is_sure:
        copy_line(search.hint, line)
    pilot.dice_seen, pilot.deck_seen, line.length, line.taken = game.dice, game.has_seen_deck, 0, 0
    budget, outcome = pilot.last_turn_budget if is_last else pilot.earlier_budget, UNSURE
    if pilot.is_sure:
        budget = _TO_KEEP
    is_open = game.hit == NO_HIT and not (pilot.known.passed_over and pilot.judge.aim.reads_prizes)
    if tables.turns[game.turn].has_goal and is_open and (is_last or _is_near(tables, pilot)):
        outcome = find_line(tables, pilot.known, rules, search, game.turn, budget)
    if outcome != FOUND and outcome != HOPELESS and is_open and _has_a_finisher(game, search):
        search.is_narrow = True
        outcome = FOUND if find_line(tables, pilot.known, rules, search, game.turn, _TO_FINISH) == FOUND else UNSURE
        search.is_narrow = False
    pilot.is_sure = outcome == FOUND
    if outcome == FOUND:
        copy_line(line, search.found)
    elif outcome == HOPELESS and is_last and not tables.given:
        end = list_candidates(tables, pilot.known, rules, pilot.judge.candidates, 0)
        write_choice(line.choices[0], pilot.known, pilot.judge.candidates.options[end - 1])
        line.length = 1
    return line.length > 0


@inlined
def _has_a_finisher(game: GameState, search: LineSearch) -> bool:
    """Say whether a card that wins the game by its own text is in the hand or in play."""
    found = False
    for row in range(game.row_count * search.has_finishers):
        found |= game.zones[row] in (HAND, PLAY) and search.is_finisher[game.kinds[row]] != 0
    return found


@inlined
def _is_near(tables: Tables, pilot: LearnedPilot) -> bool:
    """Say whether the goal is expected so soon that a line may meet it on this very turn."""
    if pilot.is_sure or pilot.looks_ahead:
        return True
    aim = pilot.judge.aim
    judge_position(tables, pilot.known, pilot.judge)
    turns_met = pilot.judge.latest.values[SOONNESS] * all_turns(aim) - aim.progress
    return aim.last_turn + 1 - turns_met < pilot.known.turn + _NEAR


@jitted
def _plan(tables: Tables, rules: WrittenRules, pilot: LearnedPilot) -> None:
    """Follow the network as far as the next unknown card, and leave out what that does not need."""
    judge, line, game = pilot.judge, pilot.line, pilot.ahead
    copy(game, pilot.known)
    stop_at, stop_score, is_judged = -1, 0.0, False
    while line.length == 0 or (_goes_on(game, pilot.known) and line.length < _LONGEST_PLAN):
        choice, count = line.choices[line.length], list_candidates(tables, game, rules, judge.candidates, 0)
        if count == 1:
            write_choice(choice, game, judge.candidates.options[0])
        else:
            choose_best(tables, game, judge, count, choice)
            if game.prompt == ACTION and (stop_at < 0 or judge.stop_score > stop_score + TIE):
                stop_at, stop_score = line.length, judge.stop_score
        is_judged = count > 1
        line.length += 1
        take(tables, game, choice.option)
    if stop_at >= 0:
        score = judge.best.score if is_judged else judge_position(tables, game, judge)
        is_loop = line.length == _LONGEST_PLAN and game.cells[DAMAGE] == pilot.known.cells[DAMAGE]
        if is_loop or stop_score > score - TIE:
            _stop_at(line, stop_at, pilot.known.turn)
        elif game.turn > pilot.known.turn and line.choices[line.length - 1].label != STOP:
            _stop_at(line, line.length, pilot.known.turn)  # it ended for want of an action, which a shorter line has
        _trim(tables, pilot, False)
    if pilot.looks_ahead and pilot.known.hit == NO_HIT:
        _keep_a_sure_line(tables, rules, pilot)


@inlined
def _goes_on(game: GameState, view: GameState) -> bool:
    """Say whether a plan can go on from here: it is the same turn, and nothing unknown has come up."""
    has_seen_prizes = view.passed_over > 0 and game.has_seen_deck != 0
    return game.prompt != CHANCE and game.prompt != OVER and game.turn == view.turn and not has_seen_prizes


@inlined
def _stop_at(line: LineOfPlay, place: int, turn: int) -> None:
    """Make ending the turn the line's last choice."""
    choice = line.choices[place]
    if place == line.length or choice.label != STOP:
        choice.label, choice.prompt, choice.turn, choice.rival = STOP, ACTION, turn, NOT_THERE
    line.length = place + 1


@jitted
def _trim(tables: Tables, pilot: LearnedPilot, is_sure: bool) -> None:
    """Drop each action without which the line ends as well.

    Unless the line is sure, keep those that leave a card in play.
    """
    line, score, end = pilot.line, 0.0, pilot.line.length
    is_scored = False
    for place in range(line.length - 1, -1, -1):
        choice = line.choices[place]
        if choice.prompt != ACTION:
            continue
        if choice.label != STOP and end < line.length and (is_sure or _leaves_no_card(tables, choice)):
            if not is_scored:
                _replay(tables, pilot, 0, 0)
                score, is_scored = judge_position(tables, pilot.ahead, pilot.judge), True
            if _replay(tables, pilot, place, end):
                is_met = pilot.ahead.hit != NO_HIT
                if is_met if is_sure else judge_position(tables, pilot.ahead, pilot.judge) > score - TIE:
                    remove_choices(line, place, end)
                    score = pilot.judge.latest.score
        end = place


@inlined
def _leaves_no_card(tables: Tables, choice: SavedChoice) -> bool:
    """Say whether an action leaves no new card in play."""
    action = tables.actions[choice.label]  # with no play rules, an action's place is its label
    return action.zone == PLAY or not action.enters or action.leaves != 0


@jitted
def _replay(tables: Tables, pilot: LearnedPilot, first: int, end: int) -> bool:
    """Play the line in `ahead`, without the choices from `first` to `end`. Return False if that cannot be done."""
    copy(pilot.ahead, pilot.known)
    for place in range(pilot.line.length):
        if not first <= place < end and pilot.ahead.prompt != OVER:
            option = find_choice(pilot.ahead, pilot.line.choices[place])
            if option == NOT_THERE:
                has_ended = pilot.line.choices[place].label == STOP and place + 1 == pilot.line.length
                return has_ended and pilot.ahead.turn > pilot.known.turn
            take(tables, pilot.ahead, option)
    return True


@jitted
def _keep_a_sure_line(tables: Tables, rules: WrittenRules, pilot: LearnedPilot) -> None:
    """Where the goal can be made sure, follow the plan only if it still can be afterwards.

    A pilot that aims at the soonest turn holds to the sure line's own turn, unless the plan promises a sooner one.
    """
    search, judge, by_turn = pilot.search, pilot.judge, tables.last_turn
    _replay(tables, pilot, 0, 0)
    judge_position(tables, pilot.ahead, judge)
    if not search.hint.length:
        if judge.latest.values[AIM] < _LIKELY or not judge.aim.weights[AIM]:
            return
    elif not judge.aim.weights[AIM]:
        by_turn = search.hint.hit
        if judge.latest.values[SOONNESS] > (soonness(judge.aim, by_turn) + soonness(judge.aim, by_turn - 1)) / 2:
            return
    if find_line(tables, pilot.known, rules, search, by_turn, _TO_KEEP if search.hint.length else _TO_FIND) != FOUND:
        search.hint.length = search.hint.taken = 0
        return
    copy_line(search.hint, search.found)
    if find_line(tables, pilot.ahead, rules, search, by_turn, _TO_FIND) == FOUND:
        copy_line(search.hint, search.found)
    else:
        copy_line(pilot.line, search.hint)
        pilot.is_sure = True


@rare
def _log_reason(tables: Tables, game: GameState, choice: SavedChoice) -> None:
    """Write a choice's worth, and that of the next best, to the log."""
    if choice.rival != NOT_THERE and game.prompt < OVER:
        verb = tables.steps[game.step].verb if game.prompt == CARD else 0
        append_event(game, What.WEIGHED, choice.label, int(1000 * choice.worth), choice.prompt, verb)
        append_event(game, What.WEIGHED, choice.rival, int(1000 * choice.rival_worth), choice.prompt, verb)
