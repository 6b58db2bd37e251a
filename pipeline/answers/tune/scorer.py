"""Score one list of a search, exactly or on some games."""

from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np

from pipeline.answers.evaluate import Evaluation
from pipeline.answers.paired.scenarios import GameSetup, without_names
from pipeline.answers.paired.scores import batch_sums
from pipeline.answers.paired.tasks import Outcome, ScoringTask
from pipeline.answers.prepare import checked
from pipeline.answers.tune.objective import Objective, ScorePart
from pipeline.answers.tune.space import Point, recounted
from pipeline.engines.exact import OutOfReach, SharedGraph, can_share_graph, solve
from pipeline.engines.simulate import Dealer
from pipeline.errors import InputError
from pipeline.notes import Note
from pipeline.rules.scenario import Scenario

STATES_IN_GRAPHS = 12_000_000  # one thread keeps this many for all lists to share, at about 30 bytes each

_MOST_CACHED = 100_000


class PartCompiler:
    """A compiler of one part's scenario for any list.

    Where the rules do not depend on the counts, they are compiled for the most copies of each card, and every list has
    the same kinds. That is quicker, and lets lists share their luck and the exact engine's graph.
    """

    def __init__(self, objective: Objective, part: ScorePart) -> None:
        self._objective, space = objective, objective.space
        self._setting = GameSetup(objective.ruleset, part.question, part.seat)
        most = space.cards(tuple(max(group.allowed[-1], group.count) for group in space.groups))
        self._most = {name: max(2, count) for name, count in most.items()}
        self._widest: dict[object, Scenario | None] = {}

    def scenario(self, point: Point) -> tuple[Scenario, Scenario | None]:
        """Return the list's scenario, and the one with the most copies if the two differ only in their counts."""
        space, ruleset = self._objective.space, self._objective.ruleset
        counts = space.cards(point)
        deck = recounted(space.deck, counts)
        fetched = tuple(card.provides for card in deck.cards if card.land and card.land.finds)
        if fetched not in self._widest:
            self._widest[fetched] = self._setting.for_all_counts(deck, self._most)
        if (widest := self._widest[fetched]) is None:
            return checked(self._setting.compiled(deck), deck, ruleset), None
        own = self._setting.narrowed(widest, counts)
        return checked(own, deck, ruleset), replace(widest, mulligan=own.mulligan)


class Scorer:
    """One thread's scorer of lists, with its caches."""

    def __init__(self, objective: Objective) -> None:
        self._objective = objective
        self._compilers = [PartCompiler(objective, part) for part in objective.parts]
        self._solved: dict[Scenario, float] = {}
        self._graphs: dict[Scenario, SharedGraph | None] = {}

    def outcome(self, task: ScoringTask) -> Outcome:
        try:
            scenarios = [compiler.scenario(task.point) for compiler in self._compilers]
            if not task.end:
                weighted = zip(self._objective.weights(task.point), scenarios, strict=True)
                return np.array([sum(weight * self._exact_score(*each) for weight, each in weighted if weight)], float)
        except OutOfReach:
            return np.zeros(0) if task.end else np.array([np.nan])
        except InputError:
            return np.zeros(0)
        return np.concatenate([self._batch_sums(scenario, part, task) for part, (scenario, _) in enumerate(scenarios)])

    def _exact_score(self, scenario: Scenario, widest: Scenario | None) -> float:
        game = without_names(scenario)
        if len(self._solved) > _MOST_CACHED:
            self._solved.clear()
        if game not in self._solved:
            graph = widest and can_share_graph(scenario) and self._graph(widest)
            score = graph.score(scenario.counts) if graph else Evaluation(scenario.turns, solve(scenario)).score
            self._solved[game] = score
        return self._solved[game]

    def _graph(self, widest: Scenario) -> SharedGraph | None:
        if widest not in self._graphs:
            room = STATES_IN_GRAPHS - sum(graph.size for graph in self._graphs.values() if graph)
            try:
                self._graphs[widest] = SharedGraph(widest, min(room, STATES_IN_GRAPHS // 2))
            except OutOfReach:
                self._graphs[widest] = None
        return self._graphs[widest]

    def _batch_sums(self, scenario: Scenario, part: int, task: ScoringTask) -> Outcome:
        other = self._objective.space.cards(task.beside)
        beside = [sum(other.get(name, count) for name, count in kind.cards) for kind in scenario.kinds]
        stream = f"{self._objective.seed} {part} {task.stream}"
        dealer = Dealer(scenario, self._objective.parts[part].pilot, beside=beside)
        return batch_sums(dealer, stream, task.first, task.end)


@dataclass(frozen=True)
class ObjectiveJob:
    """The job of scoring any list of an objective's space. A task's point is the list."""

    objective: Objective

    @property
    def id(self) -> str:
        return self.objective.id

    @property
    def said(self) -> tuple[Note, ...]:
        return self.objective.said

    def scorer(self) -> Callable[[ScoringTask], Outcome]:
        return Scorer(self.objective).outcome
