"""Lists' scores, exact or from paired games. No task is done twice, and none is begun when the time is up."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from math import inf, isnan
from time import monotonic

import numpy as np
from numpy.typing import NDArray

from pipeline.answers.tune.objective import Objective
from pipeline.answers.tune.space import Point
from pipeline.answers.tune.tasks import BATCHES, Job, Outcome, Task, work
from pipeline.progress import report_progress

T95 = 1.9984  # Student's t, for the batches' 63 degrees of freedom
FIRST_GAMES = 1024
TIE = 1e-12  # what rounding can leave between equal scores

_MOST_GAMES_IN_TASK = 65_536
_STEP_SECONDS = 0.1

# Gives outcomes in any order, some at a time. It may give none for a while, so that the caller can look at the clock.
Runner = Callable[[Job, Sequence[Task]], Iterable[Mapping[Task, Outcome]]]


def in_process(objective: Job, tasks: Sequence[Task]) -> Iterator[dict[Task, Outcome]]:
    done = 0
    while done < len(tasks):
        some = tasks[done : done + 1000]
        outcomes = work(objective, some, _STEP_SECONDS)
        done += len(outcomes)
        yield dict(zip(some, outcomes, strict=False))


class OutOfTime(Exception):  # noqa: N818
    pass


@dataclass(frozen=True)
class Score:
    value: float
    games: int = 0  # for each part; none if it is exact
    luck: NDArray[np.float64] = field(default_factory=lambda: np.zeros(BATCHES), compare=False)  # each batch's, less it

    def __sub__(self, other: "Score") -> "Score":
        """Of the same games, so the luck that they share cancels."""
        return Score(self.value - other.value, self.games, self.luck - other.luck)

    @property
    def error(self) -> float:
        """The standard error. Games that all agree prove no certainty, so it allows for a few that differ by 1."""
        return max(float(self.luck.std(ddof=1)) / BATCHES**0.5, T95 / self.games) if self.games else 0.0


class Scores:
    def __init__(self, objective: Objective, run: Runner = in_process, known: Mapping[Task, Outcome] = {}) -> None:
        self.objective, self.deadline = objective, inf
        self._run, self._known = run, dict(known)
        self.scored: set[Point] = set()
        self.undealt: set[Point] = set()  # they cannot be dealt, or the condition does not hold
        self.too_large: set[Point] = set()
        self.expected: int | None = None  # lists, where that is known
        self._used: set[Task] = set()
        self.games = 0
        self.on_step: Callable[[], None] = lambda: None  # after some tasks are done

    def exact(self, points: Iterable[Point]) -> dict[Point, Score]:
        """Those that have a score."""
        tasks = list(map(Task, points))
        self._do(tasks)
        return self.solved(task.point for task in tasks)

    def solved(self, points: Iterable[Point]) -> dict[Point, Score]:
        """As `exact`, of those that are done already."""
        outcomes = {point: self._known[Task(point)] for point in points if Task(point) in self._known}
        return {point: Score(float(each[0])) for point, each in outcomes.items() if len(each) and not isnan(each[0])}

    def paired(self, points: Iterable[Point], beside: Point, stream: str, games: int) -> dict[Point, Score]:
        """Each list plays the first games of the stream."""
        tasks = {point: [Task(point, beside, stream, *span) for span in _spans(games)] for point in points}
        self._do([task for each in tasks.values() for task in each])
        sums = {point: np.sum([self._known[task] for task in each], axis=0) for point, each in tasks.items()}
        scores = {point: score for point, each in sums.items() if (score := self._estimate(point, each, games))}
        self.undealt = (self.undealt | sums.keys()) - scores.keys()
        return scores

    def _estimate(self, point: Point, sums: Outcome, games: int) -> Score | None:
        totals, counted = sums.reshape(-1, 2, BATCHES).transpose(1, 0, 2)
        if not len(sums) or not counted.sum(axis=1).all():
            return None
        weights, means = np.array(self.objective.weights(point)), totals.sum(axis=1) / counted.sum(axis=1)
        luck = (totals - means[:, None] * counted) / counted.mean(axis=1, keepdims=True)
        return Score(float(weights @ means), int(min(games, counted.sum(axis=1).min())), weights @ luck)

    def _do(self, tasks: Sequence[Task]) -> None:
        self._count(task for task in tasks if task in self._known)
        if not (left := [task for task in dict.fromkeys(tasks) if task not in self._known]):
            return
        if monotonic() > self.deadline:
            raise OutOfTime
        waiting = len(left)
        for outcomes in self._run(self.objective, left):
            self._known.update(outcomes)
            self._count(outcomes)
            waiting -= len(outcomes)
            self.on_step()
            if self.games:
                report_progress("games", self.games, None)
            else:
                report_progress("lists", len(self.scored), self.expected)
            if waiting and monotonic() > self.deadline:
                raise OutOfTime

    def _count(self, tasks: Iterable[Task]) -> None:
        for task in set(tasks) - self._used:
            self._used.add(task)
            self.scored.add(task.point)
            if not len(outcome := self._known[task]):
                self.undealt.add(task.point)
            elif isnan(outcome[0]):
                self.too_large.add(task.point)
            else:
                self.games += (task.end - task.first) * len(self.objective.parts)


def rounds(most: int) -> list[int]:
    """Growing numbers of games, each of which ends a task."""
    games = [FIRST_GAMES * 4**times for times in range(30)]
    return [*(each for each in games if each < most), most]


def _spans(games: int) -> Iterator[tuple[int, int]]:
    first = 0
    while first < games:
        end = min(games, max(FIRST_GAMES, 4 * first), first + _MOST_GAMES_IN_TASK)
        yield first, end
        first = end
