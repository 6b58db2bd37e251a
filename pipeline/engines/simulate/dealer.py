"""Deal a scenario's games and count what came of them."""

import hashlib
from collections import Counter
from collections.abc import Iterable, Sequence
from ctypes import addressof
from dataclasses import dataclass
from operator import add
from time import perf_counter
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from pipeline.engines.policy import Pilot, Policy
from pipeline.engines.simulate.constants import BLOCK_GAMES, LANES, MOST_POSITIONS, SEARCH_TOO_LONG, UNKNOWN_STEP
from pipeline.engines.simulate.loading import kernel
from pipeline.errors import InputError
from pipeline.progress import stop_if_cancelled
from pipeline.rules.scenario import Scenario

_SECONDS_IN_KERNEL = 0.05  # a kernel cannot be interrupted, so only a call shorter than this gets more games


@dataclass(frozen=True)
class Counts:
    games: int  # those that satisfied `given`
    hits: tuple[int, ...]  # by each of the scenario's turns; empty for a measure
    on_turn: tuple[int, ...] = ()  # if the query asks: the games in which the goal held on that very turn
    values: tuple[dict[int, int], ...] = ()  # of a measure on each turn: the games with each value
    squares: int = 0  # the sum over the games of the square of their total over the turns, for its interval
    cut_short: int = 0  # games, counted or not, in which a turn that mattered reached the limit of actions

    @property
    def score(self) -> float:
        """Return the share of games that met the goal by the last turn, or the mean of a measure's total."""
        total = sum(value * games for turn in self.values for value, games in turn.items())
        return (total if self.values else self.hits[-1]) / self.games

    def __add__(self, other: "Counts") -> "Counts":
        """Add the counts of other games of the same scenario."""
        return Counts(
            self.games + other.games,
            tuple(map(add, self.hits, other.hits)),
            tuple(map(add, self.on_turn, other.on_turn)),
            tuple(dict(Counter(a) + Counter(b)) for a, b in zip(self.values, other.values, strict=True)),
            self.squares + other.squares,
            self.cut_short + other.cut_short,
        )


class GameScores(NamedTuple):
    """The result of each game, in order."""

    # The measure's total, or 1 if the goal was met by the last turn. With soonest, the turns by which it was met.
    score: NDArray[np.int64]
    counted: NDArray[np.bool_]  # whether `given` held


class Dealer:
    """Deals one scenario's games. It is not thread-safe, and releases the GIL while it deals.

    To compare lists that have the same kinds, give each dealer the counts of one of them as `beside`, and ask for
    `scores`. Every card that a list shares with that one then has the same slot of the deck, and games are dealt by
    slot, so a changed card changes only the games that draw it.
    """

    def __init__(
        self,
        scenario: Scenario,
        policy: Policy | Pilot | None = None,
        *,
        beside: Sequence[int] | None = None,
        logging: bool = False,
        plays: bool = True,
    ) -> None:
        if scenario.uses_policy != (policy is not None):
            raise ValueError("a policy goes with best, and only with that")
        self._kernel = kernel("lanes").run
        from pipeline.engines.simulate.jit.log import Log
        from pipeline.engines.simulate.jit.records import Packed
        from pipeline.engines.simulate.lanes.game import kernel_args

        self.scenario = scenario
        self.args = kernel_args(scenario, policy, beside, Log() if logging else None)
        self.played, self.loaded_pilot = None, None
        if scenario.play and plays:
            self.args.play_kernel = kernel("play").address
            from pipeline.engines.simulate.played import PlayedGames

            solved = policy.play if isinstance(policy, Policy) else None
            self.played = PlayedGames(scenario, solved, self.args.games, self.args.outcomes)
            self.args.play_args = addressof(self.played.batch)
        if isinstance(policy, Pilot):
            from pipeline.engines.simulate.piloted import LoadedPilot

            self.loaded_pilot = LoadedPilot(scenario, policy, self.args, self.played)
        self._packed = Packed(self.args)
        self._stride = LANES if scenario.play or scenario.query.casts or self.loaded_pilot else BLOCK_GAMES

    def deal(self, trials: int, iteration: int = 1, blocks: range | None = None) -> Counts:
        """Deal one cell of `trials` games, or some of its blocks. The counts of its blocks add up to the cell's."""
        first, end = (0, trials) if blocks is None else (blocks.start * BLOCK_GAMES, blocks.stop * BLOCK_GAMES)
        if self.args.games.log and trials > LANES:
            raise ValueError("the log holds one deal of the lanes")
        # The stream depends on the cell alone, never on where or in what company it is dealt.
        return self.run(f"{self.scenario.id} {trials} {iteration}", first, min(end, trials))

    def scores(self, stream: str, games: range) -> GameScores:
        """Deal these games of the named stream. Their luck depends on nothing else, not even the scenario's id."""
        if not self.args.paired:
            raise ValueError("scores need a dealer with `beside`")
        tally, scores = self.args.tally, GameScores(np.empty(len(games), np.int64), np.empty(len(games), np.bool_))
        first = games.start
        while first < games.stop:
            block = first - first % BLOCK_GAMES
            end = min(games.stop, block + BLOCK_GAMES)
            self.run(f"paired {stream}", first - first % LANES, end)
            for kept, dealt in zip(scores, (tally.scores, tally.counted), strict=True):
                kept[first - games.start : end - games.start] = dealt[first - block : end - block]
            first = end
        return scores

    def run(self, stream: str, first: int, end: int) -> Counts:
        """Deal these games of a stream. They must begin a block, or follow the last that were dealt."""
        digest = hashlib.sha256(stream.encode()).digest()
        key, other_key = int.from_bytes(digest[:8], signed=True), int.from_bytes(digest[8:16], signed=True)
        self.args.tally.clear()
        while first < end:
            stop_if_cancelled()
            started, stop = perf_counter(), min(end, first + self._stride)
            self._kernel(self._packed.address, key, other_key, first, stop)
            self._raise_fault()
            if stop - first == self._stride and perf_counter() - started < _SECONDS_IN_KERNEL:
                self._stride *= 2
            first = stop
        return Counts(*self.args.tally.read(self.args.outcomes))

    def _raise_fault(self) -> None:
        if fault := self.args.games.fault[0]:
            self.args.games.fault[0] = 0
            if fault == SEARCH_TOO_LONG:
                cause = f"can_cast passed its limit of {MOST_POSITIONS:,} positions in one game."
                raise InputError(cause, "Ask about fewer turns, or ask can_pay.")
            if fault == UNKNOWN_STEP:
                raise NotImplementedError("a step has no function in the kernel")
            raise ValueError("the policy was solved for another scenario")


def blocks_of(trials: int) -> range:
    return range(-(-trials // BLOCK_GAMES))


def warm_up(scenarios: Iterable[Scenario] = (), *, play: bool = False) -> None:
    """Load or compile the kernel that deals, and those that play and mulligan if `play` or a scenario needs them.

    Do this before fanning out to processes, so that only one compiles.
    """
    scenarios = list(scenarios)
    kernel("lanes")
    if play or any(scenario.play for scenario in scenarios):
        kernel("play")
    if any(scenario.auto and scenario.mulligan and scenario.mulligan.best for scenario in scenarios):
        kernel("mulligan")
