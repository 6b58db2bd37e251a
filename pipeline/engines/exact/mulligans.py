"""Each mulligan mechanism: how it deals, what it does, and what the player sees when `best` decides."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from pipeline.engines.exact.budget import MOST_STATES, Budget, OutOfReach, within_memory
from pipeline.engines.exact.graph import Graph
from pipeline.engines.exact.merging import Rows
from pipeline.engines.exact.opening import NamedCard, Opening, count_choices
from pipeline.engines.exact.states import States, stacked
from pipeline.engines.policy import NO_CARD
from pipeline.errors import InputError
from pipeline.rules.scenario import Redraw, Replace, Scenario, Swap
from pipeline.rules.thresholds import ALWAYS

_NAMES_SEEN = ("slots", "holder", "spare", "first", "untouched")


class Redrawing(Opening):
    """Shuffle the whole hand back and deal a new one, perhaps with cards put under the deck."""

    def __init__(self, graph: Graph, scenario: Scenario, rules: Redraw) -> None:
        super().__init__(graph, scenario)
        self.rules = rules

    def hands_after(self, taken: int) -> States:
        return self._deal_again(self.graph.start(**self.columns([])), taken) if taken else self.first_hand()

    def known_hand(self, hand: Sequence[NamedCard], taken: int, thrown: Sequence[NamedCard]) -> States:
        return super().known_hand(hand, taken, thrown).having(mulligans=taken)

    def mulligan(self, hands: States, taken: int = 0) -> list[States]:
        kept = []
        if self.rules.best and not (self.rules.guaranteed_counts or self.rules.sets_aside):
            self._foresee_options(taken, hands.width)
        while True:
            under = self.rules.hands[taken - 1].under if taken else 0
            may_redraw = taken < len(self.rules.hands)
            if self.rules.best:
                states = self._by_choice(hands, under, may_redraw)
                again = states["again"] == 1
            else:
                states = self._put_under_by_rule(hands, under)
                again = states.satisfy(self.rules.rule) & may_redraw
            states = states.without("again")
            kept.append(states.where(~again))
            if not again.any():
                return kept
            taken += 1
            hands = self._deal_again(states.where(again), taken)

    def _foresee_options(self, taken: int, width: int) -> None:
        """Refuse at once if the later hands, with every choice of cards to put under, would be too many."""
        later = self.rules.hands[taken:]
        by_under = {cards: count_choices(self.scenario.counts, cards) for cards in {hand.cards for hand in later}}
        made = sum(sum(by_under[cards][: under + 1]) + by_under[cards][under] for cards, under in later)
        self.graph.budget.expect(made, width)

    def _deal_again(self, states: States, taken: int) -> States:
        cards = self.rules.hands[taken - 1].cards
        if not can_fill(self.scenario, cards):
            raise InputError("The deck cannot fill a redraw.", "Add cards with and without the guaranteed tag.")
        shuffled = states.having(
            hand=np.zeros_like(states["hand"]),
            deck=self.counts - states["hand"] * self.rules.sets_aside,
            under=np.full_like(states["under"], NO_CARD),
            mulligans=taken,
        )
        deal = self._deal_guaranteed if self.rules.guaranteed_counts else self.deal
        dealt = deal(self.graph.merge(shuffled), cards)
        return self.graph.merge(dealt.having(deck=self.counts - dealt["hand"])) if self.rules.sets_aside else dealt

    def _deal_guaranteed(self, states: States, cards: int) -> States:
        counts = self.rules.guaranteed_counts
        states, which = states.pick(np.ones((len(states), len(counts))))
        states = states.having(quota=np.array(counts)[which])
        tagged = np.array([kind.guaranteed for kind in self.scenario.kinds])
        for card in range(cards):
            states = self.graph.merge(states.draw(among=(card < states["quota"])[:, None] == tagged))
        return self.graph.merge(states.without("quota"))

    def _put_under_by_rule(self, states: States, under: int) -> States:
        for place in range(under):
            candidates = np.zeros(states["hand"].shape, bool)
            for rule in (*self.rules.bottom, ALWAYS):
                candidates |= states.satisfy_by_kind(rule) & ~candidates.any(axis=1, keepdims=True)
            states, kinds = states.pick(states["hand"] * candidates)
            states.add("hand", kinds, -1)
            if self.order_under_matters:
                states["under"][:, place] = kinds
            states = self.graph.merge(states)
        return states

    def _by_choice(self, dealt: States, under: int, may_redraw: bool) -> States:
        keeping = dealt.having(again=0)
        kinds = np.zeros(len(dealt), np.intp)
        for place in range(under):
            in_order = (np.arange(len(self.scenario.kinds)) >= kinds[:, None]) | self.order_under_matters
            keeping, kinds = keeping.options((keeping["hand"] > 0) & in_order)
            keeping.add("hand", kinds, -1)
            keeping["under"][:, place] = kinds
        options = stacked([keeping, dealt.having(again=1)]) if may_redraw else keeping
        views = np.column_stack([dealt["mulligans"], dealt["hand"]])
        actions = np.column_stack([options["again"], options["under"]])
        return self.graph.choose(dealt, views, options, actions, options["again"])


class Replacing(Opening):
    """Set some cards aside and draw as many. Then shuffle them back, or put them under the deck."""

    def __init__(self, graph: Graph, scenario: Scenario, rules: Replace) -> None:
        super().__init__(graph, scenario)
        self.rules = rules
        self.order_under_matters &= rules.goes_under

    def mulligan(self, hands: States, taken: int = 0) -> list[States]:
        rules, size = self.rules, self.scenario.deal.hand
        if rules.best:
            aside = self._by_choice(hands)
        elif rules.rule.uses("kept") or rules.most < size or self.order_under_matters:
            aside = self._from_left_to_right(hands)
        else:
            aside = hands.having(kept=hands["hand"] * ~hands.satisfy_by_kind(rules.rule))
        short = aside.having(hand=aside["kept"]).without("kept")
        held = short["hand"].sum(axis=1)
        # Hands with fewer cards draw first, and join the others when they have caught up.
        filled = short.where(held == 0)
        for cards in range(1, size + 1):
            filled = self.graph.merge(filled.draw(), short.where(held == cards))
        return [filled if rules.goes_under else filled.having(deck=self.counts - filled["hand"])]

    def _from_left_to_right(self, first: States) -> States:
        """Ask the rule of each card in turn.

        Every order of the hand is as likely as any other, so the next card is a draw from those not yet asked.
        """
        leftmost = self.scenario.deal.starts_in_hand
        states = first.having(waiting=first["hand"], kept=np.zeros_like(first["hand"]))
        for slot in range(self.scenario.deal.hand):
            among = self.by_kind([leftmost[slot]]) > 0 if slot < len(leftmost) else True
            asked, kinds = states.pick(states["waiting"] * among)
            aside = slot - asked["kept"].sum(axis=1)
            thrown = asked.having(card=kinds).satisfy(self.rules.rule) & (aside < self.rules.most)
            asked.add("waiting", kinds, -1)
            asked.add("kept", kinds, ~thrown)
            if self.order_under_matters:
                asked["under"][thrown, aside[thrown]] = kinds[thrown]
            states = self.graph.merge(asked)
        return states.without("waiting")

    def _by_choice(self, first: States) -> States:
        if self.order_under_matters and self.rules.most > 1:
            raise OutOfReach(
                "best is past the exact engine's limit when replaced cards can come up again from under the deck.",
                "Ask about fewer turns, or give a mulligan rule.",
            )
        options = first.having(kept=first["hand"])
        for kind, most in enumerate(first["hand"].max(axis=0)):
            room = self.rules.most - (options["hand"] - options["kept"]).sum(axis=1, keepdims=True)
            options, thrown = options.options(np.minimum(options["hand"][:, [kind]], room) >= np.arange(most + 1))
            options["kept"][:, kind] -= thrown.astype(np.int16)
            if self.order_under_matters:
                options["under"][thrown > 0, :1] = kind
        views, actions = np.column_stack([first["mulligans"], first["hand"]]), options["hand"] - options["kept"]
        return self.graph.choose(first, views, options, actions, actions.sum(axis=1))


class Swapping(Opening):
    """Throw back one card at a time, with names barred from being offered.

    A name that has been seen keeps its copies still on offer (`spare`) at the slot where it first came, and every slot
    with that name points there (`holder`). Names not yet seen are only counted, as cards by kind (`untouched`).
    """

    def __init__(self, graph: Graph, scenario: Scenario, rules: Swap) -> None:
        super().__init__(graph, scenario)
        self.rules = rules
        self.copies = np.array([kind.copies for kind in scenario.kinds], np.int16)

    def deal_first(self, shuffled: States) -> States:
        zeros = np.zeros((1, self.scenario.deal.hand))
        states = shuffled.having(slots=zeros, holder=zeros, spare=zeros, first=zeros, untouched=shuffled["deck"])
        states, leftmost = states.without("deck"), self.scenario.deal.starts_in_hand
        for slot in range(self.scenario.deal.hand):
            on_offer = _on_offer(states)
            if slot < len(leftmost):
                # Another copy of the name being dealt, or else the first of the next name.
                certain = on_offer[0, :slot].argmax() if states["spare"].any() else zeros.size + leftmost[slot]
                on_offer = on_offer * (np.arange(on_offer.size) == certain)
            states = self.graph.merge(self._fill(*states.having(slot=slot).pick(on_offer), barring=False))
        return self.graph.merge(states.having(first=states["slots"])) if self.rules.bars_offered else states

    def known_hand(self, hand: Sequence[NamedCard], taken: int, thrown: Sequence[NamedCard]) -> States:
        slots = [kind for kind, _ in hand]
        untouched = self.counts - self.copies * self.by_kind([kind for kind, _ in {*hand, *thrown}])
        holder = [NO_CARD if card in thrown else hand.index(card) for card in hand]
        spare = [(self.copies[card[0]] - hand.count(card)) * (holder[slot] == slot) for slot, card in enumerate(hand)]
        seen = {"slots": slots, "holder": holder, "spare": spare, "first": slots}
        return self.graph.start(**self.columns(slots), **seen, untouched=untouched)

    def mulligan(self, hands: States, taken: int = 0) -> list[States]:
        ended, states = [], hands
        for swaps in range(taken, self.rules.times):
            if not len(states):
                break
            states = self._by_choice(states, swaps) if self.rules.best else self._by_rule(states)
            ended.append(states.where(states["slot"] == NO_CARD))
            states = states.where(states["slot"] != NO_CARD)
            if not self.rules.bars_offered:
                _bar_thrown(states)
            any_left = _on_offer(states).sum(axis=1) > 0
            ended.append(states.where(~any_left))
            states = states.where(any_left)
            states.add("hand", states["slots"][np.arange(len(states)), states["slot"]].astype(np.intp), -1)
            states = self.graph.merge(self._fill(*states.pick(_on_offer(states)), barring=self.rules.bars_offered))
        return [each.without("slot", *_NAMES_SEEN).having(deck=self.counts - each["hand"]) for each in [*ended, states]]

    def _by_rule(self, states: States) -> States:
        states = states.having(slot=NO_CARD, kept=np.zeros_like(states["hand"]))
        for slot, kinds in enumerate(states["slots"].T):
            wanted = states.having(card=kinds).satisfy(self.rules.rule)
            states["slot"][wanted & (states["slot"] == NO_CARD)] = slot
            states.add("kept", kinds.astype(np.intp))
        return states.without("kept")

    def _by_choice(self, states: States, swaps: int) -> States:
        options, picked = states.options(np.ones((len(states), 1 + states["slots"].shape[1]), bool))
        options = options.having(slot=picked - 1)
        views = np.column_stack([np.full(len(states), swaps, np.int16), *(states[name] for name in _NAMES_SEEN)])
        return self.graph.choose(states, views, options, options["slot"][:, None], options["slot"])

    def _fill(self, states: States, picked: Rows, barring: bool) -> States:
        """Fill `slot` with the card picked from those on offer; with `barring`, no other copy is offered afterwards."""
        slots = self.scenario.deal.hand
        new, seen = np.flatnonzero(picked >= slots), np.flatnonzero(picked < slots)
        slot = states["slot"].astype(np.intp)
        kinds: Rows = picked - slots
        kinds[seen] = states["first" if barring else "slots"][seen, picked[seen]]
        copies = self.copies[kinds[new]]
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


def _on_offer(states: States) -> Rows:
    return np.column_stack([states["spare"], states["untouched"]])


def _bar_thrown(states: States) -> None:
    holder = states["holder"][np.arange(len(states)), states["slot"]][:, None]
    states["spare"][holder == np.arange(states["spare"].shape[1])] = 0
    states["holder"][holder == states["holder"]] = NO_CARD


_MECHANISMS: dict[type, Callable[[Graph, Scenario, Any], Opening]] = {
    Redraw: Redrawing,
    Replace: Replacing,
    Swap: Swapping,
}


def opening_of(graph: Graph, scenario: Scenario) -> Opening:
    if scenario.mulligan is None:
        return Opening(graph, scenario)
    return _MECHANISMS[type(scenario.mulligan)](graph, scenario, scenario.mulligan)


def can_fill(scenario: Scenario, cards: int) -> bool:
    """Say whether the deck has the cards that a redraw of this size guarantees."""
    assert isinstance(scenario.mulligan, Redraw)
    tagged = sum(kind.count for kind in scenario.kinds if kind.guaranteed)
    return all(n <= tagged and cards - n <= scenario.size - tagged for n in scenario.mulligan.guaranteed_counts)


@within_memory()
def can_fill_redraws(scenario: Scenario) -> bool:
    """Return False if some game may ask for a redraw whose guaranteed cards the deck does not have."""
    if all(can_fill(scenario, hand.cards) for hand in scenario.redraws):
        return True
    opening = opening_of(Graph(Budget(MOST_STATES)), scenario)
    try:
        opening.mulligan(opening.first_hand())
    except InputError:
        return False
    return True
