"""The deck: a known top, a shuffled middle, and the cards under it."""

import numpy as np

from pipeline.engines.exact.merging import Rows
from pipeline.engines.exact.play.board import Board, Top
from pipeline.engines.exact.states import Mask, States
from pipeline.engines.policy import NO_CARD


class DeckColumns:
    def __init__(self, board: Board) -> None:
        self.board = board

    def has_cards(self, states: States) -> Mask:
        cards = states["deck"].sum(axis=1) - states["unseen"] + states["under"].sum(axis=1)
        has: Mask = (cards > 0) | ~self.board.top.is_empty(states)
        return has

    def off_top(self, states: States) -> tuple[States, Rows]:
        board, states = self.board, self._with_middle(states)
        if not states["top"].any():
            return self.at_random(states)
        known = board.top.read(states, lambda top: top.known[0] if top.known else NO_CARD)[:, None]
        weights = np.where(known == NO_CARD, states["deck"], known == np.arange(board.kinds))
        drawn, kinds = board.reveal(states, weights)
        drawn.add("deck", kinds, -1 * board.top.is_empty(drawn))
        return self._without_first(drawn), kinds

    def off_top_unseen(self, states: States) -> States:
        states = self._with_middle(states)
        return self._without_first(states.having(unseen=states["unseen"] + self.board.top.is_empty(states)))

    def at_random(self, states: States, among: Mask | None = None) -> tuple[States, Rows]:
        """Take one random card out of the middle, and return the new states and its kinds."""
        drawn, kinds = self.board.reveal(states, states["deck"] if among is None else states["deck"] * among)
        drawn.add("deck", kinds, -1)
        return drawn, kinds

    def shuffle(self, states: States) -> States:
        """Make the whole deck the middle.

        Cards that left it unseen are drawn first, so that it no longer holds them.
        """
        board, done = self.board, []
        while states["unseen"].any():
            states, known = states.split(states["unseen"] > 0)
            done.append(known)
            states, kinds = states.pick(states["deck"])
            states.add("deck", kinds, -1)
            states = board.merge(states.having(unseen=states["unseen"] - 1))
        states = board.join([*done, states])
        emptied = {name: np.zeros_like(states[name]) for name in ("under", "top")}
        return states.having(deck=board.whole_deck(states), **emptied)

    def settle(self, states: States, shuffles: bool) -> States:
        """Put on top the cards that a step chose for it, now that the step is over."""
        if states["top"].any():
            states = self.board.top.changed(states, lambda top: Top(top.chosen + top.known))
        return self.shuffle(states) if shuffles else states

    def _without_first(self, states: States) -> States:
        return self.board.top.changed(states, lambda top: Top(top.known[1:])) if states["top"].any() else states

    def _with_middle(self, states: States) -> States:
        """Make the cards under the deck its middle, wherever the top and the middle are used up."""
        dry = (states["deck"].sum(axis=1) == states["unseen"]) & self.board.top.is_empty(states)
        if not dry.any():
            return states
        deck, under = np.where(dry[:, None], states["under"], states["deck"]), states["under"] * ~dry[:, None]
        return states.having(deck=deck, under=under, unseen=states["unseen"] * ~dry)
