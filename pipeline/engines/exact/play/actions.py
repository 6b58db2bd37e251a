"""Playing a card, using one, and running a trigger. Each counts in the column `actions`."""

from collections.abc import Sequence
from functools import partial

import numpy as np

from pipeline.engines.exact.play.copies import Able
from pipeline.engines.exact.play.idle import IdleCards
from pipeline.engines.exact.play.ledger import NONE, NOWHERE, Ledger
from pipeline.engines.exact.play.numbered import Numbers
from pipeline.engines.exact.play.steps import Steps
from pipeline.engines.exact.states import Mask, States
from pipeline.rules.play import Action, Instruction
from pipeline.rules.thresholds import MOST_ACTIONS

_SHOWS_CARDS = ("draw", "draw_until", "mill", "look", "scry")


class Actions:
    def __init__(self, steps: Steps, idle: IdleCards) -> None:
        self.board, self.steps, self.idle = steps.board, steps, idle
        self.zones, self.copies, self.events = steps.moves.zones, steps.moves.copies, steps.moves.events
        play, self.turn = self.board.play, 0
        self._allows = np.zeros((len(play.cards), len(play.limits)), np.int32)
        for kind, card in enumerate(play.cards):
            for limit, more in card.allows:
                self._allows[kind, limit] += more

    def candidates(self, states: States, action: Action) -> Numbers:
        """Return, for each state, how many copies can take this action now."""
        board, copies = self.board, states[action.zone][:, action.kind]
        if not copies.any():
            return copies
        possible = np.ones(len(states), bool)
        for limit in action.limits:
            more = states["play"] @ self._allows[:, limit] if self._allows.any() else 0
            possible &= states["limits"][:, limit] < board.play.limits[limit][self.turn] + more
        if action.first_step_is_price:
            possible &= self._can_discard(states, action)
        if action.using and board.followed.recorded[action.kind]:
            return np.asarray(self._able(states, action).copies * possible)
        possible &= board.holds(states, action.when)
        return np.asarray(copies * (possible & board.pool.can_pay(states, action.price, self._less(states, action))))

    def perform(self, states: States, action: Action) -> States:
        """Take an action and run its early triggers. The other triggers stay in the queue."""
        for limit in action.limits:
            states.add("limits", limit)
        states = (self._use if action.using else self._play)(states.having(actions=states["actions"] + 1), action)
        shuffles = action.leaves and action.goes_to == "deck"
        states = self._pooled(self.board.forget(self.steps.moves.deck.settle(states, shuffles)), action.steps)
        price = int(action.first_step_is_price)
        states = self.steps.run(self._resumed(states, action), action.steps, action.kind, range(price))
        if not action.using and (self.events.is_heard("played") or self.events.is_heard("cast")):
            states = self._resumed(self._run_early(states), action)
        states = self.steps.run(states, action.steps, action.kind, range(price, len(action.steps)))
        if not (action.using or action.enters or action.leaves):
            states = self._spend(states, action)
        return self._over(states)

    def waiting(self, states: States, early: bool = False) -> Mask:
        if "ledger" not in states.columns:
            return np.zeros(len(states), bool)
        return self.board.ledger.read(states, lambda ledger: bool(ledger.early if early else ledger.queue))

    def run_triggers(self, states: States, early: bool = False) -> list[States]:
        """Run the first waiting trigger of each state."""
        board, parts = self.board, []
        first = board.ledger.read(states, lambda ledger: (*(ledger.early if early else ledger.queue), (0, 0))[0][0])
        states = board.ledger.changed(states, partial(Ledger.with_next_running, early=early))
        states = states.having(actions=states["actions"] + 1)
        for number in np.unique(first).tolist():
            listener, part = board.play.listeners[number], states.where(first == number)
            going, lapsed = part.split(board.holds(part, listener.when))
            parts += [self.steps.run(self._pooled(going, listener.steps), listener.steps, listener.kind), lapsed]
        return [board.ledger.changed(part, lambda ledger: ledger._replace(itself=NONE)) for part in parts if len(part)]

    def without_triggers(self, states: States) -> States:
        if "ledger" not in states.columns:
            return states
        return self.board.ledger.changed(states, lambda ledger: ledger._replace(queue=(), early=()))

    def _less(self, states: States, action: Action) -> Numbers | int:
        return self.board.value(states, action.cheaper) if action.cheaper else 0

    def _can_discard(self, states: States, action: Action) -> Mask:
        step, among = action.steps[0], self.board.followed.matching(action.steps[0])
        assert step.source
        is_aside = step.source == action.zone and (not action.using or action.leaves or "other" in step.flags)
        cards = (states[step.source] * among).sum(axis=1) - (is_aside and among[action.kind])
        return np.asarray(cards >= self.board.value(states, step.n))

    def _able(self, states: States, action: Action) -> Able:
        def select(ledger: Ledger) -> list[int]:
            fresh = (n for n in ledger.in_order(action.kind) if action.repeats or not ledger.copies[n].used)
            return [n for n in fresh if not (action.taps and ledger.copies[n].tapped)]

        return self.copies.able(states, select, action.when, action.price, action.taps)

    def _play(self, states: States, action: Action) -> States:
        board, zones = self.board, self.zones
        cards, faces = np.full(len(states), action.kind), np.full(len(states), action.becomes)
        states = board.pool.pay(states, action.price, self._less(states, action))
        tapped = zones.enters_tapped(states, faces)
        states = self._begun(zones.single_out(states, cards, action.zone), action)
        for event in ("played", "cast") if action.is_cast else ("played",):
            states = self.events.happen(states, event, faces, action.zone)
        states = states.plus(action.zone, cards, -1)
        if action.enters:
            states = zones.enter(states, faces, tapped)
            return zones.move(states, faces, "play", action.goes_to, is_new=True) if action.leaves else states
        if action.leaves:
            return zones.put(board.pool.give(states, faces, ~tapped), cards, action.goes_to)
        return zones.put(states, cards, NOWHERE)

    def _use(self, states: States, action: Action) -> States:
        board, kinds = self.board, np.full(len(states), action.kind)
        if board.followed.recorded[action.kind]:
            index = self._able(states, action).first
            spent: dict[str, int] = {} if action.repeats else {"used": True}
            if action.taps:
                states = self.copies.pay_sparing(states, index, action.price)
                spent |= {"tapped": True, "gave": NONE, "level": 0}
            else:
                states = board.pool.pay(states, action.price)
            states = board.ledger.changed(states, lambda ledger, n: ledger.changed(n, **spent).about(n), index)
        else:
            states = board.pool.pay(states, action.price)
        states = self.events.happen(self._begun(states, action), "used", kinds, "play")
        return self.zones.move(states, kinds, "play", action.goes_to) if action.leaves else states

    def _run_early(self, states: States) -> States:
        """Run the triggers that come before a spell's steps.

        The price's `did` is put aside meanwhile, since each trigger has its own.
        """
        board, done, has_did = self.board, [], "did" in states.columns
        states = states.having(price_did=states["did"]).without("did") if has_did else states
        while (going := self.waiting(states, early=True) & (states["actions"] < MOST_ACTIONS)).any():
            states, over = states.split(going)
            done.append(over)
            states = board.merge(*map(board.forget, self.run_triggers(states, early=True)))
        states = board.join([*done, states])
        return states.having(did=states["price_did"]).without("price_did") if has_did else states

    def _spend(self, states: States, action: Action) -> States:
        if self._keeps_its_record(action):
            states = self.board.ledger.changed(states, lambda ledger: ledger.about(ledger.acting))
        states = self.zones.put(states, np.full(len(states), action.kind), action.goes_to)
        return self.steps.moves.deck.settle(states, action.goes_to == "deck")

    def _keeps_its_record(self, action: Action) -> bool:
        is_spell = not (action.using or action.enters or action.leaves)
        return self.board.followed.is_personal(action) or (is_spell and self.board.followed.recorded[action.kind])

    def _begun(self, states: States, action: Action) -> States:
        if not self._keeps_its_record(action):
            return states
        return self.board.ledger.changed(states, lambda ledger: ledger._replace(acting=ledger.subject))

    def _resumed(self, states: States, action: Action) -> States:
        if not self.board.followed.is_personal(action):
            return states
        return self.board.ledger.changed(states, lambda ledger: ledger._replace(itself=ledger.acting))

    def _over(self, states: States) -> States:
        if not self.board.has_records:
            return states
        return self.board.ledger.changed(states, lambda ledger: ledger._replace(acting=NONE, itself=NONE))

    def _pooled(self, states: States, steps: Sequence[Instruction]) -> States:
        shows_cards = any(step.verb in _SHOWS_CARDS and (step.verb != "draw" or step.matches is None) for step in steps)
        return self.idle.pooled(states, self.turn) if shows_cards and len(states) else states
