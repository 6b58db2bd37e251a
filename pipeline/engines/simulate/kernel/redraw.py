"""Redraw: shuffle the whole hand back and deal a new one, perhaps with cards put under the deck."""

from pipeline.engines.policy import NO_CARD
from pipeline.engines.simulate.kernel.asking import consult_policy, holds, make_current
from pipeline.engines.simulate.kernel.chance import below
from pipeline.engines.simulate.kernel.lanes import Lanes, compiled, every, how_many, where
from pipeline.engines.simulate.kernel.piles import add, clear, draw, note, restock, shuffle_back, total
from pipeline.engines.simulate.layout import DEALT, REDRAWN, UNDER
from pipeline.engines.simulate.table import Table


@compiled
def redraw(table: Table) -> None:
    clear(table.under, table.most_under, NO_CARD)
    who = every(1)
    for taken in range(table.redraws + 1):
        if table.view_width:
            consult_policy(table, who)
        for place in range(table.redraw_under[taken - 1] if taken else 0):
            kinds = table.action[1 + place] if table.view_width else _pick_by_rule(table, who)
            add(table, table.hand, kinds, -1)
            table.under[place] = where(who, kinds, table.under[place])
            note(table, UNDER, kinds, kinds)
        if taken == table.redraws:
            break
        who &= table.action[0] == 1 if table.view_width else holds(table, table.mulligan)
        if not how_many(who):
            break
        note(table, REDRAWN, who - 1, who)
        table.mulligans[0] += who
        shuffle_back(table, who)
        if table.quotas:
            _deal_guaranteed(table, who, table.redraw_cards[taken])
        else:
            for dealt in range(table.redraw_cards[taken]):
                kinds = draw(table, table.deck, table.hand, where(who, table.size - dealt, 0))
                note(table, DEALT, kinds, every(NO_CARD))


@compiled
def _deal_guaranteed(table: Table, who: Lanes, cards: int) -> None:
    """The quota of tagged cards, then the rest of the hand from the others."""
    which, quota = below(table.random, every(table.quotas)), every(0)
    for each in range(table.quotas):
        quota = where(which == each, table.quota[each], quota)
    for tagged in range(2):
        for kind in range(table.kinds):
            table.offer[kind] = table.counts[kind] if table.guaranteed[kind] == tagged else 0
        owed, on_offer = where(who, quota if tagged else cards - quota, 0), total(table.offer, table.kinds)
        dealt = 0
        while how_many(owed > dealt):
            kinds = draw(table, table.offer, table.hand, where(owed > dealt, on_offer - dealt, 0))
            note(table, DEALT, kinds, every(NO_CARD))
            dealt += 1
    restock(table, who)


@compiled
def _pick_by_rule(table: Table, who: Lanes) -> Lanes:
    """A random one of the cards of which the first possible bottom rule is true. The last rule is always true."""
    clear(table.offer, table.kinds, 0)
    on_offer = every(0)
    for rule in range(table.bottom_rules):
        undecided = who & (on_offer == 0)
        if not how_many(undecided):
            break
        for kind in range(table.kinds):
            make_current(table, every(kind))
            cards = where(undecided & holds(table, table.bottom[rule]), table.hand[kind], 0)
            table.offer[kind] += cards
            on_offer += cards
    return draw(table, table.offer, table.offer, on_offer)
