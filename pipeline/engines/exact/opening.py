"""From a shuffled deck to the end of the mulligan."""

import numpy as np

from pipeline.engines.exact.graph import Graph
from pipeline.engines.exact.redraw import deal, redraw
from pipeline.engines.exact.replace import replace
from pipeline.engines.exact.states import States
from pipeline.engines.exact.swap import deal_by_name, swap
from pipeline.engines.policy import NO_CARD
from pipeline.rules.scenario import Redraw, Replace, Scenario, Swap
from pipeline.rules.thresholds import ALWAYS


def shuffled_deck(scenario: Scenario) -> dict[str, list[int] | int]:
    """The columns of the state in which every game starts."""
    under = [NO_CARD] * scenario.most_under
    return {"hand": [0] * len(scenario.kinds), "deck": list(scenario.counts), "under": under, "mulligans": 0}


def first_hand(graph: Graph, scenario: Scenario) -> States:
    start = graph.start(**shuffled_deck(scenario))
    if isinstance(scenario.mulligan, Swap):
        dealt = deal_by_name(graph, scenario, scenario.mulligan, start)
    else:
        dealt = deal(graph, start, scenario.deal.hand)
    if scenario.deal.redeal_until == ALWAYS:
        return dealt
    # Dealing until the rule holds is the same as dealing once, given that it holds.
    allowed = np.flatnonzero(dealt.satisfy(scenario.deal.redeal_until))
    return graph.merge(dealt.branch(allowed, 1 / graph.forward({})[dealt.stage][allowed].sum()))


def mulligan(graph: Graph, scenario: Scenario, states: States, taken: int = 0) -> list[States]:
    match scenario.mulligan:
        case Swap() as rules:
            return swap(graph, scenario, rules, states, taken)
        case Replace() as rules:
            return [replace(graph, scenario, rules, states)]
        case Redraw() as rules:
            return redraw(graph, scenario, rules, states, taken)
    return [states]
