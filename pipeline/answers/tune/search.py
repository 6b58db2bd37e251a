"""Find the best list of a space: by scoring them all, or by climbing from several starts."""

from collections.abc import Iterator, Sequence
from itertools import islice
from random import Random

from pipeline.answers.paired.scores import T95, TIE, Score
from pipeline.answers.tune.scores import FIRST_GAMES, ListScores, rounds
from pipeline.answers.tune.space import Point, Space

STARTS = 4
FINALISTS = 6

_BEHIND = 3.0  # standard errors behind the leader, at which a list leaves a race
_MOST_RACED = 150  # lists at once
_MOST_TRIED = 8  # leaders whose neighbours are raced in full, where luck could go on finding new ones
_STRIDES = (1, 3)


def ranked(scores: dict[Point, Score], space: Space) -> list[Point]:
    """Sort lists by score, the best first. Of lists that tie for the best, the one that changes least leads."""
    order = sorted(scores, key=lambda point: (-round(scores[point].value, 11), space.distance(point), point))
    top = max((score.value for score in scores.values()), default=0.0)
    tied = [point for point in order if scores[point].value >= top - TIE * max(1, abs(top))]
    return list(dict.fromkeys([*sorted(tied, key=space.distance), *order]))


class ListSearch:
    """A search by hill climbing and racing. With no `trials`, the scores are exact.

    `leaders` are the best lists that it knows so far, for when the time runs out.
    """

    def __init__(self, scores: ListScores, trials: int = 0) -> None:
        self._scores, self._trials, self._seed = scores, trials, scores.objective.seed
        self.leaders: list[Point] = []

    def best(self, space: Space, near: Point | None = None) -> list[Point]:
        """Return the finalists, the best first. `near` is the only start, if it is given."""
        every = list(islice(space.points(near), _MOST_RACED + 1))
        self.leaders = every[:1]
        if len(every) > _MOST_RACED:
            starts = [every[0], *([] if near else self._starts(space))]
            tops = [self._climb(start, space, leading=not number) for number, start in enumerate(starts)]
            self._race_for_lead(tops, space, self._trials // 4, "tops")
            self._race_neighbours(space)
        elif every:
            self._race_for_lead(every, space, self._trials, "final")
        return self.leaders

    def _race_neighbours(self, space: Space) -> None:
        """Race the neighbours of the close rivals too, since a ridge can hide a better list two changes away."""
        tried: set[Point] = set()
        while fresh := [point for point in self.leaders[:3] if point not in tried]:
            tried.update(fresh)
            leader, around = self.leaders[0], [each for point in fresh for each in space.neighbours(point)]
            rivals = [*self.leaders, *self._shuffled(around, leader)[: 4 * _MOST_RACED]]
            self._race_for_lead(rivals, space, self._trials, "final")
            if (self.leaders[:1] == [leader] and len(tried) > 1) or (self._trials and len(tried) > _MOST_TRIED):
                return

    def _race(
        self, points: Sequence[Point], space: Space, games: int, stream: str
    ) -> Iterator[tuple[list[Point], dict[Point, Score]]]:
        """Race some lists, and after each round yield them all in order, with the scores of those still running.

        The dropped lists come last, by how long they lasted.
        All are dealt beside the first list, which stays in for as long as it is close.
        """
        running, dropped, beside = list(dict.fromkeys(points)), list[Point](), points[0]
        if not self._trials:
            yield ranked(scores := self._scores.exact(running), space), scores
            return
        for number, played in enumerate(rounds(max(games, FIRST_GAMES))):
            scores = self._scores.paired(running, beside, f"{stream} {beside}", played)
            order = ranked(scores, space)
            close = [point for point in order if not _is_sure_gain(scores[order[0]] - scores[point], _BEHIND)]
            most = max(FINALISTS, 2 * len(points) // 3 ** (number + 1))
            kept = {point: scores[point] for place, point in enumerate(close) if place < most or point == beside}
            dropped = [point for point in order if point not in kept] + dropped
            running = [*kept, *(point for point in running if point not in scores)]  # a condition may be rare
            yield [*kept, *dropped], kept
            if len(running) == len(kept) == 1:
                return

    def _race_for_lead(self, points: Sequence[Point], space: Space, games: int, stream: str) -> None:
        """Race these lists for the lead. A leader that has won a whole race is not replaced on a first round alone."""
        for order, _ in self._race(points, space, games, stream):
            if len(self.leaders) < 2:
                self.leaders = order[:1]
        self.leaders = order[:FINALISTS]

    def _climb(self, point: Point, space: Space, leading: bool) -> Point:
        visited = {point}
        while (better := self._step(point, space)) not in visited:
            visited.add(point := better)
            if leading:
                self.leaders = [point]
        return point

    def _step(self, point: Point, space: Space) -> Point:
        """Return a neighbour that is surely better than this list, or else the list itself."""
        around = self._shuffled([each for stride in _STRIDES for each in space.neighbours(point, stride)], point)
        for first in range(0, len(around), _MOST_RACED):
            rivals = [point, *around[first : first + _MOST_RACED]]
            for order, running in self._race(rivals, space, self._trials // 16, "climb"):
                if order and point not in running:
                    return order[0]
            # Only a sure gain is taken, or luck would lead the climb on and on over level ground.
            if order and _is_sure_gain(running[order[0]] - running[point]):
                return order[0]
        return point

    def _starts(self, space: Space) -> Iterator[Point]:
        """Yield further starts, each halfway from the current list towards a random one."""
        random = Random(f"starts {self._seed}")
        for _ in range(STARTS - 1):
            yield next(space.points([(random.choice(group.allowed) + group.count) // 2 for group in space.groups]))

    def _shuffled(self, points: Sequence[Point], key: Point) -> list[Point]:
        distinct = list(dict.fromkeys(points))
        return Random(f"{self._seed} {key}").sample(distinct, len(distinct))


def _is_sure_gain(gain: Score, errors: float = T95) -> bool:
    return gain.value > max(errors * gain.error, TIE)
