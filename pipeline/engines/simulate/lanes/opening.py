"""All that comes before the first turn: the first hand, the mulligan or a given start, and the prizes."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from pipeline.engines.log import What
from pipeline.engines.policy import NO_CARD, Policy
from pipeline.engines.simulate.jit.functions import compiled, inlined
from pipeline.engines.simulate.jit.vectors import Lanes, Rows, anywhere, empty_rows, every, group_at, groups, where
from pipeline.engines.simulate.lanes.asking import PilotLink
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
from pipeline.engines.simulate.lanes.rng import catch_up
from pipeline.engines.simulate.lanes.rules import Code, Coder, holds
from pipeline.engines.simulate.lanes.swap import SwapArgs, deal_by_name, spell_out, swap, swap_args
from pipeline.rules.scenario import Scenario, Start
from pipeline.rules.thresholds import MOST_REDEALS_COUNTED

_MOST_IN_A_LANE = 32_767


@dataclass
class StartArgs:
    hand: Sequence[int]  # by kind
    placed: Rows  # by kind, the cards that are not in the shuffled middle
    under: Sequence[int]


@dataclass
class OpeningArgs:
    hand: int
    starts_in_hand: Sequence[int]
    redeal_until: Code | None
    prizes: int
    draws_from_full_deck: bool
    start: StartArgs | None
    # At most one of these is set.
    swap: SwapArgs | None
    replace: ReplaceArgs | None
    redraw: RedrawArgs | None


def opening_args(
    scenario: Scenario, games: Games, code: Coder, policy: Policy | None, pilot: PilotLink | None
) -> OpeningArgs:
    deal = scenario.deal
    return OpeningArgs(
        hand=deal.hand,
        starts_in_hand=deal.starts_in_hand,
        redeal_until=code.unless_always(deal.redeal_until),
        prizes=deal.prizes,
        draws_from_full_deck=deal.draws_from_full_deck,
        start=_start_args(scenario, deal.start) if deal.start else None,
        swap=swap_args(scenario, games, code, policy, pilot),
        replace=replace_args(scenario, games, code, policy, pilot),
        redraw=redraw_args(scenario, games, code, policy, pilot),
    )


def _start_args(scenario: Scenario, start: Start) -> StartArgs:
    placed, hand = empty_rows(len(scenario.kinds)), Counter(start.hand)
    for kind in (*start.hand, *start.played, *start.graveyard, *start.exile, *start.top, *start.under):
        placed[scenario.play.cards[kind].home if scenario.play else kind] += 1
    return StartArgs([hand[kind] for kind in range(len(placed))], placed, start.under)


@compiled
def mulligan(games: Games, opening: OpeningArgs) -> None:
    """Run the mulligan for all the groups."""
    if opening.redraw:
        redraw(games, opening.redraw)
    for lane in groups():
        if opening.swap:
            swap(group_at(games, lane), group_at(opening.swap, lane))
        elif opening.replace:
            replace(group_at(games, lane), group_at(opening.replace, lane))
        note(group_at(games, lane), What.SETTLED, every(1), every(0))
    catch_up(games.random)


@compiled
def deal_first_hand(games: Games, opening: OpeningArgs) -> None:
    games.mulligans[0] = 0
    _deal(games, opening, every(1))
    if opening.redeal_until:
        _redeal(games, opening, opening.redeal_until)
    if games.log and opening.swap:
        spell_out(games, opening.swap)
    for slot in range(opening.hand if games.log else 0):
        holder = opening.swap.holder[slot] if opening.swap else every(slot)
        note_cards(games, What.DEALT, games.slots[slot], where(holder < slot, holder, NO_CARD))


@compiled
def _redeal(games: Games, opening: OpeningArgs, until: Code) -> None:
    redeals, who = every(0), holds(until) == 0
    while anywhere(who):
        redeals += who & (redeals < _MOST_IN_A_LANE)
        _deal(games, opening, who)
        who = holds(until) == 0
    games.redeals[0] = where(redeals < MOST_REDEALS_COUNTED, redeals, MOST_REDEALS_COUNTED)
    note(games, What.REDEALT, redeals > 0, redeals)


@inlined
def _deal(games: Games, opening: OpeningArgs, who: Lanes) -> None:
    if opening.swap:
        deal_by_name(games, opening.swap, who)
    else:
        _deal_by_kind(games, opening, who)


@inlined
def _deal_by_kind(games: Games, opening: OpeningArgs, who: Lanes) -> None:
    shuffle_back(games, who)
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
def deal_prizes(games: Games, opening: OpeningArgs) -> Lanes:
    """Deal the prizes, and return the number of cards that are left in the shuffled middle."""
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
