"""The pilot of `mulligan: auto`: a network that values hands, and that the lanes ask while they deal the openings.

Every mechanism comes down to one question: which cards can this hand best do without?
"""

from ctypes import Structure
from typing import Annotated

from pipeline.engines.game.dice import rolled
from pipeline.engines.game.jit import (
    F64,
    I32,
    I64,
    U8,
    U16,
    U64,
    array,
    float32s,
    inlined,
    int16s,
    int32s,
    jitted,
    lowest_bit,
    record,
    unsigned,
)
from pipeline.engines.pilot.features import ALWAYS, HELD, LEVEL, FeatureSpec, note_held, put_traits
from pipeline.engines.pilot.judging import PilotObjective, soonness
from pipeline.engines.pilot.learning import LARGEST_ERROR, MEASURE_PACE, uniform
from pipeline.engines.pilot.network import AIM, SOONNESS, Network, forward, learn, logistic, output, put, settle
from pipeline.engines.policy import ENDED, LANES, NO_CARD, REDRAW, REPLACE, SWAP, UNDER
from pipeline.rules.question import MOST_IN_HAND

_MOST_DECISIONS = MOST_IN_HAND + 1
# In training, these shares of games take some redraws by force, and of the hands that it would redraw are kept.
_DEEP_GAMES, _KEPT_ANYWAY = 0.25, 0.1
_MOST_ENUMERATED = 9  # from a larger hand, cards go under one by one
_ROOM = 64  # the rows of one hand
_FIRST_TRIAL = LANES * _MOST_DECISIONS * _ROOM  # the rows before this are those of the hands that were chosen


@record
class SavedDecision(Structure):
    end: I32  # of the rows of the hand that was chosen; 0 if it was thrown away whole
    best: F64


@record
class LaneMulligan(Structure):
    """The mulligan of one lane's game."""

    dice: U64
    decisions_made: I32
    fewest_redraws: I32  # that this game takes whatever its hands are, so that training comes to every depth
    decisions: Annotated[list[SavedDecision], array(SavedDecision, _MOST_DECISIONS)]


@record
class MulliganPilot(Structure):
    network: Network
    # The addresses of the lanes' arrays, each row of which has a number for each lane.
    asked: U64
    answers: U64
    hand: U64
    slots: U64
    offer: U64  # by kind, the cards that the user's bottom rules leave to choose from
    hit: U64
    by_turn: U64
    worth: U64  # what a learning pilot of the play made of each opening, or 0

    aim: PilotObjective
    kind_count: I32
    slot_count: I32
    most_replaced: I32
    redraw_count: I32
    counts_mulligans: U8  # the goal does
    is_learning: U8
    exploring: F64
    pace: F64  # at which `redraws` follow what they turn out to be worth
    positions: I64
    redraws: Annotated[list[float], array(F64, _MOST_DECISIONS)]  # what each is expected to be worth
    kept_sizes: Annotated[list[int], array(I32, _MOST_DECISIONS)]  # by redraw, once cards have gone under

    card_count: I32
    cards: Annotated[list[int], array(U16, MOST_IN_HAND)]
    is_out: Annotated[list[int], array(U8, MOST_IN_HAND)]
    is_barred: Annotated[list[int], array(U8, MOST_IN_HAND)]  # it may not be the next to go
    order: Annotated[list[int], array(I32, MOST_IN_HAND)]
    best: F64
    openings: Annotated[list[LaneMulligan], array(LaneMulligan, LANES)]
    spec: FeatureSpec


def decide_mulligans(pilot: MulliganPilot, question: int, taken: int, first_lane: int, end_lane: int) -> None:
    """Answer the lanes that ask. `taken` is the redraws or swaps so far, or for ENDED the number of games played."""
    for lane in range(first_lane, end_lane):
        if question == ENDED:
            if pilot.is_learning and lane < taken:
                _learn(pilot, pilot.openings[lane], lane)
            pilot.openings[lane].decisions_made = 0
        elif int16s(pilot.asked, LANES)[lane]:
            _pick_up(pilot, lane, question)
            if question == UNDER:
                _answer(pilot, lane, 0, pilot.cards[_choose_under(pilot, pilot.openings[lane], taken)])
            elif question == REDRAW:
                _answer(pilot, lane, 0, _redraws(pilot, pilot.openings[lane], lane, taken))
            elif question == SWAP:
                _answer(pilot, lane, 0, _choose_swap(pilot, pilot.openings[lane], lane, taken))
            else:
                _replace(pilot, pilot.openings[lane], lane)


