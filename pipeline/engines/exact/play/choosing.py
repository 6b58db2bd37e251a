"""Who decides: the player's lists of rules, or `best`, which tries every option."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from pipeline.engines.exact.graph import Choice
from pipeline.engines.exact.merging import Rows
from pipeline.engines.exact.play.board import Board
from pipeline.engines.exact.play.numbered import Numbers
from pipeline.engines.exact.states import Mask, States
from pipeline.engines.policy import NO_CARD, STOP
from pipeline.rules.play import Preferences
from pipeline.rules.thresholds import Rule


class Prompt(NamedTuple):
    about: str  # "action", "ink", "active", the verb of a step, or "order" for the rest of a look
    source: int = NO_CARD  # the kind whose steps are running
    from_play: bool = False
    may: bool = False  # best may stop here, though written rules never do
    yes_or_no: bool = False  # the one candidate is to do the step


class Chooser:
    def __init__(self, board: Board) -> None:
        self.board = board
        self.asked: list[tuple[Prompt, Choice]] = []

    def choose(self, states: States, copies: Numbers, prefers: Preferences, prompt: Prompt) -> tuple[States, Rows]:
        """Branch on each candidate that may be chosen, or on STOP, and return the picks too.

        Every state must have a candidate.
        """
        if self.board.play.best:
            return self._try_all(states, copies > 0, prompt)
        wanted = self._preferred(self.board.as_read(states), copies > 0, prefers)
        none = wanted.sum(axis=1, keepdims=True) == 0
        stops = prompt.about in ("action", "scry")
        states, picked = states.pick(np.column_stack([none & stops, copies * (wanted if stops else wanted | none)]))
        return states, picked + STOP

    def _preferred(self, states: States, possible: Mask, prefers: Preferences) -> Mask:
        wanted, undecided = np.zeros_like(possible), np.ones(len(states), bool)
        verdicts: dict[Rule, Mask] = {}
        for level in prefers:
            decided = np.zeros_like(undecided)
            for candidate, rule in level:
                if (rows := undecided & possible[:, candidate]).any():
                    if rule not in verdicts:
                        verdicts[rule] = states.satisfy(rule)
                    wanted[:, candidate] |= rows & verdicts[rule]
                    decided |= wanted[:, candidate]
            undecided &= ~decided
        return wanted

    def _try_all(self, states: States, possible: Mask, prompt: Prompt) -> tuple[States, Rows]:
        graph = self.board.graph
        before = graph.advance(states)
        may_stop = np.full(len(before), prompt.may or prompt.about in ("action", "scry", "ink"))
        options, picked = before.options(np.column_stack([may_stop, possible]))
        picked += STOP
        or_idle = not (prompt.about == "action" or prompt.from_play or prompt.yes_or_no)
        options = replace(options, seen=self.board.standing_for(options, picked, or_idle))
        shown = before.only(*filter(before.columns.__contains__, ("turn", "hand", "play", "looking")))
        actions, given_up = picked.astype(np.int16), (picked != STOP).astype(np.int16)
        after = graph.choose(shown, shown["hand"][:, :0], options, actions, given_up, in_turn=True)
        self.asked.append((prompt, graph.plays[after.stage]))
        return after, picked
