"""An event is counted by its tallies, and puts in the queue the triggers that it sets off."""

from collections import defaultdict

import numpy as np

from pipeline.engines.exact.merging import Rows
from pipeline.engines.exact.play.board import Board
from pipeline.engines.exact.play.copies import CopiesInPlay
from pipeline.engines.exact.play.ledger import NONE, Ledger
from pipeline.engines.exact.states import Mask, States
from pipeline.language.words import TALLIES

_EARLY = ("played", "cast")


class Events:
    def __init__(self, board: Board, copies: CopiesInPlay) -> None:
        self.board, self.copies, self.listeners = board, copies, board.play.listeners
        self._heard_by: defaultdict[str, list[int]] = defaultdict(list)
        for number, listener in sorted(enumerate(self.listeners), key=lambda each: each[1].of is not None):
            self._heard_by[listener.event].append(number)
        self._of = [board.mask([each.kind] if each.of is None else each.of) for each in self.listeners]

    def is_heard(self, event: str, among: Mask | None = None) -> bool:
        """Say whether any card listens for this event. With `among`, it must happen to one of those kinds."""
        return any(among is None or (self._of[number] & among).any() for number in self._heard_by[event])

    def happen(self, states: States, event: str, kinds: Rows, zone: str, where: Mask | None = None) -> States:
        """Raise an event for one card in each state.

        The card is now in `zone`, and is the ledger's subject if it has a record.
        """
        where = np.ones(len(states), bool) if where is None else where
        for tally in TALLIES.values():
            states = states.plus(tally.name, kinds, where) if tally.event == event else states
        now = kinds if zone == "play" else self.board.followed.homes[kinds]
        for number in self._heard_by[event]:
            if (rows := where & self._of[number][kinds]).any():
                listener = self.listeners[number]
                states = self._set_off(states, number, rows, (now == listener.kind) & (zone == listener.zone))
        return states

    def begin(self, states: States, event: str) -> States:
        """Raise the event of a point in the turn, such as the upkeep."""
        for number in self._heard_by[event]:
            states = self._set_off(states, number, np.ones(len(states), bool), np.zeros(len(states), bool))
        return self.board.forget(states)

    def _set_off(self, states: States, number: int, rows: Mask, is_subject: Mask) -> States:
        board, listener = self.board, self.listeners[number]
        early, personal = listener.event in _EARLY, board.followed.is_personal(listener)
        if not board.followed.is_apart(listener):
            copies = 1 if listener.of is None else states[listener.zone][:, listener.kind] - is_subject
            times = copies * (rows & board.holds(states, listener.when))
            return board.ledger.changed(states, lambda ledger, n: ledger.with_waiting(number, NONE, n, early), times)

        def listening(ledger: Ledger) -> list[int]:
            others = [n for n in ledger.within(listener.kind, listener.zone) if n != ledger.subject]
            every = others if listener.of is not None else [ledger.subject] * (ledger.subject != NONE)
            return [n for n in every if not (listener.once and ledger.copies[n].fired)]

        def queued(ledger: Ledger, index: int) -> Ledger:
            if index == NONE:
                return ledger
            ledger = ledger.changed(index, fired=True) if listener.once else ledger
            return ledger.with_waiting(number, index if personal else NONE, 1, early)

        for each in self.copies.each(states, listening):
            index = np.where(rows, each, NONE)
            states = board.ledger.changed(
                states, queued, np.where(board.holds(states, listener.when, index), index, NONE)
            )
        return states
