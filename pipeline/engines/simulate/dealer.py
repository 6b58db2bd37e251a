"""Deal a scenario's games and count the hits."""

import hashlib
from collections import Counter
from dataclasses import dataclass
from operator import add

from pipeline.engines.policy import Policy
from pipeline.engines.simulate.layout import BLOCK_GAMES, LANES, MOST_POSITIONS, SEARCH_TOO_LONG
from pipeline.engines.simulate.setting import set_table
from pipeline.errors import InputError
from pipeline.rules.scenario import Scenario


@dataclass(frozen=True)
class Counts:
    games: int  # those that satisfied `given`
    hits: tuple[int, ...]  # by each of the scenario's turns; empty for a measure
    on_turn: tuple[int, ...] = ()  # if the query asks: the games in which the goal held on that very turn
    values: tuple[dict[int, int], ...] = ()  # of a measure on each turn: the games with each value
    squares: int = 0  # the sum over the games of the square of their total over the turns, for its interval
    cut_short: int = 0  # games in which a turn was stopped at the limit of actions

    def __add__(self, other: "Counts") -> "Counts":
        """Of other games of the same scenario."""
        return Counts(
            self.games + other.games,
            tuple(map(add, self.hits, other.hits)),
            tuple(map(add, self.on_turn, other.on_turn)),
            tuple(dict(Counter(a) + Counter(b)) for a, b in zip(self.values, other.values, strict=True)),
            self.squares + other.squares,
            self.cut_short + other.cut_short,
        )


class Dealer:
    """For one thread at a time. Dealing releases the GIL."""

    def __init__(self, scenario: Scenario, policy: Policy | None = None, logging: bool = False) -> None:
        if scenario.wants_best != (policy is not None):
            raise ValueError("a policy goes with mulligan: best, and only with that")
        self.scenario = scenario
        self.table = set_table(scenario, policy, logging)
        self._words = self.table.words()
        self._address = self._words.ctypes.data

    def deal(self, trials: int, iteration: int = 1, blocks: range | None = None) -> Counts:
        """One cell of `trials` games, or some of its blocks. The counts of its blocks add up to the cell's."""
        from pipeline.engines.simulate.loading import kernel

        # The stream depends on the cell alone, never on where or in what company it is dealt.
        digest = hashlib.sha256(f"{self.scenario.id} {trials} {iteration}".encode()).digest()
        key, other_key = (int.from_bytes(digest[start : start + 8], signed=True) for start in (0, 8))
        first, end = (0, trials) if blocks is None else (blocks.start * BLOCK_GAMES, blocks.stop * BLOCK_GAMES)
        table = self.table
        table.tally[:] = table.fault[0] = table.logged[0] = 0
        if table.logging and trials > LANES:
            raise ValueError("the log holds one deal of the lanes")
        kernel()(self._address, key, other_key, first, min(end, trials))
        if table.fault[0] == SEARCH_TOO_LONG:
            raise InputError(
                f"can_cast passed its limit of {MOST_POSITIONS:,} positions in one game. "
                "Ask about fewer turns, or ask can_pay."
            )
        if table.fault[0]:
            raise ValueError("the policy was solved for another scenario")
        games, *hits = table.tally.tolist()
        return Counts(games, tuple(hits))


def blocks_of(trials: int) -> range:
    return range(-(-trials // BLOCK_GAMES))


def warm_up() -> None:
    """Load or compile the kernel. Do this before fanning out to processes, so that only one compiles."""
    from pipeline.engines.simulate.loading import kernel

    kernel()
