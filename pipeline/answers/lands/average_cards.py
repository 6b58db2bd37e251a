"""Trade average spells for average lands: as a mix of lists, in which every card takes its fair turn."""

from collections import Counter
from collections.abc import Mapping
from math import gcd

from pipeline.answers.paired.near_games import Difference

_MOST_LISTS = 128


def mix_with(more: int, lands: Mapping[str, int], spells: Mapping[str, int]) -> list[Difference]:
    """Return lists that each have so many `more` lands, or fewer, in place of spells. Both are given as copies by name.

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
    """Return a step that goes well into the copies, and comes to each once before it comes to any again."""
    return next(step for step in range(copies // 3 + 1, copies + 2) if gcd(step, copies) == 1)
