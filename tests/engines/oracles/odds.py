"""The answer under rules for the mulligan and for play, by playing out every game."""

import re
from collections import Counter
from fractions import Fraction
from typing import NamedTuple

from tests.engines.oracles.holding import Holding
from tests.engines.oracles.play import Playing
from tests.engines.oracles.table import ImpossibleError, Opening, Table, evenly, without

MOST_REDEALS = 100


class Answer(NamedTuple):
    """In fractions, and for each turn that is asked."""

    given_probability: Fraction
    probabilities: tuple = ()
    on_turn: tuple = ()
    distributions: tuple = ()
    totals: dict | None = None  # the chance of each sum of the measure over the turns


def odds(case):
    """Gives (the chance of the goal by each turn, the chance of `given`)."""
    found = answer(case)
    return list(found.probabilities), found.given_probability


def answer(case):
    games = Counter()
    for share, redeals in _redeals(case):
        for chance, values in _games(Table(case, redeals)):
            games[values] += share * chance
    if not (given := games.total()):
        raise ImpossibleError

    def spread(read):
        chances = Counter()
        for values, chance in games.items():
            chances[read(values)] += chance / given
        return chances

    turns = range(len(Table(case).turns))
    each_turn = tuple(spread(lambda values, at=at: values[at]) for at in turns)
    if case.question.measure:
        return Answer(given, distributions=each_turn, totals=spread(sum))
    by_turn = tuple(spread(lambda values, at=at: any(values[: at + 1]))[True] for at in turns)
    return Answer(given, by_turn, tuple(chances[True] for chances in each_turn))


def _redeals(case):
    """Each deal fails alike, whatever hand is kept in the end."""
    table, text = Table(case), repr(case)
    if table.start or "redeals" not in text:
        return [(1, 0)]
    fails = 1 - Fraction(len(table.first_hands()), len(table.deals()))
    # Rules that only compare it with 0, 1 or 2 cannot tell the higher counts apart.
    most = MOST_REDEALS if re.search(r"redeals(?! [<=>!]+ [012]\b(?! [-+*]))", text) else 3
    return [(fails**count * (1 - fails if count < most else 1), count) for count in range(most + 1 if fails else 1)]


def _games(table):
    """Gives (chance, the goal or measure on each turn) for the games in which `given` holds."""
    by_first_hand = {False: Counter(), True: Counter()}
    for chance, hit_at_once, opening in openings(table):
        # The order of a hand means nothing once the mulligan is over.
        by_first_hand[hit_at_once][opening._replace(hand=tuple(sorted(opening.hand, key=id)))] += chance
    turns = (Playing if table.playing else Holding)(table)
    for hit_at_once, some in by_first_hand.items():
        for (values, given), chance in turns.games(some).items():
            if given:
                yield chance, (hit_at_once,) * (-1 in table.turns) + values


def openings(table):
    if table.start:
        return [(Fraction(1), False, table.midgame())]
    if table.mulligan.mechanism == "redraw":
        return _redraw(table)
    step = {"none": _keep, "swap": _swap, "replace": _replace}[table.mulligan.mechanism]
    return [
        (chance * share, table.hit_at_once(shown), opening)
        for chance, shown in table.first_hands()
        for share, opening in step(table, shown)
    ]


def _throws(table, hand, **seen):
    return table.asks(table.question.mulligan or "False", hand, **seen)


def _keep(table, hand):
    return [(1, Opening(hand))]


def _swap(table, hand, out=frozenset(), taken=0):
    slots = (slot for slot, card in enumerate(hand) if _throws(table, hand, current=card, left=hand[:slot]))
    if taken == table.mulligan.times[table.seat] or (slot := next(slots, None)) is None:
        return _keep(table, hand)
    return [
        (chance * share, final)
        for chance, swapped, barred in table.swaps(hand, slot, out)
        for share, final in _swap(table, swapped, barred, taken + 1)
    ] or _keep(table, hand)


def _replace(table, hand):
    kept = ()
    for slot, card in enumerate(hand):
        if slot - len(kept) == table.mulligan.most or not _throws(table, hand, current=card, left=kept):
            kept += (card,)
    return table.replacements(hand, kept)


def _redraw(table):
    offered = [(chance, table.hit_at_once(hand), hand, ()) for chance, hand in table.first_hands()]
    times = table.mulligan.times[table.seat]
    for taken in range(times + 1):
        thrown = Counter()
        for chance, hit_at_once, hand, under in offered:
            if taken < times and _throws(table, hand, mulligans=taken):
                thrown[hit_at_once, table.set_aside(hand)] += chance
            else:
                yield chance, hit_at_once, Opening(hand, under, taken)
        offered = [
            (chance * share * part, hit_at_once, hand, under)
            for (hit_at_once, aside), chance in thrown.items()
            for share, dealt in table.redraws(taken + 1, aside)
            for part, hand, under in _put_under(table, dealt, (), taken + 1)
        ]


def _put_under(table, hand, under, taken):
    if len(under) >= taken - table.mulligan.free:
        return [(1, hand, under)]
    assert table.question.bottom, "the oracle does not know what a goal needs least"
    for rule in (*table.question.bottom, "True"):
        if chosen := [card for card in hand if table.asks(rule, hand, current=card, mulligans=taken)]:
            break
    return [
        (chance * share, *rest)
        for chance, card in evenly(chosen)
        for share, *rest in _put_under(table, without(hand, [card]), (*under, card), taken)
    ]
