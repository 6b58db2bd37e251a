"""Games under `play`, turn by turn and card by card, in exact fractions. No card may be made or lost on the way."""

from collections import Counter, defaultdict
from functools import cache
from typing import ClassVar

from tests.engines.oracles.actions import Action, actions
from tests.engines.oracles.cards import EVENTS_IN_PLAY, Copy, Trigger, modes
from tests.engines.oracles.does import steps
from tests.engines.oracles.mana import NOTHING_UNSPENT
from tests.engines.oracles.moves import give, happen, one_copy
from tests.engines.oracles.rules import holds, mentions, selector, value
from tests.engines.oracles.state import PLACES, Piece, State, shares, sure
from tests.engines.oracles.steps import MOST_ACTIONS, draw, off_the_top, run_triggers

BLANK = Copy("", blank=True)


class TooBigError(Exception):
    """The oracle gave up."""


class Choice(list):
    """The states among which the best player chooses. None of them holds an order of the middle to peek at."""


class Playing:
    most_tasks, most_created, most_mana = 100_000, 12, 100
    reached: ClassVar = set()  # what has happened in some game, for the tests of the generator

    def __init__(self, table):
        self.table, self.ruleset, self.question = table, table.ruleset, table.question
        self.modes = {card: modes(self.ruleset, card) for card in table.named.values()}
        self.faces = sorted(face for card, others in self.modes.items() for face in (card, *others))
        self.listeners = defaultdict(list)
        for face in self.faces:
            for trigger in face.abilities.triggers:
                if trigger.hears_others:
                    self.listeners[trigger.event].append((face, trigger, selector(trigger.of)))
        legends = (face for face in self.faces if self.ruleset.play.one_of_a_name in face.tags)
        self.legend_rules = {face: _legend_rule(face.name) for face in legends}
        self.counts_draws = table.counts_draws
        self._takes_untapped = any(step.untapped for face in self.faces for step in face.abilities.steps())
        self.own_triggers, self.uses = cache(self._own_triggers), cache(self._uses)
        self._worths, self._names, self._tasks = {}, None, 0

    def _own_triggers(self, card, event):
        def is_own(trigger):
            may_hear_itself = event in EVENTS_IN_PLAY and trigger.zone == "play" and not trigger.other
            return trigger.of is None or (may_hear_itself and selector(trigger.of)(card))

        only_one = self.ruleset.play.only_one
        replacing = _replacing(only_one) if any(tag in card.tags for tag in only_one) else None
        triggers = [*filter(None, [self.legend_rules.get(card), replacing]), *card.abilities.triggers]
        return [trigger for trigger in triggers if trigger.event == event and is_own(trigger)]

    def _uses(self, card):
        """Each use that the face can have, after the face that must be in play to grant it, if any."""
        lent = [(giver, use) for giver in self.faces for of, use in giver.abilities.grants if selector(of)(card)]
        lent = [(giver, use.lent_to(card)) for giver, use in lent if not (card.spent or card.blank)]
        return [(None, use) for use in card.abilities.uses] + [(giver, use) for giver, use in lent if use]

    def taps(self, card):
        return any(use.taps for _, use in self.uses(card))

    def may_take_back(self, card):
        return self._takes_untapped or self.taps(card)

    def vanishes(self, card):
        return self.ruleset.play.vanishes in card.tags and card.name not in self._names

    def words_in(self, *rules):
        """For the tests of the generator: the words of a card's own abilities that these rules read."""
        return [word for rule in rules if rule for word in ("did", "counters", "just_entered") if mentions(rule, word)]

    def games(self, openings):
        """The chance of each (goal or measure on each turn that is asked from 0 on, whether `given` holds)."""
        # Games wait for each other between actions, so that those that have become equal go on as one.
        waiting, games = defaultdict(Counter), Counter()
        for opening, chance in openings.items():
            waiting[0, 0, 0][self.first_state(opening), ()] += chance
        while waiting:
            for (state, values), chance in waiting.pop(min(waiting)).items():
                if state.todo[0] == (end_turn,) and state.turn in self.table.turns:
                    values += (self._result(state),)
                for share, after in self.advance(state):
                    if after.todo:
                        rank = RESTS.get(after.todo[0][0], 0)
                        waiting[after.turn, after.actions, rank][after, values] += chance * share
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
        """Go on until the game can go several ways, or comes to rest."""
        while True:
            self._tasks += 1
            if self._tasks > self.most_tasks or len(state.created) > self.most_created:
                raise TooBigError
            if state.unspent.size > self.most_mana:
                raise TooBigError
            task, *arguments = state.todo[0]
            if task in RESTS:
                due = sorted(self._names + [card.name for card in state.created])
                assert state.names() == due, "a card was made or lost"
            ways = task(self, state._replace(todo=state.todo[1:]), *arguments)
            state = ways[0][1]
            if len(ways) > 1 or task is end_turn or state.todo[0][0] in RESTS or (state.met and self.seeks_a_hit):
                return ways

    @property
    def seeks_a_hit(self):
        return self.question.plays_best or self.question.mulligans_best

    def first_state(self, opening):
        table, rules, start = self.table, self.ruleset.play, self.table.start
        placed = opening.placed
        coin = table.coin if table.player == 2 and not start else ()
        owned = table.cards + table.commanders + table.side + (coin or tuple(c for c in table.coin if c in placed))
        self._names = [self.ordinary(card).name for card in owned]
        spells = tuple(self.ordinary(card) for card in opening.played if card.spent)
        places = {"hand": opening.hand + coin, "graveyard": opening.graveyard + spells, "exile": opening.exile}
        places |= {"top": opening.top, "middle": table.middle(opening), "under": opening.under, "side": table.side}
        places["command"] = [card for card in table.commanders if card not in placed]
        state = State(table.begins, (), NOTHING_UNSPENT[self.ruleset.payment], opening.mulligans)
        state = state._replace(income=self._first_ink(), life=table.life, opponents=table.opponents)
        for place, cards in places.items():
            state = state.put(place, *(Piece(self.ordinary(card)) for card in cards))
        staying = [self.ordinary(card) for card in opening.played if not card.spent]
        state = state.put("play", *(Piece(card, old=True, counters=card.abilities.counters) for card in staying))
        needs_active = rules.active and not any(rules.active in card.tags for card in staying)
        turn = [(refill,), *MAIN_PHASE] if table.begins else [(choose_active,)] * bool(needs_active) + [(ask,)]
        prize = (deal_any_prize,) if start else (off_the_top, "prizes")
        return state.note("casts", *spells).then(*[prize] * table.prizes, *turn, (end_turn,))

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
        """The one face that every copy of this name shows, wherever it is but in play."""
        return BLANK if card.blank else self.table.named[card.name]

    def decide(self, state, rules, place, copies, task, source=None, optional=False, or_none=False):
        """Choose a face among these copies, and give those that show it to the task.

        With no rule true of any, it is any of them, or with `or_none` none. The best player may choose none if that
        is `optional` too.
        """
        cards = [getattr(state, place)[at].card for at in copies]
        if not cards:
            return sure(state)

        def chosen(card):
            return state.then((*task, tuple(at for at, each in zip(copies, cards, strict=True) if each is card)))

        if self.question.plays_best:
            self.reached.update(["best may stop"] * (optional and source is not None))
            return Choice(
                (1, after) for after in [*map(chosen, dict.fromkeys(cards))] + [state] * (optional or or_none)
            )
        view = state.view(self.table, running=source and source.card)
        for rule in rules:
            if wanted := [card for card in cards if Action(card).is_wanted(rule, view)]:
                return [(chance, chosen(card)) for chance, card in shares(wanted)]
        return sure(state) if or_none else [(chance, chosen(card)) for chance, card in shares(cards)]

    def may(self, declined, accepted):
        if not self.question.plays_best:
            return sure(accepted)
        self.reached.add("best may decline")
        return Choice([(1, accepted), (1, declined)])

    def lose(self, state):
        return state._replace(lost=True, todo=((end_turn,),))


