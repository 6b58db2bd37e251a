"""The highest chance of the goal by the last turn, by trying every choice that a player has."""

from functools import cache
from itertools import combinations, permutations

from tests.engines.oracle_table import Table, without


def best_odds(case):
    table = Table(case)
    times = table.mulligan.times[table.seat]

    @cache
    def keep(hand, under=(), taken=0):
        return sum(chance for chance, hit, _ in table.games(tuple(hand), under, taken) if hit is not None)

    @cache
    def swap(hand, out=frozenset(), taken=0):
        # With nothing to offer a swap is worth 0 here, and keeping, which is what then happens, is among the choices.
        choices = [
            sum(chance * swap(frozenset(new), barred, taken + 1) for chance, new, barred in outcomes)
            for outcomes in (table.swaps(tuple(hand), slot, out) for slot in range(len(hand)) if taken < times)
        ]
        return max([keep(hand), *choices])

    @cache
    def replace(hand):
        choices = [kept for size in range(len(hand) + 1) for kept in combinations(hand, size)]
        return max(sum(p * keep(frozenset(new)) for p, new in table.replacements(hand, kept)) for kept in choices)

    def redraw(hand, taken=0):
        unders = permutations(hand, max(0, taken - table.mulligan.free))
        kept = max(keep(frozenset(without(hand, under)), under, taken) for under in unders)
        return max(kept, new_hand(taken + 1)) if taken < times else kept

    @cache
    def new_hand(taken):
        return sum(chance * redraw(hand, taken) for chance, hand in table.redraws(taken))

    value = {"none": keep, "swap": swap, "replace": replace, "redraw": redraw}[table.mulligan.mechanism]
    return sum(chance * max(table.hit_at_once(hand), value(frozenset(hand))) for chance, hand in table.first_hands())
