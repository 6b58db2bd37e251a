"""Swap: throw back one card at a time, with names barred from being offered.

A name that has been seen keeps its copies still on offer (`spare`) at the slot where it first came, and every slot
with that name points there (`holder`). Names not yet seen are only counted, as cards by kind (`untouched`).
"""

import numpy as np

from pipeline.engines.exact.graph import Graph
from pipeline.engines.exact.merging import Rows
from pipeline.engines.exact.states import States
from pipeline.engines.policy import NO_CARD
from pipeline.rules.scenario import Scenario, Swap

_SEEN = ("slots", "holder", "spare", "first", "untouched")


def deal_by_name(graph: Graph, scenario: Scenario, rules: Swap, start: States) -> States:
    zeros = np.zeros((1, scenario.deal.hand))
    states = start.having(slots=zeros, holder=zeros, spare=zeros, first=zeros, untouched=start["deck"]).without("deck")
    for slot in range(scenario.deal.hand):
        states = graph.merge(_offer(scenario, states.having(slot=slot), barring=False))
    return graph.merge(states.having(first=states["slots"])) if rules.bars_offered else states


def swap(graph: Graph, scenario: Scenario, rules: Swap, states: States, taken: int = 0) -> list[States]:
    ended = []
    for swaps in range(taken, rules.times):
        if not len(states):
            break
        states = _by_choice(graph, states, swaps) if rules.best else _by_rule(rules, states)
        ended.append(states.where(states["slot"] == NO_CARD))
        states = states.where(states["slot"] != NO_CARD)
        if not rules.bars_offered:
            _bar_thrown(states)
        on_offer = (states["spare"].sum(axis=1) + states["untouched"].sum(axis=1)) > 0
        ended.append(states.where(~on_offer))
        states = states.where(on_offer)
        states.add("hand", states["slots"][np.arange(len(states)), states["slot"]].astype(np.intp), -1)
        states = graph.merge(_offer(scenario, states, barring=rules.bars_offered))
    return [
        each.without("slot", *_SEEN).having(deck=np.array(scenario.counts) - each["hand"]) for each in [*ended, states]
    ]


def _by_rule(rules: Swap, states: States) -> States:
    states = states.having(slot=NO_CARD, kept=np.zeros_like(states["hand"]))
    for slot, kinds in enumerate(states["slots"].T):
        wanted = states.having(card=kinds).satisfy(rules.rule)
        states["slot"][wanted & (states["slot"] == NO_CARD)] = slot
        states.add("kept", kinds.astype(np.intp))
    return states.without("kept")


def _by_choice(graph: Graph, states: States, swaps: int) -> States:
    options, picked = states.options(np.ones((len(states), 1 + states["slots"].shape[1]), bool))
    options = options.having(slot=picked - 1)
    views = np.column_stack([np.full(len(states), swaps, np.int16), *(states[name] for name in _SEEN)])
    return graph.choose(states, views, options, options["slot"][:, None], options["slot"])


def _bar_thrown(states: States) -> None:
    holder = states["holder"][np.arange(len(states)), states["slot"]][:, None]
    states["spare"][holder == np.arange(states["spare"].shape[1])] = 0
    states["holder"][holder == states["holder"]] = NO_CARD


def _offer(scenario: Scenario, states: States, barring: bool) -> States:
    """Fill `slot` with a card that is on offer; with `barring`, no other copy of it is offered afterwards."""
    slots = scenario.deal.hand
    states, picked = states.pick(np.column_stack([states["spare"], states["untouched"]]))
    new, seen = np.flatnonzero(picked >= slots), np.flatnonzero(picked < slots)
    slot = states["slot"].astype(np.intp)
    kinds: Rows = picked - slots
    kinds[seen] = states["first" if barring else "slots"][seen, picked[seen]]
    copies = np.array([kind.copies for kind in scenario.kinds], np.int16)[kinds[new]]
    states["untouched"][new, kinds[new]] -= copies
    if barring:
        states["spare"][seen, picked[seen]] = 0
    else:
        states["spare"][seen, picked[seen]] -= 1
        states["spare"][new, slot[new]] = copies - 1
        states["holder"][np.arange(len(states)), slot] = np.where(picked < slots, picked, slot)
    states["slots"][np.arange(len(states)), slot] = kinds
    states.add("hand", kinds)
    return states.without("slot")