def _legend_rule(name):
    return Trigger("enters", steps(f'discard(1, "{name}", from="play")'), when=f'in_play("{name}") >= 2')


def _replacing(tags):
    rivals = " or ".join(f'"{tag}"' for tag in tags)
    return Trigger("enters", steps(f'discard(1, {rivals}, from="play", other=true)'), when=f"in_play({rivals}) >= 2")


def deal_any_prize(game, state):
    """At a start, the known top is no prize."""
    return [(p, state.move("middle", state.middle.index(piece), "prizes")) for p, piece in shares(state.middle)]


def choose_active(game, state):
    copies = [at for at, card in enumerate(state.cards("hand")) if game.ruleset.play.active in card.tags]
    return game.decide(state, game.question.play, "hand", copies, (make_active,))


def make_active(game, state, copies):
    game.reached.add("the Active")
    card = state.hand[copies[0]].card
    return sure(state.take("hand", copies[0]).put("play", Piece(card, counters=card.abilities.counters)))


def refill(game, state):
    income = game.ruleset.play.income
    state = state._replace(unspent=state.unspent.earn(game.income(state.turn) + state.income))
    for at, piece in enumerate(state.play):
        game.reached.update(["it stays tapped"] * piece.tapped)
        state = state if piece.tapped else give(game, state, at)
    if income and income.most is not None and state.unspent.number > income.most:
        game.reached.add("the cap on income")
        state = state._replace(unspent=state.unspent._replace(number=income.most))
    return sure(state)


