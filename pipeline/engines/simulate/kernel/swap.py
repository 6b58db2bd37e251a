"""Swap: throw back one card at a time, with names barred from being offered.

A name that has been seen keeps its copies still on offer (`spare`) at the slot where it first came, and every slot
with that name points there (`holder`). Names not yet seen are only counted, as cards by kind (`untouched`).
"""

from pipeline.engines.policy import NO_CARD
from pipeline.engines.simulate.kernel.asking import consult_policy, holds, make_current
from pipeline.engines.simulate.kernel.chance import below
from pipeline.engines.simulate.kernel.lanes import Lanes, compiled, every, how_many, inlined, where, within
from pipeline.engines.simulate.kernel.piles import add, clear, note, restock, total
from pipeline.engines.simulate.layout import OFFERED, THROWN
from pipeline.engines.simulate.table import Table


@compiled
def deal_by_name(table: Table, who: Lanes) -> None:
    for kind in range(table.kinds):
        table.untouched[kind] = where(who, table.counts[kind], table.untouched[kind])
    for slot in range(table.hand_size):
        drawn, seen_at, others = _offer(table, who, every(table.size - slot), slot, 0)
        _seat(table, slot, who, drawn, where(seen_at >= 0, seen_at, slot), others)
        if table.bars_offered:
            table.first[slot] = table.slots[slot]
    _count_hand(table)


@compiled
def swap(table: Table) -> None:
    going = every(1)
    for taken in range(table.swaps):
        if table.view_width:
            table.swaps_taken[0] = taken
            consult_policy(table, going)
            slot = table.action[0]
        else:
            slot = where(going, _first_unwanted(table), NO_CARD)
        if not table.bars_offered:
            _bar_thrown(table, slot)
        on_offer = total(table.spare, table.hand_size) + total(table.untouched, table.kinds)
        going = (slot >= 0) & (on_offer > 0)
        if not how_many(going):
            break
        slot = where(going, slot, NO_CARD)
        drawn, seen_at, others = _offer(table, going, on_offer, table.hand_size, table.bars_offered)
        note(table, THROWN, slot, slot)
        note(table, OFFERED, drawn, seen_at)
        holder = where(seen_at >= 0, seen_at, slot)
        for each in range(table.hand_size):
            if table.bars_offered:
                table.slots[each] = where(slot == each, drawn, table.slots[each])
            else:
                _seat(table, each, slot == each, drawn, holder, others)
        if table.mulligan_reads_hand:
            _count_hand(table)
    _count_hand(table)
    restock(table, every(1))


@inlined
def _first_unwanted(table: Table) -> Lanes:
    chosen = every(NO_CARD)
    if table.mulligan_reads_kept:
        clear(table.kept, table.kinds, 0)
    for slot in range(table.hand_size):
        make_current(table, table.slots[slot])
        chosen = where(holds(table, table.mulligan) & (chosen < 0), slot, chosen)
        if table.mulligan_reads_kept:
            add(table, table.kept, table.slots[slot], 1)
    return chosen


@inlined
def _bar_thrown(table: Table, slot: Lanes) -> None:
    holder = every(NO_CARD)
    for each in range(table.hand_size):
        holder = where(slot == each, table.holder[each], holder)
    for each in range(table.hand_size):
        table.spare[each] = where(holder == each, 0, table.spare[each])
        table.holder[each] = where(holder == table.holder[each], NO_CARD, table.holder[each])


@inlined
def _offer(table: Table, who: Lanes, on_offer: Lanes, slots: int, barring: int) -> tuple[Lanes, Lanes, Lanes]:
    """Draw a card on offer: its kind; the slot that holds its name, if seen before; and if not, its other copies."""
    place = where(who, below(table.random, on_offer), NO_CARD)
    drawn, seen_at, others = every(NO_CARD), every(NO_CARD), every(0)
    names = table.first if barring else table.slots
    for each in range(slots):
        count = table.spare[each]
        here = within(place, count)
        table.spare[each] = where(here, 0, count) if barring else count - here
        drawn, seen_at = where(here, names[each], drawn), where(here, each, seen_at)
        place -= count
    for kind in range(table.kinds):
        count = table.untouched[kind]
        here = within(place, count)
        table.untouched[kind] = where(here, count - table.copies[kind], count)
        drawn, others = where(here, kind, drawn), where(here, table.copies[kind] - 1, others)
        place -= count
    return drawn, seen_at, others


@inlined
def _seat(table: Table, slot: int, who: Lanes, kinds: Lanes, holder: Lanes, spare: Lanes) -> None:
    table.slots[slot] = where(who, kinds, table.slots[slot])
    table.holder[slot] = where(who, holder, table.holder[slot])
    table.spare[slot] = where(who, spare, table.spare[slot])


@inlined
def _count_hand(table: Table) -> None:
    for kind in range(table.kinds):
        count = every(0)
        for slot in range(table.hand_size):
            count += table.slots[slot] == kind
        table.hand[kind] = count
