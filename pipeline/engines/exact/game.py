"""The graph of a game from some hands on, and the odds that it gives."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import accumulate
from typing import Any

import numpy as np
from numpy.typing import NDArray

from pipeline.engines.exact.opening import Opening
from pipeline.engines.exact.play import PlayedTurns, Spot, commonest_spots, play_policy
from pipeline.engines.exact.states import Chances, Mask, States
from pipeline.engines.exact.turns import TurnEnd, Turns, ends_at_hit
from pipeline.engines.policy import Policy
from pipeline.errors import InputError


class NeverGiven(InputError):  # noqa: N818
    def __init__(
        self, cause: str = "given can never hold on the last turn, so there are no odds.", remedy: str = "Loosen it."
    ) -> None:
        super().__init__(cause, remedy, field="given")


@dataclass(frozen=True)
class ExactOdds:
    probabilities: tuple[float, ...]  # for each of the scenario's turns, that the goal was met by then
    given_probability: float = 1.0
    policy: Policy | None = None
    on_turn: tuple[float, ...] = ()  # if the query asks: that the goal holds on that very turn
    distributions: tuple[dict[int, float], ...] = ()  # of a measure on each turn, in place of the probabilities
    cut_short: float = 0.0  # the chance that a turn reaches the limit on actions while the game still matters
    spots: tuple[Spot, ...] = ()  # under play: best, where it most often has a choice that matters


class GameGraph:
    """The whole graph from some hands on, with every choice in it settled."""

    def __init__(self, opening: Opening, hands: States, taken: int = 0) -> None:
        graph, scenario = self.graph, self.scenario = opening.graph, opening.scenario
        self.stages: dict[int, int] = {}  # by turn
        self.answers: dict[int, NDArray[Any]] = {}  # by stage
        self.cut: dict[int, Mask] = {}  # by stage
        if scenario.turns[0] < 0 and not taken:
            self._note(TurnEnd(-1, hands, hands.satisfy(scenario.query.goals[0])))
        turns = PlayedTurns(graph, scenario, scenario.play) if scenario.play else Turns(graph, scenario)
        self.best_play = turns if isinstance(turns, PlayedTurns) and turns.rules.best else None
        for end in turns.play(opening.mulligan(hands, taken)):
            self._note(end)
        self.given = None if end.given is None else graph.backward({end.states.stage: end.given}, {})
        self.hits = self.answers if scenario.query.goals else {}
        if scenario.uses_policy:
            turns_left = {stage: scenario.last_turn - turn for turn, stage in self.stages.items()}
            self.onward = graph.backward(  # for each stage, the odds or the total that is still to come
                self.answers, self.hits, {stage: hit * turns_left[stage] for stage, hit in self.hits.items()}
            )

    def odds(self) -> ExactOdds:
        given = float(self.given[0][0]) if self.given else 1.0
        if given == 0:
            raise NeverGiven
        query = self.scenario.query
        first_met = self._by_turn(self.graph.forward(self.hits), given) if query.goals else []
        reach = self.graph.forward({}) if self.scenario.uses_policy or not ends_at_hit(self.scenario) else []
        every = self._by_turn(reach, given) if query.on_turn or query.measures else []
        return ExactOdds(
            probabilities=rising(accumulate(each.get(True, 0.0) for each in first_met)),
            given_probability=min(given, 1.0),
            policy=self._policy(reach) if self.scenario.uses_policy else None,
            on_turn=tuple(each.get(True, 0.0) for each in every) if query.goals else (),
            distributions=tuple(every) if query.measures else (),
            cut_short=self._cut_short() if self.cut else 0.0,
            spots=self._spots(),
        )

    def _note(self, end: TurnEnd) -> None:
        if end.turn in self.scenario.turns:
            self.stages[end.turn], self.answers[end.states.stage] = end.states.stage, end.answers
        if end.cut_short is not None and end.cut_short.any():
            self.cut[end.states.stage] = end.cut_short

    def _cut_short(self) -> float:
        ended = self.hits if ends_at_hit(self.scenario) else {}
        reach = self.graph.forward(ended | {stage: cut | ended.get(stage, False) for stage, cut in self.cut.items()})
        return min(1.0, sum(float(reach[stage][cut].sum()) for stage, cut in self.cut.items()))

    def _spots(self) -> tuple[Spot, ...]:
        return commonest_spots(self.best_play, self.graph.forward(self.hits)) if self.best_play else ()

    def _by_turn(self, reach: list[Chances], given: float) -> list[dict[int, float]]:
        """Return, for each turn, the chance of each answer among the games in which the condition holds."""
        by_turn = []
        for stage in map(self.stages.__getitem__, self.scenario.turns):
            answers, which = _distinct(self.answers[stage])
            chances = np.bincount(which, reach[stage] * (self.given[stage] if self.given else 1)) / given
            by_turn.append({a: min(p, 1.0) for a, p in zip(answers, chances.tolist(), strict=False) if p > 0})
        return by_turn

    def _policy(self, reach: list[Chances]) -> Policy:
        """Return the best choices, for only the states that a player who follows them can reach."""
        met = [(choice, reach[choice.before.stage] > 0) for choice in self.graph.choices]
        none = [np.zeros((0, 0), np.int16)]
        return Policy(
            views=np.concatenate([choice.views[rows] for choice, rows in met] or none),
            actions=np.concatenate([choice.actions[choice.chosen[rows]] for choice, rows in met] or none),
            play=play_policy(self.best_play, reach) if self.best_play else None,
        )


def _distinct(answers: NDArray[Any]) -> tuple[list[int], NDArray[Any]]:
    """Return the possible answers, and the index of each state's answer among them."""
    if answers.dtype == bool:
        return [0, 1], answers
    distinct, which = np.unique(answers, return_inverse=True)
    return distinct.tolist(), which


def rising(odds: Iterable[float]) -> tuple[float, ...]:
    """Return the odds with their rounding mended, so that none is above 1 or below that of the turn before."""
    return tuple(accumulate((min(float(chance), 1.0) for chance in odds), max))
