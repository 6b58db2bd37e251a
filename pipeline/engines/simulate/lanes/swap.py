"""Swap: throw back one card at a time, with names barred from being offered.

A name that has been seen keeps its copies still on offer (`spare`) at the slot where it first came, and every slot
with that name points there (`holder`). Names not yet seen are only counted, as cards by kind (`untouched`).
"""

from collections.abc import Sequence
from dataclasses import dataclass

from pipeline.engines.policy import NO_CARD, Policy
from pipeline.engines.simulate.events import What
from pipeline.engines.simulate.jit.functions import compiled, inlined
from pipeline.engines.simulate.jit.vectors import Lanes, Rows, below, empty_rows, every, how_many, where, within
from pipeline.engines.simulate.lanes.piles import Games, add, clear, make_current, note_cards, restock, total
from pipeline.engines.simulate.lanes.rules import Code, Coder, PolicyTable, consult, holds, policy_table
from pipeline.rules.scenario import Scenario, Swap


@dataclass
class SwapArgs:
    hand: int
    times: int
    bars_offered: bool
    rule: Code
    reads_hand: bool
    reads_kept: bool
    policy: PolicyTable | None
    # By kind.
    shuffled: Sequence[int]  # the cards that do not start in hand
    copies: Sequence[int]
    untouched: Rows
    # By slot.
    starting: Sequence[int]  # the kinds that start in hand
    starting_holder: Sequence[int]
    holder: Rows
    spare: Rows
    first: Rows
    taken: Rows


def swap_args(scenario: Scenario, games: Games, code: Coder, policy: Policy | None) -> SwapArgs | None:
    if not isinstance(rules := scenario.mulligan, Swap):
        return None
    hand, starting, copies = scenario.deal.hand, scenario.deal.starts_in_hand, [kind.copies for kind in scenario.kinds]
    taken, holder, spare, first, untouched = map(empty_rows, [1, hand, hand, hand, games.kinds])
    return SwapArgs(
        hand=hand,
        times=rules.times,
        bars_offered=rules.bars_offered,
        rule=code(rules.rule),
        reads_hand=rules.rule.uses("hand"),
        reads_kept=rules.rule.uses("kept"),
        policy=policy_table(policy, taken, games.slots, holder, spare, first, untouched) if policy else None,
        shuffled=[count - starting.count(kind) for kind, count in enumerate(scenario.counts)],
        copies=copies,
        untouched=untouched,
        starting=starting,
        starting_holder=[slot - starting[:slot].count(kind) % copies[kind] for slot, kind in enumerate(starting)],
        holder=holder,
        spare=spare,
        first=first,
        taken=taken,
    )


@compiled
def deal_by_name(games: Games, args: SwapArgs, who: Lanes) -> None:
    for kind in range(games.kinds):
        args.untouched[kind] = where(who, args.shuffled[kind], args.untouched[kind])
    for slot in range(args.hand):
        if slot < len(args.starting):
            _seat(games, args, slot, who, every(args.starting[slot]), every(args.starting_holder[slot]), every(0))
        else:
            drawn, seen_at, others = _offer(games, args, who, every(games.whole.size - slot), slot, False)
            _seat(games, args, slot, who, drawn, where(seen_at >= 0, seen_at, slot), others)
        if args.bars_offered:
            args.first[slot] = games.slots[slot]
    _count_hand(games, args)


@compiled
def swap(games: Games, args: SwapArgs) -> None:
    going = every(1)
    for taken in range(args.times):
        if args.policy:
            args.taken[0] = taken
            consult(games, args.policy, going)
            slot = args.policy.action[0]
        else:
            slot = where(going, _first_unwanted(games, args), NO_CARD)
        if not args.bars_offered:
            _bar_thrown(args, slot)
        on_offer = total(args.spare, args.hand) + total(args.untouched, games.kinds)
        going = (slot >= 0) & (on_offer > 0)
        if not how_many(going):
            break
        slot = where(going, slot, NO_CARD)
        drawn, seen_at, others = _offer(games, args, going, on_offer, args.hand, args.bars_offered)
        for each in range(args.hand if games.log else 0):
            note_cards(games, What.THROWN, where(slot == each, games.slots[each], NO_CARD), slot)
        note_cards(games, What.OFFERED, drawn, seen_at)
        holder = where(seen_at >= 0, seen_at, slot)
        for each in range(args.hand):
            if args.bars_offered:
                games.slots[each] = where(slot == each, drawn, games.slots[each])
            else:
                _seat(games, args, each, slot == each, drawn, holder, others)
        if args.reads_hand:
            _count_hand(games, args)
    _count_hand(games, args)
    restock(games, every(1), games.hand)


@inlined
def _first_unwanted(games: Games, args: SwapArgs) -> Lanes:
    chosen = every(NO_CARD)
    if args.reads_kept:
        clear(games.kept, games.kinds, 0)
    for slot in range(args.hand):
        make_current(games, games.slots[slot])
        chosen = where(holds(args.rule) & (chosen < 0), slot, chosen)
        if args.reads_kept:
            add(games, games.kept, games.slots[slot], 1)
    return chosen


@inlined
def _bar_thrown(args: SwapArgs, slot: Lanes) -> None:
    holder = every(NO_CARD)
    for each in range(args.hand):
        holder = where(slot == each, args.holder[each], holder)
    for each in range(args.hand):
        args.spare[each] = where(holder == each, 0, args.spare[each])
        args.holder[each] = where(holder == args.holder[each], NO_CARD, args.holder[each])


@inlined
def _offer(
    games: Games, args: SwapArgs, who: Lanes, on_offer: Lanes, slots: int, barring: bool
) -> tuple[Lanes, Lanes, Lanes]:
    """Draw a card on offer: its kind; the slot that holds its name, if seen before; and if not, its other copies."""
    place = where(who, below(games.random, on_offer), NO_CARD)
    drawn, seen_at, others = every(NO_CARD), every(NO_CARD), every(0)
    names = args.first if barring else games.slots
    for each in range(slots):
        count = args.spare[each]
        here = within(place, count)
        args.spare[each] = where(here, 0, count) if barring else count - here
        drawn, seen_at = where(here, names[each], drawn), where(here, each, seen_at)
        place -= count
    for kind in range(games.kinds):
        count = args.untouched[kind]
        here = within(place, count)
        args.untouched[kind] = where(here, count - args.copies[kind], count)
        drawn, others = where(here, kind, drawn), where(here, args.copies[kind] - 1, others)
        place -= count
    return drawn, seen_at, others


@inlined
def _seat(games: Games, args: SwapArgs, slot: int, who: Lanes, kinds: Lanes, holder: Lanes, spare: Lanes) -> None:
    games.slots[slot] = where(who, kinds, games.slots[slot])
    args.holder[slot] = where(who, holder, args.holder[slot])
    args.spare[slot] = where(who, spare, args.spare[slot])


@inlined
def _count_hand(games: Games, args: SwapArgs) -> None:
    for kind in range(games.kinds):
        count = every(0)
        for slot in range(args.hand):
            count += games.slots[slot] == kind
        games.hand[kind] = count
