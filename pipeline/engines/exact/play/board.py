"""The columns of a played game, and how rules read them. Only what something asks about is followed.

By kind: `hand`, `play`, `deck` (its shuffled middle), `under`, `graveyard`, `exile`, `prized`, `side`, `command`,
`looking`, each tally, and `old` for the cards that were in play when the turn began. As numbered values: `top`, the
known cards of the deck in order, and the `ledger` of copies and triggers. `unseen` cards have left the middle, but are
drawn from it only when that matters.
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from pipeline.engines.exact.graph import Graph
from pipeline.engines.exact.merging import Rows
from pipeline.engines.exact.play.followed import Followed, has_own_words
from pipeline.engines.exact.play.ledger import Ledger
from pipeline.engines.exact.play.mana import ManaPool
from pipeline.engines.exact.play.numbered import Numbered, Numbers
from pipeline.engines.exact.states import Mask, States
from pipeline.language.words import TALLIES
from pipeline.rules.play import MOST_COUNTER_NAMES, Play
from pipeline.rules.scenario import Scenario, Start
from pipeline.rules.thresholds import ALWAYS, NEVER, Rule

_STATES_PER_STAGE = 1_500  # a stage of one state takes as long as this many more states do
_MOST_REMEMBERED = 4096
_OF_ONE_TURN = (*(name for name, each in TALLIES.items() if each.of_this_turn), "old", "limits", "pool", "mana")


class Top(NamedTuple):
    known: tuple[int, ...] = ()  # the first is drawn first
    chosen: tuple[int, ...] = ()  # these go above them when the running step ends


class Board:
    def __init__(self, graph: Graph, scenario: Scenario, play: Play) -> None:
        self.graph, self.scenario, self.play = graph, scenario, play
        followed = self.followed = Followed(scenario, play)
        self.kinds, self.pool = len(scenario.kinds), ManaPool(play, scenario.counts, followed.marked)
        self.symbols = max(self.kinds, len(play.actions)) + 1  # the columns of a PlayPolicy
        self.top = Numbered("top", Top(), lambda top: len(top.known + top.chosen) // 8, graph.budget)
        self.ledger = Numbered("ledger", Ledger(), Ledger.size, graph.budget)
        self.has_records = bool(followed.recorded.any())
        self._marked = set(np.flatnonzero(followed.marked).tolist())
        self._stay_tapped = {kind for kind, card in enumerate(play.cards) if card.stays_tapped}
        self._tidied = lru_cache(_MOST_REMEMBERED)(
            lambda ledger: ledger.tidied(followed.listen_from_graveyard, followed.fire_out_of_play)
        )

    def mask(self, kinds: Iterable[int]) -> Mask:
        return self.followed.mask(kinds)

    def by_kind(self, cards: Sequence[int]) -> Rows:
        return np.bincount(np.array(cards, np.intp), minlength=self.kinds)

    def may_leave_unseen(self, column: str) -> bool:
        """Say whether nothing can tell which cards went to this place, short of searching the deck."""
        return not self.play.best and "deck" not in self.followed.read and not self.followed.columns[column].any()

    def set_up(self, states: States) -> States:
        """Add the columns that a played game needs beside the hand, the middle and the cards under it."""
        play, start, steps = self.play, self.scenario.deal.start or Start(0, ()), self.followed.steps
        verbs, begun = {step.verb for step in steps}, {"graveyard": start.graveyard, "exile": start.exile}
        begun |= {"casts": start.casts}
        columns: dict[str, Numbers | int] = {
            name: self.by_kind(begun.get(name, ())) for name, kinds in self.followed.columns.items() if kinds.any()
        }
        columns |= {"play": self.by_kind(start.played), "pool": np.zeros(len(self.pool.sets))}
        columns |= {"mana": 0, "unseen": 0, "turn": 0, "actions": 0}
        optional: list[tuple[str, Numbers | int, object]] = [
            ("side", self.by_kind(play.side), any(step.source == "side" for step in steps)),
            ("command", self.by_kind(play.commanders), any(action.zone == "command" for action in play.actions)),
            ("limits", np.zeros(len(play.limits)), play.limits),
            ("income", play.ink.already if play.ink else 0, play.ink or "income" in verbs),
            ("created", 0, "create" in verbs),
        ]
        columns |= {name: value for name, value, needed in optional if needed}
        tiled = {name: np.broadcast_to(value, (len(states), *np.shape(value))) for name, value in columns.items()}
        states = states.without(*{"mulligans", "redeals"} - self.followed.read)
        states = self.top.filled(states.having(**tiled, hand=states["hand"] + self.by_kind(play.coin)), Top(start.top))
        return self.ledger.filled(states, self._first_ledger(start)) if self.has_records or play.listeners else states

    def merge(self, *parts: States) -> States:
        self.graph.budget.spend(_STATES_PER_STAGE, 1)
        return self.graph.merge(*parts)

    def join(self, parts: Sequence[States]) -> States:
        """Merge the parts, but add no stage if only one of them has any states."""
        filled = [part for part in parts if len(part)] or parts[:1]
        return self.merge(*filled) if len(filled) > 1 else filled[0]

    def forget(self, states: States) -> States:
        """Drop what nothing will ask about. No card may be on its way from one place to another."""
        followed = self.followed.columns
        partly = [name for name, kinds in followed.items() if name in states.columns and not kinds.all()]
        states = states.having(**{name: states[name] * followed[name] for name in partly})
        return self.ledger.changed(states, self._tidied) if self.has_records else states

    def cleared(self, states: States) -> States:
        """Return the states between two turns, with every card untapped that untaps."""
        states = states.having(**{name: np.zeros_like(states[name]) for name in _OF_ONE_TURN if name in states.columns})
        if not self.has_records:
            return states
        return self.ledger.changed(states, lambda ledger: self._tidied(ledger.renewed(self._stay_tapped, self._marked)))

    def as_read(self, states: States) -> States:
        """Return the states with the columns `cast` and `deck` in the form that rules read."""
        if "cast" in self.followed.read:
            states = states.having(cast=np.column_stack([self.pool.can_pay(states, cost) for cost in self.play.casts]))
        return states.having(deck=self.whole_deck(states)) if "deck" in self.followed.read else states

    def holds(self, states: States, rule: Rule, copy: Numbers | None = None) -> Mask:
        if rule in (ALWAYS, NEVER):
            return np.full(len(states), rule == ALWAYS)
        return self.value(states, rule, copy) >= 0

    def value(self, states: States, rule: Rule, copy: Numbers | None = None) -> Numbers:
        """Return a rule's value in each state.

        Words about one copy read the index `copy` in each ledger, or else the copy whose steps are running.
        """
        if has_own_words(rule):
            own = self.ledger.read(states, _own_words, *([] if copy is None else [copy]))
            own = own.reshape(len(states), 1 + MOST_COUNTER_NAMES)
            states = states.having(just_entered=own[:, 0], counters=own[:, 1:])
        return (self.as_read(states) if rule.uses("cast") or rule.uses("deck") else states).value(rule)

    def whole_deck(self, states: States) -> Numbers:
        top = self.top.read(states, lambda top: self.by_kind(top.known)) if states["top"].any() else 0
        return states["deck"] + states["under"] + top

    def standing_for(self, states: States, picked: Rows, or_idle: bool = True) -> Mask:
        """Mark, for each state, the columns of a policy that mean the pick. Idle kinds all stand for each other."""
        same = np.zeros((len(states), self.symbols), bool)
        same[np.arange(len(states)), picked] = True
        if or_idle and "idle" in states.columns:
            idle, kinds = states["idle"] > 0, same[:, : self.kinds]
            kinds |= idle & (idle & kinds).any(axis=1, keepdims=True)
        return same

    def reveal(self, states: States, weights: Numbers) -> tuple[States, Rows]:
        """Branch on a random card that the player sees. A policy is told of it, so merge before revealing another."""
        states, kinds = states.pick(weights)
        return replace(states, seen=self.standing_for(states, kinds)) if self.play.best else states, kinds

    def _first_ledger(self, start: Start) -> Ledger:
        ledger = Ledger()
        for kind in filter(self.followed.recorded.__getitem__, start.played):
            ledger = ledger.about_new(kind).entered(kind, False, self.play.cards[kind].counters)
        for kind in filter(self.followed.listen_from_graveyard.__contains__, start.graveyard):
            ledger = ledger.about_new(kind, "graveyard")
        return ledger


def _own_words(ledger: Ledger, index: int | None = None) -> tuple[int, ...]:
    index = ledger.itself if index is None else index
    if index < 0:
        return (0,) * (1 + MOST_COUNTER_NAMES)
    copy = ledger.known(index)
    return not copy.old, *copy.counters
