"""The work of a search, cut into tasks whose results do not depend on where, when or with what they are done."""

from collections.abc import Sequence
from dataclasses import replace
from threading import local
from time import perf_counter
from typing import NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

from pipeline.answers.evaluate import Evaluation
from pipeline.answers.tune.objective import Compiler, Objective
from pipeline.answers.tune.space import Point
from pipeline.engines.exact import OutOfReach, SharedGraph, can_share_graph, solve
from pipeline.engines.simulate import Dealer
from pipeline.errors import InputError
from pipeline.notes import Note, collecting
from pipeline.progress import stop_if_cancelled
from pipeline.rules.scenario import Scenario

BATCHES = 64  # a task's games are dealt round into so many; their spread gives the error of any comparison
STATES_IN_GRAPHS = 12_000_000  # that one thread keeps for all lists to share, at about 30 bytes each

_MOST_REMEMBERED = 100_000
_thread = local()

# Exact: the score, or NaN where it is past the engine's limit. Dealt: for each part, each batch's total, then each
# batch's games that count. Empty: the list cannot be dealt, or the question's condition never holds with it.
Outcome = NDArray[np.float64]


class Task(NamedTuple):
    """With no games, it asks for the exact score."""

    point: Point
    beside: Point = ()  # the list whose slots it shares
    stream: str = ""
    first: int = 0
    end: int = 0


class Compiled(Protocol):
    """Work that has its scenarios already, and does its own tasks."""

    @property
    def id(self) -> str: ...

    @property
    def said(self) -> tuple[Note, ...]: ...

    def outcome(self, task: Task) -> Outcome: ...


Job = Objective | Compiled


def work(objective: Job, tasks: Sequence[Task], seconds: float) -> list[Outcome]:
    """The outcomes of the first tasks: at least one, and as many as fit in the time."""
    if getattr(_thread, "id", None) != objective.id:
        _thread.scorer, _thread.id = _Scorer(objective) if isinstance(objective, Objective) else objective, objective.id
    start, outcomes = perf_counter(), []
    with collecting(objective.said):
        for task in tasks:
            stop_if_cancelled()
            outcomes.append(_thread.scorer.outcome(task))
            if perf_counter() - start > seconds:
                break
    return outcomes


def forget() -> None:
    """Frees what this thread kept for its last objective."""
    vars(_thread).clear()


def without_names(scenario: Scenario) -> Scenario:
    """Many lists are the same game to one question, and so are the seats where both draw on turn 1."""
    kinds = tuple(replace(kind, cards=()) for kind in scenario.kinds)
    return replace(scenario, id="", definition="", seat="first", kinds=kinds)


class _Scorer:
    def __init__(self, objective: Objective) -> None:
        self._objective = objective
        self._compilers = [Compiler(objective, part) for part in objective.parts]
        self._solved: dict[Scenario, float] = {}
        self._graphs: dict[Scenario, SharedGraph | None] = {}

    def outcome(self, task: Task) -> Outcome:
        try:
            scenarios = [compiler.scenario(task.point) for compiler in self._compilers]
            if not task.end:
                weighted = zip(self._objective.weights(task.point), scenarios, strict=True)
                return np.array([sum(weight * self._exactly(*each) for weight, each in weighted if weight)], float)
        except OutOfReach:
            return np.zeros(0) if task.end else np.array([np.nan])
        except InputError:
            return np.zeros(0)
        return np.concatenate([self._dealt(scenario, part, task) for part, (scenario, _) in enumerate(scenarios)])

    def _exactly(self, scenario: Scenario, widest: Scenario | None) -> float:
        game = without_names(scenario)
        if len(self._solved) > _MOST_REMEMBERED:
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

    def _dealt(self, scenario: Scenario, part: int, task: Task) -> Outcome:
        other = self._objective.space.cards(task.beside)
        beside = [sum(other.get(name, count) for name, count in kind.cards) for kind in scenario.kinds]
        stream = f"{self._objective.seed} {part} {task.stream}"
        dealer = Dealer(scenario, self._objective.parts[part].pilot, beside=beside)
        score, counted = dealer.scores(stream, range(task.first, task.end))
        batch = np.arange(task.first, task.end) % BATCHES
        return np.concatenate([np.bincount(batch, each, BATCHES) for each in (score * counted, counted)])
