"""Can every role be given a card, or a symbol, of its own? By Hall's theorem that is a set of thresholds."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

from pipeline.rules.builder import Builder, Sum

MOST_ROLES = 8

Held = Callable[[Mapping[int, int]], Sum]  # the cards that count, each kind with its weight


def in_hand(weights: Mapping[int, int]) -> Sum:
    return Sum({("hand", kind): weight for kind, weight in weights.items() if weight})


class Supply(NamedTuple):
    """One thing that a kind of card brings, and the roles that it could fill, as bits."""

    kind: int
    roles: int


def each_filled(builder: Builder, needs: Sequence[int], supplies: Sequence[Supply], held: Held) -> Sum:
    """Role number r must be filled needs[r] times, and a supply fills one role once."""
    every = (1 << len(needs)) - 1
    reaches = {supply.roles for supply in supplies}
    if len(needs) > 2 and every in reaches and all(roles.bit_count() <= 1 for roles in reaches - {every}):
        return _wilds_fill_the_gaps(builder, needs, supplies, held)
    conditions = [
        builder.at_least(held(Counter(s.kind for s in supplies if s.roles & roles)), need_of(roles, needs))
        for roles in linked_sets(len(needs), reaches)
    ]
    return builder.all_of(conditions)


def linked_sets(roles: int, reaches: set[int]) -> Iterator[int]:
    """The sets of roles that compete for supplies. A set that falls into separate parts is covered by its parts."""
    for chosen in range(1, 1 << roles):
        linked = chosen & -chosen
        for _ in range(chosen.bit_count() - 1):
            for reach in reaches:
                linked |= reach & chosen if reach & linked else 0
        if linked == chosen:
            yield chosen


def need_of(roles: int, needs: Sequence[int]) -> int:
    return sum(need for role, need in enumerate(needs) if roles >> role & 1)


def _wilds_fill_the_gaps(builder: Builder, needs: Sequence[int], supplies: Sequence[Supply], held: Held) -> Sum:
    """Where every supply has one role or all, a few steps do the work of one for each set of roles."""
    filled = [held(Counter(supply.kind for supply in supplies if supply.roles.bit_count() > 1))]
    for role, need in enumerate(needs):
        own = held(Counter(supply.kind for supply in supplies if supply.roles == 1 << role))
        filled += [builder.at_least(own, times) for times in range(1, need + 1)]
    return builder.at_least(Sum.total(filled), sum(needs))