@inlined
def _answer(pilot: MulliganPilot, lane: int, row: int, number: int) -> None:
    int16s(pilot.answers, pilot.slot_count * LANES)[row * LANES + lane] = number


@inlined
def _pick_up(pilot: MulliganPilot, lane: int, question: int) -> None:
    """Read one lane's hand into `pilot.cards`."""
    count = 0
    if question in (REPLACE, SWAP):
        for slot in range(pilot.slot_count):
            pilot.cards[slot] = int16s(pilot.slots, pilot.slot_count * LANES)[slot * LANES + lane]
        count = pilot.slot_count
    else:
        for kind in range(pilot.kind_count):
            for _ in range(int16s(pilot.hand, pilot.kind_count * LANES)[kind * LANES + lane]):
                pilot.cards[count] = kind
                count += 1
    pilot.card_count = count
    for each in range(count):
        place = pilot.cards[each] * LANES + lane
        pilot.is_barred[each] = question == UNDER and not int16s(pilot.offer, pilot.kind_count * LANES)[place]
        pilot.is_out[each] = False


@jitted
def _describe(pilot: MulliganPilot, level: int, first: int) -> int:
    network, at = pilot.network, first
    for each in range(pilot.card_count):
        if not pilot.is_out[each]:
            at = note_held(pilot.spec, network, at, pilot.cards[each])
    settle(network, first, at)
    return put(network, put(network, put_traits(pilot.spec, network, at, HELD), ALWAYS, 1), LEVEL, level)


@jitted
def _predict(pilot: MulliganPilot, first: int, end: int) -> float:
    pilot.positions += 1
    forward(pilot.network, first, end)
    predicted = output(pilot.network, 0, AIM)
    return predicted * pilot.aim.unit if pilot.aim.is_measure else logistic(predicted)


@inlined
def _value(pilot: MulliganPilot, level: int) -> float:
    return _predict(pilot, _FIRST_TRIAL, _describe(pilot, level, _FIRST_TRIAL))


@jitted
def _least_needed(pilot: MulliganPilot, level: int) -> int:
    """Return the place of the card without which the hand is worth the most, and set `pilot.best` to that worth."""
    chosen = NO_CARD
    for each in range(pilot.card_count):
        is_left_out = (pilot.is_out[each] | pilot.is_barred[each]) != 0
        for earlier in range(each):
            is_left_out |= pilot.cards[earlier] == pilot.cards[each] and not pilot.is_out[earlier]
        if not is_left_out:
            pilot.is_out[each] = True
            value = _value(pilot, level)
            pilot.is_out[each] = False
            if chosen == NO_CARD or value > pilot.best:
                chosen, pilot.best = each, value
    return chosen


@inlined
def _roll(opening: LaneMulligan) -> float:
    opening.dice = rolled(opening.dice)
    return uniform(opening.dice)


@inlined
def _explores(pilot: MulliganPilot, opening: LaneMulligan) -> bool:
    return pilot.is_learning != 0 and _roll(opening) < pilot.exploring


@inlined
def _choose_under(pilot: MulliganPilot, opening: LaneMulligan, taken: int) -> int:
    """Return the place of one of the cards that the hand can best do without together."""
    if _explores(pilot, opening):
        place = int(_roll(opening) * pilot.card_count)
        if not pilot.is_barred[place]:
            return place
    level = taken * pilot.counts_mulligans
    owed = pilot.card_count - pilot.kept_sizes[taken - 1]
    cards = pilot.card_count
    if cards > _MOST_ENUMERATED:
        return _least_needed(pilot, level)
    chosen, best = NO_CARD, 0.0
    subset = (1 << owed) - 1
    while subset < 1 << cards:  # each set of so many cards, with the copies of a kind taken from the left
        allowed, is_new = NO_CARD, True
        for each in range(cards):
            is_out = pilot.is_out[each] = subset >> each & 1
            allowed = each if is_out and not pilot.is_barred[each] else allowed
            is_new &= not (
                is_out and each and pilot.cards[each - 1] == pilot.cards[each] and not pilot.is_out[each - 1]
            )
        if is_new and allowed != NO_CARD:
            value = _value(pilot, level)
            if chosen == NO_CARD or value > best:
                chosen, best = allowed, value
        carried = subset + (subset & -subset)
        subset = carried | (subset ^ carried) >> 2 + lowest_bit(subset)
    return chosen


