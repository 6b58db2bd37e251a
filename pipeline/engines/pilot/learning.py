"""Play a game to learn from it, by temporal differences: each position's value moves towards what came after it."""

from ctypes import Structure
from typing import Annotated

from pipeline.engines.game import GameState, Tables
from pipeline.engines.game.deck import random_row
from pipeline.engines.game.dice import mix, rolled, scaled
from pipeline.engines.game.jit import F64, I32, I64, U8, U64, array, inlined, jitted, record
from pipeline.engines.game.state import ACTION, HAND, MIDDLE, OVER, STOP
from pipeline.engines.game.zones import shift
from pipeline.engines.pilot.judging import (
    TIE,
    Judge,
    Prediction,
    choose_best,
    copy_prediction,
    judge_option,
    judge_position,
)
from pipeline.engines.pilot.learned import LearnedPilot, begin_game, look, next_in_line, seek_line
from pipeline.engines.pilot.lines import NOT_THERE, SavedChoice, list_candidates, take
from pipeline.engines.pilot.network import (
    AIM,
    GIVEN,
    MOST_STORED,
    OUTPUTS,
    SOONNESS,
    forward,
    learn,
    leverage,
    logistic,
    output,
)
from pipeline.engines.pilot.written import WrittenRules

# The share of a measure's error that one step may remove. A crowded board would else overshoot, more each time.
_MOST_CORRECTED = 0.25
_MOST_STEPS = 4_000  # of one game; any later ones teach nothing
LARGEST_ERROR = 4.0  # of a measure, in its units
MEASURE_PACE = 0.15  # a chance moves by at most a quarter of its logit, so a measure must learn more slowly


@record
class Visit(Structure):
    """The position after one choice."""

    first: I64  # its rows in the network; it has none if the game was over
    end: I64
    turn: I32
    is_met: U8
    is_explored: U8  # the choice was not the best, so what followed says nothing of the positions before it
    is_estimated: U8  # `best` is known
    banked: F64
    best: Prediction  # of the best option


@record
class Lesson(Structure):
    """The settings of training, and the positions of the game that is being learned from."""

    dice: U64
    exploring: F64  # the share of choices that are random
    doubt: F64  # as a logit: an option that seems so much worse than the best is still tried at times
    memory: F64  # lambda: how much of what a position is drawn towards lies beyond the next one
    extra_cards: F64
    eagerness: F64  # the share of choices to take no more actions in which the best action is tried all the same
    idling: F64  # the share of random choices to stop that stand
    length: I32
    target: Prediction
    choice: SavedChoice
    visits: Annotated[list[Visit], array(Visit, _MOST_STEPS)]


@inlined
def uniform(dice: U64) -> float:
    """Return the number from 0 to 1 that this state of the generator gives."""
    return (mix(dice) >> 11) * 2.0**-53


@inlined
def _roll(lesson: Lesson) -> float:
    lesson.dice = rolled(lesson.dice)
    return uniform(lesson.dice)


