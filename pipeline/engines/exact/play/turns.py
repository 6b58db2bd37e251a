"""A turn: draw, refill, ink, then actions until the player stops. All games take their nth action together."""

from collections.abc import Iterator, Sequence

import numpy as np

from pipeline.engines.exact.graph import Graph
from pipeline.engines.exact.play.board import EMPTY, Board
from pipeline.engines.exact.play.choosing import Chooser, Prompt
from pipeline.engines.exact.play.idle import IdleCards
from pipeline.engines.exact.play.mana import Numbers
from pipeline.engines.exact.play.steps import Steps, column_chosen_from
from pipeline.engines.exact.states import States
from pipeline.engines.exact.turns import TurnEnd, ends_at_hit
from pipeline.engines.policy import STOP
from pipeline.rules.play import Action, Play, Price
from pipeline.rules.scenario import Scenario
from pipeline.rules.thresholds import ALWAYS, MOST_ACTIONS

_OF_ONE_TURN = ("this_turn", "used", "old", "ready_old", "ready_new", "plays", "pool", "mana")
_SHOWS_CARDS = ("draw", "draw_until", "mill", "look", "scry")


class PlayedTurns:
    """`met` marks the games in which the goal has held on this turn, and `cut` those that ran out of actions."""

    def __init__(self, graph: Graph, scenario: Scenario, play: Play) -> None:
        self.scenario, self.rules = scenario, play
        self.board = Board(graph, scenario, play)
        self.chooser = Chooser(self.board)
        self.steps, self.idle = Steps(self.board, self.chooser), IdleCards(self.board)
        self.asked = dict(zip(scenario.turns, scenario.query.asked, strict=True))
        self._allows = np.zeros((len(play.cards), len(play.limits)), np.int32)
        for kind, card in enumerate(play.cards):
            for limit, more in card.allows:
                self._allows[kind, limit] += more
        wanted = {number for level in play.prefers for number, _ in level}
        self._actions = {n: action for n, action in enumerate(play.actions) if play.best or n in wanted}
        self._turn = 0
        self._ended: list[States] = []

    def play(self, kept: Sequence[States]) -> Iterator[TurnEnd]:
        board, deal = self.board, self.scenario.deal
        self.opening = board.merge(*map(self._after_mulligan, kept))
        states = self.steps.set_prizes(board.set_up(self.opening), deal.prizes)
        first = deal.start.turn if deal.start else 0
        for turn in range(first, self.scenario.last_turn + 1):
            self._turn, self._ended = turn, []
            states = self.idle.pooled(self._cleared(states).having(turn=turn, met=0, cut=0), turn)
            if turn > first:
                room = deal.draws_up_to - states["hand"].sum(axis=1) if deal.draws_up_to else deal.draws[turn]
                states = self.steps.draw(states, np.minimum(room, deal.draws[turn]))
            self._end(self._act(self._ink(self._refill(states))) if turn else self._ask(self._aged(states)))
            states = board.merge(*self._ended)
            yield self._turn_end(states)
            if ends_at_hit(self.scenario):
                states = states.where(states["met"] == 0)

    def _after_mulligan(self, states: States) -> States:
        if start := self.scenario.deal.start:
            return states.without("top").having(under=[self.board.by_kind(start.under)])
        return states.having(under=np.array(self.scenario.counts, np.int16) - states["hand"] - states["deck"])

    def _refill(self, states: States) -> States:
        states = self.board.pool.refill(states, self._turn)
        if "ready_old" in states.columns:
            states = states.having(ready_old=states["played"] * self.board.has_use)
        return self._aged(states)

    def _aged(self, states: States) -> States:
        """All that is in play has been there since last turn. After a start that is so on turn 0 too."""
        return self.board.forget(states.having(old=states["played"])) if "old" in states.columns else states

    def _ink(self, states: States) -> States:
        if not (ink := self.rules.ink):
            return states
        among, n = self.board.mask(ink.matches), ink.by_turn[self._turn]
        return self.steps.take(self._ask(states), n, "hand", among, "gone", ink.prefers, Prompt("ink"))

    def _act(self, states: States) -> States:
        """Ends the turn of every game that stops, and gives those that were cut short."""
        for _ in range(MOST_ACTIONS):
            parts = []
            if "queue" in states.columns:
                waiting, states = states.split(states["queue"] != EMPTY)
                parts += self._run_triggers(waiting)
            parts += self._one_action(self._ask(states))
            if not parts:
                return states.where(np.zeros(len(states), bool))
            states = self.board.merge(*map(self.board.forget, parts))
        return self._ask(states.having(queue=EMPTY) if "queue" in states.columns else states).having(cut=1)

    def _ask(self, states: States) -> States:
        """Asks the goal, and gives the games that go on."""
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

    def _end(self, states: States) -> None:
        query, last = self.scenario.query, self._turn == self.scenario.last_turn
        if not query.measures and not (last and query.given != ALWAYS):
            states = states.only("met", "cut") if last else self._cleared(states)
        self._ended.append(states)

    def _cleared(self, states: States) -> States:
        return states.having(**{name: np.zeros_like(states[name]) for name in _OF_ONE_TURN if name in states.columns})

    def _turn_end(self, states: States) -> TurnEnd:
        query, turn = self.scenario.query, self._turn
        measured = query.measures and turn in self.asked
        answers = self.board.value(states, self.asked[turn]) if measured else states["met"] > 0
        conditional = turn == self.scenario.last_turn and query.given != ALWAYS
        given = self.board.holds(states, query.given) if conditional else None
        return TurnEnd(turn, states, answers, given, states["cut"] > 0)

    def _run_triggers(self, states: States) -> list[States]:
        steps = [card.enters for card in self.rules.cards] + [card.dies for card in self.rules.cards]
        first = self.board.piles.first(states["queue"])
        states = states.having(queue=self.board.piles.without_first(states["queue"]))
        return [
            self.steps.run(states.where(first == trigger), steps[trigger], trigger % self.board.kinds)
            for trigger in np.unique(first).tolist()
        ]

    def _one_action(self, states: States) -> list[States]:
        self.board.graph.budget.foresee(len(states), len(self.rules.actions))
        copies = np.zeros((len(states), len(self.rules.actions)), np.int16)
        for number, action in self._actions.items():
            copies[:, number] = self._candidates(states, action)
        able = copies.sum(axis=1) > 0
        states, unable = states.split(able)
        self._end(unable)
        if not len(states):
            return []
        states, picked = self.chooser.choose(states, copies[able], self.rules.prefers, Prompt("action"))
        self._end(states.where(picked == STOP))
        numbers = np.flatnonzero(np.bincount(picked - STOP)[1:]).tolist()
        return [self._perform(states.where(picked == n), self.rules.actions[n]) for n in numbers]

    def _candidates(self, states: States, action: Action) -> Numbers:
        """How many copies can take this action now."""
        places = ["played"] if action.repeats else ["ready_old", "ready_new"] if action.using else ["hand", "command"]
        copies = np.sum([states[name][:, action.kind] for name in places if name in states.columns], axis=0)
        if not copies.any():
            return np.zeros(len(states), np.int16)
        possible, less = self.board.holds(states, action.when), self._discount(states, action)
        for limit in action.limits:
            more = states["played"] @ self._allows[:, limit] if self._allows.any() else 0
            possible &= states["plays"][:, limit] < self.rules.limits[limit][self._turn] + more
        if action.first_step_is_price:
            possible &= self._can_discard(states, action)
        if action.taps:
            return np.asarray(sum(self._can_be_tapped(states, action)) * possible)
        return np.asarray(copies * (possible & self.board.pool.can_pay(states, action.price, less)))

    def _discount(self, states: States, action: Action) -> Numbers | int:
        return self.board.value(states, action.cheaper) if action.cheaper else 0

    def _can_discard(self, states: States, action: Action) -> Numbers:
        step = action.steps[0]
        column, matching = column_chosen_from(step), action.kind in step.matches
        cards = (states[column] * self.board.mask(step.matches)).sum(axis=1)
        if column == "hand" and not action.using:
            cards -= matching & (states["hand"][:, action.kind] > 0)
        elif column == "played":
            cards -= matching and action.using and action.leaves
        return np.asarray(cards >= self.board.value(states, step.n))

    def _can_be_tapped(self, states: States, action: Action) -> tuple[Numbers, Numbers]:
        """The old copies, and the new ones, whose mana can be spared."""
        pool, new = self.board.pool, states["ready_new"][:, action.kind]

        def spared(level: int) -> Numbers:
            return pool.can_pay(states, self._with_own_mana(action, level))

        old = states["ready_old"][:, action.kind] * spared(0)
        return old, np.sum([(new >= level) & spared(level) for level in range(1, max(2, new.max() + 1))], axis=0)

    def _with_own_mana(self, action: Action, level: int) -> Price:
        return tuple(self.board.pool.sparing(cost, action.kind, level) for cost in action.price)

    def _perform(self, states: States, action: Action) -> States:
        for limit in action.limits:
            states.add("plays", limit)
        begin = self._use_freely if action.repeats else self._use if action.using else self._play_card
        states = begin(states, action)
        if action.using and action.leaves:
            states = self.board.die(states, np.full(len(states), action.kind))
        if any(step.verb in _SHOWS_CARDS for step in action.steps):
            states = self.idle.pooled(states, self._turn)
        return self.steps.run(states, action.steps, action.kind)

    def _play_card(self, states: States, action: Action) -> States:
        board, kinds = self.board, np.full(len(states), action.becomes)
        states = board.pool.pay(states, action.price, self._discount(states, action))
        tapped, held = board.enter_tapped(states, kinds), states["hand"][:, action.kind] > 0
        states = states.plus("hand", action.kind, -1 * held).plus("command", action.kind, held - 1)
        states = states.plus("this_turn", action.becomes)
        if action.leaves:
            return board.pool.give(states, kinds, ~tapped, marked=False).plus("gone", board.homes[kinds])
        return board.enter(states, kinds, tapped)

    def _use_freely(self, states: States, action: Action) -> States:
        states = self.board.pool.pay(states, action.price).plus("used", action.kind)
        if not action.leaves:
            return states
        return self.board.put(*self.board.remove(states, np.full(len(states), action.kind), "played"), "gone")

    def _use(self, states: States, action: Action) -> States:
        """An old copy is used before a new one, and of the new ones the latest."""
        kind, pool = action.kind, self.board.pool
        old = self._can_be_tapped(states, action)[0] if action.taps else states["ready_old"][:, kind]
        levels, parts = np.where(old > 0, 0, states["ready_new"][:, kind]), []
        for level in np.unique(levels).tolist():
            price = self._with_own_mana(action, level) if action.taps else action.price
            part = pool.pay(states.where(levels == level), price).plus("ready_new" if level else "ready_old", kind, -1)
            if action.leaves:
                part = part.plus("played", kind, -1).plus("old", kind, -(level == 0))
                part = part.plus("gone", int(self.board.homes[kind]))
            parts.append(part.plus("used", kind))
        return self.board.join(parts)
