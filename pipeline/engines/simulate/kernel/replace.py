"""Replace: set some cards aside, draw as many, then shuffle them back."""

from pipeline.engines.policy import NO_CARD
from pipeline.engines.simulate.kernel.asking import consult_policy, holds, make_current
from pipeline.engines.simulate.kernel.lanes import compiled, every, how_many, where
from pipeline.engines.simulate.kernel.piles import add, clear, draw, note, restock, total
from pipeline.engines.simulate.layout import OFFERED, THROWN
from pipeline.engines.simulate.table import Table


@compiled
def replace(table: Table) -> None:
    if table.view_width:
        consult_policy(table, every(1))
    clear(table.kept, table.kinds, 0)
    for slot in range(table.hand_size):
        kinds = table.slots[slot]
        if table.view_width:
            # The policy says how many of each kind go; the leftmost stay.
            thrown = every(0)
            for kind in range(table.kinds):
                thrown |= (kinds == kind) & (table.kept[kind] + table.action[kind] >= table.hand[kind])
        else:
            make_current(table, kinds)
            thrown = holds(table, table.mulligan)
        add(table, table.kept, where(thrown, NO_CARD, kinds), 1)
        note(table, THROWN, where(thrown, kinds, NO_CARD), every(slot))

    for kind in range(table.kinds):
        table.hand[kind] = table.kept[kind]
    owed = table.hand_size - total(table.kept, table.kinds)
    for drawn in range(table.hand_size):
        if not how_many(owed > drawn):
            break
        kinds = draw(table, table.deck, table.hand, where(owed > drawn, table.size - table.hand_size - drawn, 0))
        note(table, OFFERED, kinds, every(NO_CARD))
    restock(table, every(1))
