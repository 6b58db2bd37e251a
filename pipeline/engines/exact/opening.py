"""From a shuffled deck to the end of the mulligan."""

import numpy as np

from pipeline.engines.exact.graph import Graph
from pipeline.engines.exact.redraw import deal, redraw
from pipeline.engines.exact.replace import replace
from pipeline.engines.exact.states import States
from pipeline.engines.exact.swap import deal_by_name, swap
from pipeline.engines.policy import NO_CARD
from pipeline.rules.scenario import Scenario
from pipeline.rules.thresholds import ALWAYS


def shuffled_deck(scenario: Scenario) -> dict[str, list[int] | int]:
    """The columns of the state in which every game starts."""
    under = [NO_CARD] * scenario.most_under
    return {"hand": [0] * len(scenario.kinds), "deck": list(scenario.counts), "under": under, "mulligans": 0}


def first_hand(graph: Graph, scenario: Scenario) -> States:
    start = graph.start(**shuffled_deck(scenario))
    dealt = deal_by_name(graph, scenario, start) if scenario.mechanism == "swap" else deal(graph, start, scenario.hand)
    if scenario.redeal_until == ALWAYS:
        return dealt
    # Dealing until the rule holds is the same as dealing once, given that it holds.
    allowed = np.flatnonzero(dealt.satisfy(scenario.redeal_until))
    return graph.merge(dealt.branch(allowed, 1 / graph.forward({})[dealt.stage][allowed].sum()))


def mulligan(graph: Graph, scenario: Scenario, states: States, taken: int = 0) -> list[States]:
    match scenario.mechanism:
        case "swap":
            return swap(graph, scenario, states, taken)
        case "replace":
            return [replace(graph, scenario, states)]
        case "redraw":
            return redraw(graph, scenario, states, taken)
    return [states]
