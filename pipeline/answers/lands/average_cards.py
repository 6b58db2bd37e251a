"""Trade average spells for average lands, as a mix of lists in which every card is traded equally often."""

from collections import Counter
from collections.abc import Mapping
from math import gcd

from pipeline.answers.paired.near_games import Difference

_MOST_LISTS = 128


def mix_with(more: int, lands: Mapping[str, int], spells: Mapping[str, int]) -> list[Difference]:
    """Return lists that each trade `more` spells for lands, or the reverse if it is negative. Both are copies by name.

    The list at one place makes the trades of the list at that place for one land fewer, and one trade more, so the two
    share most of their luck.
    """
    copies = [[name for name, count in sorted(each.items()) for _ in range(count)] for each in (lands, spells)]
    lists, sign = min(max(map(len, copies)), _MOST_LISTS), 1 if more > 0 else -1
    mix: list[Difference] = []
    for place in range(lists):
        change = Counter[str]()
        for names, gain in zip(copies, (sign, -sign), strict=True):
            first, step = (2 * place + 1) * len(names) // (2 * lists), _stride(len(names))
            for trade in range(abs(more)):
                change[names[(first + trade * step) % len(names)]] += gain
        mix.append(dict(change))
    return mix


def _stride(copies: int) -> int:
    """Return a step of over a third of the copies that visits each copy once before it repeats."""
    return next(step for step in range(copies // 3 + 1, copies + 2) if gcd(step, copies) == 1)
