"""Moving cards between piles. A pile is a row of counts for each kind, so its size costs nothing."""

from pipeline.engines.policy import NO_CARD
from pipeline.engines.simulate.kernel.chance import below
from pipeline.engines.simulate.kernel.lanes import Lanes, compiled, every, inlined, where, within
from pipeline.engines.simulate.table import Rows, Table


@compiled
def draw(table: Table, source: Rows, target: Rows, cards: Lanes) -> Lanes:
    """Move a random one of the source's `cards` cards, and give its kind. Where `cards` is 0, nothing moves."""
    place = where(cards > 0, below(table.random, cards), NO_CARD)
    drawn = every(NO_CARD)
    for kind in range(table.kinds):
        count = source[kind]
        here = within(place, count)
        source[kind] = count - here
        target[kind] += here
        drawn = where(here, kind, drawn)
        place -= count
    return drawn


@inlined
def add(table: Table, pile: Rows, kinds: Lanes, amount: int) -> None:
    for kind in range(table.kinds):
        pile[kind] += where(kinds == kind, amount, 0)


@inlined
def clear(pile: Rows, rows: int, value: int) -> None:
    for row in range(rows):
        pile[row] = value


@inlined
def total(pile: Rows, rows: int) -> Lanes:
    cards = every(0)
    for row in range(rows):
        cards += pile[row]
    return cards


@inlined
def shuffle_back(table: Table, who: Lanes) -> None:
    for kind in range(table.kinds):
        table.hand[kind] = where(who, 0, table.hand[kind])
        table.deck[kind] = where(who, table.counts[kind], table.deck[kind])


@inlined
def restock(table: Table, who: Lanes) -> None:
    """The deck becomes every card that is not in hand."""
    for kind in range(table.kinds):
        table.deck[kind] = where(who, table.counts[kind] - table.hand[kind], table.deck[kind])


@inlined
def note(table: Table, event: int, kinds: Lanes, detail: Lanes) -> None:
    """Log an event for sample games, in the lanes where `kinds` is a card."""
    if table.logging:
        row = table.logged[0]
        table.log[row], table.log[row + 1], table.log[row + 2] = event, kinds, detail
        table.logged[0] = row + 3
