"""The odds under a mulligan rule, by playing out every game."""

from collections import Counter

from tests.engines.oracle_table import ImpossibleError, Table, evenly, without


def odds(case):
    """Gives (the chance of the goal by each turn, the chance of `given`), as fractions."""
    table = Table(case)
    openings = Counter()
    for chance, (hit_at_once, hand, under, taken) in _openings(table):
        # The order of a hand means nothing once the mulligan is over.
        openings[hit_at_once, tuple(sorted(hand, key=id)), under, taken] += chance
    first_hits = Counter()
    for (hit_at_once, *opening), chance in openings.items():
        for share, hit, given in table.games(*opening):
            if given:
                first_hits[-1 if hit_at_once else hit] += chance * share
    if not first_hits:
        raise ImpossibleError
    turns = range(case.question.from_turn, table.last_turn + 1)
    total = first_hits.total()
    return [sum(first_hits[hit] for hit in range(-1, turn + 1)) / total for turn in turns], total


def _openings(table):
    if table.mulligan.mechanism == "redraw":
        return _redraw(table)
    step = {"none": _keep, "swap": _swap, "replace": _replace}[table.mulligan.mechanism]
    return [
        (chance * share, (table.hit_at_once(shown), hand, (), 0))
        for chance, shown in table.first_hands()
        for share, hand in step(table, shown)
    ]


def _throws(table, hand, **seen):
    return table.asks(table.question.mulligan or "False", hand, **seen)


def _keep(table, hand):
    return [(1, hand)]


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
    for card in hand:
        if not _throws(table, hand, current=card, left=kept):
            kept += (card,)
    return table.replacements(hand, kept)


def _redraw(table):
    offered = [(chance, table.hit_at_once(hand), hand, ()) for chance, hand in table.first_hands()]
    times = table.mulligan.times[table.seat]
    for taken in range(times + 1):
        thrown = Counter()
        for chance, hit_at_once, hand, under in offered:
            if taken < times and _throws(table, hand, mulligans=taken):
                thrown[hit_at_once] += chance
            else:
                yield chance, (hit_at_once, hand, under, taken)
        offered = [
            (chance * share * part, hit_at_once, hand, under)
            for hit_at_once, chance in thrown.items()
            for share, dealt in table.redraws(taken + 1)
            for part, hand, under in _put_under(table, dealt, (), taken + 1)
        ]


def _put_under(table, hand, under, taken):
    if len(under) >= taken - table.mulligan.free:
        return [(1, hand, under)]
    for rule in (*table.question.bottom, "True"):
        if chosen := [card for card in hand if table.asks(rule, hand, current=card, mulligans=taken)]:
            break
    return [
        (chance * share, *rest)
        for chance, card in evenly(chosen)
        for share, *rest in _put_under(table, without(hand, [card]), (*under, card), taken)
    ]
