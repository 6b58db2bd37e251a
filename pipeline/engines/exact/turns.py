"""From the end of the mulligan to the last turn: prizes, then one draw a turn."""

from collections.abc import Iterator, Sequence

import numpy as np

from pipeline.engines.exact.caps import cap_of
from pipeline.engines.exact.graph import Graph
from pipeline.engines.exact.states import Mask, States
from pipeline.engines.policy import NO_CARD
from pipeline.rules.rewrite import group, regrouped
from pipeline.rules.scenario import Scenario
from pipeline.rules.thresholds import ALWAYS


class Turns:
    """Follows only what the goal and the condition can see, which is often far less than the mulligan could."""

    def __init__(self, graph: Graph, scenario: Scenario) -> None:
        self.graph, self.scenario = graph, scenario
        goals = {turn: goal for turn, goal in zip(scenario.turns, scenario.query.goals, strict=True) if turn >= 0}
        rules = list(dict.fromkeys([scenario.query.given, *goals.values()]))
        self.groups = group(rules, [None] * len(scenario.kinds))
        narrowed = {rule: regrouped(rule, self.groups) for rule in rules}
        self.goals, self.given = {turn: narrowed[goal] for turn, goal in goals.items()}, narrowed[scenario.query.given]
        self.read = {term.source for rule in rules for term in rule.terms()}

        # One more kind, after the real ones, takes the cards that no longer matter.
        self.caps = np.zeros(len(self.groups) + 1, np.int16)
        self.watched = np.zeros(len(self.groups) + 1, bool)
        self.watched[-1] = True
        for step in (step for rule in narrowed.values() for step in rule.steps):
            cap = cap_of(step)
            for source, kind, weight in step.terms:
                if source == "hand":
                    self.caps[kind] = max(self.caps[kind], min(-(-cap // abs(weight)), np.iinfo(np.int16).max))
                elif source == "card":
                    self.watched[kind] = True

    def play(self, kept: Sequence[States]) -> Iterator[tuple[int, States, Mask]]:
        """Each turn from 0, with its stage and the states in which the goal holds."""
        states = self._set_prizes(self.graph.merge(*map(self._narrowed, kept)))
        for turn in range(self.scenario.last_turn + 1):
            draws = self.scenario.deal.draws_by(turn) > self.scenario.deal.draws_by(turn - 1)
            parts = self._draw(states) if draws else [states.having(card=NO_CARD)]
            states = self.graph.merge(*map(self._capped, parts))
            met = states.satisfy(self.goals[turn]) if turn in self.goals else np.zeros(len(states), bool)
            yield turn, states, met
            # Only a condition on the last hand needs a game to go on after its hit.
            if self.given == ALWAYS:
                states = states.where(~met)

    def _narrowed(self, states: States) -> States:
        new = np.full(len(self.scenario.kinds) + 1, NO_CARD)
        for number, members in enumerate(self.groups):
            new[members] = number
        joined = (new[:-1, None] == np.arange(len(self.caps))).astype(np.float32)  # floats multiply faster, and exactly
        deck = (
            np.tile(self.scenario.counts, (len(states), 1))
            if self.scenario.deal.draws_from_full_deck
            else states["deck"]
        )
        under = new[states["under"]] if self.scenario.can_run_out else states["under"][:, :0]
        states = states.having(hand=states["hand"] @ joined, deck=deck @ joined, under=under)
        return states if "mulligans" in self.read else states.without("mulligans")

    def _set_prizes(self, states: States) -> States:
        # Cards that nobody looks at, taken from a deck that lasts, change no chance.
        if not self.scenario.deal.prizes or not ("prized" in self.read or self.scenario.can_run_out):
            return states
        states = states.having(prized=np.zeros_like(states["hand"]))
        for _ in range(self.scenario.deal.prizes):
            states = self.graph.merge(states.draw(into="prized"))
        return states if "prized" in self.read else states.without("prized")

    def _draw(self, states: States) -> list[States]:
        drawn, kinds = states.pick(states["deck"])
        drawn.add("deck", kinds, -1)
        drawn.add("hand", kinds)
        dry = states.where(states["deck"].sum(axis=1) == 0)
        queue = np.column_stack([dry["under"], np.full(len(dry), NO_CARD)])
        dry.add("hand", queue[:, 0], queue[:, 0] != NO_CARD)
        return [drawn.having(card=kinds), dry.having(card=queue[:, 0], under=queue[:, 1:])]

    def _capped(self, states: States) -> States:
        spent = (states["hand"] >= self.caps) & ~self.watched
        deck = states["deck"] * ~spent
        deck[:, -1] += (states["deck"] * spent).sum(axis=1, dtype=np.int16)
        states = states.having(hand=np.minimum(states["hand"], self.caps), deck=deck)
        return states if "card" in self.read else states.without("card")
