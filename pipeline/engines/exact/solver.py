"""A scenario's exact odds, turn by turn."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import accumulate

import numpy as np

from pipeline.engines.exact.budget import MOST_STATES, OutOfReach
from pipeline.engines.exact.cards_seen import odds_by_cards_seen, only_grows
from pipeline.engines.exact.graph import Graph
from pipeline.engines.exact.opening import first_hand, mulligan
from pipeline.engines.exact.states import Mask, States
from pipeline.engines.exact.turns import Turns
from pipeline.engines.policy import Policy
from pipeline.errors import InputError
from pipeline.rules.scenario import Scenario
from pipeline.rules.thresholds import ALWAYS


class NeverGiven(InputError):  # noqa: N818
    def __init__(
        self, message: str = "given can never hold on the last turn, so there are no odds. Loosen it."
    ) -> None:
        super().__init__(message)


@dataclass(frozen=True)
class ExactOdds:
    probabilities: tuple[float, ...]  # for each of the scenario's turns, that the goal was met by then
    given_probability: float = 1.0
    policy: Policy | None = None
    on_turn: tuple[float, ...] = ()  # if the query asks: that the goal holds on that very turn
    distributions: tuple[dict[int, float], ...] = ()  # of a measure on each turn, in place of the probabilities


def solve(scenario: Scenario, most_states: int = MOST_STATES) -> ExactOdds:
    if scenario.query.casts:
        raise OutOfReach("can_cast is past the limit of the exact engine. Simulate it, or ask can_pay.")
    if _is_plain(scenario):
        seen = [scenario.deal.hand + scenario.deal.draws_by(turn) for turn in scenario.turns]
        odds = odds_by_cards_seen(scenario.counts, scenario.query.goals[0], seen[-1], most_states)
        return ExactOdds(_tidy(odds[cards] for cards in seen))
    graph = Graph(most_states)
    return Game(graph, scenario, first_hand(graph, scenario)).odds()


class Game:
    """The whole graph from some hands on, with every choice in it settled."""

    def __init__(self, graph: Graph, scenario: Scenario, hands: States, taken: int = 0) -> None:
        self.graph, self.scenario = graph, scenario
        self.stages: dict[int, int] = {}  # by turn
        self.hits: dict[int, Mask] = {}  # by stage
        if scenario.turns[0] < 0 and not taken:
            self.stages[-1], self.hits[hands.stage] = hands.stage, hands.satisfy(scenario.query.goals[0])
        turns = Turns(graph, scenario)
        for turn, states, met in turns.play(mulligan(graph, scenario, hands, taken)):
            self.stages[turn], self.hits[states.stage] = states.stage, met
        self.given = None if turns.given == ALWAYS else graph.backward({states.stage: states.satisfy(turns.given)})
        if scenario.wants_best:
            graph.backward(self.hits)

    def odds(self) -> ExactOdds:
        given = float(self.given[0][0]) if self.given else 1.0
        if given == 0:
            raise NeverGiven
        reach = self.graph.forward(self.hits)
        first_met = [
            (reach[stage] * (self.given[stage] if self.given else 1))[self.hits[stage]].sum() / given
            for stage in map(self.stages.__getitem__, self.scenario.turns)
        ]
        return ExactOdds(
            _tidy(accumulate(first_met)), min(given, 1.0), self._policy() if self.scenario.wants_best else None
        )

    def _policy(self) -> Policy:
        """Only for the states that a player who follows it can come to."""
        reach = self.graph.forward({})
        met = [(choice, reach[choice.before.stage] > 0) for choice in self.graph.choices]
        return Policy(
            views=np.concatenate([choice.views[rows] for choice, rows in met]),
            actions=np.concatenate([choice.actions[choice.chosen[rows]] for choice, rows in met]),
        )


def _is_plain(scenario: Scenario) -> bool:
    """True where "by this turn" is the same as "with this many cards seen"."""
    untouched = scenario.mulligan is None and not scenario.deal.prizes and not scenario.deal.draws_from_full_deck
    unconditional = scenario.deal.redeal_until == scenario.query.given == ALWAYS
    return untouched and unconditional and len(set(scenario.query.goals)) == 1 and only_grows(scenario.query.goals[0])


def _tidy(odds: Iterable[float]) -> tuple[float, ...]:
    """Rounding must not leave a chance above 1, or one that falls from turn to turn."""
    return tuple(accumulate((min(float(chance), 1.0) for chance in odds), max))
