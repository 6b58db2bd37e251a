"""From the end of the mulligan to the last turn: prizes, then each turn's draws; no card is played."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from pipeline.engines.exact.graph import Graph
from pipeline.engines.exact.merging import UNCAPPED, Rows, cap_of, still_read
from pipeline.engines.exact.states import Counts, Mask, States
from pipeline.engines.exact.symmetry import Blocks, interchangeable, put_in_order
from pipeline.engines.policy import NO_CARD
from pipeline.rules.rewrite import group, regrouped
from pipeline.rules.scenario import Scenario
from pipeline.rules.thresholds import ALWAYS, Number, Threshold

_WORTH_REDUCING, _REDUCED_AT_ONCE = 1_000, 1 << 14  # states
_COUNTS_ONLY = {"hand", "deck", "held", "mulligans"}  # columns; none names a kind


class TurnEnd(NamedTuple):
    turn: int
    states: States
    answers: NDArray[Any]  # for each state, whether the goal held on this turn, or the measure's value
    given: Mask | None = None  # on the last turn, if there is a condition
    cut_short: Mask | None = None  # the turn came to the limit on actions


def ends_at_hit(scenario: Scenario) -> bool:
    """Return False if something is still asked of a game after its goal is met."""
    return bool(scenario.query.goals) and scenario.query.given == ALWAYS and not scenario.query.on_turn


class Turns:
    """The turns of a game without play.

    They follow only what the question sees, which is often far less than the mulligan saw.
    """

    def __init__(self, graph: Graph, scenario: Scenario) -> None:
        self.graph, self.scenario = graph, scenario
        asked = {turn: rule for turn, rule in zip(scenario.turns, scenario.query.asked, strict=True) if turn >= 0}
        rules = list(dict.fromkeys([scenario.query.given, *asked.values()]))
        self.groups = group(rules, [None] * len(scenario.kinds))
        narrowed = {rule: regrouped(rule, self.groups) for rule in rules}
        self.asked, self.given = {turn: narrowed[rule] for turn, rule in asked.items()}, narrowed[scenario.query.given]
        self._rules = list(narrowed.values())
        self.read = {term.source for rule in rules for term in rule.terms()}

        # One more kind, after the real ones, takes the cards that no longer matter.
        self.caps, self._drawn_caps = np.zeros((2, len(self.groups) + 1), np.int16)
        self.watched = np.zeros(len(self.groups) + 1, bool)
        self.watched[-1] = True
        for rule, narrow in narrowed.items():
            for step in narrow.steps:
                self._follow(step, is_a_number=isinstance(rule, Number) and step is narrow.steps[-1])

    def play(self, kept: Sequence[States]) -> Iterator[TurnEnd]:
        deal, last = self.scenario.deal, self.scenario.last_turn
        states = self._set_prizes(self.graph.merge(*map(self.reduced, kept)))
        first = deal.start.turn if deal.start else 0
        for turn in range(first, last + 1):
            states = self._draws(states, deal.draws[turn] if turn > first else 0)
            values = states.value(self.asked[turn]) if turn in self.asked else np.full(len(states), -1)
            given = states.satisfy(self.given) if turn == last and self.given != ALWAYS else None
            yield TurnEnd(turn, states, values if self.scenario.query.measures else values >= 0, given)
            if ends_at_hit(self.scenario):
                states = states.where(values < 0)

    def reduced(self, kept: States) -> States:
        """Return these hands with only what the turns need to know of them."""
        return self._simplified(self._narrowed(kept))

    def _follow(self, step: Threshold, *, is_a_number: bool) -> None:
        for counted, caps in (("hand", self.caps), ("drawn", self._drawn_caps)):
            if terms := [term for term in step.terms if term.source == counted]:
                cap = UNCAPPED if is_a_number else cap_of(step, counted)
                for _, kind, weight in terms:
                    caps[kind] = max(caps[kind], min(-(-cap // abs(weight)), np.iinfo(np.int16).max))
        for source, kind, _ in step.terms:
            if source in ("card", "just_drawn"):
                self.watched[kind] = True

    def _narrowed(self, states: States) -> States:
        new = np.full(len(self.scenario.kinds) + 1, NO_CARD, np.int16)
        for number, members in enumerate(self.groups):
            new[members] = number
        joined = (new[:-1, None] == np.arange(len(self.caps))).astype(np.float32)  # floats multiply faster, and exactly
        if self.scenario.deal.draws_from_full_deck:
            states = states.having(deck=np.broadcast_to(self.scenario.counts, states["hand"].shape))
        if self.scenario.deal.draws_up_to:
            states = states.having(held=states["hand"].sum(axis=1))
        if not self.scenario.can_run_out:
            states = states.without("under")
        queues = {name: new[states[name]] for name in ("top", "under") if name in states.columns}
        states = states.having(hand=states["hand"] @ joined, deck=states["deck"] @ joined, **queues)
        if "drawn" in self.read:
            states = states.having(drawn=np.zeros_like(states["hand"]))
        return states.without(*{"mulligans", "redeals"} - self.read)

    def _set_prizes(self, states: States) -> States:
        if "prized" in self.read:
            states = states.having(prized=np.zeros_like(states["hand"]))
        elif not self.scenario.can_run_out:
            return states  # cards that nobody looks at, taken from a deck that lasts, change no chance
        for _ in range(self.scenario.deal.prizes):
            drawn, kinds = self._off_the_deck(states, capped=False)
            states = self.graph.merge(drawn.plus("prized", kinds), states.where(states["deck"].sum(axis=1) == 0))
        return states

    def _draws(self, states: States, cards: int) -> States:
        if "card" in self.read:
            states = states.having(card=NO_CARD)
        if "just_drawn" in self.read:
            states = states.having(just_drawn=np.zeros_like(states["hand"]))
        for _ in range(cards):
            states = self.graph.merge(*(self._simplified(self._capped(each)) for each in self._draw(states)))
        return states if cards else self.graph.merge(self._capped(states))

    def _draw(self, states: States) -> Iterator[States]:
        runs_out = "under" in states.columns  # only then is it followed
        if "held" in states.columns:
            full, states = states.split(states["held"] >= self.scenario.deal.draws_up_to)
            yield full
        for place in filter(states.columns.__contains__, ("top", "deck", "under")):
            if place == "deck":
                drawn, kinds = self._off_the_deck(states)
                states = states.where(states["deck"].sum(axis=1) == 0) if runs_out else states
            else:
                ready, states = states.split((states[place] != NO_CARD).any(axis=1))
                queue = np.column_stack([ready[place], np.full(len(ready), NO_CARD)])
                drawn, kinds = ready.branch(np.arange(len(ready))).having(**{place: queue[:, 1:]}), queue[:, 0]
            drawn.add("hand", kinds)
            if "drawn" in self.read:
                drawn.add("drawn", kinds)
            drawn = drawn.having(held=drawn["held"] + 1) if "held" in drawn.columns else drawn
            yield (drawn.having(card=kinds) if "card" in self.read else drawn).plus("just_drawn", kinds)
        if runs_out:
            yield states

    def _off_the_deck(self, states: States, capped: bool = True) -> tuple[States, Rows]:
        drawn, kinds = states.pick(states["deck"])
        if drawn.drew is not None:
            bits = np.array([sum(1 << kind for kind in members) for members in [*self.groups, []]], np.int64)
            spent = self._spent(drawn["hand"], drawn.columns.get("drawn")) & capped
            columns = bits * ~spent
            columns[:, -1] = spent @ bits
            drawn.note_draw(kinds, columns)
        drawn.add("deck", kinds, -1)
        return drawn, kinds

    def _capped(self, states: States) -> States:
        """Cap the counts in place, since these are the largest tables of all."""
        self._cap(states["hand"], states["deck"], states.columns.get("drawn"))
        return states

    def _spent(self, hand: Counts, drawn: Counts | None) -> Mask:
        """Mark, for each state, the kinds of which one more card would change nothing."""
        spent = (hand >= self.caps) & ~self.watched
        return spent if drawn is None else spent & (drawn >= self._drawn_caps)

    def _cap(self, hand: Counts, deck: Counts, drawn: Counts | None = None) -> None:
        spent = self._spent(hand, drawn)
        deck[:, -1] += deck.sum(axis=1, dtype=np.int16, where=spent)
        deck *= ~spent
        np.minimum(hand, self.caps, out=hand)
        if drawn is not None:
            np.minimum(drawn, self._drawn_caps, out=drawn)

    def _simplified(self, states: States) -> States:
        """Fill the counts that no longer matter and sort alike kinds, so that more of the states of `best` merge."""
        if len(states) < _WORTH_REDUCING or not self._can_reduce or not states.columns.keys() <= _COUNTS_ONLY:
            return states
        self.graph.budget.spend_on_rule(len(states), sum(rule.size for rule in self._rules))
        for start in range(0, len(states), _REDUCED_AT_ONCE):
            hand, deck = (states[name][start : start + _REDUCED_AT_ONCE] for name in ("hand", "deck"))
            np.copyto(hand, self.caps, where=~still_read(self._rules, hand))
            self._cap(hand, deck)
            put_in_order(self._symmetries, hand[:, :-1], deck[:, :-1])
        return states

    @cached_property
    def _can_reduce(self) -> bool:
        """Say whether `_simplified` may act.

        A graph that other lists will share must keep its kinds apart, and full counts must not overflow a sum.
        """
        weight = max((abs(term.weight) for rule in self._rules for term in rule.terms()), default=0)
        fits = weight * int(self.caps.sum()) < 2**30
        simple = self.read <= {"hand", "step", "mulligans"}
        return self.scenario.uses_policy and not self.graph.noting_draws and fits and simple

    @cached_property
    def _symmetries(self) -> list[Blocks]:
        return interchangeable(self._rules)