@inlined
def _redraws(pilot: MulliganPilot, opening: LaneMulligan, lane: int, taken: int) -> bool:
    level, may_redraw = taken * pilot.counts_mulligans, taken < pilot.redraw_count
    value = _value(pilot, level)
    redraws = may_redraw and value < pilot.redraws[taken]
    best = pilot.redraws[taken] if redraws else value
    if pilot.is_learning and may_redraw:
        if not taken:
            opening.fewest_redraws = 1 + int(_roll(opening) * pilot.redraw_count) if _roll(opening) < _DEEP_GAMES else 0
        redraws = taken < opening.fewest_redraws or (redraws and _roll(opening) > _KEPT_ANYWAY)
    _remember(pilot, opening, lane, -1 if redraws else level, best)
    return redraws


@inlined
def _choose_swap(pilot: MulliganPilot, opening: LaneMulligan, lane: int, taken: int) -> int:
    kept, slot = _value(pilot, 0), _least_needed(pilot, taken + 1)
    slot = slot if pilot.best > kept else NO_CARD
    if _explores(pilot, opening):
        slot = int(_roll(opening) * (pilot.card_count + 1)) - 1
    if slot != NO_CARD:
        pilot.is_out[slot] = True
    _remember(pilot, opening, lane, 0 if slot == NO_CARD else taken + 1, max(kept, pilot.best))
    return slot


@inlined
def _replace(pilot: MulliganPilot, opening: LaneMulligan, lane: int) -> None:
    """Take out the least needed card again and again, and go back to where the hand was worth the most."""
    best, replaced = _value(pilot, 0), 0
    for count in range(pilot.most_replaced):
        pilot.order[count] = _least_needed(pilot, 0)
        pilot.is_out[pilot.order[count]] = True
        if pilot.best > best:
            best, replaced = pilot.best, count + 1
    for count in range(replaced, pilot.most_replaced):
        pilot.is_out[pilot.order[count]] = False
    for slot in range(pilot.card_count):  # a card that went early may be wanted now that others have gone
        if _flip(pilot, slot):
            value = _value(pilot, 0)
            if value <= best:
                _flip(pilot, slot)
            best = max(best, value)
    for slot in range(pilot.card_count):
        if _explores(pilot, opening):
            _flip(pilot, slot)
    _remember(pilot, opening, lane, 0, best)
    for slot in range(pilot.card_count):
        _answer(pilot, lane, slot, pilot.is_out[slot])


@jitted
def _flip(pilot: MulliganPilot, slot: int) -> bool:
    """Keep a card that was to be replaced, or the reverse. Return False if too many would be replaced."""
    replaced = 0
    for each in range(pilot.card_count):
        replaced += pilot.is_out[each]
    may_flip = pilot.is_out[slot] != 0 or replaced < pilot.most_replaced
    pilot.is_out[slot] ^= may_flip
    return may_flip


@inlined
def _first_row(lane: int, decision: int) -> int:
    return (lane * _MOST_DECISIONS + decision) * _ROOM


@jitted
def _remember(pilot: MulliganPilot, opening: LaneMulligan, lane: int, level: int, best: float) -> None:
    """Keep a decision to learn from. A level below 0 says that the whole hand is thrown away."""
    if pilot.is_learning and opening.decisions_made < _MOST_DECISIONS:
        decision = opening.decisions[opening.decisions_made]
        decision.end = 0 if level < 0 else _describe(pilot, level, _first_row(lane, opening.decisions_made))
        decision.best = best
        opening.decisions_made += 1


@inlined
def _learn(pilot: MulliganPilot, opening: LaneMulligan, lane: int) -> None:
    network, target = pilot.network, _outcome(pilot, lane)
    for place in range(opening.decisions_made - 1, -1, -1):
        decision = opening.decisions[place]
        if decision.end:
            error = target - _predict(pilot, _first_row(lane, place), decision.end)
            if pilot.aim.is_measure:
                error = MEASURE_PACE * max(min(error / pilot.aim.unit, LARGEST_ERROR), -LARGEST_ERROR)
            network.errors[AIM] = error
            learn(network, _first_row(lane, place), decision.end, 0)
        else:
            pilot.redraws[place] += pilot.pace * (target - pilot.redraws[place])
        target = decision.best


@inlined
def _outcome(pilot: MulliganPilot, lane: int) -> float:
    """Return what a lane's game turned out to be worth."""
    aim, hit, total = pilot.aim, int16s(pilot.hit, LANES)[lane], 0.0
    if pilot.worth and hit >= 0:
        total = float32s(pilot.worth, LANES)[lane]
    elif aim.is_measure:
        turns = aim.last_turn + 1 - aim.first_turn
        for row in range(turns):
            total += int32s(pilot.by_turn, turns * LANES)[unsigned(row * LANES + lane)]
    else:
        total = aim.weights[AIM] * (hit <= aim.last_turn) + aim.weights[SOONNESS] * soonness(aim, hit)
    return total
