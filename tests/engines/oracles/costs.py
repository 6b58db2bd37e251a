"""can_pay by trying every assignment of symbols, and can_cast by trying every line of play."""

import re
from functools import cache
from itertools import product
from typing import NamedTuple

COLOURS = "FTJPSWUBRG"  # all but the colourless C


class Cost(NamedTuple):
    number: int = 0
    symbols: tuple = ()  # each is the letters that it can be

    @classmethod
    def parse(cls, written):
        parts = [braced or bare for braced, bare in re.findall(r"\{(.*?)\}|([0-9]+|[A-Z])", str(written))]
        numbers = [int(part) for part in parts if part.isdigit()]
        return cls(sum(numbers), tuple(tuple(part.split("/")) for part in parts if not part.isdigit()))


def can_pay(sources, cost, payment):
    sources = list(sources)
    symbols = tuple(symbol for source in sources for symbol in source.symbols)
    if payment == "mana":
        symbols += (("C",),) * sum(source.number for source in sources)
        return len(symbols) >= cost.number + len(cost.symbols) and covers(symbols, cost.symbols)
    return sum(source.number for source in sources) >= cost.number and covers(symbols, cost.symbols)


def mana_letters(symbol):
    """Under `mana`, S is snow and no colour."""
    return "WUBRG" if "X" in symbol else "".join(symbol)


def colours(symbol):
    return set(COLOURS if "X" in symbol else symbol)


@cache
def covers(provided, wanted):
    return not wanted or any(
        colours(symbol) & set(wanted[0]) and covers(provided[:at] + provided[at + 1 :], wanted[1:])
        for at, symbol in enumerate(provided)
    )


def can_cast(arrivals, cost):
    """Whether some line of play affords the cost on the last of the turns."""
    opening, *draws = (_sources(cards) for cards in arrivals)
    return _begin_turn(opening, 0, (), tuple(draws), cost)


def _sources(cards):
    sources = [c for c in cards if c.provides]
    return _tidy(("power" in c.tags, "depleted" in c.tags, c.cost or Cost(), c.provides) for c in sources)


def _tidy(cards):
    return tuple(sorted(cards, key=hash))


def _begin_turn(hand, power, influence, draws, target):
    return _play(_tidy(hand + draws[0]), power, power, influence, True, draws[1:], target)


@cache
def _play(hand, power, unspent, influence, may_play_power, draws, target):
    def affords(cost):
        return unspent >= cost.number and covers(influence, cost.symbols)

    def with_influence(provides):
        for choice in product(*("FTJ" if symbol == ("X",) else symbol for symbol in provides.symbols)):
            yield tuple(sorted(influence + tuple((colour,) for colour in choice)))

    moves = []
    for at, (is_power, depleted, cost, provides) in enumerate(hand):
        rest = hand[:at] + hand[at + 1 :]
        if is_power and may_play_power:
            ready = unspent + (0 if depleted else provides.number)
            moves += [(rest, power + provides.number, ready, more, False) for more in with_influence(provides)]
        elif not is_power and affords(cost) and provides.number:
            fetched = _tidy((*rest, (True, False, Cost(), provides)))
            moves.append((fetched, power, unspent - cost.number, influence, may_play_power))
        elif not is_power and affords(cost):
            moves += [(rest, power, unspent - cost.number, more, may_play_power) for more in with_influence(provides)]
    stop_here = _begin_turn(hand, power, influence, draws, target) if draws else affords(target)
    return stop_here or any(_play(*move, draws, target) for move in moves)
