"""The odds of paying an Eternal cost, worked out by icepool, which only `make bench` installs."""

from collections.abc import Iterable
from typing import Any

import icepool


def odds_of_paying(cost: str, deck: dict[str, int], cards_seen: Iterable[int]) -> list[float]:
    """Return the chance at each number of cards seen. The deck counts its cards by what they provide."""
    pile, pays = icepool.Deck(deck), _Pays(cost)
    return [float(pays(pile.deal(cards)).probability(True)) for cards in cards_seen]


class _Pays(icepool.MultisetEvaluator):
    """The state is power, each faction and wild influence, capped at what the cost can use so that states merge."""

    def __init__(self, cost: str) -> None:
        self.factions = sorted(set(cost[1:]))
        self.caps = (int(cost[0]), *map(cost.count, self.factions), len(cost) - 1)

    def initial_state(self, *_: Any) -> tuple[int, ...]:
        return (0,) * len(self.caps)

    def next_state(self, state: tuple[int, ...], _: Any, source: str, drawn: int) -> tuple[int, ...]:
        gives = map(source.count, ["1", *self.factions, "X"])
        return tuple(min(had + drawn * each, cap) for had, each, cap in zip(state, gives, self.caps, strict=True))

    def final_outcome(self, state: tuple[int, ...], *_: Any) -> bool:
        return state[0] == self.caps[0] and sum(state[1:]) >= self.caps[-1]
