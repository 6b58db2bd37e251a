"""Games under `play`, turn by turn and card by card, in exact fractions. No card may be made or lost on the way."""

from collections import Counter, defaultdict
from dataclasses import replace
from typing import ClassVar

from pipeline.language.cost import Cost
from tests.engines.oracle_actions import actions
from tests.engines.oracle_mana import NOTHING_UNSPENT
from tests.engines.oracle_rules import Copy, holds, value
from tests.engines.oracle_state import InPlay, State, shares
from tests.engines.oracle_steps import arrival, draw, run, sure

MOST_ACTIONS = 200
BLANK = Copy("", blank=True)


class TooBigError(Exception):
    """The oracle gave up."""


class Choice(list):
    """The states among which the best player chooses. None of them holds an order of the middle to peek at."""


class Playing:
    most_states, most_created = 20_000, 12
    reached: ClassVar = set()  # what has happened in some game, for the tests of the generator

    def __init__(self, table):
        self.table, self.ruleset, self.question = table, table.ruleset, table.question
        self.modes = {
            card: tuple(table.face(card.name, mode, mode.name) for mode in card.effects.modes)
            for card in table.named.values()
        }
        self._worths, self._names, self._visited = {}, None, 0

    def games(self, openings):
        """The chance of each (goal or measure on each turn that is asked from 0 on, whether `given` holds)."""
        # Games wait for each other between actions, so that those that have become equal go on as one.
        waiting, games = defaultdict(Counter), Counter()
        for opening, chance in openings.items():
            waiting[0, 0][self.first_state(opening), ()] += chance
        while waiting:
            for (state, values), chance in waiting.pop(min(waiting)).items():
                if state.todo[0] == (end_turn,) and state.turn in self.table.turns:
                    values += (self._result(state),)
                for share, after in self.advance(state):
                    if after.todo:
                        waiting[after.turn, after.actions][after, values] += chance * share
                    else:
                        games[values, holds(self.question.given or "True", after.view(self.table))] += chance * share
        return games

    def worth(self, opening):
        """The chance of the goal by the last turn, or the total of the measure."""
        first, worths = self.first_state(opening), self._worths
        # A stack of our own, since a turn of 200 actions is too deep for Python's.
        stack = [(first, None)]
        while stack:
            state, ways = stack.pop()
            if state in worths:
                continue
            if state.met or not state.todo:
                worths[state] = int(state.met)
            elif ways is None:
                ways = self.advance(state)
                stack += [(state, ways), *((after, None) for _, after in ways)]
            elif isinstance(ways, Choice):
                worths[state] = max(worths[after] for _, after in ways)
            else:
                counts = state.todo[0] == (end_turn,) and state.turn in self.table.turns
                worths[state] = sum(p * worths[after] for p, after in ways) + (self._result(state) if counts else 0)
        return worths[first]

    def _result(self, state):
        return value(self.question.measure, state.view(self.table)) if self.question.measure else state.met

    def advance(self, state):
        self._visited += 1
        if self._visited > self.most_states or len(state.brought) > self.most_created:
            raise TooBigError
        (task, *arguments), *later = state.todo
        if task in (ask, end_turn):
            assert state.names() == sorted(self._names + [c.name for c in state.brought]), "a card was made or lost"
        return task(self, state._replace(todo=tuple(later)), *arguments)

    def first_state(self, opening):
        table = self.table
        placed = opening.hand + opening.played + opening.gone + opening.top + opening.under
        coin = table.coin if table.player == 2 and not table.start else ()
        owned = table.cards + table.commanders + table.side + (coin or tuple(c for c in table.coin if c in placed))
        self._names = [self.ordinary(card).name for card in owned]
        places = {"hand": opening.hand + coin, "gone": opening.gone, "top": opening.top, "under": opening.under}
        places |= {"middle": table.middle(opening), "side": table.side}
        places["commanders"] = [card for card in table.commanders if card not in placed]
        state = State(table.begins, (), NOTHING_UNSPENT[self.ruleset.payment], opening.mulligans, ink=self._first_ink())
        for place, cards in places.items():
            state = state.put(place, *map(self.ordinary, cards))
        state = state.put("board", *(InPlay(self.ordinary(card), old=True) for card in opening.played))
        return state.then(*[(deal_prize,)] * table.prizes, *(AFTER_THE_DRAW if table.begins else TURN_0))

    def _first_ink(self):
        start = self.table.start
        if start and start.ink is not None:
            return start.ink
        return sum(self.inks(turn) for turn in range(1, self.table.begins))

    def inks(self, turn):
        if not (ink := self.ruleset.play.ink):
            return 0
        return ink.first_turn[self.table.seat] if turn == 1 and ink.first_turn else ink.per_turn

    def income(self, turn):
        if not (income := self.ruleset.play.income):
            return 0
        if income.turns:
            return income.turns[min(turn, len(income.turns)) - 1]
        return income.first_turn[self.table.seat] + income.growth * (turn - 1)

    def ordinary(self, card):
        """The one object that stands for each copy of this name, wherever it is but in play."""
        return BLANK if card.blank else self.table.named[card.name]

    def decide(self, state, rules, cards, move, running=None, otherwise=None, optional=False):
        """Choose one of the cards. With no rule true of any, go to `otherwise` if there is one, or else choose any."""
        if not cards:
            return sure(otherwise or state)
        if self.question.plays_best:
            stops = [otherwise or state] if otherwise or optional else []
            return Choice((1, after) for after in [*map(move, dict.fromkeys(cards)), *stops])
        view = state.view(self.table, running=running)
        for rule in rules:
            if wanted := [card for card in cards if holds(rule, replace(view, current=card))]:
                return [(chance, move(card)) for chance, card in shares(wanted)]
        return sure(otherwise) if otherwise else [(chance, move(card)) for chance, card in shares(cards)]


