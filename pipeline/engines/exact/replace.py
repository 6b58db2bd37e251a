"""Replace: set some cards aside, draw as many, then shuffle them back."""

import numpy as np

from pipeline.engines.exact.graph import Graph
from pipeline.engines.exact.states import States
from pipeline.rules.scenario import Replace, Scenario


def replace(graph: Graph, scenario: Scenario, rules: Replace, first: States) -> States:
    if rules.best:
        aside = _by_choice(graph, first)
    elif rules.rule.uses("kept"):
        aside = _from_left_to_right(graph, scenario, rules, first)
    else:
        aside = first.having(kept=first["hand"] * ~first.satisfy_by_kind(rules.rule))
    short = aside.having(hand=aside["kept"]).without("kept")
    held = short["hand"].sum(axis=1)
    # Hands with fewer cards draw first, and join the others when they have caught up.
    filled = short.where(held == 0)
    for cards in range(1, scenario.deal.hand + 1):
        filled = graph.merge(filled.draw(), short.where(held == cards))
    return filled.having(deck=np.array(scenario.counts) - filled["hand"])


def _from_left_to_right(graph: Graph, scenario: Scenario, rules: Replace, first: States) -> States:
    """Every order of the hand is as likely as any other, so the next card is a draw from those not yet asked."""
    states = first.having(waiting=first["hand"], kept=np.zeros_like(first["hand"]))
    for _ in range(scenario.deal.hand):
        asked, kinds = states.pick(states["waiting"])
        asked.add("waiting", kinds, -1)
        asked.add("kept", kinds, ~asked.having(card=kinds).satisfy(rules.rule))
        states = graph.merge(asked)
    return states.without("waiting")


def _by_choice(graph: Graph, first: States) -> States:
    options = first.having(kept=first["hand"])
    for kind, most in enumerate(first["hand"].max(axis=0)):
        options, thrown = options.options(options["hand"][:, [kind]] >= np.arange(most + 1))
        options["kept"][:, kind] -= thrown.astype(np.int16)
    actions = options["hand"] - options["kept"]
    return graph.choose(
        first, np.column_stack([first["mulligans"], first["hand"]]), options, actions, actions.sum(axis=1)
    )
