"""A turn: refill, upkeep, draw, ink, actions until the player stops, and the end step. All games keep in step."""

from collections.abc import Iterator, Sequence

import numpy as np

from pipeline.engines.exact.graph import Graph
from pipeline.engines.exact.merging import Rows
from pipeline.engines.exact.play.actions import Actions
from pipeline.engines.exact.play.board import Board
from pipeline.engines.exact.play.choosing import Chooser, Prompt
from pipeline.engines.exact.play.copies import CopiesInPlay
from pipeline.engines.exact.play.deck import DeckColumns
from pipeline.engines.exact.play.events import Events
from pipeline.engines.exact.play.idle import IdleCards
from pipeline.engines.exact.play.limits import refuse_the_unknown
from pipeline.engines.exact.play.moves import Moves
from pipeline.engines.exact.play.steps import Steps
from pipeline.engines.exact.play.zones import Zones
from pipeline.engines.exact.states import States
from pipeline.engines.exact.turns import TurnEnd, ends_at_hit
from pipeline.engines.policy import STOP
from pipeline.rules.play import Active, Ink, Mana, Play
from pipeline.rules.scenario import Scenario
from pipeline.rules.thresholds import ALWAYS, MOST_ACTIONS


class PlayedTurns:
    """The turns of a played game.

    The column `met` marks the games in which the goal has held on this turn, and `cut` those that ran out of actions.
    """

    def __init__(self, graph: Graph, scenario: Scenario, play: Play) -> None:
        refuse_the_unknown(scenario, play)
        self.scenario, self.rules = scenario, play
        board = self.board = Board(graph, scenario, play)
        self.chooser, self.idle, copies = Chooser(board), IdleCards(board), CopiesInPlay(board)
        self.events = Events(board, copies)
        self.zones = Zones(board, copies, self.events)
        self.moves = Moves(self.zones, DeckColumns(board), self.chooser)
        self.actions = Actions(Steps(self.moves), self.idle)
        self.asked = dict(zip(scenario.turns, scenario.query.asked, strict=True))
        wanted = {number for level in play.prefers for number, _ in level}
        self._wanted = {n: action for n, action in enumerate(play.actions) if play.best or n in wanted}
        self._turn = 0
        self._stopped: list[States] = []  # the games that wait for their end step
        self._ended: list[States] = []

    def play(self, kept: Sequence[States]) -> Iterator[TurnEnd]:
        board, deal = self.board, self.scenario.deal
        self.opening = board.merge(*map(self._after_mulligan, kept))
        states = self.moves.set_prizes(board.set_up(self.opening), deal.prizes)
        first = deal.start.turn if deal.start else 0
        for turn in range(first, self.scenario.last_turn + 1):
            self._turn = self.actions.turn = turn
            self._stopped, self._ended = [], []
            states = board.cleared(states).having(turn=turn, met=0, cut=0)
            if turn:
                states = self._aged(board.pool.refill(self.idle.pooled(states, turn), turn))
                self._main_phase(self._beginning(states) if turn > first else states)
            else:
                states = self._aged(states)
                states = self._choose_active(states, self.rules.active) if self.rules.active else states
                self._end(self._ask(self.idle.pooled(states, turn)))
            states = board.merge(*self._ended)
            yield self._turn_end(states)
            if ends_at_hit(self.scenario):
                states = states.where(states["met"] == 0)

    def _after_mulligan(self, states: States) -> States:
        if start := self.scenario.deal.start:
            return states.without("top").having(under=[self.board.by_kind(start.under)])
        return states.having(under=np.array(self.scenario.counts, np.int16) - states["hand"] - states["deck"])

    def _aged(self, states: States) -> States:
        """Count all that is in play as having been there since last turn. After a start that is so on turn 0 too."""
        return self.board.forget(states.having(old=states["play"])) if "old" in states.columns else states

    def _choose_active(self, states: States, active: Active) -> States:
        def act(states: States, kinds: Rows) -> States:
            states = self.zones.single_out(states, kinds, "hand").plus("hand", kinds, -1)
            return self.zones.appear(states, kinds, np.zeros(len(states), bool))

        among = self.board.mask(active.matches)
        return self.moves.pick(states, 1, lambda states: states["hand"] * among, active.prefers, Prompt("active"), act)

    def _beginning(self, states: States) -> States:
        """Go through the upkeep, the draw and the start of the main phase."""
        deal, turn = self.scenario.deal, self._turn
        if self.events.is_heard("upkeep"):
            states = self.events.begin(states, "upkeep")
            busy, quiet = states.split(self.actions.waiting(states))
            states = self.board.join([self._ask(self._run_queue(busy)), quiet])
        room = deal.draws_up_to - states["hand"].sum(axis=1) if deal.draws_up_to else deal.draws[turn]
        states = self._run_queue(self.moves.draw(states, np.minimum(room, deal.draws[turn])))
        return self._run_queue(self.events.begin(states, "main")) if self.events.is_heard("main") else states

    def _main_phase(self, states: States) -> None:
        """Play the main phase in rounds. In each, a game runs a trigger if one waits, and else takes an action."""
        board, parts = self.board, [self._ink(self._ask(states), self.rules.ink) if self.rules.ink else states]
        while parts:
            states = self._within_limit(parts[0])
            waiting, states = states.split(mask) if (mask := self.actions.waiting(states)).any() else (None, states)
            parts = [] if waiting is None else self.actions.run_triggers(waiting)
            parts += self._one_action(self._ask(states))
            parts = [board.merge(*map(board.forget, parts))] if parts else []
        if self._stopped:
            self._end(self._ask(self._run_queue(self.events.begin(board.merge(*self._stopped), "end"))))

    def _ink(self, states: States, ink: Ink) -> States:
        def act(states: States, kinds: Rows) -> States:
            states = self.zones.move(self.zones.single_out(states, kinds, "hand"), kinds, "hand", "exile")
            return self.board.pool.add(states.having(income=states["income"] + 1), Mana(1), np.ones(len(states)))

        among, n = self.board.mask(ink.matches), ink.by_turn[self._turn]
        return self.moves.pick(states, n, lambda states: states["hand"] * among, ink.prefers, Prompt("ink"), act)

    def _run_queue(self, states: States) -> States:
        """Run the waiting triggers outside the main phase, and return the games that go on."""
        board, done = self.board, []
        while (waiting := self.actions.waiting(states)).any():
            states, over = states.split(waiting)
            done.append(over)
            states = self._within_limit(board.merge(*map(board.forget, self.actions.run_triggers(states))))
        return board.join([*done, states])

    def _within_limit(self, states: States) -> States:
        """End the turn of the games that have had all their actions, and return the others."""
        if not (spent := states["actions"] >= MOST_ACTIONS).any():
            return states
        cut, states = states.split(spent)
        self._end(self._ask(self.board.forget(self.actions.without_triggers(cut))).having(cut=1))
        return states

    def _ask(self, states: States) -> States:
        """Ask whether the goal holds, and return the games that go on."""
        if not self.scenario.query.goals or self._turn not in self.asked:
            return states
        met = self.board.holds(states, self.asked[self._turn])
        if not ends_at_hit(self.scenario):
            return states.having(met=states["met"] | met)
        won, states = states.split(met)
        # Nothing else is asked of these games, so they become one state before they take any room.
        won = self.board.graph.merge(won.only()) if len(won) else won
        blank = {name: np.zeros((len(won), *column.shape[1:])) for name, column in states.columns.items()}
        self._end(won.having(**blank).having(met=1))
        return states

    def _stop(self, states: States) -> None:
        if self.events.is_heard("end"):
            self._stopped.append(states)
        else:
            self._end(states)

    def _end(self, states: States) -> None:
        query, last = self.scenario.query, self._turn == self.scenario.last_turn
        states = states.having(actions=0)
        if not query.measures and not (last and query.given != ALWAYS):
            states = states.only("met", "cut") if last else self.board.cleared(states)
        self._ended.append(states)

    def _turn_end(self, states: States) -> TurnEnd:
        query, turn = self.scenario.query, self._turn
        if query.measures and turn in self.asked:
            answers = np.clip(self.board.value(states, self.asked[turn]), query.values[0], query.values[-1])
        else:
            answers = states["met"] > 0
        conditional = turn == self.scenario.last_turn and query.given != ALWAYS
        given = self.board.holds(states, query.given) if conditional else None
        return TurnEnd(turn, states, answers, given, states["cut"] > 0)

    def _one_action(self, states: States) -> list[States]:
        self.board.graph.budget.foresee(len(states), len(self.rules.actions))
        copies = np.zeros((len(states), len(self.rules.actions)), np.int16)
        for number, action in self._wanted.items():
            copies[:, number] = self.actions.candidates(states, action)
        able = copies.sum(axis=1) > 0
        states, unable = states.split(able)
        self._stop(unable)
        if not len(states):
            return []
        states, picked = self.chooser.choose(states, copies[able], self.rules.prefers, Prompt("action"))
        self._stop(states.where(picked == STOP))
        numbers = np.flatnonzero(np.bincount(picked - STOP)[1:]).tolist()
        return [self.actions.perform(states.where(picked == n), self.rules.actions[n]) for n in numbers]
