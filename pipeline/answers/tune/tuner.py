"""A whole search: choose the method, find the list, and score it and its rivals for the answer."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from math import inf
from time import monotonic

from pipeline.answers.evaluate import Engine
from pipeline.answers.paired.scores import TIE, Score
from pipeline.answers.paired.solving import require_exact
from pipeline.answers.tune.scorer import STATES_IN_GRAPHS, PartCompiler
from pipeline.answers.tune.scores import ListScores, OutOfTime, rounds
from pipeline.answers.tune.search import FINALISTS, ListSearch, ranked
from pipeline.answers.tune.space import Point, Space
from pipeline.engines.exact import MOST_STATES, QUICK_STATES, OutOfReach, can_share_graph, solve
from pipeline.engines.simulate import warm_up
from pipeline.rules.scenario import Scenario

MOST_LISTS = 200_000  # no larger space is scored list by list

# Effort is counted in the exact engine's states, not in seconds, so that every machine chooses the same method.
_SOLVE_SIZES = (10_000, 40_000, 160_000, 640_000, QUICK_STATES)
_STATES_TO_SET_UP, _GAIN_OF_SHARING = 3_000, 20
_STATES_FOR_ALL = 400_000_000
_LISTS_IN_A_CLIMB = 500
_SHARE_FOR_SEARCH = 0.75  # of the time
_SECONDS_BETWEEN_LOOKS = 0.5
_SURE = 3.0  # standard errors, as a list is held against the level to reach after each round


@dataclass
class SearchResult:
    """The result of a search."""

    leaders: list[Point] = field(default_factory=list)  # the best first
    scores: dict[Point, Score] = field(default_factory=dict)  # on fresh games, with the current list and the steps
    steps: dict[tuple[int, int], Point] = field(default_factory=dict)  # by group, and 1 for more or -1 for fewer
    trials: int = 0  # the fresh games
    proved: bool = False
    reached: bool = True
    cut_short: bool = False


class Tuner:
    def __init__(
        self, scores: ListScores, engine: Engine, trials: int, reach: float | None, seconds: float | None
    ) -> None:
        self._seconds = seconds or inf
        self._scores, self._space, self._reach = scores, scores.objective.space, reach
        self.lists = self._space.count(MOST_LISTS // 5)
        self.exact, self._scores_all = self._method(engine)
        self._trials = 0 if self.exact else trials
        self._search, self._found = ListSearch(scores, self._trials), SearchResult()
        self._told: Point | None = None
        self._looked_at = -inf

    def find(self, on_leader: Callable[[Point], None] | None = None) -> SearchResult:
        """Run the search. The callback `on_leader` is given each new best list."""
        found, scores = self._found, self._scores
        if on_leader:
            scores.on_step = partial(self._tell_of_leader, on_leader)
        if not self.exact:  # compiling the simulator, which happens once, is no part of the search's time
            warm_up(play=any(part.question.play is not None for part in scores.objective.parts))
        started = monotonic()
        scores.deadline = started + self._seconds * _SHARE_FOR_SEARCH
        try:
            self._score_all() if self._scores_all else self._climb()
        except OutOfTime:
            found.cut_short = True
            found.leaders = found.leaders or self._search.leaders or [next(self._space.points())]
        if self.exact and not found.proved:
            found.leaders = self._best_solved() or found.leaders
        scores.deadline = started + self._seconds
        if found.leaders:
            self._score_for_the_answer()
        return found

    def _tell_of_leader(self, on_leader: Callable[[Point], None]) -> None:
        leaders = self._found.leaders or self._search.leaders
        if self._scores_all and not self._found.leaders and monotonic() > self._looked_at + _SECONDS_BETWEEN_LOOKS:
            leaders, self._looked_at = self._best_solved(), monotonic()
        elif self._scores_all and not self._found.leaders:
            return
        if leaders and leaders[0] != self._told:
            on_leader(leaders[0])
            self._told = leaders[0]

    def _method(self, engine: Engine) -> tuple[bool, bool]:
        """Return whether scores are exact, and whether every list gets one."""
        objective = self._scores.objective
        if objective.is_learned:
            return False, False
        scenarios = [PartCompiler(objective, part).scenario(self._space.current)[0] for part in objective.parts[:2]]
        needed = engine == "exact" or any(scenario.uses_policy for scenario in scenarios)
        if needed:
            require_exact(scenarios, engine)
        if engine == "simulate" or (states := self._states_for_a_list(needed)) is None:
            return False, False
        lists = self.lists or inf
        if lists <= MOST_LISTS and (engine == "exact" or lists * states <= _STATES_FOR_ALL):
            return True, True
        if lists <= _LISTS_IN_A_CLIMB:
            return needed, needed
        return needed or _LISTS_IN_A_CLIMB * states <= _STATES_FOR_ALL, False

    def _states_for_a_list(self, needed: bool) -> int | None:
        """Estimate the states that solving one list takes, or return None if it is slow and not needed."""
        objective, total, room = self._scores.objective, 0, STATES_IN_GRAPHS
        for part in reversed(objective.parts):  # the hardest cost first
            scenario, widest = PartCompiler(objective, part).scenario(self._space.current)
            if (states := _states_to_solve(scenario, needed)) is None:
                return None
            shared = widest and can_share_graph(scenario) and states <= min(room, QUICK_STATES)
            room -= states if shared else 0
            total += _STATES_TO_SET_UP + states // (_GAIN_OF_SHARING if shared else 1)
        return total

    def _score_all(self) -> None:
        found, scores, space = self._found, self._scores, self._space
        scores.expected = self.lists
        if self._seconds < inf and self._reach is None:
            self._search.best(space)  # so that a good list is among the first
        by_copies = defaultdict(list)
        for point in space.points():
            by_copies[0 if self._reach is None else space.copies(point)].append(point)
        # Once a list reaches the level, none with more copies can be the answer.
        for _, points in sorted(by_copies.items()):
            if any(self._reaches(score) for score in scores.exact(points).values()):
                break
        found.leaders, found.proved = self._best_solved(), not scores.too_large

    def _best_solved(self) -> list[Point]:
        space = self._space
        solved = self._scores.solved(filter(space.allows, self._scores.scored))
        if enough := [space.copies(point) for point, score in solved.items() if self._reaches(score)]:
            fewest = min(enough)
            solved = {p: score for p, score in solved.items() if space.copies(p) == fewest and self._reaches(score)}
        self._found.reached = bool(enough) or self._reach is None
        return ranked(solved, space)[:FINALISTS]

    def _reaches(self, score: Score) -> bool:
        return self._reach is not None and score.value >= self._reach - TIE

    def _climb(self) -> None:
        """Climb to the best list.

        For a level to reach, then go down copy by copy until no list that is found reaches it.
        """
        found, space = self._found, self._space
        found.leaders = self._search.best(space)
        if self._reach is None or not found.leaders:
            return
        found.reached = self._seems_to_reach(found.leaders[0])
        for copies in reversed(range(space.copies(found.leaders[0]) * found.reached)):
            if leaders := self._search.best(space.with_copies(copies), near=found.leaders[0]):
                if not self._seems_to_reach(leaders[0]):
                    return
                found.leaders = leaders

    def _seems_to_reach(self, point: Point) -> bool:
        if self.exact:
            return self._reaches(self._scores.exact([point])[point])
        score = None
        for games in rounds(self._trials):
            score = self._scores.paired([point], point, "reach", games).get(point)
            if score and abs(score.value - (self._reach or 0)) > _SURE * score.error:
                break
        return score is not None and self._reaches(score)

    def _score_for_the_answer(self) -> None:
        """Score the finalists on fresh games. The winner is settled first, so winning does not flatter its figure."""
        found, scores, best = self._found, self._scores, self._found.leaders[0]
        try:
            found.steps = self._steps(best, self._space)
        except OutOfTime:
            found.cut_short = True
        shown = [self._space.current, *found.leaders, *found.steps.values()]
        deadline, scores.deadline = scores.deadline, inf  # there must be some figure
        if self.exact:
            found.scores = scores.exact(shown)
            return
        with suppress(OutOfTime):
            for games in rounds(self._trials):
                found.scores, found.trials = scores.paired(shown, best, "fresh", games), games
                scores.deadline = deadline
            return
        found.cut_short = True

    def _steps(self, best: Point, space: Space) -> dict[tuple[int, int], Point]:
        """Return, for one more and one fewer in each varied group, the best list that makes up for that change."""
        around = space.neighbours(best)
        order = self._ordered(around, best)
        steps = {}
        for group in space.varied or range(len(best)):
            for sign in (1, -1):
                ways = [point for point in order if (point[group] - best[group]) * sign > 0]
                nearest = min((abs(point[group] - best[group]) for point in ways), default=0)
                ways = [point for point in ways if abs(point[group] - best[group]) == nearest]
                filled = [point for point in ways if all(point[n] == best[n] for n in space.varied if n != group)]
                if ways:
                    steps[group, sign] = (filled or ways)[0]
        return steps

    def _ordered(self, points: Sequence[Point], beside: Point) -> list[Point]:
        if self.exact:
            return ranked(self._scores.exact(points), self._space)
        games = rounds(self._trials)[:2][-1]
        return ranked(self._scores.paired(points, beside, f"climb {beside}", games), self._space)


def _states_to_solve(scenario: Scenario, needed: bool) -> int | None:
    """Return a bound on the states that a solve takes, or None if it is slow and not needed."""
    for most in _SOLVE_SIZES:
        with suppress(OutOfReach):
            solve(scenario, most)
            return most
    if needed:
        solve(scenario)  # to refuse it at once, if it is past the limit
    return MOST_STATES if needed else None
