"""The decisions of `mulligan: best`, with the odds of their options, for a person to read."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from pipeline.engines.exact.best import tables_for
from pipeline.engines.exact.budget import MOST_STATES, Budget, OutOfReach, within_memory
from pipeline.engines.exact.game import GameGraph
from pipeline.engines.exact.graph import Choice, Decision, Graph
from pipeline.engines.exact.mulligans import opening_of
from pipeline.engines.exact.opening import NamedCard
from pipeline.rules.scenario import Replace, Scenario


def decisions(scenario: Scenario, taken: int = 0) -> Iterator[Decision]:
    """Yield each decision that the best mulligan can reach from a hand dealt after `taken` redraws.

    Options that are worse than another may be left out.
    """
    with within_memory():
        if tables := tables_for(scenario, MOST_STATES):
            yield from tables.decisions(taken)
            return
        graph = Graph(Budget(MOST_STATES))
        opening = opening_of(graph, scenario)
        GameGraph(opening, opening.hands_after(taken), taken)
        reach = graph.forward({})
        every = [Decision(n, choice, reach[choice.before.stage]) for n, choice in enumerate(graph.choices, taken)]
        yield from (decision for decision in every if decision.reach.any())


@within_memory()
def choice_for(scenario: Scenario, hand: Sequence[NamedCard], taken: int, thrown: Sequence[NamedCard]) -> Choice:
    """Return the decision for one known hand. Under swap, `thrown` are the cards thrown back so far."""
    # The tables hold every hand, and one hand may lead to far fewer.
    leads_to_few = isinstance(scenario.mulligan, Replace) or taken == len(scenario.redraws)
    with suppress(*[OutOfReach] * leads_to_few):
        if tables := tables_for(scenario, MOST_STATES):
            return tables.choice_for([kind for kind, _ in hand], taken)
    opening = opening_of(Graph(Budget(MOST_STATES)), scenario)
    GameGraph(opening, opening.known_hand(hand, taken, thrown), taken)
    return opening.graph.choices[0]
