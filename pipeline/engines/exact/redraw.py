"""Redraw: shuffle the whole hand back and deal a new one, perhaps with cards put under the deck."""

import numpy as np

from pipeline.engines.exact.graph import Graph
from pipeline.engines.exact.states import States, stacked
from pipeline.engines.policy import NO_CARD
from pipeline.errors import InputError
from pipeline.rules.scenario import Redraw, Scenario
from pipeline.rules.thresholds import ALWAYS


def redraw(graph: Graph, scenario: Scenario, rules: Redraw, dealt: States, taken: int = 0) -> list[States]:
    """The hands that are kept, after each number of redraws from `taken` on."""
    kept = []
    while True:
        under = scenario.redraws[taken - 1].under if taken else 0
        may_redraw = taken < len(scenario.redraws)
        if rules.best:
            states = _by_choice(graph, scenario, dealt, under, may_redraw)
            again = states["again"] == 1
        else:
            states = _put_under_by_rule(graph, scenario, rules, dealt, under)
            again = states.satisfy(rules.rule) & may_redraw
        states = states.without("again")
        kept.append(states.where(~again))
        if not again.any():
            return kept
        taken += 1
        dealt = deal_again(graph, scenario, states.where(again), taken)


def guaranteed_counts(scenario: Scenario) -> tuple[int, ...]:
    return scenario.mulligan.guaranteed_counts if isinstance(scenario.mulligan, Redraw) else ()


def can_fill(scenario: Scenario, cards: int) -> bool:
    tagged = sum(kind.count for kind in scenario.kinds if kind.guaranteed)
    return all(count <= tagged and cards - count <= scenario.size - tagged for count in guaranteed_counts(scenario))


def deal_again(graph: Graph, scenario: Scenario, states: States, taken: int) -> States:
    cards, counts = scenario.redraws[taken - 1].cards, guaranteed_counts(scenario)
    if not can_fill(scenario, cards):
        raise InputError("The deck cannot fill a redraw. Add cards with and without the ruleset's guaranteed tag.")
    shuffled = states.having(
        hand=np.zeros_like(states["hand"]),
        deck=np.tile(scenario.counts, (len(states), 1)),
        under=np.full_like(states["under"], NO_CARD),
        mulligans=taken,
    )
    states = graph.merge(shuffled)
    if not counts:
        return deal(graph, states, cards)
    states, which = states.pick(np.ones((1, len(counts))))
    states = states.having(quota=np.array(counts)[which])
    tagged = np.array([kind.guaranteed for kind in scenario.kinds])
    for card in range(cards):
        states = graph.merge(states.draw(among=(card < states["quota"])[:, None] == tagged))
    return graph.merge(states.without("quota"))


def deal(graph: Graph, states: States, cards: int) -> States:
    for _ in range(cards):
        states = graph.merge(states.draw())
    return states


def _put_under_by_rule(graph: Graph, scenario: Scenario, rules: Redraw, states: States, under: int) -> States:
    for place in range(under):
        candidates = np.zeros(states["hand"].shape, bool)
        for rule in (*rules.bottom, ALWAYS):
            candidates |= states.satisfy_by_kind(rule) & ~candidates.any(axis=1, keepdims=True)
        states, kinds = states.pick(states["hand"] * candidates)
        states.add("hand", kinds, -1)
        if scenario.can_run_out:
            states["under"][:, place] = kinds
        states = graph.merge(states)
    return states


def _by_choice(graph: Graph, scenario: Scenario, dealt: States, under: int, may_redraw: bool) -> States:
    keeping = dealt.having(again=0)
    kinds = np.zeros(len(dealt), np.intp)
    for place in range(under):
        # The order of the cards under the deck matters only if they can be drawn; otherwise take them in one order.
        in_order = (np.arange(len(scenario.kinds)) >= kinds[:, None]) | scenario.can_run_out
        keeping, kinds = keeping.options((keeping["hand"] > 0) & in_order)
        keeping.add("hand", kinds, -1)
        keeping["under"][:, place] = kinds
    options = stacked([keeping, dealt.having(again=1)]) if may_redraw else keeping
    actions = np.column_stack([options["again"], options["under"]])
    return graph.choose(dealt, np.column_stack([dealt["mulligans"], dealt["hand"]]), options, actions, options["again"])
