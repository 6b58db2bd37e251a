"""Move one card in each state from one zone to another, and raise the events of that move.

A card that has a record is the ledger's subject from the time that it is singled out until the board next forgets.
"""

import numpy as np

from pipeline.engines.exact.merging import Rows
from pipeline.engines.exact.play.board import Board, Top
from pipeline.engines.exact.play.copies import CopiesInPlay
from pipeline.engines.exact.play.events import Events
from pipeline.engines.exact.play.followed import column_of
from pipeline.engines.exact.play.ledger import LOST, NONE, NOWHERE, Ledger
from pipeline.engines.exact.play.numbered import Numbers
from pipeline.engines.exact.states import Mask, States
from pipeline.language.steps import INTO_PLAY

_OPEN = ("hand", "graveyard", "exile")  # the zones out of play in which a record can follow its copy


class Zones:
    def __init__(self, board: Board, copies: CopiesInPlay, events: Events) -> None:
        self.board, self.copies, self.events = board, copies, events
        self._vanishes = np.array([card.vanishes for card in board.play.cards])

    def single_out(self, states: States, kinds: Rows, column: str, spared: Mask | None = None) -> States:
        """Make a card that is out of play the subject. Where `spared`, it is not the copy whose steps are running."""
        board, followed = self.board, self.board.followed
        if not followed.recorded[kinds].any():
            return states
        recorded = np.where(followed.recorded[kinds], kinds, NONE)
        if column not in _OPEN:
            return board.ledger.changed(states, Ledger.about_new, recorded)

        def one_of(ledger: Ledger, kind: int, copies: int, spares: bool) -> Ledger:
            all_known = column == "graveyard" and kind in followed.listen_from_graveyard
            return ledger.about_one_of(kind, column, copies, spares, all_known)

        spared = np.zeros(len(states), bool) if spared is None else spared
        copies = np.minimum(states[column][np.arange(len(states)), kinds] - spared, 2) * (recorded != NONE)
        return board.ledger.changed(states, one_of, recorded, copies, spared)

    def about(self, states: States, index: Numbers) -> States:
        return self.board.ledger.changed(states, Ledger.about, index) if (index != NONE).any() else states

    def move(self, states: States, kinds: Rows, column: str, to: str, is_new: bool = False) -> States:
        """Move a card that has been singled out. Discarding and drawing are events of their steps, and not raised."""
        if column != "play":
            return self.put(states.plus(column, kinds, -1), kinds, to)
        states = states.plus("play", kinds, -1) if is_new else self.out_of_play(states, kinds)
        gone, homes = self._vanishes[kinds], self.board.followed.homes[kinds]
        states = self.put(states, homes, to, ~gone)
        for event in ("leaves", "dies") if to == "graveyard" else ("leaves",):
            states = self.events.happen(states, event, kinds, to, ~gone)
            states = self.events.happen(states, event, kinds, NOWHERE, gone) if gone.any() else states
        return states

    def out_of_play(self, states: States, kinds: Rows) -> States:
        """Take a card off the counts of play. Among copies that have no records, an old one goes before a new one."""
        if "old" in states.columns:
            old = states["old"][np.arange(len(states)), kinds] > 0
            if (recorded := self.board.followed.recorded[kinds]).any():
                was = self.board.ledger.read(states, lambda it: it.subject != NONE and it.copies[it.subject].old)
                old &= was | ~recorded
            states = states.plus("old", kinds, -1 * old)
        return states.plus("play", kinds, -1)

    def put(self, states: States, kinds: Rows, to: str, exists: Mask | None = None) -> States:
        """Put a card into a zone.

        Until the step ends, cards for the deck wait under it, and cards for the top beside it.
        """
        if exists is not None and not exists.all():
            states = self._recorded_in(states, kinds, NOWHERE, ~exists)
        exists = np.ones(len(states), bool) if exists is None else exists
        if to in INTO_PLAY:
            assert exists.all()
            return self.enter(states, kinds, self.enters_tapped(states, kinds) | (to == "play tapped"))
        states = self._recorded_in(states, kinds, to if to in (*_OPEN, NOWHERE) else LOST, exists)
        if to == "top":
            return self.board.top.changed(states, _chosen_for_top, np.where(exists, kinds, NONE))
        return states.plus("under" if to == "deck" else column_of(to), kinds, exists)

    def enters_tapped(self, states: States, kinds: Rows) -> Mask:
        tapped = np.zeros(len(states), bool)
        for kind in np.flatnonzero(np.bincount(kinds)).tolist():
            tapped |= (kinds == kind) & self.board.holds(states, self.board.play.cards[kind].tapped)
        return tapped

    def has_room(self, states: States, among: Mask) -> Mask:
        """Mark, for each state, those of the kinds `among` that a step may put into play."""
        room = np.zeros((len(states), len(among)), bool)
        for kind in np.flatnonzero(among).tolist():
            room[:, kind] = self.board.holds(states, self.board.play.cards[kind].has_room)
        return room

    def enter(self, states: States, kinds: Rows, tapped: Mask) -> States:
        states = self.copies.give(self.appear(states, kinds, tapped), kinds, ~tapped)
        return self.events.happen(states, "enters", kinds, "play")

    def appear(self, states: States, kinds: Rows, tapped: Mask) -> States:
        """Put a card into play without giving its mana or raising an event."""
        board, cards = self.board, self.board.play.cards
        if (recorded := board.followed.recorded[kinds]).any():
            states = board.ledger.changed(
                states,
                lambda ledger, kind, tapped: ledger.entered(kind, tapped, cards[kind].counters),
                kinds * recorded,
                tapped & recorded,
            )
        return states.plus("play", kinds)

    def _recorded_in(self, states: States, kinds: Rows, zone: str, where: Mask | bool = True) -> States:
        if not (rows := self.board.followed.recorded[kinds] & where).any():
            return states
        return self.board.ledger.changed(states, lambda ledger, moves: ledger.moved(zone) if moves else ledger, rows)


def _chosen_for_top(top: Top, kind: int) -> Top:
    return top if kind == NONE else top._replace(chosen=(*top.chosen, kind))
