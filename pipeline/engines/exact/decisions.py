"""The decisions of the best mulligan, with the odds of every option, for a person to read."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from pipeline.engines.exact.budget import MOST_STATES
from pipeline.engines.exact.graph import Choice, Graph
from pipeline.engines.exact.opening import first_hand, shuffled_deck
from pipeline.engines.exact.redraw import deal_again
from pipeline.engines.exact.solver import Game
from pipeline.engines.exact.states import Chances
from pipeline.engines.policy import NO_CARD
from pipeline.rules.scenario import Scenario, Swap

NamedCard = tuple[int, str]  # its kind, and its name


@dataclass(frozen=True)
class Decision:
    taken: int  # redraws or swaps before it
    choice: Choice
    reach: Chances  # for each state, the chance that a game comes to it


def decisions(scenario: Scenario, taken: int = 0) -> list[Decision]:
    """From a hand dealt after this many redraws, each decision that the best play can come to."""
    graph = Graph(MOST_STATES)
    hands = (
        deal_again(graph, scenario, graph.start(**shuffled_deck(scenario)), taken)
        if taken
        else first_hand(graph, scenario)
    )
    Game(graph, scenario, hands, taken)
    reach = graph.forward({})
    every = [Decision(number, choice, reach[choice.before.stage]) for number, choice in enumerate(graph.choices, taken)]
    return [decision for decision in every if decision.reach.any()]


def choice_for(scenario: Scenario, hand: Sequence[NamedCard], taken: int, thrown: Sequence[NamedCard]) -> Choice:
    """The decision for this very hand. Under swap, `thrown` are the cards thrown back so far."""
    held = np.bincount([kind for kind, _ in hand], minlength=len(scenario.kinds))
    columns = shuffled_deck(scenario) | {"hand": held.tolist(), "deck": (scenario.counts - held).tolist()}
    columns |= _names_seen(scenario, hand, thrown) if isinstance(scenario.mulligan, Swap) else {"mulligans": taken}
    graph = Graph(MOST_STATES)
    Game(graph, scenario, graph.start(**columns), taken)
    return graph.choices[0]


def _names_seen(scenario: Scenario, hand: Sequence[NamedCard], thrown: Sequence[NamedCard]) -> dict[str, list[int]]:
    untouched = list(scenario.counts)
    for kind, _ in {*hand, *thrown}:
        untouched[kind] -= scenario.kinds[kind].copies
    holder = [NO_CARD if card in thrown else hand.index(card) for card in hand]
    spare = [
        (scenario.kinds[card[0]].copies - hand.count(card)) * (holder[slot] == slot) for slot, card in enumerate(hand)
    ]
    slots = [kind for kind, _ in hand]
    return {"slots": slots, "holder": holder, "spare": spare, "first": slots, "untouched": untouched}
