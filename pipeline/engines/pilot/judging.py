"""Say what a position is worth, and so which option is best: the one after which it is worth the most.

An option is judged where it stops, before any unknown card, so a judgement never depends on the dice.
"""

from ctypes import Structure
from typing import Annotated

from pipeline.engines.game import GameState, Tables, copy
from pipeline.engines.game.jit import F64, I32, I64, U8, array, inlined, jitted, record
from pipeline.engines.game.rules import value_for, value_of
from pipeline.engines.game.state import ACTION, MOST_OPTIONS, NO_HIT, NO_ROW, OVER, STOP
from pipeline.engines.pilot.features import FeatureSpec, describe
from pipeline.engines.pilot.lines import NOT_THERE, Candidates, SavedChoice, label_of, take, write_choice
from pipeline.engines.pilot.network import AIM, GIVEN, OUTPUTS, SOONNESS, Network, forward, logistic, output

TIE = 1e-7  # between scores that differ by less, the pilot does less
_ENOUGH_MANA = 5
_LONGEST_LOOP = 8  # actions


@record
class PilotObjective(Structure):
    """The settings by which the network's outputs make one score."""

    weights: Annotated[list[float], array(F64, OUTPUTS)]
    unit: F64  # of a measure
    # A game that is to be won is scored by its damage too: all the opponents' `life` is worth so many turns.
    progress: F64
    life: F64
    is_measure: U8
    measure_lasts: U8  # it keeps its value from turn to turn unless something happens
    reads_prizes: U8  # what is asked can depend on which cards are prized
    first_turn: I32  # that is asked about
    last_turn: I32


@record
class Prediction(Structure):
    """What the network expects of a game by its end."""

    values: Annotated[list[float], array(F64, OUTPUTS)]
    banked: F64  # the part of a measure's total that the network need not predict
    score: F64
    is_met: U8  # for certain


@record
class Judge(Structure):
    network: Network
    aim: PilotObjective
    latest: Prediction
    best: Prediction
    stop_score: F64  # of STOP, in the latest choice that had it
    stored: I64  # the network's rows before this are positions that wait to be learned from
    end: I64  # of the latest position, which has no rows if the game was over
    positions: I64
    recent_turn: I32
    recent_count: I32
    recent: Annotated[list[float], array(F64, _LONGEST_LOOP)]  # the scores of the latest actions of that turn
    spec: FeatureSpec
    candidates: Candidates
    scores: Annotated[list[float], array(F64, MOST_OPTIONS + 1)]  # of the candidates
    trial: GameState


@inlined
def soonness(aim: PilotObjective, hit: int) -> float:
    """Return the share of the asked turns by which the goal had been met."""
    return (max(aim.last_turn + 1 - hit, 0) + aim.progress * (hit != NO_HIT)) / all_turns(aim)


@inlined
def all_turns(aim: PilotObjective) -> float:
    """Return the number of asked turns, plus the turns that all the opponents' life is worth."""
    return aim.last_turn + 1 - aim.first_turn + aim.progress


@jitted
def _progress(tables: Tables, game: GameState, aim: PilotObjective) -> float:
    """Return the soonness that a game not yet won gets for its damage, so a pilot learns before its first win."""
    left = 0.0
    for opponent in range(tables.opponent_count):
        left += game.opponents[opponent] * (1 - game.poison[opponent] / max(tables.deadly_poison, 1))
    return aim.progress * (1 - left / aim.life) / all_turns(aim)


@jitted
def judge_position(tables: Tables, game: GameState, judge: Judge) -> float:
    """Fill `judge.latest`, and return its score."""
    aim, network, prediction = judge.aim, judge.network, judge.latest
    judge.positions += 1
    # A view that hides the prizes may be wrong about the goal, and finds nothing where it searches them.
    is_blind = game.passed_over > 0 and aim.reads_prizes != 0
    is_met = prediction.is_met = game.hit != NO_HIT and not is_blind
    is_over = game.prompt == OVER and not is_blind and (is_met or not (game.passed_over and game.has_seen_deck))
    judge.end = judge.stored
    if aim.is_measure:
        prediction.values[AIM] = prediction.banked = _banked(tables, game, aim)
    else:
        prediction.values[AIM], prediction.values[SOONNESS] = is_met, soonness(aim, game.hit)
    if is_over and aim.progress and not is_met:
        prediction.values[SOONNESS] = _progress(tables, game, aim)
    if is_over:
        prediction.values[GIVEN] = tables.given != 0 and value_for(tables, game, tables.given, NO_ROW) >= 0
    else:
        judge.end = describe(tables, game, judge.spec, network, judge.stored)
        forward(network, judge.stored, judge.end)
        if aim.is_measure:
            prediction.values[AIM] += aim.unit * output(network, game.turn, AIM)
        elif not is_met:
            prediction.values[AIM] = logistic(output(network, game.turn, AIM))
            if aim.weights[SOONNESS]:
                prediction.values[SOONNESS] = logistic(output(network, game.turn, SOONNESS))
        if tables.given:
            prediction.values[GIVEN] = logistic(output(network, game.turn, GIVEN))
    prediction.score = 0.0
    for which in range(OUTPUTS):
        prediction.score += aim.weights[which] * prediction.values[which]
    return prediction.score


