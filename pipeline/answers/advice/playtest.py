"""Play games after a forced choice. The work is counted in positions, so a hand gets one answer on any machine."""

from collections.abc import Callable, Hashable, Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from math import ceil, log2
from threading import Lock
from typing import Any, TypeVar
from weakref import WeakValueDictionary

import numpy as np
from numpy.typing import NDArray

from pipeline.answers.advice.forcing import Forced
from pipeline.answers.figures import Z95, Mean, interval
from pipeline.answers.piloting.pilots import pilot_for
from pipeline.engines.simulate import BLOCK_GAMES, Counts, Dealer
from pipeline.rules.scenario import Deal, Scenario

POSITIONS = 400_000  # about half a second's games

_FEWEST_GAMES, _FEWEST_IN_A_RACE, _SIZING_GAMES = 256, 32, 64
_POSITIONS_TO_DEAL = 10  # the positions that dealing a game counts as
_FEW_KINDS = 50  # with more kinds of card than this, a position takes longer in proportion

_locks: WeakValueDictionary[Deal, Lock] = WeakValueDictionary()  # those that a thread holds or waits for
_making_a_lock = Lock()

Key = TypeVar("Key", bound=Hashable)
T = TypeVar("T")


@dataclass(frozen=True, eq=False)
class Sample:
    """The games that were played after one choice."""

    scores: NDArray[np.int64]  # game by game
    counts: Counts
    most: float  # the highest score that a game can have
    positions: float  # the work of a game, on average

    @property
    def mean(self) -> Mean:
        games, total = len(self.scores), int(self.scores.sum())
        if self.most == 1:
            return Mean(total / games, *interval(total, games))
        least = 0 if self.counts.hits else -np.inf
        return Mean.of_games(games, total, int(np.square(self.scores).sum()), least, self.most)

    def less(self, other: "Sample", paired: bool = False) -> Mean:
        """Return the gap in score. Games are `paired` if both samples are the same games of one stream."""
        if paired:
            gaps = self.scores - other.scores
            return Mean.of_games(len(gaps), int(gaps.sum()), int(np.square(gaps).sum()))
        gap = float(self.scores.mean() - other.scores.mean())
        error = sum(each.scores.var(ddof=1) / len(each.scores) for each in (self, other)) ** 0.5
        reach = float(max(Z95 * error, Z95**2 / min(len(self.scores), len(other.scores))))
        return Mean(gap, gap - reach, gap + reach)


class Trial:
    """A dealer for the games after one choice. Games of one stream draw alike, whatever the choice."""

    def __init__(self, forced: Forced) -> None:
        scenario = self._scenario = forced.scenario
        self._dealer = Dealer(scenario, forced.pilot if scenario.uses_policy else None, beside=scenario.counts)

    def play(self, stream: str, games: int) -> Sample:
        scenario, args, before = self._scenario, self._dealer.args, self._positions
        scores = self._dealer.scores(f"advice {stream}", range(games)).score
        most = np.inf if scenario.query.measures else len(scenario.turns) if scenario.aims_soonest else 1
        work = (_POSITIONS_TO_DEAL + (self._positions - before) / games) * max(len(scenario.kinds) / _FEW_KINDS, 1)
        return Sample(scores, Counts(*args.tally.read(args.outcomes)), most, work)

    @property
    def _positions(self) -> float:
        batch = self._dealer.loaded_pilot and self._dealer.loaded_pilot.batch
        return batch.learned.judge.positions + batch.learned.search.positions / 2 if batch else 0


class Playtest:
    """A scenario with its pilot, and a cache of the figures that hold for every hand."""

    def __init__(self, scenario: Scenario, trained_on: Scenario) -> None:
        with _lock_of(trained_on):
            pilot = pilot_for(trained_on) if scenario.auto else None
        self.scenario, self.usual = scenario, Forced(scenario, pilot)
        self._positions_a_game = Trial(self.usual).play("sizing", _SIZING_GAMES).positions
        self._cache: dict[Hashable, Any] = {}

    def games(self, positions: float, like: Sample | None = None, fewest: int = _FEWEST_GAMES) -> int:
        """Return how many games fit in this many positions, judged by usual games or by those of `like`."""
        return min(max(round(positions / (like.positions if like else self._positions_a_game)), fewest), BLOCK_GAMES)

    def cached(self, key: Hashable, work: Callable[[], T]) -> T:
        if key not in self._cache:
            self._cache[key] = work()
        found: T = self._cache[key]
        return found

    def race(
        self, trials: Mapping[Key, Trial], positions: float, stream: str, handicap: Callable[[Key], float] | None = None
    ) -> list[Key]:
        """Return the choices, the best first. Each loses its `handicap`, a share of its score.

        Each round drops the worse half. The winner was lucky in these games, so its figure must come from others.
        """
        alive, played = list(trials), {key: np.zeros(0, np.int64) for key in trials}
        rounds, dropped = ceil(log2(len(alive))), list[Key]()
        like = trials[alive[0]].play("sizing", _FEWEST_IN_A_RACE) if rounds else None
        for number in range(rounds):
            games = self.games(positions / rounds / len(alive), like, _FEWEST_IN_A_RACE)
            for key in alive:
                played[key] = np.append(played[key], trials[key].play(f"{stream} {number}", games).scores)
            alive.sort(key=lambda key: -played[key].mean() * (1 - (handicap(key) if handicap else 0)))
            alive, dropped = alive[: (len(alive) + 1) // 2], alive[(len(alive) + 1) // 2 :] + dropped
        return alive + dropped

    def trials(self, keys: Iterable[Key], force: Callable[[Key], Forced]) -> dict[Key, Trial]:
        return {key: Trial(force(key)) for key in dict.fromkeys(keys)}


@lru_cache(maxsize=4)
def playtest_of(scenario: Scenario, trained_on: Scenario) -> Playtest:
    """Return a cached playtest, since one hand of a deck is mostly followed by another."""
    return Playtest(scenario, trained_on)


def _lock_of(scenario: Scenario) -> Lock:
    """Return the lock for training on this deal. One seat trains the pilot, and the other finds it in the cache."""
    with _making_a_lock:
        return _locks.setdefault(scenario.deal, Lock())
