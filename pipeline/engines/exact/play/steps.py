"""What each step of a card does. A step moves one card at a time; `left` is how many it may still move."""

from collections.abc import Callable, Iterable

import numpy as np

from pipeline.engines.exact.play.board import COLUMNS, EMPTY, Board
from pipeline.engines.exact.play.choosing import Chooser, Prompt
from pipeline.engines.exact.play.mana import Numbers
from pipeline.engines.exact.states import Mask, States
from pipeline.engines.policy import STOP
from pipeline.rules.play import MOST_MOVED, Place, Preferences, Step


class Steps:
    def __init__(self, board: Board, chooser: Chooser) -> None:
        self.board, self.chooser = board, chooser

    def run(self, states: States, steps: Iterable[Step], source: int) -> States:
        for step in steps:
            n = np.clip(self.board.value(states, step.n), 0, MOST_MOVED)
            states = self._step(states, step, n, Prompt(step.verb, source, step.source == "play"))
        return states

    def draw(self, states: States, n: Numbers | int, into: str = "hand") -> States:
        def move(states: States) -> States:
            drawn, kinds = self.board.off_top(states)
            return drawn.plus(into, kinds)

        return self.repeat(states, n, self.board.has_deck, move)

    def set_prizes(self, states: States, n: int) -> States:
        board = self.board
        if board.may_leave_unseen("prized"):
            return states.having(unseen=np.minimum(states["deck"].sum(axis=1), n))
        return self._at_random(states, n, np.ones(board.kinds, bool), "prized")

    def repeat(
        self, states: States, n: Numbers | int, possible: Callable[[States], Mask], move: Callable[[States], States]
    ) -> States:
        done, states = [], states.having(left=n)
        while (going := (states["left"] > 0) & possible(states)).any():
            states, ended = states.split(going)
            done.append(ended.without("left"))
            moved = move(states)
            states = self.board.merge(self.board.forget(moved.having(left=moved["left"] - 1)))
        return self.board.join([*done, states.without("left")])

    def take(
        self,
        states: States,
        n: Numbers | int,
        column: str,
        among: Mask,
        to: Place,
        prefers: Preferences,
        prompt: Prompt,
    ) -> States:
        """The player moves up to n cards from one place to another."""
        kills = (column, to) == ("played", "gone") and (among & self.board.has_dies).any()
        in_any_order = to in ("hand", "gone", "under", "deck") and prompt.about != "ink" and not kills

        def move(states: States) -> States:
            copies = states[column] * among
            if in_any_order:
                # Where all of them will go, one order stands for all.
                first = np.arange(len(among)) == (copies > 0).argmax(axis=1)[:, None]
                copies *= first | (states["left"] < copies.sum(axis=1))[:, None]
            states, kinds = self.chooser.choose(states, copies, prefers, prompt)
            going = kinds != STOP
            states, stopped = states.split(going)
            states = self.board.die(states, kinds[going]) if kills else states
            moved = self.board.put(*self.board.remove(states, kinds[going], column), to)
            if prompt.about == "ink":
                moved = moved.having(ink=moved["ink"] + 1, mana=moved["mana"] + 1)
            return self.board.join([moved, stopped.having(left=1)])

        return self.repeat(states, n, lambda states: (states[column] * among).sum(axis=1) > 0, move)

    def _step(self, states: States, step: Step, n: Numbers, prompt: Prompt) -> States:
        board = self.board
        match step.verb:
            case "draw":
                return self.draw(states, n)
            case "draw_until":
                return self.draw(states, n - states["hand"].sum(axis=1))
            case "draw_matching":
                states = board.shuffle(states.having(left=n))
                return self._at_random(states, states["left"], board.mask(step.matches), "hand")
            case "mill" if board.may_leave_unseen("gone"):
                return self.repeat(states, n, board.has_deck, board.off_top_unseen)
            case "mill":
                return self.draw(states, n, "gone")
            case "look" | "scry":
                return self._look(states, step, n, prompt)
            case "search" | "discard" | "put":
                return self._move(states, step, n, prompt)
            case "add":
                return board.pool.add(states, step.mana, n)
            case "create":
                return self._create(states, step, n)
            case "shuffle":
                return board.shuffle(states)
            case "untap":
                return self._untap(states, step, n, prompt)
            case "allow":
                # No turn is long enough to use up more.
                return states.plus("plays", step.limit, -np.minimum(n, states["plays"][:, step.limit] + MOST_MOVED))

    def _at_random(self, states: States, n: Numbers | int, among: Mask, into: str) -> States:
        def move(states: States) -> States:
            drawn, kinds = self.board.reveal(states, states["deck"] * among)
            drawn.add("deck", kinds, -1)
            return drawn.plus(into, kinds)

        return self.repeat(states, n, lambda states: (states["deck"] * among).sum(axis=1) > 0, move)

    def _move(self, states: States, step: Step, n: Numbers, prompt: Prompt) -> States:
        column, states = column_chosen_from(step), states.having(left=n, chosen=EMPTY)
        if column == "deck":
            states = self.board.shuffle(states)
        if column in states.columns:
            among = self.board.mask(step.matches)
            states = self.take(states, states["left"], column, among, step.to, step.prefers, prompt)
        return self._finish(states.without("left"), step.to == "deck")

    def _look(self, states: States, step: Step, n: Numbers, prompt: Prompt) -> States:
        every = np.ones(self.board.kinds, bool)
        states = self.draw(states.having(looking=np.zeros_like(states["hand"]), chosen=EMPTY), n, "looking")
        if step.verb == "scry":
            states = self.take(states, MOST_MOVED, "looking", every, "top", step.prefers, prompt)
        else:
            among = self.board.mask(step.matches)
            states = self.take(states, step.take, "looking", among, step.to, step.prefers, prompt)
        if step.rest == "top":
            order = prompt._replace(about="order")
            states = self.take(states, MOST_MOVED, "looking", every, "top", step.prefers, order)
        elif (column := "gone" if step.rest == "gone" else "under") in states.columns:
            states = states.having(**{column: states[column] + states["looking"]})
        return self._finish(states.without("looking"), step.verb == "look" and "deck" in (step.to, step.rest))

    def _untap(self, states: States, step: Step, n: Numbers, prompt: Prompt) -> States:
        def move(states: States) -> States:
            states, kinds = self.chooser.choose(states, states["tapped"], step.prefers, prompt)
            return self.board.pool.give(states.plus("tapped", kinds, -1), kinds, kinds >= 0, marked=False)

        states = states.having(tapped=states["played"] * self.board.mask(step.matches))
        return self.repeat(states, n, lambda states: states["tapped"].sum(axis=1) > 0, move).without("tapped")

    def _finish(self, states: States, shuffles: bool) -> States:
        if states["chosen"].any():
            states = states.having(top=self.board.piles.joined(states["chosen"], states["top"]))
        states = states.without("chosen")
        return self.board.merge(self.board.forget(self.board.shuffle(states) if shuffles else states))

    def _create(self, states: States, step: Step, n: Numbers) -> States:
        [kind], n = step.matches, np.minimum(n, MOST_MOVED - states["created"])
        states = states.having(created=states["created"] + n)
        if step.to == "hand":
            return states.plus("hand", kind, n)

        def move(states: States) -> States:
            return self.board.put(states, np.full(len(states), kind), step.to)

        return self.repeat(states, n, lambda states: np.ones(len(states), bool), move)


def column_chosen_from(step: Step) -> str:
    return "hand" if step.verb != "search" and step.source != "play" else COLUMNS.get(step.source, step.source)