@jitted
def practise(tables: Tables, game: GameState, rules: WrittenRules, pilot: LearnedPilot, lesson: Lesson) -> float:
    """Play a dealt game to its end, and learn from it. Return what its opening seems worth."""
    judge = pilot.judge
    for _ in range(min(int(lesson.extra_cards + _roll(lesson)), game.sizes[MIDDLE] // 2)):
        shift(tables, game, random_row(tables, game), MIDDLE, HAND)
    begin_game(tables, game, rules, pilot)
    lesson.length = judge.stored = 0
    is_searched = False
    take(tables, game, 0)
    while game.prompt != OVER:
        option = next_in_line(game, pilot)
        if option == NOT_THERE:
            has_news = game.dice != pilot.dice_seen or game.has_seen_deck != pilot.deck_seen
            if (has_news or not is_searched) and seek_line(tables, game, rules, pilot):
                option = next_in_line(game, pilot)
            is_searched = True
        look(tables, game, pilot.known)
        take(tables, game, _choose(tables, pilot.known, rules, judge, lesson, option))
    judge_position(tables, game, judge)
    _learn_from_game(tables, judge, lesson)
    judge.stored = 0
    aim = judge.aim
    return aim.weights[AIM] * lesson.target.values[AIM] + aim.weights[SOONNESS] * lesson.target.values[SOONNESS]


@inlined
def _choose(tables: Tables, view: GameState, rules: WrittenRules, judge: Judge, lesson: Lesson, option: int) -> int:
    """Return the option of a line, or else the best or a random one, and keep the position that it leads to."""
    visit = lesson.visits[lesson.length]
    visit.is_estimated, visit.is_explored = option == NOT_THERE, False
    if option == NOT_THERE:
        count = list_candidates(tables, view, rules, judge.candidates, 0)
        choose_best(tables, view, judge, count, lesson.choice)
        copy_prediction(visit.best, judge.best)
        option = lesson.choice.option
        if _roll(lesson) < lesson.exploring:
            may_stop = count == 1 or judge.candidates.options[count - 1] != STOP or _roll(lesson) < lesson.idling
            lesson.dice = rolled(lesson.dice)
            option = judge.candidates.options[scaled(mix(lesson.dice) >> 32, count - (not may_stop))]
        elif (
            option == STOP
            and view.prompt == ACTION
            and count > 1
            and lesson.eagerness
            and _roll(lesson) < lesson.eagerness
        ):
            option = _best_action(judge, count)
        else:
            option = _with_doubt(judge, lesson, count, option)
        visit.is_explored = option != lesson.choice.option
    if not visit.is_estimated or option != judge.candidates.options[0]:  # else it was the latest to be judged
        judge_option(tables, view, judge, option)
    visit.first, visit.end = judge.stored, judge.end
    visit.turn, visit.is_met, visit.banked = judge.trial.turn, judge.latest.is_met, judge.latest.banked
    if lesson.length + 1 < _MOST_STEPS and visit.end < MOST_STORED:
        lesson.length, judge.stored = lesson.length + 1, visit.end
    return option


@inlined
def _best_action(judge: Judge, count: int) -> int:
    """Return the best candidate but STOP, which is the last."""
    best = 0
    for each in range(count - 1):
        best = each if judge.scores[each] > judge.scores[best] else best
    return judge.candidates.options[best]


@inlined
def _with_doubt(judge: Judge, lesson: Lesson, count: int, best: int) -> int:
    """Return the best option once noise is added to each score, so that near rivals get games to prove better."""
    likely = judge.best.values[AIM if judge.aim.weights[AIM] else SOONNESS]
    blur = lesson.doubt * (judge.aim.unit / 4 if judge.aim.is_measure else likely * (1 - likely))
    most = judge.best.score + blur * _roll(lesson) ** 2
    for each in range(count):
        blurred = judge.scores[each] + blur * _roll(lesson) ** 2
        if blurred > most and judge.scores[each] < judge.best.score:
            best, most = judge.candidates.options[each], blurred
    return best


@inlined
def _learn_from_game(tables: Tables, judge: Judge, lesson: Lesson) -> None:
    target = lesson.target
    copy_prediction(target, judge.latest)
    for place in range(lesson.length - 1, -1, -1):
        visit = lesson.visits[place]
        if visit.first < visit.end:
            _learn_from_visit(tables, judge, visit, target)
        if visit.is_estimated:
            memory = 0.0 if visit.is_explored else lesson.memory
            for which in range(OUTPUTS):
                target.values[which] = memory * target.values[which] + (1 - memory) * visit.best.values[which]


@inlined
def _learn_from_visit(tables: Tables, judge: Judge, visit: Visit, target: Prediction) -> None:
    aim, network = judge.aim, judge.network
    forward(network, visit.first, visit.end)
    for which in range(OUTPUTS):
        network.errors[which] = 0.0
    if aim.is_measure:
        error = (target.values[AIM] - visit.banked) / aim.unit - output(network, visit.turn, AIM)
        pace = min(MEASURE_PACE, _MOST_CORRECTED / (leverage(network, visit.first, visit.end, visit.turn, AIM) + TIE))
        network.errors[AIM] = pace * max(min(error, LARGEST_ERROR), -LARGEST_ERROR)
    elif not visit.is_met:
        network.errors[AIM] = target.values[AIM] - logistic(output(network, visit.turn, AIM))
        if aim.weights[SOONNESS]:
            network.errors[SOONNESS] = target.values[SOONNESS] - logistic(output(network, visit.turn, SOONNESS))
    if tables.given:
        network.errors[GIVEN] = target.values[GIVEN] - logistic(output(network, visit.turn, GIVEN))
    learn(network, visit.first, visit.end, visit.turn)
