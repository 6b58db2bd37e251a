"""The decisions of `mulligan: best`, with the odds of every option, for a person to read."""

from collections.abc import Sequence
from dataclasses import dataclass

from pipeline.engines.exact.budget import MOST_STATES, within_memory
from pipeline.engines.exact.graph import Choice, Graph
from pipeline.engines.exact.mulligans import opening_of
from pipeline.engines.exact.opening import NamedCard
from pipeline.engines.exact.solver import Game
from pipeline.engines.exact.states import Chances
from pipeline.rules.scenario import Scenario


@dataclass(frozen=True)
class Decision:
    taken: int  # redraws or swaps before it
    choice: Choice
    reach: Chances  # for each state, the chance that a game comes to it


@within_memory()
def decisions(scenario: Scenario, taken: int = 0) -> list[Decision]:
    """From a hand dealt after this many redraws, each decision that the best mulligan can come to."""
    graph = Graph(MOST_STATES)
    opening = opening_of(graph, scenario)
    Game(opening, opening.hands_after(taken), taken)
    reach = graph.forward({})
    every = [Decision(number, choice, reach[choice.before.stage]) for number, choice in enumerate(graph.choices, taken)]
    return [decision for decision in every if decision.reach.any()]


@within_memory()
def choice_for(scenario: Scenario, hand: Sequence[NamedCard], taken: int, thrown: Sequence[NamedCard]) -> Choice:
    """The decision for this very hand. Under swap, `thrown` are the cards thrown back so far."""
    opening = opening_of(Graph(MOST_STATES), scenario)
    Game(opening, opening.known_hand(hand, taken, thrown), taken)
    return opening.graph.choices[0]
