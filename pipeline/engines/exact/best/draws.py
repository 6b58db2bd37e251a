"""Cards drawn one by one from the whole deck, following only what some rules can still tell apart."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from pipeline.engines.exact.best.hands import AllHands
from pipeline.engines.exact.budget import Budget
from pipeline.engines.exact.merging import Rows, equal_rows, still_read
from pipeline.engines.exact.shortfalls import Totals
from pipeline.engines.exact.states import Chances, Counts
from pipeline.engines.exact.sums import Sums
from pipeline.rules.thresholds import Rule

_MOVES_PER_STATE = 32  # making a move costs this many times as much as following it again


class Draws:
    """The states that draws lead to. Each has the sums that the rules read, and the cards left that can change one.

    Any other card leaves the state as it is, so one state serves for every number of cards drawn. States, and their
    moves, are numbered in the order in which draws first come to them.
    """

    def __init__(
        self, hands: AllHands, counts: Sequence[int], rules: Sequence[Rule], most: int, budget: Budget
    ) -> None:
        self._hands, self._budget, self._size = hands, budget, sum(counts)
        self._sums = Sums(rules, len(counts))
        self._weights, self._caps = self._sums.weights, self._sums.caps
        self._falling = set(np.flatnonzero((self._weights < 0).any(axis=0)).tolist())
        self._totals, self._decks = self._reduced(np.zeros_like(self._caps)[None], np.array([counts], np.int16))
        self._within = [1]  # the number of possible states, by cards drawn
        self._source, self._target, self._copies = (np.zeros(0, np.int32) for _ in range(3))
        for _ in range(most):
            self._draw_from_newest()
        budget.reserve(self._totals.nbytes + self._decks.nbytes + 32 * len(self._source))
        self._matter = self._decks.sum(axis=1)
        self._state = self._states_of_hands()
        self._means: dict[tuple[Rule, int], Chances] = {}

    def _draw_from_newest(self) -> None:
        first, known, (kinds, sums) = [0, *self._within][-2], self._within[-1], self._weights.shape
        moves = int(np.count_nonzero(self._decks[first:]))
        self._budget.spend(moves, kinds + sums)
        self._budget.make_room((known + moves) * (80 + 7 * kinds + 12 * sums))
        rows, drawn = self._decks[first:].nonzero()
        rows += first
        decks = self._decks[rows]
        decks[np.arange(moves), drawn] -= 1
        totals, decks = self._reduced(self._totals[rows] + self._weights[drawn], decks)
        totals, decks = np.concatenate([self._totals, totals]), np.concatenate([self._decks, decks])
        representatives, same = equal_rows(totals, decks)
        numbers = np.full(len(representatives), -1, np.int32)
        numbers[same[:known]] = np.arange(known)
        new = representatives[numbers < 0]
        numbers[numbers < 0] = known + np.arange(len(new))
        self._source = np.concatenate([self._source, rows], dtype=np.int32)
        self._target = np.concatenate([self._target, numbers[same[known:]]])
        self._copies = np.concatenate([self._copies, self._decks[rows, drawn]])
        kept = np.concatenate([np.arange(known), new])
        self._totals, self._decks = totals[kept], decks[kept]
        self._within.append(len(kept))

    def _reduced(self, totals: Totals, decks: Counts) -> tuple[Totals, Counts]:
        totals = self._sums.capped(totals)
        totals = np.where(still_read(list(self._sums.rules.values()), totals, self._falling), totals, self._caps)
        changes = (totals < self._caps).astype(np.float32) @ (self._weights != 0).T.astype(np.float32)
        return totals, decks * (changes > 0)

    def _states_of_hands(self) -> Rows:
        hands, known = self._hands, self._within[self._hands.most - 1]
        after = np.repeat(np.arange(known, dtype=np.int32)[:, None], len(self._weights), axis=1)
        after[self._decks[:known] > 0] = self._target[: np.searchsorted(self._source, known)]
        states = np.zeros(len(hands), np.intp)
        for slot, larger in enumerate(hands.of_size[1:]):
            states[larger] = after[states[hands.without[slot, larger]], hands.cards[slot, larger]]
        return states

    def _answers(self, rule: Rule, seen: int) -> NDArray[Any]:
        self._budget.spend_on_rule(self._within[seen], sum(len(step.terms) for step in self._sums.rules[rule].steps))
        return self._sums.answers(rule, self._totals[: self._within[seen]])

    def means(self, rule: Rule, seen: int) -> Chances:
        """Return each hand's mean answer once it is drawn up to `seen` cards, or 0 if it has more."""
        if (rule, seen) not in self._means:
            self._budget.reserve(8 * len(self._hands))
            means, values = np.zeros(len(self._hands)), self._answers(rule, seen).astype(float)
            for held in reversed(range(seen + 1)):
                if held < seen:
                    source, target, copies, others = self._moves(held)
                    moved = np.bincount(source, values[target] * copies, len(others))
                    values = (moved + values[: len(others)] * others) / (self._size - held)
                for hands in self._hands.of_size[held : held + 1]:
                    means[hands] = values[self._state[hands]]
            self._means[rule, seen] = means
        return self._means[rule, seen]

    def spread(self, rule: Rule, seen: int, weights: Chances) -> tuple[list[int], list[Chances]]:
        """Return the possible answers at `seen` cards, and how each row of weights on the hands splits among them."""
        values, which = np.unique(self._answers(rule, seen), return_inverse=True)
        sums = [np.bincount(which, self._drawn_up(each, seen), len(values)).astype(float) for each in weights]
        return values.tolist(), sums

    def _drawn_up(self, weights: Chances, seen: int) -> Chances:
        reach = np.zeros(0)
        for held, states in enumerate(self._within[: seen + 1]):
            before, reach = reach / (self._size - held + 1), np.zeros(states)
            if before.any():
                source, target, copies, others = self._moves(held - 1)
                reach += np.bincount(target, before[source] * copies, states)
                reach[: len(others)] += before * others
            for hands in self._hands.of_size[held : held + 1]:
                reach += np.bincount(self._state[hands], weights[hands], states)
        return reach

    def _moves(self, held: int) -> tuple[NDArray[np.integer], ...]:
        """Return each move's source, target and copies after `held` draws, and each state's cards that make no move."""
        states = self._within[held]
        moves = int(np.searchsorted(self._source, np.int32(states)))
        self._budget.spend((states + moves) // _MOVES_PER_STATE, 0)
        others = np.maximum(self._size - held - self._matter[:states], 0)
        return self._source[:moves], self._target[:moves], self._copies[:moves], others