@inlined
def _banked(tables: Tables, game: GameState, aim: PilotObjective) -> float:
    """Return the measure's total over the turns that have ended, and what it would add if nothing more happened."""
    total, is_over = 0, game.prompt == OVER
    for turn in range(aim.first_turn, game.turn + is_over):
        total += game.by_turn[turn]
    if is_over:
        return total
    turns = aim.last_turn + 1 - max(game.turn, aim.first_turn) if aim.measure_lasts else game.turn >= aim.first_turn
    now = value_of(tables, game, tables.turns[aim.last_turn].measure)
    return total + turns * min(max(now, tables.least_value), tables.most_value)


@inlined
def judge_option(tables: Tables, view: GameState, judge: Judge, option: int) -> float:
    copy(judge.trial, view)
    take(tables, judge.trial, option)
    return judge_position(tables, judge.trial, judge)


@jitted
def choose_best(tables: Tables, view: GameState, judge: Judge, count: int, choice: SavedChoice) -> None:
    """Fill `choice` with the best candidate, and the best with another label. `judge.best` is its prediction."""
    if judge.recent_turn != view.turn:
        judge.recent_turn, judge.recent_count = view.turn, 0
    for each in range(count - 1, -1, -1):  # STOP first, so that it wins a tie
        option = judge.candidates.options[each]
        score, label = judge_option(tables, view, judge, option), label_of(view, option)
        worth = judge.latest.values[AIM if judge.aim.weights[AIM] else SOONNESS]
        if option == STOP and judge.aim.progress and _owes_a_land(tables, view):
            score -= 1
        judge.scores[each] = score
        if option == STOP:
            judge.stop_score = score
        elif view.prompt == ACTION and _repeats_a_position(judge, score):
            continue
        if each == count - 1:
            write_choice(choice, view, option)
        elif score > judge.best.score + TIE:
            rival, rival_worth = choice.rival, choice.rival_worth
            if choice.label != label:
                rival, rival_worth = choice.label, choice.worth
            write_choice(choice, view, option)
            choice.rival, choice.rival_worth = rival, rival_worth
        else:
            if label != choice.label and (choice.rival == NOT_THERE or worth > choice.rival_worth):
                choice.rival, choice.rival_worth = label, worth
            continue
        choice.worth = worth
        copy_prediction(judge.best, judge.latest)
    if view.prompt == ACTION:
        judge.recent[judge.recent_count % _LONGEST_LOOP] = judge.best.score
        judge.recent_count += 1


@jitted
def _owes_a_land(tables: Tables, view: GameState) -> bool:
    """Say whether a land can be played while mana is short. In a race that is never left to the network's errors."""
    found = False
    for each in range(view.option_count * (view.prompt == ACTION and view.refill[0] < _ENOUGH_MANA)):
        action = tables.actions[view.options[each].action]
        found |= action.limits != 0 and not action.is_cast and action.price == 0
    return found


@inlined
def _repeats_a_position(judge: Judge, score: float) -> bool:
    """Say whether the latest position scores exactly as one earlier in the turn did, so that nothing was gained."""
    is_seen = False
    for each in range(min(judge.recent_count, _LONGEST_LOOP)):
        is_seen |= judge.recent[each] == score
    return is_seen and judge.end > judge.stored


@inlined
def copy_prediction(target: Prediction, source: Prediction) -> None:
    target.banked, target.score = source.banked, source.score
    for which in range(OUTPUTS):
        target.values[which] = source.values[which]