def deal_prize(game, state):
    if not game.table.start:
        return state.off_the_top("prizes")
    return [(chance, state.take("middle", card).put("prizes", card)) for chance, card in shares(state.middle)]


def refill(game, state):
    cards, income = state.in_play, game.ruleset.play.income
    state = state._replace(board=(), unspent=state.unspent.earn(game.income(state.turn) + state.ink))
    for card in cards:
        copy = InPlay(card, old=True, arrival=arrival(state, card))
        state = state.put("board", copy)._replace(unspent=state.unspent.gain(card.gives or Cost(), copy.giver))
    if income and income.most is not None and state.unspent.number > income.most:
        game.reached.add("the cap on income")
        state = state._replace(unspent=state.unspent._replace(number=income.most))
    return sure(state)


def ask(game, state):
    if game.question.goal and not state.met and state.turn in game.table.turns:
        return sure(state._replace(met=holds(game.question.goal, state.view(game.table))))
    return sure(state)


def ink(game, state, done=0):
    if done == game.inks(state.turn):
        return sure(state)

    def pay_in(card):
        game.reached.add("ink")
        inked = state.take("hand", card).put("gone", card)
        return inked._replace(ink=state.ink + 1, unspent=state.unspent.earn(1)).then((ink, done + 1))

    cards = [card for card in state.hand if game.ruleset.play.ink.tag in (None, *card.tags)]
    return game.decide(state, game.question.discard, cards, pay_in, optional=True)


def act(game, state):
    if state.actions == MOST_ACTIONS:
        game.reached.add("the limit of actions")
        return sure(state)
    possible = actions(game, state._replace(actions=state.actions + 1).then((run_triggers,), (ask,), (act,)))
    if game.question.plays_best:
        return Choice((1, after) for after in [state, *{action.after for action in possible}])
    view = state.view(game.table)
    for rule in game.question.play:
        if wanted := [action for action in possible if action.is_wanted(rule, view)]:
            game.reached.update(note for action in wanted for note in action.notes)
            return [(chance, action.after) for chance, action in shares(wanted)]
    return sure(state)


def run_triggers(game, state):
    if not state.waiting or state.actions == MOST_ACTIONS:
        return sure(state._replace(waiting=()))
    (card, key), state = state.waiting[0], state._replace(waiting=state.waiting[1:], actions=state.actions + 1)
    game.reached.add(key)
    return sure(state.then(*run(getattr(card.effects, key), card), (run_triggers,)))


def end_turn(game, state):
    if state.turn == game.table.last_turn:
        return sure(state._replace(met=False))
    fresh = {"plays": (), "uses": (), "allowed": (), "actions": 0, "met": False}
    state = state._replace(turn=state.turn + 1, unspent=NOTHING_UNSPENT[game.ruleset.payment], **fresh)
    return sure(draw(state.then(*AFTER_THE_DRAW), game.table.draws(state.turn, len(state.hand)), "hand"))


TURN_0 = (ask,), (end_turn,)
AFTER_THE_DRAW = (refill,), (ask,), (ink,), (ask,), (act,), (end_turn,)