def point_in_the_turn(game, state, event):
    state = happen(game, state, event)
    return sure(state.then(*THE_QUEUE, *[(ask,)] * (event == "upkeep")) if state.waiting else state)


def draw_for_the_turn(game, state):
    return sure(draw(state.then(*THE_QUEUE), game.table.draws(state.turn, len(state.hand)), "hand"))


def come_to_rest(game, state):
    state = state.at_rest()
    if state.actions < MOST_ACTIONS:
        return sure(state)
    game.reached.add("the limit of actions")
    return sure(state._replace(todo=((ask,), (end_turn,))))


def ask(game, state):
    if game.question.goal and not state.met and state.turn in game.table.turns:
        return sure(state._replace(met=holds(game.question.goal, state.view(game.table))))
    return sure(state)


def ink(game, state, done=0):
    if done == game.inks(state.turn):
        return sure(state)
    copies = [at for at, card in enumerate(state.cards("hand")) if game.ruleset.play.ink.tag in (None, *card.tags)]
    return game.decide(state, game.question.discard, "hand", copies, (pay_in, done), optional=True)


def pay_in(game, state, done, copies):
    game.reached.add("ink")
    state = state._replace(income=state.income + 1, unspent=state.unspent.earn(1)).then((ink, done + 1))
    return [(chance, state.move("hand", at, "exile")) for chance, at in one_copy(state, "hand", copies)]


def act(game, state):
    possible = actions(game, state)

    def taken(action):
        return state._replace(actions=state.actions + 1).then(action.task, *THE_QUEUE, (ask,), (act,))

    if game.question.plays_best:
        return Choice((1, after) for after in [state, *map(taken, dict.fromkeys(possible))])
    view = state.view(game.table)
    for rule in game.question.play:
        if wanted := [action for action in possible if action.is_wanted(rule, view)]:
            return [(chance, taken(action)) for chance, action in shares(wanted)]
    return sure(state)


def end_turn(game, state):
    """Once the game is lost, only the number of the turn goes on."""
    if state.turn == game.table.last_turn:
        return sure(state._replace(met=False))
    state = state._replace(turn=state.turn + 1, met=False, actions=0)
    if state.lost:
        return sure(state.then((end_turn,)))
    places = {place: tuple(Piece(card) for card in state.cards(place)) for place in PLACES[1:]}
    places["play"] = tuple(
        Piece(p.card, old=True, tapped=p.tapped and p.card.abilities.stays_tapped, counters=p.counters)
        for p in state.play
    )
    state = state._replace(unspent=NOTHING_UNSPENT[game.ruleset.payment], plays=(), uses=(), allowed=(), **places)
    return sure(state.then(*BEGINNING, *MAIN_PHASE, (end_turn,)))


THE_QUEUE = (run_triggers, "waiting"), (come_to_rest,)
BEGINNING = (refill,), (point_in_the_turn, "upkeep"), (draw_for_the_turn,), (point_in_the_turn, "main")
MAIN_PHASE = (ask,), (ink,), (ask,), (act,), (point_in_the_turn, "end"), (ask,)
RESTS = {act: 1, end_turn: 2}
