"""The steps that act on single copies in place, or on the very copy whose step it is."""

import numpy as np

from pipeline.engines.exact.merging import Rows
from pipeline.engines.exact.play.choosing import Prompt
from pipeline.engines.exact.play.ledger import NONE, Ledger
from pipeline.engines.exact.play.moves import Moves, counted
from pipeline.engines.exact.play.numbered import Numbers
from pipeline.engines.exact.states import States
from pipeline.language.steps import INTO_PLAY
from pipeline.rules.play import Instruction


class OnCopies:
    def __init__(self, moves: Moves) -> None:
        self.board, self.zones, self.moves = moves.board, moves.zones, moves

    def untap(self, states: States, step: Instruction, n: Numbers, prompt: Prompt) -> States:
        """Untap up to n copies that the player chooses. The column `unpicked` counts those not yet chosen."""
        board = self.board

        def picked(ledger: Ledger, kind: int) -> Ledger:
            left = [n for n in ledger.in_order(kind) if not ledger.copies[n].picked]
            index = min(left, key=lambda n: not ledger.copies[n].tapped, default=NONE)
            return ledger.changed(index, picked=True, tapped=False).about(index)

        def act(states: States, kinds: Rows) -> States:
            states = board.ledger.changed(states, picked, kinds) if board.has_records else states
            return self._give(states.plus("unpicked", kinds, -1), kinds)

        def unpicked(ledger: Ledger) -> Ledger:
            return ledger._replace(copies=tuple(copy._replace(picked=False) for copy in ledger.copies))

        states = states.having(unpicked=states["play"] * board.followed.matching(step))
        states = self.moves.pick(states, n, lambda states: states["unpicked"], step.prefers, prompt, act)
        return (board.ledger.changed(states, unpicked) if board.has_records else states).without("unpicked")

    def on_itself(self, states: States, step: Instruction, n: Numbers) -> States:
        """Do the step wherever the copy is in the zone that the step needs."""
        board, zone = self.board, step.source or "play"
        states = states.having(left=n)
        kinds = self.zones.copies.itself_in(states, zone)
        there = kinds != NONE
        if step.to in INTO_PLAY and there.any():
            there &= self.zones.has_room(states, board.mask(np.unique(kinds[there])))[np.arange(len(states)), kinds]
        states, elsewhere = states.split(there)
        if len(states):
            states = board.ledger.changed(counted(states), lambda ledger: ledger.about(ledger.itself))
            states = board.forget(self._do(states, step, kinds[there]))
        return board.join([states, elsewhere]).without("left")

    def _do(self, states: States, step: Instruction, kinds: Rows) -> States:
        ledgers = self.board.ledger
        match step.verb:
            case "move_itself":
                assert step.source
                assert step.to
                return self.moves.finish(self.zones.move(states, kinds, step.source, step.to), step.to == "deck")
            case "untap_itself":
                tapped = ledgers.read(states, lambda ledger: ledger.copies[ledger.itself].tapped)
                states = ledgers.changed(states, lambda ledger: ledger.changed(ledger.itself, tapped=False))
                return self._give(states, kinds, tapped)
            case "transform":
                assert step.kind is not None
                old = ledgers.read(states, lambda ledger: ledger.copies[ledger.itself].old)
                states = self.zones.out_of_play(states, kinds).plus("play", step.kind).plus("old", step.kind, old)
                turned = {"kind": step.kind, "gave": NONE, "level": 0}  # the new face has no mana to spare this turn
                return ledgers.changed(states, lambda ledger: ledger.changed(ledger.itself, **turned))
            case "add_counters" | "remove_counters":
                more = states["left"] * (1 if step.verb == "add_counters" else -1)
                return ledgers.changed(states, lambda it, more: it.with_counters(it.itself, step.which, more), more)
        raise AssertionError(f"{step.verb} is listed among the engine's verbs, but nothing does it")

    def _give(self, states: States, kinds: Rows, giving: Numbers | bool = True) -> States:
        if not self.board.pool.spends_symbols:
            return states
        return self.zones.copies.give(states, kinds, np.broadcast_to(giving, len(states)))
