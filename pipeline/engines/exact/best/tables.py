"""Value each option of each hand, choose the best, and report the choices. `replace` and `redraw` share this."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from math import comb
from typing import NamedTuple

import numpy as np

from pipeline.engines.exact.best.hands import AllHands
from pipeline.engines.exact.budget import Budget
from pipeline.engines.exact.game import ExactOdds
from pipeline.engines.exact.graph import TIE, Choice, Decision, Graph, Transition
from pipeline.engines.exact.merging import Rows
from pipeline.engines.exact.opening import Opening, count_hands
from pipeline.engines.exact.states import Chances, Counts, Mask, States
from pipeline.engines.policy import Policy
from pipeline.progress import stop_if_cancelled
from pipeline.rules.scenario import Scenario
from pipeline.rules.thresholds import ALWAYS

REDRAW = -1  # in place of a mask

_LARGEST_HAND = 10  # every set of its cards is listed
_MOST_CANCELLING = 200  # times by which the terms of a signed sum may exceed it, so that rounding stays far below TIE
_ROUNDING = 1e-13  # of an option's odds
_CANCELLED = 1e-12  # what is left of a signed sum, as a share of its terms, that counts as nothing
_OPTIONS_AT_ONCE = 1 << 18
_OPTIONS_PER_STATE = 32  # one costs a look-up and a few subtractions, where a state is copied and sorted


class OptionTable(NamedTuple):
    """The options of one decision. Each is a mask of the cards that leave the hand, or REDRAW."""

    size: int  # of the hand
    masks: Rows  # in the order that settles ties
    given_up: Rows
    worth: Chances  # of each hand, as a term of the signed sums; or, if no sums are needed, by mask and hand
    shares: Chances  # by which each sum is multiplied
    redraw: float = 0.0


class MulliganTables(ABC):
    def __init__(self, scenario: Scenario, budget: Budget, sizes: Sequence[int]) -> None:
        """`sizes` has the cards in hand at each decision."""
        self.scenario, self.budget, self.sizes = scenario, budget, sizes
        kinds, hands = len(scenario.kinds), [count_hands(scenario.counts, size) for size in sizes]
        for size, number in zip(sizes, hands, strict=True):
            budget.spend(number + (number << size) // _OPTIONS_PER_STATE, 0 if kinds < 32 else kinds)
        budget.reserve(sum(hands) * (24 + 4 * kinds + 4 * max(sizes)))  # the choices, and the policy
        self.hands = AllHands(scenario.counts, max(sizes), budget)
        self.chosen: dict[int, Rows] = {}  # by mulligans taken, each hand's mask

    @staticmethod
    @abstractmethod
    def fits(scenario: Scenario) -> bool: ...

    @abstractmethod
    def odds(self) -> ExactOdds: ...

    @abstractmethod
    def options(self, taken: int) -> OptionTable: ...

    @abstractmethod
    def actions(self, hands: Rows, masks: Rows, size: int) -> Counts:
        """Return these options in the form of `Policy.actions`."""

    def dealt(self, taken: int) -> Chances:
        """Return the chance of being dealt each hand after `taken` mulligans."""
        numbers, deal = self.hands.of_size[self.sizes[taken]], self.scenario.deal
        if taken or (deal.redeal_until == ALWAYS and not deal.starts_in_hand):
            return self.hands.ways[numbers] / comb(self.scenario.size, self.sizes[taken])
        graph = Graph(self.budget)
        first = Opening(graph, self.scenario).first_hand()
        chances = np.zeros(len(self.hands))
        chances[self.hands.find(first["hand"])] = graph.forward({})[first.stage]
        return chances[numbers]

    def numbers(self, taken: int) -> Rows:
        every = self.hands.of_size[self.sizes[taken]]
        return np.arange(every.start, every.stop)

    def choose(self, taken: int) -> Chances:
        """Choose each hand's best option after `taken` mulligans, and return its odds."""
        options, chosen, odds = self.options(taken), [], []
        order = np.argsort(options.given_up, kind="stable")
        options = options._replace(masks=options.masks[order], shares=options.shares[order])
        for hands, values in self._valued(options, self.numbers(taken)):
            first = _near_best(values).argmax(axis=0)
            chosen.append(options.masks[first])
            odds.append(values[first, np.arange(len(hands))])
        self.chosen[taken] = np.concatenate(chosen)
        return np.concatenate(odds)

    def _valued(self, options: OptionTable, every: Rows) -> Iterator[tuple[Rows, Chances]]:
        """Yield the hands in batches, each with the odds of its options."""
        slots = range(options.size if options.masks.max() > 0 else 0)
        step = max(1, _OPTIONS_AT_ONCE >> len(slots))
        for start in range(0, len(every), step):
            stop_if_cancelled()
            hands = every[start : start + step]
            if options.worth.ndim == 1:
                values = self._signed_sums(options.worth, hands, slots)[options.masks] * options.shares[:, None]
            else:
                values = np.empty((len(options.masks), len(hands)))
                values[options.masks != REDRAW] = options.worth[:, hands - self.hands.of_size[options.size].start]
            values[options.masks == REDRAW] = options.redraw
            yield hands, values

    def _signed_sums(self, worth: Chances, hands: Rows, slots: range) -> Chances:
        sums = worth.take(self.hands.parts(hands, slots))
        for slot in slots:
            halves = sums.reshape(-1, 2, len(hands) << slot)
            halves[:, 1] -= halves[:, 0]
        return sums

    def terms(self, taken: int, chances: Chances) -> Chances:
        """Return each hand's weight in the signed sums of the chosen options: one row added, and one subtracted."""
        chosen, numbers, terms = self.chosen[taken], self.numbers(taken), np.zeros((2, len(self.hands)))
        for mask in np.unique(chosen[(chosen != REDRAW) & (chances > 0)]).tolist():
            slots = [slot for slot in range(self.sizes[taken]) if mask >> slot & 1]
            rows = np.flatnonzero((chosen == mask) & (chances > 0))
            subtracted = np.bitwise_count(np.arange(1 << len(slots))[::-1]).astype(np.intp) % 2
            for some in np.array_split(rows, 1 + (len(rows) << len(slots)) // _OPTIONS_AT_ONCE):
                stop_if_cancelled()
                cells = self.hands.parts(numbers[some], slots) + len(self.hands) * subtracted[:, None]
                np.add.at(terms.reshape(-1), cells.ravel(), np.tile(chances[some], len(cells)))
        return terms

    def reached(self, first: int = 0) -> Iterator[tuple[int, Chances]]:
        """Yield each decision that a game can reach after `first` mulligans, with the chance of each hand there."""
        share = 1.0
        for taken in range(first, len(self.sizes)):
            yield taken, (chances := share * self.dealt(taken))
            if not (share := float(chances[self.chosen[taken] == REDRAW].sum())):
                return

    def policy(self) -> Policy:
        views, actions = [], []
        for taken, chances in self.reached():
            hands, masks = self.numbers(taken)[chances > 0], self.chosen[taken][chances > 0]
            views.append(self._views(hands, taken))
            actions.append(self.actions(hands, masks, self.sizes[taken]))
        return Policy(np.concatenate(views), np.concatenate(actions))

    def decisions(self, first: int) -> Iterator[Decision]:
        """Yield each decision, with only those of its best options that give up the fewest cards."""
        for taken, chances in self.reached(first):
            yield Decision(taken, self._choice(taken, self.numbers(taken)[chances > 0], False), chances[chances > 0])

    def choice_for(self, kinds: Sequence[int], taken: int) -> Choice:
        hand = self.hands.find(np.bincount(kinds, minlength=len(self.scenario.kinds))[None])
        return self._choice(taken, hand.astype(np.intp), True)

    def _choice(self, taken: int, every: Rows, worse_too: bool) -> Choice:
        options, listed = self.options(taken), []
        for hands, values in self._valued(options, every):
            shown = self.distinct_masks(options.size, options.masks, hands)
            if not worse_too:
                given_up = np.where(_near_best(values), options.given_up[:, None], options.size + 1)
                shown &= given_up == given_up.min(axis=0)
            rows, which = shown.T.nonzero()
            self.budget.reserve(len(rows) * (56 + 4 * len(self.scenario.kinds)))
            listed.append((hands[rows], which, values[which, rows]))
        hands, which, odds = map(np.concatenate, zip(*listed, strict=True))
        views = self._views(every, taken)
        before = States({"hand": views[:, 1:]}, 0, np.arange(len(every)), np.ones(len(every)), self.budget)
        move = Transition(0, 1, np.searchsorted(every, hands), np.arange(len(hands)), np.zeros(len(hands)))
        actions = self.actions(hands, options.masks[which], options.size)
        choice = Choice(before, views, move, actions, options.given_up[which].astype(np.int16))
        choice.settle(odds * (np.abs(odds) > _ROUNDING))
        return choice

    def distinct_masks(self, size: int, masks: Rows, hands: Rows) -> Mask:
        """Mark, for each hand, one mask of each group of masks that take the same kinds of card."""
        cards, masks = self.hands.cards[:size, hands], masks[:, None]
        same_as_next = (1 << np.arange(size - 1)) @ (cards[1:] == cards[:-1])
        distinct_masks: Mask = masks >> 1 & ~masks & same_as_next == 0
        return distinct_masks

    def _views(self, hands: Rows, taken: int) -> Counts:
        return np.column_stack([np.full(len(hands), taken, np.int16), self.hands.by_kind(hands, self.sizes[taken])])


def can_be_tabled(scenario: Scenario) -> bool:
    """Say whether the mulligan is `best`, and its hands and turns suit the tables of either mechanism."""
    is_best = scenario.mulligan is not None and scenario.mulligan.best
    return is_best and scenario.turns[0] >= 0 and 0 < scenario.most_dealt <= _LARGEST_HAND


def cancels_little(deck: int, aside: int, draws: int) -> bool:
    """Say whether the signed sums keep their precision.

    They do not where most draws from the whole deck would hold a card that was set aside.
    """
    terms = sum(comb(aside, n) * comb(deck + aside - n, draws - n) for n in range(min(aside, draws) + 1))
    return terms <= _MOST_CANCELLING * comb(deck, draws)


def net(added: Chances, subtracted: Chances) -> Chances:
    """Subtract, and return exactly 0 where only rounding is left, so that an impossible outcome gets no chance."""
    return (added - subtracted) * (added - subtracted > _CANCELLED * added)


def _near_best(values: Chances) -> Mask:
    best = values.max(axis=0)
    near: Mask = values >= best - TIE * np.maximum(1, np.abs(best))
    return near
