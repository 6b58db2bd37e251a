"""Lists' scores, exact or from paired games. No task is done twice, and none is begun when the time is up."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from math import inf, isnan
from time import monotonic

import numpy as np

from pipeline.answers.paired.scores import Score, scores_from, weighted
from pipeline.answers.paired.tasks import Outcome, Runner, ScoringTask, in_process
from pipeline.answers.tune.objective import Objective
from pipeline.answers.tune.scorer import ObjectiveJob
from pipeline.answers.tune.space import Point
from pipeline.progress import report_progress

FIRST_GAMES = 1024

_MOST_GAMES_IN_TASK = 65_536


class OutOfTime(Exception):  # noqa: N818
    """The search's deadline has passed."""


class ListScores:
    """A cache of the outcomes of one objective's tasks, which runs those that are missing."""

    def __init__(
        self, objective: Objective, run: Runner = in_process, known: Mapping[ScoringTask, Outcome] = {}
    ) -> None:
        self.objective, self.deadline = objective, inf
        self._run, self._known = run, dict(known)
        self.scored: set[Point] = set()
        self.undealt: set[Point] = set()  # they cannot be dealt, or the condition does not hold
        self.too_large: set[Point] = set()
        self.expected: int | None = None  # the number of lists to score, where that is known
        self._used: set[ScoringTask] = set()
        self.games = 0
        self.on_step: Callable[[], None] = lambda: None  # a callback for each time that some tasks are done

    def exact(self, points: Iterable[Point]) -> dict[Point, Score]:
        """Solve these lists, and return the scores of those that have one."""
        tasks = list(map(ScoringTask, points))
        self._do(tasks)
        return self.solved(task.point for task in tasks)

    def solved(self, points: Iterable[Point]) -> dict[Point, Score]:
        """Return the exact scores of those lists that are solved already."""
        outcomes = {point: self._known[ScoringTask(point)] for point in points if ScoringTask(point) in self._known}
        return {point: Score(float(each[0])) for point, each in outcomes.items() if len(each) and not isnan(each[0])}

    def paired(self, points: Iterable[Point], beside: Point, stream: str, games: int) -> dict[Point, Score]:
        """Score each list on the first games of the stream, dealt in the slots of the list `beside`."""
        tasks = {point: [ScoringTask(point, beside, stream, *span) for span in _spans(games)] for point in points}
        self._do([task for each in tasks.values() for task in each])
        sums = {point: np.sum([self._known[task] for task in each], axis=0) for point, each in tasks.items()}
        scores = {point: score for point, each in sums.items() if (score := self._estimate(point, each, games))}
        self.undealt = (self.undealt | sums.keys()) - scores.keys()
        return scores

    def _estimate(self, point: Point, sums: Outcome, games: int) -> Score | None:
        if not (parts := scores_from(sums)):
            return None
        score = weighted(parts, self.objective.weights(point))
        return replace(score, games=min(games, score.games))

    def _do(self, tasks: Sequence[ScoringTask]) -> None:
        self._count(task for task in tasks if task in self._known)
        if not (left := [task for task in dict.fromkeys(tasks) if task not in self._known]):
            return
        if monotonic() > self.deadline:
            raise OutOfTime
        waiting = len(left)
        for outcomes in self._run(ObjectiveJob(self.objective), left):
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

    def _count(self, tasks: Iterable[ScoringTask]) -> None:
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
    """Return growing numbers of games up to `most`, each of which ends a task."""
    games = [FIRST_GAMES * 4**times for times in range(30)]
    return [*(each for each in games if each < most), most]


def _spans(games: int) -> Iterator[tuple[int, int]]:
    first = 0
    while first < games:
        end = min(games, max(FIRST_GAMES, 4 * first), first + _MOST_GAMES_IN_TASK)
        yield first, end
        first = end
