"""Find the best list of a space: by scoring them all, or by climbing from several starts."""

from collections.abc import Iterator, Sequence
from itertools import islice
from random import Random

from pipeline.answers.tune.scores import T95, Score, Scores, rounds
from pipeline.answers.tune.space import Point, Space

STARTS = 4
FINALISTS = 6

_TIE = 1e-12
_BEHIND = 3.0  # standard errors behind the leader, at which a list leaves a race
_MOST_RACED = 150  # lists at once
_STRIDES = (1, 3)


def ranked(scores: dict[Point, Score], space: Space) -> list[Point]:
    """The best first. Of lists that tie for the best, the one that changes least."""
    order = sorted(scores, key=lambda point: (-round(scores[point].value, 11), space.distance(point), point))
    top = max((score.value for score in scores.values()), default=0.0)
    tied = [point for point in order if scores[point].value >= top - _TIE * max(1, abs(top))]
    return list(dict.fromkeys([*sorted(tied, key=space.distance), *order]))


class Search:
    """`leaders` is the best that it knows so far, for when the time runs out."""

    def __init__(self, scores: Scores, trials: int = 0) -> None:
        """With no `trials`, the scores are exact."""
        self._scores, self._trials, self._seed = scores, trials, scores.objective.seed
        self.leaders: list[Point] = []

    def best(self, space: Space, near: Point | None = None) -> list[Point]:
        """The finalists, the best first. `near` is the only start, if it is given."""
        every = list(islice(space.points(near), _MOST_RACED + 1))
        self.leaders = every[:1]
        if len(every) <= _MOST_RACED:
            return self._final(every, space) if every else []
        tops: list[Point] = []
        for start in [every[0], *([] if near else self._starts(space))]:
            tops.append(self._climb(start, space, leading=not tops))
        self.leaders = self.race(tops, tops[0], space, self._trials // 4, "tops")
        # A ridge can hide a better list two changes away, so the close rivals' neighbours have their chance too.
        tried: set[Point] = set()
        while self.leaders and (fresh := [point for point in self.leaders[:3] if point not in tried]):
            tried.update(fresh)
            around = [each for point in fresh for each in space.neighbours(point) if each not in tried]
            leader = self.leaders[0]
            self._final([*self.leaders, *self._shuffled(around, leader)[: 4 * _MOST_RACED]], space)
            if self.leaders[:1] == [leader] and len(tried) > 1:
                break
        return self.leaders

    def race(
        self, points: Sequence[Point], beside: Point, space: Space, games: int, stream: str, hasty: bool = False
    ) -> list[Point]:
        """The best first, then the others by how long they lasted. A `hasty` race ends once one beats `beside`."""
        running = list(dict.fromkeys(points))
        if not self._trials:
            return ranked(self._scores.exact(running), space)
        dropped: list[Point] = []
        for number, played in enumerate(rounds(max(games, 1))):
            scores = self._scores.paired(running, beside, f"{stream} {beside}", played)
            order = ranked(scores, space)
            close = [point for point in order if not _surely(scores[order[0]] - scores[point], _BEHIND)]
            unscored = [point for point in running if point not in scores]  # a rare condition may need more games
            running = close[: max(FINALISTS, 2 * len(points) // 3 ** (number + 1))] + unscored
            running += [beside] * (hasty and beside in close and beside not in running)
            dropped = [point for point in order if point not in running] + dropped
            if len(running) == len(close) == 1 or (hasty and beside not in running):
                break
        if hasty and beside in scores and not _surely(scores[running[0]] - scores[beside]):
            return [beside]  # or luck would lead a climb on and on over level ground
        return [point for point in running + dropped if point not in self._scores.undealt]

    def _final(self, points: Sequence[Point], space: Space) -> list[Point]:
        if self._trials:  # so that there is an answer early
            self.leaders = self.race(points, points[0], space, min(rounds(self._trials)), "final")[:FINALISTS]
        self.leaders = self.race(points, points[0], space, self._trials, "final")[:FINALISTS]
        return self.leaders

    def _climb(self, point: Point, space: Space, leading: bool) -> Point:
        visited = {point}
        while (better := self._step(point, space)) not in visited:
            visited.add(point := better)
            if leading:
                self.leaders = [point]
        return point

    def _step(self, point: Point, space: Space) -> Point:
        around = self._shuffled([each for stride in _STRIDES for each in space.neighbours(point, stride)], point)
        for first in range(0, len(around), _MOST_RACED):
            rivals = [point, *around[first : first + _MOST_RACED]]
            order = self.race(rivals, point, space, self._trials // 16, "climb", hasty=True)
            if order and order[0] != point:
                return order[0]
        return point

    def _starts(self, space: Space) -> Iterator[Point]:
        """Each is some way from the current list towards one at random."""
        random = Random(f"starts {self._seed}")
        for _ in range(STARTS - 1):
            yield next(space.points([(random.choice(group.allowed) + group.count) // 2 for group in space.groups]))

    def _shuffled(self, points: Sequence[Point], key: Point) -> list[Point]:
        distinct = list(dict.fromkeys(points))
        return Random(f"{self._seed} {key}").sample(distinct, len(distinct))


def _surely(gain: Score, errors: float = T95) -> bool:
    return gain.value > errors * gain.error
