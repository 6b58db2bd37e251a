"""The steps that move cards. Each moves one at a time; `left` is how many it may still move.

Where the next step asks what this one did, the column `moved` counts the cards.
"""

from collections.abc import Callable
from functools import partial

import numpy as np

from pipeline.engines.exact.merging import Rows
from pipeline.engines.exact.play.choosing import Chooser, Prompt
from pipeline.engines.exact.play.deck import DeckColumns
from pipeline.engines.exact.play.followed import column_of
from pipeline.engines.exact.play.ledger import NONE, Ledger
from pipeline.engines.exact.play.limits import not_followed
from pipeline.engines.exact.play.numbered import Numbers
from pipeline.engines.exact.play.zones import Zones
from pipeline.engines.exact.states import Mask, States
from pipeline.engines.policy import STOP
from pipeline.language.steps import INTO_PLAY, MOST_MOVED
from pipeline.rules.play import Instruction, Preferences

_UNORDERED = ("hand", "graveyard", "exile", "under", "deck")


class Moves:
    def __init__(self, zones: Zones, deck: DeckColumns, chooser: Chooser) -> None:
        self.board, self.copies, self.events = zones.board, zones.copies, zones.events
        self.zones, self.deck, self.chooser = zones, deck, chooser

    def repeat(
        self, states: States, n: Numbers | int, possible: Callable[[States], Mask], move: Callable[[States], States]
    ) -> States:
        done, states = [], states.having(left=n)
        while (going := states["left"] > 0).any() and (going := going & possible(states)).any():
            states, ended = states.split(going)
            done.append(ended.without("left"))
            moved = move(states)
            states = self.board.merge(self.board.forget(moved.having(left=moved["left"] - 1)))
        return self.board.join([*done, states.without("left")])

    def pick(
        self,
        states: States,
        n: Numbers | int,
        candidates: Callable[[States], Numbers],
        prefers: Preferences,
        prompt: Prompt,
        act: Callable[[States, Rows], States],
        in_any_order: bool = False,
    ) -> States:
        """Let the player choose up to n cards, and act on each. `candidates` gives the copies of each kind."""

        def move(states: States) -> States:
            copies = candidates(states)
            if in_any_order:
                # Where all of them will go, one order stands for all.
                first = np.arange(self.board.kinds) == (copies > 0).argmax(axis=1)[:, None]
                copies = copies * (first | (states["left"] < copies.sum(axis=1))[:, None])
            states, kinds = self.chooser.choose(states, copies, prefers, prompt)
            states, stopped = states.split(kinds != STOP)
            return self.board.join([counted(act(states, kinds[kinds != STOP])), stopped.having(left=1)])

        return self.repeat(states, n, lambda states: candidates(states).sum(axis=1) > 0, move)

    def draw(self, states: States, n: Numbers | int) -> States:
        return self.repeat(states, n, self._can_draw, lambda states: self._drawn(*self.deck.off_top(states)))

    def _can_draw(self, states: States) -> Mask:
        has_cards = self.deck.has_cards(states)
        if self.board.play.loses_on_empty_deck and (~has_cards & (states["left"] > 0)).any():
            raise not_followed("a draw from an empty deck")
        return has_cards

    def draw_matching(self, states: States, n: Numbers, among: Mask) -> States:
        states = self.deck.shuffle(states.having(left=n))
        return self._at_random(states, states["left"], among, self._drawn)

    def set_prizes(self, states: States, n: int) -> States:
        if self.board.may_leave_unseen("prized"):
            return states.having(unseen=np.minimum(states["deck"].sum(axis=1), n))
        return self._at_random(states, n, self._every(), lambda states, kinds: states.plus("prized", kinds))

    def mill(self, states: States, n: Numbers, to: str) -> States:
        def move(states: States) -> States:
            if self.board.may_leave_unseen(to):
                return counted(self.deck.off_top_unseen(states))
            return counted(self._put_away(*self.deck.off_top(states), to))

        return self.repeat(states, n, self.deck.has_cards, move)

    def take(self, states: States, step: Instruction, n: Numbers, prompt: Prompt) -> States:
        """Do a search, a discard or a put."""
        assert step.source
        column, states = column_of(step.source), states.having(left=n)
        if column == "deck":
            states = self.deck.shuffle(states)
        if column in states.columns:
            states = self._take(states, states["left"], column, step, prompt)
        return self.finish(states.without("left"), step.to == "deck")

    def look(self, states: States, step: Instruction, n: Numbers, prompt: Prompt) -> States:
        def see(states: States) -> States:
            seen, kinds = self.deck.off_top(states)
            return seen.plus("looking", kinds)

        assert step.rest
        states = self.repeat(states.having(looking=np.zeros_like(states["hand"])), n, self.deck.has_cards, see)
        states = self._take(states, MOST_MOVED if step.verb == "scry" else step.take, "looking", step, prompt)
        if step.rest == "top":
            states = self._order_the_rest(states, step.prefers, Prompt("order", prompt.source))
        else:
            states = self._put_the_rest(states, "under" if step.rest == "deck" else step.rest)
        return self.finish(states.without("looking"), "deck" in (step.to, step.rest))

    def create(self, states: States, step: Instruction, n: Numbers) -> States:
        kind, to = step.kind, step.to
        assert kind is not None
        assert to
        n = np.minimum(n, MOST_MOVED - states["created"])
        if to == "hand":
            return counted(states.having(created=states["created"] + n).plus("hand", kind, n), n)

        def move(states: States) -> States:
            kinds, states = np.full(len(states), kind), states.having(created=states["created"] + 1)
            return counted(self.zones.put(self.zones.single_out(states, kinds, "created"), kinds, to))

        return self.repeat(states, n, partial(self.board.holds, rule=self.board.play.cards[kind].has_room), move)

    def finish(self, states: States, shuffles: bool) -> States:
        return self.board.merge(self.board.forget(self.deck.settle(states, shuffles)))

    def _every(self) -> Mask:
        return np.ones(self.board.kinds, bool)

    def _drawn(self, states: States, kinds: Rows) -> States:
        if self.events.is_heard("drawn"):
            states = self.zones.put(self.zones.single_out(states, kinds, "deck"), kinds, "hand")
        else:
            states = states.plus("hand", kinds)
        return counted(self.events.happen(states, "drawn", kinds, "hand"))

    def _put_away(self, states: States, kinds: Rows, to: str) -> States:
        if not self.board.followed.listen_from_graveyard:
            return states.plus(to, kinds)
        return self.zones.put(self.zones.single_out(states, kinds, "deck"), kinds, to)

    def _at_random(
        self, states: States, n: Numbers | int, among: Mask, act: Callable[[States, Rows], States]
    ) -> States:
        def possible(states: States) -> Mask:
            return np.asarray((states["deck"] * among).sum(axis=1) > 0)

        return self.repeat(states, n, possible, lambda states: act(*self.deck.at_random(states, among)))

    def _take(self, states: States, n: Numbers | int, column: str, step: Instruction, prompt: Prompt) -> States:
        assert step.to
        to, among = step.to, self.board.followed.matching(step)
        events = ["leaves", *["dies"] * (to == "graveyard")] if column == "play" else []
        discards = (step.verb, column, to) == ("discard", "hand", "graveyard")
        is_heard = any(self.events.is_heard(event, among) for event in [*events, *["discarded"] * discards])
        any_order = to in _UNORDERED and not (is_heard or prompt.may or "untapped" in step.flags or column == to)

        def act(states: States, kinds: Rows) -> States:
            states = self.zones.move(self._single_out(states, kinds, column, step), kinds, column, to)
            return self.events.happen(states, "discarded", kinds, to) if discards else states

        candidates = partial(self._candidates, column=column, step=step, among=among)
        return self.pick(states, n, candidates, step.prefers, prompt, act, any_order)

    def _candidates(self, states: States, column: str, step: Instruction, among: Mask) -> Numbers:
        copies: Numbers = states[column] * (self.zones.has_room(states, among) if step.to in INTO_PLAY else among)
        if column == "play" and step.flags & {"other", "untapped"}:
            for kind in np.flatnonzero(among & self.board.followed.recorded).tolist():
                copies[:, kind] = self._able(states, kind, step)[0]
        elif "other" in step.flags:
            spared = self.copies.itself_in(states, column)
            copies = copies - (copies > 0) * (spared[:, None] == np.arange(len(among)))
        return copies

    def _single_out(self, states: States, kinds: Rows, column: str, step: Instruction) -> States:
        if column != "play":
            spared = self.copies.itself_in(states, column) == kinds if "other" in step.flags else None
            return self.zones.single_out(states, kinds, column, spared)
        index = np.full(len(states), NONE)
        for kind in np.flatnonzero(np.bincount(kinds, minlength=self.board.kinds) * self.board.followed.recorded):
            index = np.where(kinds == kind, self._able(states, int(kind), step)[1], index)
        return self.zones.about(self.copies.pay_sparing(states, index) if "untapped" in step.flags else states, index)

    def _able(self, states: States, kind: int, step: Instruction) -> tuple[Numbers, Numbers]:
        other, untapped = "other" in step.flags, "untapped" in step.flags

        def select(ledger: Ledger) -> list[int]:
            others = (n for n in ledger.in_order(kind) if not (other and n == ledger.itself))
            return [n for n in others if not (untapped and ledger.copies[n].tapped)]

        return self.copies.able(states, select, taps=untapped)

    def _order_the_rest(self, states: States, prefers: Preferences, prompt: Prompt) -> States:
        def act(states: States, kinds: Rows) -> States:
            return counted(
                self.zones.move(self.zones.single_out(states, kinds, "looking"), kinds, "looking", "top"), -1
            )

        return self.pick(states, MOST_MOVED, lambda states: states["looking"], prefers, prompt, act)

    def _put_the_rest(self, states: States, column: str) -> States:
        def buried(ledger: Ledger, copies: int, kind: int) -> Ledger:
            for _ in range(copies):
                ledger = ledger.about_new(kind, column)
            return ledger

        for kind in sorted(self.board.followed.listen_from_graveyard) if column == "graveyard" else ():
            states = self.board.ledger.changed(states, partial(buried, kind=kind), states["looking"][:, kind])
        return states.having(**{column: states[column] + states["looking"]}) if column in states.columns else states


def counted(states: States, cards: Numbers | int = 1) -> States:
    return states.having(moved=states["moved"] + cards) if "moved" in states.columns else states
