"""The highest chance of the goal by the last turn, or total of a measure, by trying every choice that a player has."""

from functools import cache
from itertools import combinations, permutations

from tests.engines.oracles.holding import Holding
from tests.engines.oracles.odds import openings
from tests.engines.oracles.play import Playing
from tests.engines.oracles.table import Opening, Table, without


def best_odds(case):
    table = Table(case.as_scored())
    worth = cache((Playing if table.playing else Holding)(table).worth)

    def keep(opening):
        return worth(opening._replace(hand=tuple(sorted(opening.hand, key=id))))

    def unless_hit(hit_at_once, later):
        return 1 if hit_at_once else later

    if table.start or not case.question.mulligans_best:
        return sum(chance * unless_hit(hit, keep(opening)) for chance, hit, opening in openings(table))
    value = _best_mulligan(table, keep)
    return sum(chance * unless_hit(table.hit_at_once(hand), value(hand)) for chance, hand in table.first_hands())


def _best_mulligan(table, keep):
    """Gives what a first hand is worth."""
    rules, times = table.mulligan, table.mulligan.times[table.seat]

    @cache
    def swap(hand, out=frozenset(), taken=0):
        choices = [
            sum(chance * swap(frozenset(new), barred, taken + 1) for chance, new, barred in outcomes)
            for slot in range(len(hand) if taken < times else 0)
            if (outcomes := list(table.swaps(tuple(hand), slot, out)))
        ]
        return max([keep(Opening(hand)), *choices])

    @cache
    def replace(hand):
        fewest = 0 if rules.most is None else max(0, len(hand) - rules.most)
        choices = [kept for size in range(fewest, len(hand) + 1) for kept in combinations(hand, size)]
        return max(sum(chance * keep(new) for chance, new in table.replacements(hand, kept)) for kept in choices)

    def redraw(hand, taken=0):
        choices = []
        for under in permutations(hand, max(0, taken - rules.free)):
            left = without(hand, under)
            choices.append(keep(Opening(left, under, taken)))
            if taken < times:
                choices.append(new_hand(taken + 1, table.set_aside(left)))
        return max(choices)

    @cache
    def new_hand(taken, aside):
        return sum(chance * redraw(hand, taken) for chance, hand in table.redraws(taken, aside))

    return {
        "none": lambda hand: keep(Opening(hand)),
        "swap": lambda hand: swap(frozenset(hand)),
        # The order of the hand matters only to cards that go under the deck.
        "replace": lambda hand: replace(hand if rules.goes_under else frozenset(hand)),
        "redraw": redraw,
    }[rules.mechanism]
