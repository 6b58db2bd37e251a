"""Compile "every role gets a card or a symbol of its own" to thresholds, by Hall's theorem."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

from pipeline.rules.builder import Builder, Sum

MOST_ROLES = 8

Held = Callable[[Mapping[int, int]], Sum]  # the cards that count, each kind with its weight


def in_hand(weights: Mapping[int, int]) -> Sum:
    return Sum({("hand", kind): weight for kind, weight in weights.items() if weight})


class RoleSupply(NamedTuple):
    """One thing that a kind of card brings, and the roles that it could fill, as bits."""

    kind: int
    roles: int


def each_filled(builder: Builder, needs: Sequence[int], supplies: Sequence[RoleSupply], held: Held) -> Sum:
    """Return the condition that each role r is filled needs[r] times, where one supply fills one role once."""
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
    """Yield, as bits, the sets of roles that compete for supplies.

    A set that falls into separate parts is left out, since its parts cover it.
    """
    for chosen in range(1, 1 << roles):
        linked = chosen & -chosen
        for _ in range(chosen.bit_count() - 1):
            for reach in reaches:
                linked |= reach & chosen if reach & linked else 0
        if linked == chosen:
            yield chosen


def need_of(roles: int, needs: Sequence[int]) -> int:
    return sum(need for role, need in enumerate(needs) if roles >> role & 1)


def _wilds_fill_the_gaps(builder: Builder, needs: Sequence[int], supplies: Sequence[RoleSupply], held: Held) -> Sum:
    """Return the same condition as `each_filled` in far fewer steps, where every supply has one role or all."""
    filled = [held(Counter(supply.kind for supply in supplies if supply.roles.bit_count() > 1))]
    for role, need in enumerate(needs):
        own = held(Counter(supply.kind for supply in supplies if supply.roles == 1 << role))
        filled += [builder.at_least(own, times) for times in range(1, need + 1)]
    return builder.at_least(Sum.total(filled), sum(needs))
