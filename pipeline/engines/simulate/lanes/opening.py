"""All that comes before the first turn: the first hand, the mulligan or a given start, and the prizes."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from pipeline.engines.policy import NO_CARD, Policy
from pipeline.engines.simulate.events import What
from pipeline.engines.simulate.jit.functions import compiled, inlined
from pipeline.engines.simulate.jit.vectors import Lanes, Rows, empty_rows, every, how_many, where
from pipeline.engines.simulate.lanes.piles import (
    Games,
    clear,
    draw,
    draw_to_hand,
    note,
    note_cards,
    restock,
    shuffle_back,
    total,
)
from pipeline.engines.simulate.lanes.redraw import RedrawArgs, redraw, redraw_args
from pipeline.engines.simulate.lanes.replace import ReplaceArgs, replace, replace_args
from pipeline.engines.simulate.lanes.rules import Code, Coder, holds
from pipeline.engines.simulate.lanes.swap import SwapArgs, deal_by_name, swap, swap_args
from pipeline.rules.scenario import Scenario, Start
from pipeline.rules.thresholds import MOST_REDEALS_COUNTED

_MOST_IN_A_LANE = 32_767


@dataclass
class StartArgs:
    hand: Sequence[int]  # by kind
    placed: Rows  # by kind, the cards that are not in the shuffled middle
    under: Sequence[int]


@dataclass
class Opening:
    hand: int
    starts_in_hand: Sequence[int]
    redeal_until: Code
    prizes: int
    draws_from_full_deck: bool
    start: StartArgs | None
    # At most one of these is set.
    swap: SwapArgs | None
    replace: ReplaceArgs | None
    redraw: RedrawArgs | None


def opening_args(scenario: Scenario, games: Games, code: Coder, policy: Policy | None) -> Opening:
    deal = scenario.deal
    return Opening(
        hand=deal.hand,
        starts_in_hand=deal.starts_in_hand,
        redeal_until=code(deal.redeal_until),
        prizes=deal.prizes,
        draws_from_full_deck=deal.draws_from_full_deck,
        start=_start_args(scenario, deal.start) if deal.start else None,
        swap=swap_args(scenario, games, code, policy),
        replace=replace_args(scenario, games, code, policy),
        redraw=redraw_args(scenario, games, code, policy),
    )


def _start_args(scenario: Scenario, start: Start) -> StartArgs:
    placed, hand = empty_rows(len(scenario.kinds)), Counter(start.hand)
    for kind in (*start.hand, *start.played, *start.gone, *start.top, *start.under):
        placed[scenario.play.cards[kind].home if scenario.play else kind] += 1
    return StartArgs([hand[kind] for kind in range(len(placed))], placed, start.under)


@compiled
def mulligan(games: Games, opening: Opening) -> None:
    if opening.swap:
        swap(games, opening.swap)
    elif opening.replace:
        replace(games, opening.replace)
    elif opening.redraw:
        redraw(games, opening.redraw)
    note(games, What.SETTLED, every(1), every(0))


@compiled
def deal_first_hand(games: Games, opening: Opening) -> None:
    games.mulligans[0] = 0
    who, redeals = every(1), every(0)
    while how_many(who):
        shuffle_back(games, who)
        if opening.swap:
            deal_by_name(games, opening.swap, who)
        else:
            _deal_by_kind(games, opening, who)
        who = holds(opening.redeal_until) == 0
        redeals += who & (redeals < _MOST_IN_A_LANE)
    games.redeals[0] = where(redeals < MOST_REDEALS_COUNTED, redeals, MOST_REDEALS_COUNTED)
    if games.log:
        note(games, What.REDEALT, redeals > 0, redeals)
        for slot in range(opening.hand):
            holder = opening.swap.holder[slot] if opening.swap else every(slot)
            note_cards(games, What.DEALT, games.slots[slot], where(holder < slot, holder, NO_CARD))


@inlined
def _deal_by_kind(games: Games, opening: Opening, who: Lanes) -> None:
    starting = opening.starts_in_hand
    for slot in range(len(starting)):
        games.slots[slot] = starting[slot]
        games.hand[starting[slot]] += who
    if len(starting):
        restock(games, who, games.hand)
    for slot in range(len(starting), opening.hand):
        drawn = draw_to_hand(games, where(who, games.whole.size - slot, 0))
        games.slots[slot] = where(who, drawn, games.slots[slot])


@inlined
def set_start(games: Games, start: StartArgs) -> None:
    for kind in range(games.kinds):
        games.hand[kind] = start.hand[kind]
    for place in range(len(start.under)):
        games.under[place] = start.under[place]
    restock(games, every(1), start.placed)


@compiled
def deal_prizes(games: Games, opening: Opening) -> Lanes:
    """Gives the number of cards that are left in the shuffled middle."""
    runs = len(games.whole.sizes)
    if opening.draws_from_full_deck:
        for run in range(runs):
            games.deck[run] = games.whole.sizes[run]
    left = total(games.deck, runs)
    if opening.prizes:
        clear(games.prized, games.kinds, 0)
        for _ in range(opening.prizes):
            note_cards(games, What.PRIZED, draw(games, games.deck, games.whole.kinds, games.prized, left), every(0))
            left -= left > 0
    return left
